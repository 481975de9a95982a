//! How far the live board lags behind the game.

use super::{
    ending::Reason,
    live_board::{LiveBoard, Notice},
    state::{Match, OnWebUntil, Stage},
};
use crate::{
    model::{ids::PlayerId, player::Player, timestamp::Timestamp},
    rules::Color,
};

impl Match {
    pub fn notice(&self) -> Notice {
        Notice {
            revision: self.revision,
            has_offer: self.offers.open().is_some(),
            reminded: self.turn().is_some_and(|turn| turn.reminded),
        }
    }

    /// The live board, unless the game has since moved to another channel.
    pub fn board_here(&self) -> Option<&LiveBoard> {
        self.board
            .as_ref()
            .filter(|board| board.posted.channel == self.place.channel)
    }

    /// Whether its live board shows it as it is.
    pub fn is_shown(&self) -> bool {
        self.board_here()
            .is_some_and(|board| board.version >= self.version)
    }

    /// Whether the game's last move, its start or its end is still to be shown.
    pub fn has_news(&self) -> bool {
        self.board_here()
            .is_none_or(|board| board.revision < self.revision)
    }

    /// What the players were last notified of in the game's present channel.
    pub fn last_notice(&self) -> Option<Notice> {
        let board = self.board_here()?;
        Some(board.notice.unwrap_or(Notice {
            revision: board.revision,
            ..self.notice()
        }))
    }

    /// Whether something has happened that deserves a new message.
    pub fn owes_notice(&self) -> bool {
        let is_closed_challenge = matches!(self.stage, Stage::Closed(_));
        !is_closed_challenge && self.last_notice() != Some(self.notice())
    }

    pub fn owes_reminder(&self) -> bool {
        let was_sent = |last: Notice| last.reminded && last.revision == self.revision;
        self.notice().reminded && !self.last_notice().is_some_and(was_sent)
    }

    /// Whether the game has started, and nobody has seen a board of it yet.
    pub fn awaits_first_board(&self) -> bool {
        // The message of a challenge has revision 0.
        let has_no_board = self.board.as_ref().is_none_or(|board| board.revision == 0);
        self.started_at().is_some() && self.own_plies() == 0 && has_no_board
    }

    /// The player who must act, if they have no page open and the bot cannot post to notify them.
    pub fn unreachable_player(&self, now: Timestamp) -> Option<&Player> {
        let is_absent = |player: &&Player| player.id.is_member() && !self.is_on_web(player.id, now);
        self.awaited()
            .filter(is_absent)
            .filter(|_| !self.place.can_post)
    }

    pub fn is_on_web(&self, player: PlayerId, now: Timestamp) -> bool {
        let is_guest = self.guest.as_ref().is_some_and(|guest| guest.id == player);
        self.host.id == player && self.on_web_until.host > now
            || is_guest && self.on_web_until.guest > now
    }

    /// Whether the player who must act is looking at the page, and so needs no ping.
    pub fn awaits_player_on_web(&self, now: Timestamp) -> bool {
        self.awaited()
            .is_some_and(|player| self.is_on_web(player.id, now))
    }

    pub const fn is_in_arena(&self) -> bool {
        self.terms.table.is_some()
    }

    /// An arena's game gets its first board only once a player is not on the page, which may be long after the start.
    pub const fn is_unposted_in_arena(&self) -> bool {
        self.is_in_arena() && self.board.is_none()
    }

    /// Whether this is an arena's game that the chat need not show at all, since the page serves.
    pub fn needs_no_board(&self, now: Timestamp) -> bool {
        let has_ended_unshown = self.is_unposted_in_arena() && self.has_ended();
        has_ended_unshown || self.on_page_alone_until(now).is_some()
    }

    /// Until when the page is known to serve. Both players must be there at first, and later the one who is awaited.
    pub(super) fn on_page_alone_until(&self, now: Timestamp) -> Option<Timestamp> {
        let OnWebUntil { host, guest } = self.on_web_until;
        let until = match self.awaited()? {
            _ if !self.both_have_moved() => host.min(guest),
            awaited if awaited.id == self.host.id => host,
            _ => guest,
        };
        (self.is_unposted_in_arena() && until > now).then_some(until)
    }

    /// The members who must be told that the game has ended: those who neither ended it nor saw it end on the page.
    pub fn unaware_of_ending(&self, now: Timestamp) -> impl Iterator<Item = &Player> {
        let ended_by = self.ending().and_then(|ending| match ending.reason {
            Reason::Resigned => ending.winner.map(|winner| !winner),
            _ => self.history.outcome().map(|_| !self.position().turn()),
        });
        let others = Color::ALL
            .into_iter()
            .filter(move |&color| Some(color) != ended_by);
        others
            .map(|color| self.player(color))
            .filter(move |player| !self.is_on_web(player.id, now))
    }

    /// Whether the publisher has nothing left to do.
    pub fn is_published(&self) -> bool {
        let is_located = self
            .board
            .as_ref()
            .is_some_and(|board| board.posted.message.is_some());
        let must_post = self.owes_notice() && self.place.can_post;
        self.is_shown() && is_located && !must_post && self.leftovers.is_empty()
    }
}
