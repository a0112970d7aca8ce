//! Moves, offers, rematches and watchers. The rules themselves are tested with the table.

use serde_json::json;

use crate::harness::{Hall, Host as _, gomoku, pair, refused};

#[test]
fn players_and_watchers_see_the_same_numbered_events_up_to_five_in_a_row() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let mut cy = hall.guest("Cy");
    cy.ask("watch", json!({"game": ada.game})).unwrap();
    let mut moves = Vec::new();
    for ply in 0..9 {
        moves.push([&mut ada, &mut bo][ply % 2].play([ply / 2, ply % 2]));
    }
    assert_eq!(cy.all("moved"), moves);
    for mut peer in [ada, bo, cy] {
        let ended = peer.expect("ended");
        assert_eq!(
            (&ended["seq"], &ended["result"]),
            (&json!(10), &json!({"winner": "black", "reason": "five"}))
        );
    }
}

#[test]
fn a_refused_move_and_a_repeated_one_change_nothing() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    ada.play([7, 7]);
    assert_eq!(ada.ask("move", json!({"ply": 0, "at": [7, 7]})), Ok(()));
    assert_eq!(ada.ask("move", json!({"ply": 1, "at": [0, 0]})), refused("not_your_turn"));
    assert_eq!(bo.ask("move", json!({"ply": 0, "at": [0, 0]})), refused("stale_move"));
    assert_eq!(bo.ask("move", json!({"ply": 1, "at": [7, 7]})), refused("taken"));
    assert_eq!(bo.ask("move", json!({"ply": 1, "at": [0, 0], "game": "k3x9"})), refused("unknown_game"));
    assert_eq!(hall.guest("Cy").ask("resign", json!({"game": ada.game})), refused("not_a_player"));
    assert_eq!(bo.play([0, 0])["seq"], 2);
}

#[test]
fn an_offer_outlives_its_makers_move_but_not_its_recipients() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let passed_over = bo.offer("draw");
    ada.play([7, 7]);
    assert_eq!(ada.accept(&passed_over), refused("stale_offer"));
    let standing = ada.offer("draw");
    assert_eq!(ada.accept(&standing), refused("own_offer"));
    bo.accept(&standing).unwrap();
    assert_eq!(ada.expect("ended")["result"], json!({"winner": null, "reason": "agreement"}));

    pair(&mut ada, &mut bo, &gomoku());
    let offer = ada.offer("draw");
    ada.play([7, 7]);
    assert_eq!(bo.accept(&offer), Ok(()));
}

#[test]
fn reconnecting_is_no_way_to_pester_with_offers() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    bo.ask("answer", json!({"offer": ada.offer("draw"), "accept": false})).unwrap();
    assert_eq!(hall.resume(&ada).ask("offer", json!({"what": "draw"})), refused("offer_too_soon"));
}

#[test]
fn a_move_that_predates_a_takeback_is_stale() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    ada.play([7, 7]);
    bo.accept(&ada.offer("takeback")).unwrap();
    assert_eq!(ada.expect("taken_back")["ply"], 0);
    assert_eq!(ada.ask("move", json!({"ply": 0, "at": [7, 7], "seq": 0})), refused("stale_move"));
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let first = ada.game.clone();
    ada.resign();
    bo.accept(&ada.offer("rematch")).unwrap();
    let second = ada.expect("game");
    assert_ne!(second["game"], first);
    assert_eq!(
        (&second["black"], &second["series"]["wins"]),
        (&json!("Bo"), &json!({"black": 1, "white": 0}))
    );
    assert_eq!(bo.play([7, 7])["game"], second["game"]);
}

#[test]
fn a_rematch_is_off_once_either_player_starts_another_game() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let first = ada.game.clone();
    ada.resign();
    let offer = ada.offer("rematch");
    pair(&mut ada, &mut hall.guest("Cy"), &gomoku());
    assert_eq!(bo.accept(&offer), refused("stale_offer"));
    ada.ask("watch", json!({"game": first})).unwrap();
    assert_eq!(ada.accept(&bo.offer("rematch")), refused("already_playing"));
}

#[test]
fn a_restart_can_be_agreed_while_the_player_who_asked_is_away() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    ada.play([7, 7]);
    let offer = ada.offer("restart");
    ada.hang_up();
    bo.accept(&offer).unwrap();
    let game = hall.resume(&ada).expect("game");
    assert_eq!((&game["game"], &game["black"], &game["moves"]), (&bo.game, &json!("Ada"), &json!([])));
}

#[test]
fn after_a_swap_the_result_goes_to_the_player_and_not_to_the_seat() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&json!({"rules": {"game": "gomoku", "opening": "swap2"}}));
    let stones = [[7, 7], [8, 8], [6, 8]].map(|at| ada.play(at)["by"].take());
    assert_eq!(stones, ["black", "white", "black"]);
    bo.ask("choose", json!({"ply": 3, "choice": "swap"})).unwrap();
    assert_eq!(ada.play([0, 0])["by"], "white");
    let mut bo = hall.resume(&bo);
    assert_eq!(bo.expect("game")["black"], "Bo");
    ada.resign();
    assert_eq!(bo.expect("ended")["result"]["winner"], "black");
    assert_eq!(bo.query("history", json!({}))["games"][0]["colour"], "black");
    assert_eq!(bo.query("profile", json!({}))["standings"][0]["wins"], 1);
}

#[test]
fn a_finished_game_can_be_watched_and_rematched_after_everybody_has_left_it() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let game = json!({"game": ada.game});
    ada.play([7, 7]);
    bo.resign();
    ada.hang_up();
    bo.hang_up();
    hall.pass(1000, []);
    let [mut ada, mut bo] = [ada, bo].map(|peer| hall.resume(&peer));
    ada.ask("watch", game.clone()).unwrap();
    assert_eq!(ada.expect("game")["result"]["reason"], "resignation");
    assert_eq!(ada.ask("move", json!({"ply": 0, "at": [7, 7]})), Ok(()));
    assert_eq!(ada.ask("offer", json!({"what": "rematch"})), refused("opponent_left"));
    bo.ask("watch", game).unwrap();
    bo.accept(&ada.offer("rematch")).unwrap();
    assert_eq!(ada.expect("game")["black"], "Bo");
}

#[test]
fn every_one_of_a_crowd_of_spectators_is_sent_every_move_unasked() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&gomoku());
    let mut crowd: Vec<_> = (0..30).map(|number| hall.guest(&format!("Fan {number}"))).collect();
    crowd.iter_mut().for_each(|fan| fan.ask("watch", json!({"game": ada.game})).unwrap());
    let moves = [ada.play([7, 7]), bo.play([8, 8])];
    for fan in &mut crowd {
        assert_eq!([fan.expect("moved"), fan.expect("moved")], moves);
    }
}
