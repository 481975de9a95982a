//! A search on a thread of its own, so that the client's commands are still read while it runs.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::syntax::{send, write_move};
use crate::{
    engine::{Analysis, Engine, Limits},
    rules::{Game, Rules},
};

pub(super) struct Thinking {
    search: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    /// While pondering, the answer waits until this is dropped.
    pondering: Option<Sender<()>>,
    /// Dropping its sender ends the timer early.
    timer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Thinking {
    pub fn start(mut engine: Engine, game: Game, limits: Limits, is_pondering: bool) -> Self {
        let (pondering, ponder_end) = mpsc::channel();
        let stop = engine.stop_flag();
        stop.store(false, Ordering::Relaxed);
        let search = thread::spawn(move || {
            let rules = game.position().rules();
            let began = Instant::now();
            match engine.analyse_with(&game, limits, |found| {
                send(&info(rules, found, began.elapsed()))
            }) {
                Some(found) => {
                    let _ = ponder_end.recv();
                    let ponder = found
                        .line()
                        .get(1)
                        .map(|&reply| format!(" ponder={}", write_move(rules, reply)));
                    send(&format!(
                        "done move={}{}",
                        write_move(rules, found.best()),
                        ponder.unwrap_or_default()
                    ));
                }
                None => send("error message=\"there is no legal move\""),
            }
            engine
        });
        Self {
            search,
            stop,
            pondering: is_pondering.then_some(pondering),
            timer: None,
        }
    }

    pub fn end_pondering(&mut self) {
        self.pondering = None;
    }

    pub fn stop(&mut self) {
        self.end_pondering();
        self.stop.store(true, Ordering::Relaxed);
    }

    /// Only the first call counts.
    pub fn stop_after(&mut self, time: Duration) {
        let stop = self.stop.clone();
        self.timer.get_or_insert_with(|| {
            let (sender, ended) = mpsc::channel();
            let timer = thread::spawn(move || {
                if ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                    stop.store(true, Ordering::Relaxed);
                }
            });
            (sender, timer)
        });
    }

    /// Waits for the search to end, and gives its engine back.
    pub fn finish(mut self) -> Option<Engine> {
        self.end_pondering();
        let engine = self.search.join().ok();
        if let Some((sender, timer)) = self.timer {
            drop(sender);
            let _ = timer.join();
        }
        engine
    }
}

fn info(rules: Rules, found: &Analysis, time: Duration) -> String {
    let line: Vec<String> = found
        .line()
        .iter()
        .map(|&legal| write_move(rules, legal))
        .collect();
    // Clients read a score near 100 men as a forced win. Each ply until the win takes 0.01 off.
    let points = found.score().points();
    let hundredths = found.score().plies_to_end().map_or(points, |plies| {
        points.signum() * (10_000 - plies.cast_signed())
    });
    format!(
        "info depth={} score={:.2} nodes={} time={:.3} nps={:.1} pv=\"{}\"",
        found.depth(),
        f64::from(hundredths) / 100.0,
        found.nodes(),
        time.as_secs_f64(),
        found.nodes() as f64 / time.as_micros().max(1) as f64,
        line.join(" ")
    )
}
