//! `bot`, against a real server.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::Path;
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};
use stonehall_server::{Config, Listener, Server};
use tokio::sync::oneshot;

use crate::{PATIENCE, assert_fails, run};

/// Stops when dropped.
pub struct Hall {
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Hall {
    pub fn open(data: &Path, port: u16) -> Self {
        let listener = Listener::bind((Ipv4Addr::LOCALHOST, port).into()).expect("a free port");
        let (address, server) =
            (listener.address(), Server::open(&Config::new(data.into())).expect("a server"));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
            runtime
                .block_on(server.run(listener, async { stopped.await.unwrap_or_default() }))
                .expect("a clean stop");
        });
        Self { address, running: Some((stop, thread)) }
    }

    fn bot(&self, arguments: &str) -> JoinHandle<Result<String, String>> {
        let line = format!("bot {} {arguments}", self.address);
        thread::spawn(move || run(&line.split(' ').collect::<Vec<_>>(), ""))
    }
}

impl Drop for Hall {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().expect("a clean stop");
        }
    }
}

/// A person, in the wire protocol's own words.
struct Person(BufReader<TcpStream>);

impl Person {
    fn join(hall: &Hall, token: &Value) -> Self {
        let stream = TcpStream::connect(hall.address).expect("a connection");
        stream.set_read_timeout(Some(PATIENCE)).expect("a timeout");
        let mut person = Self(BufReader::new(stream));
        person.send(&json!({"type": "hello", "protocol": 1, "nickname": "Ada", "token": token}));
        person
    }

    fn send(&mut self, message: &Value) {
        writeln!(self.0.get_mut(), "{message}").expect("a write");
    }

    fn next(&mut self, kind: &str) -> Value {
        loop {
            let mut line = String::new();
            self.0.read_line(&mut line).expect("a line");
            let message: Value = serde_json::from_str(&line).expect("a message");
            assert_ne!(message["type"], "error", "{message}");
            if message["type"] == kind {
                return message;
            } else if message["type"] == "ping" {
                self.send(&json!({"type": "pong"}));
            }
        }
    }

    /// Plays on the top row, far from the bot's stones, and waits for the answer.
    fn exchange(&mut self, game: &Value, ply: u32) {
        self.send(&json!({"type": "move", "game": game, "ply": ply, "at": [14 * (ply / 2), 0]}));
        while self.next("moved")["ply"] != ply + 1 {}
    }
}

#[test]
fn two_bots_play_each_game_to_its_end_and_agree_on_the_results() {
    for (terms, ending) in [
        ("--opening swap2 --size 11 --clock 60+1", "wins with five"),
        ("--game go --size 5 --clock 0+3x30", " at "),
        ("--game reversi --clock 30", " at "),
    ] {
        let data = tempfile::tempdir().unwrap();
        let hall = Hall::open(data.path(), 0);
        let bots = [("1", "Ann"), ("3", "Bo")]
            .map(|(level, name)| hall.bot(&format!("{level} --nickname {name} --games 2 {terms}")));
        let [first, second] = bots.map(|bot| bot.join().unwrap().unwrap());
        assert_eq!((first.lines().count(), &first), (2, &second));
        assert!(first.contains(ending), "{first}");
    }
}

#[test]
fn a_bot_plays_on_after_the_server_restarts() {
    let data = tempfile::tempdir().unwrap();
    let hall = Hall::open(data.path(), 0);
    let mut ada = Person::join(&hall, &Value::Null);
    let token = ada.next("welcome")["token"].take();
    ada.send(&json!({"type": "seek", "rules": {"game": "gomoku"}, "id": 1}));
    ada.next("ok");
    let keyring = data.path().join("keyring.json");
    let arguments =
        ["bot", &hall.address.to_string(), "--games", "1", "--keyring", keyring.to_str().unwrap()]
            .map(String::from);
    let bot = thread::spawn(move || run(&arguments.each_ref().map(String::as_str), ""));
    let game = ada.next("game")["game"].take();
    ada.exchange(&game, 0);

    let port = hall.address.port();
    drop((ada, hall));
    let hall = Hall::open(data.path(), port);
    let mut ada = Person::join(&hall, &token);
    ada.next("game");
    ada.exchange(&game, 2);
    ada.send(&json!({"type": "resign", "game": game}));
    let report = bot.join().unwrap().unwrap();
    assert_eq!(report, "Ada (black) against Stonehall bot: white wins by resignation after 4 moves\n");
    assert!(std::fs::read_to_string(keyring).unwrap().contains("Stonehall bot"));
}

#[test]
fn a_bot_that_cannot_play_says_why() {
    let data = tempfile::tempdir().unwrap();
    let hall = Hall::open(data.path(), 0);
    let address = hall.address.to_string();
    assert_fails(&["bot", &address, "no-such-program"], "", "could not be started");
    assert_fails(&["bot", &address, "--rated"], "", "the server refused");
    assert_fails(&["bot", &address, "--clock", "0+5"], "", "main must be from 1");
    drop(hall);
    assert_fails(&["bot", &address], "", "no hall is running");
}
