//! A server for windows to join.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;

use stonehall_server::{Config, Limits, Listener, Server};
use tempfile::TempDir;
use tokio::sync::oneshot;

use crate::driver::{Window, scratch};

pub struct Hall {
    listen: SocketAddr,
    data: Arc<TempDir>,
    limits: Limits,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Hall {
    pub fn open() -> Self {
        Self::with_limits(Limits::default())
    }

    pub fn with_limits(limits: Limits) -> Self {
        let mut hall =
            Self { limits, listen: (Ipv4Addr::LOCALHOST, 0).into(), data: scratch(), running: None };
        hall.start();
        hall
    }

    pub fn address(&self) -> String {
        self.listen.to_string()
    }

    pub fn start(&mut self) {
        let listener = Listener::bind(self.listen).expect("the port is free");
        self.listen = listener.address();
        let server = Server::open(&Config { limits: self.limits, ..Config::new(self.data.path().into()) })
            .expect("the data folder opens");
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
            runtime
                .block_on(server.run(listener, async { stopped.await.unwrap_or_default() }))
                .expect("it runs");
        });
        self.running = Some((stop, thread));
    }

    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().expect("the server stops cleanly");
        }
    }

    /// Another hall, with another key, at the same address.
    pub fn replace(&mut self) {
        self.stop();
        self.data = scratch();
        self.start();
    }

    /// Joins with the code that the server's own command makes.
    pub fn organiser(&self) -> Window {
        let code = stonehall_server::new_organiser_code(self.data.path()).expect("a code is made");
        let mut window = Window::open();
        window.press("Join").fill("Nickname", "Ms Li").fill("Host's address", &self.address());
        window
            .press("I am the organiser")
            .fill("Organiser's code", &code.0)
            .press("Join the hall")
            .sees("Organise");
        window
    }

    pub fn guest(&self, nickname: &str) -> Window {
        let mut window = Window::open();
        window.join(nickname, &self.address());
        window
    }

    /// Ada with black and Bo with white, in the game that these buttons choose.
    pub fn game(&self, choices: &[&str]) -> (Window, Window) {
        let (mut ada, mut bo) = (self.guest("Ada"), self.guest("Bo"));
        pair(&mut ada, &mut bo, choices);
        (ada, bo)
    }
}

impl Drop for Hall {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn pair(ada: &mut Window, bo: &mut Window, choices: &[&str]) {
    for choice in choices {
        ada.press(choice);
    }
    ada.press(if choices.is_empty() { "Find opponent" } else { "Find opponent for this game" });
    bo.press("Play Ada").sees("Resign");
    ada.sees("Resign");
}
