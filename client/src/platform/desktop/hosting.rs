//! The server inside the window, on a thread of its own.

use std::cell::Cell;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;
use std::thread::JoinHandle;
use std::time::Duration;

use egui::Context;
use parking_lot::Mutex;
use stonehall_protocol::Secret;
use stonehall_sdk::Address;
use stonehall_server::{Config, DATABASE, Handle, ListenError, Listener, Server, StartError, StoreError};
use tokio::sync::oneshot;

use super::files::{Chooser, Filter, file_error};
use super::lan::{self, LanAddress};
use super::threads::block_on;
use crate::services::preferences::{HostPreferences, Preferences};
use crate::services::records::local_date;
use crate::services::task::Task;

/// A host may join the Wi-Fi after pressing Start.
const ADDRESS_CHECK: Duration = Duration::from_secs(3);

impl HostPreferences {
    pub fn folder(&self, program_folder: &Path) -> PathBuf {
        self.data.clone().unwrap_or_else(|| program_folder.join("hall"))
    }

    pub fn code(&self) -> Option<Secret> {
        Some(self.invitation.trim()).filter(|code| !code.is_empty()).map(|code| Secret(code.to_owned()))
    }
}

pub struct Running {
    pub handle: Handle,
    port: u16,
    addresses: Arc<Mutex<Vec<LanAddress>>>,
    /// The address that the host has chosen to give out.
    pub preferred: Cell<Option<IpAddr>>,
    /// Dropping it stops the server.
    _stop: oneshot::Sender<()>,
}

impl Running {
    pub fn addresses(&self) -> Vec<LanAddress> {
        let mut addresses = self.addresses.lock().clone();
        addresses.sort_by_key(|address| Some(address.ip) != self.preferred.get());
        addresses
    }

    /// With its port, which a window can do without but a browser can't.
    pub fn in_full(&self, ip: IpAddr) -> String {
        SocketAddr::new(ip, self.port).to_string()
    }

    pub fn address_at(&self, ip: IpAddr) -> Address {
        SocketAddr::new(ip, self.port).into()
    }

    /// Where the hall is found from this computer.
    pub fn own_address(&self) -> Address {
        self.address_at(Ipv4Addr::LOCALHOST.into())
    }
}

/// Dropping it waits until the hall has saved and stopped.
#[derive(Default)]
pub struct Hosting {
    reports: Option<Task<Result<Running, String>>>,
    running: Option<Running>,
    /// The last thread to use the data folder. The next one waits for it.
    thread: Option<JoinHandle<()>>,
}

impl Hosting {
    pub fn running(&self) -> Option<&Running> {
        self.running.as_ref()
    }

    pub fn is_stopped(&self) -> bool {
        self.reports.is_none()
    }

    pub fn games_in_play(&self) -> usize {
        self.running().map_or(0, |running| running.handle.games_in_play())
    }

