//! Swap2 and Taraguchi-10: placing stones that leave the opponent no better colour to take, and choosing.

use fastrand::Rng;
use stonehall_rules::gomoku::{Choice, PROPOSALS, Step};
use stonehall_rules::{Colour, Move, Point, Position};

use super::board::Board;
use super::cells::cell;
use super::levels::Style;
use super::read;
use crate::Decision;
use crate::limits::Budget;

/// How many stones are compared in the search for an even position.
const TRIALS: usize = 12;
/// A chance this near to a half is too close to call.
const EVEN: f32 = 0.03;

pub fn decide(position: &Position, step: &Step, style: Style, budget: &Budget, rng: &mut Rng) -> Decision {
    let mut judge = Judge { position, style, budget, rng };
    let point = match step {
        &Step::Choose { place_two, propose } => return Decision::Choose(judge.choose(place_two, propose)),
        Step::Place { .. } => {
            let points = judge.near_the_centre();
            judge.least(&points, |black_wins| (black_wins - 0.5).abs())
        }
        Step::Pick(points) => judge.least(points, |black_wins| black_wins),
    };
    Decision::Move(point.map_or(Move::Pass, Move::Place))
}

/// The same stones, without the opening's restrictions.
pub fn set_free(position: &Position) -> Position {
    let mut free = position.clone();
    free.set_to_move(position.to_move());
    free
}

struct Judge<'a> {
    position: &'a Position,
    style: Style,
    budget: &'a Budget,
    rng: &'a mut Rng,
}

impl Judge<'_> {
    fn choose(&mut self, may_place_two: bool, may_propose: bool) -> Choice {
        let analysis = read(&set_free(self.position), self.style, &self.budget.share(2), self.rng);
        let chance = analysis.chance(self.position.actor());
        if may_propose && let Some(points) = self.proposals() {
            Choice::Propose(points)
        } else if may_place_two && (chance - 0.5).abs() < EVEN {
            Choice::PlaceTwo
        } else if chance < 0.5 {
            Choice::Swap
        } else {
            Choice::Keep
        }
    }

    /// Ten fifth moves, if even the worst of them favours black. One stone alone would be swapped.
    fn proposals(&mut self) -> Option<Vec<Point>> {
        let board = Board::new(self.position);
        let mut ranked = set_free(self.position).legal_points();
        ranked.sort_by_key(|&point| -board.promise(cell(point)));
        let mut points = Vec::new();
        for point in ranked {
            if points.len() < PROPOSALS
                && self.position.check_proposals(&[&points[..], &[point]].concat()).is_ok()
            {
                points.push(point);
            }
        }
        let is_good = |&point: &Point| self.black_wins_after(point, 2 * PROPOSALS) > 0.5 + EVEN;
        (points.len() == PROPOSALS && points.iter().all(is_good)).then_some(points)
    }

    fn near_the_centre(&mut self) -> Vec<Point> {
        let (middle, stones) = (self.position.grid().size() / 2, self.position.grid().count());
        let reach = 2 + u8::from(stones[Colour::White] > 0);
        let mut points = self.position.legal_points();
        self.rng.shuffle(&mut points);
        points.sort_by_key(|point| point.x.abs_diff(middle).max(point.y.abs_diff(middle)) > reach);
        // The first stone decides nothing, so it is not worth a search.
        points.truncate(if stones.black == 0 { 1 } else { TRIALS });
        points
    }

    /// The point after which black's chance has the least `cost`.
    fn least(&mut self, points: &[Point], cost: impl Fn(f32) -> f32) -> Option<Point> {
        if let &[only] = points {
            return Some(only);
        }
        let costs = points.iter().map(|&point| (point, cost(self.black_wins_after(point, points.len()))));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
    }

    fn black_wins_after(&mut self, point: Point, shares: usize) -> f32 {
        let mut after = set_free(self.position);
        let budget = self.budget.share(shares as u32);
        after.play(point.into()).map_or(0.5, |()| read(&after, self.style, &budget, self.rng).black_wins)
    }
}
