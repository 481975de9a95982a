//! The `damas` binary as a running bot.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
};

use super::eventually;

/// A running bot, which is killed when this is dropped.
pub struct Bot {
    child: Child,
    log: Arc<Mutex<String>>,
    reader: std::thread::JoinHandle<()>,
}

impl Bot {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let log = Arc::<Mutex<String>>::default();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let written = log.clone();
        let reader = std::thread::spawn(move || {
            stderr
                .lines()
                .for_each(|line| *written.lock().unwrap() += &(line.unwrap() + "\n"))
        });
        Self { child, log, reader }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// The address of `/health` and `/metrics`, once the log names it.
    pub fn address(&self) -> Option<String> {
        Some(
            self.log()
                .split("address=")
                .nth(1)?
                .split_whitespace()
                .next()?
                .to_owned(),
        )
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the bot exits", async || {
            self.child
                .try_wait()
                .unwrap()
                .filter(|_| self.reader.is_finished())
        })
        .await
    }

    /// Checks what must hold for the log of any run.
    pub fn audit(&self) {
        let log = self.log();
        for banned in [
            "panicked",
            "cannot be worded",
            "locked out of order",
            super::discord::TOKEN,
            "itok-",
        ] {
            assert!(!log.contains(banned), "the log holds {banned:?}:\n{log}");
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("the bot's log:\n{}", self.log());
        } else {
            self.audit();
        }
    }
}
