//! One of a review's mistakes: what went wrong, its two lines, and another try.

use super::review::{mistake_buttons, overview};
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

pub async fn back_to_overview(context: &RequestContext<'_>, id: GameId) -> Result {
    context
        .show_private(overview(context, id, &load_review(context, id).await?).await?)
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
            &self.review,
            &self.mistake,
            language,
        ));
        let message = Message::private(format!(
            "{explained}\n-# {}",
            say!(language, "review-arrows")
        ));
        let others = mistake_buttons(self.id, &self.review, Some(self.mistake.ply));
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
            .with_mistake(self.mistake.played)
            .with_best_move(self.mistake.better);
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
                self.review.played_line(&self.mistake),
                key!("line-played"),
                Line::Better,
            ),
            Line::Better => (
                self.review.better_line(&self.mistake),
                key!("line-better"),
                Line::Played,
            ),
        };
        let tree = Tree::of(&self.game_with(&moves));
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
        let played = self.position().write(self.mistake.played);
        let task = Message::private(say!(
            language,
            "retry-task",
            color = views::color_key(turn),
            played = played
        ));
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
        let language = context.language();
        let position = self.position();
        let mut praise = key!("retry-best");
        if tried != self.mistake.better {
            let reply = context
                .defer_if_slow(
                    Visibility::Private,
                    context.club.reply_to(context.caller, position, tried),
                )
                .await?;
            let falls_short =
                |score| tried == self.mistake.played || !self.mistake.is_mended_by(score);
            if let Some(reply) = reply.filter(|reply| falls_short(-reply.score())) {
                let (refutation, diagram) =
                    views::review::refutation(position, tried, reply.line(), language);
                let message = Message::private(say!(
                    language,
                    "retry-wrong",
                    refutation = text::markup(&refutation)
                ));
                return self
                    .show(
                        message.buttons([self.retry_button(), self.back_button()]),
                        diagram,
                    )
                    .await;
            }
            praise = key!("retry-good");
        }
        let text = say!(
            language,
            praise,
            played = position.write(tried),
            better = position.write(self.mistake.better)
        );
        let message =
            Message::private(text).buttons([self.line_button(Line::Better), self.back_button()]);
        self.show(message, Diagram::of(&self.game_with(&[tried])))
            .await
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
