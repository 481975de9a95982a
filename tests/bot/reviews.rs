//! Reviews and analysis.

use serde_json::json;

use crate::support::*;

const OPENING: &str = "c3-b4 f6-g5 b2-c3 g7-f6 g3-f4 b6-c5 c3-d4 g5-h4";

#[tokio::test]
async fn a_review_names_the_planted_blunder_and_is_worked_out_once() {
    let channel = Channel::with(json!({ "position": "W:Wa1,c1,e3,g1,h2:Bg5,h6,b8,d8,f8" })).await;
    channel.play_line(WHITE, "a1-b2 b8-c7 e3-f4 g5xe3").await;
    channel.press(WHITE, "Resign").await;
    let review = channel.press(WHITE, "Review").await;
    review.confides("**Accuracy**").says("1. **Alpha**: `e3-f4` loses");
    assert!(review.files[0].bytes.starts_with(b"\x89PNG"));

    let mistake = channel.press(WHITE, "2. e3-f4").await;
    assert!(mistake.says("g5xe3").says("thin red arrow").alt().contains("White to move"));
    channel.kill_and_restart_bot().await;
    assert_eq!(channel.press(WHITE, "Back").await.text, review.text);
    let edits = channel.discord.world().calls_to("PATCH", "").len();
    channel.ask(BLACK.brazilian(), "analyse").await.confides("`e3-f4` perde");
    assert_eq!(channel.discord.world().calls_to("PATCH", "").len(), edits, "a stored review shows no progress");
}

#[tokio::test]
async fn a_forced_move_is_never_a_mistake() {
    let channel = Channel::with(json!({ "position": "W:Wa3:Bb4,d6,e7,h8" })).await;
    channel.play_line(WHITE, "a3xc5 d6xb4").await;
    channel.press(WHITE, "Review").await.says("no serious mistake").says("**Alpha** –");
}

#[tokio::test]
async fn a_position_is_analysed_unless_the_asker_is_playing_it() {
    let (channel, live) = (Channel::new().await, "W:Wa3,g1:Bb4,d6,f2,h8");
    let analyse =
        async |member, position: &str| channel.command(member, "analyse", json!({ "position": position })).await;
    channel.numbered(4001).start(json!({ "position": live })).await;
    analyse(WHITE, live).await.confides("still playing");
    analyse(BLACK, "B:We7,g1:Bf2,h8").await.confides("still playing");
    channel.command(WHITE, "analyse", json!({ "position": live, "rules": "russian" })).await.confides("still playing");
    analyse(WATCHER, live).await.confides("The best move is `a3xc5xe7`");
    analyse(WHITE, "W:Wa3:Bb4,c5").await.confides("already over");

    let file = channel.discord.upload(format!("[Variant \"damas\"][FEN \"{live}\"] 1. a3xe7 *"));
    channel.command(WHITE, "analyse", json!({ "file": file })).await.confides("still playing");
}

#[tokio::test]
async fn an_attached_file_is_reviewed_within_its_limits() {
    let channel = Channel::new().await;
    let analyse = async |file| channel.command(WHITE, "analyse", json!({ "file": file })).await;
    let game = channel.discord.upload(format!("[Variant \"damas\"]\r\n{OPENING} *"));
    analyse(game.clone()).await.confides("**Accuracy**: ⚪ White");
    analyse(channel.discord.upload("Dear diary")).await.confides("found no game");
    analyse(channel.discord.upload("[GameType \"20\"]\n\n1. 32-21")).await.confides("line 3");
    analyse(channel.discord.upload(vec![b' '; 300_000])).await.confides("up to 256 KB");
    let mut understated = channel.discord.upload(vec![b' '; 300_000]);
    understated["size"] = 10.into();
    analyse(understated).await.confides("could not fetch");

    let stranger = Discord::start().await;
    analyse(stranger.upload(OPENING)).await.confides("could not fetch");
    assert_eq!(channel.database.count("reviews").await, 1);
}
