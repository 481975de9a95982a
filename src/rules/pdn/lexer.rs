//! Characters to tokens. Comments and annotations end here.

use std::io::Read;

use super::{
    chars::Chars,
    error::{Problem, Slip},
    limits::MAX_TAG_LENGTH,
    record::GameResult,
};
use crate::rules::notation::{Notation, plain};

/// How far to look for the brace that closes a comment within a comment.
const NESTED_COMMENT_REACH: usize = 2_000;
const MAX_GAP: usize = 8;
const MAX_WORD: usize = 40;

#[derive(Debug)]
pub(super) enum Token {
    Tag(String, String),
    /// A move number, and whether it has the dots that mark the second player's move.
    Number(usize, bool),
    Move(String),
    Result(GameResult),
    Open,
    Close,
    Word(String),
    Slip(Slip),
    Problem(Problem),
}

pub(super) struct Lexer<R>(pub Chars<R>);

impl<R: Read> Lexer<R> {
    /// The next token and its line.
    pub fn next_token(&mut self) -> Option<(usize, Token)> {
        loop {
            self.0
                .skip_while(|c| c.is_whitespace() || plain(c).is_none());
            let line = self.0.line;
            let Some(first) = self.0.peek(0) else {
                return self
                    .0
                    .error
                    .take()
                    .map(|error| (line, Token::Problem(Problem::Io(error.to_string()))));
            };
            if let Some(token) = self.token(first) {
                return Some((line, token));
            }
        }
    }

    /// Consumes at least one character.
    fn token(&mut self, first: char) -> Option<Token> {
        match first {
            '[' if self.at_tag(0) => return Some(self.tag()),
            '{' => return self.comment(),
            '%' | ';' => self.0.skip_while(|c| c != '\n'),
            '$' => {
                self.0.advance();
                self.0.skip_while(|c| c.is_ascii_digit());
            }
            '!' | '?' | '+' | '#' | '=' | ',' | '±' | '…' => self.0.skip(1),
            '.' if self.0.peek(1) == Some('.') => self.0.skip_while(|c| c == '.'),
            '.' | '}' => return self.single(Token::Slip(Slip::Stray(first))),
            '(' => return self.single(Token::Open),
            ')' => return self.single(Token::Close),
            '*' => return self.single(Token::Result(GameResult::Unknown)),
            _ if plain(first) == Some('-') => return self.single(Token::Slip(Slip::Dash)),
            _ => {
                return Some(
                    self.number()
                        .or_else(|| self.half_points())
                        .or_else(|| self.squares())
                        .unwrap_or_else(|| self.word()),
                );
            }
        }
        None
    }

    fn single(&mut self, token: Token) -> Option<Token> {
        self.0.advance().map(|_| token)
    }

    /// Whether `[Name "` starts at this offset.
    fn at_tag(&mut self, start: usize) -> bool {
        let name = self.0.span(start + 1, MAX_GAP, is_blank);
        let after_name = self.0.span(name, MAX_WORD, is_tag_name);
        let quote = self.0.span(after_name, MAX_WORD, is_blank);
        self.0.peek(start) == Some('[')
            && after_name > name
            && self.0.peek(quote).is_some_and(is_quote)
    }

    fn tag(&mut self) -> Token {
        self.0.advance();
        self.0.skip_while(is_blank);
        let length = self.0.span(0, MAX_WORD, is_tag_name);
        let name = self.0.take(length);
        self.0.skip_while(is_blank);
        self.0.advance();
        let mut value = String::new();
        for _ in 0..=MAX_TAG_LENGTH {
            match self.0.advance() {
                // A quote ends the value only before the bracket: programs forget to escape.
                Some(c) if is_quote(c) && self.closes_tag() => return Token::Tag(name, value),
                Some('\\') if matches!(self.0.peek(0), Some('"' | '\\')) => {
                    value.extend(self.0.advance())
                }
                None | Some('\n') => {
                    return Token::Tag(
                        name,
                        value
                            .trim_end_matches(|c| c == ']' || is_quote(c) || is_blank(c))
                            .to_owned(),
                    );
                }
                Some(c) => value.push(c),
            }
        }
        self.0.skip_while(|c| c != '\n');
        Token::Problem(Problem::TagTooLong)
    }

