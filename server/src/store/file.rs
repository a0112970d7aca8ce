//! Opening the database: the lock, private files, the checks that come before any change, and migrations.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{At as _, Audit, StoreError};

pub const DATABASE: &str = "stonehall.db";
const LOCK: &str = "stonehall.lock";
/// "Hall", in SQLite's header.
const APPLICATION_ID: i32 = 0x4861_6C6C;
/// Bytes, which take a few milliseconds to check.
const CHECKED_AT_ONCE: u64 = 4 << 20;
/// The format's version is the number of these. A released one never changes: add another.
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
];

/// The database, and the files that SQLite keeps beside it.
pub fn database_files() -> [String; 4] {
    ["", "-wal", "-shm", "-journal"].map(|suffix| format!("{DATABASE}{suffix}"))
}

/// A hold on a data folder, until it is dropped or the process ends.
pub struct Lock(File);

impl Drop for Lock {
    // Closing is not enough: a child process that is just starting has a copy of every open file.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// Makes the folder if need be, and locks it.
pub fn lock(folder: &Path) -> Result<Lock, StoreError> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).at(folder)?;
    let lock = open_private(&folder.join(LOCK)).at(folder)?;
    match lock.try_lock() {
        Ok(()) => Ok(Lock(lock)),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(error).at(folder),
    }
}

/// On Windows a new file takes its folder's rights, and a user's data folder is private already.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

pub fn open_for_reading(path: &Path) -> Result<Connection, StoreError> {
    if !path.try_exists().at(path)? {
        return Err(StoreError::Missing(path.into()));
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags).at(path)?;
    // Reading must not need a file descriptor or room on the disk.
    connection.pragma_update(None, "temp_store", "memory").at(path)?;
    Ok(connection)
}

/// Checks that a database is ours and not too new, and returns its version. A blank one has version 0.
pub fn inspect(connection: &Connection, path: &Path) -> Result<usize, StoreError> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0)).at(path);
    match number("PRAGMA application_id")? {
        APPLICATION_ID => {}
        0 if number("SELECT count(*) FROM sqlite_schema")? == 0 => {}
        _ => return Err(StoreError::Foreign(path.into())),
    }
    let version = usize::try_from(number("PRAGMA user_version")?).unwrap_or(usize::MAX);
    if version > MIGRATIONS.len() {
        return Err(StoreError::Newer(path.into()));
    }
    Ok(version)
}

/// Reads every page.
pub fn check_whole(connection: &Connection, path: &Path) -> Result<(), StoreError> {
    match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)).at(path)? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(StoreError::Damaged { path: path.into(), detail: verdict.replace('\n', " ") }),
    }
}

/// Makes or migrates the database if need be. One of the present version is only read, and if it is big, its
/// check is left for later.
pub fn bring_up_to_date(path: &Path) -> Result<Audit, StoreError> {
    // SQLite gives its log the database's own permissions.
    let is_big = open_private(path).and_then(|file| file.metadata()).at(path)?.len() > CHECKED_AT_ONCE;
    let reading = open_for_reading(path)?;
    let version = inspect(&reading, path)?;
    let is_current = version == MIGRATIONS.len();
    if is_current && is_big {
        return Ok(Audit(Some(path.into())));
    }
    check_whole(&reading, path)?;
    if !is_current {
        drop(reading);
        if version > 0 {
            super::backup::keep_before_upgrade(path, version)?;
        }
        migrate(path)?;
    }
    Ok(Audit(None))
}

fn migrate(path: &Path) -> Result<(), StoreError> {
    let mut connection = open_for_writing(path)?;
    connection.pragma_update(None, "application_id", APPLICATION_ID).at(path)?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(io::Error::other).at(path)
}

pub fn open_for_writing(path: &Path) -> Result<Connection, StoreError> {
    let connection = Connection::open(path).at(path)?;
    connection.busy_timeout(Duration::from_secs(1)).at(path)?;
    connection.set_prepared_statement_cache_capacity(32);
    // On macOS only `fullfsync` reaches the disk itself.
    let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY";
    connection.execute_batch(pragmas).at(path)?;
    Ok(connection)
}
