//! A challenge or a game, as one viewer sees it.

use super::{
    actions::{ActionView, actions},
    challenge, progress, result,
    viewer::Viewer,
};
use crate::{
    club::Aftermath,
    model::{Language, Match, Stage, Timestamp},
    picture::Theme,
    rules::{ByColor, Color},
    views::{
        names::{name, rules_name},
        sentence::Sentence,
    },
};

pub struct GameView {
    /// The last move, or the last two if the second is the computer's answer.
    pub played: Vec<Sentence>,
    /// What else last happened, and then who must act or how the game ended.
    pub status: Vec<Sentence>,
    /// The small print of an open challenge.
    pub terms: Option<Sentence>,
    /// What the viewer may do, other than move.
    pub actions: Vec<ActionView>,
    pub may_move: bool,
    /// The side at the bottom of the board.
    pub bottom: Color,
    pub theme: Theme,
}

pub fn game(game: &Match, aftermath: &Aftermath, viewer: &Viewer, now: Timestamp) -> GameView {
    let language = viewer.language(game);
    let plies = game.history.moves().len();
    let (bottom, theme) = viewer.appearance(game);
    GameView {
        played: (plies - recent_plies(game)..plies)
            .map(|ply| played(game, ply, language))
            .collect(),
        status: match game.stage {
            Stage::Proposed => challenge::invitation(game, viewer),
            Stage::Closed(ending) => vec![challenge::closed(game, ending, language)],
            Stage::Running { .. } => progress::status(game, viewer, now),
            Stage::Over { ending, .. } => result::status(game, ending, aftermath, viewer),
        },
        terms: game.is_proposed().then(|| challenge::terms(game, language)),
        actions: actions(game, aftermath, viewer),
        may_move: game.is_running() && viewer.acts_for(game.player(game.position().turn())),
        bottom,
        theme,
    }
}

/// The players and the rule set.
pub fn heading(game: &Match) -> Sentence {
    let ByColor { white, black } =
        ByColor::from_fn(|color| name(game.player(color), game.language));
    sentence!(
        game.language,
        "board-heading",
        white = white,
        black = black,
        rules = rules_name(game.rules(), game.language)
    )
}

/// The computer's answer is shown together with the move that it answers.
pub fn recent_plies(game: &Match) -> usize {
    let wanted = if game.computer_color() == Some(!game.position().turn()) {
        2
    } else {
        1
    };
    game.history.moves().len().min(wanted)
}

fn played(game: &Match, ply: usize, language: Language) -> Sentence {
    let before = &game.history.positions()[ply];
    let played = game.history.moves()[ply];
    let key = if played.crowns() {
        key!("board-played-and-crowned")
    } else {
        key!("board-played")
    };
    let name = name(game.player(before.turn()), language);
    sentence!(
        language,
        key,
        name = name,
        played = before.write(played),
        taken = played.captured().len()
    )
}
