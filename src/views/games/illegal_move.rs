//! Why a move cannot be played, and which can.

use crate::{
    i18n::Key,
    model::Language,
    rules::{Move, MoveError, Notation, NotationError, Position, Precedence, SquareError},
    views::sentence::{Part, Sentence},
};

/// The most characters of a list of moves.
const LIST_LENGTH: usize = 400;
/// For a separator, and for whatever a front end puts around a move.
const ROOM_AROUND_A_MOVE: usize = 4;

pub(super) fn bad_square(error: &SquareError, language: Language) -> Sentence {
    match error {
        SquareError::OffBoard(square) => {
            sentence!(language, "square-off-board", square = square.clone())
        }
        SquareError::Light(square) => sentence!(language, "square-light", square = square.clone()),
    }
}

pub(super) fn bad_notation(
    position: &Position,
    error: &NotationError,
    language: Language,
) -> Sentence {
    let example = position
        .listed_routes()
        .first()
        .map(|route| position.write_route(route))
        .unwrap_or_default();
    let key = match error {
        NotationError::TooLong => key!("move-too-long"),
        NotationError::OneSquare => key!("move-one-square"),
        NotationError::Unreadable => key!("move-unreadable"),
    };
    sentence!(
        language,
        key,
        example = example,
        limit = Notation::MAX_LENGTH
    )
}

pub(super) fn bad_move(position: &Position, error: &MoveError, language: Language) -> Sentence {
    let rules = position.rules();
    let legal = alternatives(position, |_| true, language);
    let about = |key: Key, square| sentence!(language, key, square = rules.square_name(square));
    let in_rules = sentence!(
        language,
        Key::built(format!(
            "in-{}",
            if rules.is_house() {
                "house"
            } else {
                rules.name()
            }
        ))
    );
    let citing = |key: Key| {
        sentence!(
            language,
            key,
            rules = in_rules.clone(),
            moves = legal.clone()
        )
    };
    let reason = match error {
        MoveError::Ambiguous(fitting) => {
            return sentence!(
                language,
                "move-ambiguous",
                moves = alternatives(position, |legal| fitting.contains(&legal), language)
            );
        }
        MoveError::MustCapture if rules.is_house() => return citing(key!("move-must-capture")),
        MoveError::MustCapture if rules.0.men_capture_backward => {
            return citing(key!("move-must-capture-even-backward"));
        }
        MoveError::MustCapture => return citing(key!("move-must-capture-in")),
        MoveError::MustFinish => return citing(key!("move-must-finish")),
        MoveError::Outranked(Precedence::MostPieces) => return citing(key!("move-most-pieces")),
        MoveError::Outranked(Precedence::ByKing) => return citing(key!("move-by-king")),
        MoveError::Outranked(Precedence::MostKings) => return citing(key!("move-most-kings")),
        MoveError::Outranked(Precedence::EarliestKing) => {
            return citing(key!("move-earliest-king"));
        }
        MoveError::Outranked(Precedence::MostValue) => return citing(key!("move-most-value")),
        MoveError::KingStopped => citing(key!("move-king-stopped")),

        MoveError::NoPieceOnFile(file) => {
            sentence!(language, "move-no-piece-on-file", file = file.to_string())
        }
        MoveError::NotDiagonal if rules.0.captures_orthogonally => {
            citing(key!("move-only-captures-go-straight"))
        }
        MoveError::Square(error) => bad_square(error, language),
        MoveError::NoPiece(square) => about(key!("move-no-piece"), *square),
        MoveError::NotYours(square) => about(key!("move-not-yours"), *square),
        MoveError::Occupied(square) => about(key!("move-occupied"), *square),
        MoveError::KingLandsBehind(square) => about(key!("move-king-lands-behind"), *square),
        MoveError::EndsEarlier(whole) => sentence!(
            language,
            "move-ends-earlier",
            whole = position.write(*whole)
        ),
        MoveError::NotDiagonal => citing(key!("move-not-diagonal")),
        MoveError::ManMovesBackward => citing(key!("move-man-backward")),
        MoveError::ManCapturesBackward if rules.is_house() => {
            citing(key!("move-house-captures-backward"))
        }
        MoveError::ManCapturesBackward => citing(key!("move-man-captures-backward")),
        MoveError::ManCapturesKing => citing(key!("move-man-captures-king")),
        MoveError::ManTooFar => citing(key!("move-man-too-far")),
        MoveError::KingTooFar => citing(key!("move-king-too-far")),
        MoveError::Blocked => citing(key!("move-blocked")),
        MoveError::CrowningEndsTurn => citing(key!("move-crowning-ends-turn")),
    };
    reason + "\n" + citing(key!("move-options"))
}

/// Moves as "a, b or c", with a count of those that do not fit.
fn alternatives(
    position: &Position,
    is_wanted: impl Fn(Move) -> bool,
    language: Language,
) -> Sentence {
    let mut routes = position.listed_routes();
    routes.retain(|route| is_wanted(route.whole));
    let mut length = 0;
    let fits = |written: &String| {
        length += written.len() + ROOM_AROUND_A_MOVE;
        length <= LIST_LENGTH
    };
    let written = routes.iter().map(|route| position.write_route(route));
    let mut shown: Vec<Sentence> = written
        .take_while(fits)
        .map(|written| Part::Code(written).into())
        .collect();
    if shown.len() < routes.len() {
        shown.push(sentence!(
            language,
            "list-more",
            count = routes.len() - shown.len()
        ));
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => sentence!(
            language,
            "list-or",
            first = Sentence::join(shown, ", "),
            last = last
        ),
        last => last.unwrap_or_default(),
    }
}
