//! A block of points, as records name them for setting up stones and for marks.

use std::ops::RangeInclusive;

use crate::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rectangle {
    top_left: Point,
    bottom_right: Point,
}

impl Rectangle {
    /// Both corners are part of it, and they may be any two opposite ones.
    pub fn between(corner: Point, opposite: Point) -> Self {
        Self {
            top_left: Point::new(corner.x.min(opposite.x), corner.y.min(opposite.y)),
            bottom_right: Point::new(corner.x.max(opposite.x), corner.y.max(opposite.y)),
        }
    }

    pub const fn columns(self) -> RangeInclusive<u8> {
        self.top_left.x..=self.bottom_right.x
    }

    pub const fn rows(self) -> RangeInclusive<u8> {
        self.top_left.y..=self.bottom_right.y
    }

    pub(crate) const fn bottom_right(self) -> Point {
        self.bottom_right
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.x) && self.rows().contains(&point.y)
    }

    /// Bit `x` for each column. It must lie on a board.
    pub(crate) const fn column_bits(self) -> u32 {
        (2 << self.bottom_right.x) - (1 << self.top_left.x)
    }
}

impl From<Point> for Rectangle {
    fn from(point: Point) -> Self {
        Self { top_left: point, bottom_right: point }
    }
}
