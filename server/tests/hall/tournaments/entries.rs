//! Entering, withdrawing, and the end of a tournament.

use serde_json::{Value, json};

use super::{enter, first_board, gather, start_round, swiss};
use crate::harness::{Hall, Host as _, PASSWORD, refused};

#[test]
fn a_place_holds_its_nickname_until_the_player_withdraws() {
    let mut hall = Hall::open();
    let (mut olga, [mut ada]) = gather(&hall, swiss(3), ["Ada"]);
    enter(&mut ada).unwrap();
    assert_eq!(olga.look_at("tournaments")["tournaments"][0]["entrants"], 1);
    hall.restart();
    assert_eq!(hall.connect().hello("Ada", json!({})), refused("nickname_held"));
    let mut olga = hall.organiser();
    assert_eq!(olga.tournament()["absent"], json!([0]));
    olga.direct("withdraw", json!({"entrant": 0})).unwrap();
    assert_eq!(enter(&mut hall.guest("Ada")), refused("ask_organiser"));
}

#[test]
fn a_player_is_in_one_tournament_at_a_time_and_a_rated_one_needs_an_account() {
    let hall = Hall::open();
    let (mut olga, [mut ada]) = gather(&hall, swiss(3), ["Ada"]);
    let mut rated = swiss(3);
    rated["rated"] = true.into();
    olga.order("create_tournament", rated).unwrap();
    assert_eq!(ada.ask("enter_tournament", json!({"tournament": 2})), refused("in_another_tournament"));
    ada.ask("withdraw", json!({"tournament": 1})).unwrap();
    assert_eq!(ada.ask("enter_tournament", json!({"tournament": 2})), refused("account_needed"));
    assert_eq!(enter(&mut ada), Ok(()));
}

#[test]
fn a_banned_entrant_loses_the_game_and_is_withdrawn() {
    let hall = Hall::open();
    let (mut olga, _players) = gather(&hall, swiss(3), ["Ada", "Bo"]);
    start_round(&mut olga);
    hall.pass(500, []);
    olga.order("ban", json!({"nickname": "Ada", "on": true})).unwrap();
    assert_eq!(first_board(&mut olga), json!([0, 1, "w"]));
    assert_eq!(olga.tournament()["state"]["entries"][0]["withdrawn"], true);
}

#[test]
fn a_deleted_account_forfeits_and_leaves_no_name() {
    let hall = Hall::open();
    let (mut olga, [mut ada, mut bo]) = gather(&hall, swiss(3), ["Ada", "Bo"]);
    ada.ask("set_password", json!({"password": PASSWORD})).unwrap();
    bo.hang_up();
    start_round(&mut olga);
    ada.ask("delete_account", json!({"password": PASSWORD})).unwrap();
    assert_eq!(first_board(&mut olga), json!([0, 1, "fb"]));
    assert_eq!(olga.tournament()["state"]["entries"][0]["name"], "—");
}

#[test]
fn a_tournament_is_deleted_only_once_finished_and_its_games_stay_with_their_players() {
    let mut hall = Hall::open();
    let (mut olga, [mut ada, _bo]) = gather(&hall, swiss(3), ["Ada", "Bo"]);
    start_round(&mut olga);
    hall.pass(500, []);
    ada.expect("game");
    ada.resign();
    assert_eq!(olga.query("history", json!({"tournament": 1}))["games"][0]["round"], 1);
    assert_eq!(olga.direct("delete", json!({})), refused("tournament_running"));
    olga.direct("finish", json!({})).unwrap();
    olga.direct("delete", json!({})).unwrap();
    hall.restart();
    let mut ada = hall.resume(&ada);
    assert_eq!(ada.look_at("tournaments")["tournaments"], json!([]));
    let game = ada.query("history", json!({}))["games"][0].take();
    assert_eq!((&game["black"], &game["tournament"]), (&json!("Ada"), &Value::Null));
}

