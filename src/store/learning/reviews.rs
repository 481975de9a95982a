//! Reviews.

use crate::{
    engine::review::Review,
    model::{GameId, PlayerId, Scope},
    rules::pdn::{GameResult, Reader, Record},
    store::{
        columns::{row, scope_key},
        error::{Result, StoreError},
        session::Session,
    },
};

row! {
    struct ReviewRow {
        pdn: String,
        opinions: String,
    }
}

impl Session {
    pub async fn review(&mut self, scope: Scope, id: GameId) -> Result<Option<Review>> {
        let query = sql!(
            "SELECT pdn, opinions FROM reviews WHERE id = $1 AND scope = $2",
            id.0,
            scope_key(scope)
        );
        let Some(row) = self.first::<ReviewRow>(query).await? else {
            return Ok(None);
        };
        let record = Reader::new(row.pdn.as_bytes()).next().and_then(Result::ok);
        let review = record.and_then(|record| Review::read(record.game().clone(), &row.opinions));
        review.map(Some).ok_or(StoreError::Unreadable("review"))
    }

    pub async fn save_review(
        &mut self,
        scope: Scope,
        id: GameId,
        owner: Option<PlayerId>,
        review: &Review,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO reviews (id, scope, owner_id, pdn, opinions) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            id.0,
            scope_key(scope),
            owner.map(|owner| owner.0),
            Record::new(review.game().clone(), GameResult::Unknown).to_string(),
            review.write_evaluations(),
        );
        self.run(query).await.map(drop)
    }
}
