//! A client's side of the Stonehall protocol, for the window, bots and tests.
//!
//! [`Session`] is a state machine without I/O: messages go in, requests and state come out. [`Client`] drives
//! one over TLS, or a browser's WebSocket, and reconnects for it.

mod address;
mod client;
mod game;
mod keyring;
mod session;
mod transport;
mod trouble;

pub use address::{Address, BadAddress};
pub use client::Client;
pub use game::Game;
pub use keyring::{Keyring, Login};
pub use session::{Answer, Club, Phase, Session, Talk};
#[cfg(not(target_family = "wasm"))]
pub use transport::{Connection, tls::connect_tcp, tls::connect_tls};
pub use trouble::Trouble;
