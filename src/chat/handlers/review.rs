//! `/analyse` and Review.

use std::{pin::pin, time::Duration};

use super::hint;
use crate::{
    chat::{
        context::RequestContext,
        error::Result,
        message::{File, Message, Visibility},
        options::{Attachment, FILE, POSITION, RULES},
        text,
        views::{self, refusal::refuse},
    },
    club::{ClubError, Progress, Purpose},
    engine::{Score, review::Review},
    i18n::Key,
    model::{GameId, Match, PlayerId, Refusal},
    picture::graph,
    rules::{Game, pdn::Reader},
};

const MAX_FILE_BYTES: u64 = 256 * 1024;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1500);

pub async fn analyse(context: &RequestContext<'_>) -> Result {
    if let Some(fen) = context.option(POSITION)? {
        let (position, found) = context
            .defer_if_slow(
                Visibility::Private,
                context
                    .club
                    .analyse(context.actor, context.option(RULES)?, &fen),
            )
            .await?;
        return hint::suggest(context, key!("analysis"), &position, &found).await;
    }
    let Some(Attachment { url, size }) = context.option(FILE)? else {
        return review(context, context.find_game(Purpose::LookBack).await?).await;
    };
    if size > MAX_FILE_BYTES {
        return Err(Refusal::FileTooLarge(MAX_FILE_BYTES).into());
    }
    context.club.count_costly_request(context.actor)?;
    let game = context
        .defer_if_slow(Visibility::Private, read_file(context, &url))
        .await?;
    let id = context.club.admit_file(context.actor, &game).await?;
    run_review(context, id, game, Some(context.actor.player.id)).await
}

/// The first game of an attached file.
async fn read_file(context: &RequestContext<'_>, url: &str) -> Result<Game> {
    let rules = context.option(RULES)?;
    let bytes = context
        .chat
        .poster
        .download(url, MAX_FILE_BYTES)
        .await
        .map_err(|_| Refusal::FileUnreachable)?;
    let first = tokio::task::spawn_blocking(move || {
        rules
            .into_iter()
            .fold(Reader::new(&bytes[..]), Reader::rules)
            .next()
    });
    let record = first
        .await
        .map_err(|_| Refusal::Broken)?
        .ok_or(Refusal::FileWithoutGame)?;
    Ok(record
        .map_err(|error| Refusal::BadFile { line: error.line() })?
        .game()
        .clone())
}

pub async fn review(context: &RequestContext<'_>, game: Match) -> Result {
    if let Some(review) = context.club.stored_review(context.actor, game.id).await? {
        return context
            .answer(overview(context, game.id, &review).await?)
            .await;
    }
    context.club.admit_review(context.actor, &game).await?;
    run_review(context, game.id, game.history, None).await
}

/// Answers at once, and keeps that answer up to date until the review takes its place.
async fn run_review(
    context: &RequestContext<'_>,
    id: GameId,
    game: Game,
    owner: Option<PlayerId>,
) -> Result {
    let language = context.language();
    let progress = Progress::default();
    let so_far = || {
        let tenths = progress.percent() / 10;
        let bar = "▰".repeat(tenths) + &"▱".repeat(10 - tenths);
        Message::private(say!(
            language,
            "review-progress",
            bar = bar,
            percent = progress.percent()
        ))
    };
    context.answer(so_far()).await?;
    let mut work = pin!(
        context
            .club
            .review(context.actor, id, game, owner, &progress)
    );
    let reviewed = loop {
        if let Ok(reviewed) = tokio::time::timeout(PROGRESS_INTERVAL, &mut work).await {
            break reviewed;
        }
        // The review goes on meanwhile: paused, it could be holding a database connection.
        let mut update = pin!(context.update(so_far()));
        tokio::select! {
            _ = &mut update => {}
            reviewed = &mut work => {
                let _ = update.await;
                break reviewed;
            }
        }
    };
    let message = match reviewed {
        Err(ClubError::Refused(refusal)) => refuse(&refusal, language),
        reviewed => overview(context, id, &reviewed?).await?,
    };
    context.update(message).await
}

pub async fn overview(
    context: &RequestContext<'_>,
    id: GameId,
    review: &Review,
) -> Result<Message> {
    let language = context.language();
    let mistakes = review.turning_points();
    let game = context.open_game(id).await.ok();
    let side = |color| match &game {
        Some(game) => text::name(game.player(color), language),
        None => say!(
            language,
            Key::built(format!("choice-{}", text::color_key(color)))
        ),
    };
    let mut lines = views::review::summary(review, side, language).to_vec();
    lines.extend(mistakes.iter().map(|mistake| {
        format!(
            "- {}",
            views::review::attributed(review, mistake, side, language)
        )
    }));
    let start = review.game().positions()[0];
    let skipped = usize::from(start.turn() != start.rules().first_to_move());
    let shares: Vec<f32> = review.scores().map(Score::expectation).collect();
    let marks: Vec<usize> = mistakes.iter().map(|mistake| mistake.ply).collect();
    let graph = context
        .chat
        .painter
        .png(move || graph::advantage(&shares, skipped, &marks))
        .await?;
    let message = Message::private(lines.join("\n")).file(File::new(
        "review.png",
        graph,
        say!(language, "alt-advantage"),
    ));
    Ok(message.buttons(views::review::mistake_buttons(id, review, None)))
}
