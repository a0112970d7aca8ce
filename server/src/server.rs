//! Starting and stopping a server, and its standing jobs.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use stonehall_protocol::{ChatText, HallKey, Secret};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use crate::announcing::keep_announcing;
use crate::certificate::Tls;
use crate::chores::Chores;
use crate::connection::{self, Door};
use crate::hall::{Hall, TICK};
use crate::metrics::Metrics;
use crate::saving::{keep_relaying, keep_saving};
use crate::secrets::{Hasher, unguessable};
use crate::store::{self, Audit, Reader, Writer};
use crate::thinking::keep_thinking;
use crate::threads::in_background;
use crate::web::{Site, keep_monitoring};
use crate::{CertificateError, Config, Limits, Listener, StoreError};

/// How long a stop waits for connections to take their leave.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Certificate(#[from] CertificateError),
}

/// What every connection uses.
pub(crate) struct Shared {
    hall: Mutex<Hall>,
    pub door: Mutex<Door>,
    pub chores: Chores,
    pub metrics: Metrics,
    pub reader: Reader,
    pub hasher: Hasher,
    pub tls: Tls,
    pub site: Site,
    pub limits: Limits,
    /// What the hall is called until an organiser names it.
    unnamed: String,
    pub data: PathBuf,
    /// The organiser's code of the program that runs this server. It is never stored.
    pub hosts_code: Secret,
}

impl Shared {
    /// The hall, with its clock set to this moment. The guard is not `Send`, so it cannot outlive an await.
    pub fn hall(&self) -> MutexGuard<'_, Hall> {
        let mut hall = self.hall.lock();
        hall.read_clock();
        hall
    }

    /// What anybody may know: the hall's name, and how many are online.
    pub fn sign(&self) -> (String, usize) {
        let (name, players) = self.hall().sign();
        (name.as_ref().map_or(&*self.unnamed, ChatText::as_str).to_owned(), players)
    }
}

pub struct Server {
    shared: Arc<Shared>,
    writer: Writer,
    audit: Audit,
    monitor: Option<Listener>,
}

/// The host's hold on a running server.
#[derive(Clone)]
pub struct Handle(Arc<Shared>);

impl Handle {
    pub fn key(&self) -> &HallKey {
        &self.0.tls.key
    }

    /// The code that makes the host an organiser.
    pub fn organiser_code(&self) -> &Secret {
        &self.0.hosts_code
    }

    /// Unfinished games with a player present.
    pub fn games_in_play(&self) -> usize {
        self.0.hall().games_in_play()
    }

    /// Changes the code for those who join from now on.
    pub fn set_invitation(&self, code: Option<&Secret>) {
        self.0.door.lock().set_invitation(code);
    }
}

impl Server {
    /// Takes the data folder and brings back its unfinished games. This blocks.
    pub fn open(config: &Config) -> Result<Self, StartError> {
        let (writer, reader, stored, audit) = store::open(&config.data)?;
        let tls = Tls::new(writer.certificate()?, config.certificate.as_ref())?;
        // Systems start a program with room for about a thousand sockets, and allow it more for the asking.
        if let Err(error) = rlimit::increase_nofile_limit(2 * u64::from(config.limits.connections) + 1024) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        tracing::info!(data = %config.data.display(), key = tls.key.short(), games = stored.games.len(), "opened");
        let shared = Shared {
            hall: Mutex::new(Hall::new(stored)),
            door: Mutex::new(Door::new(config.limits, config.invitation.as_ref())),
            chores: Chores::default(),
            metrics: Metrics::new(),
            reader,
            hasher: Hasher::new(),
            tls,
            site: Site::new(config.web, config.program.clone()),
            limits: config.limits,
            unnamed: config.name.clone(),
            data: config.data.clone(),
            hosts_code: Secret(unguessable()),
        };
        Ok(Self { shared: Arc::new(shared), writer, audit, monitor: None })
    }

    pub fn handle(&self) -> Handle {
        Handle(Arc::clone(&self.shared))
    }

    /// Also answers `/health` and `/metrics`, on a port of their own.
    #[must_use]
    pub fn monitored(self, monitor: Listener) -> Self {
        Self { monitor: Some(monitor), ..self }
    }

    /// Serves until `stop`, or until the database is found damaged. Then it saves, tells everybody, and gives up
    /// the port and the data folder. It needs a runtime with one thread, which a busy hall puts to sleep at times.
    pub async fn run(self, listener: Listener, stop: impl Future<Output = ()>) -> io::Result<()> {
        let Self { shared, writer, audit, monitor } = self;
        let (connections, stopping, mut jobs) =
            (TaskTracker::new(), CancellationToken::new(), JoinSet::new());
        jobs.spawn(keep_time(Arc::clone(&shared)));
        jobs.spawn(keep_pairing(Arc::clone(&shared)));
        jobs.spawn(keep_thinking(Arc::clone(&shared)));
        jobs.spawn(keep_relaying(Arc::clone(&shared)));
        jobs.spawn(keep_announcing(Arc::clone(&shared), listener.address()));
        for socket in listener.sockets {
            jobs.spawn(accept(TcpListener::from_std(socket)?, Arc::clone(&shared), connections.clone()));
        }
        for socket in monitor.into_iter().flat_map(|monitor| monitor.sockets) {
            jobs.spawn(keep_monitoring(TcpListener::from_std(socket)?, Arc::clone(&shared)));
        }
        let mut saving =
            AbortOnDropHandle::new(tokio::spawn(keep_saving(Arc::clone(&shared), writer, stopping.clone())));
        // None of the jobs ends, unless it panics.
        let outcome = tokio::select! {
            () = stop => Ok(()),
            damage = audit.find_damage() => Err(io::Error::other(damage)),
            Some(Err(panic)) = jobs.join_next() => return Err(panic.into()),
            Err(panic) = &mut saving => return Err(panic.into()),
        };
        jobs.shutdown().await;
        stopping.cancel();
        let writer = saving.await?;

        shared.door.lock().close();
        connections.close();
        timeout(FAREWELL, connections.wait()).await.ok();
        shared.reader.close().await;
        drop(writer);
        tracing::info!("stopped");
        outcome
    }
}

async fn accept(socket: TcpListener, shared: Arc<Shared>, connections: TaskTracker) {
    let mut failing = false;
    loop {
        match socket.accept().await {
            Ok((stream, peer)) => {
                failing = false;
                connections.spawn(connection::serve(stream, peer, Arc::clone(&shared)));
                shared.chores.wait_for_turn().await;
            }
            // The peer gave up while it was waiting.
            Err(error)
                if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => {}
            // Most likely there are no file descriptors left. Those who never logged in give theirs up first.
            Err(error) => {
                if !std::mem::replace(&mut failing, true) {
                    tracing::warn!(%error, "cannot accept a connection");
                }
                shared.door.lock().make_room();
                sleep(Duration::from_millis(20)).await;
            }
        }
    }
}

async fn keep_time(shared: Arc<Shared>) {
    loop {
        sleep(TICK).await;
        shared.hall().tick();
        shared.door.lock().forget_idle_addresses();
    }
}

/// Pairs the rounds that follow on by themselves, and the drafts of big fields that have changed.
async fn keep_pairing(shared: Arc<Shared>) {
    loop {
        sleep(Duration::from_secs(1)).await;
        let Some(pairing) = shared.hall().due_pairing() else { continue };
        let pairing = in_background(|| pairing.work()).await;
        shared.hall().finish_pairing(pairing, None);
    }
}
