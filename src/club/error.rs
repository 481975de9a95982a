//! Why a use case did not go through.

use crate::{model::Refusal, store::StoreError};

#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The interaction has been applied before, and needs no second answer.
    #[error("a repeated event")]
    Repeated,
    #[error(transparent)]
    Store(StoreError),
}

impl<R: Into<Refusal>> From<R> for ClubError {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for ClubError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Refusal::Raced.into(),
            StoreError::Replaced => Refusal::DatabaseReplaced.into(),
            StoreError::Busy => Refusal::Busy.into(),
            other => Self::Store(other),
        }
    }
}

pub(super) type Result<T> = std::result::Result<T, ClubError>;
