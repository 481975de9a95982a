//! Why a picture could not be made.

/// A picture could not be encoded.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode the picture: {0}")]
pub struct EncodeError(String);

impl EncodeError {
    pub(super) fn of(cause: impl std::error::Error) -> Self {
        Self(cause.to_string())
    }
}
