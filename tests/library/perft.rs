//! Move counts against published figures. Each row of the table names its source.

use damas::rules::perft;

use crate::position;

fn check_up_to(most: u64) {
    let rows: Vec<&str> = include_str!("../data/perft.tsv").lines().skip(1).collect();
    assert!(rows.len() > 40);
    for row in rows {
        let [rules, fen, counts, _source] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts).take_while(|&(_, count)| count <= most) {
            assert_eq!(
                perft(&position(rules, fen), depth),
                count,
                "{rules} {fen} at depth {depth}"
            );
        }
    }
}

#[test]
fn the_shallow_counts_match() {
    check_up_to(2_000_000);
}

#[test]
#[ignore = "slow"]
fn slow_every_count_matches() {
    check_up_to(u64::MAX);
}
