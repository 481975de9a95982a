//! Links to web boards, and who has one open.

use crate::{
    model::{GameId, Language, Link, PlayerId, Role, Secret, Timestamp},
    store::{changes::Changed, columns::row, error::Result, session::Session},
};

/// Only a hash is kept, so each request makes a new link. A member keeps this many for one game.
const LINKS_KEPT: i64 = 5;

row! {
    struct LinkRow {
        game_id: GameId,
        player_id: PlayerId,
        role: Role,
        language: Language,
    }
}

impl Session {
    pub async fn link(&mut self, secret: &Secret) -> Result<Option<Link>> {
        let row: Option<LinkRow> = self
            .first(sql!("SELECT * FROM links WHERE hash = $1", secret.hash()))
            .await?;
        Ok(row.map(|row| Link {
            game: row.game_id,
            owner: row.player_id,
            role: row.role,
            language: row.language,
        }))
    }

    pub async fn save_link(&mut self, secret: &Secret, link: Link, now: Timestamp) -> Result<()> {
        let make_room = "DELETE FROM links WHERE player_id = $1 AND game_id = $2 AND hash NOT IN (
            SELECT hash FROM links WHERE player_id = $1 AND game_id = $2 ORDER BY created_at DESC LIMIT $3)";
        self.run(sql!(make_room, link.owner.0, link.game.0, LINKS_KEPT - 1))
            .await?;
        let query = sql!(
            "INSERT INTO links (hash, game_id, player_id, role, language, created_at) VALUES ($1, $2, $3, $4, $5, $6)",
            secret.hash(),
            link.game.0,
            link.owner.0,
            <&str>::from(link.role),
            link.language.code(),
            now.0,
        );
        self.run(query).await.map(drop)
    }

    pub async fn save_presence(
        &mut self,
        game: GameId,
        player: PlayerId,
        until: Timestamp,
    ) -> Result<()> {
        let query = "UPDATE games
            SET host_on_web_until = CASE WHEN host_id = $2 THEN $3 ELSE host_on_web_until END,
                guest_on_web_until = CASE WHEN guest_id = $2 THEN $3 ELSE guest_on_web_until END
            WHERE id = $1";
        self.change(Changed::Game(game), sql!(query, game.0, player.0, until.0))
            .await
            .map(drop)
    }
}
