//! A tournament on the web: its live page, and what a player may do there and from their game.

use super::tournaments::TournamentAction;
use crate::{
    club::{
        error::Result,
        games::links::{LINKS_KEPT_FOR_PAGES, Presence},
        gate::caller::{Caller, Follower},
        service::Club,
    },
    model::{
        CompetitionRefusal, GameId, GameRefusal, Link, Match, Refusal, Role, Secret, TournamentId,
        TournamentLink, tournament::Tournament,
    },
};

/// A tournament as it stands, with its running games.
pub struct Live {
    pub tournament: Tournament,
    pub games: Vec<Match>,
}

impl Club {
    pub async fn live(&self, id: TournamentId) -> Result<Live> {
        let mut session = self.store.read().await?;
        let tournament = session.tournament(id).await?.ok_or(Refusal::Gone)?;
        let games = session.running_games_of(&tournament).await?;
        Ok(Live { tournament, games })
    }

    /// A link to a live page, asked for in the chat or on the page of one of that tournament's games.
    pub async fn link_to_tournament(&self, caller: &Caller, id: TournamentId) -> Result<Secret> {
        self.tournament(caller, id).await?;
        self.require_own_seat(caller)?;
        let link = TournamentLink {
            tournament: id,
            owner: caller.player.id,
            language: caller.language,
            created_at: caller.link().map_or(self.now(), |link| link.created_at),
        };
        let secret = Secret::generate().ok_or(Refusal::Broken)?;
        let mut session = self.store.write().await?;
        // The page knows no name, and needs one to join with.
        if caller.link().is_none() {
            session
                .save_player(caller.place.scope, &caller.player)
                .await?;
        }
        session
            .save_tournament_link(&secret, link, LINKS_KEPT_FOR_PAGES)
            .await?;
        session.commit().await?;
        Ok(secret)
    }

    /// A link to one of the tournament's games: to the follower's seat if they have one, and else to watch.
    pub async fn lead_follower_to(&self, follower: &Follower, id: GameId) -> Result<Secret> {
        let TournamentLink {
            tournament,
            owner,
            created_at,
            ..
        } = follower.link;
        let game = self.open_game(&follower.caller, id).await?;
        if game.terms.tournament != Some(tournament) {
            return Err(Refusal::Gone.into());
        }
        let role = if self.may_take_part(follower) {
            self.role_in(&game, owner)
        } else {
            Role::Spectator
        };
        self.derive_link(Link {
            game: id,
            owner,
            role,
            language: follower.language(),
            created_at,
        })
        .await
    }

    pub async fn act_as_follower(
        &self,
        follower: &Follower,
        action: TournamentAction,
    ) -> Result<Tournament> {
        if !self.may_take_part(follower) {
            return Err(GameRefusal::OldLink.into());
        }
        self.act_from_page(&follower.caller, follower.link.tournament, action)
            .await
    }

    /// The tournament of a page's game, if the page may act for its player there.
    pub async fn tournament_of_seat(
        &self,
        caller: &Caller,
        game: &Match,
    ) -> Result<Option<Tournament>> {
        match game
            .terms
            .tournament
            .filter(|_| self.require_own_seat(caller).is_ok())
        {
            Some(id) => self.tournament(caller, id).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn act_from_seat(
        &self,
        caller: &Caller,
        game: &Match,
        action: TournamentAction,
    ) -> Result<Tournament> {
        self.require_own_seat(caller)?;
        self.act_from_page(caller, game.terms.tournament.ok_or(Refusal::Gone)?, action)
            .await
    }

    /// A link is a player's, so it does not carry an organiser's rights.
    async fn act_from_page(
        &self,
        caller: &Caller,
        id: TournamentId,
        action: TournamentAction,
    ) -> Result<Tournament> {
        if action == TournamentAction::Start {
            return Err(CompetitionRefusal::NotOrganiser.into());
        }
        self.act_on_tournament(caller, id, action).await
    }

    /// Notes whether a follower has the live page in front of them.
    pub async fn note_following(&self, follower: &Follower, presence: Presence) -> Result<()> {
        if !self.may_take_part(follower) {
            return Ok(());
        }
        let until = presence.until(self.now());
        let mut session = self.store.write().await?;
        session.save_following(follower.link, until).await?;
        Ok(session.commit().await?)
    }
}
