//! What the pattern evaluation sees in a position. The engine and the trainer share this.
//!
//! A position is worth its [`material`] plus the weights of its features. Each feature has two
//! weights, for a full board and for an empty one, blended by the [`phase`]. A weights file holds
//! those pairs as signed bytes, in the order of the features' indices.

use crate::rules::{
    Color, Position, Rules, Squares,
    board::{Direction, ray},
    generator,
    spec::Goal,
};

/// The [`phase`] of a full board.
pub const FULL: i32 = 64;
/// The score, in points, of one logit: a lead at which the expected result is 73%.
pub const POINTS_PER_LOGIT: f32 = 100.0;

const BITS: usize = 55;
const MEN: usize = 0;
const KINGS: usize = MEN + BITS;
/// One feature for each combination of both sides' numbers of kings and men, each capped at four.
const ENDINGS: usize = KINGS + BITS;
const KING_MOBILITY: usize = ENDINGS + 625;
const MAN_MOBILITY: usize = KING_MOBILITY + 1;
const LOPSIDEDNESS: usize = MAN_MOBILITY + 1;
const PURSUIT: usize = LOPSIDEDNESS + 1;
const EXTRA_MEN: usize = PURSUIT + 1;
const EXTRA_KINGS: usize = EXTRA_MEN + 1;
/// The index of the first pattern.
pub const PATTERNS: usize = EXTRA_KINGS + 1;

/// A window is a 4×4 part of the board. Each of its 8 dark squares has our man, theirs or neither.
const WINDOW: u64 = 0b11 | 0b11 << 6 | 0b11 << 11 | 0b11 << 17;
const WINDOW_STATES: usize = 6561;

/// The lowest bit of each window on one side's half of the board. The other half uses the same
/// windows with the board turned around.
const WINDOWS_8: &[u32] = &[0, 1, 2, 6, 7, 11, 12];
const WINDOWS_10: &[u32] = &[0, 1, 2, 3, 6, 7, 8, 11, 12, 13, 14, 17, 18];

/// Reads a window's 8 bits as digits in base three. The index is those bits, packed into 10.
static TERNARY: [u16; 1024] = {
    let mut table = [0; 1024];
    let mut folded = 0;
    while folded < table.len() {
        let mut bits = folded & 0xf | folded >> 2 & 0xf0;
        let mut power = 1;
        while bits != 0 {
            table[folded] += (bits & 1) as u16 * power;
            bits = bits >> 1;
            power = power * 3;
        }
        folded += 1;
    }
    table
};

const fn windows(rules: Rules) -> &'static [u32] {
    if rules.board().size() == 8 {
        WINDOWS_8
    } else {
        WINDOWS_10
    }
}

/// The number of features under `rules`.
pub const fn count(rules: Rules) -> usize {
    PATTERNS + windows(rules).len() * WINDOW_STATES
}

/// The expected result for a score, from 0 to 1.
pub fn expectation(points: f32) -> f32 {
    1.0 / (1.0 + (-points / POINTS_PER_LOGIT).exp())
}

/// Whether neither side has a capture, so that the position's features can be trusted to score it.
pub fn is_quiet(position: &Position) -> bool {
    generator::capturers(position) == 0 && !is_threatened(position)
}

#[inline(always)]
pub(super) fn is_threatened(position: &Position) -> bool {
    generator::capturers(&position.passed()) != 0
}

/// The lead in material of the side to move, where a man is 100.
#[inline(always)]
pub fn material(position: &Position) -> i32 {
    // In antidraughts the aim is to lose pieces, so their value is left to the trained weights.
    if position.rules.0.goal == Goal::NoMove {
        return 0;
    }
    let lead = |kind: u64| {
        (position.own & kind).count_ones() as i32 - (position.enemy & kind).count_ones() as i32
    };
    let crown = if position.rules.has_flying_kings() {
        150
    } else {
        40
    };
    100 * lead(u64::MAX)
        + if position.kings == 0 {
            0
        } else {
            crown * lead(position.kings)
        }
}

