//! An organiser's list of openings: PDN, or one opening on each line.

use super::refusal::CompetitionRefusal;
use crate::{
    model::games::openings::{Openings, play},
    rules::{Game, Notation, Position, Rules, pdn::Reader},
};

const RESULTS: [&str; 7] = ["1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2"];

const MOST_QUOTED: usize = 8;

pub struct OpeningList {
    pub openings: Openings,
    pub count: usize,
    /// The numbers of the entries that were left out, from 1.
    pub left_out: Vec<usize>,
    /// The first few lines that were left out, each with its number.
    pub quoted: Vec<(usize, String)>,
    /// If so, its entries are games, and else lines.
    pub is_pdn: bool,
}

impl OpeningList {
    pub const MAX_BYTES: u64 = 256 * 1024;
    pub const MAX_OPENINGS: usize = 1_000;
    pub const MAX_PLIES: usize = 20;

    pub fn read(bytes: &[u8], rules: Rules) -> Result<Self, CompetitionRefusal> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let is_pdn = text.lines().any(|line| line.trim_start().starts_with('['));
        let lines = || {
            (1..).zip(
                text.lines()
                    .flat_map(|line| line.split('\r'))
                    .map(str::trim),
            )
        };
        let read: Vec<(usize, Option<Game>)> = if is_pdn {
            let games = Reader::new(bytes).rules_if_unnamed(rules);
            (1..)
                .zip(games.map(|record| under(rules, record.ok()?.game())))
                .collect()
        } else {
            lines()
                .filter(|(_, line)| line.contains(char::is_alphanumeric) && !line.starts_with('#'))
                .map(|(number, line)| (number, read_line(rules, line)))
                .collect()
        };

        let mut entries = Vec::new();
        let mut left_out = Vec::new();
        for (number, opening) in read {
            match opening.filter(is_playable).as_ref().map(Openings::entry) {
                Some(entry) if entries.contains(&entry) => {}
                Some(_) if entries.len() == Self::MAX_OPENINGS => {
                    return Err(CompetitionRefusal::TooManyOpenings);
                }
                Some(entry) => entries.push(entry),
                None => left_out.push(number),
            }
        }
        if entries.is_empty() {
            return Err(CompetitionRefusal::NoOpeningInFile(rules));
        }
        let named = &left_out[..left_out.len().min(MOST_QUOTED)];
        let quoted = lines().filter(|(number, _)| !is_pdn && named.contains(number));
        Ok(Self {
            quoted: quoted
                .map(|(number, line)| (number, line.to_owned()))
                .collect(),
            count: entries.len(),
            openings: Openings::Attached(entries),
            left_out,
            is_pdn,
        })
    }
}

fn is_playable(opening: &Game) -> bool {
    let position = opening.position();
    let is_usual_start =
        opening.moves().is_empty() && *position == Position::start(position.rules());
    let is_over = position.enemy == 0 || opening.outcome().is_some();
    !is_usual_start && !is_over && opening.moves().len() <= OpeningList::MAX_PLIES
}

/// A list that was written for Brazilian rules can serve `damas` too, as far as its moves are legal there.
fn under(rules: Rules, game: &Game) -> Option<Game> {
    let start = game.positions()[0];
    play(
        Position::from_fen(rules, &start.fen()).ok()?,
        &start.write_line(game.moves()),
    )
}

/// Numbers, names and a result may stand beside the moves. A FEN may stand before them.
fn read_line(rules: Rules, line: &str) -> Option<Game> {
    let is_fen = |word: &&str| matches!(word.as_bytes(), [b'W' | b'B', b':', ..]);
    let fen = line.split([' ', '\t', ';', '"']).find(is_fen);
    let (start, rest) = match fen {
        Some(fen) => (
            Position::from_fen(rules, fen).ok()?,
            line.split_once(fen)?.1,
        ),
        None => (Position::start(rules), line),
    };
    let words = rest.split(|c: char| c.is_whitespace() || ",;.\"|()".contains(c));
    let moves: Vec<&str> = words
        .map(|word| word.trim_end_matches(':'))
        .filter(|word| is_meant_as_move(word))
        .collect();
    play(start, &moves.join(" "))
}

/// A misspelt move must spoil its line, or the opening would be cut short in silence.
fn is_meant_as_move(word: &str) -> bool {
    let is_number = word
        .trim_start_matches('#')
        .chars()
        .all(|c| c.is_ascii_digit());
    if is_number || RESULTS.contains(&word) || !word.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    word.parse::<Notation>().is_ok()
        || word.contains(['-', 'x', ':'])
        || word.starts_with(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rules: Rules, text: &str) -> (Vec<String>, Vec<usize>) {
        let list = OpeningList::read(text.as_bytes(), rules).unwrap();
        let Openings::Attached(entries) = list.openings else {
            unreachable!()
        };
        let moves = entries
            .iter()
            .map(|entry| entry.split_once(' ').unwrap().1.to_owned());
        (moves.collect(), list.left_out)
    }

    #[test]
    fn a_line_reads_as_tables_print_it() {
        for text in [
            "11-15 23-19 8-11",
            "\u{feff}1. 11-15 23-19 2. 8-11 *\r\n",
            "# ballot\n\n142) 11-15, 23-19, 8-11 Old 14th",
            "7;\"11-15\";\"23-19\";\"8-11\"\r;;;",
            "12:\t1.11–15 23–19 2.8–11 1/2-1/2",
            "[Event \"Ballot\"]\n1. 11-15 23-19\n2. 8-11 *",
        ] {
            assert_eq!(
                read(Rules::ENGLISH, text),
                (vec!["11-15 23-19 8-11".to_owned()], vec![]),
                "{text}"
            );
        }
    }

    #[test]
    fn a_bad_entry_is_named_and_the_others_are_kept() {
        let lines = "c3-d4 b6-a5\nc3-d5\n\nc3-b4 f6-e9\nAberturas\nc3-d4 b6-a5\ngh4 ba5\nc3-d4 b6a\nW:Wa1,c3:Bh8 c3-b4";
        let (kept, left_out) = read(Rules::BRAZILIAN, lines);
        assert_eq!(kept, ["c3-d4 b6-a5", "g3-h4 b6-a5", "c3-b4"]);
        assert_eq!(left_out, [2, 4, 5, 8]);
        let games =
            "[GameType \"20\"] 1. 32-28 *\n[GameType \"26\"] 1. c3-d4 *\n[Event \"?\"] 1. c3-d5 *";
        assert_eq!(
            read(Rules::DAMAS, games),
            (vec!["c3-d4".to_owned()], vec![1, 3])
        );
    }
}
