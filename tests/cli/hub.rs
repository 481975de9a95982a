//! `damas hub`, as a draughts program drives it.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use crate::home::Home;

/// The Hub form of a position on `squares` squares with White to move.
fn position(squares: usize, pieces: &[(usize, char)]) -> String {
    let piece = |number| {
        pieces
            .iter()
            .find(|(at, _)| *at == number)
            .map_or('e', |&(_, piece)| piece)
    };
    format!("W{}", (1..=squares).map(piece).collect::<String>())
}

fn answers(lines: &str) -> String {
    let ran = Home::new().run(&["hub"], lines);
    assert!(ran.succeeded, "{}", ran.err);
    ran.out
}

#[test]
fn it_introduces_itself_and_answers_with_the_pieces_that_a_move_takes() {
    let start = position(50, &[(32, 'w'), (28, 'b'), (19, 'b'), (1, 'b')]);
    let out = answers(&format!(
        "hub\ninit\nnonsense x=1\nping\npos pos={start}\nlevel depth=3\ngo think\n"
    ));
    for part in [
        "id name=Damas",
        "value=normal",
        "wait\nready\npong\ninfo depth=1",
        "done move=32x14x19x28",
    ] {
        assert!(out.contains(part), "{part} in {out}");
    }
}

#[test]
fn it_follows_the_variant_the_moves_and_each_kind_of_limit() {
    for level in [
        "nodes=500",
        "move-time=0.01",
        "time=0.2 inc=0.01",
        "moves=40 time=0.5",
    ] {
        let out = answers(&format!(
            "set-param name=variant value=english\ninit\npos moves=\"11-15 22-18\"\nlevel {level}\ngo think\n"
        ));
        assert!(out.contains("done move=15x22x18"), "{level}: {out}");
    }
}

#[test]
fn bad_input_is_named_and_no_older_position_is_searched() {
    let out = answers(
        "pos pos=Wé\npos moves=32-21\ngo think\nlevel depth=deep\nset-param name=variant value=killer\n",
    );
    for part in [
        "50 squares",
        "32-21 is not a legal move",
        "no position",
        "depth must be a number",
        "no such rule set",
    ] {
        assert!(out.contains(part), "{part} in {out}");
    }
    assert!(out.lines().all(|line| line.starts_with("error message=")));
}

#[test]
fn a_search_with_no_end_answers_pings_and_ends_when_told() {
    let home = Home::new();
    let mut child = home
        .damas()
        .arg("hub")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |lines: &str| {
        writeln!(input, "{lines}").unwrap();
        output
            .by_ref()
            .map(Result::unwrap)
            .find(|line| !line.starts_with("info"))
            .unwrap()
    };
    for (start, end) in [
        ("level infinite\ngo analyze", "stop"),
        ("level move-time=0.01\ngo ponder", "ponder-hit"),
    ] {
        assert_eq!(ask(&format!("{start}\nping")), "pong");
        assert!(ask(end).starts_with("done move="));
    }
    writeln!(input, "go ponder\nquit").unwrap();
    assert!(child.wait().unwrap().success());
}
