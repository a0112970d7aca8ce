//! The end of a game: which moves are no longer worth making, and when to pass.

use stonehall_rules::go::{Count, Scoring};
use stonehall_rules::{Colour, Move, Point, Position, Rules};

use super::board::Board;
use super::cells::{Cell, Content, NOWHERE, point, sides, sign};
use super::survey::{Survey, komi};
use super::tree::best_logit;
use crate::Game;

/// The hold above which a point is beyond dispute.
const SETTLED: f32 = 0.65;
/// The chance of winning from which the count is trusted.
const SAFE: f32 = 0.75;

pub struct Ending<'a> {
    game: &'a Game,
    board: &'a Board,
    survey: &'a Survey,
    count: Count,
    /// The players have disagreed about dead stones, so these must be taken off the board.
    must_capture: bool,
}

impl<'a> Ending<'a> {
    pub fn new(game: &'a Game, board: &'a Board, survey: &'a Survey) -> Option<Self> {
        let Rules::Go(rules) = game.position().rules() else { return None };
        let count = game.position().as_go()?.count(&survey.dead, rules.scoring());
        // Capturing costs territory, so there the opponent gets one chance to resume for another reason.
        let must_capture = countings(game) > usize::from(rules.scoring() == Scoring::Territory);
        Some(Self { game, board, survey, count, must_capture })
    }

    /// Drops the moves that only prolong the game. Once the borders are closed a pass stands in for them, with
    /// the best of their logits: the network, which plays every game out, waits with such moves.
    pub fn narrow(&self, moves: Vec<(Cell, f32)>) -> Vec<(Cell, f32)> {
        let (waiting, mut moves): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|&(at, _)| at == NOWHERE || self.is_pointless(at));
        let open = moves.iter().filter(|&&(at, _)| self.is_open(at)).count();
        if self.must_capture && moves.iter().any(|&(at, _)| self.is_capturing(at)) {
            return moves;
        }
        if self.is_won(open) || self.is_lost(open) {
            moves.clear();
        }
        if open == 0 && !waiting.is_empty() {
            moves.push((NOWHERE, best_logit(&waiting)));
        }
        moves
    }

    /// Whether a move takes a point that is nobody's yet, without giving stones away.
    fn is_open(&self, at: Cell) -> bool {
        self.count.territory.get(point(at)).is_none()
            && (self.board.liberties_after(at, self.mover()) > 1 || self.board.captures(at))
    }

    /// Whether a move is inside territory, either side's, where nothing is in doubt.
    fn is_pointless(&self, at: Cell) -> bool {
        let Some(owner) = self.count.territory.get(point(at)) else { return false };
        self.near(at).all(|next| self.survey.least_hold(owner, next) > SETTLED)
            && !(self.must_capture && self.is_capturing(at))
    }

    fn is_capturing(&self, at: Cell) -> bool {
        self.count.territory.get(point(at)) == Some(self.mover())
            && self.near(at).any(|next| self.survey.dead.contains(&next))
    }

    fn near(&self, at: Cell) -> impl Iterator<Item = Point> {
        sides(at).into_iter().chain([at]).filter(|&next| self.board.at(next) != Content::Border).map(point)
    }

    /// Whether to pass although moves are left: the borders are closed and the count is a safe win.
    fn is_won(&self, open: usize) -> bool {
        let tolerated = if has_just_passed(self.game) { usize::from(self.board.size) / 2 } else { 0 };
        open <= tolerated
            && self.count.score[self.mover()] > self.count.score[self.mover().other()]
            && self.chance_with_the_move(self.mover().other()) < 1.0 - SAFE
    }

    /// Whether the opponent has passed and no border is open, in a game that can't be saved.
    fn is_lost(&self, open: usize) -> bool {
        has_just_passed(self.game) && open == 0 && self.chance_with_the_move(self.mover()) < 1.0 - SAFE
    }

    fn chance_with_the_move(&self, colour: Colour) -> f32 {
        self.survey.outlooks[colour].chance(sign(colour) * komi(self.position()))
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn mover(&self) -> Colour {
        self.position().to_move()
    }
}

pub fn has_just_passed(game: &Game) -> bool {
    matches!(game.moves().last(), Some((_, Move::Pass)))
}

/// How often two passes have stopped the game.
fn countings(game: &Game) -> usize {
    game.moves().split(|&(_, at)| at != Move::Pass).map(|passes| passes.len() / 2).sum()
}
