//! From a written move to the legal move that it means, and back.

use super::{
    board::Square,
    diagnosis::{self, MoveError},
    generator,
    moves::Move,
    notation::Notation,
    position::Position,
    routes::{Route, Shorthand, fitting},
};

impl Notation {
    /// The one legal move that this notation names. A full path is matched first. Failing that, a
    /// capture may be named by its first and last squares, or by its first jumps.
    ///
    /// # Errors
    ///
    /// [`MoveError::Ambiguous`] if it fits several legal moves. If it fits none, another
    /// [`MoveError`] says why, such as a square off the board or a compulsory capture.
    pub fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        match self.candidates(position, Shorthand::EndsOrStart)?[..] {
            [only] => Ok(only),
            ref several => Err(MoveError::Ambiguous(several.to_vec())),
        }
    }

    /// Every legal move that this fits; at least one.
    pub(crate) fn candidates(
        &self,
        position: &Position,
        shorthand: Shorthand,
    ) -> Result<Vec<Move>, MoveError> {
        let board = position.rules.board();
        let written = self
            .labels
            .iter()
            .map(|&label| board.find(label))
            .collect::<Result<Vec<_>, _>>()?;
        if let Some(file) = self.file {
            return from_file(position, file, &written, shorthand);
        }
        // Most moves of a stored game are not captures, and can be matched without building routes.
        if let ([from, to], 0) = (&written[..], generator::capturers(position))
            && let Some(&step) = position
                .legal_moves()
                .iter()
                .find(|step| (step.from, step.to) == (*from, *to))
        {
            return Ok(vec![step]);
        }
        let moves = fitting(&position.routes(), &written, shorthand);
        if moves.is_empty() {
            Err(diagnosis::explain(position, &written))
        } else {
            Ok(moves)
        }
    }
}

/// The moves that start anywhere on `file` and then visit the squares in `onward`.
fn from_file(
    position: &Position,
    file: char,
    onward: &[Square],
    shorthand: Shorthand,
) -> Result<Vec<Move>, MoveError> {
    let board = position.rules.board();
    let pieces = position
        .pieces(position.turn)
        .filter(|&square| b'a' + board.coordinates(square).0 == file as u8);
    let paths: Vec<Vec<Square>> = pieces.map(|square| [&[square], onward].concat()).collect();
    let routes = position.routes();
    let moves: Vec<Move> = paths
        .iter()
        .flat_map(|path| fitting(&routes, path, shorthand))
        .collect();
    if !moves.is_empty() {
        return Ok(moves);
    }
    let distance = |path: &&Vec<Square>| {
        board
            .coordinates(path[0])
            .1
            .abs_diff(board.coordinates(path[1]).1)
    };
    Err(paths
        .iter()
        .min_by_key(distance)
        .map_or(MoveError::NoPieceOnFile(file), |nearest| {
            diagnosis::explain(position, nearest)
        }))
}

impl Position {
    pub(crate) fn routes(&self) -> Vec<Route> {
        generator::routes(self, self.rules.0.priority)
    }

    /// One route for each legal move, sorted as a player would list them.
    pub(crate) fn listed_routes(&self) -> Vec<Route> {
        let mut routes = self.routes();
        let mut seen = std::collections::HashSet::new();
        routes.retain(|route| seen.insert(route.whole));
        routes.sort_by_cached_key(|route| {
            route
                .path
                .iter()
                .map(|&square| self.rules.reading_order(square))
                .collect::<Vec<_>>()
        });
        routes
    }

    /// The squares on which the piece stands during a legal move, from first to last.
    pub fn path(&self, legal: Move) -> Vec<Square> {
        let routes = if legal.captured().len() > 1 {
            self.routes()
        } else {
            Vec::new()
        };
        let route = routes.into_iter().find(|route| route.whole == legal);
        route.map_or_else(|| vec![legal.from, legal.to], |route| route.path)
    }

    /// A legal move as its full path, in the rule set's own notation.
    pub fn write(&self, legal: Move) -> String {
        self.write_path(&self.path(legal), legal)
    }

    /// Legal moves that follow one another from here, as full paths with spaces between.
    pub fn write_line(&self, line: &[Move]) -> String {
        let written = line.iter().scan(*self, |position, &legal| {
            let text = position.write(legal);
            *position = position.play(legal).ok()?;
            Some(text)
        });
        written.collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn write_route(&self, route: &Route) -> String {
        self.write_path(&route.path, route.whole)
    }

    /// Writes a move's first and last squares, or its full path if another move shares those.
    pub(crate) fn write_short(&self, legal: Move) -> String {
        let shares_ends =
            |other: &Move| *other != legal && (other.from, other.to) == (legal.from, legal.to);
        if self.legal_moves().iter().any(shares_ends) {
            self.write(legal)
        } else {
            self.write_path(&[legal.from, legal.to], legal)
        }
    }

    /// Writes `path`, which is all or the start of the move `whole`, in this rule set's notation.
    pub(crate) fn write_path(&self, path: &[Square], whole: Move) -> String {
        self.write_squares(
            path,
            if whole.is_capture() {
                self.rules.0.capture_sign
            } else {
                '-'
            },
        )
    }

    pub(crate) fn write_squares(&self, path: &[Square], sign: char) -> String {
        let names: Vec<String> = path
            .iter()
            .map(|&square| self.rules.square_name(square))
            .collect();
        names.join(sign.encode_utf8(&mut [0; 4]))
    }
}
