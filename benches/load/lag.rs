//! What a move that is made at once costs on the clock, over a slow connection.

use std::time::Duration;

use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::mpsc,
    time::Instant,
};
use url::Url;

use crate::{
    summary,
    support::{BLACK, Channel, Page, WHITE},
};

const PLIES: usize = 30;

pub async fn run(bot: &Channel, round_trip: Duration) {
    bot.start(json!({ "clock": "3+0" })).await;
    let links = [bot.link(WHITE).await, bot.link(BLACK).await];
    let mut pages = [
        open_slowly(&links[0], round_trip).await,
        open_slowly(&links[1], round_trip).await,
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for ply in 0..PLIES {
        let page = &mut pages[ply % 2];
        page.reaches(ply).await;
        let arrived = Instant::now();
        let path = rng.choice(page.game["legal"].as_array().unwrap()).unwrap()["path"].clone();
        let thinking = arrived.elapsed().as_millis() as u64;
        page.send(json!({ "type": "act", "revision": page.game["revision"], "action": { "move": path }, "thinking": thinking })).await;
    }
    pages[0].reaches(PLIES).await;
    let stored = bot
        .database
        .texts("SELECT moves FROM games")
        .await
        .remove(0);
    let charged =
        |entry: &str| Duration::from_millis(entry.split(',').nth(2).unwrap().parse().unwrap());
    // The first move also pays for the time that opening the pages took.
    println!(
        "charged: {}",
        summary(stored.split(' ').skip(1).map(charged).collect())
    );
}

/// Opens a page through a relay that holds everything back for half the round trip.
async fn open_slowly(link: &str, round_trip: Duration) -> Page {
    let mut link = Url::parse(link).unwrap();
    let server = format!("127.0.0.1:{}", link.port().unwrap());
    let relay = TcpListener::bind("127.0.0.1:0").await.unwrap();
    link.set_port(Some(relay.local_addr().unwrap().port()))
        .unwrap();
    let to_server = TcpStream::connect(&server).await.unwrap();
    to_server.set_nodelay(true).unwrap();
    tokio::spawn(async move {
        let (to_page, _) = relay.accept().await.unwrap();
        to_page.set_nodelay(true).unwrap();
        let (from_page, to_page) = to_page.into_split();
        let (from_server, to_server) = to_server.into_split();
        tokio::join!(
            delay(from_page, to_server, round_trip / 2),
            delay(from_server, to_page, round_trip / 2)
        );
    });
    let origin = format!("http://{server}");
    let mut page = Page::connect(link.as_str(), &[("host", &server), ("origin", &origin)])
        .await
        .unwrap();
    page.send(json!({ "type": "join", "secret": link.fragment() }))
        .await;
    page.next("game").await;
    page.set_visible(json!(true)).await;
    page
}

async fn delay(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, time: Duration) {
    let (sender, mut held) = mpsc::unbounded_channel();
    let reading = async move {
        let mut buffer = vec![0; 65_536];
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            let _ = sender.send((Instant::now() + time, buffer[..length].to_vec()));
        }
    };
    let writing = async {
        while let Some((due, bytes)) = held.recv().await {
            tokio::time::sleep_until(due).await;
            let _ = to.write_all(&bytes).await;
        }
    };
    tokio::join!(reading, writing);
}
