//! Two members who play seeded random games through the stand-in.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use damas::rules::{Color, Game, Position, Rules};
use fastrand::Rng;
use serde_json::json;
use tokio::sync::oneshot;

use crate::support::{Channel, Member, Message};

/// The longest that anything is waited for.
const GIVE_UP: Duration = Duration::from_secs(30);

/// When an interaction was first answered, and whether in private. Call it before the next await.
pub fn answer(
    channel: &Channel,
    interaction: u64,
) -> impl Future<Output = (Instant, bool)> + use<> {
    let (listener, answered) = oneshot::channel();
    channel
        .discord
        .state()
        .interactions
        .get_mut(&interaction)
        .unwrap()
        .listener = Some(listener);
    async {
        tokio::time::timeout(GIVE_UP, answered)
            .await
            .expect("every interaction is answered")
            .unwrap()
    }
}

pub struct Pair {
    pub channel: Channel,
    pub players: [Member; 2],
    pub game: Game,
    pub rng: Rng,
    /// The stand-in forgets all but the latest interactions, or an hour of them would fill the memory.
    recent: VecDeque<u64>,
}

impl Pair {
    pub fn new(bot: &Channel, number: usize) -> Self {
        let channel = bot.numbered(100_000 + number as u64);
        let players = [0, 1].map(|seat| Member::numbered(2 * number + seat));
        Self {
            channel,
            players,
            game: Game::new(Position::start(Rules::DAMAS)),
            rng: Rng::with_seed(number as u64),
            recent: VecDeque::new(),
        }
    }

    /// The same as `exchange`, but an answer that was put off counts from when it really came.
    async fn exchange_whole(&mut self, interaction: u64) -> (Instant, Message) {
        let (mut answered, mut reply) = self.exchange(interaction).await;
        let began = answered;
        while reply.is_placeholder() {
            assert!(began.elapsed() < GIVE_UP, "an answer was put off for good");
            tokio::time::sleep(Duration::from_millis(10)).await;
            answered = Instant::now();
            // The board may come as a post, in place of the answer.
            let last = self.channel.discord.state().interactions[&interaction]
                .last
                .clone();
            let posted = || {
                self.channel
                    .messages()
                    .pop()
                    .filter(|newest| newest.id > interaction)
            };
            reply = last
                .filter(|last| !last.is_placeholder())
                .or_else(posted)
                .unwrap_or_default();
        }
        (answered, reply)
    }

    pub async fn exchange(&mut self, interaction: u64) -> (Instant, Message) {
        let (answered, _) = answer(&self.channel, interaction).await;
        let mut state = self.channel.discord.state();
        self.recent.push_back(interaction);
        for old in self.recent.drain(..self.recent.len().saturating_sub(8)) {
            let message = state.interactions.remove(&old).and_then(|old| old.original);
            message.and_then(|message| state.messages.remove(&message));
        }
        (
            answered,
            state.interactions[&interaction]
                .last
                .clone()
                .unwrap_or_default(),
        )
    }

    /// Starts a game, and tries again for as long as the bot is busy.
    pub async fn start(&mut self) {
        let options = json!({ "opponent": self.channel.discord.introduce(self.players[1]), "color": "white" });
        let mut challenge = Message {
            private_to: Some(0),
            ..Message::default()
        };
        while challenge.is_private() {
            challenge = self
                .exchange_whole(self.channel.send_command(
                    self.players[0],
                    "challenge",
                    options.clone(),
                ))
                .await
                .1;
        }
        while self
            .exchange(
                self.channel
                    .send_press(&challenge, self.players[1], "Accept"),
            )
            .await
            .1
            .is_private()
        {}
        self.game = Game::new(Position::start(Rules::DAMAS));
    }

    /// Returns when the answer came, and whether the move was played.
    pub async fn play(&mut self, is_baseline: bool) -> (Instant, bool) {
        let position = *self.game.position();
        let player = self.players[usize::from(self.game.position().turn() == Color::Black)];
        if is_baseline {
            return (
                self.exchange(self.channel.send_command(player, "help", json!({})))
                    .await
                    .0,
                true,
            );
        }
        let chosen = *self.rng.choice(position.legal_moves().iter()).unwrap();
        let (answered, reply) = self
            .exchange_whole(self.channel.send_command(
                player,
                "move",
                json!({ "move": position.write(chosen) }),
            ))
            .await;
        if reply.is_private() {
            reply.says("your move was not played");
        } else {
            assert!(reply.files[0].bytes.starts_with(b"\x89PNG"));
            self.game.play(chosen).unwrap();
        }
        (answered, !reply.is_private())
    }
}
