//! Puzzles. The channel sees the question, and each member answers in private.

use crate::{
    chat::{
        context::RequestContext,
        control::{Control, Path},
        delivery::unless_refused,
        error::Result,
        message::{Button, Message, Style, Visibility},
        options::{DAILY, DIFFICULTY, Difficulty, GAME},
        service::Chat,
        text::{self, choice_name},
        views::taps::{self, Tapped},
    },
    club::{Solver, TryResult},
    engine::puzzles::Puzzle,
    model::{Attempt, ChannelId, Language, Posted, Preferences, PuzzleId, Refusal, ServerId, Task},
    picture::Diagram,
    rules::{Move, Rules, Square},
};

/// The value of the `game` option that means the puzzle.
pub const AS_GAME: &str = "puzzle";

pub async fn puzzle(context: &RequestContext<'_>) -> Result {
    let rules = context.rules().await?;
    let id = match context.option(DAILY)? {
        Some(true) => PuzzleId::daily(context.club.now()),
        _ => PuzzleId::random(
            rules,
            context
                .option(DIFFICULTY)?
                .map(|difficulty| difficulty as u8),
        ),
    };
    let message = question(
        context.chat,
        &id,
        context.club.public_language(context.actor).await?,
        Preferences::default(),
    )
    .await?;
    context
        .club
        .set_puzzle(context.actor, &id, Solver::Channel)
        .await?;
    context.answer(message).await
}

/// The next puzzle under `rules`, or the daily one, for the asker alone.
pub async fn another(context: &RequestContext<'_>, rules: Option<Rules>) -> Result {
    let id = rules.map_or_else(
        || PuzzleId::daily(context.club.now()),
        |rules| PuzzleId::random(rules, None),
    );
    let message = question(
        context.chat,
        &id,
        context.language(),
        context.preferences().await?,
    )
    .await?;
    context
        .club
        .set_puzzle(context.actor, &id, Solver::Asker)
        .await?;
    context
        .show_private(Message {
            visibility: Visibility::Private,
            ..message
        })
        .await
}

pub async fn post_daily(chat: &Chat, server: ServerId, stamp: i64) -> Result {
    let daily = chat.club.set_daily_puzzle(server).await?;
    let now = chat.club.now();
    if let Some((id, channel, language)) = &daily {
        post(chat, id, *channel, *language).await?;
    }
    Ok(chat
        .club
        .reschedule(
            Task::DailyPuzzle(server),
            stamp,
            daily.map(|_| now.next_midnight()),
        )
        .await?)
}

/// Posts a daily puzzle, once however often it is called. `None` means that the channel refused it.
pub async fn post(
    chat: &Chat,
    id: &PuzzleId,
    channel: ChannelId,
    language: Language,
) -> Result<Option<Posted>> {
    let message = question(chat, id, language, Preferences::default()).await?;
    let key = format!("{channel}/{}", id.day().unwrap_or_default());
    Ok(unless_refused(
        chat.poster.post(channel, message, &key).await,
    )?)
}

/// Whether a `/move` that found no game for this reason may be for a puzzle.
pub fn may_be_meant(context: &RequestContext<'_>, refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::NoGame | Refusal::NotStarted | Refusal::GameElsewhere(_)
    ) || context
        .option(GAME)
        .is_ok_and(|game| game.as_deref() == Some(AS_GAME))
}

pub async fn tap(context: &RequestContext<'_>, id: PuzzleId, plies: usize, path: &Path) -> Result {
    let puzzle = id.load()?;
    let attempt = Attempt { puzzle: id, plies };
    let position = puzzle
        .solution
        .positions()
        .get(plies)
        .ok_or(Refusal::Gone)?;
    match taps::read(position, path)? {
        Tapped::Move(tried) => try_move(context, attempt, tried).await,
        Tapped::Squares(chosen) => {
            let rows = controls(&attempt, &puzzle, &chosen, context.language());
            if context.is_in_private() {
                return Ok(context.responder.set_buttons(rows).await?);
            }
            let message = Message {
                rows,
                ..Message::private(task(&attempt.puzzle, &puzzle, context.language()))
            };
            show(context, message, &puzzle, plies).await
        }
    }
}

