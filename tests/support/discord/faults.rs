//! The ways in which the stand-in misbehaves on request.

use std::time::Duration;

use super::State;

#[derive(Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// A 429 that asks for this many seconds.
    RateLimit {
        seconds: f64,
        is_global: bool,
    },
    ServerError,
    /// The request takes effect, and is then answered with a 502.
    LostAnswer,
    Hang,
    /// The request takes this many milliseconds to arrive.
    Slow(u64),
    /// A status and one of Discord's error codes.
    Refusal(u16, u64),
}

/// Strikes the next requests with this method whose path holds `part`.
pub struct Fault {
    pub method: &'static str,
    pub part: &'static str,
    pub kind: FaultKind,
    pub times: usize,
}

impl State {
    pub fn plan(
        &mut self,
        method: &'static str,
        part: &'static str,
        kind: FaultKind,
        times: usize,
    ) {
        self.faults.push(Fault {
            method,
            part,
            kind,
            times,
        });
    }

    /// From now on each call takes 150 to 400 ms, and a callback that comes after three seconds is too late.
    pub fn slow_down(&mut self, seed: u64) {
        self.latency = Some(fastrand::Rng::with_seed(seed));
    }

    /// Half of a call's latency: the time to arrive, or to come back.
    pub(super) fn one_way(&mut self) -> Option<Duration> {
        self.latency
            .as_mut()
            .map(|rng| Duration::from_millis(rng.u64(75..=200)))
    }

    /// Whether every planned fault has struck.
    pub fn has_no_faults_left(&self) -> bool {
        self.faults.iter().all(|fault| fault.times == 0)
    }

    pub(super) fn fault(&mut self, method: &str, path: &str) -> Option<FaultKind> {
        if let Some(fault) = self
            .faults
            .iter_mut()
            .find(|fault| fault.times > 0 && fault.method == method && path.contains(fault.part))
        {
            fault.times -= 1;
            return Some(fault.kind);
        }
        let (rng, odds) = self
            .random_faults
            .as_mut()
            .filter(|_| !path.contains("gateway"))?;
        let faults = [
            FaultKind::RateLimit {
                seconds: 0.05,
                is_global: false,
            },
            FaultKind::ServerError,
            FaultKind::LostAnswer,
            FaultKind::Hang,
        ];
        (rng.u32(..*odds) == 0).then(|| faults[rng.usize(..faults.len())])
    }
}
