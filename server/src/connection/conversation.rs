//! Requests in and messages out, whatever carries them.

use std::io;
use std::pin::{Pin, pin};

use futures_util::{FutureExt as _, Stream, StreamExt as _};
use stonehall_protocol::{LineError, Message, Refusal};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::bytes::Bytes;

use super::pulse::{Pulse, Silence};
use super::visit::Visit;
use super::{Connection, Line};

/// `writing` sends what is in the outbox, until that is closed. `private` is whether requests may carry secrets.
// The big things are borrowed or made in place: each function that takes one by value keeps room for a copy.
pub async fn hold(
    requests: &mut (impl Stream<Item = Result<Bytes, LineError>> + Unpin),
    mut writing: Pin<&mut impl Future<Output = io::Result<()>>>,
    connection: Connection<'_>,
    private: bool,
) -> io::Result<()> {
    let Connection { outbox, pass } = connection;
    // Writing comes last, so that it sends in the same poll whatever reading has just produced.
    tokio::select! {
        biased;
        () = outbox.closed() => {}
        () = read(requests, connection, private) => outbox.close(),
        result = &mut writing => return result,
    }
    timeout(pass.linger(), writing).await?
}

async fn read(
    requests: &mut (impl Stream<Item = Result<Bytes, LineError>> + Unpin),
    connection: Connection<'_>,
    private: bool,
) {
    let mut visit = Visit::new(connection.pass, connection.outbox, private);
    let mut pulse = Pulse::new(Instant::now());
    let mut alarm = pin!(sleep_until(pulse.next_check()));
    loop {
        tokio::select! {
            biased;
            () = &mut alarm => {
                match pulse.check() {
                    None => {}
                    Some(Silence::Idle) => visit.outbox.send(&Line::of(&Message::Ping)),
                    Some(Silence::Unanswered) => visit.set_answering(false),
                    Some(Silence::Dead) => return,
                }
                if visit.has_overstayed() {
                    return visit.outbox.refuse(Refusal::NotLoggedIn);
                }
                alarm.as_mut().reset(pulse.next_check());
            }
            request = visit.outbox.caught_up().then(|()| requests.next()) => match request {
                Some(Ok(request)) => {
                    if pulse.heard() {
                        visit.set_answering(true);
                    }
                    // Boxed, since most connections are between requests.
                    Box::pin(visit.handle(&request)).await;
                    // Buffered lines cost the runtime's budget nothing, so a flood would never yield.
                    tokio::task::coop::consume_budget().await;
                }
                Some(Err(LineError::TooLong)) => return visit.outbox.refuse(Refusal::LineTooLong),
                Some(Err(LineError::Io(_))) | None => return,
            }
        }
    }
}
