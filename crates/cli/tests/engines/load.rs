//! `load`, against a real server.

use serde_json::Value;

use crate::bot::Hall;
use crate::{assert_fails, run};

#[test]
fn every_transport_plays_each_game_without_an_error() {
    let data = tempfile::tempdir().expect("a folder");
    let hall = Hall::open(data.path(), 0);
    for (transport, game) in [("plain", "gomoku"), ("tls", "go --clock 60+5"), ("websocket", "reversi")] {
        let line = format!(
            "load {} --games 3 --pace 0.05 --moves 6 --seconds 1 --json --transport {transport} --game {game}",
            hall.address
        );
        let report = run(&line.split(' ').collect::<Vec<_>>(), "").expect(transport);
        let report: Value = serde_json::from_str(&report).expect("JSON");
        assert!(report["moves"].as_u64() > Some(0) && report["errors"] == 0, "{report}");
    }
}

#[test]
fn a_hall_that_is_not_there_is_a_failure() {
    let data = tempfile::tempdir().expect("a folder");
    let address = Hall::open(data.path(), 0).address.to_string();
    assert_fails(&["load", &address, "--games", "2"], "", "2 × no hall is running at that address");
}
