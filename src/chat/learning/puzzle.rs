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
        taps::{self, Picker, Tapped},
        text,
    },
    club::{Solver, TryResult},
    engine::{exchanges::point_of, puzzles::Puzzle},
    model::{
        Attempt, ChannelId, GameRefusal, Language, Posted, Preferences, PuzzleId, Refusal,
        ServerId, Task,
    },
    picture::Diagram,
    rules::{Move, Rules, Square},
    views,
};

/// The value of the `game` option that means the puzzle.
pub const AS_GAME: &str = "puzzle";

pub async fn puzzle(context: &RequestContext<'_>) -> Result {
    let rules = context.rules().await?;
    let id = match context.option(DAILY)? {
        Some(true) => PuzzleId::daily(rules, context.club.now()),
        _ => PuzzleId::random(
            rules,
            context
                .option(DIFFICULTY)?
                .map(|difficulty| difficulty as u8),
        ),
    };
    let attempt = context.club.open_puzzle(context.caller, id?).await?;
    let message = question(
        context.chat,
        &attempt,
        context.club.public_language(context.caller).await?,
    )
    .await?;
    context
        .club
        .set_puzzle(context.caller, &attempt, Solver::Channel)
        .await?;
    context.answer(message).await
}

/// Another puzzle, for the asker alone.
pub async fn next(context: &RequestContext<'_>, rules: Rules, grade: Option<u8>) -> Result {
    let grade = grade.filter(|&grade| Difficulty::from_repr(grade).is_some());
    set_privately(context, PuzzleId::random(rules, grade)?).await
}

pub async fn daily(context: &RequestContext<'_>) -> Result {
    set_privately(
        context,
        PuzzleId::daily(context.rules().await?, context.club.now())?,
    )
    .await
}

async fn set_privately(context: &RequestContext<'_>, id: PuzzleId) -> Result {
    let attempt = context.club.open_puzzle(context.caller, id).await?;
    context
        .club
        .set_puzzle(context.caller, &attempt, Solver::Asker)
        .await?;
    ask(context, task(&attempt, context.language()), &attempt, &[]).await
}

pub async fn post_daily(chat: &Chat, server: ServerId, stamp: i64) -> Result {
    let daily = chat.club.set_daily_puzzle(server).await?;
    let now = chat.club.now();
    if let Some((attempt, channel, language)) = &daily {
        post(chat, attempt, *channel, *language).await?;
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
    attempt: &Attempt,
    channel: ChannelId,
    language: Language,
) -> Result<Option<Posted>> {
    let message = question(chat, attempt, language).await?;
    let key = format!("{channel}/{}", attempt.id.day().unwrap_or_default());
    Ok(unless_refused(
        chat.poster.post(channel, message, &key).await,
    )?)
}

/// Whether a `/move` that found no game for this reason may be for a puzzle.
pub fn may_be_meant(context: &RequestContext<'_>, refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Game(
            GameRefusal::NoGame | GameRefusal::NotStarted | GameRefusal::GameElsewhere(_)
        )
    ) || context
        .option(GAME)
        .is_ok_and(|game| game.as_deref() == Some(AS_GAME))
}

pub async fn tap(context: &RequestContext<'_>, id: PuzzleId, plies: usize, path: &Path) -> Result {
    let attempt = Attempt {
        plies,
        ..context.club.open_puzzle(context.caller, id).await?
    };
    match taps::read(&attempt.position()?, path)? {
        Tapped::Move(tried) => try_move(context, attempt, tried).await,
        Tapped::Squares(chosen) => {
            ask(
                context,
                task(&attempt, context.language()),
                &attempt,
                &chosen,
            )
            .await
        }
    }
}

pub async fn try_move(context: &RequestContext<'_>, mut attempt: Attempt, tried: Move) -> Result {
    let puzzle = attempt.puzzle.clone();
    let language = context.language();
    let positions = puzzle.solution.positions();
    let moves = puzzle.solution.moves();
    match context
        .club
        .try_move(context.caller, &mut attempt, tried)
        .await?
    {
        TryResult::Wrong => refute(context, &attempt, tried).await,
        TryResult::Right => {
            let reply = positions[attempt.plies - 1].write(moves[attempt.plies - 1]);
            ask(
                context,
                say!(language, "puzzle-right", reply = reply),
                &attempt,
                &[],
            )
            .await
        }
        TryResult::Solved(streak) => {
            let key = if attempt.helped {
                key!("puzzle-solved-with-help")
            } else {
                key!("puzzle-solved")
            };
            let mut lines = vec![say!(language, key, line = positions[0].write_line(moves))];
            lines.extend(
                streak
                    .filter(|&days| days > 0)
                    .map(|days| say!(language, "puzzle-streak", days = days)),
            );
            let diagram = diagram(&puzzle, attempt.plies, context.preferences().await?);
            context
                .show_board(ended(lines.join("\n"), &puzzle, language), diagram)
                .await
        }
    }
}

