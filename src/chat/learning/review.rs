//! `/analyse` and Review.

use std::{pin::pin, time::Duration};

use super::{hint, messages};
use crate::{
    chat::{
        context::RequestContext,
        control::Control,
        error::Result,
        message::{Button, File, Message, Visibility, refuse},
        options::{FILE, POSITION, RULES},
        text,
    },
    club::{ClubError, Progress, Purpose, Reviewable},
    engine::{
        Score,
        review::{Mistake, Review},
    },
    i18n::Key,
    model::{Caveats, GameId, read_first_game},
    picture::graph,
    views::{self, review::ReviewView},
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
                    .analyse(context.caller, context.option(RULES)?, &fen),
            )
            .await?;
        return hint::suggest(context, key!("analysis"), &position, &found).await;
    }
    let Some(file) = context.option(FILE)? else {
        return review(context, context.find_game(Purpose::LookBack).await?.id).await;
    };
    let rules = context.option(RULES)?;
    let reading = context.read_attachment(file, MAX_FILE_BYTES, move |bytes| {
        read_first_game(bytes, rules)
    });
    let record = context.defer_if_slow(Visibility::Private, reading).await?;
    let game = record.game().clone();
    let caveats = messages::import::caveats(
        &Caveats::of(&record),
        game.position().rules(),
        context.language(),
    );
    let reviewable = context.club.admit_file(context.caller, game).await?;
    run_review(context, reviewable, &caveats).await
}

pub async fn review(context: &RequestContext<'_>, id: GameId) -> Result {
    if let Some(review) = context.club.stored_review(context.caller, id).await? {
        return context
            .answer(overview(context, id, &review, Listing::Usual).await?)
            .await;
    }
    let reviewable = context.club.admit_review(context.caller, id).await?;
    run_review(context, reviewable, &[]).await
}

/// Answers at once, and keeps that answer up to date until the review takes its place.
async fn run_review(
    context: &RequestContext<'_>,
    reviewable: Reviewable,
    caveats: &[String],
) -> Result {
    let id = reviewable.id();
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
    let mut work = pin!(context.club.review(context.caller, reviewable, &progress));
    let reviewed = loop {
        if let Ok(reviewed) = tokio::time::timeout(PROGRESS_INTERVAL, &mut work).await {
            break reviewed;
        }
        // Keep polling the review during the edit. If it were paused, it could be holding a database connection.
        let mut update = pin!(context.update(so_far()));
        tokio::select! {
            biased;
            _ = &mut update => {}
            reviewed = &mut work => {
                let _ = update.await;
                break reviewed;
            }
        }
    };
    let mut message = match reviewed {
        Err(ClubError::Refused(refusal)) => refuse(&refusal, language),
        reviewed => overview(context, id, &reviewed?, Listing::Usual).await?,
    };
    for line in caveats {
        message.text += &format!("\n{line}");
    }
    context.update(message).await
}

/// Whose mistakes a review lists.
#[derive(Clone, Copy)]
pub enum Listing {
    Usual,
    Computers,
}

pub async fn view(context: &RequestContext<'_>, id: GameId, review: &Review) -> ReviewView {
    let game = context.open_game(id).await.ok();
    ReviewView::new(review, game.as_ref(), context.caller)
}

pub async fn overview(
    context: &RequestContext<'_>,
    id: GameId,
    review: &Review,
    listing: Listing,
) -> Result<Message> {
    let language = context.language();
    let view = view(context, id, review).await;
    let button = |key: Key, control| Button::new(say!(language, key), &control);
    let mut lines = view.summary.each_ref().map(text::markup).to_vec();
    let (mistakes, other_list) = match listing {
        Listing::Usual => {
            let to_computers = button(
                key!("button-computers-mistakes"),
                Control::ComputersMistakes(id),
            );
            (
                &view.mistakes,
                (!view.computers_mistakes.is_empty()).then_some(to_computers),
            )
        }
        Listing::Computers => {
            lines[1] = say!(language, "review-computers");
            (
                &view.computers_mistakes,
                Some(button(
                    key!("button-back"),
                    Control::Mistake {
                        game: id,
                        ply: None,
                    },
                )),
            )
        }
    };
    lines.extend(
        mistakes
            .iter()
            .map(|mistake| format!("- {}", text::markup(&view.entry(review, mistake)))),
    );

    let start = review.game().positions()[0];
    let skipped = review.game().first_ply();
    let shares: Vec<f32> = review.scores().map(Score::expectation).collect();
    let marks: Vec<usize> = mistakes.iter().map(|mistake| mistake.ply).collect();
    let graph = context
        .chat
        .painter
        .png(move || graph::advantage(&shares, skipped, &marks))
        .await?;
    let puzzles = view
        .has_puzzles
        .then(|| messages::puzzle::invitation(start.rules(), view.motif, language));
    Ok(Message::private(lines.join("\n"))
        .file(File::new(
            "review.png",
            graph,
            say!(language, "alt-advantage"),
        ))
        .buttons(mistake_buttons(id, review, mistakes, None))
        .buttons(puzzles.into_iter().chain(other_list)))
}

/// A button for each mistake. That of the one at ply `open` is disabled.
pub fn mistake_buttons(
    id: GameId,
    review: &Review,
    mistakes: &[Mistake],
    open: Option<usize>,
) -> Vec<Button> {
    let button = |mistake: &Mistake| {
        let label = views::review::lines(review, mistake).write(&mistake.moves.worse().line, 0..1);
        Button::new(
            label,
            &Control::Mistake {
                game: id,
                ply: Some(mistake.ply),
            },
        )
        .enabled_if(open != Some(mistake.ply))
    };
    mistakes.iter().map(button).collect()
}
