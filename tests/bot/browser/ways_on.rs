//! No screen is a dead end.

use serde_json::json;

use super::{
    chromium::{Browser, Device, Input},
    games::play_locally,
};
use crate::{support::*, tournaments::Event, web::web_game};

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_rematch_agreed_in_the_chat_leads_every_page_to_it() {
    let channel = web_game(json!({})).await;
    let white = Browser::open(Device::Desktop, &channel.link(WHITE).await).await;
    let watcher = Browser::open(Device::Phone, &channel.link(WATCHER).await).await;
    channel.play(WHITE, "c3-d4").await;
    channel.ask(BLACK, "resign").await;
    white.sees("You won").await;
    watcher.sees("White wins").await;
    channel.press(BLACK, "Rematch").await;
    channel.press(WHITE, "Accept").await;
    for page in [&white, &watcher] {
        page.sees("Bravo is to move").await;
        page.client.back().await.unwrap();
        page.button("Go to the rematch").await;
        page.client.refresh().await.unwrap();
        page.press("Go to the rematch").await;
        page.sees("Bravo is to move").await;
    }
    watcher.sees("You are watching").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_page_leads_to_its_players_other_games() {
    let channel = web_game(json!({})).await;
    channel
        .numbered(77)
        .start_between(WHITE, WATCHER, json!({}))
        .await;
    let white = Browser::open(Device::Phone, &channel.link(WHITE).await).await;
    white.sees("Your turn.").await;
    white
        .find(".your-turn:not([aria-disabled])")
        .await
        .click()
        .await
        .unwrap();
    white.sees("Alpha vs Bravo").await;
    white.play(Input::Tap, &["c3".into(), "d4".into()]).await;
    channel.numbered(77).sees("played `c3-d4`").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_tournament_game_names_its_round_and_leads_to_the_next() {
    let players = (0..4).map(Member::numbered).collect();
    let mut event = Event::on(Channel::with_web().await, json!({}), players).await;
    let games = event.next_games(2).await;
    let page = Browser::open(Device::Desktop, &games[0].thread.link(games[0].white).await).await;
    page.sees("Open · round 1").await;
    for game in &games {
        game.thread.ask(game.black, "resign").await;
    }
    page.sees("Open · round 2").await;

    page.client.back().await.unwrap();
    page.press("Next game").await;
    page.sees("Open · round 2").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_home_page_remembers_games_and_choices_through_a_restart() {
    let home = Home::new();
    let (mut server, address) = play_locally(&home).await;
    let phone = Browser::open(Device::Phone, &address).await;
    phone.press("Medium").await;
    phone.press("10+5").await;
    phone
        .find("#lobby-name")
        .await
        .send_keys("Zulu")
        .await
        .unwrap();
    phone.press("Play").await;
    phone.press("Hint").await;
    phone.sees("Try ").await;
    phone.find(".better").await;
    phone.look("hint").await;
    phone.taps("a3 b4").await;
    phone.reaches(2).await;
    phone.client.goto(&address).await.unwrap();
    phone.find("[value='10+5'][aria-pressed=true]").await;
    phone.find("[value='4'][aria-pressed=true]").await;

    server.kill();
    let (_server, address) = play_locally(&home).await;
    phone.client.goto(&address).await.unwrap();
    phone.sees("Zulu vs Computer (level 4)").await;
    phone
        .find(".games button:not([aria-disabled])")
        .await
        .click()
        .await
        .unwrap();
    phone.reaches(2).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_page_stays_on_its_game_while_a_rematch_is_asked_for_and_declined() {
    let channel = web_game(json!({})).await;
    let white = Browser::open(Device::Desktop, &channel.link(WHITE).await).await;
    channel.ask(BLACK, "resign").await;
    white.press("Rematch").await;
    white.sees("Alpha wants a rematch").await;
    channel.sees("wants a rematch").await;
    channel.press(BLACK, "Decline").await;
    white.button("Rematch").await;
    white.sees("You won").await;
}
