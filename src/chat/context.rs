//! One request being handled: its options, and ways to answer it.

use std::str::FromStr;

use super::{Action, Chat, Clicked, Message, Request, Responder, Result, Value, Visibility, delivery::defer_if_slow};
use crate::{
    club::{Actor, Club, Purpose},
    model::{Language, Match, Player, Refusal},
};

pub struct RequestContext<'a> {
    pub chat: &'a Chat,
    pub club: &'a Club,
    pub actor: &'a Actor,
    pub request: &'a Request,
    pub responder: &'a dyn Responder,
}

impl RequestContext<'_> {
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
    pub async fn find_game(&self, purpose: Purpose) -> Result<Match> {
        Ok(self.club.find(self.actor, purpose, self.text("game")).await?)
    }

    pub async fn answer(&self, message: Message) -> Result {
        self.responder.answer(message).await?;
        Ok(())
    }

    /// Shows a private message, in place of the private one that was clicked if there is one.
    pub async fn show_private(&self, message: Message) -> Result {
        if self.is_in_private() { self.update(message).await } else { self.answer(message).await }
    }

    /// Replaces the answer, or else the message that was clicked.
    pub async fn update(&self, message: Message) -> Result {
        self.responder.update(message).await?;
        Ok(())
    }

    /// Waits for `work`, and acknowledges the request meanwhile if it is slow.
    pub async fn defer_if_slow<T>(&self, visibility: Visibility, work: impl Future<Output = T>) -> T {
        defer_if_slow(self.responder, visibility, work).await
    }
}
