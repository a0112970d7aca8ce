//! Chat in the lobby, whispers, and the spectators' chat.

use serde_json::{Value, json};

use crate::harness::{Hall, Host as _, Peer, gomoku, refused};

fn texts(lines: &[Value]) -> Vec<&str> {
    lines.iter().map(|line| line["text"].as_str().unwrap()).collect()
}

fn watch(hall: &Hall, nickname: &str, game: &Value) -> Peer {
    let mut spectator = hall.guest(nickname);
    spectator.ask("watch", json!({"game": game})).unwrap();
    spectator
}

#[test]
fn lobby_chat_reaches_those_who_follow_the_lobby() {
    let hall = Hall::open();
    let [mut ada, mut bo, mut bot] = ["Ada", "Bo", "Bot"].map(|name| hall.guest(name));
    bo.look_at("lobby");
    ada.ask("lobby_chat", json!({"text": "你好"})).unwrap();
    assert_eq!(bo.expect("lobby_said"), json!({"type": "lobby_said", "from": "Ada", "text": "你好"}));
    assert!(!bot.was_sent("lobby_said"));
}

#[test]
fn a_whisper_reaches_both_ends_and_a_blocked_one_only_its_sender() {
    let hall = Hall::open();
    let [mut ada, mut bo, mut olga] = [hall.guest("Ada"), hall.guest("Bo"), hall.organiser()];
    olga.look_at("lobby");
    ada.ask("whisper", json!({"to": "bo", "text": "one"})).unwrap();
    bo.ask("block", json!({"nicknames": ["Ada"]})).unwrap();
    ada.ask("whisper", json!({"to": "Bo", "text": "two"})).unwrap();
    assert_eq!(texts(&ada.all("whispered")), ["one", "two"]);
    assert_eq!(texts(&bo.all("whispered")), ["one"]);
    assert!(!olga.was_sent("whispered"));
    assert_eq!(ada.ask("whisper", json!({"to": "Cy", "text": "three"})), refused("not_here"));
}

#[test]
fn the_players_hear_the_spectators_only_after_the_end_and_the_spectators_never_hear_the_players() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let mut cy = watch(&hall, "Cy", &ada.game);
    cy.ask("kibitz", json!({"text": "H8 wins"})).unwrap();
    ada.ask("chat", json!({"text": "good luck"})).unwrap();
    let mut di = watch(&hall, "Di", &ada.game);
    assert_eq!(texts(di.expect("game")["chat"].as_array().unwrap()), ["H8 wins"]);
    bo = hall.resume(&bo);
    assert_eq!(texts(bo.expect("game")["chat"].as_array().unwrap()), ["good luck"]);
    assert_eq!(texts(&ada.all("said")), ["good luck"]);

    bo.resign();
    ada.ask("chat", json!({"text": "thanks"})).unwrap();
    di.ask("kibitz", json!({"text": "well played"})).unwrap();
    assert_eq!(texts(&bo.all("said")), ["H8 wins", "thanks", "well played"]);
    assert_eq!(texts(&cy.all("said")), ["H8 wins", "well played"]);
    let late = watch(&hall, "Ed", &ada.game).expect("game");
    assert_eq!(texts(late["chat"].as_array().unwrap()), ["H8 wins", "well played"]);
}

#[test]
fn only_a_spectator_of_that_game_can_kibitz() {
    let hall = Hall::open();
    let (mut ada, _bo) = hall.game(&gomoku());
    let line = json!({"game": ada.game, "text": "hm"});
    ada.ask("watch", json!({})).unwrap();
    assert_eq!(ada.ask("kibitz", line.clone()), refused("not_a_spectator"));
    assert_eq!(hall.guest("Cy").ask("kibitz", line), refused("not_a_spectator"));
}

#[test]
fn the_lines_of_somebody_who_is_muted_are_taken_off_the_screens() {
    let hall = Hall::open();
    let [_ada, mut bo, mut olga] = [hall.guest("Ada"), hall.guest("Bo"), hall.organiser()];
    bo.look_at("lobby");
    olga.order("mute", json!({"nickname": "ada", "on": true})).unwrap();
    assert_eq!(bo.expect("unsaid"), json!({"type": "unsaid", "from": "Ada"}));
}

#[test]
fn a_freed_nickname_can_be_banned_without_its_last_holder() {
    let hall = Hall::open();
    let (device, mut olga) = (json!({"device": "phone"}), hall.organiser());
    let _rude = hall.log_in("Rude", device.clone()).unwrap();
    olga.order("free_nickname", json!({"nickname": "Rude"})).unwrap();
    olga.order("ban", json!({"nickname": "Rude", "on": true})).unwrap();
    assert_eq!(hall.connect().hello("Rude", device.clone()), refused("banned"));
    assert_eq!(hall.connect().hello("—", device.clone()), refused("nickname_reserved"));
    assert_eq!(hall.connect().hello("Polite", device), Ok(()));
}

#[test]
fn a_seat_that_is_handed_over_comes_without_its_chat() {
    let hall = Hall::open();
    let ((mut ada, _bo), mut olga) = (hall.game(&gomoku()), hall.organiser());
    ada.ask("chat", json!({"game": ada.game, "text": "between us"})).unwrap();
    olga.order("move_guest", json!({"nickname": "Ada"})).unwrap();
    let mut newcomer = hall.log_in("Ada", json!({"transfer": olga.expect("code")["code"]})).unwrap();
    assert_eq!(newcomer.expect("game")["chat"], Value::Null);
}
