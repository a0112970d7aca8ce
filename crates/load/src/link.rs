//! A connection to the hall, by any of the ways in.

use std::time::Duration;

use futures_util::{SinkExt as _, StreamExt as _};
use stonehall_protocol::{Envelope, HallKey, Secret, encode};
use stonehall_sdk::{Address, Connection, Trouble, connect_tcp, connect_tls};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tokio_util::bytes::Bytes;

const READ_BUFFER: usize = 1024;
const CONNECT_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Transport {
    /// As a script connects.
    Plain,
    /// As the window connects.
    Tls,
    /// As a browser connects, without TLS.
    WebSocket,
}

/// A hall, and how to get in.
#[derive(Clone, Debug)]
pub struct Target {
    pub address: Address,
    pub transport: Transport,
    pub invitation: Option<Secret>,
}

impl Target {
    pub fn new(address: Address, transport: Transport) -> Self {
        Self { address, transport, invitation: None }
    }
}

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

pub enum Link {
    Lines(Connection<Box<dyn Stream>>),
    Frames(Box<WebSocketStream<TcpStream>>),
}

impl Link {
    /// Without TLS a hall shows no key, and the key returned is empty.
    pub async fn open(target: &Target) -> Result<(Self, HallKey), Trouble> {
        let lines = |stream: Box<dyn Stream>| Self::Lines(Connection::over(stream));
        let (address, no_key) = (&target.address, HallKey(String::new()));
        let opening = async {
            match target.transport {
                Transport::Tls => {
                    connect_tls(address).await.map(|(stream, key)| (lines(Box::new(stream)), key))
                }
                Transport::Plain => Ok((lines(Box::new(connect_tcp(address).await?)), no_key)),
                Transport::WebSocket => Ok((Self::Frames(Box::new(websocket(address).await?)), no_key)),
            }
        };
        Box::pin(timeout(CONNECT_TIME, opening)).await.unwrap_or(Err(Trouble::TimedOut))
    }

    pub async fn send(&mut self, request: &Envelope) -> Option<()> {
        match self {
            Self::Lines(lines) => lines.send(std::slice::from_ref(request)).await,
            Self::Frames(socket) => {
                socket.send(Message::text(str::from_utf8(&encode(request)).ok()?.trim_end())).await.ok()
            }
        }
    }

    pub async fn receive(&mut self) -> Option<Bytes> {
        match self {
            Self::Lines(lines) => lines.receive().await,
            Self::Frames(socket) => socket.next().await?.ok().map(Message::into_data),
        }
    }
}

async fn websocket(address: &Address) -> Result<WebSocketStream<TcpStream>, Trouble> {
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
    let opened =
        client_async_with_config(format!("ws://{address}/ws"), connect_tcp(address).await?, Some(config));
    Ok(opened.await.map_err(|_| Trouble::NotAHall)?.0)
}
