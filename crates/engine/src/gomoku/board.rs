//! A board that keeps every empty point's sights and threats up to date as stones come and go.

use stonehall_rules::gomoku::Variant;
use stonehall_rules::{Colour, Point, Position, Rules};

use super::cells::{CELLS, Cell, Cells, LINES, NEIGHBOURHOODS, cell, stride};
use super::rating::{Crossing, Ratings, Threat, ratings};
use super::shape::{Goal, REACH, Shape};
use super::sight::{Place, SIGHTS, Sight};
use crate::search::{bits, scramble};

/// 0 for black and 1 for white.
pub type Side = usize;
/// By line, then by side.
pub type Sights = [[Sight; 2]; 4];

#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
struct Spot {
    sights: Sights,
    crossings: [Crossing; 2],
    threats: [Threat; 2],
    cell: u16,
}

/// One stone's part of the history.
#[derive(Clone, Copy, Default)]
struct Step {
    /// Where its part of the journal begins.
    journal: usize,
    key: u64,
    /// The neighbourhoods of all the stones so far.
    near: Cells,
}

#[derive(Clone)]
pub struct Board {
    spots: Box<[Spot; CELLS]>,
    /// Each spot as it was before a change. A stone's own spot comes first.
    journal: Vec<Spot>,
    earlier: Vec<Step>,
    now: Step,
    empty: Cells,
    threats: [[Cells; Threat::SETS]; 2],
    shapes: [&'static [Shape; SIGHTS]; 2],
    ratings: [&'static Ratings; 2],
    neighbourhoods: &'static [Cells],
    mover: Side,
    size: u8,
}

pub fn variant(position: &Position) -> Variant {
    if let Rules::Gomoku(rules) = position.rules() { rules.variant() } else { Variant::Freestyle }
}

/// What a point of an empty board sees.
pub fn open_sights(point: Point, size: u8) -> Sights {
    let room = |place: u8, step: i32| usize::from([place, u8::MAX, size - 1 - place][(step + 1) as usize]);
    LINES
        .map(|(x, y)| [Sight::open([1, -1].map(|way| room(point.x, way * x).min(room(point.y, way * y)))); 2])
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (grid, goals) = (position.grid(), Colour::BOTH.map(|colour| Goal::of(variant(position), colour)));
        let mut board = Self {
            spots: Box::new([Spot::default(); CELLS]),
            journal: Vec::new(),
            earlier: Vec::new(),
            now: Step { key: scramble(1), ..Step::default() },
            empty: grid.points().map(cell).collect(),
            threats: Default::default(),
            shapes: goals.map(Goal::shapes),
            ratings: goals.map(ratings),
            neighbourhoods: &NEIGHBOURHOODS,
            mover: position.to_move() as Side,
            size: grid.size(),
        };
        for point in grid.points() {
            let (sights, at) = (open_sights(point, grid.size()), cell(point));
            board.spots[at] = Spot { sights, cell: at as u16, ..Spot::default() };
        }
        grid.stones().for_each(|(point, colour)| board.place(cell(point), colour as Side));
        board
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub const fn mover(&self) -> Side {
        self.mover
    }

    pub const fn waiter(&self) -> Side {
        self.mover ^ 1
    }

    pub const fn key(&self) -> u64 {
        self.now.key
    }

    /// The key after a move.
    #[inline]
    pub const fn key_after(&self, cell: Cell) -> u64 {
        self.now.key ^ zobrist(cell, self.mover)
    }

    /// `None` under a stone.
    #[inline(always)]
    pub fn sights(&self, cell: Cell) -> Option<&Sights> {
        self.empty.contains(cell).then(|| &self.spots[cell].sights)
    }

    #[inline]
    pub fn threat(&self, side: Side, cell: Cell) -> Threat {
        self.spots[cell].threats[side]
    }

    /// Where a side would make this threat, which is [`Threat::Foul`] or above.
    pub const fn threats(&self, side: Side, threat: Threat) -> &Cells {
        &self.threats[side][threat.set()]
    }

    /// A four that helps no other line wins only where the opponent may not block it.
    pub const fn bare_fours_can_win(&self) -> bool {
        self.threats(self.waiter(), Threat::Foul).any()
    }

    pub fn may_play(&self, cell: Cell) -> bool {
        self.empty.contains(cell) && self.threat(self.mover, cell) != Threat::Foul
    }

    /// Visits the cells near a stone that the mover may play.
    #[inline(always)]
    pub fn for_each_near(&self, visit: impl FnMut(Cell)) {
        self.now.near.for_each_among(&self.empty, self.threats(self.mover, Threat::Foul), visit);
    }

    /// See [`Rating::value`](super::rating::Rating::value).
    pub fn value(&self, side: Side, cell: Cell) -> i32 {
        self.ratings[side][usize::from(self.spots[cell].crossings[side])].value.into()
    }

    /// How promising a move looks: what it makes, and what it spoils.
    pub fn promise(&self, cell: Cell) -> i32 {
        2 * self.value(self.mover, cell) + self.value(self.waiter(), cell)
    }

    /// How many changes to cells there have been. Taking a move back lowers it again.
    pub const fn changes(&self) -> usize {
        self.journal.len()
    }

    #[inline]
    pub fn changed_since(&self, changes: usize) -> impl Iterator<Item = Cell> {
        self.journal[changes..].iter().map(|spot| spot.cell.into())
    }

    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.mover);
        self.mover ^= 1;
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let start = self.now.journal;
        for index in start..self.journal.len() {
            self.set(self.journal[index]);
        }
        self.empty.toggle(self.journal[start].cell.into());
        self.journal.truncate(start);
        self.now = self.earlier.pop().unwrap_or_default();
        self.mover ^= 1;
    }

