//! The search for captures of several pieces, and the choice among them.

use super::{
    board::{Direction, Reach, Square, Squares, ray},
    moves::{Move, MoveList},
    position::Position,
    routes::Route,
    spec::{Crowning, King, Priority, RuleSpec},
};

/// Receives captures as they are found. Only a [`Tracer`] spends time recording their paths.
pub(super) trait Sink {
    fn enter(&mut self, _square: u64) {}
    fn leave(&mut self) {}
    fn add(&mut self, capture: Move);
    fn clear(&mut self);
}

impl Sink for MoveList {
    #[inline]
    fn add(&mut self, capture: Move) {
        if !self.0.contains(&capture) {
            self.0.push(capture);
        }
    }

    #[inline]
    fn clear(&mut self) {
        self.0.clear();
    }
}

#[derive(Default)]
pub(super) struct Tracer {
    path: Vec<Square>,
    pub routes: Vec<Route>,
}

impl Sink for Tracer {
    fn enter(&mut self, square: u64) {
        self.path.push(Square::lowest(square));
    }

    fn leave(&mut self) {
        self.path.pop();
    }

    fn add(&mut self, whole: Move) {
        self.routes.push(Route {
            whole,
            path: [&self.path[..], &[whole.to]].concat(),
        });
    }

    fn clear(&mut self) {
        self.routes.clear();
    }
}

/// Gives `sink` the captures by `capturers` that `priority` allows.
pub(super) fn find(position: Position, capturers: u64, priority: Priority, sink: &mut impl Sink) {
    if position.rules.0.captures_orthogonally {
        search::<true>(&position, capturers, priority, sink);
    } else {
        search::<false>(&position, capturers, priority, sink);
    }
}

/// Compiled with and without `ORTHOGONAL`, so that captures along rows and files do not slow the
/// rule sets that lack them.
#[inline(always)]
fn search<const ORTHOGONAL: bool>(
    position: &Position,
    capturers: u64,
    priority: Priority,
    sink: &mut impl Sink,
) {
    let spec = position.rules.0;
    let last_row = spec.board.crowning_row(position.turn);
    let from = Square::lowest(capturers);
    let allowed = spec.jump_directions(position.turn);
    let targets_of_men = position.targets_of_men();
    let mut search = CaptureSearch::<_, ORTHOGONAL> {
        position,
        spec,
        allowed,
        targets_of_men,
        priority,
        last_row,
        from,
        best_rank: 0,
        sink,
    };
    for from in Squares(capturers) {
        search.from = from;
        let start = Trail {
            empty: position.empty() | from.bit(),
            taken: 0,
            order: 1,
        };
        if position.kings & from.bit() == 0 {
            search.with_man(from, search.landings(from.bit(), start), start);
        } else {
            search.with_king(from.bit(), start);
        }
    }
}

/// A capture so far.
#[derive(Clone, Copy)]
struct Trail {
    empty: u64,
    taken: u64,
    /// The pieces taken, in order: a leading 1 bit, then 1 for each king and 0 for each man.
    order: u32,
}

/// The depth-first search for the captures of one position.
struct CaptureSearch<'a, S, const ORTHOGONAL: bool> {
    position: &'a Position,
    spec: &'static RuleSpec,
    priority: Priority,
    allowed: [u64; 4],
    targets_of_men: u64,
    last_row: u64,
    from: Square,
    best_rank: u64,
    sink: &'a mut S,
}

