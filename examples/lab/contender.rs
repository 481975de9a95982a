//! One side of a match: our engine in some form, or another program.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    time::Duration,
};

use damas::{
    engine::{Engine, Level, Limits},
    rules::{Board, Game, Move},
};

use crate::Result;

pub enum Contender {
    Timed(Engine, Duration),
    Level(Engine, Level),
    Random,
    Peer(Peer),
}

impl Contender {
    pub fn new(name: &str, time: Duration) -> Result<Self> {
        Ok(match name.split_once(':').unwrap_or((name, "")) {
            ("full", "") => Self::Timed(Engine::new(), time),
            ("material", "") => Self::Timed(Engine::counting_material(), time),
            ("unpruned", "") => Self::Timed(Engine::without_pruning(), time),
            ("random", "") => Self::Random,
            ("weights", path) => {
                Self::Timed(Engine::with_weights(std::fs::read(path)?.into()), time)
            }
            ("level", number) => Self::Level(
                Engine::new(),
                Level::new(number.parse()?).ok_or("no such level")?,
            ),
            ("peer", command) => Self::Peer(Peer::start(command, time)?),
            _ => return Err(format!("unknown contender {name}").into()),
        })
    }

    pub fn choose(&mut self, game: &Game, rng: &mut fastrand::Rng) -> Result<Move> {
        let chosen = match self {
            Self::Timed(engine, time) => engine
                .analyse(game, Limits::time(*time))
                .map(|found| found.best()),
            Self::Level(engine, level) => engine
                .play(game, *level, rng.u64(..))
                .map(|found| found.best()),
            Self::Random => rng.choice(game.position().legal_moves().iter()).copied(),
            Self::Peer(peer) => peer.choose(game)?,
        };
        Ok(chosen.ok_or_else(|| format!("no legal move was chosen in {:?}", game.position()))?)
    }
}

/// A program that is sent a line with the FEN, a tab and the moves so far, and answers with a move.
/// A move is its start, its end and its captures in rising order, as numbers with commas between.
pub struct Peer {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    fn start(command: &str, time: Duration) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().ok_or("the peer needs a command")?);
        command
            .args(words)
            .arg(time.as_millis().to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = command.spawn()?;
        let (input, output) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .ok_or("the peer has no pipes")?;
        Ok(Self {
            process,
            input,
            output: BufReader::new(output),
        })
    }

    fn choose(&mut self, game: &Game) -> Result<Option<Move>> {
        let board = game.position().rules().board();
        let moves: Vec<String> = game
            .moves()
            .iter()
            .map(|&played| numbers(board, played))
            .collect();
        writeln!(self.input, "{}\t{}", game.position().fen(), moves.join(" "))?;
        let mut answer = String::new();
        self.output.read_line(&mut answer)?;
        Ok(game
            .position()
            .legal_moves()
            .iter()
            .copied()
            .find(|&legal| numbers(board, legal) == answer.trim()))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn numbers(board: Board, legal: Move) -> String {
    let mut captured: Vec<u8> = legal
        .captured()
        .map(|square| board.number(square))
        .collect();
    captured.sort_unstable();
    let squares = [board.number(legal.from()), board.number(legal.to())]
        .into_iter()
        .chain(captured);
    squares
        .map(|number| number.to_string())
        .collect::<Vec<_>>()
        .join(",")
}
