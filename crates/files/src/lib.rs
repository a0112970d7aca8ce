//! Where Stonehall keeps its files, and writing one so that it appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The folder that the platform gives Stonehall for its data.
pub fn program_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Stonehall").map(|folders| folders.data_local_dir().to_owned())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Takes the place, and the permissions, of any file that is there.
    Replace,
    /// Fails with [`io::ErrorKind::AlreadyExists`] if one is.
    New,
    /// Replaces it with one that, on Unix, only its owner can read.
    Private,
}

/// A crash or a full disk leaves the old file as it was.
pub fn write_whole(path: &Path, bytes: &[u8], manner: Manner) -> io::Result<()> {
    // Resolved, so that it is a link's target that gets replaced and not the link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let (folder, existing) = (path.parent().unwrap_or(path), fs::metadata(path).ok());
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut draft = match manner {
        Manner::Private => NamedTempFile::new_in(folder)?,
        Manner::Replace | Manner::New => {
            tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?
        }
    };
    if let (Manner::Replace, Some(existing)) = (manner, existing) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    if manner == Manner::New { draft.persist_noclobber(path) } else { draft.persist(path) }?;
    Ok(())
}
