//! A game with its tags, notes and result.

use super::{
    error::Warning,
    limits::{MAX_TAG_LENGTH, MAX_TAGS},
    result::GameResult,
    tags::{DERIVED, ROSTER, standard_name},
    tree::Tree,
};
use crate::rules::game::Game;

/// A game as a file holds it. It displays as PDN.
///
/// ```
/// use damas::rules::pdn::{GameResult, Record};
/// use damas::rules::{Game, Position, Rules};
///
/// let game = Game::new(Position::start(Rules::DAMAS));
/// let record = Record::new(game, GameResult::Unknown).tag("White", "Ana");
/// assert!(record.to_string().contains(r#"[White "Ana"]"#));
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    game: Game,
    result: GameResult,
    pub(super) tags: Vec<(String, String)>,
    pub(super) warnings: Vec<Warning>,
    /// The moves with their notes and variations.
    pub(crate) tree: Tree,
}

impl Record {
    /// A record with no tags of its own.
    pub fn new(game: Game, result: GameResult) -> Self {
        Self::with_tree(Tree::of(&game), result)
    }

    pub(super) fn with_tree(tree: Tree, result: GameResult) -> Self {
        let tags = ROSTER
            .map(|(name, unknown)| (name.to_owned(), unknown.to_owned()))
            .into();
        Self {
            game: tree.game_to(tree.end_of_line(Tree::START)),
            result,
            tags,
            warnings: Vec::new(),
            tree,
        }
    }

    /// Sets a tag. Its value is put on one line and cut to [`MAX_TAG_LENGTH`]. Tags beyond
    /// [`MAX_TAGS`] are ignored, as are those derived from the game, such as `Result` and `FEN`.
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

    /// The value of a tag, such as `White`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// The start position and the main line. If that line has setup commands, this is the part
    /// after the last one.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The result.
    pub const fn result(&self) -> GameResult {
        self.result
    }

    /// The minor faults that were tolerated when it was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}
