//! The actions that a viewer is offered, and what each is called.

use serde::Serialize;

use super::viewer::Viewer;
use crate::{
    club::{Aftermath, Rematch},
    i18n::Key,
    model::{GameAction, Language, Match, Offer, Stage},
    rules::Color,
};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tone {
    Plain,
    /// It agrees to something.
    Primary,
    /// It loses the game.
    Danger,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ActionView {
    pub action: GameAction,
    /// The message that its label comes from.
    #[serde(skip)]
    pub key: Key,
    pub label: String,
    pub tone: Tone,
}

pub(super) fn actions(game: &Match, aftermath: &Aftermath, viewer: &Viewer) -> Vec<ActionView> {
    let offered = match game.stage {
        _ if !game.players().any(|player| viewer.acts_for(player)) => Vec::new(),
        Stage::Proposed => on_challenge(game, viewer),
        Stage::Closed(_) => Vec::new(),
        Stage::Running { .. } => in_play(game, viewer),
        Stage::Over { .. } => {
            let is_offered = is_rematch_open(game, aftermath, viewer) && viewer.may_start_games();
            Vec::from_iter(is_offered.then_some(GameAction::Rematch))
        }
    };
    offered
        .into_iter()
        .map(|action| describe(action, viewer.language(game)))
        .collect()
}

/// Whether it is up to this viewer to ask for the rematch, or to accept it.
pub(super) fn is_rematch_open(game: &Match, aftermath: &Aftermath, viewer: &Viewer) -> bool {
    let mut own = game.players().filter(|player| viewer.acts_for(player));
    match aftermath.rematch {
        _ if game.terms.tournament.is_some() => false,
        // A final board is seldom edited, so its button must serve whatever happens later.
        _ if matches!(viewer, Viewer::Channel) => true,
        Rematch::NotAsked => own.next().is_some(),
        Rematch::AskedBy(asker) => own.any(|player| player.id != asker),
        Rematch::Started => false,
    }
}

fn on_challenge(game: &Match, viewer: &Viewer) -> Vec<GameAction> {
    let mut actions = Vec::new();
    if game
        .guest
        .as_ref()
        .is_none_or(|guest| viewer.acts_for(guest))
    {
        actions.push(GameAction::AcceptChallenge);
        actions.extend(game.guest.is_some().then_some(GameAction::DeclineChallenge));
    }
    actions.extend(viewer.acts_for(&game.host).then_some(GameAction::Cancel));
    actions
}

/// Resign comes last.
fn in_play(game: &Match, viewer: &Viewer) -> Vec<GameAction> {
    let is_own = |color| viewer.acts_for(game.player(color));
    let mut actions = Vec::new();
    match game.offers.open() {
        Some((offer, by)) if is_own(!by) => actions.extend([
            GameAction::AcceptOffer(offer),
            GameAction::DeclineOffer(offer),
        ]),
        Some(_) => {}
        None => {
            let can_take_back = |color| is_own(color) && game.plies_to_take_back(color).is_some();
            if Color::ALL.into_iter().any(can_take_back) {
                actions.push(GameAction::Offer(Offer::Takeback));
            }
            actions.push(GameAction::Offer(Offer::Draw));
        }
    }
    actions.push(GameAction::Resign);
    actions
}

fn describe(action: GameAction, language: Language) -> ActionView {
    let (key, tone) = match action {
        GameAction::AcceptChallenge => (key!("button-accept"), Tone::Primary),
        GameAction::DeclineChallenge => (key!("button-decline"), Tone::Plain),
        GameAction::Cancel => (key!("button-cancel"), Tone::Plain),
        GameAction::Move(_) => (key!("button-move"), Tone::Plain),
        GameAction::Resign => (key!("button-resign"), Tone::Danger),
        GameAction::Abort => (key!("button-abort"), Tone::Plain),
        GameAction::Offer(Offer::Draw) => (key!("button-draw"), Tone::Plain),
        GameAction::Offer(Offer::Takeback) => (key!("button-takeback"), Tone::Plain),
        GameAction::AcceptOffer(Offer::Draw) => (key!("button-accept-draw"), Tone::Primary),
        GameAction::AcceptOffer(Offer::Takeback) => (key!("button-accept-takeback"), Tone::Primary),
        GameAction::DeclineOffer(Offer::Draw) => (key!("button-decline-draw"), Tone::Plain),
        GameAction::DeclineOffer(Offer::Takeback) => (key!("button-decline-takeback"), Tone::Plain),
        GameAction::Rematch => (key!("button-rematch"), Tone::Primary),
    };
    ActionView {
        action,
        label: say!(language, key),
        key,
        tone,
    }
}
