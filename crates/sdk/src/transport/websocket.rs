//! A browser's connection to the hall that served its page.

use futures_util::future::poll_fn;
use futures_util::{SinkExt as _, StreamExt as _};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, State};
pub use gloo_timers::future::sleep;
use stonehall_protocol::{Envelope, HallKey, encode};
pub use web_time::Instant;

use super::CONNECT_TIME;
use crate::{Address, Trouble};

pub struct Connection(WebSocket);

impl Connection {
    /// A page cannot see a certificate. The browser keeps each origin's secrets apart, so that is the hall's key.
    pub async fn open(_: &Address) -> Result<(Self, HallKey), Trouble> {
        let origin = web_sys::window().ok_or(Trouble::Unreachable)?.origin();
        let url = format!("{}/ws", origin.replacen("http", "ws", 1));
        let mut socket = WebSocket::open(&url).map_err(|_| Trouble::Unreachable)?;
        tokio::select! {
            _ = poll_fn(|context| socket.poll_ready_unpin(context)) => {}
            () = sleep(CONNECT_TIME) => return Err(Trouble::TimedOut),
        }
        match socket.state() {
            State::Open => Ok((Self(socket), HallKey(origin))),
            _ => Err(Trouble::Refused),
        }
    }

    pub async fn send(&mut self, requests: &[Envelope]) -> Option<()> {
        for request in requests {
            self.0.send(Message::Text(String::from_utf8(encode(request)).ok()?)).await.ok()?;
        }
        Some(())
    }

    pub async fn receive(&mut self) -> Option<Vec<u8>> {
        Some(match self.0.next().await?.ok()? {
            Message::Text(text) => text.into_bytes(),
            Message::Bytes(bytes) => bytes,
        })
    }

    /// The browser sends what is queued before it closes.
    pub async fn hang_up(self) {}
}
