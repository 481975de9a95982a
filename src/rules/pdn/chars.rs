//! A file's bytes as characters, whatever its encoding and line endings.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: u64 = 16 * 1024;

/// A stream of characters with lookahead, in which every line ends in `\n`.
pub(super) struct Chars<R> {
    input: R,
    /// Bytes read but not yet decoded.
    pending: Vec<u8>,
    utf16: Option<Decoder>,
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

    /// The offset of the first character from `start` on that is not `wanted`, at most `limit` on.
    pub fn span(&mut self, start: usize, limit: usize, wanted: impl Fn(char) -> bool) -> usize {
        (start..start + limit)
            .find(|&ahead| !self.peek(ahead).is_some_and(&wanted))
            .unwrap_or(start + limit)
    }

    /// The next `count` characters, which are consumed.
    pub fn take(&mut self, count: usize) -> String {
        (0..count).filter_map(|_| self.advance()).collect()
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
        for c in self.decode().chars() {
            match c {
                '\n' if self.after_return => {}
                '\r' | '\u{85}' | '\u{2028}' => self.ready.push_back('\n'),
                // A byte-order mark, also where files were joined, and the end mark of DOS.
                '\u{feff}' | '\u{1a}' => {}
                _ => self.ready.push_back(c),
            }
            self.after_return = c == '\r';
        }
    }

    /// Decodes what is pending. Outside UTF-16, whatever is not UTF-8 is Windows-1252.
    fn decode(&mut self) -> String {
        let bytes = std::mem::take(&mut self.pending);
        let mut text = String::with_capacity(bytes.len() * 3 + 16);
        if let Some(decoder) = &mut self.utf16 {
            let _ = decoder.decode_to_string(&bytes, &mut text, self.ended);
            return text;
        }
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            text.push_str(chunk.valid());
            if chunks.peek().is_none() && !self.ended {
                // The next read may complete this character.
                self.pending = chunk.invalid().to_vec();
            } else {
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
            }
        }
        text
    }
}

fn sniff_utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}
