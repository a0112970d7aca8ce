//! A game of the network against itself, and the lessons that it yields.

use fastrand::Rng;
use stonehall_engine::go::training::weights::Network;
use stonehall_engine::go::training::{
    Board, Cell, Evaluation, Evaluator, Facts, NOWHERE, SYMMETRIES, describe, sign, span,
};
use stonehall_rules::go::{self, Scoring};
use stonehall_rules::{Position, Rules};

use super::gumbel::{noise, search};
use super::lesson::Lesson;

/// Playout cap randomisation: about this many moves of a game are searched, whatever the board. The others come
/// straight from the policy, so that more games reach their end.
const SEARCHED: f32 = 50.0;
/// How much rarer searches become once a game is nearly settled.
const LATE_SHARE: f32 = 0.2;
const QUICK_TEMPERATURE: f32 = 0.4;
/// The ownership from which a point is no longer in doubt.
const SETTLED: f32 = 0.8;
/// The share of settled games that are played out all the same, to keep the network honest.
const PLAYED_OUT: f32 = 0.25;
/// Ownership targets look about one move ahead for each this many points of the board.
const POINTS_PER_MOVE: f32 = 5.0;

struct Turn {
    /// 1 for black and -1 for white.
    sign: f32,
    /// What the network expected, for the mover.
    ownership: Vec<f32>,
    searched: Option<Searched>,
}

struct Searched {
    facts: Vec<Facts>,
    policy: Vec<(Cell, f32)>,
}

/// The game's lessons, one after another.
pub fn play(network: &Network, size: u8, rng: &mut Rng) -> Vec<i16> {
    let mut evaluator = Evaluator::new(network, size);
    let (mut board, mut turns) = (opening(&mut evaluator, size, rng), Vec::new());
    let (area, plays_out) = (board.area(), rng.f32() < PLAYED_OUT);
    while board.passes < 2 {
        // A position that was set up, or is to be estimated, comes without its last moves.
        if rng.u8(..20) == 0 {
            board.recent = [NOWHERE; 2];
        }
        let (symmetry, sign) = (rng.u8(..SYMMETRIES), sign(board.mover));
        let root = evaluator.evaluate(&board, symmetry);
        let open = root.ownership.iter().filter(|share| share.abs() < SETTLED).count();
        // Only a cycle of kos makes a game so long.
        if open == 0 && !plays_out || turns.len() > 3 * area {
            return lessons(size, turns, scaled(sign, &root.ownership));
        }
        let share = SEARCHED / area as f32 * if open <= area / 40 { LATE_SHARE } else { 1.0 };
        let (chosen, searched) = if root.moves.len() > 1 && rng.f32() < share {
            let (chosen, policy) = search(&board, &root, |board| evaluator.evaluate(board, symmetry), rng);
            (chosen, Some(Searched { facts: describe(&board), policy }))
        } else {
            (draw(&root, QUICK_TEMPERATURE, rng), None)
        };
        turns.push(Turn { sign, ownership: root.ownership, searched });
        board.play(chosen);
    }
    lessons(size, turns, span(size).map(|cell| board.owner(cell)).collect())
}

/// From black's ownership at the end. Targets are TD(λ) returns, which are far less noisy than the end itself.
fn lessons(size: u8, turns: Vec<Turn>, mut target: Vec<f32>) -> Vec<i16> {
    let (lead, fading) = (target.iter().sum::<f32>(), POINTS_PER_MOVE / target.len() as f32);
    let mut words = Vec::new();
    for Turn { sign, ownership, searched } in turns.into_iter().rev() {
        if let Some(Searched { facts, policy }) = searched {
            words.extend(Lesson::write(size, &facts, &policy, &scaled(sign, &target), sign * lead));
        }
        for (target, expected) in target.iter_mut().zip(ownership) {
            *target += fading * (sign * expected - *target);
        }
    }
    words
}

fn scaled(sign: f32, ownership: &[f32]) -> Vec<f32> {
    ownership.iter().map(|share| sign * share).collect()
}

fn draw(evaluation: &Evaluation, temperature: f32, rng: &mut Rng) -> Cell {
    let draws = evaluation.moves.iter().map(|&(cell, logit)| (cell, logit + temperature * noise(rng)));
    draws.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(NOWHERE, |(cell, _)| cell)
}

/// Sometimes a handicap, or stones strewn as no good player would; then a few moves drawn from the policy.
fn opening(evaluator: &mut Evaluator, size: u8, rng: &mut Rng) -> Board {
    let handicap = if rng.u8(..10) == 0 { rng.u8(2..=size / 2) } else { 0 };
    let rules =
        go::Rules::new(size, None, handicap, Scoring::Area).expect("the curriculum's sizes are legal");
    let mut board = Board::new(&Position::new(Rules::Go(rules)));
    let strewn = match rng.u8(..10) {
        0 => rng.usize(..board.area() / 2),
        1..4 => rng.usize(1..=4),
        _ => 0,
    };
    let mut cells: Vec<_> = span(size).collect();
    rng.shuffle(&mut cells);
    for &cell in &cells[..strewn] {
        if board.is_legal(cell) {
            board.play(cell);
        }
    }
    for _ in 0..rng.usize(..board.area() / 12) {
        board.play(draw(&evaluator.evaluate(&board, rng.u8(..SYMMETRIES)), 1.0, rng));
    }
    board
}
