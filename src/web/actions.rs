//! From what a page asks for to the action of one of its players.

use super::protocol::PageAction;
use crate::{
    club::{Agent, Club, ClubError},
    model::{GameAction, GameRefusal, Link, Match, Offer, PlayerId, Refusal},
};

pub(super) async fn act(
    club: &Club,
    link: Link,
    game: &Match,
    revision: i64,
    wanted: &PageAction,
) -> Result<(), ClubError> {
    let player = acting_player(link, game, wanted)?;
    // Resigning and a draw mean the same in any position.
    let (action, revision) = match *wanted {
        PageAction::Move(ref path) => {
            game.require_seat(player)?;
            game.require_revision(revision)?;
            let is_named = |squares: &[_]| {
                squares
                    .iter()
                    .map(|&square| game.rules().square_name(square))
                    .eq(path.iter().cloned())
            };
            let route = game
                .position()
                .routes()
                .into_iter()
                .find(|route| is_named(&route.path));
            (
                GameAction::Move(route.ok_or(Refusal::Raced)?.whole),
                Some(revision),
            )
        }
        PageAction::Resign => (GameAction::Resign, None),
        PageAction::Cancel => (GameAction::Cancel, None),
        PageAction::Offer(offer) => (GameAction::Offer(offer), None),
        PageAction::Accept(offer) => (
            GameAction::AcceptOffer(offer),
            (offer == Offer::Takeback).then_some(revision),
        ),
        PageAction::Decline(offer) => (GameAction::DeclineOffer(offer), None),
    };
    club.act(Agent::Seat(player), game.clone(), revision, action)
        .await
        .map(drop)
}

/// When two people share the screen, who acts follows from what is done.
fn acting_player(link: Link, game: &Match, action: &PageAction) -> Result<PlayerId, GameRefusal> {
    let turn = game.position().turn();
    match link.players(game)[..] {
        [] => Err(GameRefusal::NotSeated),
        [only] => Ok(only),
        _ => Ok(match action {
            PageAction::Offer(Offer::Takeback) => game.player(!turn).id,
            PageAction::Accept(_) | PageAction::Decline(_) => {
                game.awaited().ok_or(GameRefusal::GameOver)?.id
            }
            _ => game.player(turn).id,
        }),
    }
}
