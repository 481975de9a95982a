//! "Learn to play". Its buttons hold all of its state, so nothing is stored.

use super::messages::course::{self, Exercise, Try};
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, Path},
        error::Result,
        message::{Button, Message, Style},
        taps,
    },
    model::Refusal,
    picture::Diagram,
    rules::{Color, Game, Rules},
    views,
};

pub async fn start(context: &RequestContext<'_>) -> Result {
    show(
        context,
        course::taught(context.rules().await?),
        0,
        &Path::default(),
    )
    .await
}

/// Shows an exercise, with the verdict on the move at `path` if there is one.
pub async fn show(
    context: &RequestContext<'_>,
    rules: Rules,
    number: usize,
    path: &Path,
) -> Result {
    let language = context.language();
    let mut exercises = course::exercises(rules);
    let count = exercises.len();
    let exercise = exercises.get_mut(number).ok_or(Refusal::Gone)?;
    let theme = context.preferences().await?.theme;
    let control = |number, path| Control::Lesson {
        rules: rules.name().to_owned(),
        step: number,
        path,
    };
    let heading = say!(
        language,
        "course-heading",
        number = number + 1,
        count = count,
        rules = views::rules_name(rules, language)
    );
    let squares = path.squares(rules.board()).ok_or(Refusal::Gone)?;
    let verdict = exercise
        .tries
        .iter()
        .find(|tried| tried.path == squares)
        .map(|tried| exercise.judge(tried));

    if let Some(Ok((played, praise))) = verdict {
        let mut game = Game::new(exercise.position);
        game.push(played);
        let mut message = Message::private(format!("{heading}\n✅ {}", say!(language, praise)));
        if number + 1 < count {
            let next = Button::new(
                say!(language, "button-next"),
                &control(number + 1, Path::default()),
            );
            message = message.buttons([next.style(Style::Yes)]);
        } else {
            message.text += &format!("\n\n{}", say!(language, "course-finished"));
            let play = Button::new(say!(language, "button-first-game"), &Control::FirstGame);
            message = message.buttons([play.style(Style::Yes)]);
        }
        return context
            .show_board(
                message,
                Diagram::of(&game).facing(Color::White).theme(theme),
            )
            .await;
    }
    let mut lines = vec![heading, say!(language, exercise.task())];
    lines.extend(
        verdict
            .and_then(std::result::Result::err)
            .map(|reason| format!("❌ {}", say!(language, reason))),
    );
    let movers = exercise.tries.iter().map(|tried| tried.path[0]).collect();
    let diagram = Diagram::new(exercise.position)
        .theme(theme)
        .with_movers(movers);
    taps::sort_as_shown(&mut exercise.tries, &diagram, |tried| &tried.path);
    let buttons = exercise.tries.iter().map(|tried| {
        let button = Button::new(
            label(exercise, tried),
            &control(number, Path::new(rules.board(), &tried.path)),
        );
        Button {
            emoji: taps::direction(&diagram, &tried.path),
            ..button.style(Style::Move)
        }
    });
    context
        .show_board(Message::private(lines.join("\n")).buttons(buttons), diagram)
        .await
}

fn label(exercise: &Exercise, tried: &Try) -> String {
    let sign = if tried.is_jump {
        exercise.position.rules().0.capture_sign
    } else {
        '-'
    };
    exercise.position.write_squares(&tried.path, sign)
}
