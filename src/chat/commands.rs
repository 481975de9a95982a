//! Every command and its options. Registration, `/help` and the terminal read this list.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    options::{self, Parameter},
    request::Options,
};
use crate::{
    i18n::Key,
    model::{Class, Language},
};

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
                OPPONENT,
                RULES,
                COLOR,
                POSITION_OR_DRILL,
                CLOCK,
                LEVEL,
                RATED,
                THREAD,
                GAMES,
                OPENING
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
                UNBLOCK,
                CONFIRM_RESIGN
            ],
            Self::Analyse => parameters![GAME, POSITION, FILE, RULES],
            Self::Study => parameters![GAME, POSITION, MOVES, FILE, RULES, MINE],
            Self::Puzzle => parameters![RULES, DIFFICULTY, DAILY, MOTIF],
            Self::Profile => parameters![PLAYER, RULES],
            Self::History => parameters![PLAYER],
            Self::Tournament => {
                parameters![
                    NAME,
                    FORMAT,
                    RULES,
                    CLOCK,
                    ROUNDS,
                    RATED,
                    START,
                    WEEKLY,
                    MINUTES,
                    KNOCKOUT_GAMES,
                    OPENING,
                    FILE
                ]
            }
        }
    }

    pub fn class(self, given: &Options) -> Class {
        let changes_server = || {
            given
                .iter()
                .any(|(name, _)| options::OF_THE_SERVER.contains(&name.as_str()))
        };
        match self {
            Self::Help | Self::Forget => Class::Open,
            Self::Settings if changes_server() => Class::Manage,
            Self::Games | Self::Rules | Self::Settings | Self::Profile | Self::History => {
                Class::Private
            }
            Self::Move | Self::Resign | Self::Draw | Self::Takeback | Self::Abort => Class::Play,
            Self::Challenge => Class::Start,
            Self::Board | Self::Pdn | Self::Puzzle | Self::Leaderboard | Self::Tournament => {
                Class::Post
            }
            Self::Replay | Self::Analyse | Self::Study | Self::Hint => Class::Costly,
            Self::Manage => Class::Manage,
        }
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
