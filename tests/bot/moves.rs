//! Typed moves: what is read, and what a refusal says.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_refusal_is_private_gives_its_reason_and_changes_nothing() {
    let cases = [
        (
            "damas",
            "W:Wd4,h2:Bc3,h8",
            "d4xb2",
            "a man cannot capture backward. The `brazilian` rules allow it",
        ),
        (
            "damas",
            "W:Wd4,h2:Bc7,h8",
            "d4-c3",
            "A man cannot move backward",
        ),
        (
            "damas",
            "W:Wd4,h2:Bc7,h8",
            "c7-b6",
            "The piece on `c7` is not yours",
        ),
        ("damas", "W:Wd4,h2:Bc7,h8", "a1-b2", "no piece on `a1`"),
        ("damas", "W:Wd4,h2:Bc7,h8", "d4-d6", "along the diagonals"),
        (
            "damas",
            "W:Wd4,h2:Bc7,h8",
            "d4-f6",
            "A man moves one square",
        ),
        (
            "damas",
            "W:Wd4,h2:Bc7,h8",
            "d4-d5",
            "`d5` is a light square",
        ),
        (
            "damas",
            "W:Wd4,h2:Bc7,h8",
            "d4",
            "and the one where it ends, like `d4-c5`",
        ),
        (
            "damas",
            "W:Wd4,h2:Bc7,h8",
            "@everyone **ã** 🙂",
            "cannot read that",
        ),
        ("damas", "W:Wd4,e5:Bc7,h8", "d4-e5", "`e5` is occupied"),
        (
            "damas",
            "W:Wc3,g3,a1:Bd4,f4,h8",
            "a1-b2",
            "You must capture: `c3xe5` or `g3xe5`.",
        ),
        (
            "damas",
            "W:Wb6:Bc7,e7,h8",
            "b6xd8xf6",
            "the turn ends when a man is crowned",
        ),
        (
            "damas",
            "W:WKa1:Bd4,h8",
            "a1xf6",
            "lands right behind the piece that it captures, on `e5`",
        ),
        ("damas", "W:WKa1:Bc3,d4", "a1xe5", "two pieces in a row"),
        ("damas", "W:Wc3:Bd4,h8", "c3xe5xg7", "ends at `c3xe5`"),
        (
            "damas",
            "W:Wc1:Bb2,b4,d2,d4",
            "c1xc5",
            "Which do you mean: `c1xa3xc5` or `c1xe3xc5`?",
        ),
        (
            "damas-short",
            "W:WKa1:Bd4,h8",
            "a1-c3",
            "a king moves one square",
        ),
        (
            "damas-10",
            "W:WKf6:Bb4,b6,c9,d2,d4,e7,e9,g3,g5,g7,g9,i3,i5,i7,i9",
            "f6-g6",
            " more.",
        ),
        (
            "brazilian",
            "W:Wd4,h2:Bc3,h8",
            "h2-g3",
            "In Brazilian draughts you must capture, even backward: `d4xb2`",
        ),
        (
            "brazilian",
            "W:Wa3,g1:Bb4,d6,f2,h8",
            "g1xe3",
            "In Brazilian draughts you must take the most pieces: `a3xc5xe7`",
        ),
        (
            "brazilian",
            "W:WKa1:Bc3,f4",
            "a1xd4",
            "must go on for as long as it can: `a1xe5xg3` or `a1xe5xh2`",
        ),
        (
            "brazilian",
            "W:WKb8:Bc7,c5,d4,d2",
            "b8xe1",
            "`b8xd6xb4xe1` or `b8xe5xc3xe1`?",
        ),
        (
            "russian",
            "W:Wb6:Bc7,e7,h8",
            "b6:d8",
            "`b6:d8:f6`, `b6:d8:g5` or `b6:d8:h4`",
        ),
        (
            "english",
            "W:W18,32:B22,1",
            "18x25",
            "In English draughts a man cannot capture backward",
        ),
        (
            "italian",
            "W:W22,32:BK19,1",
            "22x15",
            "In Italian draughts a man cannot capture a king",
        ),
        (
            "italian",
            "W:WK23,31:B19,26,27",
            "31x22",
            "you must capture with the king",
        ),
        (
            "italian",
            "W:WK23:B19,K28",
            "23x14",
            "you must take the most kings",
        ),
    ];
    let bot = Channel::new().await;
    for (number, (rules, position, text, reason)) in (5000..).zip(cases) {
        let channel = bot.numbered(number);
        let board = channel
            .start(json!({ "rules": rules, "position": position }))
            .await;
        channel.play(WHITE, text).await.says_privately(reason);
        assert_ne!(
            channel.play(WHITE.brazilian(), text).await.text,
            channel.play(WHITE, text).await.text
        );
        assert_eq!(
            channel
                .messages()
                .iter()
                .map(|message| message.id)
                .collect::<Vec<_>>(),
            [board.id]
        );
    }
    assert_eq!(bot.database.count("games WHERE moves <> ''").await, 0);
}

