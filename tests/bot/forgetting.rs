//! `/forget` removes the person, and no fact that protects other people.

use serde_json::json;

use crate::{database::on_sqlite, moderating::on_a_game, ratings::win, support::*};

async fn forget(channel: &Channel, member: Member) -> Message {
    let question = channel.ask(member, "forget").await;
    channel.press_on(&question, member, "Forget me").await
}

#[tokio::test]
async fn an_annulment_takes_a_gain_back_after_the_loser_is_forgotten() {
    let channel = Channel::new().await;
    win(&channel.numbered(77), WHITE, WATCHER, json!({})).await;
    win(&channel, WHITE, BLACK, json!({})).await;
    forget(&channel, BLACK).await;
    channel.ask(WHITE, "profile").await.omits("1662");
    on_a_game(&channel, "annul-game").await;
    channel.ask(WHITE, "profile").await.says("1662?");
}

#[tokio::test]
async fn the_limit_on_rated_short_games_holds_through_forgetting() {
    let channel = Channel::new().await;
    for _ in 0..3 {
        win(&channel, WHITE, BLACK, json!({})).await.says("Ratings");
    }
    forget(&channel, BLACK).await;
    win(&channel, WHITE, BLACK, json!({}))
        .await
        .omits("Ratings");
}

#[tokio::test]
async fn a_removed_player_is_still_refused_after_forgetting() {
    let channel = Channel::new().await;
    let entries = channel
        .command(WATCHER, "tournament", json!({ "name": "Cup" }))
        .await;
    channel.press_on(&entries, BLACK, "Join").await;
    let list = channel.press_on(&entries, WATCHER, "Remove a player").await;
    channel.press_on(&list, WATCHER, list.labels()[0]).await;
    forget(&channel, BLACK).await;
    channel
        .press_on(&entries, BLACK, "Join")
        .await
        .says_privately("cannot join it again");

    let confirmation = channel.press_on(&entries, WATCHER, "Cancel").await;
    channel
        .press_on(&confirmation, WATCHER, confirmation.labels()[0])
        .await;
    assert_eq!(channel.database.count("exclusions").await, 0);
}

#[tokio::test]
async fn joining_and_forgetting_leaves_no_seat_taken() {
    let arena = Arena::start(Channel::new().await, 0, json!({})).await;
    let channel = &arena.channel;
    let entries = channel
        .command(WATCHER, "tournament", json!({ "name": "Cup" }))
        .await;
    for _ in 0..3 {
        arena.press(BLACK, "Join").await.says("You are in");
        channel.press_on(&entries, BLACK, "Join").await;
        forget(channel, BLACK).await;
    }
    assert_eq!(channel.database.count("entrants").await, 0);
}

#[tokio::test]
async fn a_forgotten_name_is_not_in_the_files_bytes_and_the_member_is_told_what_is_kept() {
    let channel = on_sqlite().await;
    channel.start_bot().await;
    let leaver = Member {
        nickname: Some("Zyzzyva Nick"),
        ..Member::new(77, "Zyzzyva")
    };
    win(&channel, leaver, BLACK, json!({})).await;
    channel
        .command(BLACK, "study", json!({ "game": "Zyzzyva" }))
        .await;
    let answer = forget(&channel, leaver).await;
    channel
        .database
        .reaches("work WHERE task = 'erase'", 0)
        .await;
    for name in ["test.sqlite", "test.sqlite-wal"] {
        let bytes = std::fs::read(channel.home.file(name)).unwrap();
        assert!(
            !String::from_utf8_lossy(&bytes).contains("Zyzzyva"),
            "{name}"
        );
    }
    answer.says("I keep only your Discord id").says("30 days");
}
