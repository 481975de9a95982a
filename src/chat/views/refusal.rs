//! A refusal in words: what is wrong, and what to do.

use crate::{
    chat::{Message, text},
    model::{Language, Offer, Refusal, TimeControl},
    rules::{FenError, MoveError, Notation, NotationError, Position, Precedence, SquareError},
};

pub fn refuse(refusal: &Refusal, language: Language) -> Message {
    let key = <&str>::from(refusal);
    let option_name = |option: &str| say!(language, format!("option-{option}"));
    Message::private(match refusal {
        Refusal::SlowDown(wait) => say!(language, key, seconds = wait.as_secs() + 1),
        Refusal::BadOption(option) | Refusal::MissingOption(option) => {
            say!(language, key, option = option_name(option))
        }
        Refusal::TooLong { option, limit } => say!(language, key, option = option_name(option), limit = *limit),
        Refusal::BadClock => {
            say!(
                language,
                key,
                minutes = TimeControl::MAX_MINUTES,
                seconds = TimeControl::MAX_INCREMENT,
                days = TimeControl::MAX_DAYS
            )
        }
        Refusal::TooManyChallenges(limit) | Refusal::TooManyGames(limit) | Refusal::TooManyTournaments(limit) => {
            say!(language, key, limit = *limit)
        }
        Refusal::GameElsewhere(channel) | Refusal::CannotPostThere(channel) => {
            say!(language, key, channel = format!("<#{channel}>"))
        }
        Refusal::NotYourTurn(player) => say!(language, key, name = text::name(player, language)),
        Refusal::OfferTooSoon(offer) => {
            say!(language, key, offer = if *offer == Offer::Draw { "draw" } else { "takeback" }, moves = offer.pause())
        }
        Refusal::FileTooLarge(limit) => say!(language, key, kilobytes = limit / 1024),
        Refusal::BadFile { line } => say!(language, key, line = *line),
        Refusal::BadFen(error) => say!(language, key, reason = bad_fen(error, language)),
        Refusal::BadNotation(position, error) => bad_notation(position, error, language),
        Refusal::BadMove(position, error) => bad_move(position, error, language),
        _ => say!(language, key),
    })
}

fn bad_square(error: &SquareError, language: Language) -> String {
    match error {
        SquareError::OffBoard(square) => say!(language, "square-off-board", square = square.as_str()),
        SquareError::Light(square) => say!(language, "square-light", square = square.as_str()),
    }
}

fn bad_fen(error: &FenError, language: Language) -> String {
    match error {
        FenError::TooLong => say!(language, "fen-too-long", limit = Position::MAX_FEN_LENGTH),
        FenError::Shape => say!(language, "fen-shape"),
        FenError::Unreadable(item) => say!(language, "fen-unreadable", item = text::escape(item)),
        FenError::Square(error) => bad_square(error, language),
        FenError::Repeated(square) => say!(language, "fen-repeated", square = square.as_str()),
        FenError::Uncrowned(square) => say!(language, "fen-uncrowned", square = square.as_str()),
        FenError::TooManyPieces(limit) => say!(language, "fen-too-many", limit = *limit),
    }
}

fn bad_notation(position: &Position, error: &NotationError, language: Language) -> String {
    let example = position.listed_routes().first().map(|route| position.write_route(route)).unwrap_or_default();
    let key = match error {
        NotationError::TooLong => "move-too-long",
        NotationError::OneSquare => "move-one-square",
        NotationError::Unreadable => "move-unreadable",
    };
    say!(language, key, example = example, limit = Notation::MAX_LENGTH)
}

fn bad_move(position: &Position, error: &MoveError, language: Language) -> String {
    let (rules, legal) = (position.rules(), text::alternatives(position, |_| true, language));
    let about = |key: &str, square| say!(language, key, square = rules.square_name(square));
    let in_rules = say!(language, format!("in-{}", if rules.is_house() { "house" } else { rules.name() }));
    let citing = |key: &str| say!(language, key, rules = in_rules.as_str(), moves = legal.as_str());
    let reason = match error {
        MoveError::Ambiguous(fitting) => {
            return say!(
                language,
                "move-ambiguous",
                moves = text::alternatives(position, |legal| fitting.contains(&legal), language)
            );
        }
        MoveError::MustCapture if rules.is_house() => return citing("move-must-capture"),
        MoveError::MustCapture if rules.0.men_capture_backward => return citing("move-must-capture-even-backward"),
        MoveError::MustCapture => return citing("move-must-capture-in"),
        MoveError::MustFinish => return citing("move-must-finish"),
        MoveError::Outranked(Precedence::MostPieces) => return citing("move-most-pieces"),
        MoveError::Outranked(Precedence::ByKing) => return citing("move-by-king"),
        MoveError::Outranked(Precedence::MostKings) => return citing("move-most-kings"),
        MoveError::Outranked(Precedence::EarliestKing) => return citing("move-earliest-king"),
        MoveError::Square(error) => bad_square(error, language),
        MoveError::NoPiece(square) => about("move-no-piece", *square),
        MoveError::NotYours(square) => about("move-not-yours", *square),
        MoveError::Occupied(square) => about("move-occupied", *square),
        MoveError::KingLandsBehind(square) => about("move-king-lands-behind", *square),
        MoveError::EndsEarlier(whole) => say!(language, "move-ends-earlier", whole = position.write(*whole)),
        MoveError::NotDiagonal => citing("move-not-diagonal"),
        MoveError::ManMovesBackward => citing("move-man-backward"),
        MoveError::ManCapturesBackward if rules.is_house() => citing("move-house-captures-backward"),
        MoveError::ManCapturesBackward => citing("move-man-captures-backward"),
        MoveError::ManCapturesKing => citing("move-man-captures-king"),
        MoveError::ManTooFar => citing("move-man-too-far"),
        MoveError::KingTooFar => citing("move-king-too-far"),
        MoveError::Blocked => citing("move-blocked"),
        MoveError::CrowningEndsTurn => citing("move-crowning-ends-turn"),
    };
    format!("{reason}\n{}", citing("move-options"))
}
