//! Moves, offers and everything else that changes a game.

use super::{
    messages::board,
    presenting::{Placement, present},
};
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, Path},
        error::{ChatError, Result},
        learning::solving,
        message::{Button, Message, Style},
        options::{GAME, MOVE},
    },
    club::{ClubError, Meant, Typed, WhichGame},
    model::{ChosenMove, GameAction, GameId, GameRefusal, Refusal, read_move},
};

/// As many buttons as a message holds.
const MOST_CHOICES: usize = 25;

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

pub async fn typed_move(context: &RequestContext<'_>) -> Result {
    let text = context.option(MOVE)?.unwrap_or_default();
    match &context.meant(Typed::Move(&text)).await?[..] {
        [Meant::Game(game)] => {
            let action = GameAction::Move(ChosenMove::Typed(text));
            act(context, WhichGame::Found(game), None, action).await
        }
        [Meant::Puzzle(attempt)] => {
            let tried = read_move(&attempt.position()?, &text)?;
            solving::try_move(context, *attempt.clone(), tried).await
        }
        several => {
            let choice = |meant| choice_of_move(context, meant, &text);
            let buttons = several.iter().filter_map(choice).take(MOST_CHOICES);
            let question = say!(context.language(), "note-which-is-meant");
            context
                .answer(Message::private(question).buttons(buttons))
                .await
        }
    }
}

/// A button that plays a typed move in one of the games or puzzles that it fits.
fn choice_of_move(context: &RequestContext<'_>, meant: &Meant, text: &str) -> Option<Button> {
    let language = context.language();
    let position = meant.position_for(context.caller.player.id)?;
    let played = read_move(&position, text).ok()?;
    let path = Path::new(position.rules().board(), &position.path(played));
    Some(match meant {
        Meant::Game(game) => {
            let control = Control::Tap {
                game: game.id,
                revision: game.revision,
                path,
            };
            Button::new(board::title(game, language), &control)
        }
        Meant::Puzzle(attempt) => {
            let control = Control::Solve {
                puzzle: attempt.id.clone(),
                plies: attempt.plies,
                path,
            };
            Button::new(say!(language, "suggest-puzzle"), &control)
        }
    })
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
