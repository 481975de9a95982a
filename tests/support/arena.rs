//! An arena as its players meet it.

use serde_json::{Value, json};

use super::{Channel, Location, Member, Message, WATCHER, eventually};

pub struct Arena {
    pub channel: Channel,
    pub players: Vec<Member>,
    /// The message with its buttons.
    pub overview: Message,
}

pub struct ArenaGame {
    pub id: u64,
    pub white: Member,
    pub black: Member,
    /// Where its board is.
    pub table: Channel,
}

impl Arena {
    /// Starts one that nobody has joined yet.
    pub async fn start(channel: Channel, players: usize, mut options: Value) -> Self {
        options["name"] = "Evening".into();
        options["format"] = "arena".into();
        let entries = channel.command(WATCHER, "tournament", options).await;
        let overview = channel.press_on(&entries, WATCHER, "Start").await;
        let players = (0..players).map(Member::numbered).collect();
        Self {
            channel,
            players,
            overview,
        }
    }

    /// One without a web board, which all its players have joined.
    pub async fn of(players: usize) -> Self {
        let arena = Self::start(Channel::new().await, players, json!({})).await;
        for &player in &arena.players {
            arena.press(player, "Join").await;
        }
        arena
    }

    pub async fn press(&self, member: Member, label: &str) -> Message {
        self.channel.press_on(&self.overview, member, label).await
    }

    /// The running games that have a board in the chat.
    pub async fn games(&self) -> Vec<ArenaGame> {
        let query = "SELECT g.id || ' ' || host_id || ' ' || guest_id || ' ' || b.channel_id
            FROM games g JOIN boards b ON b.game_id = g.id WHERE ended_at IS NULL ORDER BY g.id";
        let member = |id| *self.players.iter().find(|player| player.id == id).unwrap();
        let read = |row: &String| {
            let numbers: Vec<u64> = row
                .split(' ')
                .map(|number| number.parse().unwrap())
                .collect();
            let is_thread = numbers[3] != self.channel.location.channel;
            ArenaGame {
                id: numbers[0],
                white: member(numbers[1]),
                black: member(numbers[2]),
                table: self.channel.at(if is_thread {
                    Location::TEXT.thread(numbers[3])
                } else {
                    self.channel.location
                }),
            }
        };
        self.channel
            .database
            .texts(query)
            .await
            .iter()
            .map(read)
            .collect()
    }

    pub async fn game_of(&self, player: Member) -> ArenaGame {
        eventually(&format!("a game for {}", player.name), async || {
            self.games().await.into_iter().find(|game| game.has(player))
        })
        .await
    }

    /// Waits until the standings give a player these points, and these remarks.
    pub async fn shows(&self, player: Member, line: &str) {
        self.channel
            .sees(&format!("**{}** · {line}\n", player.name))
            .await;
    }
}

impl ArenaGame {
    pub fn has(&self, player: Member) -> bool {
        [self.white.id, self.black.id].contains(&player.id)
    }

    pub fn opponent_of(&self, player: Member) -> Member {
        if self.white.id == player.id {
            self.black
        } else {
            self.white
        }
    }

    pub async fn open(&self) {
        self.table.play(self.white, "c3-d4").await;
        self.table.play(self.black, "b6-a5").await;
    }

    pub async fn win(&self, winner: Member) -> Message {
        self.open().await;
        self.table.ask(self.opponent_of(winner), "resign").await
    }
}
