//! What differs between a desktop and a browser. Both modules offer the same items to the rest of the app.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
use stonehall_protocol::HallKey;
use stonehall_record::Record;
use stonehall_sdk::Address;

/// Something to do with a file, which takes a dialog or some time.
pub enum Errand {
    Open,
    Dropped(Vec<egui::DroppedFileHandle>),
    Pasted(String),
    /// `origin` is the file that they were read from.
    Save {
        games: Vec<Record>,
        origin: Option<std::path::PathBuf>,
    },
    Export {
        stem: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
}

/// A hall that has announced itself on the network.
pub struct Nearby {
    pub name: String,
    pub players: usize,
    pub key: HallKey,
    pub addresses: Vec<Address>,
}

/// What is on offer to somebody in a browser.
#[derive(Clone, Default)]
pub struct Extras {
    pub hall_name: Option<String>,
    /// The same page over HTTPS, if this one cannot carry a password.
    pub secure_page: Option<String>,
    /// The system that the hall's program is for, if it can be downloaded.
    pub download_for: Option<String>,
}
