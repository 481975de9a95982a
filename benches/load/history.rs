//! A database with a long past, and the pages that read it.

use std::time::Instant;

use serde_json::json;

use crate::{
    pair::answer,
    summary,
    support::{Channel, Member},
};

/// They are all in one server, which is the hardest case.
const PLAYERS: usize = 50_000;
/// Player 0 is in one game of every so many.
const REGULAR: usize = 100;

pub async fn store(channel: &Channel, games: usize) {
    channel.database.add_rated_players(PLAYERS).await;
    channel
        .database
        .add_finished_games(games, PLAYERS, REGULAR)
        .await;
    println!(
        "stored {} finished games",
        channel.database.count("games").await
    );
}

pub async fn time_pages(channel: &Channel) {
    let regular = Member::numbered(0);
    let shown = channel.ask(regular, "leaderboard").await;
    let last_page = |list: String| {
        channel.discord.press(
            channel.location,
            regular,
            &shown,
            &format!("1{{\"page\":[{list},999999]}}"),
        )
    };
    // One member may post only so often.
    let asker = || Member::numbered(fastrand::usize(1..PLAYERS));
    let about_regular = json!({ "player": channel.discord.introduce(regular) });
    let pages: [(&str, &dyn Fn() -> u64); 5] = [
        ("/profile", &|| {
            channel.send_command(asker(), "profile", about_regular.clone())
        }),
        ("/history", &|| {
            channel.send_command(regular, "history", json!({}))
        }),
        ("its last page", &|| {
            last_page(format!("{{\"history\":{}}}", regular.id))
        }),
        ("/leaderboard", &|| {
            channel.send_command(asker(), "leaderboard", json!({}))
        }),
        ("its last page", &|| {
            last_page("{\"leaderboard\":\"damas\"}".to_owned())
        }),
    ];
    for (name, ask) in pages {
        let mut times = Vec::new();
        for _ in 0..100 {
            let sent = Instant::now();
            let interaction = ask();
            times.push(answer(channel, interaction).await.0 - sent);
            channel
                .reply(interaction)
                .await
                .says(if name == "/profile" {
                    "Against people"
                } else {
                    "**Someone**"
                });
        }
        println!("{name}: {}", summary(times));
    }
}
