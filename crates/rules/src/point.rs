//! A place on a board.

use serde::{Deserialize, Serialize};

/// Counted from 0 at the top left in every game, and serialised as `[x, y]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Stepping over the top or left edge wraps round to a point that is far off any game's board.
    pub(crate) const fn offset(self, dx: i8, dy: i8) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The number of king's moves between two points.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl From<[u8; 2]> for Point {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [u8; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}
