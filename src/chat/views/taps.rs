//! The legal moves as buttons.
//!
//! A few moves get a button each. Otherwise the player picks the piece, and then goes jump by jump
//! until few are left. No step has more than 20 choices, so four rows always hold them.

use crate::{
    chat::{
        Button, Style,
        control::{Control, Path},
    },
    model::Refusal,
    rules::{Position, Square, generator::Route},
};

const FEW: usize = 10;
/// Longer labels are cut off on a phone.
const LONGEST_LABEL: usize = 32;

/// What a tap asks for.
pub enum Tapped {
    /// A whole move, written out.
    Move(String),
    Squares(Vec<Square>),
}

pub fn read(position: &Position, path: &Path) -> Result<Tapped, Refusal> {
    let squares = path.squares(position.rules().board()).ok_or(Refusal::Gone)?;
    match position.routes().iter().find(|route| route.path.starts_with(&squares)) {
        Some(route) if route.path == squares => Ok(Tapped::Move(position.write_route(route))),
        Some(_) => Ok(Tapped::Squares(squares)),
        None => Err(Refusal::OldBoard),
    }
}

/// The buttons that follow the squares `chosen` so far.
pub fn buttons(position: &Position, chosen: &[Square], control: impl Fn(Path) -> Control) -> Vec<Button> {
    let mut routes = position.listed_routes();
    routes.retain(|route| route.path.starts_with(chosen) && route.path.len() > chosen.len());
    let is_capture = routes.first().is_some_and(|route| route.whole.is_capture());
    let button = |path: &[Square], is_whole: bool| {
        // The start of a long capture is on the board already, so its label may leave it out.
        let skipped = if chosen.len() > 2 { chosen.len() - 1 } else { 0 };
        let (before, after) = (if skipped > 0 { "…" } else { "" }, if is_whole || path.len() == 1 { "" } else { "…" });
        let label = format!("{before}{}{after}", position.write_path(&path[skipped..], is_capture));
        Button::new(label, &control(Path::new(position.rules().board(), path))).style(Style::Move)
    };
    let whole = |route: &Route| button(&route.path, true);
    if routes.len() <= FEW
        && (routes.len() == 1 || routes.iter().all(|route| whole(route).label.len() <= LONGEST_LABEL))
    {
        return routes.iter().map(whole).collect();
    }
    let next = chosen.len();
    let branch = |group: &[Route]| match group {
        [only] if next > 0 => whole(only),
        _ => button(&group[0].path[..=next], false),
    };
    routes.chunk_by(|a, b| a.path[next] == b.path[next]).map(branch).collect()
}

/// Undoes the last of the squares `chosen`, if there is one.
pub fn back(
    position: &Position,
    chosen: &[Square],
    label: String,
    control: impl Fn(Path) -> Control,
) -> Option<Button> {
    let (_, earlier) = chosen.split_last()?;
    Some(Button::new(label, &control(Path::new(position.rules().board(), earlier))))
}