/// How full the board is, from 0 to [`FULL`].
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    (position.own | position.enemy).count_ones() as i32 * FULL
        / (2 * position.rules.men_per_side() as i32)
}

/// Calls `add` with the index and the amount of each feature, for the side to move.
#[inline(always)]
pub fn visit(position: &Position, mut add: impl FnMut(usize, i32)) {
    let board = position.rules.board();
    let plain = [position.own, position.enemy, position.kings];
    let turned = plain.map(|bits| board.turn_around(bits));
    // Each side is looked at as if it played up the board.
    let [
        [own, enemy, kings],
        [own_turned, enemy_turned, kings_turned],
    ] = if position.turn == Color::White {
        [plain, turned]
    } else {
        [turned, plain]
    };
    side(position.rules, [own, enemy, kings], &mut add);
    side(
        position.rules,
        [enemy_turned, own_turned, kings_turned],
        |index, amount| add(index, -amount),
    );

    let counts = [own & kings, enemy & kings, own & !kings, enemy & !kings]
        .map(|bits| bits.count_ones() as usize);
    add(
        ENDINGS
            + counts
                .iter()
                .fold(0, |index, count| index * 5 + count.min(&4)),
        4,
    );
    add(EXTRA_KINGS, 3 * (counts[0] as i32 - counts[1] as i32));
    add(EXTRA_MEN, 2 * (counts[2] as i32 - counts[3] as i32));
}

#[inline(always)]
fn side(rules: Rules, [own, enemy, kings]: [u64; 3], mut add: impl FnMut(usize, i32)) {
    let board = rules.board();
    let men = own & !kings;
    let enemy_men = enemy & !kings;
    let empty = board.mask & !(own | enemy);
    let ternary =
        |bits: u64| usize::from(TERNARY[((bits & WINDOW | (bits & WINDOW) >> 9) & 0x3cf) as usize]);
    for (window, &corner) in windows(rules).iter().enumerate() {
        add(
            PATTERNS
                + window * WINDOW_STATES
                + ternary(men >> corner)
                + 2 * ternary(enemy_men >> corner),
            1,
        );
    }
    let mut lean = 0;
    for man in Squares(men) {
        add(MEN + man.index(), 1);
        lean += 2 * (2 * man.index() as i32 % 11) + 1 - i32::from(board.size());
    }
    add(LOPSIDEDNESS, lean.abs() / 4);
    let [left, right] = Direction::forward(Color::White);
    add(
        MAN_MOBILITY,
        ((left.step(men) | right.step(men)) & empty).count_ones() as i32,
    );

    let is_ahead = own & kings != 0 && own.count_ones() > enemy.count_ones();
    for king in Squares(own & kings) {
        add(KINGS + king.index(), 1);
        let reach = Direction::ALL.into_iter().fold(0, |all, way| {
            all | ray(king.bit(), way, empty, rules.0.king.reach())
        });
        add(KING_MOBILITY, reach.count_ones() as i32);
        if is_ahead {
            let (file, rank) = board.coordinates(king);
            let distances = Squares(enemy).map(|targets| board.coordinates(targets));
            let nearest = distances
                .map(|(f, r)| f.abs_diff(file).max(r.abs_diff(rank)))
                .min();
            add(
                PURSUIT,
                nearest.map_or(0, |distance| 4 - i32::from(distance)),
            );
        }
    }
}

/// The mover's pieces, the other side's and the kings, as if White were to move.
#[inline(always)]
pub fn pack(position: &Position) -> [u64; 3] {
    let bits = [position.own, position.enemy, position.kings];
    match position.turn {
        Color::White => bits,
        Color::Black => bits.map(|bits| position.rules.0.board.turn_around(bits)),
    }
}

/// The position that [`pack`] describes.
pub fn unpack(rules: Rules, [own, enemy, kings]: [u64; 3]) -> Position {
    Position {
        own,
        enemy,
        kings,
        ..Position::without_pieces(rules, Color::White)
    }
}
