//! HTTPS through real reverse proxies, set up with the recipes in `docs/hosting.md`.

use std::{fs, process::Command};

use serde_json::json;
use url::Url;

use super::chromium::{Browser, Device, Input};
use crate::support::*;

const GUIDE: &str = include_str!("../../../docs/hosting.md");
const OWN_NAME: &str = "https://damas.example.org";
const UNDER_A_PATH: &str = "https://www.example.org/damas";

/// Caddy asks nobody for a certificate, and opens no port but the site's.
const CADDY_OPTIONS: &str = "{
    admin off
    auto_https off
    servers {
        protocols h1 h2
    }
}";

/// One process, so that a kill leaves no worker behind.
const NGINX_OPTIONS: &str = "daemon off; master_process off; pid nginx.pid; events {}";
const NGINX_FOLDERS: &str = "access_log off; client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;";

#[derive(Clone, Copy)]
enum Proxy {
    Caddy,
    Nginx,
}

impl Proxy {
    /// The guide's code block for this address.
    fn recipe(self, public_url: &str) -> &'static str {
        let language = match self {
            Self::Caddy => "caddyfile",
            Self::Nginx => "nginx",
        };
        let heading = format!("{language}\n# DAMAS_PUBLIC_URL={public_url}\n");
        GUIDE
            .split("```")
            .find_map(|block| block.strip_prefix(heading.as_str()))
            .expect("the guide has the recipe")
    }

    /// Runs `recipe` on loopback at the port of `url`, with its certificate and its data in `home`.
    fn command(self, recipe: &str, url: &Url, home: &Home) -> Command {
        let (host, port) = (url.host_str().unwrap(), url.port().unwrap());
        let certified = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
        let key = certified.signing_key.serialize_pem();
        fs::write(home.file("fullchain.pem"), certified.cert.pem()).unwrap();
        fs::write(home.file("privkey.pem"), key).unwrap();
        let (program, arguments, configuration) = match self {
            Self::Caddy => {
                let site = format!(":{port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem");
                let recipe = change(recipe, &format!("{host} {{"), &format!("{host}{site}"));
                let configuration = format!("{CADDY_OPTIONS}\n{recipe}");
                let arguments = "run --adapter caddyfile --config proxy.conf";
                ("caddy", arguments, configuration)
            }
            Self::Nginx => {
                let recipe = change(recipe, "listen 443", &format!("listen 127.0.0.1:{port}"));
                let recipe = change(&recipe, "/etc/ssl/damas/", "");
                let configuration = format!("{NGINX_OPTIONS} http {{ {NGINX_FOLDERS} {recipe} }}");
                ("nginx", "-p . -c proxy.conf", configuration)
            }
        };
        fs::write(home.file("proxy.conf"), configuration).unwrap();
        // Debian keeps nginx off an ordinary user's path.
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
        let mut command = home.program(program);
        command.args(arguments.split(' ')).env("PATH", path);
        command
    }
}

/// Fails if the recipe no longer has what must be changed.
fn change(recipe: &str, from: &str, to: &str) -> String {
    assert!(recipe.contains(from), "no {from:?} in:\n{recipe}");
    recipe.replace(from, to)
}

async fn play_behind(proxy: Proxy, public_url: &str) {
    let address: &'static str = format!("127.0.0.1:{}", free_port()).leak();
    let port = free_port();
    let mut url = Url::parse(public_url).unwrap();
    url.set_port(Some(port)).unwrap();
    let base: &'static str = url.as_str().trim_end_matches('/').to_owned().leak();
    let settings = [("DAMAS_WEB_ADDRESS", address), ("DAMAS_PUBLIC_URL", base)];
    let channel = Channel::unstarted(&settings).await;
    channel.start_bot().await;
    channel.start(json!({})).await;

    let home = Home::new();
    let recipe = change(proxy.recipe(public_url), "127.0.0.1:8080", address);
    let _proxy = Bot::spawn(&mut proxy.command(&recipe, &url, &home));
    eventually("the proxy", async || {
        std::net::TcpStream::connect(("127.0.0.1", port)).ok()
    })
    .await;

    let link = channel.link(WHITE).await;
    assert!(link.starts_with(&format!("{base}/#")), "{link}");
    let phone = Browser::open(Device::Phone, &link).await;
    phone.play(Input::Tap, &["c3".into(), "d4".into()]).await;
    phone.reaches(1).await;
    channel.play(BLACK, "f6-e5").await;
    phone.reaches(2).await;

    // The link still leads to the game without the slash that ends its path.
    phone.client.goto("about:blank").await.unwrap();
    phone.client.goto(&link.replace("/#", "#")).await.unwrap();
    assert_eq!(
        phone.run("location.origin + location.pathname").await,
        format!("{base}/")
    );
    phone.reaches(2).await;
    phone.play(Input::Drag, &["d4".into(), "f6".into()]).await;
    phone.reaches(3).await;
    channel.play(BLACK, "g7xe5").await;
    phone.reaches(4).await;
    channel.press(BLACK, "Resign").await;
    phone.sees("Rematch").await;
}

#[tokio::test]
#[ignore = "needs Chromium and Caddy"]
async fn caddy_serves_a_game_at_its_own_name() {
    play_behind(Proxy::Caddy, OWN_NAME).await;
}

#[tokio::test]
#[ignore = "needs Chromium and Caddy"]
async fn caddy_serves_a_game_under_a_path() {
    play_behind(Proxy::Caddy, UNDER_A_PATH).await;
}

#[tokio::test]
#[ignore = "needs Chromium and nginx"]
async fn nginx_serves_a_game_at_its_own_name() {
    play_behind(Proxy::Nginx, OWN_NAME).await;
}

#[tokio::test]
#[ignore = "needs Chromium and nginx"]
async fn nginx_serves_a_game_under_a_path() {
    play_behind(Proxy::Nginx, UNDER_A_PATH).await;
}
