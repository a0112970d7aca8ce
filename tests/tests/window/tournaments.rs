//! A small tournament, run from the window.

use crate::driver::{Window, alternate, scratch};
use crate::hall::Hall;

fn entered(hall: &Hall, nickname: &str) -> Window {
    let mut window = hall.guest(nickname);
    window.press("Tournaments · 1").press("Open 冬季杯").press("Enter").sees("You are in");
    window
}

#[test]
fn a_round_robin_with_a_wooden_board_runs_to_its_exports() {
    let mut hall = Hall::open();
    let mut organiser = hall.organiser();
    organiser.press("Tournaments").press("New tournament").fill("Name", "冬季杯").press("Round robin");
    organiser.press("Create the tournament").sees("Open for entries");
    let (mut ada, mut bo) = (entered(&hall, "Ada"), entered(&hall, "=Bo"));
    organiser.sees("2 players").press("Pair round 1").press("Ada").press("=Bo").press("Start round 1");

    let is_black = |window: &mut Window| window.sees("Round 1 · Gomoku").shows("You · Black");
    let (black, white) = if is_black(&mut ada) { (&mut ada, &mut bo) } else { (&mut bo, &mut ada) };
    alternate(black, white, "H8 H9");
    organiser.fill("Name of a player to add", "老吴").press("Add").sees("3 players");
    hall.stop();
    hall.start();
    ada.loses_sight_of("The host has stopped")
        .press("Resign")
        .press("Yes, resign")
        .press("Standings")
        .sees("老吴");
    for round in [2, 3] {
        organiser.press(&format!("Pair round {round}")).press(&format!("Start round {round}"));
        organiser.press("Result of board 1").press("Draw");
    }
    organiser.sees("Finished");
    ada.sees("First place: =Bo. Your place is 3");

    let folder = scratch();
    let (csv, sgf) = (folder.path().join("standings.csv"), folder.path().join("games.sgf"));
    organiser.next_dialog_chooses(&csv).press("Save standings").sees("standings.csv");
    organiser.next_dialog_chooses(&sgf).press("Save games").sees("games.sgf");
    let (csv, sgf) =
        (std::fs::read_to_string(csv).expect("saved"), std::fs::read_to_string(sgf).expect("saved"));
    let leads: Vec<String> =
        csv.lines().map(|line| line.split(',').skip(1).take(4).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(leads, ["Place,Player,Rating,Score", "1,'=Bo,1500,1.5", "2,老吴,1500,1", "3,Ada,1500,0.5"]);
    assert!(sgf.contains("EV[冬季杯 · Round 1]") && sgf.contains("[=Bo]"), "{sgf}");
}

#[test]
fn an_organiser_enters_everybody_and_brings_back_somebody_who_was_withdrawn() {
    let hall = Hall::open();
    let (mut organiser, _players) = (hall.organiser(), ["Ada", "Bo"].map(|nickname| hall.guest(nickname)));
    organiser.press("Tournaments").press("New tournament").fill("Name", "Cup").press("Create the tournament");
    organiser.press("Add everybody else in the hall (2)").sees("2 players");
    organiser.press("Bo").press("Withdraw this player").loses_sight_of("2 players");
    organiser.press("Bo").press("Bring back").sees("2 players");
}
