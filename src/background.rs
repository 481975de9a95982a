//! Threads of low priority, for work whose size a member chooses, such as reading or writing a large file.
//!
//! With one job at a time, no number of them can take more than one core, or the memory of more than one.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{LazyLock, mpsc},
};

use tokio::sync::oneshot;

use crate::simulated;

type Job = Box<dyn FnOnce() + Send>;

/// One thread, which starts with its first job. It is detached, so an unfinished job does not delay the exit.
pub struct Background(LazyLock<mpsc::Sender<Job>>);

impl Background {
    pub const fn new() -> Self {
        Self(LazyLock::new(start))
    }

    /// `None` if `work` panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, done) = oneshot::channel();
        self.0
            .send(Box::new(move || drop(sender.send(work()))))
            .ok()?;
        simulated::wait(done).await.ok()
    }
}

/// Runs `work` on the thread that all jobs of under a second share.
pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    static SHARED: Background = Background::new();
    SHARED.run(work).await
}

fn start() -> mpsc::Sender<Job> {
    let (queue, jobs) = mpsc::channel::<Job>();
    std::thread::spawn(move || {
        lower_priority();
        for job in jobs {
            let _ = catch_unwind(AssertUnwindSafe(job));
        }
    });
    queue
}

/// On Linux this affects only the calling thread. At a still lower priority, a busy host would stall it for minutes.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
