//! What time does to a game: expiry, deadlines and reminders.

use std::time::Duration;

use super::{
    ending::Reason,
    events::GameEvent,
    state::{Match, Stage, Turn},
};
use crate::{
    model::timestamp::{DAY, HOUR, MINUTE, Timestamp},
    rules::Color,
};

/// A turn's clock starts when its board is delivered, or after this long, so that nobody can stall
/// by keeping the board from arriving.
const DELIVERY_ALLOWANCE: Duration = Duration::from_secs(30);
/// The same for each player's first turn in an arena, where many boards may be waiting for a rate limit.
const ARENA_DELIVERY_ALLOWANCE: Duration = MINUTE.saturating_mul(2);
/// A game whose first board cannot be delivered is closed after this long, with no result.
const FIRST_BOARD_LIMIT: Duration = DAY;
const CHALLENGE_LIFE: Duration = DAY;
const IDLE_REMINDER: Duration = DAY;
const IDLE_LIMIT: Duration = DAY.saturating_mul(7);
/// A turn that may last this long gets a reminder, when a quarter of it is left.
const SLOW_TURN: Duration = HOUR;
/// The least time that a tournament player has for their first move.
const TIME_TO_ARRIVE: Duration = MINUTE.saturating_mul(10);
/// The same in an arena, where the opponent could be playing somebody else.
const TIME_TO_ARRIVE_IN_ARENA: Duration = MINUTE;
/// The computer is asked to move at once. If it has not moved after this long, it is asked again.
const COMPUTER_RETRY: Duration = Duration::from_secs(2);

/// The most that one move from a page is credited for the network. A page reports its own thinking
/// time, so this is all that a false report can gain.
const MOST_LAG: Duration = Duration::from_millis(500);

impl Match {
    /// An arena's player who is on a page has this long to reach their next game there, before the chat shows it.
    pub const TIME_TO_OPEN: Duration = Duration::from_secs(10);

    /// A turn that begins now, and whose board is still to be delivered.
    pub(super) fn new_turn(&self, now: Timestamp) -> Turn {
        let is_first_in_arena = self.is_in_arena() && self.awaits_arrival();
        Turn {
            started_at: now
                + if is_first_in_arena {
                    ARENA_DELIVERY_ALLOWANCE
                } else {
                    DELIVERY_ALLOWANCE
                },
            reminded: false,
        }
    }

    /// Whether an arena's player has been shown their first turn neither in the chat nor on a page.
    fn is_first_turn_unseen(&self) -> bool {
        let began = self
            .move_times
            .last()
            .map_or(self.created_at, |time| time.at);
        let is_held = self
            .turn()
            .is_some_and(|turn| turn.started_at >= began + ARENA_DELIVERY_ALLOWANCE);
        self.is_in_arena() && self.awaits_arrival() && is_held
    }