pub async fn try_move(context: &RequestContext<'_>, mut attempt: Attempt, tried: Move) -> Result {
    let puzzle = attempt.puzzle.load()?;
    let language = context.language();
    let tried = context
        .club
        .try_move(context.actor, &mut attempt, tried)
        .await?;
    let positions = puzzle.solution.positions();
    let moves = puzzle.solution.moves();
    let going_on = |text| Message {
        rows: controls(&attempt, &puzzle, &[], language),
        ..Message::private(text)
    };
    let message = match tried {
        TryResult::Wrong(wrong) => going_on(say!(
            language,
            "puzzle-wrong",
            played = positions[attempt.plies].write(wrong)
        )),
        TryResult::Right => going_on(say!(
            language,
            "puzzle-right",
            reply = positions[attempt.plies - 1].write(moves[attempt.plies - 1])
        )),
        TryResult::Solved(streak) => {
            let streak = streak
                .filter(|&days| days > 0)
                .map(|days| format!("\n{}", say!(language, "puzzle-streak", days = days)));
            let solved = say!(
                language,
                "puzzle-solved",
                line = positions[0].write_line(moves)
            );
            ended(solved + &streak.unwrap_or_default(), &puzzle, language)
        }
    };
    show(context, message, &puzzle, attempt.plies).await
}

pub async fn reveal(context: &RequestContext<'_>, id: &PuzzleId) -> Result {
    let puzzle = id.load()?;
    let language = context.language();
    context.club.reveal(context.actor, id).await?;
    let start = puzzle.solution.positions()[0];
    let moves = puzzle.solution.moves();
    let diagram = diagram(&puzzle, 0, context.preferences().await?).with_best_move(moves[0]);
    let message = ended(
        say!(language, "puzzle-solution", line = start.write_line(moves)),
        &puzzle,
        language,
    );
    context
        .show_private(message.file(context.picture(diagram).await?))
        .await
}

async fn question(
    chat: &Chat,
    id: &PuzzleId,
    language: Language,
    preferences: Preferences,
) -> Result<Message> {
    let puzzle = id.load()?;
    let rows = controls(
        &Attempt {
            puzzle: id.clone(),
            plies: 0,
        },
        &puzzle,
        &[],
        language,
    );
    let message = Message {
        rows,
        ..Message::public(task(id, &puzzle, language))
    };
    Ok(message.file(
        chat.painter
            .board(diagram(&puzzle, 0, preferences), language)
            .await?,
    ))
}

async fn show(
    context: &RequestContext<'_>,
    message: Message,
    puzzle: &Puzzle,
    plies: usize,
) -> Result {
    let diagram = diagram(puzzle, plies, context.preferences().await?);
    context
        .show_private(message.file(context.picture(diagram).await?))
        .await
}

fn task(id: &PuzzleId, puzzle: &Puzzle, language: Language) -> String {
    let start = puzzle.solution.positions()[0];
    let grade = Difficulty::from_repr(puzzle.grade)
        .unwrap_or(Difficulty::Easy)
        .into();
    let title = say!(
        language,
        if id.day().is_some() {
            key!("puzzle-daily")
        } else {
            key!("puzzle-number")
        },
        number = puzzle.index + 1
    );
    let heading = [
        title,
        text::rules_name(start.rules(), language),
        choice_name(grade, language),
    ]
    .join(" · ");
    format!(
        "{heading}\n{}",
        say!(
            language,
            "puzzle-task",
            color = text::color_key(start.turn())
        )
    )
}

fn diagram(puzzle: &Puzzle, plies: usize, preferences: Preferences) -> Diagram {
    let solver = puzzle.solution.positions()[0].turn();
    Diagram::after(&puzzle.solution, plies, 1)
        .facing(preferences.bottom(solver))
        .theme(preferences.theme)
}

fn controls(
    attempt: &Attempt,
    puzzle: &Puzzle,
    chosen: &[Square],
    language: Language,
) -> Vec<Vec<Button>> {
    let position = &puzzle.solution.positions()[attempt.plies];
    let tap = |path| Control::Solve(attempt.puzzle.clone(), attempt.plies, path);
    let solution = Button::new(
        say!(language, "button-solution"),
        &Control::Solution(attempt.puzzle.clone()),
    );
    let actions = taps::back(position, chosen, say!(language, "button-back"), tap)
        .into_iter()
        .chain([solution]);
    Message::default()
        .buttons(taps::buttons(position, chosen, tap))
        .buttons(actions)
        .rows
}

fn ended(text: String, puzzle: &Puzzle, language: Language) -> Message {
    let next = Control::Puzzle(Some(puzzle.solution.position().rules().name().to_owned()));
    let next = Button::new(say!(language, "button-next-puzzle"), &next).style(Style::Yes);
    Message::private(text).buttons([
        next,
        Button::new(
            say!(language, "button-daily-puzzle"),
            &Control::Puzzle(None),
        ),
    ])
}
