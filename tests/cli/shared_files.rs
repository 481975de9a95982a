//! Other people's game files, which are kept in `../shared/pdn`.

use crate::home::{Home, Ran};

fn read(file: &str, rules: Option<&str>) -> (Ran, usize) {
    let home = Home::new();
    let path = format!("{}/../shared/pdn/{file}.pdn", env!("CARGO_MANIFEST_DIR"));
    assert!(std::fs::exists(&path).unwrap(), "{path} is missing");
    let ran = home.run(
        &[
            &["pdn", &path][..],
            &rules.map_or(Vec::new(), |rules| vec!["--rules", rules]),
        ]
        .concat(),
        "",
    );
    let games = ran.out.matches("[Event ").count();
    assert!(
        games == 0 || home.run(&["pdn", "-"], &ran.out).out == ran.out,
        "{file} does not read back the same"
    );
    (ran, games)
}

#[test]
#[ignore = "needs ../shared"]
fn shared_games_are_legal_under_their_rules_whether_told_or_not() {
    let files = [
        ("brazilian/lidraughts", 25),
        ("czech/mrcd2000kval", 40),
        ("english/OCA_2.0", 43),
        ("english/Tricks_traps_and_shots", 91),
        ("english/beginner", 58),
        ("international/Cat.D1", 19),
        ("international/DUTCH96H", 13),
        ("international/kurnik", 4),
        ("international/lidraughts", 13),
        ("international/nk_ronde_01", 7),
        ("international/schildpad", 34),
        ("international/windragon", 1),
        ("italian/Campionato_Assoluto_2005", 53),
        ("russian/ussr1947", 153),
    ];
    for (file, expected) in files {
        for rules in [file.split('/').next(), None] {
            let (ran, games) = read(file, rules);
            assert!(
                ran.succeeded && games == expected,
                "{file}: {games} games, {}",
                ran.err
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_syntax_files_parse() {
    for file in [
        "alphanumeric",
        "fen",
        "gameterminator",
        "linecomment",
        "movestrength",
        "string",
        "unicode",
        "variation",
    ] {
        let (ran, games) = read(&format!("syntax/{file}"), None);
        // Some hold moves that were never meant to be legal.
        assert!(
            ran.err
                .lines()
                .all(|line| line.starts_with("warning") || line.contains("is illegal")),
            "{file}: {}",
            ran.err
        );
        assert!(games > 0 || !ran.err.is_empty());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_faulty_files_yield_their_games_and_name_each_slip() {
    for (file, least) in [
        ("Cat.A1", 34),
        ("abatsiev", 54),
        ("delfts", 2),
        ("nested_comment", 1),
    ] {
        let (ran, games) = read(&format!("faulty/{file}"), None);
        assert!(
            games >= least
                && !ran.err.is_empty()
                && ran.err.lines().all(|line| line.contains("line ")),
            "{file}: {games}, {}",
            ran.err
        );
    }
}
