//! Where a move or a result ends in the characters ahead. Nothing here consumes any.

use std::io::Read;

use super::chars::Chars;
use crate::rules::notation::{Notation, plain};

pub(super) const MAX_GAP: usize = 8;
const SHORTEST_WORD: usize = 3;

impl<R: Read> Chars<R> {
    pub fn half_end(&mut self, start: usize) -> Option<usize> {
        match [0, 1, 2].map(|ahead| self.peek(start + ahead).unwrap_or(' ')) {
            ['½', ..] => Some(start + 1),
            ['1', '/', '2'] | ['0', '.' | ',', '5'] => Some(start + 3),
            _ => None,
        }
    }

    /// The end of a move or a result: squares joined by signs, with or without spaces, as in `1- 6`, `a3b4` and `ab4`.
    pub fn squares_end(&mut self, start: usize) -> Option<usize> {
        let mut end = self.square_end(start).or_else(|| self.file_end(start))?;
        let mut count = 1;
        let mut is_joined_by_x = false;
        while end < start + Notation::MAX_LENGTH {
            let sign = self.span(end, MAX_GAP, is_blank);
            let has_sign = matches!(self.peek(sign).and_then(plain), Some('-' | 'x' | 'X' | ':'));
            let next = if has_sign {
                self.span(sign + 1, MAX_GAP, char::is_whitespace)
            } else {
                end
            };
            // In `28x19x 2-0` and `d4:b6x a7:c5` the last `x` is a sign for the win.
            let is_x = self.peek(sign).is_some_and(is_x);
            let is_new_sign = is_x && sign == end && !is_joined_by_x;
            if count >= 2 && next > sign + 1 && (is_new_sign || self.at_result(next)) {
                break;
            }
            is_joined_by_x |= is_x;
            // In `32-28 - 2. 37-32` and `Game 2: 1. 32-28`, the digits before a dot are no square.
            let may_be_number = next > sign + 1
                && (sign > end || self.peek(sign) == Some(':') && self.at_numbered_move(next));
            match self.square_end(next) {
                Some(after) if !may_be_number || self.peek(after) != Some('.') => {
                    end = after;
                    count += 1;
                }
                _ => break,
            }
        }
        (count >= 2 && self.may_end_a_move(end)).then_some(end)
    }

    /// Whether digits, a dot and the start of a move are here, on one line.
    fn at_numbered_move(&mut self, at: usize) -> bool {
        let dot = self.span(at, 2, |c| c.is_ascii_digit());
        let first = self.span(dot, MAX_GAP, |c| c == '.' || is_blank(c));
        self.peek(dot) == Some('.') && self.square_end(first).or(self.file_end(first)).is_some()
    }

    /// A word or a sign for a win may be glued to a move. A digit or any other single letter is a slip in the move itself.
    fn may_end_a_move(&mut self, at: usize) -> bool {
        !self.peek(at).is_some_and(char::is_alphanumeric)
            || self.at_sign_for_a_win(at)
            || self.at_word(at)
    }

    pub fn at_sign_for_a_win(&mut self, at: usize) -> bool {
        self.peek(at).is_some_and(is_x) && !self.peek(at + 1).is_some_and(char::is_alphanumeric)
    }

    /// Whether enough letters start here to be neither a square nor a sign and a square. Two capitals
    /// are enough, as in Brazil's `GB` for a win by White.
    fn at_word(&mut self, at: usize) -> bool {
        let is_initials = self.span(at, 2, char::is_uppercase) == at + 2
            && !self.peek(at + 2).is_some_and(char::is_alphanumeric);
        is_initials || self.span(at, SHORTEST_WORD, char::is_alphabetic) == at + SHORTEST_WORD
    }

    /// Whether `1-0` or the like starts here.
    pub fn at_result(&mut self, at: usize) -> bool {
        let [first, sign, second, after] =
            [0, 1, 2, 3].map(|ahead| self.peek(at + ahead).and_then(plain));
        let is_score = |c: Option<char>| matches!(c, Some('0'..='2'));
        let has_nought = first == Some('0') || second == Some('0');
        let has_sign = matches!(sign, Some('-' | ':')) || has_nought && sign.is_some_and(is_x);
        let is_whole = is_score(first) && has_sign && is_score(second);
        is_whole && !after.is_some_and(|c| c.is_ascii_digit()) || self.half_end(at).is_some()
    }

    /// Where a move begins that is glued to the word here, as in `forced22-18` or `forcedc3-d4`.
    pub fn glued_move(&mut self, limit: usize) -> Option<usize> {
        // `cb4` is told from the end of a word such as `Rodada3` only by its alphabet.
        let other_alphabet = self.span(0, limit, |c| c.is_alphabetic() && !c.is_ascii());
        if other_alphabet >= SHORTEST_WORD && self.file_end(other_alphabet).is_some() {
            return self.squares_end(other_alphabet).and(Some(other_alphabet));
        }
        let letters = self.span(0, limit, char::is_alphabetic);
        let end = self.squares_end(letters)?;
        let has_files = self.span(letters, end - letters, |c| !is_file(c)) < end;
        let start = letters.checked_sub(has_files.into())?;
        (start >= SHORTEST_WORD && self.squares_end(start).is_some()).then_some(start)
    }

    /// The end of the lone file in `cd4` or `c:e5`.
    fn file_end(&mut self, start: usize) -> Option<usize> {
        let next = self.span(start + 1, 1, |c| matches!(plain(c), Some('-' | 'x' | ':')));
        [start, next]
            .iter()
            .all(|&at| self.peek(at).is_some_and(is_file))
            .then_some(start + 1)
    }

    fn square_end(&mut self, start: usize) -> Option<usize> {
        let digits = self.span(start, 1, is_file);
        let end = self.span(digits, 3, |c| c.is_ascii_digit());
        matches!(end - digits, 1 | 2).then_some(end)
    }
}

fn is_x(c: char) -> bool {
    matches!(plain(c), Some('x' | 'X'))
}

fn is_file(c: char) -> bool {
    matches!(plain(c), Some('a'..='l' | 'A'..='L'))
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}
