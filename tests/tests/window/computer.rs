//! The computer as an opponent and a coach.

use egui::Event;

use crate::driver::{Window, alternate};
use crate::hall::Hall;

/// White leaves a four unblocked.
const BLUNDER: &str = "(;GM[4]SZ[15];B[hh];W[gh];B[ih];W[gg];B[jh];W[gi];B[kh];W[aa];B[lh])";
const MISFIT: &str = include_str!("misfit.py");

fn against_the_computer(choices: &[&str]) -> Window {
    let mut window = Window::open();
    window.press("Against the computer");
    for choice in choices {
        window.press(choice);
    }
    window.press("Start the game");
    window
}

#[test]
fn the_computer_answers_gives_a_hint_and_lets_a_move_be_undone() {
    let mut window = against_the_computer(&["White", "1"]);
    window.sees("Computer, level 1").sees("Your turn").sees("1. ");
    assert!(!window.can_press("Undo"));
    let advised = window.press("Hint").until("a hint", |window| {
        window
            .texts()
            .iter()
            .find_map(|text| Some(text.strip_prefix("The computer would play ")?.replace('.', "")))
    });
    window.press(&advised).sees("3. ");
    let mut window = window.reopen();
    window.press("Against the computer").sees("3. ").press("Undo").loses_sight_of("2. ").sees("Your turn");
    window.press("Resign").press("Yes, resign").sees("You lost").press("Play again").sees("Black · 0 won");
    assert!(window.sees("Your turn").shows("No moves yet"));
}

#[test]
fn undo_stops_the_strongest_level_in_mid_thought() {
    let mut window = against_the_computer(&["8"]);
    window.press("H8").sees("The computer is thinking").press("Undo").sees("Your turn");
    window.harness.run_steps(10);
    assert!(window.shows("No moves yet"));
}

#[test]
fn dead_stones_are_suggested_at_the_count() {
    let mut window = crate::local::start(&["Go", "9×9"]);
    for row in 1..=9 {
        window.play(&format!("D{row} E{row}"));
    }
    window.play("B3 G3 B7 G7 Pass A1 Pass Pass").press("Suggest").sees("Black 36, White 52.5");
}

#[test]
fn the_coach_finds_the_blunder_and_the_computer_plays_on_from_before_it() {
    let mut window = Window::open();
    window.send([Event::Paste(BLUNDER.into())]).press("Analyse").sees("Who was ahead");
    window
        .press("Turning point 8. A15")
        .sees("White played A15")
        .press("Show the line")
        .sees("Back to the main line");
    window.press("One move back").press("Try again from here").sees("after move 7").press("Start the game");
    window.sees("Your turn").sees("K8 Black").press("L8").sees("9. ");
    window.press("More").press("Restart").press("Restart").loses_sight_of("L8 White").sees("K8 Black");
}

#[test]
fn no_help_is_offered_during_a_game_against_a_person() {
    let hall = Hall::open();
    let (mut ada, mut bo) = hall.game(&["Go", "9×9"]);
    alternate(&mut ada, &mut bo, "E5 C3");
    let is_helped =
        |window: &Window| ["Hint", "Territory", "Analyse", "Try again"].iter().any(|name| window.shows(name));
    assert!(!is_helped(ada.sees("Your turn")));
    assert!(!is_helped(ada.press("More").press("Review").sees("to try a move")));
    assert!(!is_helped(ada.send([Event::Paste(BLUNDER.into())]).sees("Gomoku")));
    bo.press("Resign").press("Yes, resign");
    ada.sees("Analyse");
}

#[test]
fn a_hall_offers_its_computer_to_somebody_who_has_waited() {
    let hall = Hall::open();
    let mut ada = hall.guest("Ada");
    ada.press("Find opponent").press("Nobody yet? Play the computer").press("Black").press("Start the game");
    ada.sees("Computer, level 3").sees("Your turn").press("H8").sees("2. ").press("Hint").sees("would play");
    hall.guest("Bo").press("Watch · 1").sees("Ada – Computer, level 3");
}

#[test]
fn a_program_that_cheats_or_crashes_is_named_and_the_game_is_kept() {
    let mut window = Window::open();
    let script = window.folder().join("a misfit.py");
    std::fs::write(&script, MISFIT).expect("written");
    window.press("Against the computer").press("Use another program, such as Rapfi, KataGo or GNU Go");
    window
        .fill("The program's file", "no-such-program")
        .press("Try it and add it")
        .sees("could not be started");
    let python =
        std::env::var("PYTHON").unwrap_or_else(|_| if cfg!(windows) { "python" } else { "python3" }.into());
    window
        .fill("The program's file", &python)
        .fill("Arguments, if it needs any", &format!("\"{}\"", script.display()));
    window.press("Try it and add it").sees("Remove").press("Back");
    let name = std::path::Path::new(&python).file_stem().expect("a name").to_string_lossy();
    window.press(&name).press("Start the game").press("H8").sees("played H8, which is against the rules");
    window.press("Undo").press("A1").sees("H8 White").press("A2").sees("stopped unexpectedly");
    window.press("Use the built-in one").sees("4. ").sees("A2 Black");
}