/// Shows how the opponent answers a wrong move.
async fn refute(context: &RequestContext<'_>, attempt: &Attempt, tried: Move) -> Result {
    let language = context.language();
    let position = attempt.position()?;
    // A move other than the coach's may be just as good, so the engine is not asked to refute it.
    if attempt.id.study().is_some() {
        return ask(context, say!(language, "puzzle-not-the-line"), attempt, &[]).await;
    }
    let wrong = say!(language, "puzzle-wrong");
    let searching = context.club.weigh_try(context.caller, position, tried);
    // The try is stored, so it is answered even if the engine cannot be asked.
    let Ok(found) = context.defer_if_slow(Visibility::Private, searching).await else {
        return ask(context, wrong, attempt, &[]).await;
    };
    let (refutation, shown) = views::advice::refutation(position, &found, language);
    let diagram = Diagram::of_exchange(&shown);
    let again = Control::Solve {
        puzzle: attempt.id.clone(),
        plies: attempt.plies,
        path: Path::default(),
    };
    let again = Button::new(say!(language, "button-try-again"), &again).style(Style::Yes);
    let message = Message::private(format!("{wrong}\n{}", text::markup(&refutation)))
        .buttons([again, solution_button(attempt, language)]);
    context
        .show_board(
            message,
            context.preferences().await?.apply(diagram, position.turn()),
        )
        .await
}

pub async fn hint(context: &RequestContext<'_>, attempt: &Attempt) -> Result {
    let language = context.language();
    let position = attempt.position()?;
    let right = context.club.puzzle_hint(context.caller, attempt).await?;
    let rest = attempt.puzzle.solution.moves()[attempt.plies..].to_vec();
    let point = point_of(position, &rest).map(|point| views::advice::point(point, language));
    let hint = say!(
        language,
        "hint",
        best = position.write(right),
        verdict = point.unwrap_or_default()
    );
    let text = format!(
        "{}\n-# {}",
        hint.trim_end(),
        say!(language, "puzzle-helped")
    );
    let (message, diagram) = with_moves(
        Message::private(text),
        attempt,
        &[],
        context.preferences().await?,
        language,
    );
    context
        .show_board(message, diagram.with_best_move(right))
        .await
}

pub async fn reveal(context: &RequestContext<'_>, id: &PuzzleId) -> Result {
    let puzzle = context
        .club
        .open_puzzle(context.caller, id.clone())
        .await?
        .puzzle;
    let language = context.language();
    context.club.reveal(context.caller, id).await?;
    let moves = puzzle.solution.moves();
    let diagram = diagram(&puzzle, 0, context.preferences().await?).with_best_move(moves[0]);
    let text = say!(
        language,
        "puzzle-solution",
        line = puzzle.solution.positions()[0].write_line(moves)
    );
    context
        .show_board(ended(text, &puzzle, language), diagram)
        .await
}

/// A puzzle for a channel.
pub async fn question(chat: &Chat, attempt: &Attempt, language: Language) -> Result<Message> {
    let message = Message::public(task(attempt, language));
    let (message, diagram) = with_moves(message, attempt, &[], Preferences::default(), language);
    Ok(message.file(chat.painter.board(diagram, language).await?))
}

/// Asks the solver for their move.
async fn ask(
    context: &RequestContext<'_>,
    text: String,
    attempt: &Attempt,
    chosen: &[Square],
) -> Result {
    let (message, diagram) = with_moves(
        Message::private(text),
        attempt,
        chosen,
        context.preferences().await?,
        context.language(),
    );
    context.show_board(message, diagram).await
}

fn with_moves(
    message: Message,
    attempt: &Attempt,
    chosen: &[Square],
    preferences: Preferences,
    language: Language,
) -> (Message, Diagram) {
    let picker = Picker::new(diagram(&attempt.puzzle, attempt.plies, preferences), chosen);
    let tap = |path| Control::Solve {
        puzzle: attempt.id.clone(),
        plies: attempt.plies,
        path,
    };
    (
        picker.add_to(
            message,
            language,
            tap,
            vec![solution_button(attempt, language)],
        ),
        picker.diagram(),
    )
}

fn solution_button(attempt: &Attempt, language: Language) -> Button {
    Button::new(
        say!(language, "button-solution"),
        &Control::Solution(attempt.id.clone()),
    )
}

fn task(Attempt { id, puzzle, .. }: &Attempt, language: Language) -> String {
    let start = puzzle.solution.positions()[0];
    let (title, task) = match (id.study(), id.day()) {
        (Some(_), _) => (key!("puzzle-from-study"), key!("puzzle-task-from-study")),
        (None, Some(_)) => (key!("puzzle-daily"), key!("puzzle-task")),
        (None, None) => (key!("puzzle-number"), key!("puzzle-task")),
    };
    let mut heading = vec![
        say!(language, title, number = puzzle.index + 1),
        views::rules_name(start.rules(), language),
    ];
    heading.extend(
        Difficulty::from_repr(puzzle.grade)
            .map(|difficulty| views::choice_name(difficulty.into(), language)),
    );
    format!(
        "{}\n{}",
        heading.join(" · "),
        say!(language, task, color = views::color_key(start.turn()))
    )
}

fn diagram(puzzle: &Puzzle, plies: usize, preferences: Preferences) -> Diagram {
    preferences.apply(
        Diagram::after(&puzzle.solution, plies, 1),
        puzzle.solution.positions()[0].turn(),
    )
}

fn ended(text: String, puzzle: &Puzzle, language: Language) -> Message {
    let next = Control::NextPuzzle {
        rules: puzzle.solution.position().rules().name().to_owned(),
        grade: puzzle.grade,
    };
    let next = Button::new(say!(language, "button-next-puzzle"), &next).style(Style::Yes);
    let daily = Button::new(
        say!(language, "button-daily-puzzle"),
        &Control::Puzzle(None),
    );
    Message::private(text).buttons([next, daily])
}
