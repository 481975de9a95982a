//! Text that is not UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};

/// A guess is settled after this many bytes of evidence.
const ENOUGH_EVIDENCE: usize = 8 * 1024;

pub(super) fn sniff_utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Decodes a file line by line. Collections are joined from many sources, so one file may mix
/// UTF-8, a Latin encoding and a non-Latin one.
#[derive(Default)]
pub(super) struct LineDecoder {
    guessers: [Guesser; 2],
}

#[derive(Default)]
struct Guesser {
    detector: Option<Box<EncodingDetector>>,
    evidence: usize,
    guess: Option<&'static Encoding>,
}

impl LineDecoder {
    /// Calls `take` with the text of `bytes`, part by part. The second argument names the guessed
    /// encoding, and is `None` for Unicode and for the usual Windows-1252.
    pub fn decode(&mut self, bytes: &[u8], mut take: impl FnMut(&str, Option<&'static str>)) {
        if let Ok(text) = std::str::from_utf8(bytes) {
            return take(text, None);
        }
        let lines = || bytes.split_inclusive(|&byte| is_line_end(byte));
        for line in lines().filter(|line| is_legacy(line)) {
            self.guesser(line).learn(line);
        }
        // A single name is too little text for the detector, so Russian rules count as a hint.
        let is_russian = [&b"GameType \"25"[..], b"Russian"]
            .iter()
            .any(|hint| bytes.windows(hint.len()).any(|window| window == *hint));
        let [latin, other] = &mut self.guessers;
        latin.settle(None);
        other.settle(is_russian.then_some(b"ru"));
        // Given only a word or two of a non-Latin alphabet, the detector may still guess a Latin
        // encoding. Most such files are Russian.
        if other
            .guess
            .is_some_and(|guess| [WINDOWS_1250, WINDOWS_1252, WINDOWS_1254].contains(&guess))
        {
            other.guess = Some(WINDOWS_1251);
        }
        for line in lines() {
            if is_legacy(line) {
                let encoding = self.guesser(line).guess.unwrap_or(WINDOWS_1252);
                take(
                    &encoding.decode_without_bom_handling(line).0,
                    (encoding != WINDOWS_1252).then(|| encoding.name()),
                );
                continue;
            }
            for chunk in line.utf8_chunks() {
                take(chunk.valid(), None);
                take(
                    &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0,
                    None,
                );
            }
        }
    }

    /// Picks the Latin or the non-Latin guesser for `line`. A word of three or more bytes with no
    /// ASCII letter in it is taken to be non-Latin.
    fn guesser(&mut self, line: &[u8]) -> &mut Guesser {
        let words = || line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
        let is_foreign = |word: &[u8]| word.iter().all(|byte| !byte.is_ascii());
        let has_accents = || words().any(|word| !word.is_ascii() && !is_foreign(word));
        let has_other_alphabet = self.guessers[1].evidence > 0;
        let is_other = words().any(|word| word.len() >= 3 && is_foreign(word))
            || has_other_alphabet && !has_accents();
        &mut self.guessers[usize::from(is_other)]
    }
}

impl Guesser {
    fn learn(&mut self, line: &[u8]) {
        if self.evidence < ENOUGH_EVIDENCE {
            self.evidence += line.len();
            let is_last = false;
            self.detector
                .get_or_insert_with(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)))
                .feed(line, is_last);
        }
    }

    fn settle(&mut self, country: Option<&[u8]>) {
        if let Some(detector) = &self.detector {
            self.guess = Some(detector.guess(country, Utf8Detection::Deny));
        }
        if self.evidence >= ENOUGH_EVIDENCE {
            self.detector = None;
        }
    }
}

pub(super) const fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether a line has bytes outside ASCII, of which most are not UTF-8.
fn is_legacy(line: &[u8]) -> bool {
    let invalid: usize = line.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    2 * invalid > line.iter().filter(|byte| !byte.is_ascii()).count()
}
