//! A Stonehall hall: connections, lobby, matchmaking, rooms and store.
//!
//! `stonehall-server` runs it without a window, and the window runs it when somebody hosts.

mod announcing;
mod certificate;
mod charter;
mod connection;
mod contest;
mod game;
mod hall;
mod listen;
mod organiser_code;
mod rate;
mod rating;
mod secrets;
mod server;
mod settings;
mod store;
mod thinking;
mod web;

pub use certificate::CertificateError;
pub use listen::{ListenError, Listener};
pub use organiser_code::new_organiser_code;
pub use server::{Handle, Server, StartError};
pub use settings::{Config, Limits, Settings, SettingsError, program_folder};
pub use store::{DATABASE, StoreError, backup, restore};
pub use web::{WebFiles, has_web_client};
