//! Games outlive the server.

use serde_json::{Value, json};

use crate::clocks::running_game;
use crate::harness::{Hall, Host as _, Peer, Program, fischer, gomoku, pair, refused};

#[test]
fn after_kill_9_an_offer_can_still_be_accepted() {
    let data = tempfile::tempdir().unwrap();
    let mut program = Program::start(data.path());
    let (mut ada, bo) = program.game(&gomoku());
    ada.play([7, 7]);
    let offer = ada.offer("draw");
    program.kill();

    let program = Program::start(data.path());
    assert_eq!(program.connect().hello("Bo", json!({})), refused("nickname_held"));
    let mut bo = program.resume(&bo);
    assert_eq!(bo.expect("game")["moves"], json!([[7, 7]]));
    bo.accept(&offer).unwrap();
    assert_eq!(bo.expect("ended")["result"]["reason"], "agreement");
}

#[test]
fn after_kill_9_scoring_goes_on_where_it_was() {
    let data = tempfile::tempdir().unwrap();
    let mut program = Program::start(data.path());
    let (mut ada, mut bo) = program.game(&json!({"rules": {"game": "go", "size": 5}}));
    ada.play([2, 2]);
    bo.play([0, 0]);
    ada.play("pass");
    bo.play("pass");
    ada.ask("accept_score", json!({"dead": [[0, 0]]})).unwrap();
    program.kill();

    let program = Program::start(data.path());
    let mut bo = program.resume(&bo);
    assert_eq!(bo.expect("game")["scoring"]["dead"], json!([[0, 0]]));
    bo.ask("accept_score", json!({"dead": [[0, 0]]})).unwrap();
    assert_eq!(bo.expect("ended")["result"]["score"], json!({"black": 25, "white": 7.5}));
}

#[test]
fn kill_9_in_the_middle_of_a_move_never_takes_back_what_anybody_saw() {
    let data = tempfile::tempdir().unwrap();
    let mut program = Program::start(data.path());
    let mut players: [_; 2] = program.game(&fischer(600, 0)).into();
    let mut played = 0;
    for round in 0..12 {
        players[played % 2].send("move", json!({"ply": played, "at": [played, 0]}));
        std::thread::sleep(std::time::Duration::from_micros(round * round * 30));
        program.kill();
        let seen = players.iter_mut().flat_map(Peer::arrived).any(|it| it["type"] == "moved");
        program = Program::start(data.path());
        players = players.map(|player| program.resume(&player));
        let stored = players[1].expect("game")["moves"].as_array().unwrap().len();
        assert!(stored == played + 1 || stored == played && !seen, "round {round}");
        played = stored;
    }
}

#[test]
fn clocks_wait_for_both_players_after_a_restart() {
    let mut hall = Hall::open();
    let (mut ada, mut bo) = running_game(&hall, &fischer(60, 0));
    hall.pass(4000, []);
    ada.play([2, 2]);
    bo.play([3, 3]);
    hall.restart();
    hall.pass(3_600_000, []);
    let mut ada = hall.resume(&ada);
    hall.pass(100_000, [&mut ada]);
    let mut bo = hall.resume(&bo);
    assert_eq!(bo.expect("game")["clocks"]["black"]["ms"], 56_000);
    hall.pass(3250, []);
    bo.expect("clock_started");
    let left = ada.play([4, 4])["clocks"]["black"]["ms"].as_i64().unwrap();
    assert!((52_750..=53_000).contains(&left), "{left}");
}

#[test]
fn staying_away_after_a_restart_keeps_the_clocks_stopped_for_two_minutes_only() {
    let mut hall = Hall::open();
    let (_, bo) = running_game(&hall, &fischer(10, 0));
    hall.restart();
    let mut bo = hall.resume(&bo);
    hall.pass(129_000, [&mut bo]);
    assert!(!bo.was_sent("ended"));
    hall.pass(3000, []);
    assert_eq!(bo.expect("ended")["result"], json!({"winner": "white", "reason": "timeout"}));
}

#[test]
fn endless_marking_does_not_grow_the_journal_and_is_still_recovered() {
    let mut hall = Hall::with(|config| config.limits.rate = 1000);
    let (mut ada, mut bo) = hall.game(&json!({"rules": {"game": "go", "size": 5}}));
    ada.play([2, 2]);
    bo.play("pass");
    ada.play("pass");
    (0..1101).for_each(|number| bo.send("mark", json!({"at": [2, 2], "dead": number % 2 == 0})));
    let last = bo.all("marked").pop().unwrap();
    hall.restart();
    let entries: i64 =
        hall.database().query_row("SELECT count(*) FROM journal", [], |row| row.get(0)).unwrap();
    assert!(entries <= 512, "{entries}");
    let game = hall.resume(&ada).expect("game");
    assert_eq!(game["scoring"]["dead"], last["dead"]);
    assert!(game["seq"].as_u64() > last["seq"].as_u64());
}

#[test]
fn a_stop_tells_everybody_and_marks_nobody_as_having_left() {
    let mut hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    ada.play([7, 7]);
    hall.stop();
    assert_eq!([&ada.last_words()["code"], &bo.last_words()["code"]], ["shutting_down"; 2]);
    assert!(bo.arrived().iter().all(|message| message["type"] != "away"));
    hall.start();
    let game = hall.resume(&bo).expect("game");
    assert_eq!((&game["moves"], &game["result"]), (&json!([[7, 7]]), &Value::Null));
}

#[test]
fn finished_games_leave_the_journal_even_across_a_crash_and_an_old_game_keeps_its_moves() {
    let mut hall = Hall::with(|config| config.limits.rate = 1000);
    let (mut ada, bo) = hall.game(&gomoku());
    ada.play([7, 7]);
    for round in 0..2 {
        let [mut cy, mut di] = ["Cy", "Di"].map(|name| hall.guest(&format!("{name} {round}")));
        for _ in 0..3 {
            pair(&mut cy, &mut di, &json!({"rules": {"game": "go", "size": 5}}));
            cy.play([2, 2]);
            di.play("pass");
            cy.play("pass");
            (0..400).for_each(|number| di.send("mark", json!({"at": [2, 2], "dead": number % 2 == 0})));
            di.resign();
        }
        hall.restart();
    }
    let mut bo = hall.resume(&bo);
    assert_eq!(bo.expect("game")["moves"], json!([[7, 7]]));
    // What one commit finds to be due, the next deletes.
    bo.play([8, 8]);
    let entries: i64 =
        hall.database().query_row("SELECT count(*) FROM journal", [], |row| row.get(0)).unwrap();
    assert!((1000..1050).contains(&entries), "{entries}");
}
