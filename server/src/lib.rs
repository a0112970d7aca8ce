//! A Stonehall hall: connections, lobby, matchmaking, rooms and store.
//!
//! `stonehall-server` runs it without a window, and the window runs it when somebody hosts.

mod announcing;
mod certificate;
mod charter;
mod chores;
mod connection;
mod contest;
mod game;
mod hall;
mod listen;
mod log;
mod metrics;
mod organiser_code;
mod rate;
mod rating;
mod saving;
mod secrets;
mod server;
mod settings;
mod store;
mod thinking;
mod threads;
mod web;

pub use certificate::CertificateError;
pub use listen::{ListenError, Listener};
pub use log::{LogFormat, LogLevel, start_log};
pub use organiser_code::new_organiser_code;
pub use server::{Handle, Server, StartError};
pub use settings::{Config, Limits, Settings, SettingsError};
pub use store::{DATABASE, StoreError, backup, restore};
pub use web::{WebFiles, check_health, has_web_client};
