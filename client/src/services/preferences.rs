//! What the app remembers from one run to the next.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use stonehall_engine::Level;
use stonehall_protocol::DEFAULT_PORT;
use stonehall_sdk::{Address, Keyring};
use stonehall_table::{Snapshot, Terms};

use super::comfort::Comfort;
use super::engines::Outside;
use super::rival::Seating;
use crate::language::Language;

pub const FORMAT: u32 = 1;
const RECENT_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub format: u32,
    /// `None` follows the system, here and for `dark`.
    pub language: Option<Language>,
    pub dark: Option<bool>,
    pub move_numbers: bool,
    pub comfort: Comfort,
    pub window_size: Option<[u16; 2]>,
    pub nickname: String,
    /// The latest first.
    pub recent: Vec<Address>,
    pub keyring: Keyring,
    /// The game last chosen, in the lobby or at this screen.
    pub terms: Terms,
    pub host: HostPreferences,
    pub local_game: Option<Snapshot>,
    /// The computer's seat in that game, if it has one.
    pub local_rival: Option<Seating>,
    pub level: Level,
    pub programs: Vec<Outside>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostPreferences {
    pub port: u16,
    pub invitation: String,
    /// A data folder other than the usual one.
    pub data: Option<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            dark: None,
            move_numbers: false,
            comfort: Comfort::default(),
            window_size: None,
            nickname: String::new(),
            recent: Vec::new(),
            keyring: Keyring::default(),
            terms: Terms::default(),
            host: HostPreferences::default(),
            local_game: None,
            local_rival: None,
            level: Level::ALL[2],
            programs: Vec::new(),
        }
    }
}

impl Default for HostPreferences {
    fn default() -> Self {
        Self { port: DEFAULT_PORT, invitation: String::new(), data: None }
    }
}

impl Preferences {
    /// A field that cannot be read spoils only itself.
    pub fn salvage(mut fields: Map<String, Value>) -> Self {
        fields
            .retain(|name, value| Self::deserialize(Map::from_iter([(name.clone(), value.clone())])).is_ok());
        Self::deserialize(fields).unwrap_or_default()
    }

    pub fn visited(&mut self, address: &Address) {
        self.recent.retain(|earlier| earlier != address);
        self.recent.insert(0, address.clone());
        self.recent.truncate(RECENT_KEPT);
    }
}