#[tokio::test]
async fn only_the_player_to_move_moves() {
    let channel = Channel::with_game().await;
    channel
        .play(BLACK, "f6-e5")
        .await
        .says_privately("not your turn: **Alpha**");
    channel
        .play(WATCHER, "c3-d4")
        .await
        .says_privately("no game running");
    channel
        .play(WHITE, &"c3-d4 ".repeat(40))
        .await
        .says_privately("at most 200 characters");
    channel
        .play(WHITE, " 1. C3 para D4! ")
        .await
        .says("`c3-d4`");
    channel
        .play(WHITE, "c3-d4")
        .await
        .says_privately("not your turn");
    channel
        .play(BLACK, "11-15")
        .await
        .says("`f6-e5`")
        .says("You must capture");
}

#[tokio::test]
async fn a_capture_is_written_in_full_and_a_crowning_shows_a_king() {
    let channel = Channel::with(json!({ "position": "W:Wa3,g1:Bb4,d6,f2,h8" })).await;
    channel
        .play(WHITE, "a3xc5")
        .await
        .says("`a3xc5xe7` and took 2 pieces.");

    let channel = channel.numbered(4001);
    channel
        .start(json!({ "rules": "damas-10", "position": "W:Wh8:Bg9,e9,a3" }))
        .await;
    assert!(
        channel
            .play(WHITE, "h8xf10")
            .await
            .says("A new king")
            .alt()
            .contains("White kings: f10")
    );
}

#[tokio::test]
async fn autocomplete_offers_the_legal_moves_that_fit_what_is_typed() {
    let channel = Channel::with_game().await;
    let moves = async |channel: &Channel, member, typed: &str| {
        let choices = channel
            .suggest(member, "move", "move", json!({ "move": typed }))
            .await;
        choices
            .into_iter()
            .map(|(_, value)| value)
            .collect::<Vec<_>>()
    };
    assert_eq!(moves(&channel, WHITE, "").await.len(), 7);
    assert_eq!(moves(&channel, WHITE, "C3 ").await, ["c3-b4", "c3-d4"]);
    assert_eq!(moves(&channel, WHITE, "d4").await, ["c3-d4", "e3-d4"]);
    assert_eq!(moves(&channel, WHITE, "22-18").await, ["c3-d4"]);
    assert_eq!(moves(&channel, WHITE, "c3 para d4").await, ["c3-d4"]);
    assert!(
        moves(&channel, BLACK, "").await.is_empty()
            && moves(&channel, WATCHER, "").await.is_empty()
    );

    let crowded = channel.numbered(4001);
    crowded
        .start(json!({ "rules": "damas-10", "position": "W:WKf6:Bb4,b6,c9,d2,d4,e7,e9,g3,g5,g7,g9,i3,i5,i7,i9" }))
        .await;
    assert_eq!(moves(&crowded, WHITE, "").await.len(), 25);
}

#[tokio::test]
async fn a_name_stays_text_and_pings_no_one() {
    let channel = Channel::new().await;
    let rogue = Member::new(
        2009,
        "@everyone *ã*\n<@2002> `x` 🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂",
    );
    channel
        .start_between(rogue, BLACK, json!({ "thread": true }))
        .await;
    let thread = channel.discord.state().threads[0].0;
    let board = channel
        .at(Location::TEXT.thread(thread))
        .play(rogue, "c3-d4")
        .await;
    board
        .says("**@\u{200b}everyone \\*ã\\* \\<@\u{200b}2002\\> \\`x\\` 🙂")
        .omits("@everyone");
    assert_eq!(board.pinged, [BLACK.id]);
}
