//! Copying the database out while it is in use, and putting a copy back.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::file::{self, DATABASE};
use super::journal::Sweeper;
use super::{At as _, StoreError, recovery};
use crate::game::Date;

/// Writes everything in the data folder, as of one moment, to one file. The hall may be running.
pub fn backup(data: &Path, to: &Path, overwrite: bool) -> Result<(), StoreError> {
    let folder = to.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut live = file::database_files().into_iter().filter_map(|name| data.join(name).canonicalize().ok());
    if let Ok(existing) = to.canonicalize()
        && (!overwrite || live.any(|live| live == existing))
    {
        return Err(StoreError::Exists(to.into()));
    }
    copy(&data.join(DATABASE), folder)?.persist(to).map_err(io::Error::from).at(to).map(drop)
}

/// Makes a backup the hall's database. Returns the folder that the one before it was moved to.
pub fn restore(data: &Path, from: &Path) -> Result<Option<PathBuf>, StoreError> {
    let _lock = file::lock(data)?;
    // In a folder of its own, with whatever a migration leaves beside it.
    let scratch = tempfile::tempdir_in(data).at(data)?;
    let restored = copy(from, scratch.path())?;
    // The hall must be able to start from it.
    file::bring_up_to_date(restored.path())?;
    recovery::load(&file::open_for_reading(restored.path())?, &mut Sweeper::default()).at(from)?;
    let database = data.join(DATABASE);
    let kept = set_aside(data)?;
    restored.persist(&database).map_err(io::Error::from).at(&database)?;
    Ok(kept)
}

/// A migration can't be undone, and an older Stonehall refuses its result.
pub fn keep_before_upgrade(database: &Path, version: usize) -> Result<(), StoreError> {
    let to = database.with_file_name(format!("before-upgrade-{version}.db"));
    let folder = database.parent().unwrap_or(Path::new("."));
    copy(database, folder)?.persist(&to).map_err(io::Error::from).at(&to).map(drop)
}

/// A checked, private and complete copy in `folder`, which is on the disk when this returns.
fn copy(source: &Path, folder: &Path) -> Result<NamedTempFile, StoreError> {
    let connection = file::open_for_reading(source)?;
    if file::inspect(&connection, source)? == 0 {
        return Err(StoreError::Foreign(source.into()));
    }
    file::check_whole(&connection, source)?;
    let copy = NamedTempFile::new_in(folder).at(folder)?;
    let name =
        copy.path().to_str().ok_or_else(|| io::Error::other("the path is not valid Unicode")).at(folder)?;
    connection.execute("VACUUM INTO ?", [name]).at(folder)?;
    copy.as_file().sync_all().at(folder)?;
    Ok(copy)
}

/// Moves the database and its log, damaged or not, into a folder that is a data folder in its own right.
///
/// A log goes even if its database is gone, or SQLite would play it into the restored one.
fn set_aside(data: &Path) -> Result<Option<PathBuf>, StoreError> {
    let names = file::database_files();
    let present: Vec<_> = names.iter().filter(|name| data.join(name).exists()).collect();
    if present.is_empty() {
        return Ok(None);
    }
    let prefix = format!("before-restore-{}-", Date::today().0);
    let kept = tempfile::Builder::new().prefix(&prefix).rand_bytes(2).tempdir_in(data).at(data)?.keep();
    present.into_iter().try_for_each(|name| fs::rename(data.join(name), kept.join(name))).at(data)?;
    Ok(Some(kept))
}
