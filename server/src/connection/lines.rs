//! Messages as lines on a stream.

use std::io::{self, Cursor};
use std::pin::pin;

use stonehall_protocol::{LineCodec, MAX_REQUEST_BYTES};
use tokio::io::{AsyncReadExt as _, AsyncWrite, AsyncWriteExt as _};
use tokio_util::codec::FramedRead;

use super::{Connection, Outbox, READ_BUFFER, Transport, conversation};

/// `start` is what has been read from the stream already.
pub async fn converse(
    stream: &mut impl Transport,
    start: Vec<u8>,
    connection: Connection<'_>,
    private: bool,
) -> io::Result<()> {
    let (reader, writer) = tokio::io::split(stream);
    let reader = Cursor::new(start).chain(reader);
    let mut lines = FramedRead::with_capacity(reader, LineCodec::new(MAX_REQUEST_BYTES), READ_BUFFER);
    conversation::hold(&mut lines, pin!(write(connection.outbox, writer)), connection, private).await
}

pub async fn write(outbox: &Outbox, mut writer: impl AsyncWrite + Unpin) -> io::Result<()> {
    while let Some(lines) = outbox.next().await {
        writer.write_all(&lines).await?;
        writer.flush().await?;
    }
    Ok(())
}
