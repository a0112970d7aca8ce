//! What an operator can set, by flag or in a TOML file, and the defaults.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use stonehall_protocol::{DEFAULT_PORT, Secret};

use crate::log::{LogFormat, LogLevel};
use crate::web::{self, WebFiles};

/// Everything that a server needs to start.
#[derive(Clone, Debug)]
pub struct Config {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub limits: Limits,
    /// What the hall is called on the network until an organiser names it.
    pub name: String,
    pub invitation: Option<Secret>,
    /// PEM files with a certificate chain and its key, instead of the hall's own.
    pub certificate: Option<(PathBuf, PathBuf)>,
    /// A program that visitors may download: the window, when it hosts.
    pub program: Option<PathBuf>,
    /// The browser client. By default it is the one built into this program.
    pub web: WebFiles,
    /// Where the server program answers `/health` and `/metrics`.
    pub monitor: Option<SocketAddr>,
    pub log: (LogFormat, LogLevel),
}

impl Config {
    pub fn new(data: PathBuf) -> Self {
        let listen = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
        Self {
            listen,
            data,
            name: "Stonehall".into(),
            limits: Limits::default(),
            invitation: None,
            certificate: None,
            program: None,
            web: web::built_in,
            monitor: None,
            log: Default::default(),
        }
    }
}

/// The finer limits, on logins and chat, follow from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub connections: u32,
    pub per_address: u32,
    /// Messages a second on one connection.
    pub rate: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { connections: 20_000, per_address: 500, rate: 50 }
    }
}

#[derive(Default, clap::Args, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// Where to listen. Port 0 picks a free one [default: 0.0.0.0:5515]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Where games and accounts are stored [default: the platform's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    #[serde(deserialize_with = "path")]
    data: Option<PathBuf>,
    /// Connections in all [default: 20000]
    #[arg(long, value_name = "N")]
    max_connections: Option<NonZeroU32>,
    /// Connections from one address [default: 500]
    #[arg(long, value_name = "N")]
    max_per_address: Option<NonZeroU32>,
    /// Messages a second on one connection [default: 50]
    #[arg(long, value_name = "N")]
    max_rate: Option<NonZeroU32>,
    /// A code that everybody must give to join
    #[arg(long, value_name = "CODE")]
    #[serde(deserialize_with = "text_or_digits")]
    invitation: Option<String>,
    /// A PEM certificate chain to use instead of the hall's own
    #[arg(long, value_name = "FILE")]
    #[serde(deserialize_with = "path")]
    certificate: Option<PathBuf>,
    /// The PEM private key of that certificate
    #[arg(long, value_name = "FILE")]
    #[serde(deserialize_with = "path")]
    key: Option<PathBuf>,
    /// Where to answer /health and /metrics, such as 127.0.0.1:9515 [default: nowhere]
    #[arg(long, value_name = "ADDRESS:PORT", global = true)]
    monitor: Option<SocketAddr>,
    /// How the log on standard error is written [default: text]
    #[arg(long, value_name = "FORMAT")]
    log_format: Option<LogFormat>,
    /// How much is logged [default: info]
    #[arg(long, value_name = "LEVEL")]
    log_level: Option<LogLevel>,
}

/// In double quotes, `C:\new\table` is valid TOML for a line feed and a tab.
fn path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PathBuf>, D::Error> {
    match String::deserialize(deserializer)? {
        path if path.contains(char::is_control) => {
            Err(D::Error::custom("a path cannot hold a control character"))
        }
        path => Ok(Some(path.into())),
    }
}

/// People write a code of digits without quotes.
fn text_or_digits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a code in quotes")]
    enum Code {
        Text(String),
        Digits(u64),
    }
    Ok(Some(match Code::deserialize(deserializer)? {
        Code::Text(text) => text,
        Code::Digits(digits) => digits.to_string(),
    }))
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("cannot read {}: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("{}, line {line}, `{key}`: {problem}", path.display())]
    Mistake { path: PathBuf, line: usize, key: String, problem: String },
    #[error("`certificate` and `key` go together: give both or neither")]
    HalfCertificate,
    #[error("`invitation` is empty: give a code, or leave it out to let everybody in")]
    EmptyInvitation,
    #[error("this user has no data folder: name one with --data")]
    NoDataFolder,
}

impl SettingsError {
    /// The library's own report quotes the whole line, which may hold the invitation code.
    fn mistake(path: &Path, text: &str, error: &toml::de::Error) -> Self {
        let start = error.span().map_or(0, |span| span.start);
        let index = text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        let line = text.lines().nth(index).unwrap_or_default().trim_start_matches(['\u{FEFF}', ' ', '\t']);
        let key = line.split(['=', ':', '＝', '：', ' ', '\t']).next().unwrap_or_default().to_owned();
        let mut problem = error.message().to_owned();
        if line.contains('\\') && !line.contains('\'') {
            problem.push_str(r" (a Windows path goes in single quotes: 'D:\hall')");
        }
        Self::Mistake { path: path.into(), line: index + 1, key, problem }
    }
}

impl Settings {
    /// Reads a TOML file. Paths in it count from its own folder.
    pub fn read(path: &Path) -> Result<Self, SettingsError> {
        let text = fs::read_to_string(path)
            .map_err(|source| SettingsError::Unreadable { path: path.into(), source })?;
        let mut settings: Self =
            toml::from_str(&text).map_err(|error| SettingsError::mistake(path, &text, &error))?;
        for relative in
            [&mut settings.data, &mut settings.certificate, &mut settings.key].into_iter().flatten()
        {
            *relative = path.parent().unwrap_or(path).join(&relative);
        }
        Ok(settings)
    }

    /// These settings, then those of `file`, then the defaults.
    pub fn over(self, file: Self) -> Result<Config, SettingsError> {
        let data = self.data.or(file.data).or_else(|| Some(stonehall_files::program_folder()?.join("hall")));
        let defaults = Config::new(data.ok_or(SettingsError::NoDataFolder)?);
        let limit = |flag: Option<NonZeroU32>, key, default| flag.or(key).map_or(default, NonZeroU32::get);
        Ok(Config {
            listen: self.listen.or(file.listen).unwrap_or(defaults.listen),
            limits: Limits {
                connections: limit(self.max_connections, file.max_connections, defaults.limits.connections),
                per_address: limit(self.max_per_address, file.max_per_address, defaults.limits.per_address),
                rate: limit(self.max_rate, file.max_rate, defaults.limits.rate),
            },
            invitation: match self.invitation.or(file.invitation) {
                Some(code) if code.trim().is_empty() => return Err(SettingsError::EmptyInvitation),
                code => code.map(Secret),
            },
            certificate: match (self.certificate.or(file.certificate), self.key.or(file.key)) {
                (Some(_), None) | (None, Some(_)) => return Err(SettingsError::HalfCertificate),
                (certificate, key) => certificate.zip(key),
            },
            monitor: self.monitor.or(file.monitor),
            log: (
                self.log_format.or(file.log_format).unwrap_or_default(),
                self.log_level.or(file.log_level).unwrap_or_default(),
            ),
            ..defaults
        })
    }
}
