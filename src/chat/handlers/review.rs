//! `/analyse`, Review and `/hint`.

use std::{pin::pin, time::Duration};

use crate::{
    chat::{
        Button, Call, File, Message, Result, Value, Visibility,
        control::Control,
        text,
        views::{self, refusal::refuse},
    },
    club::{Failure, Progress, Purpose},
    engine::{Analysis, Score, review::Review},
    model::{GameId, PlayerId, Refusal, Table},
    picture::{Diagram, graph},
    rules::{Color, Game, Position, pdn::Reader},
};

const MAX_FILE_BYTES: u64 = 256 * 1024;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(1500);
const SHOWN_LINE: usize = 6;

pub async fn analyse(call: &Call<'_>) -> Result {
    if let Some(fen) = call.text("position") {
        let (position, found) =
            call.patiently(Visibility::Private, call.club.analyse(call.actor, call.parsed("rules")?, fen)).await?;
        return advise(call, "analysis", &position, &found).await;
    }
    let Some(Value::File { url, size }) = call.option("file") else {
        return review(call, call.table(Purpose::Recall).await?).await;
    };
    if *size > MAX_FILE_BYTES {
        return Err(Refusal::FileTooLarge(MAX_FILE_BYTES).into());
    }
    call.club.charge(call.actor)?;
    let game = call.patiently(Visibility::Private, read_file(call, url)).await?;
    let id = call.club.admit_file(call.actor, &game).await?;
    work_out(call, id, game, Some(call.actor.player.id)).await
}

/// The first game of an attached file.
async fn read_file(call: &Call<'_>, url: &str) -> Result<Game> {
    let rules = call.parsed("rules")?;
    let bytes = call.chat.poster.download(url, MAX_FILE_BYTES).await.map_err(|_| Refusal::FileUnreachable)?;
    let first =
        tokio::task::spawn_blocking(move || rules.into_iter().fold(Reader::new(&bytes[..]), Reader::rules).next());
    let record = first.await.map_err(|_| Refusal::Broken)?.ok_or(Refusal::FileWithoutGame)?;
    Ok(record.map_err(|error| Refusal::BadFile { line: error.line() })?.game().clone())
}

pub async fn hint(call: &Call<'_>) -> Result {
    let table = call.table(Purpose::Move).await?;
    let found = call.patiently(Visibility::Private, call.club.hint(call.actor, &table)).await?;
    advise(call, "hint", table.position(), &found).await
}

async fn advise(call: &Call<'_>, key: &str, position: &Position, found: &Analysis) -> Result {
    let (language, preferences) = (call.language(), call.club.preferences(call.actor.player.id).await?);
    let text = say!(
        language,
        key,
        best = position.write(found.best()),
        verdict = views::review::verdict(found.score(), position.turn(), language),
        line = position.write_line(&found.line()[..found.line().len().min(SHOWN_LINE)]),
    );
    let diagram = Diagram::new(*position).advising(found.best()).facing(preferences.bottom(position.turn()));
    call.answer(Message::private(text).file(call.chat.painter.board(diagram.theme(preferences.theme), language).await?))
        .await
}

pub async fn review(call: &Call<'_>, table: Table) -> Result {
    if let Some(review) = call.club.stored_review(call.actor, table.id).await? {
        return call.answer(overview(call, table.id, &review).await?).await;
    }
    call.club.admit_review(call.actor, &table).await?;
    work_out(call, table.id, table.game, None).await
}

/// Answers at once, and keeps that answer up to date until the review takes its place.
async fn work_out(call: &Call<'_>, id: GameId, game: Game, owner: Option<PlayerId>) -> Result {
    let (language, progress) = (call.language(), Progress::default());
    let so_far = || {
        let tenths = progress.percent() / 10;
        let bar = "▰".repeat(tenths) + &"▱".repeat(10 - tenths);
        Message::private(say!(language, "review-progress", bar = bar, percent = progress.percent()))
    };
    call.answer(so_far()).await?;
    let mut work = pin!(call.club.review(call.actor, id, game, owner, &progress));
    let reviewed = loop {
        if let Ok(reviewed) = tokio::time::timeout(PROGRESS_INTERVAL, &mut work).await {
            break reviewed;
        }
        // The review goes on meanwhile: paused, it could be holding a database connection.
        let mut update = pin!(call.update(so_far()));
        tokio::select! {
            _ = &mut update => {}
            reviewed = &mut work => {
                let _ = update.await;
                break reviewed;
            }
        }
    };
    let message = match reviewed {
        Err(Failure::Refused(refusal)) => refuse(&refusal, language),
        reviewed => overview(call, id, &reviewed?).await?,
    };
    call.update(message).await
}

/// Opens one of a review's mistakes, or its overview.
pub async fn turn_to(call: &Call<'_>, id: GameId, ply: Option<usize>) -> Result {
    let review = call.club.stored_review(call.actor, id).await?.ok_or(Refusal::Gone)?;
    let Some(mistake) = ply.and_then(|ply| review.mistake(ply)) else {
        return call.turn_to(overview(call, id, &review).await?).await;
    };
    let (language, preferences) = (call.language(), call.club.preferences(call.actor.player.id).await?);
    let position = review.game().positions()[mistake.ply];
    let diagram = Diagram::new(position).regretting(mistake.played).advising(mistake.better);
    let diagram = diagram.facing(preferences.bottom(position.turn())).theme(preferences.theme);
    let text =
        format!("{}\n-# {}", views::review::explain(&review, &mistake, language), say!(language, "review-arrows"));
    let back = Button::new(say!(language, "button-back"), &Control::Mistake(id, None));
    let message = Message::private(text).buttons(mistake_buttons(id, &review, ply).chain([back]));
    call.turn_to(message.file(call.chat.painter.board(diagram, language).await?)).await
}

fn mistake_buttons(id: GameId, review: &Review, open: Option<usize>) -> impl Iterator<Item = Button> {
    review.turning_points().into_iter().map(move |mistake| {
        let button = Button::new(views::review::numbered(review, &mistake), &Control::Mistake(id, Some(mistake.ply)));
        button.enabled(open != Some(mistake.ply))
    })
}

async fn overview(call: &Call<'_>, id: GameId, review: &Review) -> Result<Message> {
    let (language, mistakes) = (call.language(), review.turning_points());
    let table = call.club.table(call.actor, id).await.ok();
    let side = |color| match &table {
        Some(table) => text::name(table.player(color), language),
        None => say!(language, format!("choice-{}", text::color_key(color))),
    };
    let [white, black] = Color::ALL.map(|color| {
        format!(
            "{} {}",
            side(color),
            review.accuracy(color).map_or_else(|| "–".to_owned(), |accuracy| format!("{accuracy}%"))
        )
    });
    let mut lines = vec![say!(language, "review-accuracy", white = white, black = black)];
    lines.push(say!(language, if mistakes.is_empty() { "review-clean" } else { "review-decided" }));
    lines.extend(mistakes.iter().zip(1..).map(|(mistake, number)| {
        let mover = side(review.game().positions()[mistake.ply].turn());
        format!("{number}. {mover}: {}", views::review::explain(review, mistake, language))
    }));
    let shares: Vec<f32> = review.scores().map(Score::expectation).collect();
    let marks: Vec<usize> = mistakes.iter().map(|mistake| mistake.ply + 1).collect();
    let graph = call.chat.painter.png(move || graph::advantage(&shares, &marks)).await?;
    let message =
        Message::private(lines.join("\n")).file(File::new("review.png", graph, say!(language, "alt-advantage")));
    Ok(message.buttons(mistake_buttons(id, review, None)))
}
