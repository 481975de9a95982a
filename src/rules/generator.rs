//! The one move generator, which reads a rule set's spec.
//!
//! Steps and single jumps of men, which are nearly all moves, are found for every piece at once.
//! Other captures are left to [`captures`](super::captures).

use super::{
    board::{Direction, Square, Squares, ray},
    captures::{self, Tracer},
    moves::{IllegalMove, Move, MoveList},
    position::Position,
    routes::Route,
    spec::{Crowning, King, Priority},
};

impl Position {
    /// Every legal move, once each.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        generate(self, &mut moves);
        moves
    }

    /// The position after `chosen`.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`] if `chosen` is not one of the [legal moves](Self::legal_moves).
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        self.legal_moves()
            .contains(&chosen)
            .then(|| self.after(chosen))
            .ok_or(IllegalMove)
    }
}

/// Adds the legal moves to an empty list.
#[inline(always)]
pub(crate) fn generate(position: &Position, moves: &mut MoveList) {
    for_each(
        position,
        #[inline(always)]
        |legal| moves.0.push(legal),
    );
}

/// Calls `visit` with each legal move, the captures first.
#[inline(always)]
pub(crate) fn for_each(position: &Position, mut visit: impl FnMut(Move)) {
    if position.is_won_by_crowning() {
        return;
    }
    let jumps = Jumps::find(position);
    if jumps.men | jumps.kings != 0 {
        jumps.captures(position, &mut visit);
        if position.rules.0.must_capture {
            return;
        }
    }
    steps(position, &mut visit);
}

/// The number of legal moves. Steps and most captures by men are counted without being listed.
#[inline(always)]
pub(crate) fn count(position: &Position) -> usize {
    if position.is_won_by_crowning() {
        return 0;
    }
    let jumps = Jumps::find(position);
    let captures = jumps.count_captures(position);
    let steps = count_steps(position);
    // Branchless, since the processor predicts poorly whether there is a capture.
    let is_forced = (captures > 0) & position.rules.0.must_capture;
    captures + std::hint::select_unpredictable(is_forced, 0, steps)
}

#[inline(always)]
fn count_steps(position: &Position) -> usize {
    let men = position.own & !position.kings;
    let empty = position.empty();
    let [left, right] = Direction::forward(position.turn);
    let mut total = (left.step(men) & empty).count_ones() + (right.step(men) & empty).count_ones();
    for king in Squares(position.own & position.kings) {
        total += king_steps(position, king).count_ones();
    }
    total as usize
}

/// Whether there is a legal move, given the position's [`capturers`].
#[inline(always)]
pub(crate) fn has_move(position: &Position, capturers: u64) -> bool {
    let reach = |color, pieces| {
        let [left, right] = Direction::forward(color);
        left.step(pieces) | right.step(pieces)
    };
    let movers = position.own & !position.stopped_king();
    let targets = reach(position.turn, movers) | reach(!position.turn, movers & position.kings);
    (capturers != 0 || targets & position.empty() != 0) && !position.is_won_by_crowning()
}

/// Every way of making every move that `priority` allows.
pub(crate) fn routes(position: &Position, priority: Priority) -> Vec<Route> {
    let mut tracer = Tracer::default();
    if position.is_won_by_crowning() {
        return tracer.routes;
    }
    let capturers = capturers(position);
    if capturers != 0 {
        captures::find(*position, capturers, priority, &mut tracer);
    }
    if capturers == 0 || !position.rules.0.must_capture {
        steps(position, &mut |whole| {
            tracer.routes.push(Route {
                whole,
                path: vec![whole.from, whole.to],
            })
        });
    }
    tracer.routes
}

/// The pieces of the side to move that can start a capture.
#[inline(always)]
pub(crate) fn capturers(position: &Position) -> u64 {
    let jumps = Jumps::find(position);
    jumps.men | jumps.kings
}

/// Whether only captures may be played.
pub(crate) fn must_capture(position: &Position) -> bool {
    position.rules.0.must_capture && capturers(position) != 0
}

/// The first jumps of a position.
struct Jumps {
    /// For each diagonal, the squares from which a man could jump that way.
    from: [u64; 4],
    men: u64,
    kings: u64,
}

impl Jumps {
    #[inline(always)]
    fn find(position: &Position) -> Self {
        let targets = position.targets_of_men();
        let empty = position.empty();
        let allowed = position.rules.0.jump_directions(position.turn);
        let from: [u64; 4] = std::array::from_fn(|index| {
            let direction = Direction::ALL[index];
            direction.step_back(direction.step_back(empty) & targets) & allowed[index]
        });
        let mut launches = from[0] | from[1] | from[2] | from[3];
        let own_kings = position.own & position.kings;
        let mut kings = if own_kings == 0 {
            0
        } else {
            king_launches(position, Direction::ALL)
        };
        if position.rules.0.captures_orthogonally {
            for direction in Direction::ORTHOGONAL {
                launches |= direction.step_back(direction.step_back(empty) & targets);
            }
            kings |= king_launches(position, Direction::ORTHOGONAL);
        }
        Self {
            from,
            men: launches & position.own & !position.kings,
            kings: kings & own_kings,
        }
    }

