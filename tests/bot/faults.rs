//! Discord misbehaves, and the game goes on.

use std::time::Duration;

use serde_json::json;

use crate::support::{
    discord::{Frame, Mishap},
    *,
};

fn to_gateway(channel: &Channel, frame: Frame) {
    assert!(channel.discord.world().sessions[&0].line.send(frame).is_ok());
}

#[tokio::test]
async fn an_answer_is_tried_again_after_each_kind_of_mishap() {
    let channel = Channel::with_game().await;
    let mishaps =
        [Mishap::RateLimit { seconds: 0.3, is_global: false }, Mishap::ServerError, Mishap::LostAnswer, Mishap::Hang];
    for (mishap, (member, text)) in
        mishaps.into_iter().zip([(WHITE, "a3-b4"), (BLACK, "h6-g5"), (WHITE, "b2-a3"), (BLACK, "g7-h6")])
    {
        channel.discord.world().plan("POST", "callback", mishap, 1);
        channel.play(member, text).await.says(text);
        assert_eq!(channel.messages().len(), 1);
    }
    let calls = channel.discord.world().calls_to("POST", "callback");
    assert!(calls[3].at - calls[2].at >= Duration::from_millis(300), "Retry-After is kept to");
}

#[tokio::test]
async fn a_move_whose_answer_never_arrives_is_shown_by_the_worker() {
    let bot = Channel::new().await;
    for (number, mishap, tries) in [(5000, Mishap::ServerError, 4), (5001, Mishap::Refusal(404, 10062), 1)] {
        let channel = bot.numbered(number);
        channel.start(json!({})).await;
        channel.discord.world().plan("POST", "callback", mishap, tries);
        let lost = channel.send_command(WHITE, "move", json!({ "move": "c3-d4" }));
        eventually("every try", async || (channel.discord.world().faults.last()?.times == 0).then_some(())).await;
        channel.settle().await;
        assert_eq!(channel.discord.world().calls_to("POST", &format!("interactions/{lost}")).len(), tries);
        channel.pass(MINUTE);
        assert_eq!(channel.sees("played `c3-d4`").await.pinged, [BLACK.id]);
        channel.holds(1).await;
    }
}

#[tokio::test]
async fn a_post_that_took_effect_before_it_failed_is_not_repeated() {
    let channel = Channel::with(json!({ "clock": "20+0" })).await;
    channel.discord.world().plan("POST", "channels", Mishap::LostAnswer, 2);
    channel.pass(HOUR);
    channel.sees("on time").await;
    eventually("the old board is gone", async || channel.discord.world().calls_to("DELETE", "channels").pop()).await;
    assert_eq!((channel.messages().len(), channel.discord.world().calls_to("POST", "channels").len()), (1, 3));
}

#[tokio::test]
async fn a_burst_of_posts_keeps_to_the_buckets_and_to_a_global_pause() {
    let channel = Channel::new().await;
    for number in 0..12 {
        channel
            .start_between(Member::numbered(number), Member::numbered(100 + number), json!({ "clock": "1+0" }))
            .await;
    }
    channel.discord.world().plan("POST", "channels", Mishap::RateLimit { seconds: 0.5, is_global: true }, 1);
    channel.pass(2 * MINUTE);
    eventually("every result", async || {
        channel.messages().iter().all(|board| board.text.contains("on time")).then_some(())
    })
    .await;
    let world = channel.discord.world();
    let posts = world.calls_to("POST", "channels");
    assert!(posts[1].at - posts[0].at >= Duration::from_millis(500));
    assert_eq!((posts.len(), world.rate_limited), (13, 0));
}

#[tokio::test]
async fn an_old_board_is_removed_through_the_channel_once_its_token_is_dead() {
    let channel = Channel::with_game().await;
    channel.pass(20 * MINUTE);
    channel.play(WHITE, "c3-d4").await;
    channel.discord.world().plan("DELETE", "webhooks", Mishap::Refusal(401, 50027), 1);
    channel.play(BLACK, "b6-a5").await;
    assert_eq!((channel.messages().len(), channel.discord.world().calls_to("DELETE", "channels").len()), (1, 2));
}

