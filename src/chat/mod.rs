//! From requests to use cases, and from their outcomes to words, controls and pictures.

#[macro_use]
mod words;

mod call;
pub mod commands;
mod control;
mod delivery;
mod error;
mod handlers;
mod live_board;
mod message;
mod painter;
mod publisher;
mod request;
mod text;
mod views;

use std::sync::Arc;

use self::{
    call::Call,
    control::Control,
    error::Result,
    painter::Painter,
    publisher::{Publisher, Reply},
};
pub use self::{
    delivery::{Access, Deferral, Poster, Responder, Sent, Undelivered},
    error::Fault,
    handlers::{puzzle::post_daily as post_daily_puzzle, tournament::advance as advance_tournament},
    message::{Button, Choice, File, Message, Style, Visibility},
    request::{Action, Clicked, Options, Permission, Request, Surroundings, Value},
    views::{refusal::refuse, review::explain as explain_mistake},
    words::word,
};
use crate::{
    club::{Club, Failure},
    model::Refusal,
};

pub struct Chat {
    pub club: Arc<Club>,
    pub publisher: Publisher,
    poster: Arc<dyn Poster>,
    painter: Arc<Painter>,
}

impl Chat {
    pub fn new(club: Arc<Club>, poster: Arc<dyn Poster>) -> Self {
        let painter = Arc::new(Painter::new());
        Self { publisher: Publisher::new(club.clone(), poster.clone(), painter.clone()), club, poster, painter }
    }

    /// Carries a request out and answers it. Every error ends here.
    pub async fn handle(&self, request: Request, responder: &dyn Responder) {
        let call = Call { chat: self, club: &self.club, actor: &request.actor, request: &request, responder };
        let done = match &request.action {
            Action::Suggest { command, focused, .. } => return handlers::suggest(&call, command, focused).await,
            Action::Command { name, .. } => commands::run(&call, name).await,
            Action::Press { id, .. } => match Control::parse(id) {
                Some(control) => handlers::press(&call, control).await,
                None => Err(Refusal::Gone.into()),
            },
        };
        if let Err(fault) = done
            && let Some(refusal) = self.refusal_for(&call, fault).await
        {
            let _ = responder.answer(refuse(&refusal, call.language())).await;
        }
        if !request.actor.place.can_post && !request.surroundings.is_forced_private {
            let _ = call.show_unseen().await;
        }
    }

    async fn refusal_for(&self, call: &Call<'_>, fault: Fault) -> Option<Refusal> {
        match fault {
            Fault::Failure(Failure::Refused(Refusal::Busy)) => Some(Refusal::Busy),
            // An event that is repeated after a restart has been answered already.
            Fault::Failure(Failure::Refused(refusal)) => {
                (!self.club.was_applied(call.actor.interaction).await.unwrap_or(false)).then_some(refusal)
            }
            Fault::Failure(Failure::Repeated) | Fault::Undelivered(_) => None,
            Fault::Failure(Failure::Store(error)) => {
                tracing::error!(%error, "a request failed in the database");
                Some(Refusal::NotSaved)
            }
            Fault::Picture(error) => {
                tracing::error!(%error, "a picture failed");
                Some(Refusal::Broken)
            }
        }
    }
}
