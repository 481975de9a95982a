//! A finished game's review, for its page.

use serde::Serialize;

use super::board::MoveView;
use crate::{
    club::{Caller, Club, ClubError, Progress},
    engine::{Score, review::Mistake},
    model::GameId,
    views::{self, Sentence},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    summary: Vec<String>,
    /// White's share of the point in each position, from 0 to 1.
    shares: Vec<f32>,
    mistakes: Vec<MistakeView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MistakeView {
    ply: usize,
    text: String,
    better: MoveView,
}

/// Works the review out unless it is stored.
pub async fn review(club: &Club, caller: &Caller, id: GameId) -> Result<ReviewView, ClubError> {
    let reviewable = club.admit_review(caller, id).await?;
    let review = club
        .review(caller, reviewable, &Progress::default())
        .await?;
    let game = &club.open_game(caller, id).await?;
    let shown = views::review::ReviewView::new(&review, Some(game), caller);
    let view = |mistake: &Mistake| {
        let position = game.history.positions()[mistake.ply];
        MistakeView {
            ply: mistake.ply,
            text: shown.entry(&review, mistake).to_string(),
            better: MoveView::new(
                &game.start_position(),
                mistake.ply,
                mistake.moves.better_move(),
                &position.path(mistake.moves.better_move()),
            ),
        }
    };
    Ok(ReviewView {
        summary: shown.summary.iter().map(Sentence::to_string).collect(),
        shares: review.scores().map(Score::expectation).collect(),
        mistakes: shown.mistakes.iter().map(view).collect(),
    })
}
