//! A game with its tags and result, and how it is written.

use std::fmt;

use super::{
    error::Warning,
    limits::{MAX_TAG_LENGTH, MAX_TAGS},
};
use crate::rules::{game::Game, piece::Color, position::Position, sets::Rules};

const LINE_WIDTH: usize = 80;

/// Written first and in this order, with their values for when they are unknown.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// Tags that follow from the game itself.
const DERIVED: [&str; 5] = ["Result", "GameType", "Variant", "SetUp", "FEN"];

/// The usual spelling of a tag's name, which files also write in other cases and in Italian.
pub(super) fn standard_name(name: &str) -> String {
    let italian = [
        ("Bianco", "White"),
        ("Nero", "Black"),
        ("Risultato", "Result"),
    ];
    let standard = ROSTER
        .map(|(name, _)| name)
        .into_iter()
        .chain(DERIVED)
        .map(|name| (name, name));
    let known = standard
        .chain(italian)
        .find(|(spelling, _)| spelling.eq_ignore_ascii_case(name));
    known.map_or_else(
        || {
            let mut name: String = name
                .chars()
                .filter(|&c| c.is_alphanumeric() || c == '_')
                .take(40)
                .collect();
            if let Some(initial) = name.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            name
        },
        |(_, standard)| standard.to_owned(),
    )
}

/// The result of a game. A file gives the score of the side that starts first, which in English
/// draughts is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0` or `2-0`.
    FirstPlayerWins,
    /// `0-1` or `0-2`.
    SecondPlayerWins,
    /// `1/2-1/2` or `1-1`.
    Draw,
    /// `*`: still running, or not known.
    Unknown,
}

impl GameResult {
    /// The result of a finished game, which is a draw if nobody won.
    pub fn of(rules: Rules, winner: Option<Color>) -> Self {
        match winner {
            Some(color) if color == rules.first_to_move() => Self::FirstPlayerWins,
            Some(_) => Self::SecondPlayerWins,
            None => Self::Draw,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.replace(' ', "").replace('–', "-").as_str() {
            "1-0" | "2-0" => Some(Self::FirstPlayerWins),
            "0-1" | "0-2" => Some(Self::SecondPlayerWins),
            "1/2-1/2" | "½-½" | "1-1" => Some(Self::Draw),
            "*" | "0-0" => Some(Self::Unknown),
            _ => None,
        }
    }

    fn text(self, rules: Rules) -> &'static str {
        match (self, rules == Rules::INTERNATIONAL) {
            (Self::FirstPlayerWins, false) => "1-0",
            (Self::FirstPlayerWins, true) => "2-0",
            (Self::SecondPlayerWins, false) => "0-1",
            (Self::SecondPlayerWins, true) => "0-2",
            (Self::Draw, false) => "1/2-1/2",
            (Self::Draw, true) => "1-1",
            (Self::Unknown, _) => "*",
        }
    }
}

/// A game as a file holds it. It displays as PDN.
#[derive(Clone, Debug)]
pub struct Record {
    game: Game,
    result: GameResult,
    tags: Vec<(String, String)>,
    pub(super) warnings: Vec<Warning>,
    /// These plies are written short, as they were read, so that no guess becomes a fact.
    pub(super) unsettled: Vec<usize>,
    /// Ours, for each ply that has one.
    comments: Vec<String>,
}

impl Record {
    /// A record with no tags of its own.
    pub fn new(game: Game, result: GameResult) -> Self {
        let tags = ROSTER
            .map(|(name, unknown)| (name.to_owned(), unknown.to_owned()))
            .into();
        Self {
            game,
            result,
            tags,
            warnings: Vec::new(),
            unsettled: Vec::new(),
            comments: Vec::new(),
        }
    }

    /// Sets a tag, on one line and within the limits. Those that follow from the game are ignored.
    #[must_use]
    pub fn tag(mut self, name: &str, value: &str) -> Self {
        let name = standard_name(name);
        let one_line = |c: char| match c {
            '“' | '”' => '"',
            _ if c.is_control() || c == '\u{2028}' => ' ',
            _ => c,
        };
        let value = value.chars().map(one_line).take(MAX_TAG_LENGTH).collect();
        let has_room = self.tags.len() + DERIVED.len() < MAX_TAGS;
        match self
            .tags
            .iter_mut()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
        {
            Some(tag) => tag.1 = value,
            None if has_room && !name.is_empty() && !DERIVED.contains(&name.as_str()) => {
                self.tags.push((name, value))
            }
            None => {}
        }
        self
    }

    /// Writes a comment after each ply.
    pub(crate) fn commented(self, comments: Vec<String>) -> Self {
        Self { comments, ..self }
    }

    /// The value of a tag, such as `White`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// The start position and the main line.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The result.
    pub const fn result(&self) -> GameResult {
        self.result
    }

    /// The slips that were passed over in reading it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = &self.game.positions()[0];
        let rules = start.rules();
        let mut tag = |name: &str, value: &str| {
            writeln!(
                f,
                "[{name} \"{}\"]",
                value.replace('\\', "\\\\").replace('"', "\\\"")
            )
        };
        let (roster, others) = self.tags.split_at(ROSTER.len());
        roster
            .iter()
            .try_for_each(|(name, value)| tag(name, value))?;
        tag("Result", self.result.text(rules))?;
        match rules.0.game_types.first() {
            Some(number) => tag("GameType", &number.to_string())?,
            None => tag("Variant", rules.name())?,
        }
        if *start != Position::start(rules) {
            tag("FEN", &start.fen())?;
        }
        others.iter().try_for_each(|(name, value)| tag(name, value))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        let start = &self.game.positions()[0];
        let plies = self
            .game
            .positions()
            .iter()
            .zip(self.game.moves())
            .enumerate();
        let moves = plies.map(|(ply, (position, &played))| {
            let is_numbered = ply == 0 || position.turn() == start.rules().first_to_move();
            let text = if self.unsettled.contains(&ply) {
                position.write_path(&[played.from, played.to], played)
            } else {
                position.write_short(played)
            };
            let text = self
                .comments
                .get(ply)
                .map_or_else(|| text.clone(), |comment| format!("{text} {{{comment}}}"));
            if is_numbered {
                format!("{} {text}", move_number(start, ply))
            } else {
                text
            }
        });
        let mut column = LINE_WIDTH;
        for item in moves.chain([self.result.text(start.rules()).to_owned()]) {
            let fits = column + 1 + item.len() <= LINE_WIDTH;
            column = if fits {
                column + 1 + item.len()
            } else {
                item.len()
            };
            write!(f, "{}{item}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}

/// `3.` for the first player's third move, and `3...` for the reply.
pub(crate) fn move_number(start: &Position, ply: usize) -> String {
    let ply = ply + usize::from(start.turn() != start.rules().first_to_move());
    format!(
        "{}{}",
        ply / 2 + 1,
        if ply.is_multiple_of(2) { "." } else { "..." }
    )
}
