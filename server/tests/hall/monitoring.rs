//! What an operator sees of a running hall: its health, its metrics and its log.

use std::io::{Read as _, Write as _};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::Path;

use serde_json::{Value, json};
use stonehall_server::DATABASE;

use crate::harness::{Host as _, PASSWORD, Program, command, complaint, gomoku, nap, refused, wait_for};

fn get(address: SocketAddr, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: hall\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn monitored(data: &Path) -> (Program, SocketAddr) {
    let any = SocketAddr::from((Ipv4Addr::LOCALHOST, 0)).to_string();
    let mut program = Program::spawn(command(data).args(["--monitor", &any, "--log-format", "json"]));
    let logged = program.log_line("/metrics");
    let address = serde_json::from_str::<Value>(&logged).unwrap()["at"].as_str().unwrap().parse().unwrap();
    (program, address)
}

#[test]
fn metrics_count_what_happens_and_are_not_on_the_players_port() {
    let data = tempfile::tempdir().unwrap();
    let (program, monitor) = monitored(data.path());
    let (mut ada, mut bo) = program.game(&gomoku());
    ada.play([7, 7]);
    assert_eq!(bo.ask("claim", json!({})), refused("nothing_to_claim"));
    bo.resign();
    let metrics = get(monitor, "/metrics");
    for line in [
        "stonehall_connections 2",
        "stonehall_players 2",
        "stonehall_games_in_play 0",
        "stonehall_logins_total 2",
        "stonehall_moves_total 1",
        "stonehall_finished_games_total 1",
        "stonehall_refusals_total{cause=\"nothing_to_claim\"} 1",
        "# EOF",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} in {metrics}");
    }
    for path in ["/metrics", "/health"] {
        assert!(get(program.address(), path).starts_with("HTTP/1.1 404"));
    }
}

#[test]
fn a_hall_is_healthy_while_it_runs_and_can_save() {
    let data = tempfile::tempdir().unwrap();
    let (program, monitor) = monitored(data.path());
    let health = || {
        let mut health = command(data.path());
        health.args(["health", "--monitor", &monitor.to_string()]);
        health
    };
    let (mut ada, _bo) = program.game(&gomoku());
    assert!(health().status().unwrap().success());

    let database = rusqlite::Connection::open(data.path().join(DATABASE)).unwrap();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    ada.send("move", json!({"ply": 0, "at": [7, 7]}));
    ada.expect("paused");
    assert!(get(monitor, "/health").starts_with("HTTP/1.1 503"));
    assert!(complaint(&mut health()).contains("cannot save"));
    drop(database);
    wait_for("health", nap, || get(monitor, "/health").starts_with("HTTP/1.1 200").then_some(()));

    drop(program);
    assert!(complaint(&mut health()).contains("no healthy hall"));
}

#[test]
fn the_fullest_log_is_json_and_holds_no_chat_or_secret() {
    let data = tempfile::tempdir().unwrap();
    let mut program =
        Program::spawn(command(data.path()).args(["--log-format", "json", "--log-level", "debug"]));
    let (mut ada, mut bo) = program.game(&gomoku());
    ada.ask("chat", json!({"text": "gossip"})).unwrap();
    ada.ask("whisper", json!({"to": "Bo", "text": "gossip"})).unwrap();
    assert_eq!(ada.ask("gossip", json!({})), refused("bad_message"));
    assert_eq!(ada.ask("hello", json!({"protocol": PASSWORD})), refused("bad_message"));
    bo.ask("set_password", json!({"password": PASSWORD})).unwrap();
    get(program.address(), "/?invitation=gossip");
    program.kill();

    let log = program.end().1;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["level"] == "DEBUG" && line["cause"] == "bad_message"), "{log}");
    for secret in ["gossip", PASSWORD, &ada.token, &bo.token] {
        assert!(!log.contains(secret), "{secret}");
    }
}