    fn closes_tag(&mut self) -> bool {
        let bracket = self.0.span(0, MAX_GAP, is_blank);
        let closes = self.0.peek(bracket) == Some(']');
        self.0.skip(if closes { bracket + 1 } else { 0 });
        closes
    }

    fn comment(&mut self) -> Option<Token> {
        self.0.advance();
        let mut inner = 0_usize;
        let mut nested = false;
        loop {
            match self.0.advance() {
                Some('{') => inner += 1,
                Some('}') if inner > 0 && self.has_another_closing_brace() => {
                    inner -= 1;
                    nested = true;
                }
                Some('}') => return nested.then_some(Token::Slip(Slip::NestedComment)),
                // A forgotten brace must not swallow the games that follow.
                Some('\n') if self.at_tag(0) && !self.has_another_closing_brace() => break,
                None => break,
                Some(_) => {}
            }
        }
        Some(Token::Problem(Problem::OpenComment))
    }

    fn has_another_closing_brace(&mut self) -> bool {
        let brace = self
            .0
            .span(0, NESTED_COMMENT_REACH, |c| c != '{' && c != '}');
        self.0.peek(brace) == Some('}')
    }

    fn number(&mut self) -> Option<Token> {
        let digits = self.0.span(0, 6, |c| c.is_ascii_digit());
        let first_dot = self.0.span(digits, 1, is_blank);
        let end = self.0.span(first_dot, MAX_GAP, |c| c == '.' || c == '…');
        if digits == 0 || end == first_dot {
            return None;
        }
        let next = self.0.span(end, MAX_GAP, is_blank);
        let is_reply = end > first_dot + 1
            || [first_dot, next]
                .iter()
                .any(|&at| self.0.peek(at) == Some('…'))
            || self.0.peek(next) == Some('.');
        let number = self.0.take(digits).parse().unwrap_or_default();
        self.0.skip(end - digits);
        Some(Token::Number(number, is_reply))
    }

    fn half_points(&mut self) -> Option<Token> {
        let draw = ["1/2-1/2", "1/2 - 1/2", "½-½", "½ - ½", "0.5-0.5", "1/2"]
            .into_iter()
            .find(|draw| {
                draw.chars()
                    .enumerate()
                    .all(|(ahead, c)| self.0.peek(ahead).and_then(plain) == Some(c))
            })?;
        self.0.skip(draw.chars().count());
        Some(Token::Result(GameResult::Draw))
    }

    /// A move or a result: squares joined by signs, with or without spaces, as in `1- 6` and `a3b4`.
    fn squares(&mut self) -> Option<Token> {
        let mut end = self.square_end(0)?;
        let mut count = 1;
        while end < Notation::MAX_LENGTH {
            let sign = self.0.span(end, MAX_GAP, is_blank);
            let has_sign = matches!(
                self.0.peek(sign).and_then(plain),
                Some('-' | 'x' | 'X' | ':')
            );
            let next = if has_sign {
                self.0.span(sign + 1, MAX_GAP, char::is_whitespace)
            } else {
                end
            };
            // In `32-28 - 2. 37-32` the dash stands for a move, and the 2 is no square.
            match self.square_end(next) {
                Some(after)
                    if sign == end || next == sign + 1 || self.0.peek(after) != Some('.') =>
                {
                    end = after;
                    count += 1;
                }
                _ => break,
            }
        }
        if count < 2 || self.0.peek(end).is_some_and(char::is_alphanumeric) {
            return None;
        }
        let text: String = self
            .0
            .take(end)
            .chars()
            .filter(|c| !c.is_whitespace())
            .filter_map(plain)
            .collect();
        Some(match GameResult::parse(&text) {
            Some(result) => Token::Result(result),
            None => {
                // A star right after a move marks it as forced.
                let star = self.0.span(0, 1, |c| c == '*');
                self.0.skip(star);
                Token::Move(text)
            }
        })
    }

    fn square_end(&mut self, start: usize) -> Option<usize> {
        let digits = self.0.span(start, 1, |c| {
            matches!(plain(c), Some('a'..='l' | 'A'..='L'))
        });
        let end = self.0.span(digits, 3, |c| c.is_ascii_digit());
        matches!(end - digits, 1 | 2).then_some(end)
    }

    fn word(&mut self) -> Token {
        let length = self
            .0
            .span(1, MAX_WORD, |c| !c.is_whitespace() && !"[{()".contains(c));
        Token::Word(self.0.take(length))
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

fn is_tag_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
