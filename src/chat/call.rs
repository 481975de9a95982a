//! One request being handled: its options, and ways to answer it.

use std::{pin::pin, str::FromStr, time::Duration};

use super::{Action, Chat, Clicked, Message, Request, Responder, Result, Value};
use crate::{
    club::{Actor, Club, Purpose},
    model::{Language, Player, Refusal, Table},
};

/// Work that takes longer than this is acknowledged first, well within Discord's three seconds.
const PATIENCE: Duration = Duration::from_millis(700);

pub struct Call<'a> {
    pub chat: &'a Chat,
    pub club: &'a Club,
    pub actor: &'a Actor,
    pub request: &'a Request,
    pub responder: &'a dyn Responder,
}

impl Call<'_> {
    /// The language for what only the asker sees.
    pub const fn language(&self) -> Language {
        self.actor.language
    }

    pub const fn clicked(&self) -> Option<Clicked> {
        if let Action::Press { clicked, .. } = self.request.action { Some(clicked) } else { None }
    }

    pub fn is_in_private(&self) -> bool {
        self.clicked().is_some_and(|clicked| clicked.is_private)
    }

    pub fn option(&self, name: &str) -> Option<&Value> {
        let (Action::Command { options, .. } | Action::Suggest { options, .. }) = &self.request.action else {
            return None;
        };
        options.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.option(name)? { Some(text) } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.option(name)? { Some(*flag) } else { None }
    }

    pub fn parsed<T: FromStr>(&self, name: &'static str) -> Result<Option<T>> {
        Ok(self.text(name).map(str::parse).transpose().map_err(|_| Refusal::BadOption(name))?)
    }

    /// The member named by the `player` option, or else the asker.
    pub fn player(&self) -> Result<&Player> {
        match self.option("player") {
            None => Ok(&self.actor.player),
            Some(Value::Member(member)) => Ok(member),
            Some(_) => Err(Refusal::NotAPerson.into()),
        }
    }

    /// The game that the command is about.
    pub async fn table(&self, purpose: Purpose) -> Result<Table> {
        Ok(self.club.find(self.actor, purpose, self.text("game")).await?)
    }

    pub async fn answer(&self, message: Message) -> Result {
        Ok(self.responder.answer(message).await?)
    }

    /// Shows a private message, in place of the private one that was clicked if there is one.
    pub async fn turn_to(&self, message: Message) -> Result {
        if self.is_in_private() { Ok(self.responder.update(message).await?) } else { self.answer(message).await }
    }

    /// Waits for `work`, and acknowledges the request meanwhile if it is slow.
    pub async fn patiently<T>(&self, is_private: bool, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Ok(done) = tokio::time::timeout(PATIENCE, &mut work).await {
            return done;
        }
        // The work may hold a lock, so it must go on while the acknowledgement is sent.
        tokio::join!(work, self.responder.defer(is_private)).0
    }
}
