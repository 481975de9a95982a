//! Noticing that the SQLite file is no longer the one that was opened.
//!
//! SQLite goes on writing to a file that has been deleted or replaced, and those writes are lost.

use std::{
    fs::{File, Metadata},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;

use crate::store::error::{Result, StoreError};

/// The magic string, the page size and the journal mode. The mode changes if a backup is copied over the file.
type Header = [u8; 20];

pub(in crate::store) struct FileGuard {
    path: PathBuf,
    /// It stays open, since closing any handle to a file drops all of the process's locks on it.
    file: Mutex<File>,
    identity: (u64, u64),
    header: Header,
    is_replaced: AtomicBool,
}

impl FileGuard {
    pub fn new(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        Ok(Self {
            path: path.to_owned(),
            identity: identity(&file.metadata()?),
            header: read_header(&mut file)?,
            file: Mutex::new(file),
            is_replaced: AtomicBool::new(false),
        })
    }

    /// Fails if the file has been replaced, and keeps failing until the bot restarts.
    pub fn check(&self) -> Result<()> {
        if self.is_replaced.load(Ordering::Relaxed) {
            return Err(StoreError::Replaced);
        }
        if !self.has_changed() {
            return Ok(());
        }
        self.is_replaced.store(true, Ordering::Relaxed);
        tracing::error!(
            database = %self.path.display(),
            "the database file was deleted or replaced while the bot ran, so every change is refused. Stop the bot, \
            run damas restore FILE to put a backup in its place, and start again"
        );
        Err(StoreError::Replaced)
    }

    fn has_changed(&self) -> bool {
        let is_other_file = match self.path.metadata() {
            Ok(metadata) => identity(&metadata) != self.identity,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        let is_overwritten = match read_header(&mut self.file.lock()) {
            Ok(header) => header != self.header,
            Err(error) => error.kind() == io::ErrorKind::UnexpectedEof,
        };
        is_other_file || is_overwritten
    }
}

fn read_header(file: &mut File) -> io::Result<Header> {
    let mut header = Header::default();
    file.rewind()?;
    file.read_exact(&mut header)?;
    Ok(header)
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

/// Windows lets nobody delete or rename a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}
