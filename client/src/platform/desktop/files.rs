//! Choosing files, reading them and saving them.

use std::fs::File;
use std::io::{self, ErrorKind, Read as _};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rfd::FileDialog;
use stonehall_files::{Manner, write_whole};
use stonehall_record::{Format, MAX_BYTES, Record};
use walkdir::WalkDir;

use crate::app::Intent;
use crate::platform::Errand;
use crate::services::records;
use crate::words;

/// A kind of file in a dialog: its name and its extensions.
pub type Filter = (String, Vec<&'static str>);

/// Asks the user for a path. It blocks, and is never called on the window's thread. `None` is Cancel.
pub trait Chooser: Send + Sync {
    fn file_to_open(&self, filters: &[Filter]) -> Option<PathBuf>;
    /// `name` may begin with the folder to start in.
    fn file_to_save(&self, name: &str, filters: &[Filter]) -> Option<PathBuf>;
    fn folder(&self) -> Option<PathBuf>;

    fn files_to_open(&self, filters: &[Filter]) -> Option<Vec<PathBuf>> {
        self.file_to_open(filters).map(|path| vec![path])
    }

    /// Whether the last dialog could not be shown.
    fn take_failure(&self) -> bool {
        false
    }
}

/// The system's own dialogs.
#[derive(Default)]
pub struct SystemChooser {
    failed: AtomicBool,
}

/// The library reports a dialog that it cannot open as cancelled, but no person cancels this fast.
const FASTEST_CANCEL: Duration = Duration::from_millis(200);

impl SystemChooser {
    fn ask<T>(&self, filters: &[Filter], show: impl FnOnce(FileDialog) -> Option<T>) -> Option<T> {
        let began = Instant::now();
        let chosen = show(
            filters
                .iter()
                .fold(FileDialog::new(), |dialog, (name, extensions)| dialog.add_filter(name, extensions)),
        );
        self.failed.store(chosen.is_none() && began.elapsed() < FASTEST_CANCEL, Ordering::Relaxed);
        chosen
    }
}

impl Chooser for SystemChooser {
    fn file_to_open(&self, filters: &[Filter]) -> Option<PathBuf> {
        self.ask(filters, FileDialog::pick_file)
    }

    fn files_to_open(&self, filters: &[Filter]) -> Option<Vec<PathBuf>> {
        self.ask(filters, FileDialog::pick_files)
    }

    fn file_to_save(&self, name: &str, filters: &[Filter]) -> Option<PathBuf> {
        let (folder, name) = (Path::new(name).parent(), Path::new(name).file_name().unwrap_or_default());
        let dialog = |dialog| {
            folder.filter(|folder| folder.is_dir()).into_iter().fold(dialog, FileDialog::set_directory)
        };
        self.ask(filters, |bare| dialog(bare).set_file_name(name.to_string_lossy()).save_file())
    }

    fn folder(&self) -> Option<PathBuf> {
        self.ask(&[], FileDialog::pick_folder)
    }

    fn take_failure(&self) -> bool {
        self.failed.swap(false, Ordering::Relaxed)
    }
}

pub fn run(chooser: &dyn Chooser, errand: Errand) -> Option<Intent> {
    let filter = |extension: &'static str| (extension.to_uppercase(), vec![extension]);
    match errand {
        Errand::Open => {
            let filters = [(tr!("filter-records"), Format::extensions()), (tr!("filter-all"), vec!["*"])];
            open_all(chooser.files_to_open(&filters)?)
        }
        Errand::Dropped(files) => open_all(files.iter().map(|file| file.path().to_owned()).collect()),
        Errand::Pasted(text) => Intent::review(records::read_text(&text)),
        Errand::Save { games, origin } => {
            let formats =
                if let [one] = &games[..] { Format::for_game(one.rules().kind()) } else { &[Format::Sgf] };
            let filters: Vec<Filter> = formats.iter().map(|format| filter(format.extension())).collect();
            let path = chooser.file_to_save(&records::file_name(&games, origin.as_deref()), &filters)?;
            Some(save(&games, &with_an_extension(path)).unwrap_or_else(|why| Intent::Tell(Err(why))))
        }
        Errand::Export { stem, extension, bytes } => {
            let path = chooser.file_to_save(&format!("{stem}.{extension}"), &[filter(extension)])?;
            let written =
                write_whole(&path, &bytes, Manner::Replace).map_err(|error| file_error(&path, &error));
            Some(Intent::Tell(written.map(|()| tr!("saved", path = path.display().to_string()))))
        }
    }
}

/// A folder stands for the records that are in it and in its folders.
pub fn open_all(paths: Vec<PathBuf>) -> Option<Intent> {
    let unfold = |path: PathBuf| {
        if !path.is_dir() {
            return vec![path];
        }
        let files = WalkDir::new(path).into_iter().flatten().filter(|entry| !entry.file_type().is_dir());
        let paths = files.map(walkdir::DirEntry::into_path).filter(|path| format_of(path).is_some());
        paths.take(records::MOST_FILES + 1).collect()
    };
    let mut paths: Vec<PathBuf> = paths.into_iter().flat_map(unfold).collect();
    paths.sort();
    if let Err(why) =
        records::check_sizes(paths.iter().map(|path| path.metadata().map_or(0, |file| file.len())))
    {
        return Some(Intent::Tell(Err(why)));
    }
    Intent::review_all(paths.iter().map(|path| (path.clone(), open(path))).collect())
}

fn open(path: &Path) -> Result<Vec<Record>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| file_error(path, &error))?;
    records::read(&bytes)
}

fn format_of(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}

/// Unless that would replace a file which the dialog has not asked about.
fn with_an_extension(path: PathBuf) -> PathBuf {
    Some(path.with_extension("sgf"))
        .filter(|full| path.extension().is_none() && !full.exists())
        .unwrap_or(path)
}

/// The file's extension picks the format.
fn save(games: &[Record], path: &Path) -> Result<Intent, String> {
    let format = format_of(path).unwrap_or(Format::Sgf);
    write_whole(path, records::write(games, format)?.as_bytes(), Manner::Replace)
        .map_err(|error| file_error(path, &error))?;
    let path = path.display().to_string();
    let losses = stonehall_record::losses(games, format);
    let lost = words::list(losses.iter().map(|loss| Some(tr!(format!("loss-{}", <&str>::from(loss))))));
    Ok(if losses.is_empty() {
        Intent::saved(Ok(tr!("saved", path = path)))
    } else {
        Intent::Tell(Ok(tr!("saved-without", path = path, lost = lost)))
    })
}

pub fn file_error(path: &Path, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => tr!("file-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!("file-not-allowed"),
        ErrorKind::StorageFull => tr!("file-disk-full"),
        _ => error.to_string(),
    };
    tr!("file-error", path = path.display().to_string(), cause = cause)
}
