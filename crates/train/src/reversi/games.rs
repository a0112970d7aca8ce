//! One game of self-play, as labelled positions.

use fastrand::Rng;
use stonehall_engine::reversi::study::Student;
use stonehall_rules::reversi::Bitboard;

use crate::run::{Verdict, hindsight};

/// Positions with this many empty squares or fewer are solved, and so labelled exactly.
const EXACT: i32 = 13;
/// The search evaluates nothing nearer to the end.
const LAST_SAMPLE: usize = 5;
/// A search meets bad moves all the time, so the games must hold some.
const RANDOM_MOVES: f32 = 0.07;
const TRUST: f32 = 0.8;
const LABEL_UNIT: f32 = 256.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Bitboard,
    /// The mover's final lead in discs.
    pub lead: f32,
}

impl Sample {
    pub fn to_bytes(self) -> Vec<u8> {
        let (own, other) = (self.board.own().0.to_le_bytes(), self.board.other().0.to_le_bytes());
        [&own[..], &other, &((self.lead * LABEL_UNIT) as i16).to_le_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8; 18]) -> Option<Self> {
        let (&[own, other], &[low, high]) = bytes.as_chunks() else { return None };
        let board = Bitboard::new(u64::from_le_bytes(own), u64::from_le_bytes(other))?;
        Some(Self { board, lead: f32::from(i16::from_le_bytes([low, high])) / LABEL_UNIT })
    }
}

/// Early weights are not worth a deep search.
pub fn play(student: Student, generation: u32, rng: &mut Rng) -> Vec<Sample> {
    let (depth, opening) = (generation.div_ceil(2).min(4) as i32, rng.usize(2..=12));
    let (mut board, mut side, mut seen, mut verdicts) = (Bitboard::START, 1.0, Vec::new(), Vec::new());
    while board.empty().len() >= LAST_SAMPLE && !(board.moves().is_empty() && board.pass().moves().is_empty())
    {
        let mut square = rng.choice(board.moves());
        if 60 - board.empty().len() >= opening
            && let Some((best, lead)) = student.think(board, depth, EXACT)
        {
            let is_solved = board.empty().len() as i32 <= EXACT;
            if rng.f32() > RANDOM_MOVES * if is_solved { 3.0 } else { 1.0 } {
                square = Some(best);
            }
            seen.push((board, side));
            verdicts.push(Verdict { value: side * lead, is_followed: square == Some(best) });
        }
        (board, side) = (square.and_then(|square| board.play(square)).unwrap_or(board.pass()), -side);
    }
    let labelled = seen.into_iter().zip(hindsight(&verdicts, TRUST));
    labelled.map(|((board, side), label)| Sample { board, lead: side * label }).collect()
}
