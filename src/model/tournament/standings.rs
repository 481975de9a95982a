//! The order of the players.

use std::cmp::Reverse;

use super::state::{Entrant, Format, Phase, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seed: usize,
    pub half_points: i64,
    /// The opponents' half points.
    pub buchholz: i64,
    /// Each opponent's half points, times the half points won against them.
    pub sonneborn_berger: i64,
}

impl Tournament {
    pub(super) fn half_points(&self, seed: usize) -> i64 {
        self.pairings()
            .filter_map(|pairing| pairing.seen_by(seed))
            .map(|(_, won)| won)
            .sum()
    }

    /// Best first: by points, Buchholz, Sonneborn-Berger and seed. A knockout has only points and seed.
    pub fn standings(&self) -> Vec<Standing> {
        let points: Vec<i64> = (0..self.entrants.len())
            .map(|seed| self.half_points(seed))
            .collect();
        let standing = |seed: usize| {
            let met = self.pairings().filter_map(|pairing| pairing.seen_by(seed));
            let met = met.filter_map(|(opponent, won)| Some((points[opponent?], won)));
            let met = met.filter(|_| self.plan.format != Format::Knockout);
            let (buchholz, sonneborn_berger) = met.fold((0, 0), |(b, s), (theirs, won)| {
                (b + theirs, s + theirs * won)
            });
            Standing {
                seed,
                half_points: points[seed],
                buchholz,
                sonneborn_berger,
            }
        };
        let mut standings: Vec<Standing> = (0..points.len()).map(standing).collect();
        standings.sort_by_key(|standing| {
            Reverse((
                standing.half_points,
                standing.buchholz,
                standing.sonneborn_berger,
            ))
        });
        standings
    }

    /// The best player who stayed to the end.
    pub fn winner(&self) -> Option<&Entrant> {
        let mut entrants = self
            .standings()
            .into_iter()
            .map(|standing| &self.entrants[standing.seed]);
        entrants
            .find(|entrant| !entrant.withdrawn)
            .filter(|_| self.phase == Phase::Finished)
    }
}
