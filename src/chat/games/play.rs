//! Moves, offers and everything else that changes a game.

use super::presenting::{Placement, present};
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, Path},
        error::{ChatError, Result},
        learning::{puzzle, solving},
        message::{Button, Message, Style},
        options::{GAME, MOVE},
    },
    club::{ClubError, WhichGame},
    model::{ChosenMove, GameAction, GameId, GameRefusal, Refusal, read_move},
};

pub async fn act(
    context: &RequestContext<'_>,
    which: WhichGame<'_>,
    revision: Option<i64>,
    action: GameAction,
) -> Result {
    present(
        context,
        Placement::InPlace,
        context.club.act(context.caller, which, revision, action),
    )
    .await
}

/// A command that acts on the caller's game here.
pub async fn command(context: &RequestContext<'_>, action: GameAction) -> Result {
    let named = context.option(GAME)?;
    act(context, WhichGame::Here(named.as_deref()), None, action).await
}

/// The move is for the channel's puzzle if the caller has no game here, or if the `game` option names the puzzle.
pub async fn typed_move(context: &RequestContext<'_>) -> Result {
    let text = context.option(MOVE)?.unwrap_or_default();
    match command(context, GameAction::Move(ChosenMove::Typed(text.clone()))).await {
        Err(ChatError::Club(ClubError::Refused(refusal)))
            if puzzle::may_be_meant(context, &refusal) =>
        {
            let attempt = context
                .club
                .attempt_for(context.caller, &text)
                .await?
                .ok_or(refusal)?;
            let tried = read_move(&attempt.position()?, &text)?;
            solving::try_move(context, attempt, tried).await
        }
        done => done,
    }
}

/// A tap plays a move, or else shows the ways in which it can go on.
pub async fn tap(context: &RequestContext<'_>, id: GameId, revision: i64, path: &Path) -> Result {
    let chosen = path.as_move().ok_or(Refusal::Gone)?;
    match act(
        context,
        WhichGame::Id(id),
        Some(revision),
        GameAction::Move(chosen),
    )
    .await
    {
        Err(ChatError::Club(ClubError::Refused(Refusal::Game(GameRefusal::UnfinishedMove)))) => {
            context
                .chat
                .publisher
                .show_choice(id, revision, path, context.responder)
                .await
        }
        done => done,
    }
}

/// The button takes one click, unless the player has asked to confirm it.
pub async fn resign(context: &RequestContext<'_>, id: GameId) -> Result {
    if !context.preferences().await?.confirms_resign {
        return act(context, WhichGame::Id(id), None, GameAction::Resign).await;
    }
    let game = context.open_game(id).await?;
    game.require_seat(context.caller.player.id)?;
    let language = context.language();
    let control = Control::Act {
        game: id,
        revision: game.revision,
        action: GameAction::Resign,
    };
    let confirm =
        Button::new(say!(language, "button-confirm-resign"), &control).style(Style::Danger);
    context
        .answer(Message::private(say!(language, "note-confirm-resign")).buttons([confirm]))
        .await
}
