//! Nothing happens by accident: double clicks, controls that move, and drags that are interrupted.

use fantoccini::key::Key;
use serde_json::json;

use super::{
    chromium::{Browser, Device, Input},
    games::play_locally,
};
use crate::{support::*, web::web_game};

async fn white_on(device: Device) -> (Channel, Browser) {
    let channel = web_game(json!({})).await;
    let browser = Browser::open(device, &channel.link(WHITE).await).await;
    (channel, browser)
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_double_click_is_one_act() {
    let (channel, white) = white_on(Device::Desktop).await;
    channel.play_line(WHITE, "c3-d4 b6-a5").await;
    white.click_twice("Draw").await;
    channel.sees("offers a draw").await;
    channel.press(BLACK, "Decline draw").await;
    white.click_twice("Takeback").await;
    channel.sees("take their last move back").await;
    channel.press(BLACK, "Decline takeback").await;
    channel.ask(BLACK, "draw").await;
    white.click_twice("Decline draw").await;
    white.sees("The draw was declined").await;
    assert_eq!(white.count(".undo").await, 0);

    white.click_twice("Resign").await;
    white.sees("You lost").await;
    white.button("Rematch").await;
    assert_eq!(
        channel.database.texts("SELECT reason FROM games").await,
        ["resigned"]
    );
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_resignation_can_be_undone_before_it_is_sent() {
    let (channel, white) = white_on(Device::Phone).await;
    // The page itself presses Undo, since the driver may take longer than three seconds.
    white
        .run("setInterval(() => document.querySelector('.undo')?.click(), 50)")
        .await;
    white.press("Resign").await;
    tokio::time::sleep(std::time::Duration::from_secs(4)).await;
    white.press("Abort").await;
    channel.sees("aborted").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn on_one_screen_play_starts_one_game_and_each_button_names_its_side() {
    let home = Home::new();
    let (_server, address) = play_locally(&home).await;
    let browser = Browser::open(Device::Desktop, &address).await;
    browser.press("Two players").await;
    browser.click_twice("Play").await;
    browser.play(Input::Tap, &["c3".into(), "d4".into()]).await;
    browser.reaches(1).await;
    for (label, side) in [
        ("Draw", "Black"),
        ("Resign", "Black"),
        ("Takeback", "White"),
    ] {
        let described = browser.button(label).await.attr("aria-description").await;
        assert_eq!(described.unwrap().unwrap(), side);
    }
    browser.look("one-screen").await;
    browser.press("Resign").await;
    browser.sees("White wins").await;
    browser.client.goto(&address).await.unwrap();
    browser.sees("Finished games").await;
    assert_eq!(browser.count(".games li").await, 1);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_offer_moves_no_control() {
    let (channel, white) = white_on(Device::Desktop).await;
    channel.play_line(WHITE, "c3-d4 b6-a5").await;
    white.reaches(2).await;
    let previous = white.centre(&white.find("#previous").await).await;
    let resign = white.centre(&white.button("Resign").await).await;
    channel.ask(BLACK, "draw").await;
    white.button("Accept draw").await;
    assert_eq!(white.centre(&white.button("Resign").await).await, resign);
    white.click("left", &previous).await;
    assert_eq!(white.label("b6").await, "b6, black man");
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_right_click_or_escape_puts_a_dragged_piece_back() {
    let (_channel, white) = white_on(Device::Desktop).await;
    let [from, to] = [white.at("c3").await, white.at("d4").await];
    for uses_escape in [false, true] {
        white.mouse("Pressed", "left", &from).await;
        white.mouse("Moved", "left", &to).await;
        white.find(".dragged").await;
        if uses_escape {
            white
                .find("body")
                .await
                .send_keys(&Key::Escape)
                .await
                .unwrap();
        } else {
            white.click("right", &to).await;
        }
        assert_eq!(white.count(".dragged").await, 0);
        white.mouse("Released", "left", &to).await;
        assert_eq!(white.label("c3").await, "c3, white man, can move");
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_second_finger_does_not_take_over_a_drag() {
    let (channel, white) = white_on(Device::Phone).await;
    let [from, to, other] = [
        white.at("c3").await,
        white.at("d4").await,
        white.at("g3").await,
    ];
    white.touch("Start", &[(0, &from)]).await;
    white.touch("Move", &[(0, &to)]).await;
    white.find(".dragged").await;
    white.touch("Start", &[(0, &to), (1, &other)]).await;
    white.touch("End", &[(1, &other)]).await;
    white.touch("End", &[]).await;
    channel.sees("played `c3-d4`").await;
    assert_eq!(white.count(".dragged").await, 0);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_spectator_who_steps_back_stays_there() {
    let channel = web_game(json!({})).await;
    channel.play(WHITE, "c3-d4").await;
    let watcher = Browser::open(Device::Phone, &channel.link(WATCHER).await).await;
    watcher.sees("You are watching").await;
    watcher.find("#previous").await.click().await.unwrap();
    channel.play(BLACK, "b6-a5").await;
    watcher.sees("There are newer moves").await;
    assert_eq!(watcher.label("c3").await, "c3, white man");
    watcher.look("spectator-behind").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn an_offline_page_warns_that_its_clock_may_run() {
    let channel = web_game(json!({ "clock": "30+0" })).await;
    let phone = Browser::open(Device::Phone, &channel.link(WHITE).await).await;
    phone.sees("Resign").await;
    channel.kill_bot();
    phone.sees("your clock may be running").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_link_seats_its_first_browser_through_a_reload_and_a_second_watches() {
    let channel = web_game(json!({})).await;
    let link = channel.link(WHITE).await;
    let own = Browser::open(Device::Phone, &link).await;
    own.sees("Resign").await;
    let friend = Browser::open(Device::Phone, &link).await;
    friend.sees("first opened in another browser").await;
    friend.look("passed-on").await;
    own.client.refresh().await.unwrap();
    own.taps("c3 d4").await;
    friend.reaches(1).await;

    // The page acknowledges Black's move, so White is not pinged for it.
    channel.play(BLACK, "b6-a5").await;
    channel
        .database
        .reaches("games WHERE waiting_since IS NULL", 1)
        .await;
    assert!(
        channel
            .discord
            .state()
            .pings
            .iter()
            .all(|ping| !ping.text.contains("b6-a5"))
    );
}
