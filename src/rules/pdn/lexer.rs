//! Characters to tokens.

use std::io::Read;

use super::{
    chars::Chars,
    comment::CommentText,
    error::{Problem, Slip},
    limits::MAX_TAG_LENGTH,
    result::GameResult,
    token::Token,
    tree::Note,
};
use crate::rules::{
    notation::{Notation, plain},
    position::Position,
};

/// How far to look for the brace that closes a comment within a comment.
const NESTED_COMMENT_REACH: usize = 2_000;
/// How far to look for words after a semicolon.
const SEMICOLON_REACH: usize = 500;
const MAX_GAP: usize = 8;
const MAX_WORD: usize = 40;
const SHORTEST_WORD: usize = 3;

/// The glyph for a forced move, which some files mark with a star.
const FORCED: u32 = 7;

pub(super) struct Lexer<R> {
    pub chars: Chars<R>,
    /// A token that was found together with the last one.
    queued: Option<Token>,
    /// Whether the lexer is among a game's moves, where `[Black resigns]` is not a tag.
    is_among_moves: bool,
    /// The line on which the last move ended.
    line_of_move: usize,
    /// The last line on which a semicolon parted two moves.
    line_of_semicolon: Option<usize>,
}

impl<R: Read> Lexer<R> {
    pub fn new(input: R) -> Self {
        Self {
            chars: Chars::new(input),
            queued: None,
            is_among_moves: false,
            line_of_move: 0,
            line_of_semicolon: None,
        }
    }

    /// The next token and its line.
    pub fn next_token(&mut self) -> Option<(usize, Token)> {
        if let Some(token) = self.queued.take() {
            return Some((self.chars.line, token));
        }
        loop {
            self.chars
                .skip_while(|c| c.is_whitespace() || plain(c).is_none());
            let line = self.chars.line;
            let Some(first) = self.chars.peek(0) else {
                return self
                    .chars
                    .error
                    .take()
                    .map(|error| (line, Token::Problem(Problem::Io(error.to_string()))));
            };
            if let Some(token) = self.token(first) {
                match token {
                    Token::Move(_) => {
                        self.is_among_moves = true;
                        self.line_of_move = self.chars.line;
                    }
                    Token::Tag(..) | Token::Result(..) => self.is_among_moves = false,
                    _ => {}
                }
                return Some((line, token));
            }
        }
    }

    /// Consumes at least one character.
    fn token(&mut self, first: char) -> Option<Token> {
        Some(match first {
            '[' if self.at_tag(0) || self.at_unquoted_tag() => self.tag(),
            '{' => self.comment()?,
            ';' if self.is_between_moves() => return self.chars.advance().and(None),
            '%' | ';' => self.line_comment()?,
            '$' => self.glyph(),
            '!' | '?' => Token::Mark(self.run(MAX_GAP, is_mark)),
            '+' | '#' | '=' | '±' | '∓' | '∞' => {
                Token::Note(Note::Comment(self.run(MAX_GAP, |c| "+#=±∓∞-/".contains(c))))
            }
            ',' | '…' => return self.chars.advance().and(None),
            '.' if self.chars.peek(1) == Some('.') => {
                self.chars.skip_while(|c| c == '.');
                return None;
            }
            '.' | '}' => self.single(Token::Slip(Slip::Stray(first)))?,
            '(' => self.bracketed_mark().or_else(|| self.single(Token::Open))?,
            ')' => self.single(Token::Close)?,
            '*' => self.single(Token::Result(GameResult::Unknown, "*".to_owned()))?,
            '/' => self.setup().unwrap_or_else(|| self.word()),
            '-' if self.chars.peek(1) == Some('+') => {
                Token::Note(Note::Comment(self.chars.take(2)))
            }
            _ if plain(first) == Some('-') => self.single(Token::Slip(Slip::Dash))?,
            _ => self
                .half_points()
                .or_else(|| self.number())
                .or_else(|| self.squares())
                .unwrap_or_else(|| self.word()),
        })
    }

    fn run(&mut self, limit: usize, wanted: impl Fn(char) -> bool) -> String {
        let length = self.chars.span(0, limit, wanted);
        self.chars.take(length)
    }

    fn glyph(&mut self) -> Token {
        self.chars.advance();
        let number = self.run(MAX_GAP, |c| c.is_ascii_digit());
        number
            .parse()
            .map_or(Token::Slip(Slip::Stray('$')), |number| {
                Token::Note(Note::Glyph(number))
            })
    }

