//! The names that each game's players give to columns, rows and points.

use crate::{Point, Rules};

impl Rules {
    /// Such as `Q16` in Go, `H8` in Gomoku or `f5` in Reversi.
    pub fn label(&self, point: Point) -> String {
        self.column_label(point.x) + &self.row_label(point.y)
    }

    /// A letter, or `?` far off the board.
    pub fn column_label(&self, x: u8) -> String {
        self.kind().traits().columns.chars().nth(x.into()).unwrap_or('?').into()
    }

    /// A number from 1: from the top in Reversi, otherwise from the bottom.
    pub fn row_label(&self, y: u8) -> String {
        let (y, is_from_top) = (i16::from(y), self.kind().traits().counts_rows_from_the_top);
        if is_from_top { y + 1 } else { i16::from(self.size()) - y }.to_string()
    }
}
