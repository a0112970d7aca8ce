//! A connection that carries one message on each line.

use std::time::Duration;

use futures_util::StreamExt as _;
use stonehall_protocol::{Envelope, HallKey, LineCodec, MAX_MESSAGE_BYTES, encode};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt as _, copy, sink};
use tokio::net::TcpStream;
use tokio::time::timeout;
pub use tokio::time::{Instant, sleep};
use tokio_rustls::client::TlsStream;
use tokio_util::bytes::Bytes;
use tokio_util::codec::FramedRead;

use super::tls;
use crate::{Address, Trouble};

/// A write that takes longer has lost its connection.
const WRITE_TIME: Duration = Duration::from_secs(5);
/// How long the hall is given to close its side after a hang-up.
const LINGER: Duration = Duration::from_secs(1);
/// It grows for a longer line.
const READ_BUFFER: usize = 1024;

pub struct Connection<S = TlsStream<TcpStream>>(FramedRead<S, LineCodec>);

impl Connection {
    pub async fn open(address: &Address) -> Result<(Self, HallKey), Trouble> {
        tls::connect_tls(address).await.map(|(stream, key)| (Self::over(stream), key))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> Connection<S> {
    pub fn over(stream: S) -> Self {
        Self(FramedRead::with_capacity(stream, LineCodec::new(MAX_MESSAGE_BYTES), READ_BUFFER))
    }

    pub async fn send(&mut self, requests: &[Envelope]) -> Option<()> {
        let (stream, lines) = (self.0.get_mut(), requests.iter().flat_map(encode).collect::<Vec<u8>>());
        let write = async {
            stream.write_all(&lines).await?;
            stream.flush().await
        };
        timeout(WRITE_TIME, write).await.ok()?.ok()
    }

    pub async fn receive(&mut self) -> Option<Bytes> {
        self.0.next().await?.ok()
    }

    /// Closing with input unread resets the connection, and the hall could lose a resignation.
    pub async fn hang_up(mut self) {
        let stream = self.0.get_mut();
        let drain = async {
            stream.shutdown().await?;
            copy(stream, &mut sink()).await
        };
        timeout(LINGER, drain).await.ok();
    }
}
