//! A file's bytes as characters, whatever its encoding and line endings.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use encoding_rs::{Decoder, Encoding};

use super::encoding::{LineDecoder, is_line_end, sniff_utf16};

const CHUNK: u64 = 16 * 1024;

/// A stream of characters with lookahead, in which every line ends in `\n`.
pub(super) struct Chars<R> {
    input: R,
    /// Bytes read but not yet decoded.
    pending: Vec<u8>,
    utf16: Option<Decoder>,
    lines: LineDecoder,
    /// The line that decoding has reached, which is ahead of `line`.
    decoded_line: usize,
    /// Each guessed encoding, with the line where it first appeared. The line is `None` once
    /// reported.
    guesses: Vec<(&'static str, Option<usize>)>,
    ready: VecDeque<char>,
    after_return: bool,
    started: bool,
    ended: bool,
    pub error: Option<io::Error>,
    pub line: usize,
}

impl<R: Read> Chars<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            pending: Vec::new(),
            utf16: None,
            lines: LineDecoder::default(),
            decoded_line: 1,
            guesses: Vec::new(),
            ready: VecDeque::new(),
            after_return: false,
            started: false,
            ended: false,
            error: None,
            line: 1,
        }
    }

    pub fn peek(&mut self, ahead: usize) -> Option<char> {
        while self.ready.len() <= ahead && !self.ended {
            self.refill();
        }
        self.ready.get(ahead).copied()
    }

    pub fn advance(&mut self) -> Option<char> {
        self.peek(0)?;
        self.ready
            .pop_front()
            .inspect(|&c| self.line += usize::from(c == '\n'))
    }

    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.advance();
        }
    }

    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.peek(0).is_some_and(&wanted) {
            self.advance();
        }
    }

    /// The offset of the first character from `start` on that is not `wanted`, or `start + limit`
    /// if that is less.
    pub fn span(&mut self, start: usize, limit: usize, wanted: impl Fn(char) -> bool) -> usize {
        (start..start + limit)
            .find(|&ahead| !self.peek(ahead).is_some_and(&wanted))
            .unwrap_or(start + limit)
    }

    /// The next `count` characters, which are consumed.
    pub fn take(&mut self, count: usize) -> String {
        (0..count).filter_map(|_| self.advance()).collect()
    }

    /// Takes an encoding that was guessed up to the current line and not yet reported, with its
    /// line.
    pub fn take_guess(&mut self) -> Option<(usize, &'static str)> {
        let reached = self.line;
        self.guesses
            .iter_mut()
            .find_map(|(name, line)| Some((line.take_if(|line| *line <= reached)?, *name)))
    }

    fn refill(&mut self) {
        match self
            .input
            .by_ref()
            .take(CHUNK)
            .read_to_end(&mut self.pending)
        {
            Ok(count) => self.ended = (count as u64) < CHUNK,
            Err(error) => {
                self.error = Some(error);
                self.ended = true;
            }
        }
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = sniff_utf16(&self.pending).map(Encoding::new_decoder_with_bom_removal);
        }
        let mut bytes = std::mem::take(&mut self.pending);
        if let Some(decoder) = &mut self.utf16 {
            let mut text = String::with_capacity(bytes.len() * 3 + 16);
            let _ = decoder.decode_to_string(&bytes, &mut text, self.ended);
            return self.push(&text);
        }
        if !self.ended {
            self.pending = bytes.split_off(whole_length(&bytes));
        }
        let mut lines = std::mem::take(&mut self.lines);
        lines.decode(&bytes, |text, guess| {
            if let Some(name) = guess
                && self.guesses.iter().all(|(known, _)| *known != name)
            {
                self.guesses.push((name, Some(self.decoded_line)));
            }
            self.push(text);
        });
        self.lines = lines;
    }

    fn push(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '\n' if self.after_return => {}
                '\n' | '\r' | '\u{85}' | '\u{2028}' => {
                    self.decoded_line += 1;
                    self.ready.push_back('\n');
                }
                // A byte-order mark, also where files were joined, and the end mark of DOS.
                '\u{feff}' | '\u{1a}' => {}
                _ => self.ready.push_back(c),
            }
            self.after_return = c == '\r';
        }
    }
}

/// How much of `bytes` is safe to decode before more is read: up to the last line ending, or else
/// up to the last character, which may be incomplete.
fn whole_length(bytes: &[u8]) -> usize {
    const LONGEST_CHARACTER: usize = 4;
    let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
    let last_start = || {
        (0..bytes.len())
            .rev()
            .take(LONGEST_CHARACTER)
            .find(|&at| !is_continuation(bytes[at]))
    };
    let line_end = bytes.iter().rposition(|&byte| is_line_end(byte));
    line_end
        .map(|at| at + 1)
        .or_else(last_start)
        .unwrap_or(bytes.len())
}
