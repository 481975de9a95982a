//! What level 8 keeps of its transposition table from one move of a game to the next.

use quick_cache::sync::Cache;

use crate::{engine::SavedTable, model::GameId};

/// 4 MB in all. A game that is crowded out only searches its next move afresh.
const GAMES: usize = 32;

pub(in crate::club) struct SavedTables(Cache<GameId, SavedTable>);

impl SavedTables {
    pub fn new() -> Self {
        Self(Cache::new(GAMES))
    }

    /// The game's table, which is empty if it has none.
    pub fn take(&self, game: GameId) -> SavedTable {
        self.0
            .remove(&game)
            .map(|(_, table)| table)
            .unwrap_or_default()
    }

    pub fn keep(&self, game: GameId, table: SavedTable) {
        if !table.is_empty() {
            self.0.insert(game, table);
        }
    }
}
