//! A drill takes only the moves that keep its win.

use crate::{
    club::{error::Result, search::pool::Priority, service::Club},
    engine::{Engine, Limits, review::Evaluation},
    model::{ChosenMove, GameRefusal, Match, Player},
    rules::Game,
};

/// Enough for any proof from the tables. No search is wanted beside it.
const PROOF: Limits = Limits::nodes(200_000).to_depth(1);

impl Club {
    /// Refuses a move that turns a proven win into anything less. The board stays, for another try.
    pub(in crate::club) async fn require_win_kept(
        &self,
        player: &Player,
        game: &Match,
        chosen: &ChosenMove,
    ) -> Result<()> {
        game.require_turn(player.id)?;
        let played = chosen.resolve(game.position())?;
        let before = game.history.clone();
        let mut after = before.clone();
        after.push(played);

        let start = *game.position();

        let clearance = self.clear_position(player.id, &before).await?;
        let endgames = self.endgames.for_analysis(&start).await;
        let judge = move |engine: &mut Engine| {
            let mut evaluate =
                |game: &Game| Evaluation::of(game, engine.analyse(game, PROOF).as_ref());
            let now = evaluate(&after).preceded_by(played);
            let is_thrown_away =
                now.is_exact && now.score.points() <= 0 && is_win(&evaluate(&before));
            is_thrown_away.then_some(now)
        };
        let Some(thrown) = clearance.run(Priority::Quick, endgames, judge).await? else {
            return Ok(());
        };
        let reply = thrown.line.get(1);
        Err(GameRefusal::WinThrownAway {
            played: start.write(played),
            reply: reply.map(|&reply| start.after(played).write(reply)),
            is_lost: thrown.score.points() < 0,
        }
        .into())
    }
}

fn is_win(found: &Evaluation) -> bool {
    found.is_exact && found.score.points() > 0
}
