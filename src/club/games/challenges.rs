//! From a challenge to a game.

use super::recording::{Change, ShownBy};
use crate::{
    club::{
        caller::Caller,
        error::{ClubError, Result},
        service::Club,
    },
    model::{
        ColorWish, GameAction, GameEvent, GameRefusal, Language, Match, Player, PlayerId, Refusal,
        ServerSettings, Terms, TimeControl,
    },
    rules::{Color, Game, Position, Rules},
};

/// A challenge as it was asked for. What is left out follows the server's settings.
#[derive(Default)]
pub struct Proposal<'a> {
    pub opponent: Option<Player>,
    pub rules: Option<Rules>,
    pub fen: Option<&'a str>,
    pub color: Option<ColorWish>,
    pub clock: Option<TimeControl>,
    pub rated: Option<bool>,
    pub thread: Option<bool>,
    /// Whether the channel is one in which a thread can be opened.
    pub may_hold_threads: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Adding {
    Challenge,
    Game,
}

impl Club {
    /// Opens a challenge. The computer accepts one at once.
    pub async fn challenge(&self, caller: &Caller, proposal: Proposal<'_>) -> Result<Change> {
        let settings = self.server_settings(caller.place.scope).await?;
        let rules = proposal.rules.unwrap_or(settings.rules);
        let start = proposal.fen.map_or(Ok(Position::start(rules)), |fen| {
            Position::from_fen(rules, fen)
        });
        let start = start.map_err(GameRefusal::BadFen)?;
        if start.enemy == 0 || Game::new(start).outcome().is_some() {
            return Err(GameRefusal::PositionOver.into());
        }
        if proposal
            .opponent
            .as_ref()
            .is_some_and(|opponent| !opponent.id.is_member())
        {
            self.clear_position(caller.player.id, &Game::new(start))
                .await?;
        }
        let is_between_people = proposal
            .opponent
            .as_ref()
            .is_none_or(|opponent| opponent.id.is_member());
        let is_in_server = caller.place.scope.server().is_some();
        let is_from_start = start == Position::start(rules);
        let can_be_rated = is_between_people && is_in_server && is_from_start;
        if proposal.rated == Some(true) && !can_be_rated {
            return Err(GameRefusal::CannotBeRated.into());
        }
        let terms = Terms {
            color: proposal.color,
            clock: proposal.clock,
            rated: proposal.rated.unwrap_or(can_be_rated),
            thread: proposal.may_hold_threads && proposal.thread.unwrap_or(settings.threads),
            ..Terms::default()
        };
        self.open_match(
            caller,
            proposal.opponent,
            start,
            terms,
            self.language_for(&settings, caller.language),
        )
        .await
    }

    /// What a channel sees: the server's choice, else the host's, else `fallback`.
    pub fn language_for(&self, settings: &ServerSettings, fallback: Language) -> Language {
        settings.language.or(self.language).unwrap_or(fallback)
    }

    pub async fn accept(&self, caller: &Caller, game: Match) -> Result<Change> {
        game.require_invitation(caller.player.id)?;
        self.admit_guest(caller, &game).await?;
        self.require_within_limits(caller.player.id, Adding::Game)
            .await?;
        let host_color = self.host_color(&game, caller.player.id).await?;
        self.act(
            caller.into(),
            game,
            None,
            GameAction::Accept {
                guest: caller.player.clone(),
                host_color,
            },
        )
        .await
    }

    /// The first player to ask proposes the same game with colours swapped, and the second accepts it.
    pub async fn rematch(&self, caller: &Caller, old: Match) -> Result<Change> {
        match self.rematch_once(caller, &old).await {
            // Both asked at once, so the later one accepts, once the earlier one's write is committed.
            Err(ClubError::Refused(Refusal::Raced)) => {
                self.store.write().await?.commit().await?;
                self.rematch_once(caller, &old).await
            }
            done => done,
        }
    }

