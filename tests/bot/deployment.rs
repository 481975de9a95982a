//! The ways of hosting, as far as they can be run with no systemd and no Docker engine.
#![cfg(target_os = "linux")]

use std::{path::Path, process::Command};

use damas::rules::Rules;
use serde_json::json;

use crate::{line_of, support::*};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn read(file: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(file)).unwrap()
}

/// What follows `prefix` on the lines that start with it.
fn values<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    text.lines()
        .filter_map(|line| line.strip_prefix(prefix))
        .collect()
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn the_release_archive_plays_a_game_where_it_is_unpacked() {
    let channel = Channel::unstarted(&[]).await;
    let binary = channel.home.damas().get_program().to_owned();
    let archive = succeed(Command::new(Path::new(ROOT).join("deploy/package")).arg(binary));
    let archive = Path::new(ROOT).join(archive.trim());
    succeed(
        Command::new("tar")
            .arg("-xzf")
            .arg(&archive)
            .arg("--strip-components=1")
            .current_dir(channel.home.path()),
    );
    std::fs::remove_file(archive).unwrap();
    assert!(channel.home.file("deploy/damas.service").exists());
    // The command has no PATH, and so no toolchain.
    channel
        .start_bot_as(channel.configure(channel.home.program("./damas")))
        .await;
    channel.start(json!({})).await;
    let game = random_game(Rules::DAMAS, 1);
    channel
        .play_line(WHITE, &line_of(&game))
        .await
        .says("Ratings");
}
