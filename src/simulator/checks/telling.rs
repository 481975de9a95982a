//! While nothing is wrong, a player is soon told of their turn.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    model::GameId,
    simulator::{
        discord::Trouble,
        story::{Checked, require},
        world::World,
    },
};

/// A page is given a few seconds to answer, and then the chat must be used.
const TIME_TO_TELL: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Telling {
    /// When each revision of each game was first seen, if there was no fault then and has been none since.
    turns: BTreeMap<GameId, (i64, Option<Duration>)>,
    faults: usize,
}

impl Telling {
    pub fn check(&mut self, world: &World) -> Checked {
        let discord = world.discord.lock();
        let now = discord.time.lived();
        let is_calm = discord.trouble == Trouble::default() && discord.faults == self.faults;
        self.faults = discord.faults;
        for game in world.games.values().filter(|game| game.is_running()) {
            let turn = self.turns.entry(game.id).or_insert((-1, None));
            if turn.0 != game.revision {
                *turn = (game.revision, Some(now));
            }
            if !is_calm || discord.require_access(game.place.channel).is_err() {
                turn.1 = None;
            }
            let mover = game.mover().id;
            let is_late = turn.1.is_some_and(|since| now - since > TIME_TO_TELL);
            let told = discord.witness.told(game.id, mover, game.revision);
            require!(
                !is_late || !mover.is_member() || told.is_some(),
                Some(game.id),
                "{mover} is not told of their turn, though nothing has failed"
            );
        }
        Ok(())
    }
}
