//! Matches of several games.

use serde_json::json;

use crate::{support::*, tournaments::Event};

async fn play_next(channel: &Channel, last: &Message) -> Message {
    channel
        .press_on(last, WHITE, "Next game")
        .await
        .says("is ready for the next game");
    channel.press_on(last, BLACK, "Next game").await
}

#[tokio::test]
async fn a_match_alternates_colours_shows_its_score_and_ends_once_it_is_decided() {
    let channel = Channel::new().await;
    channel
        .start(json!({ "games": 4 }))
        .await
        .says("Game 1 of 4 · **Alpha** 0–0 **Bravo**");
    let first = channel.ask(BLACK, "resign").await;
    first.says("**Alpha** 1–0 **Bravo**. Next is game 2 of 4");
    play_next(&channel, &first)
        .await
        .says("Game 2 of 4 · **Bravo** 0–1 **Alpha**");
    channel
        .press_on(&first, WHITE, "Next game")
        .await
        .says_privately("has begun already");

    channel.play_line(BLACK, "c3-d4 b6-a5").await;
    channel.ask(WHITE, "draw").await;
    let second = channel.ask(BLACK, "draw").await;
    play_next(&channel, &second)
        .await
        .says("Game 3 of 4 · **Alpha** 1½–½ **Bravo**");
    let third = channel.ask(BLACK, "resign").await;
    third.says("**Alpha** wins the match, 2½–½");

    channel
        .press_on(&third, BLACK, "Rematch")
        .await
        .says("a match of 4 games");
    channel
        .press(WHITE, "Accept")
        .await
        .says("Game 1 of 4 · **Bravo** 0–0 **Alpha**");
}

#[tokio::test]
async fn an_aborted_game_is_not_counted_and_is_played_again() {
    let channel = Channel::new().await;
    channel.start(json!({ "games": 2 })).await;
    let aborted = channel.ask(WHITE, "abort").await;
    channel.press_on(&aborted, WHITE, "Next game").await;
    channel
        .press_on(&aborted, BLACK, "Next game")
        .await
        .says("Game 1 of 2 · **Alpha** 0–0 **Bravo**");
}

#[tokio::test]
async fn a_match_against_the_computer_goes_on_with_one_press() {
    let channel = Channel::new().await;
    channel
        .command(
            WHITE,
            "challenge",
            json!({ "level": 1, "color": "white", "games": 2 }),
        )
        .await;
    let first = channel.ask(WHITE, "resign").await;
    channel
        .press_on(&first, WHITE, "Next game")
        .await
        .says("Game 2 of 2")
        .says("1–0 **Alpha**");
    channel
        .ask(WHITE, "resign")
        .await
        .says("wins the match, 2–0");
}

#[tokio::test]
async fn the_next_game_is_asked_for_on_the_page_and_accepted_in_the_chat() {
    let channel = Channel::with_web().await;
    channel.start(json!({ "games": 2 })).await;
    let mut page = channel.page(WHITE).await;
    page.sees("Game 1 of 2").await;
    let first = channel.ask(BLACK, "resign").await;
    page.sees("Next is game 2 of 2").await;
    assert_eq!(page.game["actions"][0]["label"], "Next game");
    page.act(json!("rematch")).await;
    let mut next = page.follow_link().await;
    channel.sees("is ready for the next game").await;
    channel.press_on(&first, BLACK, "Next game").await;
    next.sees("Game 2 of 2 · Bravo 0–1 Alpha").await;
}

#[tokio::test]
async fn a_match_survives_kills_at_seeded_points() {
    let channel = Channel::new().await;
    let mut rng = fastrand::Rng::with_seed(25);
    let mut kill_soon = async || {
        tokio::time::sleep(std::time::Duration::from_micros(rng.u64(..30_000))).await;
        channel.kill_and_restart_bot().await;
        channel.pass(16);
    };
    channel.start(json!({ "games": 4 })).await;
    for (number, loser) in [BLACK, WHITE, BLACK, WHITE].into_iter().enumerate() {
        channel.send_command(loser, "resign", json!({}));
        kill_soon().await;
        // Whoever gets no answer asks again.
        channel.ask(loser, "resign").await;
        if number == 3 {
            break;
        }
        let last = channel
            .sees(&format!("Next is game {} of 4", number + 2))
            .await;
        for player in [WHITE, BLACK] {
            channel.send_press(&last, player, "Next game");
            kill_soon().await;
            channel.press_on(&last, player, "Next game").await;
        }
        channel.sees(&format!("Game {} of 4", number + 2)).await;
    }
    channel.sees("The match is drawn, 2–2").await;
    assert_eq!(channel.database.count("games").await, 4);
}

#[tokio::test]
async fn a_knockout_of_two_game_matches_swaps_colours_and_replays_a_level_one() {
    let mut event = Event::with(
        json!({ "format": "knockout", "games": 2 }),
        vec![WHITE, BLACK],
    )
    .await;
    let first = event.next_games(1).await.remove(0);
    first.thread.sees("Game 1 of 2").await;
    first.thread.ask(first.black, "resign").await;
    let second = event.next_games(1).await.remove(0);
    assert_eq!(second.white.id, first.black.id);
    second
        .thread
        .ask(second.black, "resign")
        .await
        .says("The match is drawn, 1–1");

    let third = event.next_games(1).await.remove(0);
    third.thread.play(third.white, "c3-d4").await;
    third.thread.ask(third.white, "resign").await;
    assert_eq!(
        event.channel.sees("Congratulations").await.pinged,
        [third.black.id]
    );
}
