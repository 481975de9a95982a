//! A member's moves in a puzzle, its hint, and its solution.

use super::{messages::puzzle as messages, puzzle::ask};
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, Path},
        error::Result,
        message::{Message, Visibility},
        stepper::Stepper,
        taps::{self, Tapped},
        text,
    },
    club::{Standing, TryResult},
    engine::exchanges::point_of,
    model::{Attempt, PuzzleId},
    picture::Diagram,
    rules::{Move, pdn::Tree},
    views,
};

pub async fn tap(context: &RequestContext<'_>, id: PuzzleId, plies: usize, path: &Path) -> Result {
    let attempt = context
        .club
        .open_puzzle(context.caller, id)
        .await?
        .at(plies)?;
    match taps::read(&attempt.position()?, path)? {
        Tapped::Move(tried) => try_move(context, attempt, tried).await,
        Tapped::Squares(chosen) => {
            ask(
                context,
                messages::task(&attempt, context.language()),
                &attempt,
                &chosen,
            )
            .await
        }
    }
}

pub async fn try_move(context: &RequestContext<'_>, mut attempt: Attempt, tried: Move) -> Result {
    let language = context.language();
    match context
        .club
        .try_move(context.caller, &mut attempt, tried)
        .await?
    {
        TryResult::Wrong(standing) => refute(context, &attempt, tried, standing).await,
        TryResult::Right => {
            ask(
                context,
                text::markup(&views::puzzle::right(&attempt, language)),
                &attempt,
                &[],
            )
            .await
        }
        TryResult::Solved(standing) => {
            let lines = views::puzzle::solved(&attempt, standing, language);
            let message = messages::ended(&lines, &attempt, standing.solver.wish, language);
            context
                .show_board(
                    message,
                    messages::diagram(&attempt, attempt.plies, context.preferences().await?),
                )
                .await
        }
    }
}

/// Shows how the opponent answers a wrong move.
async fn refute(
    context: &RequestContext<'_>,
    attempt: &Attempt,
    tried: Move,
    standing: Standing,
) -> Result {
    let language = context.language();
    let weighing = context.club.weigh_miss(context.caller, attempt, tried);
    let weighed = context.defer_if_slow(Visibility::Private, weighing).await;
    let (lines, shown) = views::puzzle::wrong(attempt, weighed.as_ref(), standing, language)?;
    let Some(shown) = shown else {
        return ask(context, text::lines(&lines), attempt, &[]).await;
    };
    let diagram = context
        .preferences()
        .await?
        .apply(Diagram::of_exchange(&shown), attempt.position()?.turn());
    context
        .show_board(messages::refuted(&lines, attempt, language), diagram)
        .await
}

pub async fn hint(context: &RequestContext<'_>, attempt: &Attempt) -> Result {
    let language = context.language();
    let position = attempt.position()?;
    let (right, standing) = context.club.puzzle_hint(context.caller, attempt).await?;
    let rest = &attempt.puzzle.solution.moves()[attempt.plies..];
    let point = point_of(position, rest).map(|point| views::advice::point(point, language));
    let hint = say!(
        language,
        "hint",
        best = position.write(right),
        verdict = point.unwrap_or_else(|| say!(language, "hint-combination"))
    );
    let mut lines = vec![hint];
    lines.extend(
        views::puzzle::rating(standing, language)
            .as_ref()
            .map(text::markup),
    );
    lines.extend(
        attempt
            .id
            .day()
            .map(|_| format!("-# {}", say!(language, "puzzle-helped"))),
    );
    let message = Message::private(lines.join("\n"));
    let (message, diagram) = messages::with_moves(
        message,
        attempt,
        &[],
        context.preferences().await?,
        language,
    );
    context
        .show_board(message, diagram.with_best_move(right))
        .await
}

pub async fn reveal(context: &RequestContext<'_>, id: PuzzleId) -> Result {
    let language = context.language();
    let attempt = context.club.open_puzzle(context.caller, id).await?;
    let standing = context.club.reveal(context.caller, &attempt).await?;
    let lines = views::puzzle::revealed(&attempt, standing, language);
    let diagram = messages::diagram(&attempt, 0, context.preferences().await?)
        .with_best_move(attempt.right_move()?);
    context
        .show_board(
            messages::ended(&lines, &attempt, standing.solver.wish, language),
            diagram,
        )
        .await
}

/// The solution, a ply at a time.
pub async fn step(context: &RequestContext<'_>, id: PuzzleId, plies: usize) -> Result {
    let language = context.language();
    let attempt = context.club.open_puzzle(context.caller, id).await?;
    let tree = Tree::of(&attempt.puzzle.solution);
    let stepper = Stepper::after_plies(&tree, Tree::START, plies);
    let steps = stepper.buttons(|plies, slot| Control::SolutionStep {
        puzzle: attempt.id.clone(),
        plies,
        slot,
    });
    let heading = text::markup(&views::puzzle::heading(&attempt, language));
    let message = Message::private(format!("{heading}\n{}", stepper.caption(language)));
    let message = message
        .buttons(steps)
        .buttons(messages::next_button(&attempt, language));
    context
        .show_board(
            message,
            messages::diagram(&attempt, plies, context.preferences().await?),
        )
        .await
}
