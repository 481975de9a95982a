//! Every command, declared once. Registration, `/help` and the terminal read this list.

use futures_util::future::BoxFuture;

use super::{
    RequestContext, Result,
    handlers::{archive, challenge, forget, games, help, play, puzzle, replay, review, settings, tournament},
    words,
};
use crate::{
    engine::Level,
    model::{self, Language, Refusal},
    picture::Theme,
    rules::{Notation, Position, Rules},
};

pub struct Command {
    pub name: &'static str,
    pub parameters: &'static [Parameter],
    run: for<'a> fn(&'a RequestContext<'a>) -> BoxFuture<'a, Result>,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// With the most characters that it takes.
    Text(usize),
    /// Text for which there are suggestions.
    Suggested(usize),
    Choice(fn() -> Vec<&'static str>),
    /// From 1 to this.
    Number(u8),
    Flag,
    Member,
    Channel,
    File,
}

const fn optional(name: &'static str, kind: Kind) -> Parameter {
    Parameter { name, kind, is_required: false }
}

const fn required(name: &'static str, kind: Kind) -> Parameter {
    Parameter { name, kind, is_required: true }
}

const GAME: Parameter = optional("game", Kind::Suggested(100));
const RULES: Parameter = optional("rules", Kind::Choice(|| Rules::ALL.iter().map(|rules| rules.name()).collect()));
const POSITION: Parameter = optional("position", Kind::Text(Position::MAX_FEN_LENGTH));
const CLOCK: Parameter = optional("clock", Kind::Suggested(40));
const PLAYER: Parameter = optional("player", Kind::Member);

macro_rules! commands {
    ($($name:literal $parameters:tt => $run:path,)*) => {
        &[$(Command { name: $name, parameters: &$parameters, run: |context| Box::pin($run(context)) }),*]
    };
}

pub static COMMANDS: &[Command] = commands![
    "challenge" [
        optional("opponent", Kind::Member),
        RULES,
        optional("color", Kind::Choice(|| vec!["white", "black", "random"])),
        POSITION,
        CLOCK,
        optional("level", Kind::Number(Level::MAX.get())),
        optional("rated", Kind::Flag),
        optional("thread", Kind::Flag),
    ] => challenge::challenge,
    "move" [required("move", Kind::Suggested(Notation::MAX_LENGTH)), GAME] => play::typed_move,
    "board" [GAME] => games::board,
    "resign" [GAME] => play::resign,
    "draw" [GAME] => play::draw,
    "takeback" [GAME] => play::takeback,
    "abort" [GAME] => play::abort,
    "games" [] => games::games,
    "rules" [RULES] => help::rules,
    "help" [] => help::help,
    "settings" [
        optional("theme", Kind::Choice(|| Theme::ALL.iter().map(|theme| theme.name()).collect())),
        optional("orientation", Kind::Choice(|| vec!["turning", "fixed"])),
        optional("pings", Kind::Flag),
        optional("language", Kind::Choice(|| vec!["automatic", "en", "pt-BR"])),
        RULES,
        optional("threads", Kind::Flag),
        optional("daily-puzzle", Kind::Flag),
        optional("puzzle-channel", Kind::Channel),
    ] => settings::settings,
    "replay" [GAME] => replay::replay,
    "pdn" [GAME] => replay::pdn,
    "analyse" [GAME, POSITION, optional("file", Kind::File), RULES] => review::analyse,
    "hint" [GAME] => review::hint,
    "puzzle" [
        RULES,
        optional("difficulty", Kind::Choice(|| puzzle::GRADES.to_vec())),
        optional("daily", Kind::Flag),
    ] => puzzle::puzzle,
    "profile" [PLAYER, RULES] => archive::profile,
    "leaderboard" [RULES] => archive::leaderboard,
    "history" [PLAYER] => archive::history,
    "tournament" [
        required("name", Kind::Text(model::tournament::MAX_NAME)),
        optional("format", Kind::Choice(|| vec!["swiss", "round-robin", "knockout"])),
        RULES,
        CLOCK,
    ] => tournament::create,
    "forget" [] => forget::ask,
];

impl Command {
    pub fn named(name: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|command| command.name == name)
    }

    pub fn name_in(&self, language: Language) -> String {
        say!(language, format!("command-{}", self.name))
    }

    pub fn about(&self, language: Language) -> String {
        say!(language, format!("command-{}-about", self.name))
    }
}

impl Parameter {
    pub fn name_in(&self, language: Language) -> String {
        say!(language, format!("option-{}", self.name))
    }

    /// A command may have its own words for an option that it shares.
    pub fn about(&self, command: &Command, language: Language) -> String {
        let own = format!("option-{}-in-{}", self.name, command.name);
        say!(language, if words::exists(&own) { own } else { format!("option-{}-about", self.name) })
    }
}

pub fn choice_name(value: &str, language: Language) -> String {
    say!(language, format!("choice-{value}"))
}

pub(super) async fn run(context: &RequestContext<'_>, name: &str) -> Result {
    let command = Command::named(name).ok_or(Refusal::Gone)?;
    for &Parameter { name: option, kind, is_required } in command.parameters {
        if is_required && context.option(option).is_none() {
            return Err(Refusal::MissingOption(option).into());
        }
        if let Kind::Text(limit) | Kind::Suggested(limit) = kind
            && context.text(option).is_some_and(|text| text.chars().nth(limit).is_some())
        {
            return Err(Refusal::TooLong { option, limit }.into());
        }
    }
    (command.run)(context).await
}
