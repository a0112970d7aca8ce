//! The boards that a game has been through, as Zobrist hashes, for the ko rules.

use super::Scoring;
use crate::Illegal;

/// The exclusive or of a key for what each row holds, relative to the empty board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// Adds a row with these stones, or takes it away if it was there.
    pub fn toggle(&mut self, y: u8, black: u32, white: u32) {
        // SplitMix64 makes each key from the row itself, so there is no table to fill.
        let seed = 1 << 56 | u64::from(y) << 48 | u64::from(black) << 24 | u64::from(white);
        let key = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        self.0 ^= key ^ key >> 31;
    }
}

/// The board before each move so far. Passes count, which is how a pass lifts a simple ko.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct History(Vec<Fingerprint>);

impl History {
    pub fn push(&mut self, board: Fingerprint) {
        self.0.push(board);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether the next move may lead to `board`.
    pub fn check(&self, board: Fingerprint, scoring: Scoring) -> Result<(), Illegal> {
        if self.0.last() == Some(&board) {
            Err(Illegal::Ko)
        } else if scoring == Scoring::Area && self.0.contains(&board) {
            Err(Illegal::Superko)
        } else {
            Ok(())
        }
    }

    /// A short history that judges `boards` as this one does. It takes one pass, however many they are.
    pub fn bearing_on(&self, mut boards: Vec<Fingerprint>) -> Self {
        boards.sort_unstable();
        let mut seen = vec![false; boards.len()];
        self.0
            .iter()
            .filter_map(|board| boards.binary_search(board).ok())
            .for_each(|index| seen[index] = true);
        let earlier = boards.into_iter().zip(seen).filter_map(|(board, seen)| seen.then_some(board));
        Self(earlier.chain(self.0.last().copied()).collect())
    }
}
