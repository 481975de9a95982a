//! Telling the moves that a sentence only mentions from those that are played.
//!
//! A move that follows loose words in their sentence is doubtful. The next move number settles it, since
//! that says how many plies have been played.

use super::{draft::Item, tree::Note};

/// At the end of a game, a doubtful move is a mention if at least this many words of its sentence come before it.
const SHORTEST_SENTENCE: usize = 2;

/// A move number, as the plies before its move.
#[derive(Clone, Copy)]
pub(super) struct Ply(usize);

impl Ply {
    pub fn new(number: usize, is_reply: bool) -> Self {
        Self(2 * number + usize::from(is_reply))
    }
}

/// Loose words in the main line, up to the end of their sentence or line.
#[derive(Clone, Copy)]
pub(super) struct Sentence {
    pub line: usize,
    pub words: usize,
    /// Whether it has named a move by a number that is not the next. All the rest of it is then a comment.
    pub is_citing: bool,
}

#[derive(Default)]
pub(super) struct Mentions {
    pub sentence: Option<Sentence>,
    /// The last number that was believed, and the items before it.
    counted: Option<(Ply, usize)>,
    /// The place of each doubtful item, and whether it is a mention unless a number says otherwise.
    doubts: Vec<(usize, bool)>,
}

impl Mentions {
    pub fn add_word(&mut self, line: usize, word: &str) {
        let sentence = self.sentence.get_or_insert(Sentence {
            line,
            words: 0,
            is_citing: false,
        });
        sentence.words += 1;
        if word.ends_with(['.', '!', '?']) {
            self.sentence = None;
        }
    }

    /// Notes the move that is about to become item number `place`.
    pub fn add_move(&mut self, place: usize, is_numbered: bool) {
        if let Some(sentence) = self.sentence {
            let follows_a_number = is_numbered
                || self.doubts.last() == Some(&(place - 1, false))
                    && sentence.words >= SHORTEST_SENTENCE;
            self.doubts.push((
                place,
                !follows_a_number && sentence.words >= SHORTEST_SENTENCE,
            ));
        }
    }

    /// How many more of `items` there are than `ply` allows for. `None` if there are fewer.
    fn surplus(&self, ply: Ply, items: usize) -> Option<usize> {
        let (earlier, counted) = self.counted?;
        (earlier.0 + items - counted).checked_sub(ply.0)
    }

    /// Whether a number lies behind the moves so far, whichever way the doubts are settled.
    pub fn is_behind(&self, ply: Ply, items: usize) -> bool {
        self.surplus(ply, items)
            .is_some_and(|surplus| surplus > self.doubts.len())
    }

    /// Believes a number, and takes out the doubtful moves that it has no room for. Returns their lines and texts.
    pub fn count(&mut self, ply: Ply, items: &mut Vec<Item>) -> Vec<(usize, String)> {
        let surplus = self.surplus(ply, items.len()).unwrap_or(0);
        let mentioned = self.doubts.drain(..).rev().take(surplus);
        let taken = mentioned
            .filter_map(|(place, _)| make_comment(items, place))
            .collect();
        self.counted = Some((ply, items.len()));
        taken
    }

    /// The same, when no number is left to come.
    pub fn finish(&mut self, items: &mut Vec<Item>) -> Vec<(usize, String)> {
        let mentioned = self
            .doubts
            .drain(..)
            .rev()
            .filter(|&(_, is_mention)| is_mention);
        mentioned
            .filter_map(|(place, _)| make_comment(items, place))
            .collect()
    }
}

/// Puts a move back into the comment before it, and returns its line and its text.
fn make_comment(items: &mut Vec<Item>, place: usize) -> Option<(usize, String)> {
    items.get(place).filter(|item| item.variations.is_empty())?;
    let Item {
        line, text, notes, ..
    } = items.remove(place);
    let comment = &mut items[place - 1].notes.after;
    let mention = Note::Comment(text.clone() + &notes.mark);
    for note in notes.before.into_iter().chain([mention]).chain(notes.after) {
        match (comment.last_mut(), note) {
            (Some(Note::Comment(so_far)), Note::Comment(more)) => *so_far += &format!(" {more}"),
            (_, note) => comment.push(note),
        }
    }
    Some((line, text))
}
