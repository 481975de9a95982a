//! What a button means. Its id is a stored format, since posted buttons outlive a release:
//! variants and their fields may be added to, and never changed.

use serde::{Deserialize, Serialize};

use crate::{
    model::{GameId, Offer, PlayerId, PuzzleId, StudyId, TournamentId, tournament},
    rules::{Board, ByColor, Square, board::Label, pdn::NodeId},
};

const FORMAT: &str = "1";

/// A game's revision, which ties a button to one position.
type Revision = i64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Accept(GameId),
    Decline(GameId),
    Cancel(GameId),
    Resign(GameId),
    Offer(GameId, Offer),
    Agree(GameId, Offer, Revision),
    Refuse(GameId, Offer),
    Rematch(GameId),
    Tap(GameId, Revision, Path),
    MySide(GameId),
    Replay(GameId),
    /// The viewer at a ply. The last field tells apart buttons that lead to the same one.
    Step(GameId, usize, u8),
    Pdn(GameId),
    Review(GameId),
    /// A review's mistake at a ply, or its overview.
    Mistake(GameId, Option<usize>),
    /// A game in a member's history, and the page that it is on.
    Past(GameId, PlayerId, usize),
    Page(List, usize),
    Export,
    /// A puzzle, the plies played in it, and the squares tapped.
    Solve(PuzzleId, usize, Path),
    Solution(PuzzleId),
    /// Another puzzle under the rule set with this name, or the daily one.
    Puzzle(Option<String>),
    Join(TournamentId),
    Leave(TournamentId),
    Start(TournamentId),
    /// With whether it has been confirmed.
    CallOff(TournamentId, bool),
    Remove(TournamentId, PlayerId),
    ConfirmLeaving(TournamentId),
    CheckIn(TournamentId),
    Admit(TournamentId, PlayerId),
    /// A pairing, and its new score once that is chosen.
    Correct(TournamentId, tournament::Board, Option<ByColor<i64>>),
    NewSeason,
    ResetRating(PlayerId),
    Forget,
    Hint(GameId),
    OpenBoard(GameId),
    /// Another puzzle under the rule set with this name, of this grade.
    NextPuzzle(String, u8),
    /// The start of the course, under the server's rules.
    Learn,
    /// A rule set's name, a step of the course, and the move tried in it, if any.
    Lesson(String, usize, Path),
    /// A review's mistake at a ply, one of its lines, the plies shown of it, and a slot as in `Step`.
    Line(GameId, usize, Line, usize, u8),
    /// A review's mistake at a ply, and the squares tapped in a new try.
    Retry(GameId, usize, Path),
    Study(Spot, StudyAction),
    /// A kept file, and the index of a game in it.
    PickGame(StudyId, usize),
}

/// A study, one of its nodes, and whether the board is flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub StudyId, pub NodeId, pub bool);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StudyAction {
    /// With a slot as in `Step`.
    Show(u8),
    /// With the squares tapped.
    Try(Path),
    Engine,
    Copy,
    More,
    /// Against the computer at this level, or else against anyone.
    Play(Option<u8>),
    Puzzle,
    Pdn,
}

/// The two ways on from a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Played,
    Better,
}

/// Something that is shown a page at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum List {
    Help,
    Games,
    History(PlayerId),
    /// Under the rule set with this name.
    Leaderboard(String),
    Standings(TournamentId),
    Entrants(TournamentId),
    Acts,
    /// A rule set's name, and the number of a season.
    Season(String, usize),
    Admissible(TournamentId),
    Results(TournamentId),
    Round(TournamentId, usize),
    /// The games of a kept file.
    File(StudyId),
}

impl Control {
    pub const fn ask_to_call_off(id: TournamentId) -> Self {
        let is_confirmed = false;
        Self::CallOff(id, is_confirmed)
    }

    pub const fn confirm_calling_off(id: TournamentId) -> Self {
        let is_confirmed = true;
        Self::CallOff(id, is_confirmed)
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(FORMAT)?).ok()
    }

    pub fn id(&self) -> String {
        format!(
            "{FORMAT}{}",
            serde_json::to_string(self).unwrap_or_default()
        )
    }
}

/// Squares in order, one letter each, so that the longest capture fits in an id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path(String);

const LETTERS: &[u8] = b"?abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX";

impl Path {
    pub fn new(board: Board, squares: &[Square]) -> Self {
        Self(
            squares
                .iter()
                .map(|&square| char::from(LETTERS[usize::from(board.number(square))]))
                .collect(),
        )
    }

    pub fn squares(&self, board: Board) -> Option<Vec<Square>> {
        let square = |letter| {
            board
                .find(Label::Number(
                    LETTERS.iter().position(|&known| known == letter)? as u8,
                ))
                .ok()
        };
        self.0.bytes().map(square).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_id_still_reads_and_writes_the_same() {
        for id in include_str!("../../tests/data/controls.txt").lines() {
            assert_eq!(
                Control::parse(id).map(|control| control.id()).as_deref(),
                Some(id)
            );
        }
    }
}
