//! Looking for damage in a database that is too big to read through before the hall opens.

use std::path::PathBuf;
use std::thread::JoinHandle;

use rusqlite::InterruptHandle;
use tokio::sync::oneshot;

use super::{StoreError, file};
use crate::threads::spawn_background;

/// Dropping it ends the search and closes the file.
struct Search(InterruptHandle, Option<JoinHandle<()>>);

impl Drop for Search {
    fn drop(&mut self) {
        self.0.interrupt();
        self.1.take().map(JoinHandle::join);
    }
}

pub struct Audit(pub(super) Option<PathBuf>);

impl Audit {
    /// Returns only if there is damage.
    pub async fn find_damage(self) -> StoreError {
        match self.run().await {
            Err(damage @ StoreError::Damaged { .. }) => return damage,
            Err(error) => tracing::warn!(%error, "cannot check the database for damage"),
            Ok(()) => {}
        }
        std::future::pending().await
    }

    async fn run(self) -> Result<(), StoreError> {
        let Some(path) = self.0 else { return Ok(()) };
        let connection = file::open_for_reading(&path)?;
        let (interrupt, (report, verdict)) = (connection.get_interrupt_handle(), oneshot::channel());
        let thread = spawn_background(move || drop(report.send(file::check_whole(&connection, &path))));
        let _search = Search(interrupt, Some(thread));
        verdict.await.unwrap_or(Ok(())).inspect(|()| tracing::info!("the database is whole"))
    }
}
