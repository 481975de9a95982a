//! Positions as text, in PDN's FEN.

use super::{
    board::{Label, Square, SquareError, Squares},
    by_color::ByColor,
    notation::plain,
    piece::Color,
    position::Position,
    sets::Rules,
    streak::Streak,
};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It is longer than [`Position::MAX_FEN_LENGTH`].
    #[error("a FEN has at most {} characters", Position::MAX_FEN_LENGTH)]
    TooLong,
    /// It is not the side to move followed by the two sides.
    #[error("a FEN is the side to move and then each side's squares, like W:Wa1,c1,Kd4:Bb8,d8")]
    Shape,
    /// This item is not a square.
    #[error("{0:?} is not a square; write squares like c3, Kd4, 22 or 21-32")]
    Unreadable(String),
    /// It names a square that is not played on.
    #[error(transparent)]
    Square(#[from] SquareError),
    /// This square is listed twice.
    #[error("{0} is listed twice")]
    Repeated(String),
    /// A man stands on this square, where it would have been crowned.
    #[error("a man on {0} would be a king; write K{0}")]
    Uncrowned(String),
    /// A side has more pieces than it starts a game with, which is this number.
    #[error("a side has at most {0} pieces under these rules")]
    TooManyPieces(usize),
    /// This count of king moves is malformed, is outside the rule set's limit, or does not name a
    /// king whose side has men.
    #[error("{0:?} is not a count of king moves; write Black's and White's like +0+341")]
    KingMoves(String),
}

impl Position {
    /// The most characters that a FEN may have. A full board takes about 200.
    pub const MAX_FEN_LENGTH: usize = 1000;

    /// Reads a FEN, with squares in either notation.
    ///
    /// # Errors
    ///
    /// A [`FenError`] if the text is too long or malformed, or if `rules` do not allow the
    /// position: a square is light, off the board or listed twice, a side has more pieces than it
    /// starts with, a man stands on its crowning row, or a count of king moves is impossible.
    ///
    /// # Examples
    ///
    /// ```
    /// use damas::rules::{Position, Rules};
    ///
    /// assert_eq!(Position::from_fen(Rules::DAMAS, "W:W21-32:B1-12"), Ok(Position::start(Rules::DAMAS)));
    /// ```
    pub fn from_fen(rules: Rules, text: &str) -> Result<Self, FenError> {
        let (position, crowned) = Self::from_loose_fen(rules, text)?;
        crowned
            .into_iter()
            .next()
            .map_or(Ok(position), |name| Err(FenError::Uncrowned(name)))
    }

    /// Reads a FEN, crowning the men on their last row. Also returns the names of their squares.
    pub(crate) fn from_loose_fen(
        rules: Rules,
        text: &str,
    ) -> Result<(Self, Vec<String>), FenError> {
        if text.chars().nth(Self::MAX_FEN_LENGTH).is_some() {
            return Err(FenError::TooLong);
        }
        let text = text
            .chars()
            .filter_map(plain)
            .collect::<String>()
            .to_lowercase();
        let is_wrapping = |c: char| c.is_whitespace() || "[]\"'`“”.:".contains(c);
        let text = text
            .trim_matches(is_wrapping)
            .trim_start_matches("fen")
            .trim_matches(is_wrapping);
        let mut fields = text
            .split(':')
            .map(str::trim)
            .filter(|field| !is_move_counter(field));
        let (Some(turn), Some(first), Some(second)) = (fields.next(), fields.next(), fields.next())
        else {
            return Err(FenError::Shape);
        };
        let streaks = fields.next();
        if fields.next().is_some() || streaks.is_some_and(|field| !field.starts_with('+')) {
            return Err(FenError::Shape);
        }
        let (Some((turn, "")), Some(first), Some(second)) = (side(turn), side(first), side(second))
        else {
            return Err(FenError::Shape);
        };
        if first.0 == second.0 {
            return Err(FenError::Shape);
        }
        let mut position = Self::without_pieces(rules, turn);
        let mut crowned = Vec::new();
        for (color, list) in [first, second] {
            position.place_all(color, list)?;
            let on_last_row = position.pieces(color).0 & rules.board().crowning_row(color);
            crowned.extend(
                Squares(on_last_row & !position.kings).map(|square| rules.square_name(square)),
            );
            position.kings |= on_last_row;
        }
        if let Some(field) = streaks {
            position.streaks = position
                .read_streaks(field)
                .ok_or_else(|| FenError::KingMoves(field.chars().take(20).collect()))?;
        }
        Ok((position, crowned))
    }

