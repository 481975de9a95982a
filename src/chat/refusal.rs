//! A refusal in words: what is wrong, and what to do.

use super::{message::Message, text};
use crate::{
    i18n::Key,
    model::{
        CompetitionRefusal, GameRefusal, Language, LearningRefusal, MemberRefusal, Offer, Refusal,
        TimeControl,
    },
    rules::{FenError, MoveError, Notation, NotationError, Position, Precedence, SquareError},
};

pub fn refuse(refusal: &Refusal, language: Language) -> Message {
    let key = Key::built(<&str>::from(refusal));
    let option_name = |option: &str| say!(language, Key::built(format!("option-{option}")));
    Message::private(match refusal {
        Refusal::Game(refusal) => in_games(refusal, language),
        Refusal::Competition(refusal) => in_competition(refusal, language),
        Refusal::Learning(refusal) => in_learning(refusal, language),
        Refusal::Member(refusal) => in_members(refusal, language),
        Refusal::SlowDown(wait) => say!(language, key, seconds = wait.as_secs() + 1),
        Refusal::BadOption(option) | Refusal::MissingOption(option) => {
            say!(language, key, option = option_name(option))
        }
        Refusal::TooLong { option, limit } => {
            say!(language, key, option = option_name(option), limit = *limit)
        }
        Refusal::CannotPostThere(channel) => say!(language, key, channel = format!("<#{channel}>")),
        _ => say!(language, key),
    })
}

fn in_games(refusal: &GameRefusal, language: Language) -> String {
    let key = Key::built(<&str>::from(refusal));
    match refusal {
        GameRefusal::BadClock => say!(
            language,
            key,
            minutes = TimeControl::MAX_MINUTES,
            seconds = TimeControl::MAX_INCREMENT,
            days = TimeControl::MAX_DAYS
        ),
        GameRefusal::TooManyChallenges(limit) | GameRefusal::TooManyGames(limit) => {
            say!(language, key, limit = *limit)
        }
        GameRefusal::GameElsewhere(channel) => {
            say!(language, key, channel = format!("<#{channel}>"))
        }
        GameRefusal::NotYourTurn(player) => {
            say!(language, key, name = text::name(player, language))
        }
        GameRefusal::OfferTooSoon(offer) => {
            let name = if *offer == Offer::Draw {
                "draw"
            } else {
                "takeback"
            };
            say!(language, key, offer = name, moves = offer.pause())
        }
        GameRefusal::BadFen(error) => say!(language, key, reason = bad_fen(error, language)),
        GameRefusal::BadNotation(position, error) => bad_notation(position, error, language),
        GameRefusal::BadMove(position, error) => bad_move(position, error, language),
        _ => say!(language, key),
    }
}

fn in_competition(refusal: &CompetitionRefusal, language: Language) -> String {
    let key = Key::built(<&str>::from(refusal));
    match refusal {
        CompetitionRefusal::TooManyTournaments(limit) => say!(language, key, limit = *limit),
        _ => say!(language, key),
    }
}

fn in_learning(refusal: &LearningRefusal, language: Language) -> String {
    let key = Key::built(<&str>::from(refusal));
    match refusal {
        LearningRefusal::StudyFull(limit) | LearningRefusal::TooManyGamesInFile(limit) => {
            say!(language, key, limit = *limit)
        }
        LearningRefusal::FileTooLarge(limit) => say!(language, key, kilobytes = limit / 1024),
        LearningRefusal::BadFile { line } => say!(language, key, line = *line),
        LearningRefusal::UnsupportedRules(name) => {
            say!(language, key, name = text::excerpt(name, 100))
        }
        LearningRefusal::BadLine(written) => {
            say!(language, key, written = text::excerpt(written, 100))
        }
        LearningRefusal::NoPuzzles(rules) => {
            say!(language, key, rules = text::rules_name(*rules, language))
        }
        _ => say!(language, key),
    }
}

fn in_members(refusal: &MemberRefusal, language: Language) -> String {
    let key = Key::built(<&str>::from(refusal));
    match refusal {
        MemberRefusal::TooManyBlocks(limit) | MemberRefusal::TooManyRoles(limit) => {
            say!(language, key, limit = *limit)
        }
        _ => say!(language, key),
    }
}

fn bad_square(error: &SquareError, language: Language) -> String {
    match error {
        SquareError::OffBoard(square) => {
            say!(language, "square-off-board", square = square.as_str())
        }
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
        FenError::KingMoves(field) => say!(language, "fen-king-moves", field = text::escape(field)),
        FenError::TooManyPieces(limit) => say!(language, "fen-too-many", limit = *limit),
    }
}

fn bad_notation(position: &Position, error: &NotationError, language: Language) -> String {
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
    say!(
        language,
        key,
        example = example,
        limit = Notation::MAX_LENGTH
    )
}

fn bad_move(position: &Position, error: &MoveError, language: Language) -> String {
    let rules = position.rules();
    let legal = text::alternatives(position, |_| true, language);
    let about = |key: Key, square| say!(language, key, square = rules.square_name(square));
    let in_rules = say!(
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
        say!(
            language,
            key,
            rules = in_rules.as_str(),
            moves = legal.as_str()
        )
    };
    let reason = match error {
        MoveError::Ambiguous(fitting) => {
            return say!(
                language,
                "move-ambiguous",
                moves = text::alternatives(position, |legal| fitting.contains(&legal), language)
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
            say!(language, "move-no-piece-on-file", file = file.to_string())
        }
        MoveError::NotDiagonal if rules.0.captures_orthogonally => {
            citing(key!("move-only-captures-go-straight"))
        }
        MoveError::Square(error) => bad_square(error, language),
        MoveError::NoPiece(square) => about(key!("move-no-piece"), *square),
        MoveError::NotYours(square) => about(key!("move-not-yours"), *square),
        MoveError::Occupied(square) => about(key!("move-occupied"), *square),
        MoveError::KingLandsBehind(square) => about(key!("move-king-lands-behind"), *square),
        MoveError::EndsEarlier(whole) => say!(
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
    format!("{reason}\n{}", citing(key!("move-options")))
}
