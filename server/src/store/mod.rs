//! Everything on disk: one SQLite database in the data folder.

mod audit;
mod backup;
mod file;
mod journal;
mod reader;
mod recovery;
mod rows;
mod writer;

use std::io;
use std::path::{Path, PathBuf};

pub use audit::Audit;
pub use backup::{backup, restore};
pub use file::DATABASE;
pub use reader::Reader;
pub use recovery::Stored;
use rusqlite::ErrorCode;
pub use writer::{Checkpoint, Ending, Write, Writer};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another hall is using {}: stop it, or choose another data folder", .0.display())]
    InUse(PathBuf),
    #[error("{} is damaged ({detail}) and was left as it is: restore a backup, or choose another data folder", path.display())]
    Damaged { path: PathBuf, detail: String },
    #[error("{} is not a Stonehall database, and was left as it is", .0.display())]
    Foreign(PathBuf),
    #[error("{} was written by a newer Stonehall, and was left as it is: upgrade this one", .0.display())]
    Newer(PathBuf),
    #[error("there is nothing stored at {}", .0.display())]
    Missing(PathBuf),
    #[error("{} exists already: choose another name", .0.display())]
    Exists(PathBuf),
    #[error("cannot use {}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
}

/// Adds the file's name to an error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T, StoreError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, StoreError> {
        self.map_err(|source| StoreError::Io { path: path.into(), source })
    }
}

impl<T> At<T> for rusqlite::Result<T> {
    fn at(self, path: &Path) -> Result<T, StoreError> {
        self.map_err(|error| match error.sqlite_error_code() {
            // With no code from SQLite, it was a row that made no sense.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                StoreError::Damaged { path: path.into(), detail: error.to_string() }
            }
            // This is all that SQLite says when there is no room for the index of its log.
            Some(ErrorCode::SystemIoFailure) => {
                StoreError::Io { path: path.into(), source: io::Error::other("the disk is full or failing") }
            }
            Some(_) => StoreError::Io { path: path.into(), source: io::Error::other(error) },
        })
    }
}

/// Takes the folder for this server alone, and reads what the hall starts from.
pub fn open(folder: &Path) -> Result<(Writer, Reader, Stored, Audit), StoreError> {
    let lock = file::lock(folder)?;
    let path = folder.join(DATABASE);
    let audit = file::bring_up_to_date(&path)?;
    // Only reading finds a row that makes no sense, and even an idle writer changes the file.
    let reading = file::open_for_reading(&path)?;
    let mut sweeper = journal::Sweeper::default();
    let stored = recovery::load(&reading, &mut sweeper).at(&path)?;
    let writing = file::open_for_writing(&path)?;
    Ok((Writer::new(writing, path, sweeper, lock), Reader::new(reading), stored, audit))
}
