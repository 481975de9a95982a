//! The ways in which the stand-in misbehaves on request.

use super::World;

#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    /// A 429 that asks for this many seconds.
    RateLimit {
        seconds: f64,
        is_global: bool,
    },
    ServerError,
    /// The request takes effect, and is then answered with a 502.
    LostAnswer,
    Hang,
    /// A status and one of Discord's error codes.
    Refusal(u16, u64),
}

/// Strikes the next requests with this method whose path holds `part`.
pub struct Fault {
    pub method: &'static str,
    pub part: &'static str,
    pub mishap: Mishap,
    pub times: usize,
}

impl World {
    pub fn plan(&mut self, method: &'static str, part: &'static str, mishap: Mishap, times: usize) {
        self.faults.push(Fault { method, part, mishap, times });
    }

    pub(super) fn mishap(&mut self, method: &str, path: &str) -> Option<Mishap> {
        if let Some(fault) =
            self.faults.iter_mut().find(|fault| fault.times > 0 && fault.method == method && path.contains(fault.part))
        {
            fault.times -= 1;
            return Some(fault.mishap);
        }
        let (rng, odds) = self.chaos.as_mut().filter(|_| !path.contains("gateway"))?;
        let mishaps = [
            Mishap::RateLimit { seconds: 0.05, is_global: false },
            Mishap::ServerError,
            Mishap::LostAnswer,
            Mishap::Hang,
        ];
        (rng.u32(..*odds) == 0).then(|| mishaps[rng.usize(..mishaps.len())])
    }
}
