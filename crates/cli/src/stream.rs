//! A file named on the command line, or `-` for the standard stream in its place.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use stonehall_files::{Manner, write_whole};

use crate::terminal::printable;

#[derive(Clone)]
pub enum Stream {
    Standard,
    File(PathBuf),
}

impl From<OsString> for Stream {
    fn from(argument: OsString) -> Self {
        if argument == "-" { Self::Standard } else { Self::File(argument.into()) }
    }
}

impl Stream {
    /// What to call it in a message; `standard` is the name of the stream that `-` stands for.
    pub fn name(&self, standard: &str) -> String {
        match self {
            Self::Standard => standard.to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    /// Reads to the end, or to one byte past `limit`, which is enough to show that there is too much.
    pub fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = match self {
            Self::Standard => Box::new(io::stdin().lock()),
            Self::File(path) => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A file appears whole or not at all, and takes the place of another only if `replace` allows.
    pub fn write(&self, text: &str, replace: bool) -> Result<()> {
        match self {
            Self::Standard => Ok(print(text)?),
            Self::File(path) => save(path, text, replace),
        }
    }
}

fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if out.is_terminal() {
        text.lines().try_for_each(|line| writeln!(out, "{}", printable(&line.replace('\t', " "))))?;
    } else {
        out.write_all(text.as_bytes())?;
    }
    out.flush()
}

fn save(path: &Path, text: &str, replace: bool) -> Result<()> {
    match write_whole(path, text.as_bytes(), if replace { Manner::Replace } else { Manner::New }) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("it already exists; add --force to replace it")
        }
        written => Ok(written?),
    }
}
