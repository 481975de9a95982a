//! The computer as an opponent.

use super::{Actor, Club, ClubError, Result, search_pool::Priority};
use crate::{
    engine::{Analysis, Level, Limits},
    model::{Match, Offer, PlayerId, Refusal, Stage},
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
    pub async fn consult_computer(&self, game: Match) -> Result<Match> {
        if !game.awaits_computer() {
            return Ok(game);
        }
        let _search_lock = self.search_locks.lock(game.id).await;
        self.computer_turn(game).await
    }

    pub(super) async fn computer_turn(&self, mut game: Match) -> Result<Match> {
        while game.awaits_computer() {
            self.computer_step(&mut game).await?;
            match self.store_change(&mut game, Stage::Running).await {
                // The player resigned or took a move back meanwhile.
                Err(ClubError::Refused(Refusal::Raced)) => {
                    game = self.store.read().await?.game(game.id).await?.ok_or(Refusal::Gone)?;
                }
                stored => stored?,
            }
        }
        Ok(game)
    }

    async fn computer_step(&self, game: &mut Match) -> Result<()> {
        let color = game.computer_color().ok_or(Refusal::Broken)?;
        let (computer, member) = (game.player(color).id, game.player(!color).id);
        if game.offers.open().is_none() {
            let level = computer.level().unwrap_or(Level::MAX);
            let priority = if level.get() <= QUICK_LEVEL { Priority::Quick } else { Priority::Game };
            let (history, seed) = (game.history.clone(), (game.id.0 ^ game.revision) as u64);
            let found =
                self.search_pool.run(member, priority, move |engine| engine.play(&history, level, seed)).await?;
            return Ok(game.play(found.ok_or(Refusal::Broken)?.best(), self.now())?);
        }
        let score = self.search(member, Priority::Quick, game.history.clone(), JUDGING_NODES).await?.score();
        let points = if game.position().turn() == color { score } else { -score }.points();
        let is_opening = game.history.moves().len() < OPENING_PLIES && game.position().kings == 0;
        if points <= if is_opening { LOSING } else { EVEN } {
            Ok(game.accept_offer(computer, Offer::Draw, self.now())?)
        } else {
            Ok(game.decline_offer(computer, Offer::Draw)?)
        }
    }

    /// Suggests a move, but only against the computer.
    pub async fn hint(&self, actor: &Actor, game: &Match) -> Result<Analysis> {
        game.computer_color().ok_or(Refusal::HintAgainstPerson)?;
        game.require_turn(actor.player.id)?;
        self.suggest_move(actor, Priority::Game, game.history.clone()).await
    }

    pub(super) async fn suggest_move(&self, actor: &Actor, priority: Priority, game: Game) -> Result<Analysis> {
        self.count_costly_request(actor)?;
        self.search(actor.player.id, priority, game, ADVICE_NODES).await
    }

    async fn search(&self, member: PlayerId, priority: Priority, game: Game, nodes: u64) -> Result<Analysis> {
        let found =
            self.search_pool.run(member, priority, move |engine| engine.analyse(&game, Limits::nodes(nodes))).await?;
        Ok(found.ok_or(Refusal::PositionOver)?)
    }
}
