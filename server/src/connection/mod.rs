//! One connection, from its first byte to its last. Its first bytes settle what it is: TLS, HTTP or lines.

mod account;
mod conversation;
mod door;
mod lines;
mod orders;
mod outbox;
mod pulse;
mod visit;
mod websocket;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

pub use door::Door;
use door::Pass;
use futures_util::FutureExt as _;
pub use outbox::{Line, Outbox};
pub use pulse::DROP_AFTER;
use stonehall_protocol::MAX_REQUEST_BYTES;
use tokio::io::{AsyncRead, AsyncReadExt as _, AsyncWrite, AsyncWriteExt as _};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::server::Shared;
use crate::web::{self, Route};

/// The first byte of a TLS handshake record (RFC 8446, section 5.1).
const TLS_HANDSHAKE: u8 = 0x16;
/// Most lines are this short, and most connections idle.
const READ_BUFFER: usize = 512;

trait Transport: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Transport for T {}

pub async fn serve(stream: TcpStream, peer: SocketAddr, shared: Arc<Shared>) {
    let outbox = Outbox::default();
    let pass = Pass::issue(&shared, peer.ip().to_canonical(), &outbox);
    let connection = Connection { pass: &pass, outbox: &outbox };
    if let Err(error) = connection.open(stream, peer).await {
        tracing::debug!(%peer, %error, "connection lost");
    }
}

#[derive(Clone, Copy)]
struct Connection<'a> {
    pass: &'a Pass<'a>,
    outbox: &'a Outbox,
}

impl Connection<'_> {
    async fn open(self, mut stream: TcpStream, peer: SocketAddr) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let local = stream.local_addr()?.ip();
        let mut first = [0];
        // A browser opens connections ahead of need, and would take a ping for its page. So silence is not pinged.
        match self.unless_sent_away(timeout(DROP_AFTER, stream.peek(&mut first))).await {
            Some(peeked) => peeked??,
            None => return lines::write(self.outbox, stream).await,
        };
        self.pass.shared.chores.wait_for_turn().await;
        if first != [TLS_HANDSHAKE] {
            let route = if local.to_canonical().is_loopback() { Route::Loopback } else { Route::Network };
            return self.speak(&mut stream, route, local == peer.ip()).await;
        }
        // Boxed, so that plain connections don't carry the state of TLS.
        Box::pin(async {
            let handshake = timeout(DROP_AFTER, self.pass.shared.tls.acceptor.accept(stream));
            let Some(stream) = self.unless_sent_away(handshake).await else { return Ok(()) };
            self.speak(&mut stream??, Route::Tls, true).await
        })
        .await
    }

    /// `private` is whether lines may carry secrets. A WebSocket needs TLS for that even on this machine,
    /// where the browser may be running anybody's page.
    async fn speak(self, stream: &mut impl Transport, route: Route, private: bool) -> io::Result<()> {
        let mut start = Vec::new();
        self.unless_sent_away(timeout(DROP_AFTER, read_start(stream, &mut start))).await.transpose()?;
        if is_http(&start) {
            Box::pin(self.browse(stream, start, route)).await?;
        } else {
            start.shrink_to_fit();
            lines::converse(stream, start, self, private).await?;
        }
        self.pass.shared.chores.wait_for_turn().await;
        // Closing with input unread resets the connection, and the peer could lose our last words.
        let leave = async {
            stream.shutdown().await?;
            tokio::io::copy(stream, &mut tokio::io::sink()).await.map(drop)
        };
        Box::pin(timeout(self.pass.linger(), leave)).await?
    }

    async fn browse(self, stream: &mut impl Transport, start: Vec<u8>, route: Route) -> io::Result<()> {
        let (reader, writer) = tokio::io::split(&mut *stream);
        let from_the_start = tokio::io::join(io::Cursor::new(start).chain(reader), writer);
        let answer = Box::pin(self.unless_sent_away(web::answer(from_the_start, self.pass.shared, route)));
        let Some(Some(unread)) = answer.await.transpose()? else { return Ok(()) };
        websocket::converse(stream, unread, self, route == Route::Tls).await
    }

    /// A connection that is sent away has a moment to get far enough to be told why.
    async fn unless_sent_away<T>(self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            done = work => Some(done),
            () = self.outbox.closed().then(|()| sleep(self.pass.linger())) => None,
        }
    }
}

/// Reads until the start is plainly JSON, or holds a whole line, or there is no more to wait for.
async fn read_start(stream: &mut impl Transport, start: &mut Vec<u8>) {
    loop {
        start.reserve(READ_BUFFER);
        let more = stream.read_buf(start).await.is_ok_and(|read| read > 0);
        let text = start.trim_ascii_start();
        if !more || text.starts_with(b"{") || text.contains(&b'\n') || start.len() > MAX_REQUEST_BYTES {
            return;
        }
    }
}

/// A web page can make a browser post anything to this port. None of it may count as messages.
fn is_http(start: &[u8]) -> bool {
    let line = start.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default();
    line.rsplit(|&byte| byte == b' ').next().is_some_and(|version| version.starts_with(b"HTTP/"))
        && !line.starts_with(b"{")
}
