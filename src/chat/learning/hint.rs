//! `/hint` and the Hint button.

use super::solving;
use crate::{
    chat::{
        context::RequestContext,
        error::Result,
        message::{Message, Visibility},
        text,
    },
    club::{Meant, Typed},
    engine::review::Advice,
    i18n::Key,
    model::{GameId, GameRefusal},
    picture::Diagram,
    rules::Position,
    views,
};

pub async fn command(context: &RequestContext<'_>) -> Result {
    match &context.meant(Typed::Hint).await?[..] {
        [Meant::Game(game)] => in_game(context, game.id).await,
        [Meant::Puzzle(attempt)] => solving::hint(context, attempt).await,
        _ => Err(GameRefusal::WhichGame.into()),
    }
}

pub async fn in_game(context: &RequestContext<'_>, game: GameId) -> Result {
    let (game, found) = context
        .defer_if_slow(Visibility::Private, context.club.hint(context.caller, game))
        .await?;
    suggest(context, key!("hint"), game.position(), &found).await
}

/// Shows the engine's move on the picture, and says why if the reason is concrete.
pub async fn suggest(
    context: &RequestContext<'_>,
    key: Key,
    position: &Position,
    advice: &Advice,
) -> Result {
    let language = context.language();
    let text = text::markup(&views::advice::suggestion(key, position, advice, language));
    let found = &advice.best;
    let mover = [found.best().from()].into_iter().collect();
    let diagram = Diagram::new(*position)
        .with_movers(mover)
        .with_best_move(found.best());
    let diagram = context.preferences().await?.apply(diagram, position.turn());
    context
        .answer(Message::private(text).file(context.picture(diagram).await?))
        .await
}
