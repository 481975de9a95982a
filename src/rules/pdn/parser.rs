//! Tokens to games, whose moves are still text.

use std::io::Read;

use super::{
    draft::Draft,
    error::{Slip, Warning},
    lexer::Lexer,
    passage::Passage,
    token::Token,
};

pub(super) struct Parser<R> {
    lexer: Lexer<R>,
    held: Option<(usize, Token)>,
}

impl<R: Read> Parser<R> {
    pub fn new(input: R) -> Self {
        Self {
            lexer: Lexer::new(input),
            held: None,
        }
    }

    pub fn next_game(&mut self) -> Option<Draft> {
        let mut draft = std::iter::from_fn(|| self.next_passage())
            .find(|passage| !passage.is_prose())?
            .finish();
        while let Some((line, name)) = self.lexer.chars.take_guess() {
            draft.warnings.insert(
                0,
                Warning {
                    line,
                    slip: Slip::GuessedEncoding(name),
                },
            );
        }
        Some(draft)
    }

    fn next_passage(&mut self) -> Option<Passage> {
        let (line, first) = self.held.take().or_else(|| self.lexer.next_token())?;
        let mut passage = Passage::default();
        passage.draft.main.start = line;
        passage.add(line, first);
        while let Some((line, token)) = self.lexer.next_token() {
            if passage.ends_before(line, &token) {
                self.held = Some((line, token));
                break;
            }
            passage.add(line, token);
        }
        Some(passage)
    }
}
