//! The legal moves as buttons.
//!
//! A few moves get a button each. Otherwise the player picks the piece, and then goes jump by jump
//! until few are left. No step has more than 20 choices, so four rows always hold them.

use crate::{
    chat::{
        control::{Control, Path},
        message::{Button, Style},
    },
    model::Refusal,
    rules::{Move, Position, Route, Square},
};

const FEW: usize = 10;
/// Longer labels are cut off on a phone.
const LONGEST_LABEL: usize = 32;

/// What a tap asks for.
pub enum Tapped {
    Move(Move),
    Squares(Vec<Square>),
}

pub fn read(position: &Position, path: &Path) -> Result<Tapped, Refusal> {
    let squares = path
        .squares(position.rules().board())
        .ok_or(Refusal::Gone)?;
    match position
        .routes()
        .iter()
        .find(|route| route.path.starts_with(&squares))
    {
        Some(route) if route.path == squares => Ok(Tapped::Move(route.whole)),
        Some(_) => Ok(Tapped::Squares(squares)),
        None => Err(Refusal::OldBoard),
    }
}

/// The buttons that follow the squares `chosen` so far.
pub fn buttons(
    position: &Position,
    chosen: &[Square],
    control: impl Fn(Path) -> Control,
) -> Vec<Button> {
    let mut routes = position.listed_routes();
    routes.retain(|route| route.path.starts_with(chosen) && route.path.len() > chosen.len());
    let button = |route: &Route, length: usize| {
        let path = &route.path[..length];
        // The start of a long capture is on the board already, so its label may leave it out.
        let skipped = if chosen.len() > 2 {
            chosen.len() - 1
        } else {
            0
        };
        let before = if skipped > 0 { "…" } else { "" };
        let after = if (2..route.path.len()).contains(&length) {
            "…"
        } else {
            ""
        };
        let label = format!(
            "{before}{}{after}",
            position.write_path(&path[skipped..], route.whole)
        );
        Button::new(label, &control(Path::new(position.rules().board(), path))).style(Style::Move)
    };
    let whole = |route: &Route| button(route, route.path.len());
    let labels_fit = || {
        routes.len() == 1
            || routes
                .iter()
                .all(|route| whole(route).label.len() <= LONGEST_LABEL)
    };
    if routes.len() <= FEW && labels_fit() {
        return routes.iter().map(whole).collect();
    }
    let next = chosen.len();
    let branch = |group: &[Route]| match group {
        [only] if next > 0 => whole(only),
        _ => button(&group[0], next + 1),
    };
    routes
        .chunk_by(|a, b| a.path[next] == b.path[next])
        .map(branch)
        .collect()
}

/// Undoes the last of the squares `chosen`, if there is one.
pub fn back(
    position: &Position,
    chosen: &[Square],
    label: String,
    control: impl Fn(Path) -> Control,
) -> Option<Button> {
    let (_, earlier) = chosen.split_last()?;
    Some(Button::new(
        label,
        &control(Path::new(position.rules().board(), earlier)),
    ))
}
