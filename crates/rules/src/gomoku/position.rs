//! A Gomoku game in progress.

use super::opening::Procedure;
use super::row::Row;
use super::{Choice, Rules, Step, Variant, foul};
use crate::game::Game;
use crate::{Colour, Ending, Grid, Illegal, Move, Point, Rectangle, Status};

/// Played through [`crate::Position`], which documents the methods that the two share.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    grid: Grid,
    to_move: Colour,
    opening: Procedure,
    just_passed: bool,
    ending: Option<Ending>,
}

impl Position {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { opening: Procedure::new(rules.opening()), ..Self::blank(rules) }
    }

    pub(crate) fn blank(rules: Rules) -> Self {
        Self {
            rules,
            grid: Grid::new(rules.size()),
            to_move: Colour::Black,
            opening: Procedure::default(),
            just_passed: false,
            ending: None,
        }
    }

    pub fn actor(&self) -> Colour {
        self.opening.actor().unwrap_or(self.to_move)
    }

    pub fn opening_step(&self) -> Option<Step> {
        self.opening.step().cloned()
    }

    pub fn check_choice(&self, choice: &Choice) -> Result<(), Illegal> {
        self.opening.check_choice(&self.grid, choice)
    }

    pub fn check_proposals(&self, points: &[Point]) -> Result<(), Illegal> {
        self.opening.check_proposals(&self.grid, points)
    }

    pub fn choose(&mut self, choice: &Choice) -> Result<(), Illegal> {
        self.check_choice(choice)?;
        self.opening.follow(choice);
        Ok(())
    }

    fn is_renju(&self) -> bool {
        self.rules.variant() == Variant::Renju
    }

    /// Makes a move that is not on a taken point. The first five stands even if a record plays on.
    fn apply(&mut self, colour: Colour, at: Move) {
        if let Move::Place(point) = at {
            self.grid.set(point, Some(colour));
        }
        if !matches!(self.ending, Some(Ending::Five { .. })) {
            self.ending = match at {
                Move::Place(point) => self.five_through(point, colour),
                Move::Pass => (self.just_passed && self.is_renju()).then_some(Ending::Passes),
            };
        }
        self.just_passed = at == Move::Pass;
        self.to_move = colour.other();
    }

    fn five_through(&self, point: Point, colour: Colour) -> Option<Ending> {
        let overline_wins = self.rules.variant().overline_wins(colour);
        let rows = Row::all_through(&self.grid, point, colour);
        let row = rows.into_iter().find(|row| row.is_five() || overline_wins && row.is_overline())?;
        Some(Ending::Five { winner: colour, line: row.points().collect() })
    }
}

impl Game for Position {
    fn rules(&self) -> crate::Rules {
        crate::Rules::Gomoku(self.rules)
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn to_move(&self) -> Colour {
        self.to_move
    }

    fn status(&self) -> Status {
        let ending = self.ending.clone().or_else(|| self.grid.is_full().then_some(Ending::FullBoard));
        ending.map_or(Status::Playing, Status::Over)
    }

    fn check(&self, at: Move) -> Result<(), Illegal> {
        if self.status() != Status::Playing {
            return Err(Illegal::Finished);
        }
        if let Move::Place(point) = at {
            self.grid.check_vacant(point)?;
        }
        self.opening.check_move(&self.grid, at)?;
        match at {
            Move::Pass if !self.rules().allows_pass() => Err(Illegal::NoPass),
            Move::Place(point) if self.is_renju() && self.to_move == Colour::Black => {
                foul::check(&self.grid, point)
            }
            _ => Ok(()),
        }
    }

    fn forbidden(&self) -> Vec<(Point, Illegal)> {
        use Illegal::{DoubleFour, DoubleThree, Overline};
        self.grid
            .points()
            .filter_map(|point| Some((point, self.check(point.into()).err()?)))
            .filter(|(_, why)| matches!(why, DoubleThree | DoubleFour | Overline))
            .collect()
    }

    fn play(&mut self, at: Move) -> Result<(), Illegal> {
        self.check(at)?;
        self.opening.advance();
        self.apply(self.to_move, at);
        Ok(())
    }

    fn force(&mut self, colour: Colour, at: Move) -> Result<(), Illegal> {
        if let Move::Place(point) = at {
            self.grid.check_vacant(point)?;
        }
        self.opening = Procedure::default();
        self.apply(colour, at);
        Ok(())
    }

    fn set_stones(&mut self, area: Rectangle, stone: Option<Colour>) {
        self.grid.fill(area, stone);
        self.opening = Procedure::default();
        self.just_passed = false;
        self.ending = self.ending.take().filter(|ending| {
            let Ending::Five { winner, line } = ending else { return false };
            stone == Some(*winner) || !line.iter().any(|&point| area.contains(point))
        });
    }

    fn set_to_move(&mut self, colour: Colour) {
        self.opening = Procedure::default();
        self.to_move = colour;
    }
}
