//! Messages over a WebSocket.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Error, HandshakeError, Message, WebSocket};

use super::{Stream, encrypted, plain, while_serving};
use crate::harness::{Hall, Host as _, PASSWORD, gomoku};

struct Page<'hall> {
    hall: &'hall Hall,
    socket: Option<WebSocket<Box<dyn Stream>>>,
}

impl<'hall> Page<'hall> {
    /// A refusal is returned as its status.
    fn open(
        hall: &'hall Hall,
        stream: Box<dyn Stream>,
        host: &str,
        origin: Option<&str>,
    ) -> Result<Self, u16> {
        let mut request = ClientRequestBuilder::new(format!("ws://{host}/ws").parse().unwrap());
        if let Some(origin) = origin {
            request = request.with_header("Origin", origin);
        }
        while_serving(hall, move || match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Some(socket)),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        })
        .map(|socket| Self { hall, socket })
    }

    fn plain(hall: &'hall Hall) -> Self {
        Self::open(hall, plain(hall.address()), "localhost", Some("http://localhost")).unwrap()
    }

    fn send(&mut self, request: &Value) {
        self.socket.as_mut().unwrap().send(Message::text(request.to_string())).unwrap();
    }

    /// Skips to the next message of a type. Each frame must be one whole message.
    fn expect(&mut self, kind: &'static str) -> Value {
        let (mut socket, mut message) = (self.socket.take().unwrap(), Value::Null);
        (message, self.socket) = while_serving(self.hall, move || {
            while message["type"] != kind {
                let Message::Text(text) = socket.read().unwrap() else { panic!("a frame that is not text") };
                message = serde_json::from_str(&text).unwrap();
            }
            (message, Some(socket))
        });
        message
    }

    fn hello(&mut self, nickname: &str) {
        self.send(&json!({"type": "hello", "protocol": 1, "nickname": nickname}));
        assert_eq!(self.expect("welcome")["nickname"], nickname);
    }
}

#[test]
fn a_page_plays_a_script_on_the_same_port() {
    let hall = Hall::open();
    let (mut page, mut bo) = (Page::plain(&hall), hall.guest("Bo"));
    page.hello("林");
    bo.ask("seek", gomoku()).unwrap();
    page.send(&json!({"type": "seek", "rules": {"game": "gomoku"}}));
    let game = page.expect("game")["game"].take();
    let moved = bo.play([7, 7]);
    assert_eq!(page.expect("moved"), moved);
    page.send(&json!({"type": "move", "game": game, "ply": 1, "at": [8, 8], "id": 5}));
    assert_eq!(page.expect("moved"), bo.expect("moved"));
    assert_eq!(page.expect("ok")["id"], 5);
    drop(page);
    bo.expect("away");
}

#[test]
fn a_password_needs_tls_even_on_the_halls_own_machine() {
    let hall = Hall::open();
    let request = json!({"type": "set_password", "password": PASSWORD, "id": 1});
    let mut page = Page::plain(&hall);
    page.hello("Ada");
    page.send(&request);
    assert_eq!(page.expect("error")["cause"], "unencrypted");

    let stream = encrypted(&hall);
    let mut page = Page::open(&hall, stream, "hall.example", Some("https://hall.example")).unwrap();
    page.hello("Bo");
    page.send(&request);
    assert_eq!(page.expect("ok")["id"], 1);
}

#[test]
fn only_the_halls_own_page_or_a_script_may_open_the_socket() {
    let hall = Hall::open();
    for (host, origin, refusal) in [
        ("10.0.0.7:5515", None, None),
        ("10.0.0.7:5515", Some("http://10.0.0.7:5515"), None),
        ("[::1]:5515", Some("http://[::1]:5515"), None),
        ("proxy.example", Some("https://proxy.example"), None),
        ("10.0.0.7:5515", Some("http://10.0.0.7:8000"), Some(403)),
        ("10.0.0.7:5515", Some("http://foreign.example"), Some(403)),
        ("10.0.0.7:5515", Some("null"), Some(403)),
        ("rebound.example:5515", Some("http://rebound.example:5515"), Some(403)),
    ] {
        assert_eq!(
            Page::open(&hall, plain(hall.address()), host, origin).err(),
            refusal,
            "{host} {origin:?}"
        );
    }
}

#[test]
fn the_limits_of_lines_hold_for_frames() {
    let hall = Hall::with(|config| config.limits.per_address = 1);
    let mut page = Page::plain(&hall);
    page.hello("Ada");
    assert_eq!(Page::plain(&hall).expect("error")["cause"], "address_full");
    hall.pass(5100, []);
    page.expect("ping");
    page.send(&json!({"type": "ping", "padding": "x".repeat(16_000)}));
    page.expect("pong");
    page.send(&json!({"type": "ping", "padding": "x".repeat(17_000)}));
    assert_eq!(page.expect("error")["code"], "line_too_long");
}