    async fn rematch_once(&self, caller: &Caller, old: &Match) -> Result<Change> {
        let color = old
            .color_of(caller.player.id)
            .ok_or(GameRefusal::NotSeated)?;
        // The web board asks for a rematch too, and has no router to check this.
        self.require_not_barred(caller).await?;
        let opponent = old.player(!color);
        let asked = self.store.read().await?.rematch_of(old.id).await?;
        match asked {
            _ if !old.has_ended() => Err(GameRefusal::StillPlaying.into()),
            _ if opponent.id == PlayerId::FORGOTTEN => Err(GameRefusal::OpponentLeft.into()),
            Some(asked) if asked.started_at().is_some() => Err(GameRefusal::RematchPlayed.into()),
            Some(asked) if asked.host.id == caller.player.id => {
                Err(GameRefusal::RematchWaiting.into())
            }
            Some(asked) => self.accept(caller, asked).await,
            None => {
                let wish = if color == Color::White {
                    ColorWish::Black
                } else {
                    ColorWish::White
                };
                let terms = Terms {
                    color: Some(wish),
                    rematch_of: Some(old.id),
                    tournament: None,
                    thread: false,
                    ..old.terms
                };
                self.open_match(
                    caller,
                    Some(opponent.clone()),
                    old.start_position(),
                    terms,
                    old.language,
                )
                .await
            }
        }
    }

    async fn open_match(
        &self,
        caller: &Caller,
        guest: Option<Player>,
        start: Position,
        terms: Terms,
        language: Language,
    ) -> Result<Change> {
        let computer = guest.clone().filter(|guest| !guest.id.is_member());
        if guest
            .as_ref()
            .is_some_and(|guest| guest.id == caller.player.id)
        {
            return Err(GameRefusal::ChallengeSelf.into());
        }
        let adding = if computer.is_some() {
            Adding::Game
        } else {
            Adding::Challenge
        };
        self.require_within_limits(caller.player.id, adding).await?;
        if adding == Adding::Challenge {
            self.admit_challenge(caller, guest.as_ref().map(|guest| guest.id))
                .await?;
        }
        let now = self.now();
        let mut game = Match {
            guest,
            ..Match::new(
                caller.place,
                language,
                caller.player.clone(),
                start,
                terms,
                now,
            )
        };
        let mut events = vec![GameEvent::Proposed];
        if let Some(computer) = computer {
            let host_color = self.host_color(&game, computer.id).await?;
            events.push(game.start(computer, host_color, now));
        }
        let mut session = self.begin(caller).await?;
        // Rows are locked in the order of their ids everywhere, so that no two writes deadlock.
        let mut seats: Vec<&mut Player> = std::iter::once(&mut game.host)
            .chain(&mut game.guest)
            .collect();
        seats.sort_by_key(|seat| seat.id);
        for seat in seats {
            *seat = session.save_player(caller.place.scope, seat).await?;
        }
        self.record(&mut session, &mut game, &events, ShownBy::Caller)
            .await?;
        session.commit().await?;
        Ok(self.with_computer_reply(Change { game, events }).await)
    }

    async fn host_color(&self, game: &Match, guest: PlayerId) -> Result<Color> {
        let chosen = match game.terms.color {
            Some(ColorWish::White) => Some(Color::White),
            Some(ColorWish::Black) => Some(Color::Black),
            Some(ColorWish::Random) => None,
            None => self
                .store
                .read()
                .await?
                .last_color(game.place.scope, game.host.id, guest)
                .await?
                .map(|last| !last),
        };
        Ok(chosen.unwrap_or_else(|| {
            if fastrand::bool() {
                Color::White
            } else {
                Color::Black
            }
        }))
    }

    /// Challenges from others do not count, so nobody can fill another's allowance.
    async fn require_within_limits(&self, member: PlayerId, adding: Adding) -> Result<()> {
        let games = self.store.read().await?.unfinished_of(member, None).await?;
        let running = games.iter().filter(|game| game.is_running()).count();
        let challenges = games
            .iter()
            .filter(|game| game.is_proposed() && game.host.id == member)
            .count();
        if running + challenges >= self.limits.games {
            Err(GameRefusal::TooManyGames(self.limits.games).into())
        } else if adding == Adding::Challenge && challenges >= self.limits.challenges {
            Err(GameRefusal::TooManyChallenges(self.limits.challenges).into())
        } else {
            Ok(())
        }
    }
}
