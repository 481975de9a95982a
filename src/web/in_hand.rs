//! The requests that one page is waiting for. They run apart, so that the page sees its move while
//! the computer is still thinking, and its pings are answered during a review.

use tokio::{sync::watch, task::JoinSet};

use super::{
    protocol::{Subject, ToPage},
    requests::refusal,
};
use crate::{
    club::{ClubError, Progress},
    model::{Language, Refusal},
};

/// Enough for a review or a hint, the list of games, the computer's answer, and a few actions.
const MOST: usize = 6;

pub(super) struct InHand {
    tasks: JoinSet<Option<ToPage>>,
    /// That of the page's reviews.
    pub progress: Progress,
    percent: watch::Receiver<usize>,
    language: Language,
}

impl InHand {
    pub fn new(language: Language) -> Self {
        let progress = Progress::default();
        Self {
            tasks: JoinSet::new(),
            percent: progress.subscribe(),
            progress,
            language,
        }
    }

    /// Returns the refusal to send if too many are in hand already.
    pub fn begin(
        &mut self,
        subject: Option<Subject>,
        request: impl Future<Output = Result<Option<ToPage>, ClubError>> + Send + 'static,
    ) -> Option<ToPage> {
        let language = self.language;
        if self.tasks.len() >= MOST {
            return Some(refusal(Refusal::Busy.into(), subject, language));
        }
        self.tasks.spawn(async move {
            request
                .await
                .unwrap_or_else(|error| Some(refusal(error, subject, language)))
        });
        None
    }

    /// Waits for something to tell the page. Nothing is lost if the wait is dropped.
    pub async fn next(&mut self) -> ToPage {
        loop {
            tokio::select! {
                biased;
                Ok(()) = self.percent.changed() => return ToPage::Progress { percent: *self.percent.borrow() },
                Some(done) = self.tasks.join_next() => match done {
                    Ok(Some(answer)) => return answer,
                    Ok(None) => {}
                    Err(_) => return refusal(Refusal::Broken.into(), None, self.language),
                },
            }
        }
    }
}

impl Drop for InHand {
    /// An action that has been sent is seen through, and so is the computer's answer to it.
    fn drop(&mut self) {
        self.tasks.detach_all();
    }
}
