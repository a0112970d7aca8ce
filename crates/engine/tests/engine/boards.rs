//! Positions drawn as text, and short ways to question a player.

use stonehall_engine::{Cancel, Computer, Decision, Game, Level, Limits, Player};
use stonehall_rules::go::Scoring;
use stonehall_rules::gomoku::{Opening, Variant};
use stonehall_rules::{Colour, Move, Point, Position, Rules, go, gomoku};

pub fn gomoku(variant: Variant, size: u8, opening: Opening) -> Rules {
    Rules::Gomoku(gomoku::Rules::new(variant, size, opening).expect("rules"))
}

pub fn go(size: u8, handicap: u8, scoring: Scoring) -> Rules {
    Rules::Go(go::Rules::new(size, None, handicap, scoring).expect("rules"))
}

/// A level with its own work, and all the time that a busy machine needs for it.
pub fn computer(level: u8, seed: u64) -> Computer {
    let limits =
        Limits { time: Some(std::time::Duration::from_secs(600)), threads: Some(1), ..Limits::default() };
    Computer::new(Level::try_from(level).expect("a level"), seed).with_limits(limits)
}

/// `X` is black and `O` white, from the top left. Other marks, such as `*`, are empty points.
pub fn draw(rules: Rules, to_move: Colour, diagram: &str) -> Game {
    let mut position = Position::blank(rules);
    position.grid().points().for_each(|point| position.set_stone(point, None));
    for (symbols, colour) in [("Xx", Colour::Black), ("Oo", Colour::White)] {
        marked(diagram, symbols).into_iter().for_each(|point| position.set_stone(point, Some(colour)));
    }
    position.set_to_move(to_move);
    Game::new(position)
}

/// The points that bear any of these symbols, sorted.
pub fn marked(diagram: &str, symbols: &str) -> Vec<Point> {
    let rows = (0..).zip(diagram.trim().lines());
    let all = rows.flat_map(|(y, row)| {
        (0..).zip(row.split_whitespace()).map(move |(x, symbol)| (Point::new(x, y), symbol))
    });
    let mut points: Vec<_> =
        all.filter(|(_, symbol)| symbols.contains(symbol)).map(|(point, _)| point).collect();
    points.sort_unstable();
    points
}

pub fn next_move(player: &mut dyn Player, game: &Game) -> Move {
    match player.decide(game, None, &Cancel::new()) {
        Ok(Decision::Move(at)) => at,
        other => panic!("expected a move, got {other:?}"),
    }
}

/// Asserts that a level answers on one of the diagram's `*`s.
#[track_caller]
pub fn assert_plays_a_star(level: u8, rules: Rules, to_move: Colour, diagram: &str) {
    let at = next_move(&mut computer(level, 1), &draw(rules, to_move, diagram));
    assert!(
        at.point().is_some_and(|point| marked(diagram, "*").contains(&point)),
        "level {level} played {at:?}"
    );
}
