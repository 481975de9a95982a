//! The computer at the table.

use super::{Actor, Club, Failure, Result, thinkers::Urgency};
use crate::{
    engine::{Analysis, Level, Limits},
    model::{Offer, PlayerId, Refusal, Stage, Table},
    rules::Game,
};

/// Up to this level a search takes a few milliseconds.
const QUICK_LEVEL: u8 = 6;
const JUDGING_NODES: u64 = 100_000;
const ADVICE_NODES: u64 = 2_000_000;
/// It takes a draw when it stands this badly, or this evenly once the game is well under way.
const LOSING: i32 = -80;
const EVEN: i32 = 30;
const OPENING_PLIES: usize = 30;

impl Club {
    /// Has the computer answer an offer and move, as far as it is awaited.
    pub async fn consult_computer(&self, table: Table) -> Result<Table> {
        if !table.awaits_computer() {
            return Ok(table);
        }
        let _pondering = self.pondering.lock(table.id).await;
        self.computer_turn(table).await
    }

    pub(super) async fn computer_turn(&self, mut table: Table) -> Result<Table> {
        while table.awaits_computer() {
            self.computer_step(&mut table).await?;
            match self.store_change(&mut table, Stage::Running).await {
                // The player resigned or took a move back meanwhile.
                Err(Failure::Refused(Refusal::Raced)) => {
                    table = self.store.read().await?.table(table.id).await?.ok_or(Refusal::Gone)?;
                }
                stored => stored?,
            }
        }
        Ok(table)
    }

    async fn computer_step(&self, table: &mut Table) -> Result<()> {
        let color = table.computer_color().ok_or(Refusal::Broken)?;
        let (computer, member) = (table.player(color).id, table.player(!color).id);
        if table.offers.open().is_none() {
            let level = computer.level().unwrap_or(Level::MAX);
            let urgency = if level.get() <= QUICK_LEVEL { Urgency::Quick } else { Urgency::Game };
            let (game, seed) = (table.game.clone(), (table.id.0 ^ table.revision) as u64);
            let found = self.thinkers.run(member, urgency, move |engine| engine.play(&game, level, seed)).await?;
            return Ok(table.play(found.ok_or(Refusal::Broken)?.best(), self.now())?);
        }
        let score = self.search(member, Urgency::Quick, table.game.clone(), JUDGING_NODES).await?.score();
        let points = if table.position().turn() == color { score } else { -score }.points();
        let is_opening = table.game.moves().len() < OPENING_PLIES && table.position().kings == 0;
        if points <= if is_opening { LOSING } else { EVEN } {
            Ok(table.accept_offer(computer, Offer::Draw, self.now())?)
        } else {
            Ok(table.decline_offer(computer, Offer::Draw)?)
        }
    }

    /// Suggests a move, but only against the computer.
    pub async fn hint(&self, actor: &Actor, table: &Table) -> Result<Analysis> {
        table.computer_color().ok_or(Refusal::HintAgainstPerson)?;
        table.require_turn(actor.player.id)?;
        self.advise(actor, Urgency::Game, table.game.clone()).await
    }

    pub(super) async fn advise(&self, actor: &Actor, urgency: Urgency, game: Game) -> Result<Analysis> {
        self.charge(actor)?;
        self.search(actor.player.id, urgency, game, ADVICE_NODES).await
    }

    async fn search(&self, member: PlayerId, urgency: Urgency, game: Game, nodes: u64) -> Result<Analysis> {
        let found =
            self.thinkers.run(member, urgency, move |engine| engine.analyse(&game, Limits::nodes(nodes))).await?;
        Ok(found.ok_or(Refusal::PositionOver)?)
    }
}
