//! A hall's address, read the way that people type and paste it.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use stonehall_protocol::DEFAULT_PORT;
use unicode_normalization::UnicodeNormalization as _;

/// The longest name that DNS allows.
const MAX_HOST: usize = 253;

/// It prints in one standard form, without the port if that is the usual one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    host: String,
    port: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error("the address is empty")]
    Empty,
    #[error("that is neither an IP address nor a computer's name")]
    Host,
    #[error("the port must be a number from 1 to 65535")]
    Port,
}

impl Address {
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The hall's page for a browser.
    pub fn page(&self) -> String {
        if self.port == DEFAULT_PORT {
            format!("http://{self}:{DEFAULT_PORT}/")
        } else {
            format!("http://{self}/")
        }
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(typed: &str) -> Result<Self, BadAddress> {
        let text = tidy(typed);
        let text = text.split_once("://").map_or(&*text, |(_, rest)| rest).trim_start_matches(['/', '\\']);
        let text = text.split(['/', '\\', '?', '#']).next().unwrap_or_default().trim_end_matches('.');
        if text.is_empty() {
            return Err(BadAddress::Empty);
        }
        let (host, port) = match text.strip_prefix('[') {
            Some(rest) => {
                let (host, rest) = rest.split_once(']').ok_or(BadAddress::Host)?;
                (host, rest.trim_start_matches([':', ' ']))
            }
            None if text.matches(':').count() > 1 => (text, ""),
            None => text.split_once([':', ' ']).unwrap_or((text, "")),
        };
        let host = standard_host(host.trim_end_matches('.')).ok_or(BadAddress::Host)?;
        let port =
            if port.is_empty() { Some(DEFAULT_PORT) } else { port.parse().ok().filter(|&port| port != 0) };
        Ok(Self { host, port: port.ok_or(BadAddress::Port)? })
    }
}

/// Undoes what Chinese input methods, number pads and chat programs do to an address.
fn tidy(typed: &str) -> String {
    let is_litter = |character| matches!(character, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}' | '"' | '＂' | '“' | '”');
    let typed = typed.replace(is_litter, "");
    let plain = typed.nfkc().map(|character| match character {
        '。' | ',' => '.',
        '【' => '[',
        '】' => ']',
        '、' => '/',
        other => other,
    });
    let spaced = plain.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    [(" .", "."), (". ", "."), (" :", ":"), (": ", ":")]
        .iter()
        .fold(spaced, |text, (from, to)| text.replace(from, to))
}

/// A server says that it listens on `0.0.0.0` or `::`. Typed on that computer, they mean the computer itself.
fn standard_host(host: &str) -> Option<String> {
    if host.len() > MAX_HOST {
        return None;
    }
    if host.contains(':') {
        let (ip, zone) = host.split_at(host.find('%').unwrap_or(host.len()));
        let ip: Ipv6Addr = ip.parse().ok().filter(|_| zone.get(1..).is_none_or(is_name))?;
        return Some(format!("{}{zone}", if ip.is_unspecified() { Ipv6Addr::LOCALHOST } else { ip }));
    }
    if host.chars().all(|character| character.is_ascii_digit() || character == '.') {
        // Read here, because the system would take 010 for octal and 10.1 for 10.0.0.1.
        let numbers: Vec<u8> = host.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let ip = Ipv4Addr::from(<[u8; 4]>::try_from(numbers).ok()?);
        return Some(if ip.is_unspecified() { Ipv4Addr::LOCALHOST } else { ip }.to_string());
    }
    is_name(host).then(|| host.to_ascii_lowercase())
}

fn is_name(name: &str) -> bool {
    let allowed = |character: char| character.is_alphanumeric() || matches!(character, '-' | '_');
    name.split('.').all(|label| !label.is_empty() && label.chars().all(allowed))
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host.contains(':') {
            write!(formatter, "[{}]", self.host)?;
        } else {
            formatter.write_str(&self.host)?;
        }
        if self.port == DEFAULT_PORT { Ok(()) } else { write!(formatter, ":{}", self.port) }
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        let ip = socket.ip().to_string();
        Self { host: standard_host(&ip).unwrap_or(ip), port: socket.port() }
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(typed: String) -> Result<Self, BadAddress> {
        typed.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}
