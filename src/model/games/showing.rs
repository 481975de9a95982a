//! How far the live board lags behind the game.

use super::{live_board::LiveBoard, state::Match};
use crate::model::{player::Player, timestamp::Timestamp};

impl Match {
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

    /// Whether somebody must be pinged, or the game's last move, its start or its end is still to be shown.
    pub fn has_news(&self, now: Timestamp) -> bool {
        let is_behind = |board: &LiveBoard| board.revision < self.revision;
        self.board_here().is_none_or(is_behind) || !self.due_notices(now).is_empty()
    }

    /// Whether the bot must post a new board by itself, since an edit notifies no one.
    pub fn must_post(&self, now: Timestamp) -> bool {
        self.next_notice_due().is_some_and(|due| due <= now)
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

    /// Whether it is being played on its page, so that the channel's board only keeps up.
    pub fn is_followed_on_web(&self, now: Timestamp) -> bool {
        let is_awaited_there = self
            .awaited()
            .is_some_and(|player| self.is_on_web(player.id, now));
        is_awaited_there && self.due_notices(now).is_empty()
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
        let has_ended_known = self.has_ended() && !self.must_post(now);
        self.is_unposted_in_arena() && (has_ended_known || self.is_followed_on_web(now))
    }

    /// When the player whom an arena's game awaits on the page will no longer count as being there.
    pub(super) fn on_page_alone_until(&self, now: Timestamp) -> Option<Timestamp> {
        let until = self.attention_of(self.awaited()?.id).on_web_until;
        self.needs_no_board(now).then_some(until)
    }

    /// Whether the publisher has nothing left to do.
    pub fn is_published(&self, now: Timestamp) -> bool {
        let is_located = self
            .board
            .as_ref()
            .is_some_and(|board| board.posted.message.is_some());
        self.is_shown() && is_located && !self.must_post(now) && self.leftovers.is_empty()
    }
}
