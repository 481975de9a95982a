//! Whole tournaments with seeded results, for every size of field.

use std::collections::HashSet;

use fastrand::Rng;

use super::state::MAX_PLAYERS;
use super::*;
use crate::model::{ChannelId, Scope, ServerId};
use crate::{
    model::{GameId, Language, Place, Player, PlayerId, Timestamp},
    rules::Rules,
};

/// Plays a tournament out. After each round, each player leaves with a chance of `leavers` in 100.
fn play(format: Format, players: usize, seed: u64, leavers: u8) -> Tournament {
    let place = Place {
        scope: Scope::Server(ServerId(1)),
        channel: ChannelId(1),
        can_post: true,
    };
    let plan = Plan {
        name: "Open".into(),
        format,
        rules: Rules::DAMAS,
        clock: None,
        threads: false,
    };
    let mut tournament = Tournament::new(place, Language::English, PlayerId(1), plan, Timestamp(0));
    (1..=players as i64).for_each(|id| tournament.join(Player::new(PlayerId(id), "")).unwrap());
    tournament.start(|_| 1500).unwrap();
    let mut rng = Rng::with_seed(seed);
    tournament.pair_next_round();
    while tournament.phase == Phase::Running {
        for pairing in tournament.rounds.last_mut().unwrap() {
            while pairing.score.is_none() {
                pairing.games.push(GameId(0));
                Tournament::score(format, pairing, rng.i64(0..=2));
            }
        }
        tournament
            .entrants
            .iter_mut()
            .for_each(|entrant| entrant.withdrawn |= rng.u8(..100) < leavers);
        tournament.pair_next_round();
    }
    tournament
}

fn assert_no_repeats(tournament: &Tournament) {
    let mut met = HashSet::new();
    for pairing in tournament.pairings() {
        // A bye is a meeting with nobody, so a second one is a repeat too.
        let pair = (
            pairing.black.min(Some(pairing.white)),
            pairing.black.max(Some(pairing.white)),
        );
        assert!(
            met.insert(pair),
            "{pair:?} twice among {}",
            tournament.entrants.len()
        );
    }
    for round in &tournament.rounds {
        let seeds: Vec<usize> = round
            .iter()
            .flat_map(|pairing| [Some(pairing.white), pairing.black])
            .flatten()
            .collect();
        assert_eq!(seeds.iter().collect::<HashSet<_>>().len(), seeds.len());
    }
}

fn worst_balance(tournament: &Tournament) -> i32 {
    (0..tournament.entrants.len())
        .map(|seed| tournament.color_balance(seed).abs())
        .max()
        .unwrap()
}

#[test]
fn a_swiss_has_no_repeat_one_bye_each_and_balanced_colours() {
    for (players, seed) in
        (2..=MAX_PLAYERS).flat_map(|players| (0..4).map(move |seed| (players, seed)))
    {
        let tournament = play(Format::Swiss, players, seed, 0);
        assert_eq!(
            tournament.rounds.len(),
            tournament.planned_rounds(),
            "{players} players"
        );
        assert!(
            tournament
                .rounds
                .iter()
                .all(|round| round.len() == players.div_ceil(2))
        );
        assert_no_repeats(&tournament);
        assert!(
            worst_balance(&tournament) <= 2,
            "{players} players, seed {seed}"
        );
    }
}

#[test]
fn a_round_robin_pairs_everyone_once_with_even_colours() {
    for players in 2..=MAX_PLAYERS {
        let tournament = play(Format::RoundRobin, players, 0, 0);
        assert_no_repeats(&tournament);
        assert_eq!(
            tournament
                .pairings()
                .filter(|pairing| pairing.black.is_some())
                .count(),
            players * (players - 1) / 2
        );
        assert!(worst_balance(&tournament) <= 1, "{players} players");
    }
}

#[test]
fn a_knockout_leaves_one_unbeaten_player_and_gives_the_byes_to_the_top_seeds() {
    for players in 2..=MAX_PLAYERS {
        let tournament = play(Format::Knockout, players, players as u64, 0);
        assert_no_repeats(&tournament);
        let (games, byes): (Vec<&Pairing>, Vec<_>) = tournament
            .pairings()
            .partition(|pairing| pairing.black.is_some());
        assert_eq!(games.len(), players - 1);
        assert!(
            games
                .iter()
                .all(|pairing| pairing.games.len() <= 1 + MAX_REPLAYS)
        );
        assert!(byes.iter().all(|bye| bye.white < byes.len()));
        assert_eq!(
            tournament.standings()[0].half_points,
            2 * tournament.planned_rounds() as i64
        );
    }
}

#[test]
fn withdrawals_never_cause_a_repeat_or_crown_somebody_who_left() {
    for format in [Format::Swiss, Format::RoundRobin] {
        for players in 2..=MAX_PLAYERS {
            let tournament = play(format, players, players as u64, 20);
            assert_no_repeats(&tournament);
            assert_eq!(
                tournament.winner().is_some(),
                tournament.active().count() > 0
            );
        }
    }
}

#[test]
fn after_its_last_drawn_replay_the_higher_seed_goes_through() {
    let mut pairing = Pairing {
        white: 3,
        black: Some(1),
        games: Vec::new(),
        score: None,
    };
    for _ in 0..=MAX_REPLAYS {
        assert_eq!(pairing.score, None);
        pairing.games.push(GameId(0));
        Tournament::score(Format::Knockout, &mut pairing, 1);
    }
    assert_eq!(pairing.score, Some([0, 2]));
}
