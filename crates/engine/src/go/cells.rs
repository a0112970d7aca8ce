//! Points as indices into a board with a border, and what stands on them.

use stonehall_rules::{Colour, Point};

/// The widest board, and one border column that serves both of its sides.
const STRIDE: usize = 20;
pub const CELLS: usize = 21 * STRIDE + 1;

pub type Cell = usize;
/// A cell of the border stands for a pass, or for no cell at all.
pub const NOWHERE: Cell = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Black,
    White,
    Border,
}

impl From<Colour> for Content {
    fn from(colour: Colour) -> Self {
        if colour == Colour::Black { Self::Black } else { Self::White }
    }
}

impl Content {
    pub const fn is_stone(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }
}

pub fn cell(point: Point) -> Cell {
    (usize::from(point.y) + 1) * STRIDE + usize::from(point.x) + 1
}

pub const fn point(cell: Cell) -> Point {
    Point::new((cell % STRIDE - 1) as u8, (cell / STRIDE - 1) as u8)
}

/// Clockwise from above.
#[inline]
pub const fn sides(cell: Cell) -> [Cell; 4] {
    [cell - STRIDE, cell + 1, cell + STRIDE, cell - 1]
}

/// Clockwise from above, with the diagonals in between.
#[inline]
pub const fn ring(cell: Cell) -> [Cell; 8] {
    let (above, below) = (cell - STRIDE, cell + STRIDE);
    [above, above + 1, cell + 1, below + 1, below, below - 1, cell - 1, above - 1]
}

/// The contents of a cell's [`ring`], two bits each.
#[derive(Clone, Copy, Default)]
pub struct Ring(pub u16);

impl Ring {
    const SIDES: u16 = 0x1111;
    const DIAGONALS: u16 = Self::SIDES << 2;

    /// The lower bit of each place that holds `content`.
    #[inline]
    const fn holding(self, content: Content) -> u16 {
        let differences = self.0 ^ (0x5555 * content as u16);
        !(differences | differences >> 1) & 0x5555
    }

    #[inline]
    pub const fn sides(self, content: Content) -> u16 {
        (self.holding(content) & Self::SIDES).wrapping_mul(Self::SIDES) >> 12
    }

    #[inline]
    pub const fn diagonals(self, content: Content) -> u16 {
        ((self.holding(content) & Self::DIAGONALS) >> 2).wrapping_mul(Self::SIDES) >> 12
    }

    #[inline]
    pub fn is_enclosed_by(self, colour: Colour) -> bool {
        (self.holding(colour.into()) | self.holding(Content::Border)) & Self::SIDES == Self::SIDES
    }

    /// An eye is false if the opponent holds two of its diagonals, or one at the edge.
    #[inline]
    pub fn is_eye_of(self, colour: Colour) -> bool {
        self.is_enclosed_by(colour)
            && self.diagonals(colour.other().into()) + u16::from(self.holding(Content::Border) != 0) < 2
    }
}

/// Every cell of a board of this size.
pub fn span(size: u8) -> impl Iterator<Item = Cell> {
    (1..=usize::from(size)).flat_map(move |row| row * STRIDE + 1..=row * STRIDE + usize::from(size))
}

/// A point's place in [`span`].
pub const fn index(cell: Cell, size: u8) -> usize {
    (cell / STRIDE - 1) * size as usize + cell % STRIDE - 1
}

/// Turns black's lead into a colour's, or the reverse.
pub const fn sign(colour: Colour) -> f32 {
    match colour {
        Colour::Black => 1.0,
        Colour::White => -1.0,
    }
}