    /// Reads lidraughts' counts of king moves, such as `+0+341`: Black's, then White's. A count
    /// other than zero is followed by the king's square, so `341` is 3 moves by the king on 41.
    fn read_streaks(&self, field: &str) -> Option<ByColor<Streak>> {
        let (black, white) = field.strip_prefix('+')?.split_once('+')?;
        let read = |color: Color, text: &str| {
            if text == "0" {
                return Some(Streak::default());
            }
            let (moves, number) = text.split_at_checked(1)?;
            let moves: u8 = moves.parse().ok()?;
            let king = self.rules.board().find(Label::parse(number)?).ok()?;
            let pieces = self.pieces(color).0;
            let is_limited = pieces & self.kings & king.bit() != 0 && pieces & !self.kings != 0;
            let is_in_range = (1..=self.rules.0.king_move_limit?).contains(&moves);
            (is_limited && is_in_range).then_some(Streak {
                moves,
                square: king.index() as u8,
            })
        };
        Some(ByColor::new(
            read(Color::White, white)?,
            read(Color::Black, black)?,
        ))
    }

    fn write_streaks(&self) -> String {
        if self.streaks == ByColor::default() {
            return String::new();
        }
        let ByColor { white, black } =
            self.streaks
                .map(|streak| match Squares(streak.king()).next() {
                    Some(king) => format!("{}{:02}", streak.moves, self.rules.board().number(king)),
                    None => "0".to_owned(),
                });
        format!(":+{black}+{white}")
    }

    fn place_all(&mut self, color: Color, list: &str) -> Result<(), FenError> {
        let list = list
            .split('-')
            .map(str::trim)
            .collect::<Vec<_>>()
            .join("-")
            .replace("k ", "k");
        for item in list
            .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
            .filter(|item| !item.is_empty())
        {
            let squares = item.strip_prefix('k').unwrap_or(item);
            for label in labels(squares)
                .ok_or_else(|| FenError::Unreadable(item.chars().take(20).collect()))?
            {
                let bit = self.rules.board().find(label).map(Square::bit)?;
                if self.empty() & bit == 0 {
                    return Err(FenError::Repeated(label.to_string()));
                }
                *if color == self.turn {
                    &mut self.own
                } else {
                    &mut self.enemy
                } |= bit;
                self.kings |= if squares == item { 0 } else { bit };
            }
        }
        let limit = self.rules.men_per_side();
        if self.pieces(color).len() > limit {
            Err(FenError::TooManyPieces(limit))
        } else {
            Ok(())
        }
    }

    /// The position as FEN, in the rule set's own notation.
    pub fn fen(&self) -> String {
        let list = |color| {
            let (men, kings) = self.listed(color);
            let men = men.into_iter().map(|square| self.rules.square_name(square));
            let kings = kings
                .into_iter()
                .map(|square| format!("K{}", self.rules.square_name(square)));
            men.chain(kings).collect::<Vec<_>>().join(",")
        };
        let turn = if self.turn == Color::White { 'W' } else { 'B' };
        format!(
            "{turn}:W{}:B{}{}",
            list(Color::White),
            list(Color::Black),
            self.write_streaks()
        )
    }
}

/// Splits a side's letter from what follows it.
fn side(field: &str) -> Option<(Color, &str)> {
    let white = field.strip_prefix('w').map(|rest| (Color::White, rest));
    white.or_else(|| field.strip_prefix('b').map(|rest| (Color::Black, rest)))
}

/// Some sites end a FEN with `:H0:F1`.
fn is_move_counter(field: &str) -> bool {
    field
        .strip_prefix(['h', 'f'])
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

/// One square, or a range of numbers.
fn labels(item: &str) -> Option<Vec<Label>> {
    let Some((first, last)) = item.split_once('-') else {
        return Some(vec![Label::parse(item)?]);
    };
    match (Label::parse(first)?, Label::parse(last)?) {
        (Label::Number(first), Label::Number(last)) if first <= last => {
            Some((first..=last).map(Label::Number).collect())
        }
        _ => None,
    }
}
