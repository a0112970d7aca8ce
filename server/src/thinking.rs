//! The few threads on which the computer thinks, so that nobody else's move waits for it.

use std::num::NonZero;
use std::sync::Arc;

use futures_util::future::join_all;
use stonehall_engine::Cancel;
use tokio::time::sleep;

use crate::hall::TICK;
use crate::server::Shared;
use crate::threads::in_background;

/// Ends a search when the server stops.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub async fn keep_thinking(shared: Arc<Shared>) {
    let workers = (std::thread::available_parallelism().map_or(1, NonZero::get) / 2).max(1);
    join_all((0..workers).map(|_| work(&shared, workers))).await;
}

async fn work(shared: &Shared, workers: usize) {
    let asked = shared.hall().search_signal();
    loop {
        let Some(search) = shared.hall().begin_search(workers) else {
            asked.notified().await;
            continue;
        };
        // Signals that came together count as one, so pass it on to another worker.
        asked.notify_one();
        let _stop = CancelOnDrop(search.cancel.clone());
        let (answer, search) = in_background(move || (search.work(), search)).await;
        while shared.hall().finish_search(&search, answer.clone()).is_none() {
            sleep(TICK).await;
        }
    }
}
