//! What carries messages and keeps time: lines over TLS on tokio or, in a browser, a WebSocket.

#[cfg(not(target_family = "wasm"))]
mod lines;
#[cfg(not(target_family = "wasm"))]
pub mod tls;
#[cfg(target_family = "wasm")]
mod websocket;

#[cfg(not(target_family = "wasm"))]
pub use lines::{Connection, Instant, sleep};
#[cfg(target_family = "wasm")]
pub use websocket::{Connection, Instant, sleep};

const CONNECT_TIME: std::time::Duration = std::time::Duration::from_secs(6);
