//! How long a search may go on.

use std::time::Duration;

use super::syntax::Line;
use crate::engine::Limits;

/// If the client gives no number of moves, the time left is divided by this many.
const MOVES_TO_COME: u32 = 25;
/// Time kept back for the delay between the engine and the client.
const RESERVE: Duration = Duration::from_millis(50);
const LONGEST: Duration = Duration::from_secs(86_400);

#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    depth: Option<u32>,
    nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Level {
    /// Adds the limits of a `level` line. A client may send several.
    pub fn with(self, line: &Line) -> Result<Self, String> {
        let seconds = |name| -> Result<Option<Duration>, String> {
            let clamp = |seconds: f64| {
                Duration::try_from_secs_f64(seconds.max(0.0))
                    .unwrap_or(LONGEST)
                    .min(LONGEST)
            };
            Ok(line.number(name)?.map(clamp))
        };
        let moves = line
            .number::<u32>("moves")?
            .filter(|&moves| moves > 0)
            .unwrap_or(MOVES_TO_COME);
        let increment = seconds("inc")?.unwrap_or_default();
        let share = seconds("time")?
            .map(|left| (left / moves + increment).min((left + increment).saturating_sub(RESERVE)));
        let earlier = if line.get("infinite").is_some() {
            Self::default()
        } else {
            self
        };
        Ok(Self {
            depth: line.number("depth")?.or(earlier.depth),
            nodes: line.number("nodes")?.or(earlier.nodes),
            time: seconds("move-time")?.or(share).or(earlier.time),
        })
    }

    pub const fn is_infinite(self) -> bool {
        self.depth.is_none() && self.nodes.is_none() && self.time.is_none()
    }

    /// The limits on depth and nodes. The time limit is applied separately, since it starts only
    /// when pondering ends.
    pub fn limits(self) -> Limits {
        Limits::nodes(self.nodes.unwrap_or(u64::MAX)).to_depth(self.depth.unwrap_or(u32::MAX))
    }
}
