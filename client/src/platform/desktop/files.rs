//! Choosing files, reading them, and writing them safely.

use std::fs::File;
use std::io::{self, ErrorKind, Read as _, Write as _};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rfd::FileDialog;
use stonehall_record::{Format, MAX_BYTES, Record};

use crate::app::Intent;
use crate::platform::Errand;
use crate::services::records;
use crate::words;

/// A kind of file in a dialog: its name and its extensions.
pub type Filter = (String, Vec<&'static str>);

/// Asks the user for a path. It blocks, and is never called on the window's thread. `None` is Cancel.
pub trait Chooser: Send + Sync {
    fn file_to_open(&self, filters: &[Filter]) -> Option<PathBuf>;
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
        self.ask(filters, |dialog| dialog.set_file_name(name).save_file())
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
            let filters =
                [(tr!("filter-records"), Format::EXTENSIONS.to_vec()), (tr!("filter-all"), vec!["*"])];
            open_all(chooser.files_to_open(&filters)?)
        }
        Errand::Dropped(files) => open_all(files.iter().map(|file| file.path().to_owned()).collect()),
        Errand::Pasted(text) => Intent::review(records::read_text(&text)),
        Errand::Save(games) => {
            let formats =
                if let [one] = &games[..] { Format::for_game(one.rules().kind()) } else { &[Format::Sgf] };
            let filters: Vec<Filter> = formats.iter().map(|format| filter(format.extension())).collect();
            let path = chooser.file_to_save(&format!("{}.sgf", records::stem(&games)), &filters)?;
            Some(Intent::saved(save(&games, &path)))
        }
        Errand::Export { stem, extension, bytes } => {
            let path = chooser.file_to_save(&format!("{stem}.{extension}"), &[filter(extension)])?;
            let written = write_whole(&path, &bytes, false).map_err(|error| file_error(&path, &error));
            Some(Intent::Tell(written.map(|()| tr!("saved", path = path.display().to_string()))))
        }
    }
}

/// A folder stands for the records that are directly in it.
pub fn open_all(paths: Vec<PathBuf>) -> Option<Intent> {
    let is_record = |path: &PathBuf| {
        path.extension()
            .is_some_and(|found| Format::EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
    };
    let unfold = |path: PathBuf| match path.read_dir() {
        Ok(entries) => entries
            .flatten()
            .map(|entry| entry.path())
            .filter(is_record)
            .take(records::MOST_FILES + 1)
            .collect(),
        Err(_) => vec![path],
    };
    let mut paths: Vec<PathBuf> = paths.into_iter().flat_map(unfold).collect();
    paths.sort();
    if let Err(why) =
        records::check_sizes(paths.iter().map(|path| path.metadata().map_or(0, |file| file.len())))
    {
        return Some(Intent::Tell(Err(why)));
    }
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Intent::review_all(paths.iter().map(|path| (name(path), open(path))).collect())
}

fn open(path: &Path) -> Result<Vec<Record>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| file_error(path, &error))?;
    records::read(&bytes)
}

/// The file's extension picks the format. Returns what to tell the user.
fn save(games: &[Record], path: &Path) -> Result<String, String> {
    let format = path.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
    let format = format.unwrap_or(Format::Sgf);
    write_whole(path, records::write(games, format)?.as_bytes(), false)
        .map_err(|error| file_error(path, &error))?;
    let path = path.display().to_string();
    let losses = stonehall_record::losses(games, format);
    let lost = words::list(losses.iter().map(|loss| Some(tr!(format!("loss-{}", <&str>::from(loss))))));
    Ok(if losses.is_empty() {
        tr!("saved", path = path)
    } else {
        tr!("saved-without", path = path, lost = lost)
    })
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
pub fn write_whole(path: &Path, bytes: &[u8], private: bool) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut file = if private {
        tempfile::NamedTempFile::new_in(folder)?
    } else {
        tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?
    };
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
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
