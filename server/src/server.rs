//! Starting and stopping a server, and its standing jobs.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::{Mutex, MutexGuard};
use stonehall_protocol::{ChatText, HallKey, Secret};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::announcing::keep_announcing;
use crate::certificate::Tls;
use crate::connection::{self, Door};
use crate::hall::{Hall, TICK};
use crate::secrets::{Hasher, unguessable};
use crate::store::{self, Reader, Writer};
use crate::thinking::keep_thinking;
use crate::web::Site;
use crate::{CertificateError, Config, Limits, Listener, StoreError};

/// How often a failed commit is tried again.
const RETRY: Duration = Duration::from_secs(1);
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
    unsaved: Arc<Notify>,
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
        let (writer, reader, stored) = store::open(&config.data)?;
        let tls = match &config.certificate {
            Some((certificate, key)) => Tls::from_files(certificate, key)?,
            None => Tls::own(writer.certificate()?)?,
        };
        // Systems start a program with room for about a thousand sockets, and allow it more for the asking.
        if let Err(error) = rlimit::increase_nofile_limit(2 * u64::from(config.limits.connections) + 1024) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        tracing::info!(data = %config.data.display(), key = tls.key.short(), games = stored.games.len(), "opened");
        let unsaved = Arc::new(Notify::new());
        let shared = Shared {
            hall: Mutex::new(Hall::new(stored, Arc::clone(&unsaved))),
            door: Mutex::new(Door::new(config.limits, config.invitation.as_ref())),
            reader,
            hasher: Hasher::new(),
            tls,
            site: Site::new(config.web, config.program.clone()),
            limits: config.limits,
            unnamed: config.name.clone(),
            data: config.data.clone(),
            hosts_code: Secret(unguessable()),
        };
        Ok(Self { shared: Arc::new(shared), writer, unsaved })
    }

    pub fn handle(&self) -> Handle {
        Handle(Arc::clone(&self.shared))
    }

    /// Serves until `stop`, then saves, tells everybody, and gives up the port and the data folder.
    pub async fn run(self, listener: Listener, stop: impl Future<Output = ()>) -> io::Result<()> {
        let Self { shared, writer, unsaved } = self;
        let address = listener.address();
        let sockets: Vec<_> =
            listener.sockets.into_iter().map(TcpListener::from_std).collect::<Result<_, _>>()?;
        let (connections, stopping) = (TaskTracker::new(), CancellationToken::new());
        let accepting = join_all(sockets.into_iter().map(|socket| accept(socket, &shared, &connections)));
        let serving = async {
            tokio::select! {
                () = stop => stopping.cancel(),
                _ = accepting => {}
                () = keep_time(&shared) => {}
                () = keep_pairing(&shared) => {}
                () = keep_thinking(&shared) => {}
                () = keep_announcing(&shared, address) => {}
            }
        };
        let ((), writer) = tokio::join!(serving, keep_saving(&shared, writer, &unsaved, &stopping));

        shared.door.lock().close();
        connections.close();
        timeout(FAREWELL, connections.wait()).await.ok();
        shared.reader.close().await;
        drop(writer);
        tracing::info!("stopped");
        Ok(())
    }
}

async fn accept(socket: TcpListener, shared: &Arc<Shared>, connections: &TaskTracker) {
    let mut failing = false;
    loop {
        match socket.accept().await {
            Ok((stream, peer)) => {
                failing = false;
                connections.spawn(connection::serve(stream, peer, Arc::clone(shared)));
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

async fn keep_time(shared: &Shared) {
    loop {
        sleep(TICK).await;
        shared.hall().tick();
        shared.door.lock().forget_idle_addresses();
    }
}

/// Pairs the rounds that follow on by themselves.
async fn keep_pairing(shared: &Shared) {
    loop {
        sleep(Duration::from_secs(1)).await;
        let Some(pairing) = shared.hall().due_pairing() else { continue };
        let pairing = off_thread(|| pairing.work()).await;
        shared.hall().finish_pairing(pairing, None);
    }
}

/// Commits whatever has queued up as one transaction, then lets out the messages that were waiting for it.
async fn keep_saving(
    shared: &Shared,
    mut writer: Writer,
    unsaved: &Notify,
    stopping: &CancellationToken,
) -> Writer {
    loop {
        let last = stopping.run_until_cancelled(unsaved.notified()).await.is_none();
        let mut writes = shared.hall().begin_commit();
        loop {
            let result;
            (result, writer, writes) = off_thread(move || (writer.commit(&writes), writer, writes)).await;
            let Err(error) = result else { break };
            shared.hall().commit_failed(&error);
            if stopping.run_until_cancelled(sleep(RETRY)).await.is_none() {
                return writer;
            }
        }
        shared.hall().committed();
        if last {
            return writer;
        }
    }
}

/// Runs work that blocks, away from the runtime's thread.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(done) => done,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is going away, and this task with it.
        Err(Err(_)) => std::future::pending().await,
    }
}
