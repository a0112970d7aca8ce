//! The Go engine: Monte Carlo tree search with RAVE and tactical playouts.

mod board;
mod cells;
mod ending;
mod levels;
mod patterns;
mod playout;
mod prior;
mod survey;
mod tactics;
mod tree;

use fastrand::Rng;
use stonehall_rules::{Move, Position, Rules};

use self::board::Board;
use self::cells::{Cell, NOWHERE, cell, point};
use self::ending::{Ending, has_just_passed};
pub(crate) use self::levels::playouts;
use self::levels::{Style, style};
use self::playout::komi;
use self::prior::Impressions;
use self::survey::Survey;
pub use self::survey::{Estimate, estimate};
use self::tree::Tree;
use crate::limits::Budget;
use crate::{Analysis, Decision, Game, Level};

/// The chance below which a level that resigns does so.
const HOPELESS: f32 = 0.025;
/// What a handicap stone is worth on 19×19, in points.
const HANDICAP_STONE: f32 = 8.0;

pub(crate) fn decide(game: &Game, level: Level, budget: &Budget, rng: &mut Rng) -> Decision {
    let (position, board, style) = (game.position(), board(game), style(level));
    let moves = worthwhile_moves(game, &board, budget, rng);
    if moves.is_empty() || style.playouts[0] == 0 {
        return Decision::Move(to_move(glance(&board, &moves, style, rng)));
    }
    // A search that the clock has cut short is no reason to give up.
    let (is_late, enough) = (fullness(position) > 0.35, budget.left().min(200));
    let tree = Tree::search(&board, komi(position) + handicap_komi(position), &moves, budget, rng);
    if style.resigns && is_late && tree.playouts() >= enough && tree.chance() < HOPELESS {
        return Decision::Resign;
    }
    Decision::Move(to_move(tree.line().next().unwrap_or(NOWHERE)))
}

pub(crate) fn analyse(game: &Game, budget: &Budget, rng: &mut Rng) -> Analysis {
    let (position, board) = (game.position(), board(game));
    let mut moves = worthwhile_moves(game, &board, budget, rng);
    if moves.is_empty() {
        moves.push(NOWHERE);
    }
    let tree = Tree::search(&board, komi(position), &moves, budget, rng);
    Analysis::new(position, tree.chance(), tree.line().map(to_move))
}

fn board(game: &Game) -> Board {
    let mut board = Board::new(game.position());
    for (recent, (_, at)) in board.recent.iter_mut().zip(game.moves().iter().rev()) {
        let stone = at.point().filter(|&point| game.position().grid().get(point).is_some());
        *recent = stone.map_or(NOWHERE, cell);
    }
    board
}

fn to_move(cell: Cell) -> Move {
    if cell == NOWHERE { Move::Pass } else { point(cell).into() }
}

/// The referee's legal moves, less those that only prolong the game. None means a pass.
fn worthwhile_moves(game: &Game, board: &Board, budget: &Budget, rng: &mut Rng) -> Vec<Cell> {
    let position = game.position();
    let mut moves: Vec<_> = position.legal_points().into_iter().map(cell).collect();
    moves.retain(|&cell| board.is_sensible(cell));
    if fullness(position) < 0.25 && !has_just_passed(game) {
        return moves;
    }
    let survey = Survey::new(position, budget.share(3).with_work((budget.left() / 10).clamp(48, 600)), rng);
    if let Some(ending) = Ending::new(game, &survey) {
        moves.retain(|&cell| !ending.is_pointless(cell));
        if ending.is_won(&moves) || ending.is_lost(&moves) {
            moves.clear();
        }
    }
    moves
}

/// Plays as a beginner does: near the last move, by the look of it, and sometimes blind to an atari.
fn glance(board: &Board, moves: &[Cell], style: Style, rng: &mut Rng) -> Cell {
    let impressions =
        if rng.f32() < style.lapse { Impressions::without_tactics(board) } else { Impressions::new(board) };
    let looks = moves.iter().map(|&cell| {
        let prior = impressions.prior(cell);
        (cell, prior.wins - prior.losses + style.noise * rng.f32())
    });
    looks.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(NOWHERE, |(cell, _)| cell)
}

fn fullness(position: &Position) -> f32 {
    let stones = position.grid().count();
    f32::from(stones.black + stones.white) / f32::from(position.grid().size()).powi(2)
}

/// Dynamic komi: handicap stones are offset at first, or every playout would end the same way.
fn handicap_komi(position: &Position) -> f32 {
    let Rules::Go(rules) = position.rules() else { return 0.0 };
    let fading = (1.0 - fullness(position) / 0.45).max(0.0);
    HANDICAP_STONE * f32::from(rules.handicap()) * fading * (f32::from(rules.size()) / 19.0).sqrt()
}
