//! Links to live pages, and who has one open.

use crate::{
    model::{
        ChannelId, Language, Place, Player, PlayerId, Scope, Secret, Timestamp, TournamentId,
        TournamentLink,
    },
    store::{columns::row, error::Result, session::Session},
};

row! {
    struct LinkRow {
        tournament_id: TournamentId,
        language: Language,
        created_at: Timestamp,
        scope: Scope,
        channel_id: ChannelId,
        browser: Option<String>,
    }
}

pub struct FoundTournamentLink {
    pub link: TournamentLink,
    /// As they were last named.
    pub owner: Player,
    /// Where its tournament is held.
    pub place: Place,
    /// The hash of the browser that opened it first.
    pub browser: Option<String>,
}

impl Session {
    pub async fn tournament_link(
        &mut self,
        secret: &Secret,
    ) -> Result<Option<FoundTournamentLink>> {
        let query = "SELECT p.*, n.nickname, l.tournament_id, l.language, l.created_at, l.browser, t.scope, t.channel_id
            FROM tournament_links l JOIN tournaments t ON t.id = l.tournament_id JOIN players p ON p.id = l.player_id
            LEFT JOIN nicknames n ON n.player_id = p.id AND n.scope = t.scope WHERE l.hash = $1";
        let found: Option<(Player, LinkRow)> = self.first(sql!(query, secret.hash())).await?;
        Ok(found.map(|(owner, row)| {
            let link = TournamentLink {
                tournament: row.tournament_id,
                owner: owner.id,
                language: row.language,
                created_at: row.created_at,
            };
            let place = Place {
                scope: row.scope,
                channel: row.channel_id,
                can_post: true,
            };
            FoundTournamentLink {
                link,
                owner,
                place,
                browser: row.browser,
            }
        }))
    }

    /// Its owner then has at most `kept` links to that tournament. The oldest go first.
    pub async fn save_tournament_link(
        &mut self,
        secret: &Secret,
        link: TournamentLink,
        kept: i64,
    ) -> Result<()> {
        let make_room = "DELETE FROM tournament_links WHERE player_id = $1 AND tournament_id = $2 AND hash NOT IN (
            SELECT hash FROM tournament_links WHERE player_id = $1 AND tournament_id = $2
            ORDER BY created_at DESC LIMIT $3)";
        self.run(sql!(make_room, link.owner.0, link.tournament.0, kept - 1))
            .await?;
        let query = sql!(
            "INSERT INTO tournament_links (hash, tournament_id, player_id, language, created_at) VALUES ($1, $2, $3, $4, $5)",
            secret.hash(),
            link.tournament.0,
            link.owner.0,
            link.language.code(),
            link.created_at.0,
        );
        self.run(query).await.map(drop)
    }

    /// Notes until when a link's owner has the live page in front of them.
    pub async fn save_following(&mut self, link: TournamentLink, until: Timestamp) -> Result<()> {
        let query = "UPDATE tournament_links SET on_web_until = $3 WHERE player_id = $1 AND tournament_id = $2";
        self.run(sql!(query, link.owner.0, link.tournament.0, until.0))
            .await
            .map(drop)
    }

    pub async fn is_following(
        &mut self,
        member: PlayerId,
        tournament: TournamentId,
        now: Timestamp,
    ) -> Result<bool> {
        let query = "SELECT COUNT(*) FROM tournament_links WHERE player_id = $1 AND tournament_id = $2 AND on_web_until > $3";
        Ok(self
            .count(sql!(query, member.0, tournament.0, now.0))
            .await?
            > 0)
    }
}
