//! Telling the moves that a sentence only mentions from those that are played.
//!
//! A move among loose words is doubtful. A later move number settles it, since that says how many plies
//! have been played.

use super::{draft::Item, error::Slip, tree::Note};

/// With no number to settle it, a sentence is taken to mention this many moves in a row at most.
const LONGEST_MENTION: usize = 2;
/// And only after this many words, since a single one is a remark on the move before.
const SHORTEST_SENTENCE: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: usize,
    pub is_reply: bool,
    /// Whether it stands in a sentence, right after a word.
    pub follows_a_word: bool,
}

impl Number {
    /// From 0.
    pub fn ply(self) -> usize {
        2 * self.value.saturating_sub(1) + usize::from(self.is_reply)
    }

    pub fn label(self) -> String {
        format!("{}{}", self.value, if self.is_reply { "..." } else { "." })
    }
}

/// Loose words in the main line, up to the end of their sentence or line.
pub(super) struct Sentence {
    pub line: usize,
    words: usize,
    /// Whether it has gone back to an earlier move by its number. All the rest of it is then a comment.
    pub is_citing: bool,
}

/// From the likeliest to have been played to the least likely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suspicion {
    /// It only follows a single word, or a sentence that seemed to have ended.
    AfterSentence,
    InSentence,
    /// Its sentence goes on after it, or ends with it.
    Enclosed,
}

struct Doubt {
    /// Its index among the items.
    place: usize,
    line: usize,
    number: Option<Number>,
    suspicion: Suspicion,
}

/// A guess to warn of, and its line.
pub(super) type Guess = (usize, Slip);

#[derive(Default)]
pub(super) struct Mentions {
    pub sentence: Option<Sentence>,
    /// The ply of the last number that was believed, and the items before it.
    counted: Option<(usize, usize)>,
    doubts: Vec<Doubt>,
    /// How many of the last doubts have come since the last word.
    in_a_row: usize,
    /// How many have come since the last number, without that number's own move.
    unnumbered: usize,
}

impl Mentions {
    pub fn add_word(&mut self, line: usize, word: &str) {
        // Words on its own line show that the sentence before it had only been wrapped.
        if let Some(doubt) = self
            .doubts
            .last_mut()
            .filter(|doubt| doubt.line == line && self.in_a_row > 0)
        {
            doubt.suspicion = Suspicion::InSentence;
        }
        self.enclose();
        self.sentence
            .get_or_insert(Sentence {
                line,
                words: 0,
                is_citing: false,
            })
            .words += 1;
        if ends_sentence(word) {
            self.sentence = None;
        }
    }

    pub fn add_full_stop(&mut self) {
        self.enclose();
        self.sentence = None;
    }

    /// The sentence has gone on past the moves in a row.
    fn enclose(&mut self) {
        let count = std::mem::take(&mut self.in_a_row);
        let is_long = self
            .sentence
            .as_ref()
            .is_some_and(|sentence| sentence.words >= SHORTEST_SENTENCE);
        if is_long && count <= LONGEST_MENTION.min(self.unnumbered) {
            for doubt in self.doubts.iter_mut().rev().take(count) {
                doubt.suspicion = Suspicion::Enclosed;
            }
        }
    }

    /// Notes a move that has become item number `place`.
    pub fn add_move(
        &mut self,
        place: usize,
        line: usize,
        number: Option<Number>,
        follows_a_word: bool,
    ) {
        let suspicion = match &self.sentence {
            Some(sentence) if sentence.words >= SHORTEST_SENTENCE => Suspicion::InSentence,
            Some(_) => Suspicion::AfterSentence,
            None if follows_a_word && place > 0 => Suspicion::AfterSentence,
            None => return,
        };
        self.doubts.push(Doubt {
            place,
            line,
            number,
            suspicion,
        });
        self.in_a_row += 1;
        self.unnumbered += usize::from(number.is_none());
    }

    /// After a setup the numbers may begin anywhere.
    pub fn add_setup(&mut self) {
        self.counted = None;
    }

    /// How many more `items` there are than a number has room for.
    fn surplus(&self, number: Number, items: usize) -> usize {
        self.counted.map_or(0, |(ply, counted)| {
            (ply + items - counted).saturating_sub(number.ply())
        })
    }

    /// Whether a number would be in sequence, once it had taken out the doubtful moves.
    pub fn would_follow(&self, number: Number, items: usize) -> bool {
        let taken_out = self.surplus(number, items).min(self.doubts.len());
        self.is_in_sequence(number, items - taken_out) == Some(true)
    }

