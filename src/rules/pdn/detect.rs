//! Which rule set a written game was played under.

use super::{
    error::{Fault, Problem, Slip, Warning},
    parser::Draft,
    replay::{Replayed, Stopped, replay},
};
use crate::rules::{position::Position, sets::Rules};

/// The rule set that a game's tags name, if they name one.
pub(super) fn tagged(draft: &Draft) -> Result<Option<Rules>, Fault> {
    let given = |name| {
        draft
            .tag(name)
            .filter(|tag| !matches!(tag.value.trim(), "" | "?"))
    };
    if let Some(rules) = given("Variant").and_then(|tag| tag.value.parse().ok()) {
        return Ok(Some(rules));
    }
    let Some(tag) = given("GameType") else {
        let unknown = given("Variant").filter(|tag| tag.value.to_lowercase().starts_with("damas"));
        return unknown.map_or(Ok(None), |tag| {
            Err((
                tag.line,
                Problem::UnknownRules(format!("Variant {:?}", tag.value)),
            ))
        });
    };
    // What follows the number describes the board, and real files get it wrong.
    let number = tag
        .value
        .split(',')
        .next()
        .and_then(|number| number.trim().parse::<u8>().ok());
    let rules = Rules::ALL
        .iter()
        .find(|rules| number.is_some_and(|number| rules.0.game_types.contains(&number)));
    rules.map(|&rules| Some(rules)).ok_or_else(|| {
        (
            tag.line,
            Problem::UnknownRules(format!("GameType {:?}", tag.value)),
        )
    })
}

/// Finds the rules of games that name none, by trying each set.
#[derive(Default)]
pub(super) struct Detector {
    /// The sets that fitted the games before, since a file usually keeps to one.
    likely: Vec<Rules>,
    has_begun: bool,
}

impl Detector {
    pub fn replay(&mut self, draft: &Draft) -> Result<Replayed, Fault> {
        let mut fits = Vec::new();
        let mut furthest = None::<Stopped>;
        for rules in self.candidates(draft) {
            match replay(draft, rules) {
                Ok(replayed) => fits.push(replayed),
                Err(stopped)
                    if furthest
                        .as_ref()
                        .is_none_or(|best| stopped.plies > best.plies) =>
                {
                    furthest = Some(stopped)
                }
                Err(_) => {}
            }
        }
        self.has_begun = true;
        if let Some(stopped) = furthest.filter(|_| fits.is_empty()) {
            return Err(stopped.fault);
        }
        prefer(&mut fits, |fit| is_written_like(draft, rules_of(fit)));
        prefer(&mut fits, |fit| self.likely.contains(&rules_of(fit)));
        prefer(&mut fits, |fit| fit.warnings.is_empty());
        let before = std::mem::replace(&mut self.likely, fits.iter().map(rules_of).collect());

        let mut chosen = fits.remove(0);
        let end = meaning(chosen.game.position());
        fits.retain(|other| meaning(other.game.position()) != end);
        if !fits.is_empty() && before != self.likely {
            let others = fits
                .iter()
                .map(|fit| rules_of(fit).name())
                .collect::<Vec<_>>()
                .join(", ");
            chosen.warnings.push(Warning {
                line: draft.line,
                slip: Slip::UnclearRules {
                    chosen: rules_of(&chosen),
                    others,
                },
            });
        }
        Ok(chosen)
    }

    /// The sets to try, the likeliest first. The house rules are lax enough to fit games of many
    /// foreign rules, so they are tried only for as long as a file has kept to them.
    fn candidates(&self, draft: &Draft) -> Vec<Rules> {
        let mut sets = Rules::ALL.to_vec();
        sets.retain(|rules| !rules.is_house() || !self.has_begun || self.likely.contains(rules));
        sets.sort_by_key(|&rules| {
            (
                !is_written_like(draft, rules),
                !self.likely.contains(&rules),
                rules.is_house(),
                rules.board().size(),
            )
        });
        sets
    }
}

fn rules_of(fit: &Replayed) -> Rules {
    fit.game.position().rules()
}

/// Keeps the fits that pass `test`, unless none does.
fn prefer(fits: &mut Vec<Replayed>, test: impl Fn(&Replayed) -> bool) {
    if fits.iter().any(&test) {
        fits.retain(test);
    }
}

/// Whether the game uses the notation of that rule set's players.
fn is_written_like(draft: &Draft, rules: Rules) -> bool {
    let fen = draft.tag("FEN").map(|tag| tag.value.as_str());
    let Some(sample) = draft.moves.first().map(|(_, text)| text.as_str()).or(fen) else {
        return true;
    };
    let is_numeric = !sample.contains(|c: char| matches!(c, 'a'..='j' | 'A' | 'C'..='J'));
    let has_colon = draft.moves.iter().any(|(_, text)| text.contains(':'));
    rules.is_numeric() == is_numeric && (!has_colon || rules.0.capture_sign == ':')
}

/// What a reader would notice about where a game ends: the board, the pieces and the moves.
fn meaning(position: &Position) -> (u8, String, Vec<String>) {
    let moves = position
        .listed_routes()
        .iter()
        .map(|route| position.write_squares(&route.path, '-'))
        .collect();
    (position.rules().board().size(), position.fen(), moves)
}
