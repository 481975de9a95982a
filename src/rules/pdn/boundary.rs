//! Where a passage ends, and whether it is a game.

use super::{
    error::Problem,
    mentions::Number,
    passage::{Passage, Previous},
    token::Token,
};

const PLIES_OF_THE_START: usize = 3;
/// A date such as `12-14` looks like a move.
const MAX_DATES_IN_A_TITLE: usize = 2;
/// A heading or a remark may list moves among its words.
const MAX_MOVES_IN_A_REMARK: usize = 10;
const LONGEST_PREPOSITION: usize = 3;

impl Passage {
    /// Whether this is text around the games, such as a title.
    pub fn is_prose(&self) -> bool {
        let is_limit = matches!(
            self.draft.main.fault,
            Some((_, Problem::Io(_) | Problem::TagTooLong | Problem::TooDeep))
        );
        let most_in_text = if self.has_word_after_moves && self.draft.result.is_none() {
            MAX_MOVES_IN_A_REMARK
        } else {
            MAX_DATES_IN_A_TITLE
        };
        let is_unnumbered_game =
            self.bare_moves > most_in_text || self.plies > MAX_MOVES_IN_A_REMARK;
        let looks_like_a_game =
            !self.draft.tags.is_empty() || self.has_numbered_move || is_unnumbered_game || is_limit;
        !looks_like_a_game && (self.line_of_word.is_some() || self.draft.main.items.is_empty())
    }

    /// Whether `token` belongs to the next passage.
    pub fn ends_before(&self, line: usize, token: &Token) -> bool {
        // A comment that follows the result on its line is still this game's.
        if let Some((_, result_line, _)) = self.draft.result {
            return line > result_line || !matches!(token, Token::Note(_));
        }
        let is_title = self.is_prose()
            && (self.line_of_word.is_some()
                || self.draft.main.fault.is_some()
                || !self.open.is_empty());
        match token {
            Token::Tag(name, _) => self.plies > 0 || is_title || self.is_second_header(line, name),
            Token::Number(1, false) if !is_title && self.may_cite_first_move(line) => false,
            Token::Number(1, false) => {
                let since_setup = self
                    .draft
                    .main
                    .items
                    .iter()
                    .rev()
                    .take_while(|item| item.notation.is_some());
                is_title || self.open.is_empty() && since_setup.take(2).count() == 2
            }
            _ => false,
        }
    }

    /// Whether this tag starts another game's header. A game may repeat its `Event` tag, so a
    /// second one counts only after a blank line, or after both a `FEN` and a `Result`.
    fn is_second_header(&self, line: usize, name: &str) -> bool {
        let is_event = |name: &str| name.eq_ignore_ascii_case("Event");
        let [.., _, last] = &self.draft.tags[..] else {
            return false;
        };
        let is_apart = line > last.line + 1
            || self.draft.tag("FEN").is_some() && self.draft.tag("Result").is_some();
        is_event(name) && is_apart && self.draft.tags.iter().any(|tag| is_event(&tag.name))
    }

    /// Whether a result here would stand in a sentence about a game.
    pub fn is_after_word(&self) -> bool {
        self.previous == Previous::Word && self.open.is_empty() && self.plies > 0
    }

    /// Whether `token` is the number that the main line's next move would have.
    pub fn is_continued_by(&self, token: &Token) -> bool {
        let &Token::Number(value, is_reply) = token else {
            return false;
        };
        let number = Number {
            value,
            is_reply,
            follows_a_word: false,
        };
        let items = self.draft.main.items.len();
        number.ply() > 0 && self.mentions.would_follow(number, items)
    }

    /// Whether a `1.` here belongs to a sentence, as after "instead of", and not to the next game.
    fn may_cite_first_move(&self, line: usize) -> bool {
        let is_near_start = self.plies <= PLIES_OF_THE_START;
        let is_preposition = self.last_word.chars().count() <= LONGEST_PREPOSITION;
        self.is_in_sentence(line)
            && self.last_word.chars().all(char::is_lowercase)
            && (is_near_start || is_preposition)
    }
}
