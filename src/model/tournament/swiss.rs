//! Swiss pairing: players on equal points meet, and nobody meets twice.

use super::{colors::Pair, state::Tournament};

/// The most pairs that one search tries.
const MAX_STEPS: usize = 200_000;
/// Two players who are both this far out of balance, the same way, are kept apart if possible.
const COLOR_LIMITS: [i32; 2] = [2, i32::MAX];

/// The next round, or `None` if withdrawals leave none without a repeat.
pub(super) fn pair(tournament: &Tournament) -> Option<Vec<Pair>> {
    let players = tournament.entrants.len();
    let mut met = vec![vec![false; players]; players];
    let mut had_bye = vec![false; players];
    for pairing in tournament.pairings() {
        match pairing.black {
            Some(black) => {
                met[pairing.white][black] = true;
                met[black][pairing.white] = true;
            }
            None => had_bye[pairing.white] = true,
        }
    }
    let balance: Vec<i32> = (0..players)
        .map(|seed| tournament.color_balance(seed))
        .collect();
    let points: Vec<i64> = (0..players)
        .map(|seed| tournament.half_points(seed))
        .collect();
    let mut order: Vec<usize> = tournament.active().collect();
    order.sort_by_key(|&seed| -points[seed]);
    let byes: Vec<Option<usize>> = match order.len() % 2 {
        0 => vec![None],
        _ => order
            .iter()
            .rev()
            .filter(|&&seed| !had_bye[seed])
            .map(|&seed| Some(seed))
            .collect(),
    };
    COLOR_LIMITS
        .into_iter()
        .flat_map(|limit| byes.iter().map(move |&bye| (limit, bye)))
        .find_map(|(limit, bye)| {
            let may_meet = |a: usize, b: usize| {
                !met[a][b] && (balance[a] != balance[b] || balance[a].abs() < limit)
            };
            let field: Vec<usize> = order
                .iter()
                .copied()
                .filter(|&seed| Some(seed) != bye)
                .collect();
            let pairs = Search {
                points: &points,
                may_meet,
                steps: 0,
            }
            .pair_off(&field)?;
            Some(
                pairs
                    .into_iter()
                    .rev()
                    .map(|(a, b)| tournament.with_colors(a, b))
                    .chain(bye.map(|bye| (bye, None)))
                    .collect(),
            )
        })
}

struct Search<'a, F> {
    points: &'a [i64],
    may_meet: F,
    steps: usize,
}

impl<F: Fn(usize, usize) -> bool> Search<'_, F> {
    /// Pairs everyone in `field`, the last board first.
    fn pair_off(&mut self, field: &[usize]) -> Option<Vec<(usize, usize)>> {
        let Some((&first, rest)) = field.split_first() else {
            return Some(Vec::new());
        };
        // The top half of a group on equal points meets its bottom half.
        let group = rest
            .iter()
            .take_while(|&&other| self.points[other] == self.points[first])
            .count();
        let middle = group.saturating_sub(1) / 2;
        for index in (middle..group)
            .chain((0..middle).rev())
            .chain(group..rest.len())
        {
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return None;
            }
            if (self.may_meet)(first, rest[index])
                && let Some(mut pairs) =
                    self.pair_off(&[&rest[..index], &rest[index + 1..]].concat())
            {
                pairs.push((first, rest[index]));
                return Some(pairs);
            }
        }
        None
    }
}
