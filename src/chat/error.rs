//! Why a request failed.

use super::delivery::Undelivered;
use crate::{club::ClubError, model::Refusal};

#[derive(Debug, thiserror::Error)]
pub enum ChatError {
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(transparent)]
    Undelivered(#[from] Undelivered),
    #[error("{0}")]
    Picture(String),
}

impl<R: Into<Refusal>> From<R> for ChatError {
    fn from(refusal: R) -> Self {
        Self::Club(ClubError::from(refusal))
    }
}

pub type Result<T = ()> = std::result::Result<T, ChatError>;