    fn bracketed_mark(&mut self) -> Option<Token> {
        let end = self.chars.span(1, MAX_GAP - 2, is_mark);
        (end > 1 && self.chars.peek(end) == Some(')'))
            .then(|| Token::Mark(self.chars.take(end + 1)))
    }

    /// `/FEN "W:W31:B20"/`, which PDN 3.0 also allows without the word and the quotes.
    fn setup(&mut self) -> Option<Token> {
        let end = self.chars.span(1, Position::MAX_FEN_LENGTH, |c| c != '/');
        let has_sides = self.chars.span(1, end - 1, |c| c != ':') < end;
        let first = self.chars.span(1, MAX_GAP, is_blank);
        let starts_right = matches!(self.chars.peek(first), Some('F' | 'f' | 'W' | 'B'));
        (starts_right && has_sides && self.chars.peek(end) == Some('/'))
            .then(|| Token::Setup(self.chars.take(end + 1).trim_matches('/').to_owned()))
    }

    fn single(&mut self, token: Token) -> Option<Token> {
        self.chars.advance().map(|_| token)
    }

    /// Whether `[Name "` starts at this offset.
    fn at_tag(&mut self, start: usize) -> bool {
        let name = self.chars.span(start + 1, MAX_GAP, is_blank);
        let after_name = self.chars.span(name, MAX_WORD, is_tag_name);
        let quote = self.chars.span(after_name, MAX_WORD, is_blank);
        self.chars.peek(start) == Some('[')
            && after_name > name
            && self.chars.peek(quote).is_some_and(is_quote)
    }

    /// Whether `[Round 3]` starts here.
    fn at_unquoted_tag(&mut self) -> bool {
        let after_name = self.chars.span(1, MAX_WORD, is_tag_name);
        let bracket = self
            .chars
            .span(after_name, MAX_TAG_LENGTH, |c| !"[]\n".contains(c));
        let is_named = self.chars.peek(1).is_some_and(char::is_uppercase)
            && self.chars.peek(after_name).is_some_and(is_blank);
        let is_event = (1..)
            .zip("Event ".chars())
            .all(|(ahead, c)| self.chars.peek(ahead) == Some(c));
        is_named && self.chars.peek(bracket) == Some(']') && (is_event || !self.is_among_moves)
    }

