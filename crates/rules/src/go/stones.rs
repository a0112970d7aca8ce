//! A Go board as sets of points, and the stones that a move takes off it.

use super::history::Fingerprint;
use super::region::{Region, around};
use crate::{ByColour, Colour, Point};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Stones {
    by_colour: ByColour<Region>,
    vacant: Region,
    fingerprint: Fingerprint,
}

impl Stones {
    pub fn none(size: u8) -> Self {
        Self {
            by_colour: ByColour::default(),
            vacant: Region::board(size),
            fingerprint: Fingerprint::default(),
        }
    }

    pub const fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub fn of(&self, colour: Colour) -> &Region {
        &self.by_colour[colour]
    }

    /// Every change goes through here, which keeps the fingerprint true.
    pub fn set_row(&mut self, y: u8, columns: u32, stone: Option<Colour>) {
        let ByColour { black, white } = &mut self.by_colour;
        self.fingerprint.toggle(y, black.row(y), white.row(y));
        let sets =
            [(&mut *black, Some(Colour::Black)), (white, Some(Colour::White)), (&mut self.vacant, None)];
        for (set, holds) in sets {
            *set.row_mut(y) = set.row(y) & !columns | if holds == stone { columns } else { 0 };
        }
        self.fingerprint.toggle(y, self.by_colour.black.row(y), self.by_colour.white.row(y));
    }

    /// Puts a stone down and lifts those that it leaves without a liberty: the enemy's, or failing that its
    /// own group. Returns them and their colour.
    pub fn place(&mut self, point: Point, colour: Colour) -> Option<(Colour, Region)> {
        self.set_row(point.y, 1 << point.x, Some(colour));
        let (loser, lost) = match self.smothered(&around(point), colour.other()) {
            Some(captured) => (colour.other(), captured),
            None => (colour, self.smothered(&[point], colour)?),
        };
        lost.rows().for_each(|(y, columns)| self.set_row(y, columns, None));
        Some((loser, lost))
    }

    /// The groups of this colour on any of `starts` that have no liberty.
    #[inline]
    fn smothered(&self, starts: &[Point], colour: Colour) -> Option<Region> {
        let stones = self.of(colour);
        let in_doubt =
            |start: &&Point| stones.contains(**start) && !self.vacant.borders(start.y, 1 << start.x);
        // Most stones have a liberty right beside them.
        let mut doubtful = starts.iter().filter(in_doubt).peekable();
        doubtful.peek()?;
        // Reaching a stone that is known to live is as good as a liberty, so no group is searched twice.
        let (mut air, mut lost) = (self.vacant, None::<Region>);
        for &start in doubtful {
            if lost.is_some_and(|lost| lost.contains(start)) {
                continue;
            }
            let mut group = Region::default();
            if stones.reaches(start, &air, &mut group) {
                air |= group;
            } else {
                *lost.get_or_insert_default() |= group;
            }
        }
        lost
    }
}
