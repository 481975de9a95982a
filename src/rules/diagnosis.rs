//! Why a written move is not legal.

use super::{
    board::{Direction, Square, SquareError},
    captures, generator,
    moves::Move,
    position::Position,
    routes::{Shorthand, fitting},
    spec::{Crowning, King, Priority},
};

/// Why a written move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It names a square that is not played on.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// It fits all of these moves.
    #[error("it fits {} different moves", .0.len())]
    Ambiguous(Vec<Move>),
    /// Its first square is empty.
    #[error("there is no piece on its first square")]
    NoPiece(Square),
    /// It gives only a starting file, as in `cd4`, and the side to move has no piece on that file.
    #[error("the side to move has no piece on file {0}")]
    NoPieceOnFile(char),
    /// Its first square holds a piece of the other side.
    #[error("the piece belongs to the other side")]
    NotYours(Square),
    /// It leaves the diagonals.
    #[error("pieces move along diagonals")]
    NotDiagonal,
    /// It lands on a piece.
    #[error("it lands on an occupied square")]
    Occupied(Square),
    /// A man steps backward.
    #[error("a man cannot move backward")]
    ManMovesBackward,
    /// A man captures backward.
    #[error("a man cannot capture backward")]
    ManCapturesBackward,
    /// A man captures a king.
    #[error("a man cannot capture a king")]
    ManCapturesKing,
    /// A man goes further than a step or a jump.
    #[error("a man moves one square, or jumps an adjacent piece")]
    ManTooFar,
    /// A short king goes further than a step or a jump.
    #[error("a king moves one square, or jumps an adjacent piece")]
    KingTooFar,
    /// It jumps a piece of its own side, or two in a row.
    #[error("the way is blocked")]
    Blocked,
    /// A king must land on this square instead.
    #[error("a king lands right behind the piece that it captures")]
    KingLandsBehind(Square),
    /// It goes on after a man was crowned.
    #[error("the turn ends when a man is crowned")]
    CrowningEndsTurn,
    /// It goes on after the end of this move.
    #[error("the move ends earlier")]
    EndsEarlier(Move),
    /// A capture is compulsory, and this move is not one of the legal captures.
    #[error("a capture is compulsory")]
    MustCapture,
    /// It stops where the capture could go on.
    #[error("a capture must be finished")]
    MustFinish,
    /// The king has reached its limit of non-capturing moves in a row.
    #[error("a king may make only three plain moves running while its side has men")]
    KingStopped,
    /// Another capture takes precedence.
    #[error("another capture takes precedence")]
    Outranked(Precedence),
}

/// Why one capture must be played before another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precedence {
    /// It takes more pieces.
    MostPieces,
    /// A king makes it.
    ByKing,
    /// It takes more kings.
    MostKings,
    /// It takes a king sooner.
    EarliestKing,
    /// The pieces that it takes are worth more.
    MostValue,
}

/// Why `written` is illegal. It must have at least two squares and fit no legal move.
pub(super) fn explain(position: &Position, written: &[Square]) -> MoveError {
    let from = written[0];
    match position.piece_at(from) {
        None => return MoveError::NoPiece(from),
        Some(piece) if piece.color != position.turn => return MoveError::NotYours(from),
        Some(_) => {}
    }
    let legal = position.routes();
    let unranked = generator::routes(position, Priority::Free);
    if let (Some(&lesser), Some(best)) = (
        fitting(&unranked, written, Shorthand::EndsOrStart).first(),
        legal.first(),
    ) {
        if best.whole == lesser || legal.iter().any(|route| route.path.starts_with(written)) {
            return MoveError::MustFinish;
        }
        return MoveError::Outranked(precedence(position, best.whole, lesser));
    }
    let overrun = legal
        .iter()
        .find(|route| written.starts_with(&route.path))
        .map(|route| route.whole);
    if overrun.is_some_and(|whole| whole.crowns && position.rules.0.crowning == Crowning::EndsTurn)
    {
        return MoveError::CrowningEndsTurn;
    }
    let must_capture = generator::must_capture(position);
    match (walk(position, written), overrun) {
        (
            Err(
                fault @ (MoveError::ManCapturesBackward
                | MoveError::ManCapturesKing
                | MoveError::KingLandsBehind(_)),
            ),
            _,
        ) => fault,
        (_, Some(whole)) => MoveError::EndsEarlier(whole),
        (Ok(jumped), None) if jumped != 0 => MoveError::MustFinish,
        (Err(fault), None) if !must_capture => fault,
        (Ok(_), None) if !must_capture && position.stopped_king() == from.bit() => {
            MoveError::KingStopped
        }
        _ => MoveError::MustCapture,
    }
}

fn precedence(position: &Position, best: Move, lesser: Move) -> Precedence {
    let by_king = |capture: Move| position.kings & capture.from.bit() != 0;
    let kings = |capture: Move| (capture.captured & position.kings).count_ones();
    let value = |capture: Move| captures::value(capture.captured, position.kings);
    let priority = position.rules.0.priority;
    if priority == Priority::Value && value(best) > value(lesser) {
        Precedence::MostValue
    } else if matches!(priority, Priority::Value | Priority::KingFirst) {
        Precedence::ByKing
    } else if best.captured().len() > lesser.captured().len() {
        Precedence::MostPieces
    } else if priority == Priority::Italian && by_king(best) && !by_king(lesser) {
        Precedence::ByKing
    } else if kings(best) > kings(lesser) {
        Precedence::MostKings
    } else {
        Precedence::EarliestKing
    }
}

/// Follows the path hop by hop, and returns the pieces jumped or the first fault.
fn walk(position: &Position, path: &[Square]) -> Result<u64, MoveError> {
    let spec = position.rules.0;
    let is_king = position.kings & path[0].bit() != 0;
    let mut occupied = (position.own | position.enemy) & !path[0].bit();
    let mut all_jumped = 0;
    for hop in path.windows(2) {
        let line = |directions| spec.board.line(hop[0], hop[1], directions);
        let orthogonal_jump = || {
            line(Direction::ORTHOGONAL)
                .filter(|(_, between)| spec.captures_orthogonally && between & occupied != 0)
        };
        let (direction, between) = line(Direction::ALL)
            .or_else(orthogonal_jump)
            .ok_or(MoveError::NotDiagonal)?;
        let jumped = between & occupied;
        if occupied & hop[1].bit() != 0 {
            return Err(MoveError::Occupied(hop[1]));
        }
        if jumped & position.own != 0 || jumped.count_ones() > 1 {
            return Err(MoveError::Blocked);
        }
        let is_short = between == jumped;
        let is_backward = !Direction::forward(position.turn).contains(&direction);
        let behind = direction.step(jumped);
        match (is_king, jumped != 0) {
            (true, _) if spec.king == King::Short && !is_short => {
                return Err(MoveError::KingTooFar);
            }
            (true, true) if spec.king == King::LandsBehind && behind != hop[1].bit() => {
                return Err(MoveError::KingLandsBehind(Square::lowest(behind)));
            }
            (false, false) if is_backward => return Err(MoveError::ManMovesBackward),
            (false, _) if !is_short => return Err(MoveError::ManTooFar),
            (false, true) if is_backward && !spec.men_capture_backward => {
                return Err(MoveError::ManCapturesBackward);
            }
            (false, true) if jumped & position.kings != 0 && !spec.men_capture_kings => {
                return Err(MoveError::ManCapturesKing);
            }
            _ => {}
        }
        all_jumped |= jumped;
        if spec.lifts_at_once {
            occupied &= !jumped;
        }
    }
    Ok(all_jumped)
}
