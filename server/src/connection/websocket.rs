//! Messages as the text frames of a WebSocket.

use std::future::ready;
use std::io;
use std::pin::pin;

use futures_util::{Sink, SinkExt as _, StreamExt as _};
use stonehall_protocol::{LineError, MAX_REQUEST_BYTES};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_util::bytes::Bytes;

use super::{Connection, Outbox, READ_BUFFER, Transport, conversation};

/// Frames that are ready together go out in writes of about this size.
const WRITE_BUFFER: usize = 4096;

/// `unread` is what came after the request for the WebSocket.
pub async fn converse(
    stream: &mut impl Transport,
    unread: Vec<u8>,
    connection: Connection<'_>,
    private: bool,
) -> io::Result<()> {
    let limit = Some(MAX_REQUEST_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let config = config.read_buffer_size(READ_BUFFER).write_buffer_size(WRITE_BUFFER);
    // Without a limit, the answers to a peer that pings and never reads would pile up.
    let config = config.max_write_buffer_size(2 * WRITE_BUFFER + stonehall_protocol::MAX_MESSAGE_BYTES);
    let (sink, frames) =
        WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await.split();
    let mut requests = frames.filter_map(|frame| ready(request(frame)));
    conversation::hold(&mut requests, pin!(write(connection.outbox, sink)), connection, private).await
}

fn request(frame: Result<Message, Error>) -> Option<Result<Bytes, LineError>> {
    match frame {
        Ok(data @ (Message::Text(_) | Message::Binary(_))) => Some(Ok(data.into_data())),
        // A browser answers the WebSocket's own pings while its page is frozen, so they are no sign of life.
        Ok(_) => None,
        Err(Error::Capacity(_)) => Some(Err(LineError::TooLong)),
        Err(error) => Some(Err(io::Error::other(error).into())),
    }
}

async fn write(outbox: &Outbox, mut sink: impl Sink<Message, Error = Error> + Unpin) -> io::Result<()> {
    while let Some(lines) = outbox.next().await {
        for line in str::from_utf8(&lines).map_err(io::Error::other)?.lines() {
            sink.feed(Message::text(line)).await.map_err(io::Error::other)?;
        }
        sink.flush().await.map_err(io::Error::other)?;
    }
    sink.close().await.map_err(io::Error::other)
}
