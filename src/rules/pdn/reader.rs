//! The games of a file, one at a time.

use std::io::Read;

use super::{
    detect::{self, Detector},
    error::{Fault, ReadError},
    parser::{Draft, Parser},
    record::{GameResult, Record},
    replay::replay,
};
use crate::rules::sets::Rules;

/// Reads and replays the games of a file, holding one at a time. A bad game does not stop it.
///
/// The file may be UTF-8, UTF-16 or Windows-1252. Comments and variations are skipped.
pub struct Reader<R> {
    parser: Parser<R>,
    rules: Option<Rules>,
    detector: Detector,
    games: usize,
}

impl<R: Read> Reader<R> {
    /// A reader that takes each game's rules from its tags, or else tries which fit.
    pub fn new(input: R) -> Self {
        Self {
            parser: Parser::new(input),
            rules: None,
            detector: Detector::default(),
            games: 0,
        }
    }

    /// Reads every game under `rules`, whatever its tags say.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self {
            rules: Some(rules),
            ..self
        }
    }

    fn record(&mut self, mut draft: Draft) -> Result<Record, Fault> {
        if let Some(fault) = draft.fault.take() {
            return Err(fault);
        }
        let named = if self.rules.is_some() {
            self.rules
        } else {
            detect::tagged(&draft)?
        };
        let replayed = match named {
            Some(rules) => replay(&draft, rules).map_err(|stopped| stopped.fault)?,
            None => self.detector.replay(&draft)?,
        };
        let in_tag = draft
            .tag("Result")
            .and_then(|tag| GameResult::parse(&tag.value));
        let result = draft
            .result
            .filter(|&result| result != GameResult::Unknown)
            .or(in_tag);
        let mut record = Record::new(replayed.game, result.unwrap_or(GameResult::Unknown));
        for tag in &draft.tags {
            record = record.tag(&tag.name, &tag.value);
        }
        record.warnings = [draft.warnings, replayed.warnings].concat();
        record.unsettled = replayed.unsettled;
        Ok(record)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = self.parser.next_game()?;
        self.games += 1;
        Some(self.record(draft).map_err(|(line, problem)| ReadError {
            game: self.games,
            line,
            problem,
        }))
    }
}
