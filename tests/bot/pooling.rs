//! PostgreSQL behind PgBouncer.
#![cfg(unix)]

use std::{
    net::TcpStream,
    os::unix::fs::MetadataExt,
    process::{Child, Command, Stdio},
};

use serde_json::json;

use crate::support::*;

/// Ends PgBouncer when it is dropped.
struct Pooler {
    process: Child,
    url: String,
    _folder: tempfile::TempDir,
}

impl Pooler {
    async fn start(database: &Database, settings: &str) -> Self {
        let mut url = url::Url::parse(&database.url).unwrap();
        let (server, user, port) = (url.port().unwrap(), url.username(), free_port());
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("pgbouncer.ini");
        let text = format!(
            "[databases]\n* = host=127.0.0.1 port={server} user={user}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = any\nignore_startup_parameters = extra_float_digits\n{settings}\n"
        );
        std::fs::write(&file, text).unwrap();
        let mut command = Command::new("/usr/sbin/pgbouncer");
        // It refuses to run as root.
        if file.metadata().unwrap().uid() == 0 {
            command.args(["--user", "nobody"]);
        }
        let process = command.arg(file).stderr(Stdio::null()).spawn().unwrap();
        url.set_port(Some(port)).unwrap();
        let pooler = Self {
            process,
            url: url.into(),
            _folder: folder,
        };
        eventually("PgBouncer listens", async || {
            TcpStream::connect(("127.0.0.1", port)).ok()
        })
        .await;
        pooler
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_game_is_played_through_session_pooling_and_reaches_a_page_on_another_process() {
    let address = format!("127.0.0.1:{}", free_port());
    let channel =
        Channel::unstarted(&[("DAMAS_PUBLIC_URL", format!("http://{address}").leak())]).await;
    channel.discord.state().shards = 2;
    let pooler = Pooler::start(
        &channel.database,
        "pool_mode = session\ndefault_pool_size = 24",
    )
    .await;
    let process = |shards| {
        let mut command = channel.configure(channel.home.damas());
        command
            .env("DATABASE_URL", &pooler.url)
            .env("DAMAS_SHARDS", shards);
        command
    };
    channel.start_bot_as(process("0/2")).await;
    let _second = Bot::spawn(process("1/2").env("DAMAS_WEB_ADDRESS", &address));
    eventually("the web board", async || TcpStream::connect(&address).ok()).await;
    channel.start(json!({})).await;
    let mut page = channel.page(BLACK).await;
    channel.play(WHITE, "c3-d4").await;
    page.reaches(1).await;
    page.play("b6-a5").await;
    channel.ask(WHITE, "resign").await.says("Ratings");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn the_other_pooling_modes_are_refused_with_the_remedy() {
    let channel = Channel::unstarted(&[]).await;
    let modes = [
        "transaction",
        "statement",
        "transaction\nserver_round_robin = 1\nmin_pool_size = 2",
    ];
    for mode in modes {
        let pooler = Pooler::start(&channel.database, &format!("pool_mode = {mode}")).await;
        for subcommand in ["serve", "check"] {
            let ran = channel.home.run(
                &[
                    subcommand,
                    "--token",
                    "unused",
                    "--database-url",
                    &pooler.url,
                ],
                "",
            );
            assert!(
                !ran.succeeded && (ran.out + &ran.err).contains("set pool_mode = session"),
                "{mode}: {}",
                ran.err
            );
        }
    }
    assert!(channel.database.tables().await.is_empty());
}
