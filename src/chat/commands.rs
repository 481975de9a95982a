//! Every command and its options. Registration, `/help` and the terminal read this list.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::options::{self, Parameter};
use crate::{i18n::Key, model::Language};

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Challenge,
    Move,
    Board,
    Resign,
    Draw,
    Takeback,
    Abort,
    Games,
    Rules,
    Help,
    Settings,
    Replay,
    Pdn,
    Analyse,
    Study,
    Hint,
    Puzzle,
    Profile,
    Leaderboard,
    History,
    Tournament,
    Forget,
    Manage,
}

macro_rules! parameters {
    ($($option:ident),*) => { &[$(options::$option.parameter),*] };
}

impl Command {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn parameters(self) -> &'static [Parameter] {
        match self {
            Self::Challenge => parameters![
                OPPONENT, RULES, COLOR, POSITION, CLOCK, LEVEL, RATED, THREAD
            ],
            Self::Move => parameters![MOVE, GAME],
            Self::Board
            | Self::Resign
            | Self::Draw
            | Self::Takeback
            | Self::Abort
            | Self::Replay
            | Self::Pdn
            | Self::Hint => parameters![GAME],
            Self::Games | Self::Help | Self::Forget => parameters![],
            Self::Rules => parameters![RULES],
            Self::Leaderboard => parameters![RULES, SEASON],
            Self::Manage => parameters![ACTION, PLAYER, GAME, ROLE, RATING],
            Self::Settings => parameters![
                THEME,
                ORIENTATION,
                PINGS,
                LANGUAGE,
                RULES,
                THREADS,
                DAILY_PUZZLE,
                PUZZLE_CHANNEL,
                TIME_ZONE,
                CHALLENGES,
                BLOCK,
                UNBLOCK
            ],
            Self::Analyse => parameters![GAME, POSITION, FILE, RULES],
            Self::Study => parameters![GAME, POSITION, MOVES, FILE, RULES],
            Self::Puzzle => parameters![RULES, DIFFICULTY, DAILY],
            Self::Profile => parameters![PLAYER, RULES],
            Self::History => parameters![PLAYER],
            Self::Tournament => {
                parameters![NAME, FORMAT, RULES, CLOCK, ROUNDS, RATED, START, WEEKLY]
            }
        }
    }

    /// Whether it posts for the whole channel, other than to play or within the limit on costly requests.
    pub const fn posts_publicly(self) -> bool {
        matches!(
            self,
            Self::Board | Self::Pdn | Self::Profile | Self::Leaderboard | Self::Tournament
        )
    }

    /// A barred member has no game to move in, so a move is spared the check.
    pub const fn ignores_bars(self) -> bool {
        matches!(self, Self::Move | Self::Help | Self::Forget | Self::Manage)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn name_in(self, language: Language) -> String {
        say!(language, Key::built(format!("command-{}", self.name())))
    }

    pub fn about(self, language: Language) -> String {
        say!(
            language,
            Key::built(format!("command-{}-about", self.name()))
        )
    }
}

impl Parameter {
    pub fn name_in(&self, language: Language) -> String {
        say!(language, Key::built(format!("option-{}", self.name)))
    }

    /// A command may have its own words for an option that it shares.
    pub fn about(&self, command: Command, language: Language) -> String {
        let own = Key::built(format!("option-{}-in-{}", self.name, command.name()));
        if own.exists() {
            say!(language, own)
        } else {
            say!(language, Key::built(format!("option-{}-about", self.name)))
        }
    }
}
