//! A line of play, one ply at a time: a whole game, or a line from its review.

use crate::{
    chat::{control::Control, message::Button},
    model::Language,
    picture::Diagram,
    rules::{Game, pdn::move_number},
};

const LEAP: usize = 10;

pub struct Stepper<'a> {
    pub game: &'a Game,
    /// The plies of `game` that come before the line.
    pub start: usize,
    /// The plies of the line that are shown as played.
    pub plies: usize,
}

impl Stepper<'_> {
    fn length(&self) -> usize {
        self.game.moves().len() - self.start
    }

    fn shown(&self) -> usize {
        self.plies.min(self.length())
    }

    pub fn caption(&self, language: Language) -> String {
        if self.shown() == 0 {
            return say!(language, "replay-start");
        }
        let ply = self.start + self.shown() - 1;
        let positions = self.game.positions();
        let played = format!(
            "{} {}",
            move_number(&positions[0], ply),
            positions[ply].write(self.game.moves()[ply])
        );
        say!(
            language,
            "replay-step",
            played = played,
            ply = self.shown(),
            plies = self.length()
        )
    }

    pub fn diagram(&self) -> Diagram {
        Diagram::after(self.game, self.start + self.shown(), 1)
    }

    /// `control` takes the plies to show, and a slot that tells apart buttons which lead to the same.
    pub fn buttons(&self, control: impl Fn(usize, u8) -> Control) -> Vec<Button> {
        let shown = self.shown();
        let last = self.length();
        let mut targets = vec![
            ("⏮", 0),
            ("◀", shown.saturating_sub(1)),
            ("▶", last.min(shown + 1)),
        ];
        targets.extend((last > 2 * LEAP).then_some(("⏩", last.min(shown + LEAP))));
        targets.push(("⏭", last));
        let button = |((label, target), slot): ((&str, usize), u8)| {
            Button::new(label.to_owned(), &control(target, slot)).enabled_if(target != shown)
        };
        targets.into_iter().zip(0..).map(button).collect()
    }
}
