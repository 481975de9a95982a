//! The ratings of solvers and of puzzles.

use std::collections::HashMap;

use crate::{
    engine::puzzles::Motif,
    model::{PlayerId, PuzzleRating, Solver, Wish},
    rules::Rules,
    store::{columns::row, error::Result, session::Session},
};

row! {
    struct SolverRow {
        rules: Rules,
        rating: i64,
        deviation: i64,
        grade: Option<usize>,
        motif: Option<String>,
    }
}

row! {
    struct PuzzleRow {
        puzzle: usize,
        rating: i64,
        deviation: i64,
    }
}

impl From<SolverRow> for Solver {
    fn from(row: SolverRow) -> Self {
        let wish = Wish {
            grade: row.grade.and_then(|grade| grade.try_into().ok()),
            motif: row.motif.as_deref().and_then(Motif::named),
        };
        Self {
            rating: PuzzleRating {
                points: row.rating,
                deviation: row.deviation,
            },
            wish,
        }
    }
}

impl Session {
    pub async fn solver(&mut self, member: PlayerId, rules: Rules) -> Result<Solver> {
        let query = "SELECT * FROM solvers WHERE player_id = $1 AND rules = $2";
        let row: Option<SolverRow> = self.first(sql!(query, member.0, rules.name())).await?;
        Ok(row.map(Solver::from).unwrap_or_default())
    }

    /// Like [`solver`](Self::solver), and no other write changes it before the commit.
    pub async fn lock_solver(&mut self, member: PlayerId, rules: Rules) -> Result<Solver> {
        let upsert =
            "INSERT INTO solvers (player_id, rules, rating, deviation) VALUES ($1, $2, $3, $4)
            ON CONFLICT (player_id, rules) DO UPDATE SET rules = $2 RETURNING *";
        let new = PuzzleRating::NEW_SOLVER;
        let row: Option<SolverRow> = self
            .first(sql!(
                upsert,
                member.0,
                rules.name(),
                new.points,
                new.deviation
            ))
            .await?;
        Ok(row.map(Solver::from).unwrap_or_default())
    }

    /// A member's rating in each rule set in which they have one, the surest first.
    pub async fn solver_ratings(&mut self, member: PlayerId) -> Result<Vec<(Rules, PuzzleRating)>> {
        let query = "SELECT * FROM solvers WHERE player_id = $1 ORDER BY deviation, rules";
        let rows: Vec<SolverRow> = self.all(sql!(query, member.0)).await?;
        let ratings = rows
            .into_iter()
            .map(|row| (row.rules, Solver::from(row).rating));
        Ok(ratings
            .filter(|&(_, rating)| rating != PuzzleRating::NEW_SOLVER)
            .collect())
    }

    pub async fn save_solver(
        &mut self,
        member: PlayerId,
        rules: Rules,
        solver: Solver,
    ) -> Result<()> {
        let update = "UPDATE solvers SET rating = $3, deviation = $4, grade = $5, motif = $6
            WHERE player_id = $1 AND rules = $2";
        let Solver { rating, wish } = solver;
        let query = sql!(
            update,
            member.0,
            rules.name(),
            rating.points,
            rating.deviation,
            wish.grade.map(i64::from),
            wish.motif.map(Motif::name)
        );
        self.run(query).await.map(drop)
    }

    /// A puzzle's rating, or `first` if nobody has tried it. No other write changes it before the commit.
    pub async fn lock_puzzle_rating(
        &mut self,
        rules: Rules,
        index: usize,
        first: PuzzleRating,
    ) -> Result<PuzzleRating> {
        let upsert =
            "INSERT INTO puzzle_ratings (rules, puzzle, rating, deviation) VALUES ($1, $2, $3, $4)
            ON CONFLICT (rules, puzzle) DO UPDATE SET rules = $1 RETURNING *";
        let query = sql!(
            upsert,
            rules.name(),
            index as i64,
            first.points,
            first.deviation
        );
        let row: Option<PuzzleRow> = self.first(query).await?;
        Ok(row.map_or(first, |row| PuzzleRating {
            points: row.rating,
            deviation: row.deviation,
        }))
    }

    /// The points of each puzzle that has been tried, by its index.
    pub async fn puzzle_points(&mut self, rules: Rules) -> Result<HashMap<usize, i64>> {
        let query = sql!(
            "SELECT * FROM puzzle_ratings WHERE rules = $1",
            rules.name()
        );
        let rows: Vec<PuzzleRow> = self.all(query).await?;
        Ok(rows
            .into_iter()
            .map(|row| (row.puzzle, row.rating))
            .collect())
    }

    pub async fn save_puzzle_rating(
        &mut self,
        rules: Rules,
        index: usize,
        rating: PuzzleRating,
    ) -> Result<()> {
        let update = "UPDATE puzzle_ratings SET rating = $3, deviation = $4 WHERE rules = $1 AND puzzle = $2";
        let query = sql!(
            update,
            rules.name(),
            index as i64,
            rating.points,
            rating.deviation
        );
        self.run(query).await.map(drop)
    }
}
