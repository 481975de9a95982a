//! From requests to use cases, and from their outcomes to words, controls and pictures.

#[macro_use]
mod words;

pub mod commands;
mod context;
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
    context::RequestContext,
    control::Control,
    error::Result,
    painter::Painter,
    publisher::{Publisher, Reply},
};
pub use self::{
    delivery::{Access, Deferral, Poster, Responder, Sent, Undelivered},
    error::ChatError,
    handlers::{puzzle::post_daily as post_daily_puzzle, tournament::advance as advance_tournament},
    message::{Button, Choice, File, Message, Style, Visibility},
    request::{Action, ChannelPermissions, Clicked, Options, Permission, Request, Value},
    views::{refusal::refuse, review::explain as explain_mistake},
    words::word,
};
use crate::{
    club::{Club, ClubError},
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
        let context =
            RequestContext { chat: self, club: &self.club, actor: &request.actor, request: &request, responder };
        let done = match &request.action {
            Action::Suggest { command, focused, .. } => return handlers::suggest(&context, command, focused).await,
            Action::Command { name, .. } => commands::run(&context, name).await,
            Action::Press { id, .. } => match Control::parse(id) {
                Some(control) => handlers::press(&context, control).await,
                None => Err(Refusal::Gone.into()),
            },
        };
        if let Err(error) = done
            && let Some(refusal) = self.refusal_for(&context, error).await
        {
            let _ = responder.answer(refuse(&refusal, context.language())).await;
        }
        if !request.actor.place.can_post && !request.permissions.is_forced_private {
            let _ = context.show_unseen().await;
        }
    }

    async fn refusal_for(&self, context: &RequestContext<'_>, error: ChatError) -> Option<Refusal> {
        match error {
            ChatError::Club(ClubError::Refused(Refusal::Busy)) => Some(Refusal::Busy),
            // An event that is repeated after a restart has been answered already.
            ChatError::Club(ClubError::Refused(refusal)) => {
                (!self.club.was_applied(context.actor.interaction).await.unwrap_or(false)).then_some(refusal)
            }
            ChatError::Club(ClubError::Repeated) | ChatError::Undelivered(_) => None,
            ChatError::Club(ClubError::Store(error)) => {
                tracing::error!(%error, "a request failed in the database");
                Some(Refusal::NotSaved)
            }
            ChatError::Picture(error) => {
                tracing::error!(%error, "a picture failed");
                Some(Refusal::Broken)
            }
        }
    }
}
