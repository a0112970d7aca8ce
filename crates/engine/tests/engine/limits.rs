//! Cancelling, clocks, levels and finished games.

use std::thread;
use std::time::Duration;

use stonehall_engine::{Cancel, Clock, Computer, Error, Game, Level, Limits, Player};
use stonehall_rules::{Colour, GameKind, Position, Rules};

use crate::boards::{computer, draw, next_move};

const ENDLESS: Limits =
    Limits { work: Some(u64::MAX), time: Some(Duration::MAX), memory: Some(0), threads: Some(2) };

/// A few moves into each game, where there is something to think about.
fn games() -> [Game; 3] {
    [GameKind::Gomoku, GameKind::Go, GameKind::Reversi].map(|kind| {
        let mut game = Game::new(Position::new(kind.into()));
        (0..2).for_each(|seed| game.play(next_move(&mut computer(3, seed), &game)).expect("a legal move"));
        game
    })
}

#[test]
fn an_endless_search_is_ended_by_cancelling() {
    for game in games() {
        let cancel = Cancel::new();
        let answer = thread::scope(|scope| {
            let search = scope.spawn(|| {
                Computer::new(Level::STRONGEST, 0).with_limits(ENDLESS).decide(&game, None, &cancel)
            });
            thread::sleep(Duration::from_millis(20));
            cancel.cancel();
            search.join().unwrap()
        });
        assert_eq!(answer, Err(Error::Cancelled));
    }
}

#[test]
fn with_no_time_left_there_is_still_a_legal_move() {
    for mut game in games() {
        let mut player = Computer::new(Level::STRONGEST, 0).with_limits(ENDLESS);
        let answer = player.decide(&game, Some(Clock::default()), &Cancel::new());
        let Ok(stonehall_engine::Decision::Move(at)) = answer else { panic!("{answer:?}") };
        assert!(at.point().is_some());
        assert_eq!(game.play(at), Ok(()));
    }
}

#[test]
fn a_clocks_budget_always_leaves_time_in_hand() {
    let times = [0, 1, 300, 5000, 36_000_000].map(Duration::from_millis);
    for game in games() {
        for (main, more) in times.into_iter().flat_map(|main| times.map(|more| (main, more))) {
            for clock in [
                Clock { main, increment: more, period: Duration::ZERO },
                Clock { main, ..Clock::per_move(more) },
            ] {
                assert!(clock.budget(game.position()) <= clock.left() - clock.left() / 20, "{clock:?}");
            }
        }
    }
}

#[test]
fn a_finished_game_has_a_result_and_no_move() {
    let game = draw(Rules::Reversi, Colour::Black, "O O");
    assert_eq!(computer(3, 0).decide(&game, None, &Cancel::new()), Err(Error::GameOver));
    let analysis = computer(3, 0).analyse(&game, &Cancel::new()).unwrap();
    assert_eq!((analysis.black_wins, analysis.best()), (0.0, None));
}

#[test]
fn levels_run_from_one_to_eight() {
    assert_eq!(
        ["0", "1", "8", "9", "x"].map(|text| text.parse().ok().map(Level::get)),
        [None, Some(1), Some(8), None, None]
    );
}
