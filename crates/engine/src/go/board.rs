//! A board for searching: chains that know when they are in atari, and simple ko only.

use std::iter;

use stonehall_rules::{Colour, Position};

use super::cells::{CELLS, Cell, Content, NOWHERE, Ring, cell, ring, sides, span};

/// Pseudo-liberties count an empty point once for each stone beside it. They are all one point exactly when
/// the square of their sum is their number times the sum of their squares.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u16,
    liberties: u16,
    sum: u32,
    squares: u32,
}

impl Chain {
    fn gain(&mut self, cell: Cell) {
        self.liberties += 1;
        self.sum += cell as u32;
        self.squares += (cell * cell) as u32;
    }

    fn lose(&mut self, cell: Cell) {
        self.liberties -= 1;
        self.sum -= cell as u32;
        self.squares -= (cell * cell) as u32;
    }

    fn absorb(&mut self, other: Self) {
        self.stones += other.stones;
        self.liberties += other.liberties;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

#[derive(Clone)]
pub struct Board {
    contents: [Content; CELLS],
    rings: [Ring; CELLS],
    /// For each stone, the cell under which its chain is kept, and the chain's next stone in a circle.
    heads: [u16; CELLS],
    next: [u16; CELLS],
    chains: [Chain; CELLS],
    /// Where the mover may not retake.
    pub ko: Cell,
    pub size: u8,
    pub mover: Colour,
    /// The last move, and the one before it.
    pub recent: [Cell; 2],
    /// Passes in a row.
    pub passes: u8,
    /// How many stones the last move took.
    taken: u16,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let grid = position.grid();
        let mut board = Self {
            contents: [Content::Border; CELLS],
            rings: [Ring(u16::MAX); CELLS],
            heads: [0; CELLS],
            next: [0; CELLS],
            chains: [Chain::default(); CELLS],
            ko: NOWHERE,
            size: grid.size(),
            mover: position.to_move(),
            recent: [NOWHERE; 2],
            passes: 0,
            taken: 0,
        };
        grid.points().for_each(|point| board.set(cell(point), Content::Empty));
        grid.stones().for_each(|(point, colour)| board.place(cell(point), colour));
        // A record can set up stones without liberties.
        for (point, _) in grid.stones() {
            board.capture_if_smothered(cell(point));
        }
        board
    }

    #[inline]
    pub const fn at(&self, cell: Cell) -> Content {
        self.contents[cell]
    }

    #[inline]
    pub const fn ring(&self, cell: Cell) -> Ring {
        self.rings[cell]
    }

    pub fn area(&self) -> usize {
        usize::from(self.size).pow(2)
    }

    /// The same for all the stones of a chain.
    #[inline]
    pub fn head(&self, stone: Cell) -> Cell {
        self.heads[stone].into()
    }

    pub fn stones(&self, stone: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(stone), move |&last| Some(self.next[last].into()).filter(|&next| next != stone))
    }

    #[inline]
    pub fn is_in_atari(&self, stone: Cell) -> bool {
        let chain = self.chains[self.head(stone)];
        u64::from(chain.liberties) * u64::from(chain.squares) == u64::from(chain.sum).pow(2)
    }

    /// The one liberty of a chain in atari.
    pub fn last_liberty(&self, stone: Cell) -> Option<Cell> {
        let chain = self.chains[self.head(stone)];
        self.is_in_atari(stone).then(|| (chain.sum / u32::from(chain.liberties)) as Cell)
    }

    #[inline]
    pub fn is_legal(&self, cell: Cell) -> bool {
        let breathes = |next: Cell| {
            self.at(next).is_stone() && (self.at(next) == self.mover.into()) != self.is_in_atari(next)
        };
        self.at(cell) == Content::Empty
            && cell != self.ko
            && (self.ring(cell).sides(Content::Empty) > 0 || sides(cell).into_iter().any(breathes))
    }

    /// Makes a legal move; [`NOWHERE`] passes.
    pub fn play(&mut self, cell: Cell) {
        (self.ko, self.taken) = (NOWHERE, 0);
        if cell != NOWHERE {
            let was_enclosed = self.ring(cell).is_enclosed_by(self.mover.other());
            self.place(cell, self.mover);
            for next in sides(cell) {
                if self.at(next) == self.mover.other().into() {
                    self.capture_if_smothered(next);
                }
            }
            if was_enclosed && self.taken == 1 {
                self.ko = self.last_liberty(cell).unwrap_or(NOWHERE);
            }
        }
        self.passes = if cell == NOWHERE { self.passes + 1 } else { 0 };
        self.recent = [cell, self.recent[0]];
        self.mover = self.mover.other();
    }

    /// 1 for black, -1 for white and 0 for neither, on a board that has been played out.
    pub fn owner(&self, cell: Cell) -> f32 {
        let holds = |colour: Colour| match self.at(cell) {
            Content::Empty => self.ring(cell).is_enclosed_by(colour),
            content => content == colour.into(),
        };
        f32::from(holds(Colour::Black)) - f32::from(holds(Colour::White))
    }

    /// Black's area less white's.
    pub fn lead(&self) -> f32 {
        span(self.size).map(|cell| self.owner(cell)).sum()
    }

    fn place(&mut self, cell: Cell, colour: Colour) {
        self.set(cell, colour.into());
        (self.heads[cell], self.next[cell]) = (cell as u16, cell as u16);
        let mut chain = Chain { stones: 1, ..Chain::default() };
        for next in sides(cell) {
            match self.at(next) {
                Content::Empty => chain.gain(next),
                Content::Black | Content::White => self.chains[self.head(next)].lose(cell),
                Content::Border => {}
            }
        }
        self.chains[cell] = chain;
        for next in sides(cell) {
            if self.at(next) == colour.into() && self.head(next) != self.head(cell) {
                self.join(self.head(cell), self.head(next));
            }
        }
    }

    fn join(&mut self, a: Cell, b: Cell) {
        let (small, large) = if self.chains[a].stones < self.chains[b].stones { (a, b) } else { (b, a) };
        let absorbed = self.chains[small];
        self.chains[large].absorb(absorbed);
        let mut stone = small;
        for _ in 0..absorbed.stones {
            self.heads[stone] = large as u16;
            stone = self.next[stone].into();
        }
        self.next.swap(small, large);
    }

    #[inline]
    fn capture_if_smothered(&mut self, mut stone: Cell) {
        let head = self.head(stone);
        if !self.at(stone).is_stone() || self.chains[head].liberties > 0 {
            return;
        }
        self.taken += self.chains[head].stones;
        for _ in 0..self.chains[head].stones {
            self.set(stone, Content::Empty);
            for next in sides(stone) {
                if self.at(next).is_stone() && self.head(next) != head {
                    self.chains[self.head(next)].gain(stone);
                }
            }
            stone = self.next[stone].into();
        }
    }

    #[inline]
    fn set(&mut self, cell: Cell, content: Content) {
        let change = self.contents[cell] as u16 ^ content as u16;
        self.contents[cell] = content;
        for (place, next) in ring(cell).into_iter().enumerate() {
            // The neighbour sees this cell from the opposite side.
            self.rings[next].0 ^= change << (2 * (place ^ 4));
        }
    }
}
