//! Local reading: liberties, eyes and ladders.

use arrayvec::ArrayVec;
use stonehall_rules::Colour;

use super::board::Board;
use super::cells::{Cell, Content, NOWHERE, sides};

/// Three stands for three or more.
type Liberties = ArrayVec<Cell, 3>;
/// Enough ataris for a ladder across the whole board.
const LADDER_MOVES: u32 = 60;

impl Board {
    pub fn liberties(&self, stone: Cell) -> Liberties {
        let mut found = Liberties::new();
        self.collect_liberties(stone, [NOWHERE; 2], &mut found);
        found
    }

    fn collect_liberties(&self, stone: Cell, except: [Cell; 2], found: &mut Liberties) {
        for stone in self.stones(stone).filter(|&stone| self.ring(stone).sides(Content::Empty) > 0) {
            for next in sides(stone) {
                let is_new =
                    self.at(next) == Content::Empty && !except.contains(&next) && !found.contains(&next);
                if is_new && (found.try_push(next).is_err() || found.is_full()) {
                    return;
                }
            }
        }
    }

    /// How many liberties a stone here would have, up to three. Of those it captures, only neighbours count.
    pub fn liberties_after(&self, cell: Cell, colour: Colour) -> usize {
        self.liberties_without(cell, colour, NOWHERE)
    }

    /// The same, if the opponent had played on `blocked` first.
    fn liberties_without(&self, cell: Cell, colour: Colour, blocked: Cell) -> usize {
        let is_freed = |&next: &Cell| {
            self.at(next) == Content::Empty && next != blocked
                || self.at(next) == colour.other().into() && self.is_in_atari(next)
        };
        let mut found: Liberties = sides(cell).into_iter().filter(is_freed).take(3).collect();
        for next in sides(cell) {
            if !found.is_full() && self.at(next) == colour.into() && !self.is_in_atari(next) {
                self.collect_liberties(next, [cell, blocked], &mut found);
            }
        }
        found.len()
    }

    /// Whether the mover would take stones here.
    pub fn captures(&self, cell: Cell) -> bool {
        sides(cell)
            .into_iter()
            .any(|next| self.at(next) == self.mover.other().into() && self.is_in_atari(next))
    }

    /// Whether this is an eye of the mover's, whose walls are in no danger.
    pub fn fills_eye(&self, cell: Cell) -> bool {
        let is_in_danger = |next| self.at(next).is_stone() && self.is_in_atari(next);
        self.ring(cell).is_eye_of(self.mover) && !sides(cell).into_iter().any(is_in_danger)
    }

    /// Whether a chain can take one beside it.
    fn can_counter(&self, stone: Cell) -> bool {
        let is_enemy = |&next: &Cell| self.at(next).is_stone() && self.at(next) != self.at(stone);
        self.stones(stone).flat_map(sides).filter(is_enemy).any(|enemy| self.is_in_atari(enemy))
    }

    pub fn colour(&self, stone: Cell) -> Colour {
        if self.at(stone) == Content::Black { Colour::Black } else { Colour::White }
    }

    /// Whether an atari catches the chain at `prey`, whose other liberty is `escape`, whoever's turn it is.
    pub fn starts_ladder(&self, prey: Cell, atari: Cell, escape: Cell) -> bool {
        self.chases(prey, atari, escape, &mut LADDER_MOVES.clone())
    }

    /// Whether the chain at `prey`, which is in atari, gets away if it moves first.
    pub fn can_run(&self, prey: Cell) -> bool {
        let runs = |escape| self.runs(prey, NOWHERE, escape, &mut LADDER_MOVES.clone());
        self.can_counter(prey) || self.last_liberty(prey).is_none_or(runs)
    }

    fn chases(&self, prey: Cell, atari: Cell, escape: Cell, moves: &mut u32) -> bool {
        let room = self.ring(atari).sides(Content::Empty);
        self.ring(escape).sides(Content::Empty) < 3 + u16::from(sides(escape).contains(&atari))
            && !self.can_counter(prey)
            && (room >= 2 || self.liberties_after(atari, self.colour(prey).other()) >= 2)
            && !self.runs(prey, atari, escape, moves)
    }

    /// The board is copied only when the prey comes out with exactly two liberties.
    fn runs(&self, prey: Cell, atari: Cell, escape: Cell, moves: &mut u32) -> bool {
        let liberties = self.liberties_without(escape, self.colour(prey), atari);
        if liberties != 2 || *moves == 0 {
            return liberties >= 2;
        }
        *moves -= 1;
        // On the heap, or a long ladder would need a deep stack.
        let mut board = Box::new(self.clone());
        board.mover = self.colour(prey).other();
        board.play(atari);
        if !board.is_legal(escape) {
            return false;
        }
        board.play(escape);
        match board.liberties(prey)[..] {
            [a, b] => !board.chases(prey, a, b, moves) && !board.chases(prey, b, a, moves),
            ref others => others.len() > 2,
        }
    }
}
