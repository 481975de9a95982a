//! Drawing off the async threads, a few pictures at a time.

use tokio::sync::Semaphore;

use super::{
    error::{ChatError, Result},
    message::File,
    text,
};
use crate::{
    model::Language,
    picture::{Animation, Diagram, EncodeError},
};

type Encoded = std::result::Result<Vec<u8>, EncodeError>;

pub struct Painter {
    /// One for each core. With fewer, boards queue up in a burst while a core stands idle.
    png_permits: Semaphore,
    /// GIFs are slow to draw, so they have their own permits and do not delay boards.
    gif_permits: Semaphore,
}

impl Painter {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            png_permits: Semaphore::new(cores),
            gif_permits: Semaphore::new(1),
        }
    }

    pub async fn png(&self, draw: impl FnOnce() -> Encoded + Send + 'static) -> Result<Vec<u8>> {
        encode(&self.png_permits, draw).await
    }

    /// For a picture that is too slow to wait among the boards.
    pub async fn large_png(
        &self,
        draw: impl FnOnce() -> Encoded + Send + 'static,
    ) -> Result<Vec<u8>> {
        encode(&self.gif_permits, draw).await
    }

    pub async fn gif(&self, animation: Animation) -> Result<Vec<u8>> {
        encode(&self.gif_permits, move || animation.gif()).await
    }

    pub async fn board(&self, diagram: Diagram, language: Language) -> Result<File> {
        let copy = diagram.clone();
        let bytes = self.png(move || copy.png()).await?;
        let file = File::new("board.png", bytes, text::describe(&diagram, language));
        Ok(File {
            diagram: Some(diagram),
            ..file
        })
    }
}

async fn encode(
    permits: &Semaphore,
    draw: impl FnOnce() -> Encoded + Send + 'static,
) -> Result<Vec<u8>> {
    let _permit = permits.acquire().await;
    let encoded = tokio::task::spawn_blocking(draw)
        .await
        .map_err(|error| ChatError::Picture(error.to_string()))?;
    encoded.map_err(|error| ChatError::Picture(error.to_string()))
}
