//! A puzzle's board and buttons.

use crate::{
    chat::{
        control::{Control, List, Path},
        message::{Button, Message, Style},
        taps::Picker,
        text,
    },
    engine::puzzles::{self, Motif},
    model::{Attempt, Language, Preferences, Wish},
    picture::Diagram,
    rules::{Rules, Square},
    views::{self, Sentence},
};

pub fn task(attempt: &Attempt, language: Language) -> String {
    let how = if attempt.id.study().is_some() {
        key!("puzzle-how-from-study")
    } else {
        key!("puzzle-how")
    };
    format!(
        "{}\n{} {}",
        text::markup(&views::puzzle::heading(attempt, language)),
        text::markup(&views::puzzle::task(attempt, language)),
        say!(language, how)
    )
}

/// The position after `plies` of the solution, from the solver's side.
pub fn diagram(attempt: &Attempt, plies: usize, preferences: Preferences) -> Diagram {
    let solution = &attempt.puzzle.solution;
    preferences.apply(
        Diagram::after(solution, plies, 1),
        solution.positions()[0].turn(),
    )
}

/// Adds the move buttons. `chosen` has the squares tapped so far.
pub fn with_moves(
    message: Message,
    attempt: &Attempt,
    chosen: &[Square],
    preferences: Preferences,
    language: Language,
) -> (Message, Diagram) {
    let picker = Picker::new(diagram(attempt, attempt.plies, preferences), chosen);
    let mut actions = vec![solution_button(attempt, language)];
    if let Some(study) = attempt.id.study().filter(|_| !message.is_private()) {
        actions.push(Button::new(
            say!(language, "button-tries"),
            &Control::Page {
                list: List::Tries(study),
                number: 0,
            },
        ));
    }
    (
        picker.add_to(message, language, |path| tap(attempt, path), actions),
        picker.diagram(),
    )
}

/// For a board that shows a wrong move's refutation.
pub fn refuted(lines: &[Sentence], attempt: &Attempt, language: Language) -> Message {
    let again = Button::new(
        say!(language, "button-try-again"),
        &tap(attempt, Path::default()),
    );
    Message::private(text::lines(lines))
        .buttons([again.style(Style::Yes), solution_button(attempt, language)])
}

/// `wish` is what the next puzzle will be picked by.
pub fn ended(lines: &[Sentence], attempt: &Attempt, wish: Wish, language: Language) -> Message {
    let rules = attempt.rules().name().to_owned();
    let step = Control::SolutionStep {
        puzzle: attempt.id.clone(),
        plies: 0,
        slot: 0,
    };
    let mut others = vec![
        Button::new(say!(language, "button-step"), &step),
        Button::new(
            say!(language, "button-daily-puzzle"),
            &Control::Puzzle(None),
        ),
    ];
    if wish != Wish::default() {
        others.push(Button::new(
            say!(language, "button-any-puzzle"),
            &Control::Puzzles { rules, motif: None },
        ));
    }
    Message::private(text::lines(lines))
        .buttons(next_button(attempt, language).into_iter().chain(others))
}

/// `None` if the rule set of a coach's puzzle has none of ours.
pub fn next_button(attempt: &Attempt, language: Language) -> Option<Button> {
    let next = Control::Puzzle(Some(attempt.rules().name().to_owned()));
    puzzles::exist_for(attempt.rules())
        .then(|| Button::new(say!(language, "button-next-puzzle"), &next).style(Style::Yes))
}

/// Leads to puzzles, of one theme or of any.
pub fn invitation(rules: Rules, motif: Option<Motif>, language: Language) -> Button {
    let control = Control::Puzzles {
        rules: rules.name().to_owned(),
        motif: motif.map(|motif| motif.name().to_owned()),
    };
    Button::new(views::puzzle::invitation(motif, language), &control).style(Style::Yes)
}

fn tap(attempt: &Attempt, path: Path) -> Control {
    Control::Solve {
        puzzle: attempt.id.clone(),
        plies: attempt.plies,
        path,
    }
}

fn solution_button(attempt: &Attempt, language: Language) -> Button {
    Button::new(
        say!(language, "button-solution"),
        &Control::Solution(attempt.id.clone()),
    )
}
