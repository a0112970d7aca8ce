//! A connection to the hall, by any of the ways in.

use std::time::Duration;

use futures_util::{SinkExt as _, StreamExt as _};
use stonehall_protocol::{Envelope, HallKey, LineCodec, MAX_MESSAGE_BYTES, Secret, encode};
use stonehall_sdk::{Address, Trouble, connect_tls};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt as _};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tokio_util::bytes::Bytes;
use tokio_util::codec::FramedRead;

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
    Lines(FramedRead<Box<dyn Stream>, LineCodec>),
    Frames(Box<WebSocketStream<TcpStream>>),
}

impl Link {
    /// Without TLS a hall shows no key, and the key returned is empty.
    pub async fn open(target: &Target) -> Result<(Self, HallKey), Trouble> {
        let lines = |stream| {
            Self::Lines(FramedRead::with_capacity(stream, LineCodec::new(MAX_MESSAGE_BYTES), READ_BUFFER))
        };
        let (address, no_key) = (&target.address, HallKey(String::new()));
        let opening = async {
            match target.transport {
                Transport::Tls => {
                    connect_tls(address).await.map(|(stream, key)| (lines(Box::new(stream)), key))
                }
                Transport::Plain => Ok((lines(Box::new(plain(address).await?)), no_key)),
                Transport::WebSocket => Ok((Self::Frames(Box::new(websocket(address).await?)), no_key)),
            }
        };
        Box::pin(timeout(CONNECT_TIME, opening)).await.unwrap_or(Err(Trouble::TimedOut))
    }

    pub async fn send(&mut self, request: &Envelope) -> Option<()> {
        let line = encode(request);
        match self {
            Self::Lines(lines) => {
                lines.get_mut().write_all(&line).await.ok()?;
                lines.get_mut().flush().await.ok()
            }
            Self::Frames(socket) => {
                socket.send(Message::text(str::from_utf8(&line).ok()?.trim_end())).await.ok()
            }
        }
    }

    pub async fn receive(&mut self) -> Option<Bytes> {
        match self {
            Self::Lines(lines) => lines.next().await?.ok(),
            Self::Frames(socket) => socket.next().await?.ok().map(Message::into_data),
        }
    }
}

async fn plain(address: &Address) -> Result<TcpStream, Trouble> {
    let stream =
        TcpStream::connect((address.host(), address.port())).await.map_err(|error| match error.kind() {
            std::io::ErrorKind::ConnectionRefused => Trouble::Refused,
            _ => Trouble::Unreachable,
        })?;
    stream.set_nodelay(true).map_err(|_| Trouble::Lost)?;
    Ok(stream)
}

async fn websocket(address: &Address) -> Result<WebSocketStream<TcpStream>, Trouble> {
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
    let opened = client_async_with_config(format!("ws://{address}/ws"), plain(address).await?, Some(config));
    Ok(opened.await.map_err(|_| Trouble::NotAHall)?.0)
}
