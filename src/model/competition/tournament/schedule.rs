//! When an open tournament takes its check-in, starts, or is given up.

use std::time::Duration;

use super::{
    announcements::CheckIn,
    state::{Phase, Tournament},
};
use crate::model::timestamp::{DAY, MINUTE, Timestamp};

/// A tournament with no start time is cancelled if nobody starts it for this long.
const TIME_TO_START: Duration = DAY.saturating_mul(14);
const CHECK_IN: Duration = MINUTE.saturating_mul(15);
/// If the bot was down when the check-in should have opened, the start waits so that it lasts this long.
const SHORTEST_CHECK_IN: Duration = MINUTE.saturating_mul(5);

impl Tournament {
    /// When something next happens by itself, while entries are open.
    pub fn next_due(&self) -> Option<Timestamp> {
        let due = match (self.start_time(), self.announcements.check_in) {
            (None, _) => self.created_at + TIME_TO_START,
            (Some(start), CheckIn::NotOpen) if self.has_check_in() => start - CHECK_IN,
            (Some(start), _) => start,
        };
        (self.phase == Phase::Open).then_some(due)
    }

    /// Skips the check-in if it would be open already. Joining so near the start counts as checking in.
    pub fn skip_check_in_if_near(&mut self) {
        if self.has_check_in() && self.next_due().is_some_and(|due| due <= self.created_at) {
            self.announcements.check_in = CheckIn::Announced;
        }
    }

    /// Opens or closes the check-in, or cancels, if that is due. Returns whether the tournament should start now.
    pub fn keep_schedule(&mut self, now: Timestamp) -> bool {
        if self.next_due().is_none_or(|due| due > now) {
            return false;
        }
        if self.has_check_in() && self.announcements.check_in == CheckIn::NotOpen {
            self.announcements.check_in = CheckIn::Unannounced;
            self.announcements.delayed_start =
                Some(now + SHORTEST_CHECK_IN).filter(|&start| Some(start) > self.plan.starts_at);
            return false;
        }
        if self.has_check_in() {
            self.entrants.retain(|entrant| entrant.checked_in);
        }
        let can_start = self.plan.starts_at.is_some() && self.has_enough_players();
        if !can_start {
            self.phase = Phase::Cancelled;
        }
        can_start
    }

    /// An arena has none, since whoever is absent only misses one game.
    pub fn has_check_in(&self) -> bool {
        self.plan.starts_at.is_some() && !self.is_arena()
    }

    /// When it is to start, as things stand.
    pub fn start_time(&self) -> Option<Timestamp> {
        self.announcements.delayed_start.or(self.plan.starts_at)
    }
}