    #[inline(always)]
    fn captures(&self, position: &Position, visit: &mut impl FnMut(Move)) {
        if let Some(multi_capturers) = self.multi_capturers(position) {
            let mut moves = MoveList::default();
            captures::find(
                *position,
                multi_capturers,
                position.rules.0.priority,
                &mut moves,
            );
            for &capture in moves.iter() {
                visit(capture);
            }
            return;
        }
        let last_row = position.rules.0.board.crowning_row(position.turn);
        for (direction, from) in Direction::ALL.into_iter().zip(self.from) {
            for from in Squares(from & self.men) {
                let captured = direction.step(from.bit());
                let to = direction.step(captured);
                visit(Move {
                    captured,
                    from,
                    to: Square::lowest(to),
                    crowns: to & last_row != 0,
                });
            }
        }
    }

    #[inline(always)]
    fn count_captures(&self, position: &Position) -> usize {
        let Some(multi_capturers) = self.multi_capturers(position) else {
            let [a, b, c, d] = self.from.map(|from| (from & self.men).count_ones());
            return (a + b + c + d) as usize;
        };
        if let Some(doubles) = self.count_double_jumps(position) {
            return doubles;
        }
        let mut moves = MoveList::default();
        captures::find(
            *position,
            multi_capturers,
            position.rules.0.priority,
            &mut moves,
        );
        moves.len()
    }

    /// The captures of two pieces by a man, or `None` unless those are sure to be the legal moves.
    #[inline(always)]
    fn count_double_jumps(&self, position: &Position) -> Option<usize> {
        let spec = position.rules.0;
        let is_plain = spec.priority == Priority::MostPieces
            && spec.crowning == Crowning::OnlyIfItStops
            && !spec.captures_orthogonally;
        if !is_plain || self.kings != 0 {
            return None;
        }
        let doubles = self.followed_by(self.from);
        let [a, b, c, d] = self.followed_by(doubles);
        if (a | b | c | d) & self.men != 0 {
            return None;
        }
        let mut total = 0;
        for (direction, from) in Direction::ALL.into_iter().zip(doubles) {
            let landings = direction.step(direction.step(from & self.men));
            for onward in self.from {
                total += (landings & onward).count_ones();
            }
        }
        Some(total as usize)
    }

    /// For each diagonal, the squares from which a jump that way can be followed by one of `next`,
    /// without turning back.
    #[inline(always)]
    fn followed_by(&self, next: [u64; 4]) -> [u64; 4] {
        std::array::from_fn(|index| {
            let direction = Direction::ALL[index];
            let onward = next[index] | next[index ^ 1] | next[index ^ 2];
            self.from[index] & direction.step_back(direction.step_back(onward))
        })
    }

    /// The pieces that need the full capture search, or `None` if every capture is a single jump
    /// that is already in `self.from`.
    #[inline(always)]
    fn multi_capturers(&self, position: &Position) -> Option<u64> {
        let spec = position.rules.0;
        let mut onward = self.from[0] | self.from[1] | self.from[2] | self.from[3];
        let weighs_kings = matches!(
            spec.priority,
            Priority::MostPiecesThenKings | Priority::Italian
        );
        let may_take_a_king = position.enemy & position.kings != 0;
        if self.kings != 0 || spec.captures_orthogonally || weighs_kings && may_take_a_king {
            return Some(self.men | self.kings).filter(|&capturers| capturers != 0);
        }
        if spec.crowning == Crowning::GoesOnAsKing {
            onward |= spec.board.crowning_row(position.turn);
        }
        let mut longer = 0;
        for (direction, from) in Direction::ALL.into_iter().zip(self.from) {
            longer |= from & self.men & direction.step_back(direction.step_back(onward));
        }
        (longer != 0).then_some(if spec.priority.counts_pieces() {
            longer
        } else {
            self.men
        })
    }
}

/// The squares from which a king could capture along one of `directions`.
#[inline(always)]
fn king_launches(position: &Position, directions: [Direction; 4]) -> u64 {
    let empty = position.empty();
    let flies = position.rules.0.king != King::Short;
    let mut launches = 0;
    for direction in directions {
        let mut launch = direction.step_back(direction.step_back(empty) & position.enemy);
        launches |= launch;
        while flies && launch & empty != 0 {
            launch = direction.step_back(launch & empty);
            launches |= launch;
        }
    }
    launches
}

#[inline(always)]
fn steps(position: &Position, add: &mut impl FnMut(Move)) {
    let men = position.own & !position.kings;
    let empty = position.empty();
    let last_row = position.rules.0.board.crowning_row(position.turn);
    for direction in Direction::forward(position.turn) {
        for to in Squares(direction.step(men) & empty) {
            let from = Square::lowest(direction.step_back(to.bit()));
            add(Move {
                captured: 0,
                from,
                to,
                crowns: to.bit() & last_row != 0,
            });
        }
    }
    for from in Squares(position.own & position.kings) {
        for to in Squares(king_steps(position, from)) {
            add(Move {
                captured: 0,
                from,
                to,
                crowns: false,
            });
        }
    }
}

#[inline(always)]
fn king_steps(position: &Position, king: Square) -> u64 {
    if king.bit() == position.stopped_king() {
        return 0;
    }
    let empty = position.empty();
    let reach = position.rules.0.king.reach();
    Direction::ALL.into_iter().fold(0, |all, direction| {
        all | ray(king.bit(), direction, empty, reach)
    })
}
