//! A Reversi game in progress.

use super::{Bitboard, SIZE, Square, Squares};
use crate::game::Game;
use crate::{Colour, Ending, Grid, Illegal, Move, Point, Rectangle, Rules, Status};

/// Played through [`crate::Position`]; this type adds the bitboard.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    board: Bitboard,
    to_move: Colour,
    /// The same discs as `board`, for callers that treat all games alike.
    grid: Grid,
}

impl Position {
    pub(crate) fn new() -> Self {
        let mut position = Self { board: Bitboard::START, to_move: Colour::Black, grid: Grid::new(SIZE) };
        position.draw(Bitboard::START.own(), Colour::Black);
        position.draw(Bitboard::START.other(), Colour::White);
        position
    }

    /// The board as the side to move sees it.
    pub const fn bitboard(&self) -> Bitboard {
        self.board
    }

    fn seen_by(&self, colour: Colour) -> Bitboard {
        if colour == self.to_move { self.board } else { self.board.pass() }
    }

    /// The board after a move by `colour`, as the other side sees it.
    fn after(&self, colour: Colour, at: Move) -> Result<Bitboard, Illegal> {
        let board = self.seen_by(colour);
        let Move::Place(point) = at else { return Ok(board.pass()) };
        self.grid.check_vacant(point)?;
        Square::at(point).and_then(|square| board.play(square)).ok_or(Illegal::NoFlips)
    }

    fn draw(&mut self, discs: Squares, colour: Colour) {
        discs.for_each(|square| self.grid.set(square.point(), Some(colour)));
    }
}

impl Game for Position {
    fn rules(&self) -> Rules {
        Rules::Reversi
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn to_move(&self) -> Colour {
        self.to_move
    }

    fn status(&self) -> Status {
        if !self.board.moves().is_empty() {
            Status::Playing
        } else if !self.board.pass().moves().is_empty() {
            Status::MustPass
        } else {
            Status::Over(Ending::Discs(self.grid.count()))
        }
    }

    fn check(&self, at: Move) -> Result<(), Illegal> {
        match (self.status(), at) {
            (Status::Over(_), _) => Err(Illegal::Finished),
            (Status::Playing, Move::Pass) => Err(Illegal::NoPass),
            _ => self.after(self.to_move, at).map(drop),
        }
    }

    fn forbidden(&self) -> Vec<(Point, Illegal)> {
        Vec::new()
    }

    fn force(&mut self, colour: Colour, at: Move) -> Result<(), Illegal> {
        let Squares(before) = self.seen_by(colour).own();
        self.board = self.after(colour, at)?;
        self.to_move = colour.other();
        self.draw(Squares(self.board.other().0 & !before), colour);
        Ok(())
    }

    fn set_stones(&mut self, area: Rectangle, stone: Option<Colour>) {
        let squares = area.rows().map(|y| u64::from(area.column_bits()) << (y * SIZE)).sum();
        self.board.set(Squares(squares), stone.map(|colour| colour == self.to_move));
        self.grid.fill(area, stone);
    }

    fn set_to_move(&mut self, colour: Colour) {
        self.board = self.seen_by(colour);
        self.to_move = colour;
    }
}
