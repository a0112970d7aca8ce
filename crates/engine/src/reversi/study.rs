//! What the trainer needs: the layout of the weights, and searches with weights of its own.

use fearless_simd::{Level, dispatch};
use stonehall_rules::reversi::{Bitboard, Square, Squares};

use super::patterns::{DISC, Patterns};
pub use super::patterns::{FEATURES, FIRST_PATTERN, PATTERNS, STAGES, TABLE, WEIGHT_UNIT, stage, turned};
use super::root::{Reach, Reader};
use crate::limits::Budget;
use crate::{Cancel, Limits};

#[derive(Clone, Copy)]
pub struct Student<'a>(Reader<'a>);

impl<'a> Student<'a> {
    /// `None` unless there are [`STAGES`] tables of [`TABLE`] weights.
    pub fn new(weights: &'a [u8]) -> Option<Self> {
        Some(Self(Reader { patterns: Patterns::new(weights)?, vectors: Level::new() }))
    }

    /// The places in its stage's table whose weights add up to a board's evaluation.
    pub fn features(self, board: Bitboard) -> [u32; FEATURES] {
        let (mut features, mut count) = ([0; FEATURES], 0);
        let note = |feature| (features[count], count) = (feature as u32, count + 1);
        dispatch!(self.0.vectors, simd => self.0.patterns.features(simd, board.into(), note));
        features
    }

    /// The best move and the mover's lead in discs: exact from `endgame` empty squares. `None` without a move.
    pub fn think(self, board: Bitboard, depth: i32, endgame: i32) -> Option<(Square, f32)> {
        let size = if board.empty().len() as i32 <= endgame { board.empty().len() as i32 } else { depth + 7 };
        let budget =
            Budget::new(Limits { memory: Some(2 << size.min(22)), ..Limits::default() }, &Cancel::new());
        let turns: Vec<_> = self.0.turns(board.into()).into_iter().map(|turn| (turn, 0)).collect();
        let best = self.0.read(board.into(), &turns, Reach { depth, endgame }, &budget)?.best;
        Some((Squares(1 << best.at?).next()?, best.score as f32 / DISC as f32))
    }
}
