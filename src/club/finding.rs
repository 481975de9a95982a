//! Which game somebody means.

use super::{Actor, Club, Result};
use crate::model::{ChannelId, GameId, Player, PlayerId, Refusal, Stage, Table};

/// The most of a channel's games that are looked through or listed.
const CHANNEL_GAMES: i64 = 100;
const RECENT_GAMES: i64 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To move: one of the asker's own games, where it is their turn if that settles it.
    Move,
    /// To resign or make an offer: one of their own, and never a guess.
    Act,
    /// To look: their own running game, else anybody's, else the last to finish.
    Watch,
    /// A finished game, their own first.
    Recall,
}

impl Club {
    /// The table that a control names. One from another server or DM is as good as gone.
    pub async fn table(&self, actor: &Actor, id: GameId) -> Result<Table> {
        let table = self.store.read().await?.table(id).await?;
        Ok(table.filter(|table| table.place.scope == actor.place.scope).ok_or(Refusal::Gone)?)
    }

    /// The game meant by a command, given its `game` option: an id, or part of a player's name.
    pub async fn find(&self, actor: &Actor, purpose: Purpose, named: Option<&str>) -> Result<Table> {
        let mut tables = self.candidates(actor, purpose).await?;
        let me = actor.player.id;
        if let Some(named) = named {
            tables.retain(|table| is_named(table, named));
            if tables.is_empty() {
                return Err(Refusal::UnknownGame.into());
            }
        }
        if purpose == Purpose::Watch {
            prefer(&mut tables, |table| table.stage() == Stage::Running);
        }
        prefer(&mut tables, |table| table.color_of(me).is_some());
        if purpose == Purpose::Move {
            prefer(&mut tables, |table| table.require_turn(me).is_ok());
        }
        if tables.len() > 1 && tables[0].stage() == Stage::Running {
            return Err(Refusal::WhichGame.into());
        }
        match tables.into_iter().next() {
            Some(table) => Ok(table),
            None if purpose == Purpose::Recall => Err(Refusal::NoFinishedGame.into()),
            None => Err(self.why_no_game(actor).await?.into()),
        }
    }

    /// The games of the channel that could serve `purpose`, the running ones first.
    pub async fn candidates(&self, actor: &Actor, purpose: Purpose) -> Result<Vec<Table>> {
        let (mut session, channel) = (self.store.read().await?, actor.place.channel);
        let mut tables = match purpose {
            Purpose::Move | Purpose::Act => session.unfinished_of(actor.player.id, Some(channel)).await?,
            Purpose::Watch => session.unfinished_in(channel, CHANNEL_GAMES).await?,
            Purpose::Recall => Vec::new(),
        };
        tables.retain(|table| table.stage() == Stage::Running);
        if matches!(purpose, Purpose::Watch | Purpose::Recall) {
            tables.extend(session.finished_in(channel, RECENT_GAMES).await?);
        }
        Ok(tables)
    }

    async fn why_no_game(&self, actor: &Actor) -> Result<Refusal> {
        let mut tables = self.store.read().await?.unfinished_of(actor.player.id, None).await?;
        tables.retain(|table| table.place.scope == actor.place.scope);
        let is_here = tables.iter().any(|table| table.place.channel == actor.place.channel);
        let elsewhere = tables.iter().find(|table| table.stage() == Stage::Running);
        Ok(match elsewhere {
            _ if is_here => Refusal::NotStarted,
            Some(table) => Refusal::GameElsewhere(table.place.channel),
            None => Refusal::NoGame,
        })
    }

    /// The channel's challenges and games, and the asker's own elsewhere in the server. Those that
    /// wait for the asker come first.
    pub async fn games(&self, actor: &Actor) -> Result<Vec<Table>> {
        let (mut session, me) = (self.store.read().await?, actor.player.id);
        let mut tables = session.unfinished_of(me, None).await?;
        tables.retain(|table| table.place.scope == actor.place.scope);
        let others = session.unfinished_in(actor.place.channel, CHANNEL_GAMES).await?;
        tables.extend(others.into_iter().filter(|table| table.color_of(me).is_none()));
        tables.sort_by_key(|table| {
            (table.awaited().is_none_or(|player| player.id != me), table.place.channel != actor.place.channel)
        });
        Ok(tables)
    }

    /// Where the newest of a member's running games is.
    pub async fn last_channel_of(&self, member: PlayerId) -> Result<Option<ChannelId>> {
        let tables = self.store.read().await?.unfinished_of(member, None).await?;
        Ok(tables.iter().rfind(|table| table.stage() == Stage::Running).map(|table| table.place.channel))
    }

    /// The channel's games with a move or a result that nobody has been shown.
    pub async fn unseen(&self, actor: &Actor) -> Result<Vec<Table>> {
        let mut tables = self.candidates(actor, Purpose::Watch).await?;
        tables.retain(|table| table.has_news() && !table.awaits_computer());
        Ok(tables)
    }
}

fn is_named(table: &Table, named: &str) -> bool {
    let named = named.trim().trim_start_matches('@').to_lowercase();
    let is_player =
        |player: &Player| player.display_name().to_lowercase().contains(&named) || named == format!("<@{}>", player.id);
    named == table.id.to_string() || table.players().any(is_player)
}

/// Keeps the tables that pass `test`, unless none does.
fn prefer(tables: &mut Vec<Table>, test: impl Fn(&Table) -> bool) {
    if tables.iter().any(&test) {
        tables.retain(test);
    }
}
