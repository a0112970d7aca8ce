//! Committing what the hall has done, and letting out the lines that waited for it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::yield_now;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::chores::Chores;
use crate::server::Shared;
use crate::store::{Write, Writer};
use crate::threads::off_thread;

/// How often a failed commit is tried again.
const RETRY: Duration = Duration::from_secs(1);
/// A commit with this many events shows that several games are moving at once.
const COMPANY: usize = 3;
/// The time from the start of such a commit to the start of the next, at the least.
const GATHERING: Duration = Duration::from_millis(10);
/// Connections that one chore sends a crowd's line to.
const RELAYED_AT_ONCE: usize = 8;

/// Commits whatever has queued up as one transaction, again and again.
pub async fn keep_saving(shared: Arc<Shared>, mut writer: Writer, stopping: CancellationToken) -> Writer {
    let (unsaved, mut not_before) = (shared.hall().signals().unsaved, None);
    loop {
        let last = stopping.run_until_cancelled(unsaved.notified()).await.is_none();
        if let Some(moment) = not_before {
            gather(&shared.chores, moment).await;
        }
        let (mut writes, began) = (shared.hall().begin_commit(), Instant::now());
        let events = writes.iter().filter(|write| matches!(write, Write::Event { .. })).count();
        not_before = (events >= COMPANY).then(|| began + GATHERING);
        loop {
            let result;
            (result, writer, writes) = off_thread(move || (writer.commit(&writes), writer, writes)).await;
            let Err(error) = result else { break };
            shared.metrics.failed_commits.inc();
            shared.hall().commit_failed(&error);
            if stopping.run_until_cancelled(sleep(RETRY)).await.is_none() {
                return writer;
            }
        }
        shared.metrics.count_commit(&writes, began.elapsed());
        shared.hall().committed();
        if last {
            return writer;
        }
    }
}

/// Lets moves pile up. Unless it has chores, the whole thread sleeps: being woken for each move would cost as
/// much as the move does. Each yield lets everything run that is ready, or has arrived.
async fn gather(chores: &Chores, until: Instant) {
    yield_now().await;
    while let Some(left) = until.checked_duration_since(Instant::now()) {
        if !chores.are_waiting() {
            std::thread::sleep(left);
        }
        yield_now().await;
    }
}

/// Sends the lines that are for spectators and other crowds, a few connections at a time.
pub async fn keep_relaying(shared: Arc<Shared>) {
    let unrelayed = shared.hall().signals().unrelayed;
    loop {
        unrelayed.notified().await;
        loop {
            shared.chores.wait_for_turn().await;
            if !shared.hall().relay(RELAYED_AT_ONCE) {
                break;
            }
        }
    }
}
