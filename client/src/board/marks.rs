//! What can be shown on a board besides its stones.

use std::collections::HashMap;

use stonehall_rules::gomoku::Step;
use stonehall_rules::{Colour, Ending, Illegal, Move, Point, Position, Status};

#[derive(Clone)]
pub enum Mark {
    LastMove(Point),
    WinningLine(Point, Point),
    /// A legal move, or a point worth a look.
    Hint(Point),
    Forbidden(Point, Illegal),
    /// The square of points within this distance of the centre.
    OpeningArea(u8),
    /// A stone that is only proposed.
    Candidate(Point),
    /// The computer would play here.
    Advised(Point, Colour),
    /// A move that the coach finds fault with.
    Mistake(Point),
    Dead(Point),
    Territory(Point, Colour),
    Number {
        at: Point,
        number: usize,
        last: bool,
    },
    /// From a record.
    Drawn(Point, stonehall_record::Mark),
}

impl Mark {
    pub(super) fn last_move(&self) -> Option<Point> {
        match *self {
            Self::LastMove(at) | Self::Number { at, last: true, .. } => Some(at),
            _ => None,
        }
    }

    pub(super) fn reason_at(&self, point: Point) -> Option<Illegal> {
        match *self {
            Self::Forbidden(at, why) if at == point => Some(why),
            _ => None,
        }
    }
}

/// The marks that follow from a position and the moves that led to it. `guides` are for somebody about to move.
pub fn position_marks(
    position: &Position,
    moves: impl Iterator<Item = Move>,
    numbers: bool,
    guides: bool,
) -> Vec<Mark> {
    let mut marks = Vec::new();
    if let Status::Over(Ending::Five { line, .. }) = position.status()
        && let (Some(&from), Some(&to)) = (line.first(), line.last())
    {
        marks.push(Mark::WinningLine(from, to));
    }
    let played: Vec<Move> = moves.collect();
    // Reversi's forced pass must not hide the move that forced it.
    let recent = if position.rules().forces_passes() { 2 } else { 1 };
    let last = played.iter().rev().take(recent).find_map(|at| at.point());
    if numbers {
        let latest: HashMap<Point, usize> =
            played.iter().zip(1..).filter_map(|(at, n)| Some((at.point()?, n))).collect();
        let standing = latest.into_iter().filter(|&(at, _)| position.grid().get(at).is_some());
        marks.extend(standing.map(|(at, number)| Mark::Number { at, number, last: Some(at) == last }));
    } else {
        marks.extend(last.map(Mark::LastMove));
    }
    match position.opening_step() {
        Some(Step::Pick(points)) => marks.extend(points.into_iter().map(Mark::Candidate)),
        Some(Step::Place { within: Some(distance) }) => marks.push(Mark::OpeningArea(distance)),
        _ => {}
    }
    if guides {
        marks.extend(position.forbidden().into_iter().map(|(at, why)| Mark::Forbidden(at, why)));
        if position.rules().forces_passes() {
            marks.extend(position.legal_points().into_iter().map(Mark::Hint));
        }
    }
    marks
}

pub fn territory_marks(
    dead: &[Point],
    territory: impl Iterator<Item = (Point, Colour)>,
) -> impl Iterator<Item = Mark> {
    let owned = territory.map(|(point, owner)| Mark::Territory(point, owner));
    dead.iter().copied().map(Mark::Dead).chain(owned)
}
