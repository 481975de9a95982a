//! Tokens to games, whose moves are still text.

use std::io::Read;

use super::{
    chars::Chars,
    error::{Fault, Problem, Slip, Warning},
    lexer::{Lexer, Token},
    limits::{MAX_NESTING, MAX_PLIES, MAX_TAGS},
    record::{GameResult, standard_name},
};

/// Further slips in one game would only repeat the point.
const MAX_WARNINGS: usize = 20;

pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

/// A game's tags and main line, as written.
#[derive(Default)]
pub(super) struct Draft {
    pub line: usize,
    pub tags: Vec<Tag>,
    /// Each with its line.
    pub moves: Vec<(usize, String)>,
    pub result: Option<GameResult>,
    pub warnings: Vec<Warning>,
    pub fault: Option<Fault>,
    /// The lines on which the open variations start.
    variations: Vec<usize>,
    after_number: bool,
    has_numbered_move: bool,
    has_words: bool,
}

impl Draft {
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn fail(&mut self, line: usize, problem: Problem) {
        self.fault.get_or_insert((line, problem));
    }

    fn warn(&mut self, line: usize, slip: Slip) {
        if self.warnings.len() < MAX_WARNINGS
            && self
                .warnings
                .last()
                .is_none_or(|last| (last.line, &last.slip) != (line, &slip))
        {
            self.warnings.push(Warning { line, slip });
        }
    }

    /// Whether this is text around the games, such as a title.
    fn is_prose(&self) -> bool {
        let is_limit = matches!(
            self.fault,
            Some((_, Problem::Io(_) | Problem::TagTooLong | Problem::TooDeep))
        );
        self.tags.is_empty()
            && !self.has_numbered_move
            && !is_limit
            && (self.has_words || self.moves.is_empty())
    }

    /// Whether `token` belongs to the next game, this one having no result to end it.
    fn ends_before(&self, token: &Token) -> bool {
        match token {
            Token::Tag(name, _) => {
                let is_second_event =
                    name.eq_ignore_ascii_case("Event") && self.tag("Event").is_some();
                !self.moves.is_empty() || self.is_prose() || is_second_event
            }
            Token::Number(1, false) => {
                self.is_prose() || self.variations.is_empty() && self.moves.len() > 1
            }
            _ => false,
        }
    }

    fn add(&mut self, line: usize, token: Token) {
        let after_number =
            std::mem::replace(&mut self.after_number, matches!(token, Token::Number(..)));
        match token {
            Token::Tag(..) if self.tags.len() == MAX_TAGS => self.fail(line, Problem::TooManyTags),
            Token::Tag(name, value) => self.tags.push(Tag {
                line,
                name: standard_name(&name),
                value,
            }),
            Token::Open if self.variations.len() == MAX_NESTING => {
                self.fail(line, Problem::TooDeep)
            }
            Token::Open => self.variations.push(line),
            Token::Close if self.variations.pop().is_none() => self.warn(line, Slip::Stray(')')),
            Token::Slip(slip) => self.warn(line, slip),
            Token::Problem(problem) => self.fail(line, problem),
            _ if !self.variations.is_empty() => {}
            Token::Move(_) if self.moves.len() == MAX_PLIES => self.fail(line, Problem::TooLong),
            Token::Move(text) => {
                self.has_numbered_move |= after_number;
                self.moves.push((line, text));
            }
            Token::Result(result) => self.result = Some(result),
            Token::Word(word) => {
                self.has_words = true;
                self.fail(line, Problem::Unreadable(word));
            }
            Token::Number(..) | Token::Close => {}
        }
    }

    fn finish(mut self) -> Self {
        if let Some(&line) = self.variations.first() {
            self.fail(line, Problem::OpenVariation);
        }
        // Some tournaments score a game out of ten, which looks like a last move.
        if self.result.is_none()
            && let Some(score) = self.tag("Result").map(|tag| tag.value.clone())
            && let Some((line, text)) = self.moves.pop_if(|(_, text)| *text == score)
        {
            self.warn(line, Slip::OddResult(text));
        }
        self
    }
}

pub(super) struct Parser<R> {
    lexer: Lexer<R>,
    held: Option<(usize, Token)>,
}

impl<R: Read> Parser<R> {
    pub fn new(input: R) -> Self {
        Self {
            lexer: Lexer(Chars::new(input)),
            held: None,
        }
    }

    pub fn next_game(&mut self) -> Option<Draft> {
        std::iter::from_fn(|| self.next_passage())
            .find(|draft| !draft.is_prose())
            .map(Draft::finish)
    }

    fn next_passage(&mut self) -> Option<Draft> {
        let (line, first) = self.held.take().or_else(|| self.lexer.next_token())?;
        let mut draft = Draft {
            line,
            ..Draft::default()
        };
        draft.add(line, first);
        while draft.result.is_none()
            && let Some((line, token)) = self.lexer.next_token()
        {
            if draft.ends_before(&token) {
                self.held = Some((line, token));
                break;
            }
            draft.add(line, token);
        }
        Some(draft)
    }
}
