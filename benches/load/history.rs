//! A database with a long past, and the pages that read it.

use std::time::Instant;

use damas::rules::Rules;
use serde_json::json;

use crate::{
    summary,
    support::{Channel, Member, random_game},
    traffic::answer,
};

/// They are all in one server, which is the hardest case.
const PLAYERS: usize = 50_000;
/// Player 0 is in one game of every so many.
const REGULAR: usize = 100;

pub async fn store(channel: &Channel, games: usize) {
    let game = random_game(Rules::DAMAS, 1);
    let moves: Vec<String> = game
        .positions()
        .iter()
        .zip(game.moves())
        .map(|(before, &played)| before.write(played) + ",60000,0")
        .collect();
    let fen = game.positions()[0].fen();
    let moves = moves.join(" ");
    let first = Member::numbered(0).id;
    let numbers = |count: usize| {
        format!(
            "WITH RECURSIVE n (i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})"
        )
    };
    let seats = |me: &str, other: &str, color: &str, points: u8| {
        format!(
            "INSERT INTO seats SELECT id, {me}, {other}, scope, rules, '{color}', started_at, ended_at, {points}, 1400 + id % 200 FROM games"
        )
    };
    let statements = [
        format!("{} INSERT INTO players (id, name) SELECT {first} + i, 'Someone' FROM n", numbers(PLAYERS)),
        "INSERT INTO ratings SELECT id, 3000, 'damas', 1000000000 + id * 7919 % 1000 * 1000000, 80000000, 60000, 1000, 0, 4000000000000, 4000000000000 FROM players".to_owned(),
        format!(
            "{} INSERT INTO games (id, scope, channel_id, language, rules, start_fen, rated, host_id, guest_id, created_at,
                started_at, ended_at, reason, winner, moves)
            SELECT i + 1, 3000, 100000 + i % 1000, 'en', 'damas', '{fen}', 1,
                {first} + CASE WHEN i % {REGULAR} = 0 THEN 0 ELSE 2 + 2 * (i * 7919 % {half}) END,
                {first} + 1 + 2 * (i * 104729 % {half}), i, i, i + 1, 'resigned', 'white', '{moves}' FROM n",
            numbers(games),
            half = PLAYERS / 2 - 1,
        ),
        seats("host_id", "guest_id", "white", 2),
        seats("guest_id", "host_id", "black", 0),
    ];
    for statement in statements {
        channel
            .database
            .run(&format!("PRAGMA cache_size = -1000000; {statement}"))
            .await;
    }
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