    /// Whether a number follows from the last one, if that can be told. It may be a ply out, since many
    /// files leave off the dots of a reply.
    fn is_in_sequence(&self, number: Number, items: usize) -> Option<bool> {
        let (ply, counted) = self.counted?;
        Some((ply + items - counted).abs_diff(number.ply()) <= 1)
    }

    /// The warning for a number that does not follow from the last one.
    fn gap(&self, line: usize, number: Number, items: usize) -> Option<Guess> {
        (self.is_in_sequence(number, items) == Some(false))
            .then_some((line, Slip::OutOfSequence(number.value)))
    }

    /// Whether a number in a sentence goes back to a move that was played for certain.
    pub fn is_citation(&self, number: Number, items: usize) -> bool {
        number.follows_a_word && self.surplus(number, items) > self.unnumbered
    }

    /// Believes a number, and takes out the doubtful moves that it has no room for.
    pub fn count(&mut self, line: usize, number: Number, items: &mut Vec<Item>) -> Vec<Guess> {
        let surplus = self.surplus(number, items.len());
        let unnumbered = std::mem::take(&mut self.unnumbered);
        // The sentence may be giving a line of its own, so only a later number can settle that.
        if surplus == 0 && self.sentence.is_some() && self.counted.is_some() {
            for doubt in self.doubts.iter_mut().rev().take(unnumbered) {
                doubt.suspicion = doubt.suspicion.min(Suspicion::InSentence);
            }
            return self.gap(line, number, items.len()).into_iter().collect();
        }
        // The end of a line may stand for a full stop.
        for doubt in &mut self.doubts {
            if doubt.suspicion == Suspicion::InSentence && doubt.line < line {
                doubt.suspicion = Suspicion::Enclosed;
            }
        }
        self.doubts
            .sort_by_key(|doubt| (doubt.suspicion, doubt.place));
        self.doubts
            .drain(..self.doubts.len().saturating_sub(surplus));
        let mut guesses = self.take_out(items);
        guesses.extend(self.gap(line, number, items.len()));
        self.counted = Some((number.ply(), items.len()));
        guesses
    }

    /// The same, when no number is left to come.
    pub fn finish(&mut self, items: &mut Vec<Item>) -> Vec<Guess> {
        let first_played = self
            .doubts
            .iter()
            .find(|doubt| doubt.suspicion == Suspicion::InSentence)
            .and_then(|doubt| Some((doubt.line, items.get(doubt.place)?.text.clone())))
            .map(|(line, text)| (line, Slip::PlayedFromSentence(text)));
        self.doubts
            .retain(|doubt| doubt.suspicion == Suspicion::Enclosed);
        let mut guesses = self.take_out(items);
        guesses.extend(first_played);
        guesses
    }

    fn take_out(&mut self, items: &mut Vec<Item>) -> Vec<Guess> {
        self.in_a_row = 0;
        self.doubts.sort_by_key(|doubt| doubt.place);
        let mut doubts = self.doubts.drain(..).peekable();
        let first = doubts.peek().map_or(items.len(), |doubt| doubt.place);
        let mut guesses = Vec::new();
        for (place, item) in (first..).zip(items.split_off(first)) {
            let doubt = doubts.next_if(|doubt| doubt.place == place);
            match doubt.zip(items.last_mut()) {
                Some((doubt, last)) if item.variations.is_empty() => {
                    guesses.push((item.line, Slip::Mention(item.text.clone())));
                    add_to_comment(&mut last.notes.after, doubt.number, item);
                }
                _ => items.push(item),
            }
        }
        guesses
    }
}

pub(super) fn ends_sentence(word: &str) -> bool {
    word.ends_with(['.', '!', '?'])
}

/// Puts a move back into the comment before it.
fn add_to_comment(comment: &mut Vec<Note>, number: Option<Number>, item: Item) {
    let Item { text, notes, .. } = item;
    let written = number
        .map(Number::label)
        .into_iter()
        .chain([text + &notes.mark]);
    for note in notes
        .before
        .into_iter()
        .chain(written.map(Note::Comment))
        .chain(notes.after)
    {
        match (comment.last_mut(), note) {
            (Some(Note::Comment(so_far)), Note::Comment(more)) => *so_far += &format!(" {more}"),
            (_, note) => comment.push(note),
        }
    }
}