    pub fn start(&mut self, context: &Context, preferences: &Preferences, data: PathBuf, lan: bool) {
        let listen = SocketAddr::from((
            if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST },
            preferences.host.port,
        ));
        let name = tr!("hall-of", nickname = preferences.nickname.trim());
        let config = Config {
            listen,
            name,
            invitation: preferences.host.code(),
            program: std::env::current_exe().ok(),
            ..Config::new(data)
        };
        let window = context.clone();
        self.reports = Some(self.after_stopping(context, move |report| {
            if let Err(why) = serve(&config, &window, |running| report(Ok(running))) {
                report(Err(why));
            }
        }));
    }

    /// That the hall has started, or why it has not or has stopped by itself. Each is told once.
    pub fn poll(&mut self) -> Option<Result<(), String>> {
        let Poll::Ready(outcome) = self.reports.as_ref()?.poll() else { return None };
        if !matches!(outcome, Some(Ok(_))) {
            self.stop();
        }
        Some(outcome?.map(|running| self.running = Some(running)))
    }

    pub fn stop(&mut self) {
        (self.reports, self.running) = (None, None);
    }

    /// Stops the hall, and does some work once it has let go of its port and its folder.
    pub fn after_stopping<T: Send + 'static>(
        &mut self,
        context: &Context,
        work: impl FnOnce(&dyn Fn(T)) + Send + 'static,
    ) -> Task<T> {
        self.stop();
        let earlier = self.thread.take();
        let (task, thread) = Task::spawn_and_go_on(context, |report| {
            earlier.map(JoinHandle::join);
            work(report);
        });
        self.thread = Some(thread);
        task
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.stop();
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve(config: &Config, window: &Context, started: impl FnOnce(Running)) -> Result<(), String> {
    let failed = |error: &dyn std::error::Error| tr!("host-failed", cause = error.to_string());
    let listener = Listener::bind(config.listen).map_err(|error| match error {
        ListenError::InUse(port) => tr!("host-port-in-use", port = port.to_string()),
        ListenError::Other { .. } => failed(&error),
    })?;
    let server = Server::open(config).map_err(|error| match &error {
        StartError::Store(error) => store_error(error),
        StartError::Certificate(_) => failed(&error),
    })?;
    let (stop, stopped) = oneshot::channel();
    let addresses = Arc::new(Mutex::new(lan::addresses()));
    let port = listener.address().port();
    started(Running {
        handle: server.handle(),
        port,
        addresses: Arc::clone(&addresses),
        preferred: Cell::new(None),
        _stop: stop,
    });
    // The host may not touch the computer for a whole lesson. Where the system refuses, the hall runs all the same.
    let mut awake = keepawake::Builder::default();
    awake.idle(true).app_name("Stonehall").reason("A hall is being hosted");
    let _awake = (!config.listen.ip().is_loopback()).then(|| awake.create());
    let until_stopped = async {
        tokio::select! {
            _ = stopped => {}
            () = watch_addresses(&addresses, window) => {}
        }
    };
    block_on(server.run(listener, until_stopped)).flatten().map_err(|error| failed(&error))
}

async fn watch_addresses(addresses: &Mutex<Vec<LanAddress>>, window: &Context) {
    loop {
        tokio::time::sleep(ADDRESS_CHECK).await;
        if let Ok(now) = tokio::task::spawn_blocking(lan::addresses).await
            && std::mem::replace(&mut *addresses.lock(), now.clone()) != now
        {
            window.request_repaint();
        }
    }
}

fn backup_filter() -> [Filter; 1] {
    [(tr!("filter-backup"), vec!["db"])]
}

pub fn choose_and_back_up(chooser: &dyn Chooser, data: &Path) -> Option<Result<String, String>> {
    let name = DATABASE.replace('.', &format!("-{}.", local_date(jiff::Timestamp::now())));
    let path = chooser.file_to_save(&name, &backup_filter())?;
    // The dialog has asked about replacing a file.
    let written = stonehall_server::backup(data, &path, true).map_err(|error| store_error(&error));
    Some(written.map(|()| tr!("saved", path = path.display().to_string())))
}

pub fn choose_backup(chooser: &dyn Chooser) -> Option<PathBuf> {
    chooser.file_to_open(&backup_filter())
}

pub fn restore(data: &Path, from: &Path) -> Result<String, String> {
    match stonehall_server::restore(data, from).map_err(|error| store_error(&error))? {
        Some(kept) => Ok(tr!("restored-and-kept", path = kept.display().to_string())),
        None => Ok(tr!("restored")),
    }
}

fn store_error(error: &StoreError) -> String {
    let shown = |path: &Path| path.display().to_string();
    match error {
        StoreError::InUse(path) => tr!("store-in-use", path = shown(path)),
        StoreError::Damaged { path, .. } => tr!("store-damaged", path = shown(path)),
        StoreError::Foreign(path) => tr!("store-foreign", path = shown(path)),
        StoreError::Newer(path) => tr!("store-newer", path = shown(path)),
        StoreError::Missing(path) => tr!("store-missing", path = shown(path)),
        StoreError::Exists(path) => tr!("store-exists", path = shown(path)),
        StoreError::Io { path, source } => file_error(path, source),
    }
}
