//! The engine's view of a game or a position, for those who are not playing it.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use super::{actor::Actor, error::Result, search_pool::Priority, service::Club};
use crate::{
    engine::{
        Analysis,
        review::{Evaluation, Review},
    },
    model::{GameId, Match, PlayerId, Refusal, fresh_id},
    rules::{Game, Position, Rules},
};

/// Games share their first moves, so those of a file give nothing away.
const COMMON_PLIES: usize = 6;

/// How far a review is, in percent.
#[derive(Default)]
pub struct Progress(AtomicUsize);

impl Progress {
    pub fn percent(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }
}

impl Club {
    pub async fn stored_review(&self, actor: &Actor, id: GameId) -> Result<Option<Review>> {
        Ok(self
            .store
            .read()
            .await?
            .review(actor.place.scope, id)
            .await?)
    }

    /// Checks that a game of ours may be reviewed now.
    pub async fn admit_review(&self, actor: &Actor, game: &Match) -> Result<()> {
        if !game.has_ended() {
            return Err(Refusal::StillPlaying.into());
        }
        game.history
            .moves()
            .first()
            .ok_or(Refusal::NothingToReview)?;
        self.count_costly_request(actor)
    }

    /// Checks that a game from a file may be reviewed now, and gives it an id.
    pub async fn admit_file(&self, actor: &Actor, game: &Game) -> Result<GameId> {
        let last = game.moves().len();
        game.moves().first().ok_or(Refusal::NothingToReview)?;
        let is_from_start = game.positions()[0] == Position::start(game.position().rules());
        let common = if is_from_start {
            COMMON_PLIES.min(last)
        } else {
            0
        };
        self.require_not_in_play(actor, &game.positions()[common..])
            .await?;
        Ok(GameId(fresh_id(self.now())))
    }

    /// Works a review out and stores it, unless somebody else just has. It takes one position at a
    /// time, so games in progress never wait long. `owner` is who sent the file, if it is one.
    pub async fn review(
        &self,
        actor: &Actor,
        id: GameId,
        game: Game,
        owner: Option<PlayerId>,
        progress: &Progress,
    ) -> Result<Review> {
        let _search_lock = self.search_locks.lock(id).await;
        if let Some(review) = self.stored_review(actor, id).await? {
            return Ok(review);
        }
        let shared = Arc::new(game);
        let mut evaluations = Vec::new();
        for plies in 0..shared.positions().len() {
            let game = shared.clone();
            evaluations.push(
                self.search_pool
                    .run(actor.player.id, Priority::Study, move |engine| {
                        Evaluation::of(engine, &game, plies)
                    })
                    .await?,
            );
            progress.0.store(
                100 * evaluations.len() / shared.positions().len(),
                Ordering::Relaxed,
            );
        }
        let review =
            Review::new(Arc::unwrap_or_clone(shared), evaluations).ok_or(Refusal::Broken)?;
        let mut session = self.store.write().await?;
        session
            .save_review(actor.place.scope, id, owner, &review)
            .await?;
        session.commit().await?;
        Ok(review)
    }

    pub async fn analyse(
        &self,
        actor: &Actor,
        rules: Option<Rules>,
        fen: &str,
    ) -> Result<(Position, Analysis)> {
        let rules = self.rules_or_default(actor.place.scope, rules).await?;
        let position = Position::from_fen(rules, fen).map_err(Refusal::BadFen)?;
        self.require_not_in_play(actor, &[position]).await?;
        Ok((
            position,
            self.suggest_move(actor, Priority::Study, Game::new(position))
                .await?,
        ))
    }

    /// Refuses the current position of any of the asker's games, or one move on, under whatever rules.
    async fn require_not_in_play(&self, actor: &Actor, asked: &[Position]) -> Result<()> {
        let pieces =
            |position: &Position| (position.own, position.enemy, position.kings, position.turn);
        let games = self
            .store
            .read()
            .await?
            .unfinished_of(actor.player.id, None)
            .await?;
        for current in games
            .iter()
            .filter(|game| game.is_running())
            .map(Match::position)
        {
            let next: Vec<Position> = current
                .legal_moves()
                .iter()
                .map(|&legal| current.after(legal))
                .collect();
            if next
                .iter()
                .chain([current])
                .any(|live| asked.iter().any(|asked| pieces(asked) == pieces(live)))
            {
                return Err(Refusal::PositionInPlay.into());
            }
        }
        Ok(())
    }
}