    fn tag(&mut self) -> Token {
        self.chars.advance();
        self.chars.skip_while(is_blank);
        let name = self.run(MAX_WORD, is_tag_name);
        self.chars.skip_while(is_blank);
        if !self.chars.peek(0).is_some_and(is_quote) {
            let value = self.run(MAX_TAG_LENGTH, |c| c != ']');
            self.chars.advance();
            return Token::Tag(name, value.trim().trim_matches('\'').to_owned());
        }
        self.chars.advance();
        let mut value = String::new();
        for _ in 0..=MAX_TAG_LENGTH {
            match self.chars.advance() {
                // Programs forget to escape quotes, so a quote ends the value only if `]` follows.
                Some(c) if is_quote(c) && self.closes_tag() => return Token::Tag(name, value),
                Some('\\') if matches!(self.chars.peek(0), Some('"' | '\\')) => {
                    value.extend(self.chars.advance())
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
        self.chars.skip_while(|c| c != '\n');
        Token::Problem(Problem::TagTooLong)
    }

    fn closes_tag(&mut self) -> bool {
        let bracket = self.chars.span(0, MAX_GAP, is_blank);
        let closes = self.chars.peek(bracket) == Some(']');
        self.chars.skip(if closes { bracket + 1 } else { 0 });
        closes
    }

    fn comment(&mut self) -> Option<Token> {
        self.chars.advance();
        let mut text = CommentText::default();
        let mut inner = 0_usize;
        loop {
            let c = match self.chars.advance() {
                Some('{') => {
                    inner += 1;
                    '('
                }
                Some('}') if inner > 0 && self.has_another_closing_brace() => {
                    inner -= 1;
                    self.queued = Some(Token::Slip(Slip::NestedComment));
                    ')'
                }
                Some('}') => return text.finish(),
                // Stop at the next tag, so that an unclosed comment does not include later games.
                Some('\n') if self.at_tag(0) && !self.has_another_closing_brace() => break,
                None => break,
                Some(c) => c,
            };
            text.push(c);
        }
        Some(Token::Problem(Problem::OpenComment))
    }

    /// Whether a semicolon only parts two moves, as in old books. It begins a comment if words follow it.
    fn is_between_moves(&mut self) -> bool {
        if !self.is_among_moves || self.line_of_move != self.chars.line {
            return false;
        }
        let (has_move, has_word) = self.after_semicolon(|c| c != ';' && c != '\n');
        // On a line whose moves are parted by semicolons, words may follow the last move.
        let next = self.chars.span(1, SEMICOLON_REACH, is_blank);
        let is_one_more = self.line_of_semicolon == Some(self.chars.line)
            && self
                .chars
                .peek(next)
                .is_some_and(|c| matches!(c, '1'..='9'));
        if has_move && !has_word || is_one_more {
            self.line_of_semicolon = Some(self.chars.line);
            return true;
        }
        let (comment_has_move, _) = self.after_semicolon(|c| c != '\n');
        if comment_has_move {
            self.queued = Some(Token::Slip(Slip::Semicolon));
        }
        false
    }

    /// Whether a move, and whether a word, is in the text that `goes_on` after a semicolon.
    fn after_semicolon(&mut self, goes_on: fn(char) -> bool) -> (bool, bool) {
        let end = self.chars.span(1, SEMICOLON_REACH, goes_on);
        let (mut has_move, mut has_word) = (false, false);
        let mut at = 1;
        while let Some(c) = self.chars.peek(at).filter(|_| at < end) {
            at = if c == '{' || c == '(' {
                self.chars.span(at, end - at, |c| c != '}' && c != ')')
            } else if !c.is_alphanumeric() {
                at + 1
            } else if let Some(after) = self.squares_end(at) {
                // A clock's `0:05` is no move, but `07-12` is.
                let separator = self.chars.span(at, end - at, |c| c.is_ascii_digit());
                let is_clock = c == '0' && self.chars.peek(separator) == Some(':');
                has_move |= !is_clock || self.at_result(at);
                after
            } else {
                has_word |= c.is_alphabetic() && !self.at_sign_for_a_win(at);
                self.chars.span(at, end - at, char::is_alphanumeric)
            };
        }
        (has_move, has_word)
    }

    fn line_comment(&mut self) -> Option<Token> {
        self.chars.advance();
        let mut text = CommentText::default();
        while let Some(c) = self.chars.peek(0).filter(|&c| c != '\n') {
            self.chars.advance();
            text.push(c);
        }
        text.finish()
    }

    fn has_another_closing_brace(&mut self) -> bool {
        let brace = self
            .chars
            .span(0, NESTED_COMMENT_REACH, |c| c != '{' && c != '}');
        self.chars.peek(brace) == Some('}')
    }

    fn number(&mut self) -> Option<Token> {
        let digits = self.chars.span(0, 6, |c| c.is_ascii_digit());
        let first_dot = self.chars.span(digits, 1, is_blank);
        let end = self
            .chars
            .span(first_dot, MAX_GAP, |c| c == '.' || c == '…');
        if digits == 0 || end == first_dot {
            return None;
        }
        let next = self.chars.span(end, MAX_GAP, is_blank);
        let is_reply = end > first_dot + 1
            || [first_dot, next]
                .iter()
                .any(|&at| self.chars.peek(at) == Some('…'))
            || self.chars.peek(next) == Some('.');
        let number = self.chars.take(digits).parse().unwrap_or_default();
        self.chars.skip(end - digits);
        Some(Token::Number(number, is_reply))
    }

    /// A draw such as `½-½`, `1/2:1/2` or `0,5 - 0,5`.
    fn half_points(&mut self) -> Option<Token> {
        let first = self.half_end(0)?;
        let sign = self.chars.span(first, 1, is_blank);
        let second = self.chars.span(sign + 1, 1, is_blank);
        let has_sign = matches!(self.chars.peek(sign).and_then(plain), Some('-' | ':'));
        let end = self.half_end(second).filter(|_| has_sign).unwrap_or(first);
        Some(Token::Result(GameResult::Draw, self.chars.take(end)))
    }

    fn half_end(&mut self, start: usize) -> Option<usize> {
        match [0, 1, 2].map(|ahead| self.chars.peek(start + ahead).unwrap_or(' ')) {
            ['½', ..] => Some(start + 1),
            ['1', '/', '2'] | ['0', '.' | ',', '5'] => Some(start + 3),
            _ => None,
        }
    }

    /// The end of a move or a result: squares joined by signs, with or without spaces, as in `1- 6`, `a3b4` and `ab4`.
    fn squares_end(&mut self, start: usize) -> Option<usize> {
        let mut end = self.square_end(start).or_else(|| self.file_end(start))?;
        let mut count = 1;
        while end < start + Notation::MAX_LENGTH {
            let sign = self.chars.span(end, MAX_GAP, is_blank);
            let has_sign = matches!(
                self.chars.peek(sign).and_then(plain),
                Some('-' | 'x' | 'X' | ':')
            );
            let next = if has_sign {
                self.chars.span(sign + 1, MAX_GAP, char::is_whitespace)
            } else {
                end
            };
            // In `28x19x 2-0` the last sign is for the win.
            if count >= 2 && next > sign + 1 && self.at_result(next) {
                break;
            }
            // In `32-28 - 2. 37-32` the dash stands for a move, and the 2 is no square.
            match self.square_end(next) {
                Some(after)
                    if sign == end || next == sign + 1 || self.chars.peek(after) != Some('.') =>
                {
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
        !self.chars.peek(at).is_some_and(char::is_alphanumeric)
            || self.at_sign_for_a_win(at)
            || self.at_word(at)
    }

    fn at_sign_for_a_win(&mut self, at: usize) -> bool {
        matches!(self.chars.peek(at).and_then(plain), Some('x' | 'X'))
            && !self.chars.peek(at + 1).is_some_and(char::is_alphanumeric)
    }

    /// Whether enough letters start here to be neither a square nor a sign and a square.
    fn at_word(&mut self, at: usize) -> bool {
        self.chars.span(at, SHORTEST_WORD, char::is_alphabetic) == at + SHORTEST_WORD
    }

    /// Whether `1-0` or the like starts here.
    fn at_result(&mut self, at: usize) -> bool {
        let [first, sign, second, after] =
            [0, 1, 2, 3].map(|ahead| self.chars.peek(at + ahead).and_then(plain));
        let is_score = |c: Option<char>| matches!(c, Some('0'..='2'));
        let is_whole = is_score(first) && matches!(sign, Some('-' | ':')) && is_score(second);
        is_whole && !after.is_some_and(|c| c.is_ascii_digit()) || self.half_end(at).is_some()
    }

    fn squares(&mut self) -> Option<Token> {
        let end = self.squares_end(0)?;
        let text: String = self
            .chars
            .take(end)
            .chars()
            .filter(|c| !c.is_whitespace())
            .filter_map(plain)
            .collect();
        Some(match GameResult::parse(&text) {
            Some(result) => Token::Result(result, text),
            None => {
                if self.chars.peek(0) == Some('*') {
                    self.chars.advance();
                    self.queued = Some(Token::Note(Note::Glyph(FORCED)));
                } else if self.at_sign_for_a_win(0) {
                    self.queued = Some(Token::Note(Note::Comment(self.chars.take(1))));
                    self.run(1, |c| c == '.');
                }
                Token::Move(text)
            }
        })
    }

    /// The end of the lone file in `cd4` or `c:e5`.
    fn file_end(&mut self, start: usize) -> Option<usize> {
        let next = self
            .chars
            .span(start + 1, 1, |c| matches!(plain(c), Some('-' | 'x' | ':')));
        [start, next]
            .iter()
            .all(|&at| self.chars.peek(at).is_some_and(is_file))
            .then_some(start + 1)
    }

    fn square_end(&mut self, start: usize) -> Option<usize> {
        let digits = self.chars.span(start, 1, is_file);
        let end = self.chars.span(digits, 3, |c| c.is_ascii_digit());
        matches!(end - digits, 1 | 2).then_some(end)
    }

    fn word(&mut self) -> Token {
        let length = self
            .chars
            .span(1, MAX_WORD, |c| !c.is_whitespace() && !"[{()".contains(c));
        // In `forced22-18` the word ends where the move begins.
        let letters = self.chars.span(0, length, char::is_alphabetic);
        let is_glued =
            letters >= SHORTEST_WORD && letters < length && self.squares_end(letters).is_some();
        Token::Word(self.chars.take(if is_glued { letters } else { length }))
    }
}

fn is_file(c: char) -> bool {
    matches!(plain(c), Some('a'..='l' | 'A'..='L'))
}

fn is_mark(c: char) -> bool {
    matches!(c, '!' | '?')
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
