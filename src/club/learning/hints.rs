//! The engine's view of one position: a hint, an analysis, or the answer to a try.

use crate::{
    club::{error::Result, gate::caller::Caller, search::pool::Priority, service::Club},
    engine::Analysis,
    model::{Class, GameId, GameRefusal, LearningRefusal, Match},
    rules::{Game, Move, Position, Rules},
};

const ADVICE_NODES: u64 = 2_000_000;
/// Small enough to answer every try at once.
const REPLY_NODES: u64 = 150_000;

impl Club {
    /// Suggests a move, but only against the computer.
    pub async fn hint(&self, caller: &Caller, id: GameId) -> Result<(Match, Analysis)> {
        let game = self.open_game(caller, id).await?;
        game.computer_color()
            .ok_or(LearningRefusal::HintAgainstPerson)?;
        caller.seats(&game).first().ok_or(GameRefusal::NotSeated)?;
        game.require_turn(caller.player.id)?;
        let found = self
            .suggest_move(caller, Priority::Game, game.history.clone())
            .await?;
        Ok((game, found))
    }

    pub async fn analyse(
        &self,
        caller: &Caller,
        rules: Option<Rules>,
        fen: &str,
    ) -> Result<(Position, Analysis)> {
        let rules = self.rules_or_default(caller.place.scope, rules).await?;
        let position = Position::from_fen(rules, fen).map_err(GameRefusal::BadFen)?;
        Ok((
            position,
            self.suggest_move(caller, Priority::Study, Game::new(position))
                .await?,
        ))
    }

    /// The engine's view of where `game` stands, which is a line of a study.
    pub async fn analyse_line(&self, caller: &Caller, game: Game) -> Result<Analysis> {
        self.suggest_move(caller, Priority::Study, game).await
    }

    /// The opponent's best play after a legal move. `None` means that they have no move.
    pub async fn reply_to(
        &self,
        caller: &Caller,
        position: Position,
        tried: Move,
    ) -> Result<Option<Analysis>> {
        let mut game = Game::new(position);
        self.clear_position(caller.player.id, &game).await?;
        game.push(tried);
        self.search(caller.player.id, Priority::Quick, game, REPLY_NODES)
            .await
    }

    async fn suggest_move(
        &self,
        caller: &Caller,
        priority: Priority,
        game: Game,
    ) -> Result<Analysis> {
        self.admit_as(caller, Class::Costly).await?;
        Ok(self
            .search(caller.player.id, priority, game, ADVICE_NODES)
            .await?
            .ok_or(GameRefusal::PositionOver)?)
    }
}
