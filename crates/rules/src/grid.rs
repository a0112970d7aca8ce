//! A square board of stones that knows no game's rules.

use std::fmt::{self, Write};

use crate::{ByColour, Colour, Illegal, Point, Rectangle};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: u8,
    cells: Box<[Option<Colour>]>,
}

impl Grid {
    pub fn new(size: u8) -> Self {
        Self { size, cells: vec![None; usize::from(size).pow(2)].into() }
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub const fn contains(&self, point: Point) -> bool {
        point.x < self.size && point.y < self.size
    }

    /// The stone on a point; there is none off the board.
    pub fn get(&self, point: Point) -> Option<Colour> {
        self.cells[self.index(point)?]
    }

    /// Puts down or lifts a stone; off the board it does nothing.
    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = stone;
        }
    }

    /// Every point, row by row from the top.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
    }

    /// Every stone, row by row from the top.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub fn count(&self) -> ByColour<u16> {
        ByColour::from_fn(|colour| self.cells.iter().map(|&cell| u16::from(cell == Some(colour))).sum())
    }

    /// The area is on the board.
    pub(crate) fn fill(&mut self, area: Rectangle, stone: Option<Colour>) {
        area.rows().for_each(|y| self.set_row(y, area.column_bits(), stone));
    }

    /// Sets the points of a row whose bits are in `columns`, an unbroken run at a time.
    pub(crate) fn set_row(&mut self, y: u8, mut columns: u32, stone: Option<Colour>) {
        let row = &mut self.cells[usize::from(y) * usize::from(self.size)..];
        while columns != 0 {
            let start = columns.trailing_zeros();
            let carried = columns + (1 << start);
            row[start as usize..carried.trailing_zeros() as usize].fill(stone);
            columns &= carried;
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.cells.contains(&None)
    }

    pub(crate) fn check_vacant(&self, point: Point) -> Result<(), Illegal> {
        let index = self.index(point).ok_or(Illegal::OffBoard)?;
        if self.cells[index].is_some() { Err(Illegal::Taken) } else { Ok(()) }
    }

    fn index(&self, point: Point) -> Option<usize> {
        self.contains(point).then(|| usize::from(point.y) * usize::from(self.size) + usize::from(point.x))
    }
}

/// Draws the board, with `X` for black and `O` for white.
impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for point in self.points() {
            formatter.write_char(if point.x == 0 { '\n' } else { ' ' })?;
            formatter.write_char(match self.get(point) {
                Some(Colour::Black) => 'X',
                Some(Colour::White) => 'O',
                None => '.',
            })?;
        }
        formatter.write_char('\n')
    }
}
