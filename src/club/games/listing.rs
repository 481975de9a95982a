//! What a member can find to play or to watch.

use crate::{
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{Match, tournament::Tournament},
};

/// The most open challenges that are listed, and the most tournaments.
const MOST_LISTED: i64 = 25;
/// How many of a member's last games are looked through for an unfinished match.
const RECENT_GAMES: usize = 5;

pub enum Listed {
    /// One that is over is the last so far of a match, whose next game nobody has asked for.
    Game(Box<Match>),
    /// One that the asker could accept.
    OpenChallenge(Box<Match>),
    Tournament(Box<Tournament>),
}

impl Club {
    /// The asker's own games, then what they could join here or where they have played, and then the channel's other games.
    pub async fn listing(&self, caller: &Caller) -> Result<Vec<Listed>> {
        let me = caller.player.id;
        let (own, mut others): (Vec<Match>, Vec<Match>) = self
            .games(caller)
            .await?
            .into_iter()
            .partition(|game| game.color_of(me).is_some());
        let mut session = self.store.read().await?;
        let mut open = session
            .open_challenges(me, caller.place, MOST_LISTED)
            .await?;
        // Where the bot cannot post, only a press in that channel can show the board.
        open.retain(|game| {
            game.host.id != me
                && (game.place.can_post || game.place.channel == caller.place.channel)
        });
        others.retain(|game| open.iter().all(|challenge| challenge.id != game.id));

        let mut listing: Vec<Listed> = own
            .into_iter()
            .map(|game| Listed::Game(game.into()))
            .collect();
        for game in session
            .history(me, caller.place.scope, 0, RECENT_GAMES)
            .await?
        {
            if game.has_next_game()
                && game.terms.tournament.is_none()
                && session.rematch_of(game.id).await?.is_none()
            {
                listing.push(Listed::Game(game.into()));
            }
        }
        listing.extend(
            open.into_iter()
                .map(|game| Listed::OpenChallenge(game.into())),
        );
        for id in session
            .joinable_tournaments(me, caller.place, MOST_LISTED)
            .await?
        {
            listing.extend(
                session
                    .tournament(id)
                    .await?
                    .map(|tournament| Listed::Tournament(tournament.into())),
            );
        }
        listing.extend(others.into_iter().map(|game| Listed::Game(game.into())));
        Ok(listing)
    }
}
