//! The page in a second engine.

use std::process::Command;

use damas::rules::{Color, Rules};
use serde_json::json;

use super::chromium::{Browser, Device, Input};
use crate::{support::*, web::web_game};

struct Firefox {
    browser: Browser,
    process: u64,
}

impl Firefox {
    /// The device only chooses between a finger and a mouse. The window is a desktop's.
    async fn open(device: Device, link: &str) -> Self {
        // With no proxy and no DNS, Firefox's background services reach nobody.
        let preferences = json!({
            "network.dns.disabled": true,
            "network.proxy.type": 0,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
        });
        let options = json!({ "args": ["-headless"], "prefs": preferences });
        let capabilities = json!({ "moz:firefoxOptions": options });
        let browser = Browser::start("geckodriver", capabilities, device).await;
        let granted = browser.client.capabilities().unwrap();
        let process = granted["moz:processID"].as_u64().unwrap();
        let firefox = Self { browser, process };
        // WebDriver does not scroll to a square, so the whole board must be in view.
        let client = &firefox.browser.client;
        client.set_window_size(1200, 950).await.unwrap();
        client.goto(link).await.unwrap();
        firefox
    }
}

impl Drop for Firefox {
    /// Firefox would outlive its driver.
    fn drop(&mut self) {
        let kill = format!("kill -KILL {}", self.process);
        let _ = Command::new("sh").args(["-c", &kill]).status();
    }
}

#[tokio::test]
#[ignore = "needs Firefox and geckodriver"]
async fn a_finger_taps_and_a_mouse_drags_through_a_whole_game() {
    let channel = web_game(json!({})).await;
    let finger = Firefox::open(Device::Phone, &channel.link(WHITE).await).await;
    let mouse = Firefox::open(Device::Desktop, &channel.link(BLACK).await).await;
    let (white, black) = (&finger.browser, &mouse.browser);
    // The shortest of these games in which both sides enter a capture jump by jump.
    let game = (0..300)
        .map(|seed| random_game(Rules::DAMAS, seed))
        .filter(|game| {
            [0, 1].into_iter().all(|side| {
                let mut own = game.moves().iter().skip(side).step_by(2);
                own.any(|played| played.captured().len() > 1)
            })
        })
        .min_by_key(|game| game.moves().len())
        .unwrap();
    for (ply, (position, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
        let path = route(position, played);
        match position.turn() {
            Color::White => white.play(Input::Tap, &path).await,
            Color::Black => black.play(Input::Drag, &path).await,
        }
        white.reaches(ply + 1).await;
        black.reaches(ply + 1).await;
    }
    channel.sees("Head to head").await;
    white.sees("Rematch").await;
    black.sees("Rematch").await;
    black.look("firefox-over").await;
}
