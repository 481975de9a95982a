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
    Call, Result,
    control::{Control, List},
};
use crate::{club::Steering, model::Refusal};

pub async fn press(call: &Call<'_>, control: Control) -> Result {
    let table = |game| call.club.table(call.actor, game);
    let rules = |name: &str| name.parse().map_err(|_| Refusal::Gone);
    match control {
        Control::Accept(game) => play::perform(call, table(game).await?, Deed::Accept).await,
        Control::Decline(game) => play::perform(call, table(game).await?, Deed::Decline).await,
        Control::Cancel(game) => play::perform(call, table(game).await?, Deed::Cancel).await,
        Control::Resign(game) => play::perform(call, table(game).await?, Deed::Resign).await,
        Control::Offer(game, offer) => play::perform(call, table(game).await?, Deed::Offer(offer)).await,
        Control::Agree(game, offer, revision) => play::agree(call, table(game).await?, offer, revision).await,
        Control::Refuse(game, offer) => play::perform(call, table(game).await?, Deed::Refuse(offer)).await,
        Control::Tap(game, revision, path) => play::tap(call, table(game).await?, revision, &path).await,
        Control::Rematch(game) => challenge::rematch(call, table(game).await?).await,
        Control::MySide(game) => games::my_side(call, &table(game).await?).await,
        Control::Replay(game) => replay::animate(call, table(game).await?).await,
        Control::Step(game, ply, _) => replay::step(call, &table(game).await?, ply).await,
        Control::Pdn(game) => replay::attach(call, &table(game).await?).await,
        Control::Export => replay::export(call).await,
        Control::Review(game) => review::review(call, table(game).await?).await,
        Control::Mistake(id, ply) => review::turn_to(call, id, ply).await,
        Control::Past(game, member, page) => archive::past_game(call, &table(game).await?, member, page).await,
        Control::Page(List::Help, page) => help::page(call, page).await,
        Control::Page(List::Games, page) => games::page(call, page).await,
        Control::Page(List::History(member), page) => archive::history_page(call, member, page).await,
        Control::Page(List::Leaderboard(name), page) => archive::leaderboard_page(call, rules(&name)?, page).await,
        Control::Page(List::Standings(id), page) => tournament::standings(call, id, page).await,
        Control::Page(List::Entrants(id), page) => tournament::entrants(call, id, page).await,
        Control::Solve(id, plies, path) => puzzle::tap(call, id, plies, &path).await,
        Control::Solution(id) => puzzle::reveal(call, &id).await,
        Control::Puzzle(name) => puzzle::another(call, name.as_deref().map(rules).transpose()?).await,
        Control::Join(id) => tournament::steer(call, id, Steering::Join).await,
        Control::Leave(id) => tournament::steer(call, id, Steering::Leave).await,
        Control::Start(id) => tournament::steer(call, id, Steering::Start).await,
        Control::Remove(id, player) => tournament::steer(call, id, Steering::Remove(player)).await,
        Control::CallOff(id, true) => tournament::steer(call, id, Steering::Cancel).await,
        Control::CallOff(id, false) => tournament::confirm_cancelling(call, id).await,
        Control::Forget => forget::forget(call).await,
    }
}