    /// The time on a player's clock at the start of the current turn.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let moves = self.history.positions().iter().zip(&self.move_times);
        let own_moves = moves
            .skip(self.opening_plies)
            .filter(|(before, _)| before.turn() == color);
        Some(
            self.terms
                .clock?
                .left(own_moves.map(|(_, time)| time.spent)),
        )
    }

    pub fn clock_is_running(&self) -> bool {
        let is_off_the_clock =
            self.awaits_arrival() || self.awaits_first_board() || self.is_computers_turn();
        self.terms.clock.is_some() && !is_off_the_clock
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer_color() == Some(self.position().turn())
    }

    /// When the current turn starts, given that its board is delivered `now`.
    pub fn turn_start_if_shown(&self, now: Timestamp) -> Option<Timestamp> {
        let turn = self.turn()?;
        Some(if self.awaits_first_board() {
            now
        } else {
            turn.started_at.min(now)
        })
    }

    /// A player who has the page open sees a move at once, so their clock need not wait for the channel's board.
    pub fn start_turn_if_on_web(&mut self, now: Timestamp) {
        // An arena's player is taken to be on the page for a while before they have opened it.
        let asked_at = if self.is_in_arena() {
            now.max(self.created_at + Self::TIME_TO_OPEN)
        } else {
            now
        };
        let is_watching = self.is_on_web(self.player(self.position().turn()).id, asked_at);
        if let Some(turn) = self.turn_mut().filter(|_| is_watching) {
            turn.started_at = turn.started_at.min(now);
        }
    }

    /// The deadline to print on a board that is sent `now`. The real one is later by the board's delivery time.
    pub fn deadline_if_shown(&self, now: Timestamp) -> Option<Timestamp> {
        let start = self
            .turn_start_if_shown(now)
            .filter(|_| !self.is_computers_turn())?;
        Some(start + self.allowance())
    }

    /// Whether this is a tournament game in which somebody has yet to move.
    /// First moves are off the clock there, because the players did not choose when to start.
    pub fn awaits_arrival(&self) -> bool {
        self.terms.tournament.is_some() && !self.both_have_moved()
    }

    /// The time for the first move that is awaited, once that time can run.
    pub fn time_to_arrive(&self) -> Option<Duration> {
        (self.is_running() && self.awaits_arrival() && !self.must_be_delivered())
            .then(|| self.allowance())
    }

    /// Whether no time counts until its first board is delivered. An arena's game may be played with none.
    pub fn must_be_delivered(&self) -> bool {
        self.awaits_first_board() && !self.is_in_arena()
    }

    /// How long the current turn may last.
    fn allowance(&self) -> Duration {
        match (
            self.time_left(self.position().turn()),
            self.awaits_arrival(),
        ) {
            (_, true) if self.is_in_arena() => TIME_TO_ARRIVE_IN_ARENA,
            (Some(left), true) => left.max(TIME_TO_ARRIVE),
            (Some(left), false) => left,
            (None, true) => DAY,
            (None, false) => IDLE_LIMIT,
        }
    }

    /// When the match ends unless somebody acts.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Proposed => Some(self.created_at + CHALLENGE_LIFE),
            Stage::Running { .. } if self.is_computers_turn() => None,
            Stage::Running { turn, .. } if self.must_be_delivered() => {
                Some(turn.started_at + FIRST_BOARD_LIMIT)
            }
            Stage::Running { turn, .. } => Some(turn.started_at + self.allowance()),
            Stage::Closed(_) | Stage::Over { .. } => None,
        }
    }

    fn reminder_at(&self) -> Option<Timestamp> {
        let turn = self.turn().filter(|turn| !turn.reminded)?;
        let is_waiting = !self.is_computers_turn() && !self.awaits_first_board();
        let has_no_limit = self.terms.clock.is_none() && !self.awaits_arrival();
        let wait = if has_no_limit {
            IDLE_REMINDER
        } else {
            self.allowance() * 3 / 4
        };
        (is_waiting && self.allowance() >= SLOW_TURN).then(|| turn.started_at + wait)
    }

    /// Where the bot cannot post, a move from a page may not reach the opponent. Their clock then waits for
    /// a board to be delivered, or for them to open the page.
    pub fn hold_turn_if_unreachable(&mut self, now: Timestamp) {
        let is_unreachable = self.unreachable_player(now).is_some();
        let is_new = |turn: &&mut Turn| turn.started_at == now + DELIVERY_ALLOWANCE;
        if let Some(turn) = self.turn_mut().filter(is_new).filter(|_| is_unreachable) {
            turn.started_at = now + FIRST_BOARD_LIMIT;
        }
    }

    /// Takes the time that a move spent on the network off the mover's clock.
    pub fn credit_lag(&mut self, thinking: Duration, now: Timestamp) {
        if let Some(turn) = self.turn_mut() {
            let lag = now.since(turn.started_at).saturating_sub(thinking);
            turn.started_at = turn.started_at + lag.min(MOST_LAG);
        }
    }

    /// Takes the time since `outage_began` off the moves that were made in it. Returns whether any was charged.
    pub fn refund_moves_since(&mut self, outage_began: Timestamp) -> bool {
        let mut was_charged = false;
        for time in &mut self.move_times {
            let refund = time.spent.min(time.at.since(outage_began));
            time.spent -= refund;
            was_charged |= !refund.is_zero();
        }
        was_charged
    }

    /// How long after its deadline a move from a page may still be on its way.
    pub fn grace(&self) -> Duration {
        let mover = self.player(self.position().turn()).id;
        let is_on_web = self
            .deadline()
            .is_some_and(|deadline| self.is_on_web(mover, deadline));
        if is_on_web { MOST_LAG } else { Duration::ZERO }
    }

    /// When something will next be due.
    pub fn next_due(&self, now: Timestamp) -> Option<Timestamp> {
        if self.awaits_computer() {
            Some(now + COMPUTER_RETRY)
        } else {
            let due = self
                .reminder_at()
                .or_else(|| Some(self.deadline()? + self.grace()))?;
            Some(
                self.on_page_alone_until(now)
                    .map_or(due, |until| until.min(due)),
            )
        }
    }

    /// Ends the game if its deadline has passed.
    pub fn enforce_deadline(&mut self, now: Timestamp) -> Option<GameEvent> {
        let deadline = self.deadline().filter(|&deadline| deadline <= now)?;
        let waiting = Some(!self.position().turn());
        let (reason, winner) = match self.stage {
            Stage::Proposed => (Reason::Expired, None),
            _ if self.must_be_delivered() || self.is_first_turn_unseen() => (Reason::Unseen, None),
            _ if self.awaits_arrival() => (Reason::NoShow, waiting),
            _ if self.terms.clock.is_some() => (Reason::Timeout, waiting),
            _ if self.both_have_moved() => (Reason::Abandoned, waiting),
            _ => (Reason::Unplayed, None),
        };
        Some(self.end(reason, winner, deadline))
    }

    /// Notes the turn's one reminder if it is due.
    pub fn remind(&mut self, now: Timestamp) -> Option<GameEvent> {
        self.reminder_at().filter(|&due| due <= now)?;
        self.turn_mut()?.reminded = true;
        Some(GameEvent::Reminded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{ChannelId, Language, Place, Player, PlayerId, Scope, Terms},
        rules::{Position, Rules},
    };

    #[test]
    fn a_deadline_waits_for_a_late_move_only_while_its_player_is_on_the_page() {
        let now = Timestamp(0);
        let place = Place {
            scope: Scope::Direct(ChannelId(1)),
            channel: ChannelId(1),
            can_post: true,
        };
        let terms = Terms {
            clock: "1+0".parse().ok(),
            ..Terms::default()
        };
        let host = Player::new(PlayerId(1), "Host");
        let mut game = Match::new(
            place,
            Language::English,
            host,
            Position::start(Rules::DAMAS),
            terms,
            now,
        );
        game.start(Player::new(PlayerId(2), "Guest"), Color::White, now);
        game.turn_mut().unwrap().reminded = true;
        let deadline = game.deadline().unwrap();

        game.on_web_until.guest = deadline + MINUTE;
        assert_eq!(game.next_due(now), Some(deadline));
        game.on_web_until.host = deadline + MINUTE;
        assert_eq!(game.next_due(now), Some(deadline + MOST_LAG));
    }
}
