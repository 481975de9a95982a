//! What level 8 keeps of its transposition table from one move of a game to the next.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::{engine::SavedTable, model::GameId};

/// 4 MB in all. A game that loses its table only searches its next move afresh.
const GAMES: usize = 32;

/// The game that moved longest ago comes first, and is the first to lose its table.
#[derive(Default)]
pub(in crate::club) struct SavedTables(Mutex<VecDeque<(GameId, SavedTable)>>);

impl SavedTables {
    /// The game's table, which is empty if it has none.
    pub fn take(&self, game: GameId) -> SavedTable {
        let mut tables = self.0.lock();
        let place = tables.iter().position(|&(owner, _)| owner == game);
        let taken = place.and_then(|place| tables.remove(place));
        taken.map(|(_, table)| table).unwrap_or_default()
    }

    pub fn keep(&self, game: GameId, table: SavedTable) {
        if table.is_empty() {
            return;
        }
        let mut tables = self.0.lock();
        if tables.len() == GAMES {
            tables.pop_front();
        }
        tables.push_back((game, table));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Engine, Level},
        rules::{Game, Position, Rules},
    };

    #[test]
    fn abandoned_games_make_room_for_those_that_go_on() {
        let game = Game::new(Position::start(Rules::DAMAS));
        let mut table = SavedTable::default();
        Engine::new().play_on(&game, Level::MAX, 1, &mut table);
        let tables = SavedTables::default();
        for id in 1..=42 {
            tables.keep(GameId(id), table.clone());
        }
        for id in [41, 42, 41, 42].map(GameId) {
            let kept = tables.take(id);
            assert!(!kept.is_empty());
            tables.keep(id, kept);
        }
        assert!(tables.take(GameId(1)).is_empty());
    }
}
