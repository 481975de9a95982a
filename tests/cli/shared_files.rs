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

/// What is reported, but for the guess at the rules that every game without a `GameType` gets.
fn slips(ran: &Ran) -> Vec<&str> {
    ran.err
        .lines()
        .filter(|line| !line.contains("so they are a guess"))
        .map(|line| line.trim_start_matches("warning: "))
        .collect()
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
fn shared_syntax_files_keep_what_they_show() {
    let files: [(&str, usize, &[&str]); 8] = [
        ("alphanumeric", 1, &["1. a3-b4 *"]),
        // The third is the start position, which needs no FEN.
        (
            "fen",
            3,
            &[
                ":W11,13,29:B2,4,22\"]",
                "[FEN \"W:W29,31,K15:B9,12,13,14\"]",
                "[GameType \"20\"] *",
            ],
        ),
        ("gameterminator", 1, &["[Result \"1-1\"]", "1. 32-28 1-1"]),
        (
            "linecomment",
            1,
            &[
                "[Date \"2012.02.01\"]",
                "{Board game: International Draughts 10x10} 1. 32-28 19-23 *",
            ],
        ),
        ("movestrength", 1, &["1. 32-28!? 19-23(!?!!!) 2. 28x19 *"]),
        (
            "string",
            1,
            &[
                r#"[White "This is a string with an escaped character \""]"#,
                "1. 32-28 *",
            ],
        ),
        (
            "unicode",
            1,
            &[
                "[White \"Сергей Фадеев\"] [Black \"高文龙\"]",
                "1. 32-28 19-23 *",
            ],
        ),
        (
            "variation",
            1,
            &[
                "1. 32-28 19-23 (1... 18-23 2. 38-32 (2. 37-32? 23-29! {Black wins}) 12-18) 2. 28x19 14x23 *",
            ],
        ),
    ];
    for (file, expected, parts) in files {
        let (ran, games) = read(&format!("syntax/{file}"), None);
        assert!(ran.succeeded && games == expected, "{file}: {ran:?}");
        let text = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
        for part in parts {
            assert!(text.contains(part), "{part} in {text}");
        }
        let unclear =
            (file == "fen").then_some("game 1, line 1: the FEN does not say who is to move");
        assert_eq!(slips(&ran), Vec::from_iter(unclear), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_faulty_files_yield_their_games_and_name_each_slip() {
    let files: [(&str, usize, &[&str]); 4] = [
        ("Cat.A1", 35, &["game 30, line 405: ignored a stray '.'"]),
        (
            "abatsiev",
            56,
            &[
                "game 36, line 595: ignored a dash in the place of a move",
                "game 36, line 596: ignored a dash in the place of a move",
                "game 36, line 597: ignored a dash in the place of a move",
            ],
        ),
        (
            "delfts",
            2,
            &[
                "game 1, line 26: read 4-6 as the end of the game; it is not a standard result",
                "game 2, line 53: read 1-9 as the end of the game; it is not a standard result",
            ],
        ),
        (
            "nested_comment",
            1,
            &["game 1, line 1: a comment holds another comment"],
        ),
    ];
    for (file, expected, named) in files {
        let (ran, games) = read(&format!("faulty/{file}"), None);
        assert!(
            ran.succeeded && games == expected,
            "{file}: {games} games, {}",
            ran.err
        );
        assert_eq!(slips(&ran), named, "{file}");
    }
}