#[test]
fn a_mcmahon_draft_follows_starting_scores_and_entries_until_it_is_discarded() {
    let hall = Hall::open();
    let plan =
        json!({"name": "Open", "format": {"mcmahon": {"rounds": 2, "bar": 2000}}, "rules": {"game": "go"}});
    let (mut olga, _players) = gather(&hall, plan, ["Ada", "Bo", "Cy"]);
    olga.direct("set_starting_score", json!({"entrant": 0, "halves": 0})).unwrap();
    olga.direct("withdraw", json!({"entrant": 2})).unwrap();
    olga.direct("pair", json!({})).unwrap();
    olga.direct("re_enter", json!({"entrant": 2})).unwrap();
    assert_eq!(olga.tournament()["state"]["draft"]["round"]["byes"], json!([0]));
    olga.direct("discard", json!({})).unwrap();
    assert_eq!(olga.direct("start", json!({})), refused("no_draft"));
}

#[test]
fn a_big_fields_draft_is_paired_again_by_itself_even_after_a_crash_and_does_not_start() {
    let mut hall = Hall::with(|config| config.limits.rate = 1000);
    let (mut olga, []) = gather(&hall, swiss(3), []);
    for number in 0..104 {
        olga.direct("enter", json!({"nickname": format!("Entrant {number}")})).unwrap();
    }
    olga.direct("pair", json!({})).unwrap();
    olga.direct("withdraw", json!({"entrant": 0})).unwrap();
    assert_eq!(olga.tournament()["state"]["redrafting"], true);
    assert_eq!(olga.direct("start", json!({})), refused("no_draft"));
    hall.restart();
    let mut olga = hall.organiser();
    hall.pass(1100, []);
    let state = olga.tournament()["state"].take();
    assert_eq!((&state["redrafting"], &state["rounds"]), (&Value::Null, &json!([])));
    assert_eq!(state["draft"]["round"]["boards"].as_array().unwrap().len(), 51);
}

#[test]
fn an_organiser_who_enters_a_withdrawn_name_brings_that_player_back() {
    let hall = Hall::open();
    let (mut olga, _players) = gather(&hall, swiss(3), ["Ada"]);
    olga.direct("withdraw", json!({"entrant": 0})).unwrap();
    olga.direct("enter", json!({"nickname": "Ada"})).unwrap();
    assert_eq!(olga.tournament()["entrants"], 1);
}

#[test]
fn a_withdrawal_that_ends_a_round_robin_can_be_undone_by_an_organiser() {
    let (hall, mut plan) = (Hall::open(), swiss(3));
    plan["format"] = "round_robin".into();
    let (mut olga, mut players) = gather(&hall, plan, ["Ada", "Bo", "Cy"]);
    for round in 0..2 {
        start_round(&mut olga);
        olga.direct("set_result", json!({"round": round, "board": 0, "result": "d"})).unwrap();
    }
    let last = olga.tournament()["state"]["rounds"][0]["byes"][0].as_u64().unwrap();
    olga.direct("withdraw", json!({"entrant": last})).unwrap();
    assert_eq!(olga.tournament()["finished"], true);
    assert_eq!(enter(&mut players[last as usize]), refused("tournament_over"));
    olga.direct("re_enter", json!({"entrant": last})).unwrap();
    assert_eq!(olga.tournament()["finished"], false);
}

#[test]
fn an_account_that_is_deleted_while_games_are_held_still_forfeits() {
    let hall = Hall::open();
    let (mut olga, [mut ada, _bo]) = gather(&hall, swiss(3), ["Ada", "Bo"]);
    ada.ask("set_password", json!({"password": PASSWORD})).unwrap();
    olga.order("hold_games", json!({"on": true})).unwrap();
    start_round(&mut olga);
    olga.order("free_nickname", json!({"nickname": "Ada"})).unwrap();
    assert_eq!(first_board(&mut olga), json!([0, 1, "fb"]));
}

#[test]
fn a_board_is_not_played_again_by_somebody_who_is_in_another_tournament() {
    let hall = Hall::open();
    let (mut olga, [mut ada, _bo]) = gather(&hall, swiss(1), ["Ada", "Bo"]);
    start_round(&mut olga);
    olga.direct("set_result", json!({"round": 0, "board": 0, "result": "d"})).unwrap();
    olga.order("create_tournament", swiss(1)).unwrap();
    ada.ask("enter_tournament", json!({"tournament": 2})).unwrap();
    let cleared = olga.direct("set_result", json!({"round": 0, "board": 0, "result": null}));
    assert_eq!(cleared, refused("in_another_tournament"));
}
