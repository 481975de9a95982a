//! What a button means. Its id is a stored format, since posted buttons outlive a release:
//! variants may be added, but none may change. Fields are stored in order, without their names.

use serde::{Deserialize, Serialize, Serializer};

use crate::{
    model::{
        ChosenMove, Class, GameAction, GameId, Match, Offer, PlayerId, PuzzleId, StudyId,
        TournamentId,
        in_order::{five, three, two},
        tournament::{self, Consent},
    },
    rules::{Board, ByColor, Square, board::Label, pdn::NodeId},
};

const FORMAT: &str = "1";

/// A game's revision, which ties a button to one position.
type Revision = i64;
/// Makes the ids of buttons with the same action differ, since Discord refuses a message with one id twice.
type Slot = u8;
type RulesName = String;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
pub enum Control {
    /// Any action on a game that has no older id of its own.
    #[serde(serialize_with = "three")]
    Act {
        game: GameId,
        revision: Revision,
        action: GameAction,
    },
    Accept(GameId),
    Decline(GameId),
    Cancel(GameId),
    Resign(GameId),
    #[serde(serialize_with = "two")]
    Offer {
        game: GameId,
        offer: Offer,
    },
    #[serde(serialize_with = "three")]
    Agree {
        game: GameId,
        offer: Offer,
        revision: Revision,
    },
    #[serde(serialize_with = "two")]
    Refuse {
        game: GameId,
        offer: Offer,
    },
    Rematch(GameId),
    #[serde(serialize_with = "three")]
    Tap {
        game: GameId,
        revision: Revision,
        path: Path,
    },
    MySide(GameId),
    Replay(GameId),
    #[serde(serialize_with = "three")]
    Step {
        game: GameId,
        ply: usize,
        slot: Slot,
    },
    Pdn(GameId),
    Review(GameId),
    /// A review's mistake at a ply, or its overview.
    #[serde(serialize_with = "two")]
    Mistake {
        game: GameId,
        ply: Option<usize>,
    },
    #[serde(serialize_with = "three")]
    Past {
        game: GameId,
        member: PlayerId,
        page: usize,
    },
    #[serde(serialize_with = "two")]
    Page {
        list: List,
        number: usize,
    },
    Export,
    #[serde(serialize_with = "three")]
    Solve {
        puzzle: PuzzleId,
        plies: usize,
        path: Path,
    },
    Solution(PuzzleId),
    /// Another puzzle under the rule set with this name, or the daily one.
    Puzzle(Option<RulesName>),
    Join(TournamentId),
    Leave(TournamentId),
    Start(TournamentId),
    #[serde(serialize_with = "two")]
    CallOff {
        tournament: TournamentId,
        is_confirmed: bool,
    },
    #[serde(serialize_with = "two")]
    Remove {
        tournament: TournamentId,
        player: PlayerId,
    },
    ConfirmLeaving(TournamentId),
    CheckIn(TournamentId),
    #[serde(serialize_with = "two")]
    Admit {
        tournament: TournamentId,
        player: PlayerId,
    },
    /// A pairing, and its new score once that is chosen.
    #[serde(serialize_with = "three")]
    Correct {
        tournament: TournamentId,
        board: tournament::Board,
        score: Option<ByColor<i64>>,
    },
    /// The answer to an organiser who asks for a ruling in their own favour.
    #[serde(serialize_with = "two")]
    Consent {
        tournament: TournamentId,
        answer: Consent,
    },
    NewSeason,
    ResetRating(PlayerId),
    Forget,
    Hint(GameId),
    OpenBoard(GameId),
    /// Only on buttons from earlier releases.
    #[serde(serialize_with = "two")]
    NextPuzzle {
        rules: RulesName,
        grade: u8,
    },
    /// The start of the course, under the server's rules.
    Learn,
    #[serde(serialize_with = "three")]
    Lesson {
        rules: RulesName,
        step: usize,
        path: Path,
    },
    #[serde(serialize_with = "five")]
    Line {
        game: GameId,
        mistake: usize,
        line: Line,
        plies: usize,
        slot: Slot,
    },
    #[serde(serialize_with = "three")]
    Retry {
        game: GameId,
        mistake: usize,
        path: Path,
    },
    #[serde(serialize_with = "two")]
    Study {
        spot: Spot,
        action: StudyAction,
    },
    #[serde(serialize_with = "two")]
    PickGame {
        file: StudyId,
        index: usize,
    },
    ComputersMistakes(GameId),
    /// Puzzles of the theme with this name from now on, or else of any kind.
    #[serde(serialize_with = "two")]
    Puzzles {
        rules: RulesName,
        motif: Option<String>,
    },
    #[serde(serialize_with = "three")]
    SolutionStep {
        puzzle: PuzzleId,
        plies: usize,
        slot: Slot,
    },
    Reopen(StudyId),
    Sequel(GameId),
    /// Against the weakest level, under the server's rules.
    FirstGame,
    Pause(TournamentId),
    LivePage(TournamentId),
    /// Accepting an open challenge from a list, which may be in another channel.
    Take(GameId),
}