    fn place(&mut self, cell: Cell, side: Side) {
        let (key, near) =
            (self.now.key ^ zobrist(cell, side), self.now.near.union(&self.neighbourhoods[cell]));
        self.earlier.push(std::mem::replace(&mut self.now, Step { journal: self.journal.len(), key, near }));
        self.empty.toggle(cell);
        let spot = self.spots[cell];
        self.journal.push(spot);
        self.set(Spot { threats: [Threat::None; 2], ..spot });
        // The points that see the stone are those that it sees.
        let mut seers = 0;
        for ray in 0..8 {
            let [black, white] = spot.sights[ray / 2];
            seers |= u64::from(black.gaps(ray % 2) | white.gaps(ray % 2)) << (REACH * ray);
        }
        if side == 0 { self.show::<0>(cell, seers) } else { self.show::<1>(cell, seers) }
    }

    /// Shows a side's new stone to the points with these bits in [`SEERS`].
    fn show<const SIDE: Side>(&mut self, stone: Cell, seers: u64) {
        let (shapes, ratings) = (self.shapes, self.ratings);
        for bit in bits(seers) {
            let Seer { offset, line, place } = SEERS[bit];
            let (cell, line) = (stone.wrapping_add_signed(offset.into()), usize::from(line) % 4);
            let spot = &mut self.spots[cell];
            self.journal.push(*spot);
            let (old, mut new) = (spot.threats, [Threat::None; 2]);
            for side in 0..2 {
                let sight = spot.sights[line][side];
                let sight = if side == SIDE { sight.with_own(place) } else { sight.with_block(place) };
                let shape = shapes[side][sight.index()] as Crossing;
                let crossing = spot.crossings[side] & !(15 << (4 * line)) | shape << (4 * line);
                (spot.sights[line][side], spot.crossings[side]) = (sight, crossing);
                new[side] = ratings[side][usize::from(crossing)].threat;
            }
            spot.threats = new;
            self.refile(cell, old, new);
        }
    }

    #[inline(always)]
    fn set(&mut self, spot: Spot) {
        let old = std::mem::replace(&mut self.spots[usize::from(spot.cell)], spot);
        self.refile(spot.cell.into(), old.threats, spot.threats);
    }

    /// Moves a cell between the sets of threats.
    #[inline(always)]
    fn refile(&mut self, cell: Cell, old: [Threat; 2], new: [Threat; 2]) {
        if (old[0].set() ^ new[0].set()) | (old[1].set() ^ new[1].set()) != 0 {
            for side in 0..2 {
                self.threats[side][old[side].set()].toggle(cell);
                self.threats[side][new[side].set()].toggle(cell);
            }
        }
    }
}

/// A point that may see a stone.
#[derive(Clone, Copy)]
struct Seer {
    offset: i16,
    line: u8,
    /// The stone's place in the point's sight.
    place: Place,
}

/// By line, way and distance.
static SEERS: [Seer; 8 * REACH] = {
    let (mut seers, mut bit) = ([Seer { offset: 0, line: 0, place: Place::new(0, 0) }; _], 0);
    while bit < seers.len() {
        let (line, way, between) = (bit / REACH / 2, bit / REACH % 2, bit % REACH);
        let offset = (stride(line) * [1, -1][way] * (between as isize + 1)) as i16;
        seers[bit] = Seer { offset, line: line as u8, place: Place::new(1 - way, between) };
        bit += 1;
    }
    seers
};

const fn zobrist(cell: Cell, side: Side) -> u64 {
    scramble(((2 * cell + side + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}
