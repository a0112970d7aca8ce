//! A window's preferences on disk. Each open window has a file to itself, so two on one computer are two players.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde::Deserialize;
use stonehall_files::{Manner, write_whole};

use super::files::file_error;
use crate::services::preferences::{FORMAT, Preferences};

/// A virus scanner may hold the file for a moment.
const RETRY: Duration = Duration::from_secs(2);

/// Keeps one window's file up to date, from a thread of its own. Dropping it waits for the last write.
pub struct Keeper {
    saved: Preferences,
    writer: Option<(Sender<Preferences>, JoinHandle<()>)>,
    complaints: Receiver<Complaint>,
}

impl Keeper {
    /// Takes the first file that no other window holds.
    pub fn open(folder: &Path) -> (Self, Preferences) {
        let (complain, complaints) = mpsc::channel();
        let (slot, saved, complaint) = match take_slot(folder) {
            Ok((slot, saved, complaint)) => (Some(slot), saved, complaint),
            Err(error) => (None, Preferences::default(), Some(Complaint::Unusable(folder.into(), error))),
        };
        complaint.map(|complaint| complain.send(complaint));
        let writer = slot.map(|slot| {
            let (sender, versions) = mpsc::channel::<Preferences>();
            (sender, thread::spawn(move || slot.keep_writing(&versions, &complain)))
        });
        (Self { saved: saved.clone(), writer, complaints }, saved)
    }

    pub fn save_if_changed(&mut self, preferences: &Preferences) -> Option<Complaint> {
        if self.saved != *preferences {
            self.saved = preferences.clone();
            if let Some((sender, _)) = &self.writer {
                sender.send(preferences.clone()).ok();
            }
        }
        self.complaints.try_recv().ok()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

pub enum Complaint {
    Unusable(PathBuf, io::Error),
    /// A damaged file was copied here.
    SetAside(PathBuf),
}

impl Complaint {
    pub fn words(&self) -> String {
        match self {
            Self::Unusable(path, error) => tr!("preferences-unsaved", cause = file_error(path, error)),
            Self::SetAside(path) => tr!("preferences-set-aside", path = path.display().to_string()),
        }
    }
}

struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn keep_writing(self, versions: &Receiver<Preferences>, complain: &Sender<Complaint>) {
        let (mut unwritten, mut is_open) = (None, true);
        while is_open {
            let was_failing = unwritten.is_some();
            let next = versions.recv_timeout(if was_failing { RETRY } else { Duration::MAX });
            is_open = next != Err(RecvTimeoutError::Disconnected);
            let Some(latest) = versions.try_iter().last().or(next.ok()).or(unwritten) else { return };
            let failure = write(&self.path, &latest).err();
            unwritten = failure.is_some().then_some(latest);
            if let (Some(error), false) = (failure, was_failing) {
                complain.send(Complaint::Unusable(self.path.clone(), error)).ok();
            }
        }
    }
}

enum Contents {
    Read(Box<Preferences>),
    Missing,
    /// With what could still be read.
    Damaged(Box<Preferences>),
    Newer,
}

fn take_slot(folder: &Path) -> io::Result<(Slot, Preferences, Option<Complaint>)> {
    fs::create_dir_all(folder)?;
    let file = |number: u32, extension| folder.join(format!("window-{number}.{extension}"));
    for number in 1..=100 {
        let lock = File::options().create(true).write(true).truncate(false).open(file(number, "lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => continue,
            locked => locked?,
        }
        let path = file(number, "json");
        let (preferences, complaint) = match read(&path)? {
            Contents::Read(preferences) => (*preferences, None),
            Contents::Newer => continue,
            Contents::Missing => match read(&file(1, "json")) {
                Ok(Contents::Read(first)) => {
                    let Preferences { language, dark, comfort, recent, .. } = *first;
                    (Preferences { language, dark, comfort, recent, ..Preferences::default() }, None)
                }
                _ => (Preferences::default(), None),
            },
            Contents::Damaged(rest) => {
                let aside =
                    folder.join(format!("window-{number}.damaged-{}", jiff::Timestamp::now().as_second()));
                fs::copy(&path, &aside)?;
                write(&path, &rest)?;
                (*rest, Some(Complaint::SetAside(aside)))
            }
        };
        return Ok((Slot { path, _lock: lock }, preferences, complaint));
    }
    Err(ErrorKind::ResourceBusy.into())
}

fn write(path: &Path, preferences: &Preferences) -> io::Result<()> {
    write_whole(path, &serde_json::to_vec(preferences)?, Manner::Private)
}

fn read(path: &Path) -> io::Result<Contents> {
    #[derive(Deserialize)]
    struct Format {
        format: u32,
    }

    let json = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Contents::Missing),
        json => json?,
    };
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
    let salvage =
        |_| Contents::Damaged(Preferences::salvage(serde_json::from_slice(json).unwrap_or_default()).into());
    Ok(match serde_json::from_slice(json) {
        Ok(Format { format }) if format > FORMAT => Contents::Newer,
        _ => serde_json::from_slice(json).map_or_else(salvage, Contents::Read),
    })
}