#[tokio::test]
async fn board_brings_back_a_game_whose_message_thread_or_channel_was_deleted() {
    let bot = Channel::with_game().await;
    bot.discord.world().messages.clear();
    bot.ask(WHITE, "board").await.says("your move");
    bot.press(WHITE, "c3-d4").await;

    let other = bot.numbered(4001);
    other.ask(BLACK, "board").await.confides("Yours is in <#4000>");
    bot.discord.world().deleted_channels.insert(4000);
    other.ask(BLACK, "board").await.says("played `c3-d4`");
    other.play(BLACK, "b6-a5").await.says("your move");
    other.press(WHITE, "Resign").await;

    other.start(json!({ "thread": true })).await;
    let thread = bot.discord.world().threads[0].0;
    bot.discord.world().deleted_channels.insert(thread);
    other.ask(WHITE, "board").await;
    other.press(WHITE, "a3-b4").await.says("your move");
}

#[tokio::test]
async fn a_game_outlives_a_lost_permission_and_the_bots_removal() {
    let channel = Channel::with(json!({ "clock": "1d" })).await;
    let refused = async |count| {
        channel.pass(19 * HOUR);
        eventually("the refused edit", async || {
            (channel.discord.world().calls_to("PATCH", "channels").len() == count).then_some(())
        })
        .await;
    };
    channel.discord.world().plan("POST", "channels", Mishap::Refusal(403, 50013), 1);
    refused(1).await;
    channel.play(WHITE, "c3-d4").await.says("your move");
    channel.discord.world().is_in_server = false;
    refused(2).await;
    channel.discord.world().is_in_server = true;
    channel.ask(BLACK, "board").await.says("played `c3-d4`");
    assert_eq!(channel.discord.world().calls_to("POST", "channels").len(), 2, "a refusal is not tried again");
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_its_replayed_events_change_nothing() {
    let channel = Channel::with_game().await;
    channel.play(WHITE, "c3-d4").await;
    for (frame, member, text) in
        [(Frame::Close(4000), BLACK, "h6-g5"), (Frame::Text(json!({ "op": 7 }).to_string()), WHITE, "a3-b4")]
    {
        to_gateway(&channel, frame);
        channel.play(member, text).await.says(text);
    }
    let world = channel.discord.world();
    assert_eq!((world.identifies, world.resumes), (1, 2));
}

#[tokio::test]
async fn an_invalid_session_is_begun_anew_and_its_outage_is_given_back() {
    let channel = Channel::with(json!({ "clock": "20+0" })).await;
    channel.discord.world().refuses_with = Some(4000);
    to_gateway(&channel, Frame::Text(json!({ "op": 9, "d": false }).to_string()));
    eventually("the outage", async || channel.fetch("health").await.filter(|health| health.contains("not connected")))
        .await;
    channel.pass(HOUR);
    channel.discord.world().refuses_with = None;
    eventually("the new deadline", async || channel.discord.world().calls_to("PATCH", "channels").pop()).await;
    channel.play(WHITE, "c3-d4").await.says("played");
    assert_eq!(channel.discord.world().calls_to("PUT", "commands").len(), 1);
}

#[tokio::test]
async fn a_fatal_close_ends_the_bot_with_a_message_instead_of_a_loop() {
    let channel = Channel::unstarted(&[]).await;
    let closes = [
        (4004, "rejected the token"),
        (4010, "4010"),
        (4011, "more shards"),
        (4012, "4012"),
        (4013, "intents"),
        (4014, "intents"),
    ];
    for (tries, (code, advice)) in (1..).zip(closes) {
        channel.discord.world().refuses_with = Some(code);
        let mut bot = Bot::spawn(&mut channel.configure(channel.home.damas()));
        assert_eq!(bot.exit().await.code(), Some(78));
        assert!(bot.log().lines().last().unwrap().contains(advice), "{code}: {}", bot.log());
        assert_eq!(channel.discord.world().identifies, tries);
    }
}
