//! From requests to use cases, and from their outcomes to words, controls and pictures.

#[macro_use]
mod words;

mod call;
pub mod commands;
mod control;
mod handlers;
mod live_board;
mod message;
mod outlet;
mod request;
mod text;
mod views;
mod worker;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tokio::sync::Semaphore;

use self::{call::Call, control::Control};
pub use self::{
    message::{Button, Choice, File, Message, Style},
    outlet::{Poster, Responder, Undelivered},
    request::{Action, Clicked, Options, Permission, Request, Surroundings, Value},
    views::{refusal::refuse, review::explain as explain_mistake},
    words::word,
};
use crate::{
    club::{Club, Failure},
    model::{Language, Refusal},
    picture::{Animation, Diagram, EncodeError},
};

/// Why a request was not seen through.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Failure(#[from] Failure),
    #[error(transparent)]
    Undelivered(#[from] Undelivered),
    #[error("{0}")]
    Picture(String),
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Failure(refusal.into())
    }
}

type Result<T = ()> = std::result::Result<T, Fault>;

pub struct Chat {
    pub club: Club,
    poster: Arc<dyn Poster>,
    /// Permits to draw. One core is left for the database and the network, where there is one to leave.
    easels: Semaphore,
    /// The permit to draw a replay, which takes too long to hold an easel.
    projector: Semaphore,
    /// Whether players can reach us.
    online: AtomicBool,
    /// Whether there has been an outage whose time is not yet given back.
    owes_time: AtomicBool,
}

impl Chat {
    pub fn new(club: Club, poster: Arc<dyn Poster>) -> Self {
        let easels = Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1)));
        Self { club, poster, easels, projector: Semaphore::new(1), online: false.into(), owes_time: true.into() }
    }

    pub fn set_online(&self, online: bool) {
        self.owes_time.fetch_or(!online, Ordering::Relaxed);
        self.online.store(online, Ordering::Relaxed);
    }

    pub fn is_online(&self) -> bool {
        self.online.load(Ordering::Relaxed)
    }

    /// Carries a request out and answers it. Every error ends here.
    pub async fn handle(&self, request: Request, responder: &dyn Responder) {
        let call = Call { chat: self, club: &self.club, actor: &request.actor, request: &request, responder };
        let done = match &request.action {
            Action::Suggest { command, focused, .. } => return handlers::suggest(&call, command, focused).await,
            _ if self.give_time_back().await.is_err() => Err(Refusal::NotSaved.into()),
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
        if !request.actor.place.can_post {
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

    async fn give_time_back(&self) -> Result {
        if self.owes_time.load(Ordering::Relaxed) {
            self.club.beat(true).await?;
            self.owes_time.store(false, Ordering::Relaxed);
        }
        Ok(())
    }

    async fn paint(&self, work: impl FnOnce() -> Painted + Send + 'static) -> Result<Vec<u8>> {
        paint_with(&self.easels, work).await
    }

    async fn animate(&self, animation: Animation) -> Result<Vec<u8>> {
        paint_with(&self.projector, move || animation.gif()).await
    }

    async fn draw(&self, diagram: Diagram, language: Language) -> Result<File> {
        let copy = diagram.clone();
        let file =
            File::new("board.png", self.paint(move || copy.png()).await?, text::describe(&diagram.position, language));
        Ok(File { diagram: Some(diagram), ..file })
    }
}

type Painted = std::result::Result<Vec<u8>, EncodeError>;

/// Draws off the async threads.
async fn paint_with(permits: &Semaphore, work: impl FnOnce() -> Painted + Send + 'static) -> Result<Vec<u8>> {
    let _permit = permits.acquire().await;
    let painted = tokio::task::spawn_blocking(work).await.map_err(|error| Fault::Picture(error.to_string()))?;
    painted.map_err(|error| Fault::Picture(error.to_string()))
}
