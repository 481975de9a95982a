//! Why a request was not seen through.

use super::delivery::Undelivered;
use crate::{club::Failure, model::Refusal};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Failure(#[from] Failure),
    #[error(transparent)]
    Undelivered(#[from] Undelivered),
    #[error("{0}")]
    Picture(String),
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Failure(refusal.into())
    }
}

pub type Result<T = ()> = std::result::Result<T, Fault>;
