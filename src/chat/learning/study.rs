//! The buttons of a study. They hold where its board stands, so only entered moves are stored.

use super::{messages::study::StudyBoard, puzzle};
use crate::{
    background,
    chat::{
        context::RequestContext,
        control::{Path, Spot, StudyAction},
        error::Result,
        games::challenge,
        message::{File, Message, Visibility},
        taps::{self, Tapped},
    },
    engine::Level,
    model::{Audience, Refusal, Study},
    picture::Diagram,
    rules::pdn::NodeId,
};

pub async fn press(context: &RequestContext<'_>, spot: Spot, action: StudyAction) -> Result {
    let Spot {
        study: id, node, ..
    } = spot;
    let study = context.club.open_study(context.caller, id).await?;
    if node >= study.tree().len() {
        return Err(Refusal::Gone.into());
    }
    let is_owner = study.owner == context.caller.player.id;
    match action {
        StudyAction::More => {
            context
                .answer(
                    board_at(context, &study, spot)
                        .await?
                        .menu(is_owner, context.language()),
                )
                .await
        }
        StudyAction::Pdn => export(context, study).await,
        StudyAction::Puzzle => post_puzzle(context, &study, node).await,
        StudyAction::Play(level) => {
            challenge::from_position(
                context,
                study.tree()[node].position,
                level.and_then(Level::new),
            )
            .await
        }
        StudyAction::Show(_) if is_owner => {
            let view = board_at(context, &study, spot).await?.stepping();
            context
                .update(illustrated(context, &study, view).await?)
                .await
        }
        StudyAction::Try(path) if is_owner => try_move(context, study, spot, &path).await,
        StudyAction::Engine if is_owner => ask_engine(context, &study, spot).await,
        // Only the presenter controls the channel's board. Anybody else who presses gets a private copy.
        StudyAction::Copy | StudyAction::Show(_) | StudyAction::Try(_) | StudyAction::Engine => {
            let copy = context.club.copy_study(context.caller, study).await?;
            let view = board_at(context, &copy, spot).await?.stepping();
            context
                .answer(illustrated(context, &copy, view).await?)
                .await
        }
    }
}

pub async fn board<'a>(
    context: &RequestContext<'_>,
    study: &'a Study,
    node: NodeId,
) -> Result<StudyBoard<'a>> {
    Ok(StudyBoard {
        study,
        node,
        is_flipped: false,
        theme: context.preferences().await?.theme,
    })
}

async fn board_at<'a>(
    context: &RequestContext<'_>,
    study: &'a Study,
    Spot {
        node, is_flipped, ..
    }: Spot,
) -> Result<StudyBoard<'a>> {
    Ok(StudyBoard {
        is_flipped,
        ..board(context, study, node).await?
    })
}

pub async fn illustrated(
    context: &RequestContext<'_>,
    study: &Study,
    (message, diagram): (Message, Diagram),
) -> Result<Message> {
    Ok(message.file(context.chat.painter.board(diagram, study.language).await?))
}

/// The move buttons stay after a move, so that a whole line can be entered in one go.
async fn try_move(
    context: &RequestContext<'_>,
    mut study: Study,
    mut spot: Spot,
    path: &Path,
) -> Result {
    let Spot {
        study: id,
        node,
        is_flipped,
    } = spot;
    let chosen = match taps::read(&study.tree()[node].position, path)? {
        Tapped::Squares(chosen) => chosen,
        Tapped::Move(legal) => {
            spot = Spot {
                study: id,
                node: context
                    .club
                    .enter_move(context.caller, &mut study, node, legal)
                    .await?,
                is_flipped,
            };
            Vec::new()
        }
    };
    let board = board_at(context, &study, spot).await?;
    let view = if board.has_moves() {
        board.trying(&chosen)
    } else {
        board.stepping()
    };
    context
        .update(illustrated(context, &study, view).await?)
        .await
}

async fn ask_engine(context: &RequestContext<'_>, study: &Study, spot: Spot) -> Result {
    let board = board_at(context, study, spot).await?;
    let visibility = if study.audience == Audience::Owner {
        Visibility::Private
    } else {
        Visibility::Public
    };
    let searching = context
        .club
        .analyse_line(context.caller, study.tree().game_to(board.node));
    let found = context.defer_if_slow(visibility, searching).await?;
    context
        .update(illustrated(context, study, board.with_analysis(&found)).await?)
        .await
}

async fn export(context: &RequestContext<'_>, study: Study) -> Result {
    let turn = context.chat.exports.turn(context.caller.player.id).await;
    let pdn = background::run(move || study.pdn())
        .await
        .ok_or(Refusal::Broken)?;
    let text = say!(context.language(), "study-export");
    let file = File::new("study.pdn", pdn.into_bytes(), text.clone());
    context
        .answer_in_turn(turn, Message::private(text).file(file))
        .await
}

async fn post_puzzle(context: &RequestContext<'_>, study: &Study, start: NodeId) -> Result {
    let attempt = context
        .club
        .set_study_puzzle(context.caller, study, start)
        .await?;
    let language = context.club.public_language(context.caller).await?;
    context
        .answer(puzzle::question(context.chat, &attempt, language).await?)
        .await
}
