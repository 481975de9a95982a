//! Links to web boards, and who has one open.

use crate::{
    model::{
        ChannelId, GameId, Language, Link, Pass, Place, PlayerId, Role, Scope, Secret, Timestamp,
    },
    store::{changes::Changed, columns::row, error::Result, session::Session},
};

row! {
    struct LinkRow {
        game_id: GameId,
        player_id: PlayerId,
        role: Role,
        language: Language,
        created_at: Timestamp,
        scope: Scope,
        channel_id: ChannelId,
        can_post: bool,
        barred_id: Option<PlayerId>,
        browser: Option<String>,
    }
}

/// All that the gate needs to know of a link, read in one query since every move from a page asks.
pub struct FoundLink {
    pub link: Link,
    /// Where its game is played.
    pub place: Place,
    pub is_barred: bool,
    /// The hash of the browser that opened it first.
    pub browser: Option<String>,
}

impl Session {
    pub async fn link(&mut self, secret: &Secret) -> Result<Option<FoundLink>> {
        let query = "SELECT l.*, g.scope, g.channel_id, g.can_post, b.player_id AS barred_id
                     FROM links l JOIN games g ON g.id = l.game_id
                     LEFT JOIN bars b ON b.scope = g.scope AND b.player_id = l.player_id WHERE l.hash = $1";
        let Some(row) = self.first::<LinkRow>(sql!(query, secret.hash())).await? else {
            return Ok(None);
        };
        let link = Link {
            game: row.game_id,
            owner: row.player_id,
            role: row.role,
            language: row.language,
            created_at: row.created_at,
        };
        let place = Place {
            scope: row.scope,
            channel: row.channel_id,
            can_post: row.can_post,
        };
        Ok(Some(FoundLink {
            link,
            place,
            is_barred: row.barred_id.is_some(),
            browser: row.browser,
        }))
    }

    /// Gives a link, to a game or a tournament, to the browser that shows it, unless another has it.
    /// Returns whether this one has it.
    pub async fn claim_link(&mut self, pass: &Pass) -> Result<bool> {
        let claims = [
            "UPDATE links SET browser = $2 WHERE hash = $1 AND COALESCE(browser, $2) = $2",
            "UPDATE tournament_links SET browser = $2 WHERE hash = $1 AND COALESCE(browser, $2) = $2",
        ];
        for claim in claims {
            if self
                .run(sql!(claim, pass.link.hash(), pass.browser.hash()))
                .await?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Its owner then has at most `kept` links in that role to that game, so those who watch never cost them a seat.
    /// The oldest go first.
    pub async fn save_link(&mut self, secret: &Secret, link: Link, kept: i64) -> Result<()> {
        let make_room = "DELETE FROM links WHERE player_id = $1 AND game_id = $2 AND role = $4 AND hash NOT IN (
            SELECT hash FROM links WHERE player_id = $1 AND game_id = $2 AND role = $4 ORDER BY created_at DESC LIMIT $3)";
        self.run(sql!(
            make_room,
            link.owner.0,
            link.game.0,
            kept - 1,
            <&str>::from(link.role)
        ))
        .await?;
        let query = sql!(
            "INSERT INTO links (hash, game_id, player_id, role, language, created_at) VALUES ($1, $2, $3, $4, $5, $6)",
            secret.hash(),
            link.game.0,
            link.owner.0,
            <&str>::from(link.role),
            link.language.code(),
            link.created_at.0,
        );
        self.run(query).await.map(drop)
    }

    /// Notes until when the players of a link have its page in front of them.
    /// In an arena that still matters after the game, since the page waits there for the next.
    pub async fn save_presence(&mut self, link: Link, until: Timestamp) -> Result<()> {
        let query = "UPDATE games SET
                     host_on_web_until = CASE WHEN host_id = $2 OR $4 = 1 THEN $3 ELSE host_on_web_until END,
                     guest_on_web_until = CASE WHEN guest_id = $2 OR $4 = 1 THEN $3 ELSE guest_on_web_until END
                     WHERE id = $1 AND (ended_at IS NULL OR arena_table IS NOT NULL)";
        let holds_both_seats = i64::from(link.role == Role::BothPlayers);
        let query = sql!(query, link.game.0, link.owner.0, until.0, holds_both_seats);
        self.change(Changed::Game(link.game), query).await.map(drop)
    }
}
