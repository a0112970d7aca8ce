//! The file in which a bot keeps what it has learned about servers.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use stonehall_files::{Manner, program_folder, write_whole};
use stonehall_protocol::Nickname;
use stonehall_sdk::Keyring;

use crate::stream::Stream;

const MAX_BYTES: usize = 1 << 20;

pub struct KeyringFile {
    /// `None` keeps nothing.
    path: Option<PathBuf>,
    saved: Keyring,
}

impl KeyringFile {
    pub fn open(path: Option<PathBuf>) -> Result<Self> {
        let read = |path: &Path| match Stream::File(path.into()).read(MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => anyhow::Ok(Keyring::default()),
            bytes => Ok(serde_json::from_slice(&bytes?)?),
        };
        let saved =
            path.as_deref().map(|path| read(path).with_context(|| format!("cannot read {}", path.display())));
        Ok(Self { saved: saved.transpose()?.unwrap_or_default(), path })
    }

    pub const fn keyring(&self) -> &Keyring {
        &self.saved
    }

    pub fn keep(&mut self, keyring: Keyring) -> Result<()> {
        if let Some(path) = self.path.as_deref().filter(|_| keyring != self.saved) {
            write_whole(path, &serde_json::to_vec(&keyring)?, Manner::Private)
                .with_context(|| format!("cannot write {}", path.display()))?;
            self.saved = keyring;
        }
        Ok(())
    }
}

/// A password must go only to the hall that had it before, so a bot with one always keeps a keyring.
pub fn usual_path(nickname: &Nickname) -> Result<PathBuf> {
    let folder = program_folder().context("there is no data folder: give --keyring")?.join("bots");
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let name: String = nickname.as_str().bytes().map(|byte| format!("{byte:02x}")).collect();
    Ok(folder.join(name + ".json"))
}