/// Where a study's board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Spot {
    pub study: StudyId,
    pub node: NodeId,
    pub is_flipped: bool,
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        three(&self.study, &self.node, &self.is_flipped, serializer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
pub enum StudyAction {
    Show(Slot),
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

impl StudyAction {
    const fn class(&self) -> Class {
        match self {
            Self::Show(_) | Self::Try(_) | Self::More => Class::Private,
            Self::Play(_) => Class::Start,
            Self::Puzzle => Class::Post,
            Self::Engine | Self::Copy | Self::Pdn => Class::Costly,
        }
    }
}

/// The two lines from a mistake's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Played,
    Better,
}

/// Something that is shown a page at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
pub enum List {
    Help,
    Games,
    History(PlayerId),
    Leaderboard(RulesName),
    Standings(TournamentId),
    Entrants(TournamentId),
    Acts,
    #[serde(serialize_with = "two")]
    Season {
        rules: RulesName,
        season: usize,
    },
    Admissible(TournamentId),
    Results(TournamentId),
    #[serde(serialize_with = "two")]
    Round {
        tournament: TournamentId,
        round: usize,
    },
    /// The games of a kept file.
    File(StudyId),
    /// The asker's own.
    Studies,
    /// Who has tried the puzzle of a study.
    Tries(StudyId),
}

impl List {
    const fn class(&self) -> Class {
        match self {
            Self::Help => Class::Open,
            Self::Games
            | Self::History(_)
            | Self::Leaderboard(_)
            | Self::Season { .. }
            | Self::Standings(_)
            | Self::Entrants(_)
            | Self::Admissible(_)
            | Self::Results(_)
            | Self::Round { .. }
            | Self::File(_)
            | Self::Studies
            | Self::Tries(_) => Class::Private,
            Self::Acts => Class::Manage,
        }
    }
}

impl Control {
    /// The button for an action on a game.
    pub fn of(game: &Match, action: GameAction) -> Self {
        let revision = game.revision;
        let game = game.id;
        match action {
            GameAction::AcceptChallenge => Self::Accept(game),
            GameAction::DeclineChallenge => Self::Decline(game),
            GameAction::Cancel => Self::Cancel(game),
            GameAction::Resign => Self::Resign(game),
            GameAction::Offer(offer) => Self::Offer { game, offer },
            GameAction::AcceptOffer(offer) => Self::Agree {
                game,
                offer,
                revision,
            },
            GameAction::DeclineOffer(offer) => Self::Refuse { game, offer },
            GameAction::Rematch => Self::Rematch(game),
            GameAction::Sequel => Self::Sequel(game),
            action => Self::Act {
                game,
                revision,
                action,
            },
        }
    }

    pub const fn class(&self) -> Class {
        match self {
            Self::Act { action, .. } => action.class(),
            Self::Study { action, .. } => action.class(),
            Self::Page { list, .. } => list.class(),
            Self::Forget => Class::Open,
            Self::MySide(_)
            | Self::OpenBoard(_)
            | Self::LivePage(_)
            | Self::Step { .. }
            | Self::Pdn(_)
            | Self::Past { .. }
            | Self::Review(_)
            | Self::Mistake { .. }
            | Self::ComputersMistakes(_)
            | Self::Line { .. }
            | Self::Retry { .. }
            | Self::Solve { .. }
            | Self::Solution(_)
            | Self::Puzzle(_)
            | Self::NextPuzzle { .. }
            | Self::Puzzles { .. }
            | Self::SolutionStep { .. }
            | Self::Learn
            | Self::Lesson { .. }
            | Self::Correct { score: None, .. } => Class::Private,
            Self::Decline(_)
            | Self::Cancel(_)
            | Self::Resign(_)
            | Self::Offer { .. }
            | Self::Agree { .. }
            | Self::Refuse { .. }
            | Self::Tap { .. }
            | Self::Consent { .. }
            | Self::Join(_)
            | Self::Pause(_)
            | Self::Leave(_)
            | Self::ConfirmLeaving(_)
            | Self::CheckIn(_)
            | Self::Start(_)
            | Self::CallOff {
                is_confirmed: false,
                ..
            } => Class::Play,
            Self::Accept(_)
            | Self::Take(_)
            | Self::Rematch(_)
            | Self::Sequel(_)
            | Self::FirstGame => Class::Start,
            Self::PickGame { .. }
            | Self::Reopen(_)
            | Self::Remove { .. }
            | Self::Admit { .. }
            | Self::Correct { score: Some(_), .. }
            | Self::CallOff {
                is_confirmed: true, ..
            } => Class::Post,
            Self::Replay(_) | Self::Hint(_) | Self::Export => Class::Costly,
            Self::NewSeason | Self::ResetRating(_) => Class::Manage,
        }
    }

    /// Whether a message with this button is a board of `game`, or its challenge.
    pub fn marks_board_of(&self, game: GameId) -> bool {
        matches!(self, Self::Cancel(id) | Self::Resign(id) | Self::Rematch(id) | Self::Replay(id) if *id == game)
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

fn number_of(letter: u8) -> Option<u8> {
    LETTERS
        .iter()
        .position(|&known| known == letter)?
        .try_into()
        .ok()
}

impl Path {
    pub fn new(board: Board, squares: &[Square]) -> Self {
        Self(
            squares
                .iter()
                .map(|&square| char::from(LETTERS[usize::from(board.number(square))]))
                .collect(),
        )
    }

    /// The same squares by their numbers, which needs no board.
    pub fn as_move(&self) -> Option<ChosenMove> {
        let name = |letter| Some(number_of(letter)?.to_string());
        self.0
            .bytes()
            .map(name)
            .collect::<Option<_>>()
            .map(ChosenMove::Route)
    }

    pub fn squares(&self, board: Board) -> Option<Vec<Square>> {
        let square = |letter| board.find(Label::Number(number_of(letter)?)).ok();
        self.0.bytes().map(square).collect()
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    const SAMPLES: &str = include_str!("../../tests/data/controls.txt");

    /// The gate's test presses each sample, so a control without a sample would go untested.
    #[test]
    fn every_kind_of_control_has_a_sample() {
        let kinds = [
            ("1", Control::VARIANTS),
            (r#"1{"page":"#, List::VARIANTS),
            (r#"1{"study":"#, StudyAction::VARIANTS),
        ];
        for (prefix, names) in kinds {
            for name in names {
                let is_sample = |id: &str| {
                    id.strip_prefix(prefix)
                        .and_then(|rest| rest.split('"').nth(1))
                        == Some(name)
                };
                assert!(SAMPLES.lines().any(is_sample), "{name}");
            }
        }
    }

    #[test]
    fn every_released_id_still_reads_and_writes_the_same() {
        for id in SAMPLES.lines() {
            assert_eq!(
                Control::parse(id).map(|control| control.id()).as_deref(),
                Some(id)
            );
        }
    }
}
