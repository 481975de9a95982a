//! The order of the players.

use std::cmp::Reverse;

use super::state::{Entrant, Format, Pairing, Phase, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seed: usize,
    pub half_points: i64,
    /// In a round robin, the half points won against those on the same score.
    pub direct_encounter: Option<i64>,
    /// In a Swiss, the opponents' half points.
    pub buchholz: Option<i64>,
    /// Each opponent's half points, times the half points won against them. A knockout has none.
    pub sonneborn_berger: Option<i64>,
}

impl Tournament {
    /// Best first: by points, the tie-breaks in the order of their fields, and seed.
    pub fn standings(&self) -> Vec<Standing> {
        let format = self.plan.format;
        let points: Vec<i64> = (0..self.entrants.len())
            .map(|seed| self.card(seed).half_points)
            .collect();
        let standing = |seed: usize| {
            let met = self.pairings().filter_map(|pairing| pairing.seen_by(seed));
            let met: Vec<(i64, i64)> = met
                .filter_map(|(opponent, won)| Some((points[opponent?], won)))
                .collect();
            let equals = met.iter().filter(|(theirs, _)| *theirs == points[seed]);
            Standing {
                seed,
                half_points: points[seed],
                direct_encounter: (format == Format::RoundRobin)
                    .then(|| equals.map(|(_, won)| won).sum()),
                buchholz: (format == Format::Swiss)
                    .then(|| met.iter().map(|(theirs, _)| theirs).sum()),
                sonneborn_berger: (format != Format::Knockout)
                    .then(|| met.iter().map(|(theirs, won)| theirs * won).sum()),
            }
        };
        let is_listed = |&seed: &usize| {
            let entrant = &self.entrants[seed];
            let was_removed = entrant.withdrawn && self.phase == Phase::Open;
            !entrant.waiting && !was_removed
        };
        let mut standings: Vec<Standing> =
            (0..points.len()).filter(is_listed).map(standing).collect();
        standings.sort_by_key(|line| {
            Reverse((
                line.half_points,
                line.direct_encounter,
                line.buchholz,
                line.sonneborn_berger,
            ))
        });
        standings
    }

    /// The best player who stayed to the end, and did not get there by forfeits alone.
    pub fn winner(&self) -> Option<&Entrant> {
        let has_played = |seed| {
            let is_played = |pairing: &&Pairing| !pairing.games.is_empty() && !pairing.unplayed;
            self.pairings()
                .filter(is_played)
                .any(|pairing| pairing.seen_by(seed).is_some())
        };
        let mut seeds = self.standings().into_iter().map(|standing| standing.seed);
        let best = seeds.find(|&seed| !self.entrants[seed].withdrawn && has_played(seed))?;
        (self.phase == Phase::Finished).then(|| &self.entrants[best])
    }
}
