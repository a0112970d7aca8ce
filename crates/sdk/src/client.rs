//! Drives a [`Session`] over the network, whether or not anybody is looking at it.

use std::sync::Arc;

use futures_util::future::select_ok;
use parking_lot::Mutex;
use stonehall_protocol::HallKey;
use stonehall_table::Millis;
use tokio::sync::Notify;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::transport::{Connection, Instant, sleep};
use crate::{Session, Trouble};

/// Dropping it sends what is still queued and hangs up.
pub struct Client {
    shared: Arc<Shared>,
    _hang_up: DropGuard,
}

struct Shared {
    session: Mutex<Session>,
    started: Instant,
    /// The session may have something to send.
    touched: Notify,
    hung_up: CancellationToken,
    on_change: Box<dyn Fn() + Send + Sync>,
}

impl Client {
    /// Spawn the future on a tokio runtime, or in a browser on its event loop. It
    /// calls `on_change` whenever there is something new to show.
    pub fn new(
        session: Session,
        on_change: impl Fn() + Send + Sync + 'static,
    ) -> (Self, impl Future<Output = ()> + 'static) {
        let shared = Arc::new(Shared {
            session: Mutex::new(session),
            started: Instant::now(),
            touched: Notify::new(),
            hung_up: CancellationToken::new(),
            on_change: Box::new(on_change),
        });
        let client = Self { shared: Arc::clone(&shared), _hang_up: shared.hung_up.clone().drop_guard() };
        (client, async move { shared.drive().await.unwrap_or_default() })
    }

    /// Reads or changes the session, at the present moment of its clock.
    pub fn with<T>(&self, work: impl FnOnce(&mut Session, Millis) -> T) -> T {
        let result = work(&mut self.shared.session.lock(), self.shared.now());
        self.shared.touched.notify_one();
        result
    }
}

impl Shared {
    fn now(&self) -> Millis {
        self.started.elapsed().into()
    }

    async fn drive(&self) -> Option<()> {
        loop {
            let outcome = match self.hung_up.run_until_cancelled(self.connect()).await? {
                Ok((connection, key)) => {
                    self.session.lock().connected(key, self.now());
                    self.converse(connection).await.ok_or(Trouble::Lost)
                }
                Err(trouble) => Err(trouble),
            };
            if let Err(trouble) = outcome {
                self.session.lock().disconnected(trouble);
            }
            (self.on_change)();
            let delay = self.session.lock().retry_delay()?;
            self.hung_up.run_until_cancelled(sleep(delay.to_duration())).await?;
        }
    }

    /// Connects to the hall's address, or to wherever else it has been sighted, whichever answers first.
    async fn connect(&self) -> Result<(Connection, HallKey), Trouble> {
        let (usual, sightings): (_, Vec<_>) = {
            let session = self.session.lock();
            (session.login().address.clone(), session.sightings().cloned().collect())
        };
        let attempts = std::iter::once(&usual).chain(&sightings).map(|address| {
            Box::pin(async {
                let (connection, key) = Connection::open(address).await?;
                // With nowhere else to look, another hall at the usual address is for the session to report.
                let is_ours = sightings.is_empty() || self.session.lock().follow_hall_to(address, &key);
                if is_ours { Ok((connection, key)) } else { Err(Trouble::Lost) }
            })
        });
        select_ok(attempts).await.map(|(connection, _)| connection)
    }

    /// `None` if the connection is lost before the session or its owner is done with it.
    async fn converse(&self, mut connection: Connection) -> Option<()> {
        loop {
            let last_words = self.hung_up.is_cancelled();
            let outgoing = self.session.lock().take_outgoing();
            connection.send(&outgoing).await?;
            if last_words {
                connection.hang_up().await;
                return Some(());
            }
            let Some(tick) = self.session.lock().next_tick() else { return Some(()) };
            let changed = tokio::select! {
                biased;
                () = self.hung_up.cancelled() => false,
                line = connection.receive() => self.session.lock().receive(&line?, self.now()),
                () = self.touched.notified() => false,
                () = sleep(tick.since(self.now()).to_duration()) => self.session.lock().tick(self.now()),
            };
            if changed {
                (self.on_change)();
            }
        }
    }
}
