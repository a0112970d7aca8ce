//! Size and depth. Quadratic work on any of these shapes would take hours, not a moment.

use std::thread;

use stonehall_record::{Cause, MAX_BYTES, MAX_GAMES, read, read_text};

use crate::{game, moves, refusal, saved};

const MANY: usize = 100_000;

#[test]
fn one_byte_past_the_limit_is_refused() {
    let text = " ".repeat(MAX_BYTES + 1);
    assert_eq!(read(text.as_bytes()).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(read_text(&text).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn more_games_than_a_real_file_could_hold_are_refused() {
    assert_eq!(read_text(&"(;)".repeat(MAX_GAMES + 1)).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn no_depth_of_nesting_needs_a_deep_stack() {
    let work = || {
        let text = format!("{}(;B[aa]){}", "(;B[]".repeat(MANY), "(;))".repeat(MANY));
        let again = game(&saved(&game(&text).clone()));
        assert_eq!(moves(&again).len(), MANY + 1);
    };
    thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_node_may_have_any_number_of_variations_properties_or_values() {
    let record = game(&format!("(;{}TR{}{})", "C[x]".repeat(MANY), "[aa]".repeat(MANY), "(;)".repeat(MANY)));
    let again = game(&saved(&record));
    assert_eq!((again.children(again.root()).count(), again.marks(again.root()).len()), (MANY, 1));
}

#[test]
fn a_list_longer_than_any_game_is_refused_at_its_first_impossible_move() {
    let every_point: String = ('a'..='t').flat_map(|x| (1..=20).map(move |y| format!("{x}{y}\n"))).collect();
    assert_eq!(moves(&game(&every_point)).len(), 400);
    assert_eq!(refusal(&every_point.repeat(50)), (Cause::IllegalMove("a1".into()), 401, 1));
}

#[test]
fn runs_of_false_starts_are_passed_over_quickly() {
    for junk in ["(", "(a ", ";", "; \n", "[", "x "] {
        assert_eq!(moves(&game(&format!("{}\n(;B[aa])", junk.repeat(MANY)))).len(), 1, "{junk}");
    }
}