impl<S: Sink, const ORTHOGONAL: bool> CaptureSearch<'_, S, ORTHOGONAL> {
    /// Where a man on `at` can land with one jump.
    #[inline(always)]
    fn landings(&self, at: u64, trail: Trail) -> u64 {
        let targets = self.targets_of_men & !trail.taken;
        let jumps = Direction::ALL.into_iter().zip(self.allowed);
        let jump = |direction: Direction| direction.step(direction.step(at) & targets);
        let mut landings = jumps.fold(0, |all, (direction, allowed)| {
            all | jump(direction) & allowed
        });
        if ORTHOGONAL {
            landings |= Direction::ORTHOGONAL
                .into_iter()
                .fold(0, |all, direction| all | jump(direction));
        }
        landings & trail.empty
    }

    fn with_man(&mut self, at: Square, landings: u64, trail: Trail) {
        self.sink.enter(at.bit());
        for landing in Squares(landings) {
            let trail = self.take(trail, 1 << usize::midpoint(at.index(), landing.index()));
            let on_last_row = landing.bit() & self.last_row != 0;
            let crowning = self.spec.crowning;
            let onward = match crowning {
                Crowning::EndsTurn if on_last_row => 0,
                Crowning::GoesOnAsKing if on_last_row && self.with_king(landing.bit(), trail) => {
                    continue;
                }
                _ => self.landings(landing.bit(), trail),
            };
            if onward == 0 {
                self.finish(landing.bit(), trail, on_last_row);
            } else {
                self.with_man(landing, onward, trail);
            }
        }
        self.sink.leave();
    }

    /// Follows every jump of a king on `at`, and says whether there was one.
    fn with_king(&mut self, at: u64, trail: Trail) -> bool {
        let targets = self.position.enemy & !trail.taken;
        let mut jumped = false;
        self.sink.enter(at);
        let lines: &[[Direction; 4]] = if ORTHOGONAL {
            &[Direction::ALL, Direction::ORTHOGONAL]
        } else {
            &[Direction::ALL]
        };
        for &direction in lines.as_flattened() {
            let run_up = if self.spec.king == King::Short {
                0
            } else {
                ray(at, direction, trail.empty, Reach::Any)
            };
            let over = direction.step(at | run_up) & targets;
            let landings = Squares(ray(
                over,
                direction,
                trail.empty,
                self.spec.king.landing_reach(),
            ));
            if landings.0 == 0 {
                continue;
            }
            jumped = true;
            let trail = self.take(trail, over);
            // Nearest first, so that a move's first route is the one that PDN prescribes.
            let mut goes_on = false;
            let mut landing = direction.step(over);
            while landing & landings.0 != 0 {
                goes_on |= self.with_king(landing, trail);
                landing = direction.step(landing);
            }
            if !goes_on {
                let was_man = self.position.kings & self.from.bit() == 0;
                landings.for_each(|to| self.finish(to.bit(), trail, was_man));
            }
        }
        self.sink.leave();
        jumped
    }

    #[inline]
    fn take(&self, trail: Trail, piece: u64) -> Trail {
        Trail {
            empty: if self.spec.lifts_at_once {
                trail.empty | piece
            } else {
                trail.empty
            },
            taken: trail.taken | piece,
            order: trail.order << 1 | u32::from(piece & self.position.kings != 0),
        }
    }

    #[inline(always)]
    fn finish(&mut self, at: u64, trail: Trail, crowns: bool) {
        let rank = self.rank(trail);
        if rank > self.best_rank {
            self.best_rank = rank;
            self.sink.clear();
        }
        if rank == self.best_rank {
            self.sink.add(Move {
                captured: trail.taken,
                from: self.from,
                to: Square::lowest(at),
                crowns,
            });
        }
    }

    /// Only the captures of the highest rank are legal.
    #[inline]
    fn rank(&self, trail: Trail) -> u64 {
        let pieces = u64::from(trail.order.ilog2()) << 48;
        let kings = || u64::from(trail.order.count_ones()) << 32;
        let by_king = || u64::from(self.position.kings & self.from.bit() != 0) << 40;
        match self.priority {
            Priority::Free => 0,
            Priority::MostPieces => pieces,
            Priority::MostPiecesThenKings => pieces | kings(),
            Priority::Italian => pieces | by_king() | kings() | u64::from(trail.order),
            Priority::KingFirst => by_king(),
            Priority::Value => value(trail.taken, self.position.kings) << 41 | by_king(),
        }
    }
}

/// What the pieces `taken` are worth under Frisian rules.
pub(super) fn value(taken: u64, kings: u64) -> u64 {
    const MAN: u32 = 100;
    const KING: u32 = 199;
    u64::from(MAN * (taken & !kings).count_ones() + KING * (taken & kings).count_ones())
}
