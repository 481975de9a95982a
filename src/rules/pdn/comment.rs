//! The text of a comment.

use super::{error::Problem, limits::MAX_NOTES_LENGTH, token::Token, tree::Note};

/// A comment as it is read: on one line, with single spaces.
#[derive(Default)]
pub(super) struct CommentText {
    text: String,
    length: usize,
}

impl CommentText {
    pub fn push(&mut self, c: char) {
        let is_space = c.is_whitespace() || c.is_control();
        let is_spare = is_space && (self.text.is_empty() || self.text.ends_with(' '));
        if !is_spare && self.length <= MAX_NOTES_LENGTH {
            self.length += 1;
            self.text.push(if is_space { ' ' } else { c });
        }
    }

    pub fn finish(mut self) -> Option<Token> {
        if self.length > MAX_NOTES_LENGTH {
            return Some(Token::Problem(Problem::NotesTooLong));
        }
        self.text.truncate(self.text.trim_end().len());
        (!self.text.is_empty()).then_some(Token::Note(Note::Comment(self.text)))
    }
}
