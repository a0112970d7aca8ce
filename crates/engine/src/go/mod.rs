//! The Go engine: a tree search, guided by a network that was trained by self-play.

mod board;
mod cells;
mod ending;
mod features;
mod levels;
mod network;
mod survey;
mod tactics;
mod tree;

/// What the self-play in `crates/train` shares with the engine.
#[doc(hidden)]
pub mod training {
    pub use super::board::Board;
    pub use super::cells::{Cell, NOWHERE, index, sign, span};
    pub use super::features::{Facts, describe};
    pub use super::network::{
        Evaluation, Evaluator, SYMMETRIES, convolution, layer, view, weights, winograd,
    };
    pub use super::tree::{Leaf, Node, Outlook, Stakes, Tree, best_logit};
}

use std::sync::Mutex;

use fastrand::Rng;
use stonehall_rules::{Move, Position, Rules};

use self::board::Board;
use self::cells::{Cell, NOWHERE, cell, point, sign};
use self::ending::{Ending, has_just_passed};
pub(crate) use self::levels::playouts;
use self::levels::style;
use self::network::weights::NETWORK;
use self::network::{Evaluation, Evaluator, SYMMETRIES};
pub use self::survey::{Estimate, estimate};
use self::survey::{Survey, komi};
use self::tree::{Leaf, Stakes, Tree};
use crate::limits::Budget;
use crate::{Analysis, Decision, Game, Level};

/// The chance below which a level that reads resigns.
const HOPELESS: f32 = 0.005;
const MARGIN_SHARE: f32 = 0.25;
/// How often a search asks whether its best move can still be overtaken.
const PLAYOUTS_PER_LOOK: u64 = 64;

pub(crate) fn decide(game: &Game, level: Level, budget: &Budget, rng: &mut Rng) -> Decision {
    let (position, board, style) = (game.position(), board(game), style(level));
    let root = first_look(game, &board, rng);
    if style.playouts[0] == 0 || matches!(root.moves[..], [(NOWHERE, _)]) {
        return Decision::Move(to_move(style.glance(&board, &root.moves, rng)));
    }
    let is_decided =
        |tree: &Tree, share: &Budget| u64::from(tree.head_start()) / budget.threads as u64 > share.foreseen();
    let tree = search(&board, &root, komi(position), budget, is_decided, rng);
    // A search that the clock has cut short is no reason to give up.
    if is_late(position) && u64::from(tree.visits()) > budget.left().min(30) && tree.chance() < HOPELESS {
        return Decision::Resign;
    }
    Decision::Move(to_move(tree.line().next().unwrap_or(NOWHERE)))
}

pub(crate) fn analyse(game: &Game, budget: &Budget, rng: &mut Rng) -> Analysis {
    let (position, board) = (game.position(), board(game));
    let tree = search(&board, &first_look(game, &board, rng), komi(position), budget, |_, _| false, rng);
    Analysis::new(position, tree.chance(), tree.line().map(to_move))
}

fn board(game: &Game) -> Board {
    let position = game.position();
    let mut board = Board::new(position);
    for (recent, (_, at)) in board.recent.iter_mut().zip(game.moves().iter().rev()) {
        *recent = at.point().map_or(NOWHERE, cell);
    }
    let is_ko = |&at: &_| board.is_legal(cell(at)) && position.check(Move::Place(at)).is_err();
    board.ko = position.grid().points().find(is_ko).map_or(NOWHERE, cell);
    board
}

fn to_move(cell: Cell) -> Move {
    if cell == NOWHERE { Move::Pass } else { point(cell).into() }
}

/// The network's view, with only moves that the referee allows and that are still worth making, or else a pass.
fn first_look(game: &Game, board: &Board, rng: &mut Rng) -> Evaluation {
    let (position, mut evaluator, symmetry) =
        (game.position(), Evaluator::new(&NETWORK, board.size), rng.u8(..SYMMETRIES));
    let mut root = evaluator.evaluate(board, symmetry);
    root.moves.retain(|&(cell, _)| position.check(to_move(cell)).is_ok());
    if fullness(position) >= 0.25 || has_just_passed(game) {
        let survey = Survey::new(position, &mut evaluator, symmetry..symmetry + 1);
        if let Some(ending) = Ending::new(game, board, &survey) {
            root.moves = ending.narrow(root.moves);
        }
    }
    root.moves.extend(root.moves.is_empty().then_some((NOWHERE, 0.0)));
    root
}

/// The threads share one tree, and evaluate its leaves side by side.
fn search(
    board: &Board,
    root: &Evaluation,
    komi: f32,
    budget: &Budget,
    is_decided: impl Fn(&Tree, &Budget) -> bool + Sync,
    rng: &mut Rng,
) -> Tree {
    let stakes = Stakes { komi, expected: sign(board.mover) * root.outlook.lead, margin_share: MARGIN_SHARE };
    let (tree, seed) =
        (Mutex::new(Tree::new(board, &root.moves, root.outlook, stakes, budget.memory)), rng.u64(..));
    let shared = || tree.lock().expect("no other thread has panicked");
    budget.in_parallel(|number, mut budget| {
        let (mut evaluator, mut leaf) = (Evaluator::new(&NETWORK, board.size), Leaf::new(board.clone()));
        let mut rng = Rng::with_seed(seed ^ number as u64);
        while budget.playout().is_some() {
            if shared().descend(board, None, &mut leaf) {
                let evaluation = evaluator.evaluate(&leaf.board, rng.u8(..SYMMETRIES));
                shared().expand(&leaf, evaluation.moves, evaluation.outlook);
            }
            if number == 0
                && budget.used().is_multiple_of(PLAYOUTS_PER_LOOK)
                && is_decided(&shared(), &budget)
            {
                break;
            }
        }
    });
    tree.into_inner().expect("no thread has panicked")
}

fn fullness(position: &Position) -> f32 {
    let stones = position.grid().count();
    f32::from(stones.black + stones.white) / f32::from(position.grid().size()).powi(2)
}

/// Whether enough has been played to resign. White expects to be far behind for most of a handicap game.
fn is_late(position: &Position) -> bool {
    let has_handicap = matches!(position.rules(), Rules::Go(rules) if rules.handicap() > 0);
    fullness(position) > if has_handicap { 0.55 } else { 0.4 }
}
