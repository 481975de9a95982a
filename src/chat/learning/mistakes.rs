//! One of a review's mistakes: what went wrong, its two lines, and another try.

use super::review::{self, Listing, mistake_buttons, overview};
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, Line, Path},
        error::Result,
        message::{Button, Message, Style, Visibility},
        stepper::Stepper,
        taps::{self, Picker, Tapped},
        text,
    },
    club::Retried,
    engine::review::{Mistake, Review},
    i18n::Key,
    model::{GameId, Preferences, Refusal},
    picture::Diagram,
    rules::{Game, Move, Position, pdn::Tree},
    views,
};

/// A mistake, open in front of one member.
pub struct OpenMistake<'a> {
    context: &'a RequestContext<'a>,
    id: GameId,
    review: Review,
    mistake: Mistake,
    preferences: Preferences,
}

async fn load_review(context: &RequestContext<'_>, id: GameId) -> Result<Review> {
    Ok(context
        .club
        .stored_review(context.caller, id)
        .await?
        .ok_or(Refusal::Gone)?)
}

pub async fn list(context: &RequestContext<'_>, id: GameId, listing: Listing) -> Result {
    let review = load_review(context, id).await?;
    context
        .show_private(overview(context, id, &review, listing).await?)
        .await
}

pub async fn open<'a>(
    context: &'a RequestContext<'a>,
    id: GameId,
    ply: usize,
) -> Result<OpenMistake<'a>> {
    let review = load_review(context, id).await?;
    let mistake = review.mistake(ply).ok_or(Refusal::Gone)?;
    Ok(OpenMistake {
        context,
        id,
        review,
        mistake,
        preferences: context.preferences().await?,
    })
}

impl OpenMistake<'_> {
    pub async fn explain(self) -> Result {
        let language = self.context.language();
        let explained = text::markup(&views::review::explain(
            &self.mistake.moves,
            views::review::lines(&self.review, &self.mistake),
            language,
        ));
        let message = Message::private(format!(
            "{explained}\n-# {}",
            say!(language, "review-arrows")
        ));
        let view = review::view(self.context, self.id, &self.review).await;
        let is_computers = view
            .computers_mistakes
            .iter()
            .any(|listed| listed.ply == self.mistake.ply);
        let listed = if is_computers {
            view.computers_mistakes
        } else {
            view.mistakes
        };
        let others = mistake_buttons(self.id, &self.review, &listed, Some(self.mistake.ply));
        let back = self.button(
            key!("button-back"),
            &Control::Mistake {
                game: self.id,
                ply: None,
            },
        );
        let ways_on = [
            self.line_button(Line::Played),
            self.line_button(Line::Better),
            self.retry_button(),
        ];
        let diagram = Diagram::new(self.position())
            .with_mistake(self.mistake.moves.worse_move())
            .with_best_move(self.mistake.moves.better_move());
        self.show(
            message
                .buttons(ways_on)
                .buttons(others.into_iter().chain([back])),
            diagram,
        )
        .await
    }

    pub async fn step(self, line: Line, plies: usize) -> Result {
        let (moves, title, other) = match line {
            Line::Played => (
                &self.mistake.moves.worse().line,
                key!("line-played"),
                Line::Better,
            ),
            Line::Better => (
                &self.mistake.moves.better().line,
                key!("line-better"),
                Line::Played,
            ),
        };
        let tree = Tree::of(&self.game_with(moves));
        let first = self.mistake.ply;
        let stepper = Stepper::after_plies(&tree, first, plies);
        let language = self.context.language();
        let message = Message::private(format!(
            "{}\n{}",
            say!(language, title),
            stepper.caption(language)
        ));
        let steps = stepper.buttons(|node, slot| Control::Line {
            game: self.id,
            mistake: first,
            line,
            plies: node - first,
            slot,
        });
        self.show(
            message
                .buttons(steps)
                .buttons([self.line_button(other), self.back_button()]),
            stepper.diagram(),
        )
        .await
    }

    pub async fn retry(self, path: &Path) -> Result {
        let chosen = match taps::read(&self.position(), path)? {
            Tapped::Move(tried) => return self.judge(tried).await,
            Tapped::Squares(chosen) => chosen,
        };
        let language = self.context.language();
        let turn = self.position().turn();
        let picker = Picker::new(
            self.preferences.apply(
                Diagram::after(self.review.game(), self.mistake.ply, 1),
                turn,
            ),
            &chosen,
        );
        let task = Message::private(text::markup(&views::advice::retry_task(
            &self.mistake.moves,
            language,
        )));
        let tap = |path| Control::Retry {
            game: self.id,
            mistake: self.mistake.ply,
            path,
        };
        self.show(
            picker.add_to(task, language, tap, vec![self.back_button()]),
            picker.diagram(),
        )
        .await
    }

    async fn judge(self, tried: Move) -> Result {
        let context = self.context;
        let judging = context
            .club
            .retry(context.caller, &self.mistake.moves, tried);
        let retried = context.defer_if_slow(Visibility::Private, judging).await?;
        let (answer, shown) =
            views::advice::retry(&self.mistake.moves, tried, &retried, context.language());
        let way_on = match retried {
            Retried::Worse(_) => self.retry_button(),
            Retried::Best | Retried::AsGood => self.line_button(Line::Better),
        };
        let message = Message::private(text::markup(&answer)).buttons([way_on, self.back_button()]);
        self.show(message, Diagram::of_exchange(&shown)).await
    }

    fn position(&self) -> Position {
        self.review.game().positions()[self.mistake.ply]
    }

    /// The game up to the mistake, and then `line`.
    fn game_with(&self, line: &[Move]) -> Game {
        let mut game = self.review.game().up_to(self.mistake.ply);
        line.iter().for_each(|&played| game.push(played));
        game
    }

    async fn show(&self, message: Message, diagram: Diagram) -> Result {
        self.context
            .show_board(
                message,
                self.preferences.apply(diagram, self.position().turn()),
            )
            .await
    }

    fn button(&self, key: Key, control: &Control) -> Button {
        Button::new(say!(self.context.language(), key), control)
    }

    fn line_button(&self, line: Line) -> Button {
        let key = if line == Line::Played {
            key!("button-played-line")
        } else {
            key!("button-better-line")
        };
        self.button(
            key,
            &Control::Line {
                game: self.id,
                mistake: self.mistake.ply,
                line,
                plies: 1,
                slot: 0,
            },
        )
    }

    fn retry_button(&self) -> Button {
        self.button(
            key!("button-try-again"),
            &Control::Retry {
                game: self.id,
                mistake: self.mistake.ply,
                path: Path::default(),
            },
        )
        .style(Style::Yes)
    }

    fn back_button(&self) -> Button {
        self.button(
            key!("button-back"),
            &Control::Mistake {
                game: self.id,
                ply: Some(self.mistake.ply),
            },
        )
    }
}
