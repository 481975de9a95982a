//! `/analyse`, Review and `/hint`.

use std::{pin::pin, time::Duration};

use crate::{
    chat::{
        context::RequestContext,
        control::Control,
        error::Result,
        message::{Button, File, Message, Visibility},
        options::{Attachment, FILE, POSITION, RULES},
        text,
        views::{self, refusal::refuse},
    },
    club::{ClubError, Progress, Purpose},
    engine::{Analysis, Score, review::Review},
    i18n::Key,
    model::{GameId, Match, PlayerId, Refusal},
    picture::{Diagram, graph},
    rules::{Color, Game, Position, pdn::Reader},
};

const MAX_FILE_BYTES: u64 = 256 * 1024;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1500);
const SHOWN_LINE: usize = 6;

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
        return suggest_move(context, key!("analysis"), &position, &found).await;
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

pub async fn hint(context: &RequestContext<'_>) -> Result {
    let game = context.find_game(Purpose::Move).await?;
    let found = context
        .defer_if_slow(Visibility::Private, context.club.hint(context.actor, &game))
        .await?;
    suggest_move(context, key!("hint"), game.position(), &found).await
}

async fn suggest_move(
    context: &RequestContext<'_>,
    key: Key,
    position: &Position,
    found: &Analysis,
) -> Result {
    let language = context.language();
    let preferences = context.preferences().await?;
    let text = say!(
        language,
        key,
        best = position.write(found.best()),
        verdict = views::review::verdict(found.score(), position.turn(), language),
        line = position.write_line(&found.line()[..found.line().len().min(SHOWN_LINE)]),
    );
    let diagram = Diagram::new(*position)
        .with_best_move(found.best())
        .facing(preferences.bottom(position.turn()));
    context
        .answer(
            Message::private(text).file(context.picture(diagram.theme(preferences.theme)).await?),
        )
        .await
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

/// Opens one of a review's mistakes, or its overview.
pub async fn show_private(context: &RequestContext<'_>, id: GameId, ply: Option<usize>) -> Result {
    let review = context
        .club
        .stored_review(context.actor, id)
        .await?
        .ok_or(Refusal::Gone)?;
    let Some(mistake) = ply.and_then(|ply| review.mistake(ply)) else {
        return context
            .show_private(overview(context, id, &review).await?)
            .await;
    };
    let language = context.language();
    let preferences = context.preferences().await?;
    let position = review.game().positions()[mistake.ply];
    let diagram = Diagram::new(position)
        .with_mistake(mistake.played)
        .with_best_move(mistake.better);
    let diagram = diagram
        .facing(preferences.bottom(position.turn()))
        .theme(preferences.theme);
    let text = format!(
        "{}\n-# {}",
        views::review::explain(&review, &mistake, language),
        say!(language, "review-arrows")
    );
    let back = Button::new(say!(language, "button-back"), &Control::Mistake(id, None));
    let message = Message::private(text).buttons(mistake_buttons(id, &review, ply).chain([back]));
    context
        .show_private(message.file(context.picture(diagram).await?))
        .await
}

fn mistake_buttons(
    id: GameId,
    review: &Review,
    open: Option<usize>,
) -> impl Iterator<Item = Button> {
    review.turning_points().into_iter().map(move |mistake| {
        let button = Button::new(
            views::review::numbered(review, &mistake),
            &Control::Mistake(id, Some(mistake.ply)),
        );
        button.enabled_if(open != Some(mistake.ply))
    })
}

async fn overview(context: &RequestContext<'_>, id: GameId, review: &Review) -> Result<Message> {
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
    let [white, black] = Color::ALL.map(|color| {
        format!(
            "{} {}",
            side(color),
            review
                .accuracy(color)
                .map_or_else(|| "–".to_owned(), |accuracy| format!("{accuracy}%"))
        )
    });
    let mut lines = vec![say!(
        language,
        "review-accuracy",
        white = white,
        black = black
    )];
    lines.push(say!(
        language,
        if mistakes.is_empty() {
            key!("review-clean")
        } else {
            key!("review-decided")
        }
    ));
    lines.extend(mistakes.iter().zip(1..).map(|(mistake, number)| {
        let mover = side(review.game().positions()[mistake.ply].turn());
        format!(
            "{number}. {mover}: {}",
            views::review::explain(review, mistake, language)
        )
    }));
    let shares: Vec<f32> = review.scores().map(Score::expectation).collect();
    let marks: Vec<usize> = mistakes.iter().map(|mistake| mistake.ply + 1).collect();
    let graph = context
        .chat
        .painter
        .png(move || graph::advantage(&shares, &marks))
        .await?;
    let message = Message::private(lines.join("\n")).file(File::new(
        "review.png",
        graph,
        say!(language, "alt-advantage"),
    ));
    Ok(message.buttons(mistake_buttons(id, review, None)))
}
