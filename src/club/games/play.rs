//! The one way in which a player changes a game.

use super::recording::{Change, ShownBy};
use crate::{
    club::{caller::Agent, error::Result, service::Club},
    model::{GameAction, GameEvent, GameRefusal, Match},
    rules::{Move, Notation, Position},
};

/// The legal move that `text` names.
pub fn read_move(position: &Position, text: &str) -> std::result::Result<Move, GameRefusal> {
    let notation = text
        .parse::<Notation>()
        .map_err(|error| GameRefusal::BadNotation(*position, error))?;
    notation
        .resolve(position)
        .map_err(|error| GameRefusal::BadMove(*position, error))
}

impl Club {
    /// Stores an action, and then the computer's answer if it is awaited.
    ///
    /// `revision` ties the action to the position for which it was chosen. If `game` has changed since
    /// it was read, the action is refused. If its time has run out, it ends instead.
    pub async fn act(
        &self,
        agent: Agent<'_>,
        game: Match,
        revision: Option<i64>,
        action: GameAction,
    ) -> Result<Change> {
        if let Some(revision) = revision {
            game.require_revision(revision)?;
        }
        let change = self.store_action(agent, game, action).await?;
        Ok(self.with_computer_reply(change).await)
    }

    pub(super) async fn store_action(
        &self,
        agent: Agent<'_>,
        mut game: Match,
        action: GameAction,
    ) -> Result<Change> {
        let now = self.now();
        let is_overdue = game.deadline().is_some_and(|deadline| deadline <= now);
        // A seat does not come through the gateway, which may owe this game the time of an outage.
        if is_overdue && matches!(agent, Agent::Seat(_)) {
            return Err(GameRefusal::TimeIsUp.into());
        }
        let mut events = match game.enforce_deadline(now) {
            Some(ended) => vec![ended],
            None => game.apply(agent.player(), action, now)?,
        };
        game.start_turn_if_on_web(now);
        let Agent::InChannel(caller) = agent else {
            let is_for_a_page = agent.player().is_member()
                || game.players().any(|player| game.is_on_web(player.id, now));
            let shown_by = if is_for_a_page {
                ShownBy::Scheduler
            } else {
                ShownBy::Caller
            };
            return self.commit_change(game, events, shown_by).await;
        };
        if caller.place.channel == game.place.channel {
            events.extend(
                (game.place.can_post && !caller.place.can_post).then_some(GameEvent::PostingLost),
            );
            game.place = caller.place;
        }
        let mut session = self.begin(caller).await?;
        let seat = std::iter::once(&mut game.host)
            .chain(&mut game.guest)
            .find(|seat| seat.id == caller.player.id);
        if let Some(seat) = seat {
            let is_renamed =
                seat.name != caller.player.name || seat.nickname != caller.player.nickname;
            if is_renamed || events.contains(&GameEvent::Started) {
                *seat = session
                    .save_player(caller.place.scope, &caller.player)
                    .await?;
            }
        }
        self.record(&mut session, &mut game, &events, ShownBy::Caller)
            .await?;
        session.commit().await?;
        Ok(Change { game, events })
    }
}
