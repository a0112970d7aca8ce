//! A Go game in progress.

use super::Rules;
use super::history::{Fingerprint, History};
use super::stones::Stones;
use crate::game::Game;
use crate::{ByColour, Colour, Grid, Halves, Illegal, Move, Point, Rectangle, Status};

/// Played through [`crate::Position`]; this type adds groups and counting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    /// Boxed, or a position of any game would be this large.
    stones: Box<Stones>,
    /// The same as `stones`, for callers that treat all games alike.
    grid: Grid,
    to_move: Colour,
    captures: ByColour<u16>,
    passes: Passes,
    history: History,
}

/// Passes in a row since play began or resumed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Passes {
    None,
    One,
    Two,
}

impl Position {
    pub(crate) fn new(rules: Rules) -> Self {
        let mut position = Self::blank(rules);
        for point in rules.handicap_points() {
            position.set_stones(point.into(), Some(Colour::Black));
            position.to_move = Colour::White;
        }
        position
    }

    pub(crate) fn blank(rules: Rules) -> Self {
        Self {
            rules,
            stones: Box::new(Stones::none(rules.size())),
            grid: Grid::new(rules.size()),
            to_move: Colour::Black,
            captures: ByColour::default(),
            passes: Passes::None,
            history: History::default(),
        }
    }

    pub const fn komi(&self) -> Halves {
        self.rules.komi()
    }

    /// The number of stones that each colour has taken from the other.
    pub const fn captures(&self) -> ByColour<u16> {
        self.captures
    }

    /// The stones connected to the one on `point`, row by row; none if there is no stone.
    pub fn group(&self, point: Point) -> Vec<Point> {
        match self.grid.get(point) {
            Some(colour) => self.stones.of(colour).connected_to(point).points().collect(),
            None => Vec::new(),
        }
    }

    fn place(&mut self, point: Point, colour: Colour) {
        self.grid.set(point, Some(colour));
        let Some((loser, lost)) = self.stones.place(point, colour) else { return };
        let taken = &mut self.captures[loser.other()];
        for (y, columns) in lost.rows() {
            self.grid.set_row(y, columns, None);
            *taken = taken.saturating_add(columns.count_ones() as u16);
        }
    }

    /// The board that a move would lead to, whether or not that is a repetition.
    fn board_after(&self, point: Point) -> Result<Fingerprint, Illegal> {
        self.grid.check_vacant(point)?;
        let mut next = Stones::clone(&self.stones);
        match next.place(point, self.to_move) {
            Some((loser, _)) if loser == self.to_move => Err(Illegal::Suicide),
            _ => Ok(next.fingerprint()),
        }
    }
}

impl Game for Position {
    fn rules(&self) -> crate::Rules {
        crate::Rules::Go(self.rules)
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn to_move(&self) -> Colour {
        self.to_move
    }

    fn status(&self) -> Status {
        if self.passes == Passes::Two { Status::Counting } else { Status::Playing }
    }

    fn check(&self, at: Move) -> Result<(), Illegal> {
        let Move::Place(point) = at else { return Ok(()) };
        self.history.check(self.board_after(point)?, self.rules.scoring())
    }

    /// A record's line may be a million moves long, so its history is searched once and not for each point.
    fn forbidden(&self) -> Vec<(Point, Illegal)> {
        let (points, boards): (Vec<_>, Vec<_>) =
            self.grid.points().filter_map(|point| Some((point, self.board_after(point).ok()?))).unzip();
        let history = self.history.bearing_on(boards.clone());
        let verdicts = boards.into_iter().map(|board| history.check(board, self.rules.scoring()));
        points
            .into_iter()
            .zip(verdicts)
            .filter_map(|(point, verdict)| Some((point, verdict.err()?)))
            .collect()
    }

    fn force(&mut self, colour: Colour, at: Move) -> Result<(), Illegal> {
        if at.point().is_some_and(|point| !self.grid.contains(point)) {
            return Err(Illegal::OffBoard);
        }
        self.history.push(self.stones.fingerprint());
        if let Move::Place(point) = at {
            self.place(point, colour);
        }
        self.passes = match (at, self.passes) {
            (Move::Place(_), _) => Passes::None,
            (Move::Pass, Passes::One) => Passes::Two,
            (Move::Pass, Passes::None | Passes::Two) => Passes::One,
        };
        self.to_move = colour.other();
        Ok(())
    }

    /// A board that has been set up is a fresh start: no earlier board or pass bears on it.
    fn set_stones(&mut self, area: Rectangle, stone: Option<Colour>) {
        area.rows().for_each(|y| self.stones.set_row(y, area.column_bits(), stone));
        self.grid.fill(area, stone);
        self.history.clear();
        self.passes = Passes::None;
    }

    fn set_to_move(&mut self, colour: Colour) {
        self.to_move = colour;
    }
}
