//! `damas hub`, as a draughts program drives it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use crate::home::Home;

/// This only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(180);

/// A running `damas hub`. Its input stays open, since the end of that would stop a search too.
struct Hub {
    child: Child,
    lines: Receiver<String>,
    _home: Home,
}

impl Hub {
    fn start() -> Self {
        let home = Home::new();
        let mut child = home
            .damas()
            .arg("hub")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut hub = Self {
            child,
            lines,
            _home: home,
        };
        hub.send("init");
        assert_eq!(hub.line(), "ready");
        hub
    }

    fn send(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    /// The `info` lines that come first, and the answer after them.
    fn ask(&mut self, lines: &str) -> (Vec<String>, String) {
        self.send(lines);
        let began = Instant::now();
        let mut infos = Vec::new();
        loop {
            let line = self.line();
            if !line.starts_with("info ") {
                return (infos, line);
            }
            assert!(began.elapsed() < PATIENCE, "no answer to {lines}");
            infos.push(line);
        }
    }

    /// The last `info` line of a search of the start position, which must end by itself.
    fn think(&mut self, level: &str) -> String {
        let (mut infos, answer) = self.ask(&format!("new-game\nlevel {level}\ngo think"));
        assert!(answer.starts_with("done move="), "{level}: {answer}");
        infos.pop().unwrap()
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn number(info: &str, name: &str) -> f64 {
    let value = info
        .split(' ')
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    value
        .unwrap_or_else(|| panic!("no {name} in {info}"))
        .parse()
        .unwrap()
}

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
fn it_follows_the_variant_and_the_moves() {
    let out = answers(
        "set-param name=variant value=english\ninit\npos moves=\"11-15 22-18\"\nlevel depth=3\ngo think\n",
    );
    assert!(out.contains("done move=15x22x18"), "{out}");
}

#[test]
fn a_search_ends_at_its_depth_or_its_nodes_whichever_comes_first() {
    let mut hub = Hub::start();
    for (level, depth) in [
        ("depth=3", 3.0),
        ("depth=7", 7.0),
        ("depth=4 nodes=1000000", 4.0),
        ("depth=5\nlevel move-time=3600", 5.0),
    ] {
        assert_eq!(number(&hub.think(level), "depth"), depth, "{level}");
    }
    for (level, nodes) in [
        ("nodes=2000", 2e3),
        ("nodes=100000", 1e5),
        ("nodes=2000 depth=12", 2e3),
    ] {
        // A depth that is cut short may go unreported, or count a few nodes on its way out.
        let info = hub.think(level);
        assert!(
            (nodes / 4.0..nodes + 200.0).contains(&number(&info, "nodes")),
            "{level}: {info}"
        );
    }
}

/// A slow machine can only make a search longer, so no limit but `PATIENCE` is set on that side.
#[test]
fn a_search_takes_its_share_of_each_kind_of_clock_and_then_ends() {
    let mut hub = Hub::start();
    // Each is worth a fifth of a second. Without its `moves`, the last would be worth most of an hour.
    // Where the clock has room, that is an average, and a clear move takes a quarter of it.
    for (level, least) in [
        ("move-time=0.2", 199),
        ("time=5", 45),
        ("time=0.25 inc=0.19", 199),
        ("moves=2 time=0.4", 199),
        ("moves=400000 time=80000", 45),
    ] {
        let began = Instant::now();
        hub.think(level);
        assert!(began.elapsed() >= Duration::from_millis(least), "{level}");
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
    let mut hub = Hub::start();
    for (start, end) in [
        ("level infinite\ngo analyze", "stop"),
        ("level move-time=0.01\ngo ponder", "ponder-hit"),
        ("level time=80000\ngo think", "stop"),
        ("level time=0.25\ngo ponder", "ponder-hit"),
    ] {
        hub.send(start);
        // It goes on well past the time for a move. A `done` line would have no time to read.
        while number(&hub.line(), "time") < 0.1 {}
        assert_eq!(hub.ask("ping").1, "pong");
        assert!(hub.ask(end).1.starts_with("done move="));
    }
    hub.send("go ponder\nquit");
    assert!(hub.child.wait().unwrap().success());
}

#[test]
fn a_ponder_that_ends_early_keeps_its_answer_until_it_is_asked_for() {
    let mut hub = Hub::start();
    for end in ["ponder-hit", "stop"] {
        hub.send("level depth=1\ngo ponder");
        assert!(hub.line().starts_with("info depth=1 "));
        std::thread::sleep(Duration::from_millis(100));
        assert_eq!(hub.ask("ping").1, "pong");
        assert!(hub.ask(end).1.starts_with("done move="));
    }
}
