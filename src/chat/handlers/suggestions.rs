//! Autocomplete.

use super::puzzle;
use crate::{
    chat::{Call, Choice, Fault, Result, text, views::board},
    club::{Failure, Purpose},
    model::{Clock, Stage},
    rules::{Position, notation::plain},
};

const MOST_CHOICES: usize = 25;
const CLOCKS: [&str; 8] = ["3+2", "5+3", "10+5", "15+10", "30+20", "12h", "1d", "3d"];

pub async fn suggest(call: &Call<'_>, command: &str, focused: &str) {
    let typed = call.text(focused).unwrap_or_default();
    let choices = match focused {
        "move" => moves(call, typed).await,
        "game" => games(call, command, typed).await,
        "clock" => Ok(clocks(call, typed)),
        _ => Ok(Vec::new()),
    };
    let mut choices = choices.unwrap_or_default();
    choices.truncate(MOST_CHOICES);
    let _ = call.responder.suggest(choices).await;
}

async fn position_to_move_in(call: &Call<'_>) -> Result<Option<Position>> {
    match call.table(Purpose::Move).await {
        Ok(table) => Ok(table.require_turn(call.actor.player.id).ok().map(|()| *table.position())),
        Err(Fault::Failure(Failure::Refused(refusal))) if puzzle::may_be_meant(call, &refusal) => {
            let attempt = call.club.attempt(call.actor).await?.ok_or(refusal)?;
            Ok(attempt.puzzle.load()?.solution.positions().get(attempt.plies).copied())
        }
        Err(fault) => Err(fault),
    }
}

/// The legal moves that start as `typed` does, in either notation, and then those that hold it.
async fn moves(call: &Call<'_>, typed: &str) -> Result<Vec<Choice>> {
    let Some(position) = position_to_move_in(call).await? else { return Ok(Vec::new()) };
    let meant = typed.parse::<crate::rules::Notation>().ok().and_then(|notation| notation.resolve(&position).ok());
    let typed: String =
        typed.to_lowercase().chars().filter_map(plain).filter(|&c| c.is_alphanumeric() && c != 'x').collect();
    let board = position.rules().board();
    let mut fitting = Vec::new();
    for route in position.listed_routes() {
        let algebraic: String = route.path.iter().map(|&square| board.algebraic(square)).collect();
        let numeric: String = route.path.iter().map(|&square| board.number(square).to_string()).collect();
        let at = [algebraic.find(&typed), numeric.starts_with(&typed).then_some(0)].into_iter().flatten().min();
        fitting
            .extend(at.or((meant == Some(route.whole)).then_some(0)).map(|at| (at > 0, position.write_route(&route))));
    }
    fitting.sort_by_key(|&(is_inside, _)| is_inside);
    Ok(fitting.into_iter().map(|(_, written)| Choice { label: written.clone(), value: written }).collect())
}

async fn games(call: &Call<'_>, command: &str, typed: &str) -> Result<Vec<Choice>> {
    let purpose = match command {
        "board" | "pdn" => Purpose::Watch,
        "replay" | "analyse" => Purpose::Recall,
        _ => Purpose::Act,
    };
    let language = call.language();
    let mut choices = Vec::new();
    for table in call.club.candidates(call.actor, purpose).await? {
        let key = if table.stage() == Stage::Over { "suggest-finished" } else { "suggest-running" };
        let state = say!(language, key, number = table.game.moves().len() / 2 + 1);
        let label =
            format!("{} · {state} · {}", board::title(&table, language), text::rules_name(table.rules(), language));
        choices.push(Choice { label, value: table.id.to_string() });
    }
    if command == "move" && call.club.attempt(call.actor).await?.is_some() {
        choices.push(Choice { label: say!(language, "suggest-puzzle"), value: puzzle::AS_GAME.to_owned() });
    }
    choices.retain(|choice| choice.label.to_lowercase().contains(&typed.trim().to_lowercase()));
    Ok(choices)
}

/// What was typed, if it is a clock, and the usual ones that start with it.
fn clocks(call: &Call<'_>, typed: &str) -> Vec<Choice> {
    let own = typed.parse::<Clock>().ok();
    let usual = CLOCKS.iter().filter(|clock| clock.starts_with(typed.trim())).filter_map(|clock| clock.parse().ok());
    let choice = |clock: Clock| Choice {
        label: format!("{clock} · {}", text::clock_name(Some(clock), call.language())),
        value: clock.to_string(),
    };
    own.into_iter().chain(usual.filter(|&clock| Some(clock) != own)).map(choice).collect()
}
