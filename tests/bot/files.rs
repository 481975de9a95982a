//! Exports and replays.

use damas::rules::pdn::Reader;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn an_export_has_its_tags_and_a_full_path_where_the_ends_would_not_do() {
    let channel = Channel::new().await;
    let rogue = Member::new(2009, "a\"]\n[Result \"1-0\"] \\");
    channel.ask(WHITE, "pdn").await.says_privately("no game");
    channel
        .start_between(
            WHITE,
            rogue,
            json!({ "rules": "brazilian", "position": "W:WKb8:Bc7,c5,d4,d2" }),
        )
        .await;
    channel.play(WHITE, "b8xe5").await;
    let export = channel.ask(WHITE, "pdn").await;
    let text = export.file_text();
    let record = Reader::new(export.file_text().as_bytes())
        .next()
        .unwrap()
        .unwrap();
    for part in [
        "[White \"Alpha\"]",
        "[Date \"20",
        "[Result \"*\"]",
        "[GameType \"26\"]",
        "[FEN \"W:WKb8:B",
        "1. b8xe5xc3xe1 *",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert_eq!(record.get("Black"), Some("a\"] [Result \"1-0\"] \\"));
    channel.ask(rogue, "resign").await;
    assert!(
        channel
            .ask(WHITE, "pdn")
            .await
            .file_text()
            .contains("[Result \"1-0\"]")
    );
}

#[tokio::test]
async fn a_finished_game_has_a_replay_and_a_private_viewer() {
    let channel = Channel::with_game().await;
    channel
        .ask(WHITE, "replay")
        .await
        .says_privately("No game has finished");
    channel.play_line(WHITE, "c3-d4 f6-e5 d4xf6").await;
    channel.press(BLACK, "Resign").await;
    let replay = channel.press(WHITE, "Replay").await;
    assert!(replay.files[0].bytes.starts_with(b"GIF89a") && !replay.is_private());
    assert_eq!(
        channel.ask(WHITE, "replay").await.files[0].bytes,
        replay.files[0].bytes
    );

    let start = channel.press(WATCHER, "Step through").await;
    start.says_privately("The start");
    channel
        .press(WATCHER, "⏭")
        .await
        .says("`2. d4xf6` · 3 of 3");
    let back = channel.press(WATCHER, "◀").await;
    assert_eq!(
        (back.says("`1... f6-e5`").id, back.files.len()),
        (start.id, 1)
    );
}

#[tokio::test]
async fn costly_requests_are_limited_for_each_member_alone() {
    let channel = Channel::with_game().await;
    channel.press(BLACK, "Resign").await;
    let refusal = eventually("a refusal", async || {
        Some(channel.ask(WHITE, "replay").await).filter(Message::is_private)
    })
    .await;
    refusal.says("Try again in");
    assert!(channel.messages().len() > 10 && !channel.ask(BLACK, "replay").await.is_private());
    channel
        .ask(WHITE, "challenge")
        .await
        .says("looking for a game");
}
