//! Removing a member from every table.

use crate::{
    model::{Player, PlayerId},
    store::{changes::Changed, error::Result, session::Session},
};

/// Each statement takes the member's id. Rows that others still need are given to `PlayerId::FORGOTTEN`, which is 0.
const STEPS: &[&str] = &[
    "UPDATE games SET rating_changes = NULL WHERE host_id = $1 OR guest_id = $1",
    "UPDATE seats SET opponent_id = 0 WHERE opponent_id = $1 AND game_id IN (SELECT game_id FROM seats WHERE player_id = $1)",
    "UPDATE games SET host_id = 0 WHERE host_id = $1",
    "UPDATE games SET guest_id = 0 WHERE guest_id = $1",
    "UPDATE entrants SET player_id = 0 WHERE player_id = $1",
    "UPDATE tournaments SET organiser_id = 0 WHERE organiser_id = $1",
    "UPDATE acts SET manager_id = 0 WHERE manager_id = $1",
    "UPDATE acts SET player_id = 0 WHERE player_id = $1",
    "UPDATE acts SET opponent_id = 0 WHERE opponent_id = $1",
    "UPDATE acts SET agreed_by = 0 WHERE agreed_by = $1",
    "UPDATE roles SET champion_id = NULL WHERE champion_id = $1",
    "DELETE FROM role_holders WHERE player_id = $1",
    "DELETE FROM blocks WHERE player_id = $1",
    "DELETE FROM past_ratings WHERE player_id = $1",
    "DELETE FROM seats WHERE player_id = $1",
    "DELETE FROM ratings WHERE player_id = $1",
    "DELETE FROM reviews WHERE owner_id = $1",
    "DELETE FROM studies WHERE owner_id = $1",
    "DELETE FROM study_files WHERE owner_id = $1",
    "DELETE FROM attempts WHERE player_id = $1",
    "DELETE FROM streaks WHERE player_id = $1",
    "DELETE FROM links WHERE player_id = $1",
    "DELETE FROM nicknames WHERE player_id = $1",
    "DELETE FROM players WHERE id = $1",
];

impl Session {
    pub async fn forget(&mut self, member: PlayerId) -> Result<()> {
        self.forget_in_studies(member).await?;
        self.save_name(&Player::new(PlayerId::FORGOTTEN, ""))
            .await?;
        for &step in STEPS {
            self.change(Changed::AnyGame, sql!(step, member.0)).await?;
        }
        Ok(())
    }
}
