//! Sets of points on a Go board, and the connected ones among them: a group of stones, or an empty area.

use std::iter;
use std::ops::BitOrAssign;

use super::Rules;
use crate::{Grid, Point};

const ROWS: usize = *Rules::SIZES.end() as usize;

/// Some may be off the board.
pub(super) const fn around(point: Point) -> [Point; 4] {
    [point.offset(0, -1), point.offset(-1, 0), point.offset(1, 0), point.offset(0, 1)]
}

pub(super) fn neighbours(grid: &Grid, point: Point) -> impl Iterator<Item = Point> {
    around(point).into_iter().filter(|&next| grid.contains(next))
}

/// A word of bits for each row, so that no move allocates and a whole row is searched or changed at once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Region([u32; ROWS]);

impl Region {
    pub fn board(size: u8) -> Self {
        let mut board = Self::default();
        board.0[..usize::from(size)].fill((1 << size) - 1);
        board
    }

    /// The points of this set that are connected to `start`, which is one of them.
    pub fn connected_to(&self, start: Point) -> Self {
        let mut found = Self::default();
        self.reaches(start, &Self::default(), &mut found);
        found
    }

    /// Whether the points connected to `start` border on `goal`. Those that were searched are added to
    /// `found`: all of them, if they don't.
    pub fn reaches(&self, start: Point, goal: &Self, found: &mut Self) -> bool {
        found.insert(start);
        let mut waiting = 1_u32 << start.y;
        while waiting != 0 {
            let y = waiting.trailing_zeros() as u8;
            waiting &= waiting - 1;
            let run = spread(found.row(y), self.row(y));
            *found.row_mut(y) = run;
            if goal.borders(y, run) {
                return true;
            }
            for next in [y.wrapping_sub(1), y + 1] {
                let new = run & self.row(next) & !found.row(next);
                if new != 0 {
                    *found.row_mut(next) |= new;
                    waiting |= 1 << next;
                }
            }
        }
        false
    }

    /// Whether any of this set is next to these columns of row `y`.
    pub fn borders(&self, y: u8, columns: u32) -> bool {
        let beside = (columns << 1 | columns >> 1) & self.row(y);
        beside | columns & (self.row(y.wrapping_sub(1)) | self.row(y + 1)) != 0
    }

    /// Bit `x` for each point. A row off the board is empty.
    pub fn row(&self, y: u8) -> u32 {
        self.0.get(usize::from(y)).copied().unwrap_or(0)
    }

    pub fn row_mut(&mut self, y: u8) -> &mut u32 {
        &mut self.0[usize::from(y)]
    }

    pub fn insert(&mut self, point: Point) {
        *self.row_mut(point.y) |= 1 << point.x;
    }

    pub fn contains(&self, point: Point) -> bool {
        self.row(point.y).checked_shr(point.x.into()).is_some_and(|row| row & 1 != 0)
    }

    /// The rows that are not empty, from the top.
    pub fn rows(self) -> impl Iterator<Item = (u8, u32)> {
        (0..).zip(self.0).filter(|&(_, row)| row != 0)
    }

    /// Row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rows().flat_map(|(y, mut row)| {
            iter::from_fn(move || {
                let x = row.trailing_zeros() as u8;
                row &= row.checked_sub(1)?;
                Some(Point::new(x, y))
            })
        })
    }
}

/// The unbroken runs of `within` that hold one of `seeds`, which are all within it.
fn spread(seeds: u32, within: u32) -> u32 {
    // Adding a seed carries to the high end of its run. The way down takes steps that double.
    let mut filled = seeds | within & !(within + seeds);
    let mut open = within;
    for step in [1, 2, 4, 8, 16] {
        filled |= open & filled >> step;
        open &= open >> step;
    }
    filled
}

impl BitOrAssign for Region {
    fn bitor_assign(&mut self, other: Self) {
        for (row, more) in self.0.iter_mut().zip(other.0) {
            *row |= more;
        }
    }
}
