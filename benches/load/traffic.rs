//! Moves at a fixed rate, which does not slow down when the bot does.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant},
};

use damas::rules::{Color, Game, Position, Rules};
use fastrand::Rng;
use serde_json::json;
use tokio::{
    sync::{mpsc, oneshot},
    task::{LocalSet, spawn_local},
};

use crate::{
    Options, memory, summary,
    support::{Channel, Member, Message},
};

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

struct Pair {
    channel: Channel,
    players: [Member; 2],
    game: Game,
    rng: Rng,
    /// The stand-in forgets all but the latest interactions, or an hour of them would fill the memory.
    recent: VecDeque<u64>,
}

impl Pair {
    fn new(bot: &Channel, number: usize) -> Self {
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

    async fn exchange(&mut self, interaction: u64) -> (Instant, Message) {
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
    async fn start(&mut self) {
        let options = json!({ "opponent": self.channel.discord.introduce(self.players[1]), "color": "white" });
        let mut challenge = Message {
            private_to: Some(0),
            ..Message::default()
        };
        while challenge.is_private() {
            challenge = self
                .exchange(
                    self.channel
                        .send_command(self.players[0], "challenge", options.clone()),
                )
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
    async fn play(&mut self, is_baseline: bool) -> (Instant, bool) {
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
            .exchange(self.channel.send_command(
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

#[derive(Default)]
struct Times {
    played: Vec<Duration>,
    busy: Vec<Duration>,
    computer: Vec<Duration>,
}

pub async fn run(bot: &Channel, options: &Options) {
    LocalSet::new().run_until(run_locally(bot, options)).await;
}

async fn run_locally(bot: &Channel, options: &Options) {
    let times = Rc::<RefCell<Times>>::default();
    let (rest, mut rested) = mpsc::unbounded_channel();
    for number in 0..options.games {
        let mut pair = Pair::new(bot, number);
        pair.start().await;
        rest.send(pair).unwrap();
    }
    for number in 0..options.computer_games {
        spawn_local(play_the_computer(
            Pair::new(bot, options.games + number),
            times.clone(),
        ));
    }
    let began = Instant::now();
    let total = options.rate * options.seconds;
    let is_baseline = options.baseline;
    for sent in 0..total {
        // Latency counts from when a move was due, so a late generator cannot flatter the bot.
        let due = began + Duration::from_secs(sent.into()) / options.rate;
        tokio::time::sleep_until(due.into()).await;
        let mut pair = rested.recv().await.unwrap();
        let times = times.clone();
        let rest = rest.clone();
        spawn_local(async move {
            let (answered, was_played) = pair.play(is_baseline).await;
            let record = |times: &mut Times| {
                if was_played {
                    &mut times.played
                } else {
                    &mut times.busy
                }
                .push(answered - due)
            };
            record(&mut times.borrow_mut());
            if pair.game.outcome().is_some() {
                pair.start().await;
            }
            rest.send(pair).unwrap();
        });
        if (sent + 1) % (total / 12).max(1) == 0 {
            println!(
                "{:>5} s: {:.1} MB",
                began.elapsed().as_secs(),
                memory(bot, "VmRSS")
            );
        }
    }
    for _ in 0..options.games {
        rested.recv().await;
    }
    let Times {
        played,
        busy,
        computer,
    } = times.take();
    println!(
        "{:.0} served a second",
        played.len() as f64 / began.elapsed().as_secs_f64()
    );
    for (name, times) in [
        ("served", played),
        ("busy", busy),
        ("taps against the computer", computer),
    ] {
        if !times.is_empty() {
            println!("{name}: {}", summary(times));
        }
    }
}

/// Taps a move whenever the computer has answered the one before.
async fn play_the_computer(mut pair: Pair, times: Rc<RefCell<Times>>) {
    let channel = pair.channel.clone();
    let player = pair.players[0];
    let mut board = Message::default();
    loop {
        let sent = Instant::now();
        let interaction = match pair.rng.choice(board.taps()) {
            Some(label) => channel.send_press(&board, player, label),
            None => {
                channel.send_command(player, "challenge", json!({ "level": 8, "color": "white" }))
            }
        };
        let (answered, _) = pair.exchange(interaction).await;
        times.borrow_mut().computer.push(answered - sent);
        board = loop {
            let answer = channel.discord.state().interactions[&interaction]
                .last
                .clone();
            match answer {
                Some(board) => break board,
                None => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        };
    }
}
