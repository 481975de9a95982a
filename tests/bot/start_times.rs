//! When a tournament starts, as its organiser typed it.

use serde_json::json;

use crate::{support::*, tournaments::Event};

async fn in_zone(zone: &str) -> Channel {
    let channel = Channel::new().await;
    channel
        .command(WHITE.manager(), "settings", json!({ "time-zone": zone }))
        .await;
    channel
}

async fn organise(channel: &Channel, start: &str) -> Message {
    channel
        .command(
            WHITE,
            "tournament",
            json!({ "name": "Cup", "start": start }),
        )
        .await
}

#[tokio::test]
async fn gmt_minus_three_is_west_of_greenwich() {
    let channel = in_zone("GMT-3").await;
    let overview = organise(&channel, "tomorrow 20:00").await;
    overview
        .says("That is 20:00 in the server's time zone, `UTC-3`")
        .omits("⚠️");
    assert_eq!(overview.first_time() % DAY, 23 * HOUR);
    let suggested = channel
        .suggest(
            WHITE.manager(),
            "settings",
            "time-zone",
            json!({ "time-zone": "gmt-3" }),
        )
        .await;
    assert_eq!(suggested, [("UTC-3".to_owned(), "UTC-3".to_owned())]);
}

#[tokio::test]
async fn a_zone_that_was_stored_with_the_other_sign_is_pointed_out() {
    let channel = in_zone("UTC").await;
    channel
        .database
        .run("UPDATE servers SET time_zone = 'Etc/GMT-3'")
        .await;
    let warning = "means UTC+3. If UTC-3 was meant";
    channel.ask(WHITE, "settings").await.says(warning);
    let overview = organise(&channel, "tomorrow 20:00").await;
    assert_eq!(Message::first_time(overview.says(warning)) % DAY, 17 * HOUR);
}

#[tokio::test]
async fn tonight_is_the_evening_and_every_friday_is_weekly() {
    let channel = in_zone("São Paulo").await;
    let now = channel.discord.state().now();
    channel.pass(DAY - now % DAY + 15 * HOUR);
    organise(&channel, "tonight 8:30")
        .await
        .says("That is 20:30")
        .omits("every week");
    let weekly = organise(&channel, "toda sexta às 20h").await;
    // 1970 began on a Thursday.
    assert_eq!(
        Message::first_time(weekly.says("every week")) % (7 * DAY),
        DAY + 23 * HOUR
    );
}

#[tokio::test]
async fn a_swiss_with_too_few_players_for_its_rounds_says_so() {
    let event = Event::with(
        json!({ "rounds": 7 }),
        (0..4).map(Member::numbered).collect(),
    )
    .await;
    event
        .channel
        .sees("7 rounds were asked for")
        .await
        .says("there are 3");
}
