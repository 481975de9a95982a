//! Where a move or a result ends in the characters ahead. Nothing here consumes any.

use std::io::Read;

use super::chars::Chars;
use crate::rules::notation::{Notation, plain};

pub(super) const MAX_GAP: usize = 8;
pub(super) const SHORTEST_WORD: usize = 3;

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
        while end < start + Notation::MAX_LENGTH {
            let sign = self.span(end, MAX_GAP, is_blank);
            let has_sign = matches!(self.peek(sign).and_then(plain), Some('-' | 'x' | 'X' | ':'));
            let next = if has_sign {
                self.span(sign + 1, MAX_GAP, char::is_whitespace)
            } else {
                end
            };
            // In `28x19x 2-0` the last sign is for the win.
            if count >= 2 && next > sign + 1 && self.at_result(next) {
                break;
            }
            // In `32-28 - 2. 37-32` the dash stands for a move, and the 2 is no square.
            match self.square_end(next) {
                Some(after) if sign == end || next == sign + 1 || self.peek(after) != Some('.') => {
                    end = after;
                    count += 1;
                }
                _ => break,
            }
        }
        (count >= 2 && self.may_end_a_move(end)).then_some(end)
    }

    /// A word or a sign for a win may be glued to a move. A digit or any other single letter is a slip in the move itself.
    fn may_end_a_move(&mut self, at: usize) -> bool {
        !self.peek(at).is_some_and(char::is_alphanumeric)
            || self.at_sign_for_a_win(at)
            || self.at_word(at)
    }

    pub fn at_sign_for_a_win(&mut self, at: usize) -> bool {
        matches!(self.peek(at).and_then(plain), Some('x' | 'X'))
            && !self.peek(at + 1).is_some_and(char::is_alphanumeric)
    }

    /// Whether enough letters start here to be neither a square nor a sign and a square.
    fn at_word(&mut self, at: usize) -> bool {
        self.span(at, SHORTEST_WORD, char::is_alphabetic) == at + SHORTEST_WORD
    }

    /// Whether `1-0` or the like starts here.
    pub fn at_result(&mut self, at: usize) -> bool {
        let [first, sign, second, after] =
            [0, 1, 2, 3].map(|ahead| self.peek(at + ahead).and_then(plain));
        let is_score = |c: Option<char>| matches!(c, Some('0'..='2'));
        let is_whole = is_score(first) && matches!(sign, Some('-' | ':')) && is_score(second);
        is_whole && !after.is_some_and(|c| c.is_ascii_digit()) || self.half_end(at).is_some()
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

fn is_file(c: char) -> bool {
    matches!(plain(c), Some('a'..='l' | 'A'..='L'))
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}
