//! The evaluation: a trained weight for each way of filling each pattern of squares, and for mobility.
//!
//! The weights are signed bytes, [`STAGES`] tables of [`TABLE`] each, and are read where they lie.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::board::{Board, count};

/// Scores are in these parts of a disc.
pub const DISC: i32 = 128;
/// Weights are in these parts of a disc.
pub const WEIGHT_UNIT: i32 = 8;
pub const STAGES: usize = 8;

/// Each pattern's squares, the lowest base-3 digit first, and how many of the board's symmetries place it.
pub const PATTERNS: [(&[u8], usize); 11] = [
    (&[3, 10, 17, 24], 4),
    (&[4, 11, 18, 25, 32], 4),
    (&[5, 12, 19, 26, 33, 40], 4),
    (&[6, 13, 20, 27, 34, 41, 48], 4),
    (&[7, 14, 21, 28, 35, 42, 49, 56], 2),
    (&[8, 9, 10, 11, 12, 13, 14, 15], 4),
    (&[16, 17, 18, 19, 20, 21, 22, 23], 4),
    (&[24, 25, 26, 27, 28, 29, 30, 31], 4),
    (&[0, 1, 2, 8, 9, 10, 16, 17, 18], 4),
    (&[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], 8),
    (&[9, 0, 1, 2, 3, 4, 5, 6, 7, 14], 4),
];
const PLACEMENTS: usize = 46;
/// A board's features are its placed patterns, each side's number of moves, and the number of empty squares.
pub const FEATURES: usize = PLACEMENTS + 3;
/// A table begins with 64 weights for each of the three counts.
pub const FIRST_PATTERN: usize = 3 * 64;
/// Where each placement's weights begin.
const OFFSETS: [usize; PLACEMENTS] = {
    let (mut offsets, mut offset, mut placed, mut pattern) = ([0; PLACEMENTS], FIRST_PATTERN, 0, 0);
    while pattern < PATTERNS.len() {
        let end = placed + PATTERNS[pattern].1;
        while placed < end {
            offsets[placed] = offset;
            placed += 1;
        }
        offset += 3_usize.pow(PATTERNS[pattern].0.len() as u32);
        pattern += 1;
    }
    offsets
};
/// With room for any 16-bit index, which spares the bounds checks.
pub const TABLE: usize = OFFSETS[PLACEMENTS - 1] + (1 << 16);

/// What the discs of one row add to each placement's index.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Digits([[u16; 16]; 3]);

static DIGITS: LazyLock<Box<[[Digits; 256]]>> = LazyLock::new(|| {
    let mut rows = vec![[Digits([[0; 16]; 3]); 256]; 8];
    let placements = PATTERNS.iter().flat_map(|&(squares, ways)| (0..ways).map(move |way| (squares, way)));
    for (placement, (squares, way)) in placements.enumerate() {
        for (digit, square) in (0..).zip(squares.iter().map(|&square| usize::from(turned(square, way)))) {
            for discs in (0..256).filter(|discs| discs >> (square % 8) & 1 == 1) {
                rows[square / 8][discs].0.as_flattened_mut()[placement] += 3_u16.pow(digit);
            }
        }
    }
    rows.into()
});

/// A square under one of the eight symmetries: four quarter turns, and the same after a reflection.
pub fn turned(square: u8, way: usize) -> u8 {
    let (x, y) = if way < 4 { (square % 8, square / 8) } else { (square / 8, square % 8) };
    let (x, y) = (0..way % 4).fold((x, y), |(x, y), _| (7 - y, x));
    8 * y + x
}

/// Six moves to a stage, counted from the end.
#[inline(always)]
pub fn stage(empties: i32) -> usize {
    (((empties - 4).max(0) / 6) as usize).min(STAGES - 1)
}

#[derive(Clone, Copy)]
pub struct Patterns<'a> {
    weights: &'a [[u8; TABLE]; STAGES],
    digits: &'static [[Digits; 256]; 8],
}

impl<'a> Patterns<'a> {
    /// `None` unless the weights have the right length.
    pub fn new(weights: &'a [u8]) -> Option<Self> {
        let (tables, []) = weights.as_chunks() else { return None };
        Some(Self { weights: tables.try_into().ok()?, digits: DIGITS[..].try_into().ok()? })
    }

    /// The lead that the side to move can expect at the end.
    #[inline(always)]
    pub fn evaluate<S: Simd>(self, simd: S, board: Board) -> i32 {
        let (table, mut sum) = (&self.weights[stage(board.empties())], 0);
        self.features(
            simd,
            board,
            #[inline(always)]
            |feature| sum += i32::from(table[feature] as i8),
        );
        (sum * (DISC / WEIGHT_UNIT)).clamp(-63 * DISC, 63 * DISC)
    }

    /// Visits the place in a table of each of a board's [`FEATURES`].
    #[inline(always)]
    pub(super) fn features<S: Simd>(self, simd: S, board: Board, mut visit: impl FnMut(usize)) {
        let (mut own, mut other) = ([u16x16::splat(simd, 0); 3], [u16x16::splat(simd, 0); 3]);
        for (row, digits) in self.digits.iter().enumerate() {
            for (sums, discs) in [(&mut own, board.own), (&mut other, board.other)] {
                for (sum, part) in sums.iter_mut().zip(&digits[usize::from((discs >> (8 * row)) as u8)].0) {
                    *sum += u16x16::load_array_ref(simd, part);
                }
            }
        }
        let mut indices = [[0; 16]; 3];
        for (part, indices) in indices.iter_mut().enumerate() {
            (own[part] + other[part] + other[part]).store_array(indices);
        }
        // Reading them back from memory is quicker than the lane extractions that the compiler prefers.
        let indices = std::hint::black_box(&indices).as_flattened();
        for placement in 0..PLACEMENTS {
            visit(OFFSETS[placement] + usize::from(indices[placement]));
        }
        visit(count(board.moves(simd)) as usize);
        visit(64 + count(board.pass().moves(simd)) as usize);
        visit(128 + board.empties() as usize % 64);
    }
}
