//! The stated limits on connections and messages.

use serde_json::json;

use crate::harness::{Hall, Host as _, Peer, gomoku, pair, refused};

fn stranger(hall: &Hall, machine: u8) -> Peer {
    let mut peer = hall.connect_from(machine);
    peer.catch_up();
    peer
}

#[test]
fn a_class_of_200_behind_one_address_joins_and_plays_in_the_same_instant() {
    let hall = Hall::open();
    let mut class: Vec<_> = (0..200).map(|_| stranger(&hall, 1)).collect();
    for (number, pupil) in class.iter_mut().enumerate() {
        pupil.send("hello", json!({"protocol": 1, "nickname": format!("Pupil {number}")}));
        pupil.send("follow_lobby", json!({}));
        pupil.send("seek", gomoku());
    }
    for pupil in &mut class {
        pupil.expect("game");
        assert_eq!(pupil.ask("chat", json!({"text": "Good luck"})), Ok(()));
    }
    assert_eq!(hall.handle().games_in_play(), 100);
}

#[test]
fn a_full_address_gives_up_its_oldest_stranger_and_then_turns_newcomers_away() {
    let hall = Hall::with(|config| config.limits.per_address = 2);
    let (mut ada, mut lurker) = (hall.guest("Ada"), stranger(&hall, 1));
    let mut bo = hall.guest("Bo");
    assert_eq!(lurker.last_words()["cause"], "hall_full");
    let mut turned_away = hall.connect();
    turned_away.send("ping", json!({}));
    assert_eq!(turned_away.last_words()["cause"], "address_full");
    pair(&mut ada, &mut bo, &gomoku());
    drop((ada, turned_away));
    bo.expect("away");
    assert_eq!(hall.guest("Cy").nickname, "Cy");
}

/// macOS has only one loopback address.
#[cfg(not(target_os = "macos"))]
#[test]
fn strangers_are_capped_at_four_classes_however_few_an_address_may_have() {
    let hall = Hall::with(|config| config.limits.per_address = 1);
    let mut strangers: Vec<_> = (1..=201).map(|machine| stranger(&hall, machine)).collect();
    assert_eq!(strangers[0].last_words()["cause"], "hall_full");
    assert_eq!(strangers[1].hello("Bo", json!({})), Ok(()));
}

#[test]
fn a_full_hall_says_so() {
    let hall = Hall::with(|config| config.limits.connections = 2);
    let _players = hall.game(&gomoku());
    let mut late = hall.connect();
    late.send("ping", json!({}));
    assert_eq!(late.last_words()["cause"], "hall_full");
}

#[test]
fn a_connection_has_a_minute_to_log_in_however_lively_it_is() {
    let hall = Hall::open();
    let mut lurker = hall.connect();
    hall.pass(59_000, [&mut lurker]);
    lurker.catch_up();
    hall.pass(6000, []);
    assert_eq!(lurker.last_words()["code"], "not_logged_in");
}

#[test]
fn messages_beyond_four_seconds_worth_are_refused_until_the_rate_allows_them() {
    let hall = Hall::with(|config| config.limits.rate = 2);
    let mut peer = stranger(&hall, 1);
    hall.pass(1000, []);
    peer.write("{\"type\":\"ping\"}\n".repeat(10).as_bytes());
    (0..8).for_each(|_| drop(peer.expect("pong")));
    hall.pass(1000, []);
    assert_eq!(peer.all("error").iter().map(|error| &error["cause"]).collect::<Vec<_>>(), ["too_fast"; 2]);
}

#[test]
fn an_address_may_try_twice_as_many_logins_as_it_has_connections() {
    let hall = Hall::with(|config| config.limits.per_address = 50);
    let mut peer = hall.connect();
    assert_eq!((0..110).filter(|_| peer.hello("", json!({})) == refused("nickname_empty")).count(), 100);
    hall.pass(200, []);
    assert_eq!(peer.hello("Ada", json!({})), Ok(()));
}

#[test]
fn a_connection_follows_at_most_100_games() {
    let hall = Hall::with(|config| config.limits.rate = 1000);
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| hall.guest(name));
    for number in 0..=100 {
        let game = pair(&mut ada, &mut bo, &gomoku());
        let expected = if number < 100 { Ok(()) } else { refused("too_many_watched") };
        assert_eq!(cy.ask("watch", json!({"game": game["game"]})), expected);
        bo.resign();
    }
    cy.ask("leave", json!({})).unwrap();
    assert_eq!(cy.ask("watch", json!({"game": ada.game})), Ok(()));
}

/// The longest line of chat, at 2 KB.
fn shout(peer: &mut Peer) {
    peer.ask("chat", json!({"text": "😀".repeat(500)})).unwrap();
}

#[test]
fn a_client_that_asks_without_reading_is_no_longer_read_and_then_dropped() {
    let hall = Hall::with(|config| config.limits.rate = 1_000_000);
    let (mut deaf, mut bo) = hall.game(&gomoku());
    (0..50).for_each(|_| shout(&mut bo));
    (0..400).for_each(|_| deaf.send("watch", json!({})));
    deaf.send("resign", json!({}));
    hall.pass(25_000, [&mut bo]);
    assert!(bo.was_sent("away") && !bo.was_sent("ended"));
    deaf.last_words();
}

#[test]
fn a_player_who_falls_too_far_behind_is_dropped_and_returns_to_a_snapshot() {
    let hall = Hall::with(|config| config.limits.rate = 1_000_000);
    let (deaf, mut bo) = hall.game(&gomoku());
    let dropped = (0..1000).any(|_| {
        (0..50).for_each(|_| shout(&mut bo));
        bo.arrived().iter().any(|message| message["type"] == "away")
    });
    assert!(dropped);
    assert_eq!(hall.resume(&deaf).play([7, 7])["ply"], 0);
}

#[cfg(unix)]
#[test]
fn running_out_of_file_descriptors_stops_neither_a_game_nor_later_logins() {
    use crate::harness::{Program, command};

    let data = tempfile::tempdir().unwrap();
    let server = command(data.path());
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", r#"ulimit -n 48 && exec "$0" "$@""#])
        .arg(server.get_program())
        .args(server.get_args());
    let mut program = Program::spawn(&mut limited);
    let (mut ada, mut bo) = program.game(&gomoku());
    let mut strangers: Vec<_> = (0..60).map(|_| program.connect()).collect();
    assert_eq!(strangers[0].last_words()["cause"], "hall_full");
    ada.play([7, 7]);
    bo.resign();
    assert_eq!(ada.query("history", json!({}))["games"][0]["moves"], json!([[7, 7]]));
    drop(strangers);
    assert_eq!(program.guest("Cy").nickname, "Cy");
    program.kill();
    assert!(program.end().1.contains("cannot accept a connection"));
}
