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
    sets::{Crowning, King, Priority},
};

impl Position {
    /// Every legal move, once each.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        generate(self, &mut moves);
        moves
    }

    /// The position after `chosen`.
    pub fn play(&self, chosen: Move) -> Result<Self, IllegalMove> {
        self.legal_moves()
            .contains(&chosen)
            .then(|| self.after(chosen))
            .ok_or(IllegalMove)
    }
}

/// Adds the legal moves to an empty list.
#[inline]
pub(crate) fn generate(position: &Position, moves: &mut MoveList) {
    let jumps = Jumps::find(position);
    if jumps.men | jumps.kings == 0 {
        steps(position, |step| moves.0.push(step));
    } else if let Some(multi_capturers) = jumps.multi_capturers(position) {
        captures::find(position, multi_capturers, position.rules.0.priority, moves);
    } else {
        let last_row = position.rules.0.board.crowning_row(position.turn);
        for (direction, from) in Direction::ALL.into_iter().zip(jumps.from) {
            for from in Squares(from & jumps.men) {
                let captured = direction.step(from.bit());
                let to = direction.step(captured);
                moves.0.push(Move {
                    captured,
                    from,
                    to: Square::lowest(to),
                    crowns: to & last_row != 0,
                });
            }
        }
    }
}

/// The number of legal moves. Steps and single jumps are counted without being listed.
#[inline]
pub(crate) fn count(position: &Position) -> usize {
    let jumps = Jumps::find(position);
    if jumps.men | jumps.kings != 0 {
        let Some(multi_capturers) = jumps.multi_capturers(position) else {
            return jumps
                .from
                .iter()
                .map(|from| (from & jumps.men).count_ones() as usize)
                .sum();
        };
        let mut moves = MoveList::default();
        captures::find(
            position,
            multi_capturers,
            position.rules.0.priority,
            &mut moves,
        );
        return moves.len();
    }
    let men = position.own & !position.kings;
    let empty = position.empty();
    let [left, right] = Direction::forward(position.turn);
    let mut total = (left.step(men) & empty).count_ones() + (right.step(men) & empty).count_ones();
    for king in Squares(position.own & position.kings) {
        total += king_steps(position, king).count_ones();
    }
    total as usize
}

/// Whether some piece has an empty square to step to.
#[inline]
pub(crate) fn can_step(position: &Position) -> bool {
    let reach = |color, pieces| {
        Direction::forward(color)
            .into_iter()
            .fold(0, |all, way| all | way.step(pieces))
    };
    (reach(position.turn, position.own) | reach(!position.turn, position.own & position.kings))
        & position.empty()
        != 0
}

/// Every way of making every move that `priority` allows.
pub(crate) fn routes(position: &Position, priority: Priority) -> Vec<Route> {
    let mut tracer = Tracer::default();
    match capturers(position) {
        0 => steps(position, |whole| {
            tracer.routes.push(Route {
                whole,
                path: vec![whole.from, whole.to],
            })
        }),
        capturers => captures::find(position, capturers, priority, &mut tracer),
    }
    tracer.routes
}

/// The pieces that have a first jump.
#[inline]
pub(crate) fn capturers(position: &Position) -> u64 {
    let jumps = Jumps::find(position);
    jumps.men | jumps.kings
}

/// The first jumps of a position.
struct Jumps {
    /// For each direction, the squares from which a man could jump that way.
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
        let men = (from[0] | from[1] | from[2] | from[3]) & position.own & !position.kings;
        let kings = if position.own & position.kings == 0 {
            0
        } else {
            capturing_kings(position)
        };
        Self { from, men, kings }
    }

    /// The pieces whose captures must be searched, or `None` if the moves are the single jumps.
    #[inline(always)]
    fn multi_capturers(&self, position: &Position) -> Option<u64> {
        let spec = position.rules.0;
        let mut onward = self.from[0] | self.from[1] | self.from[2] | self.from[3];
        let weighs_kings = matches!(
            spec.priority,
            Priority::MostPiecesThenKings | Priority::Italian
        );
        let may_take_a_king = position.enemy & position.kings != 0;
        if self.kings != 0 || weighs_kings && may_take_a_king {
            return Some(self.men | self.kings);
        }
        if spec.crowning == Crowning::GoesOnAsKing {
            onward |= spec.board.crowning_row(position.turn);
        }
        let mut longer = 0;
        for (direction, from) in Direction::ALL.into_iter().zip(self.from) {
            longer |= from & self.men & direction.step_back(direction.step_back(onward));
        }
        (longer != 0).then_some(if spec.priority == Priority::Free {
            self.men
        } else {
            longer
        })
    }
}

fn capturing_kings(position: &Position) -> u64 {
    let empty = position.empty();
    let flies = position.rules.0.king != King::Short;
    let mut launches = 0;
    for direction in Direction::ALL {
        let mut launch = direction.step_back(direction.step_back(empty) & position.enemy);
        launches |= launch;
        while flies && launch & empty != 0 {
            launch = direction.step_back(launch & empty);
            launches |= launch;
        }
    }
    launches & position.own & position.kings
}

#[inline]
fn steps(position: &Position, mut add: impl FnMut(Move)) {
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

#[inline]
fn king_steps(position: &Position, king: Square) -> u64 {
    let empty = position.empty();
    let reach = position.rules.0.king.reach();
    Direction::ALL.into_iter().fold(0, |all, direction| {
        all | ray(king.bit(), direction, empty, reach)
    })
}
