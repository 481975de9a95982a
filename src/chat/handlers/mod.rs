//! What each command and each button does.

pub mod archive;
pub mod challenge;
pub mod forget;
pub mod games;
pub mod help;
pub mod play;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod settings;
mod suggestions;
pub mod tournament;

use self::play::Deed;
pub use self::suggestions::suggest;
use super::{
    RequestContext, Result,
    control::{Control, List},
};
use crate::{club::TournamentAction, model::Refusal};

pub async fn press(context: &RequestContext<'_>, control: Control) -> Result {
    let load = |id| context.club.open_game(context.actor, id);
    let rules = |name: &str| name.parse().map_err(|_| Refusal::Gone);
    match control {
        Control::Accept(id) => play::perform(context, load(id).await?, Deed::Accept).await,
        Control::Decline(id) => play::perform(context, load(id).await?, Deed::Decline).await,
        Control::Cancel(id) => play::perform(context, load(id).await?, Deed::Cancel).await,
        Control::Resign(id) => play::perform(context, load(id).await?, Deed::Resign).await,
        Control::Offer(id, offer) => play::perform(context, load(id).await?, Deed::Offer(offer)).await,
        Control::Agree(id, offer, revision) => play::agree(context, load(id).await?, offer, revision).await,
        Control::Refuse(id, offer) => play::perform(context, load(id).await?, Deed::Refuse(offer)).await,
        Control::Tap(id, revision, path) => play::tap(context, load(id).await?, revision, &path).await,
        Control::Rematch(id) => challenge::rematch(context, load(id).await?).await,
        Control::MySide(id) => games::my_side(context, &load(id).await?).await,
        Control::Replay(id) => replay::animate(context, load(id).await?).await,
        Control::Step(id, ply, _) => replay::step(context, &load(id).await?, ply).await,
        Control::Pdn(id) => replay::attach(context, &load(id).await?).await,
        Control::Export => replay::export(context).await,
        Control::Review(id) => review::review(context, load(id).await?).await,
        Control::Mistake(id, ply) => review::show_private(context, id, ply).await,
        Control::Past(id, member, page) => archive::past_game(context, &load(id).await?, member, page).await,
        Control::Page(List::Help, page) => help::page(context, page).await,
        Control::Page(List::Games, page) => games::page(context, page).await,
        Control::Page(List::History(member), page) => archive::history_page(context, member, page).await,
        Control::Page(List::Leaderboard(name), page) => archive::leaderboard_page(context, rules(&name)?, page).await,
        Control::Page(List::Standings(id), page) => tournament::standings(context, id, page).await,
        Control::Page(List::Entrants(id), page) => tournament::entrants(context, id, page).await,
        Control::Solve(id, plies, path) => puzzle::tap(context, id, plies, &path).await,
        Control::Solution(id) => puzzle::reveal(context, &id).await,
        Control::Puzzle(name) => puzzle::another(context, name.as_deref().map(rules).transpose()?).await,
        Control::Join(id) => tournament::act_on_tournament(context, id, TournamentAction::Join).await,
        Control::Leave(id) => tournament::act_on_tournament(context, id, TournamentAction::Leave).await,
        Control::Start(id) => tournament::act_on_tournament(context, id, TournamentAction::Start).await,
        Control::Remove(id, player) => {
            tournament::act_on_tournament(context, id, TournamentAction::Remove(player)).await
        }
        Control::CallOff(id, true) => tournament::act_on_tournament(context, id, TournamentAction::Cancel).await,
        Control::CallOff(id, false) => tournament::confirm_cancelling(context, id).await,
        Control::Forget => forget::forget(context).await,
    }
}
