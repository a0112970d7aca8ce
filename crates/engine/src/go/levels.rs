//! How much each level reads in Go, and what it overlooks.

use fastrand::Rng;

use super::board::Board;
use super::cells::{Cell, NOWHERE, point};
use crate::Level;

#[derive(Clone, Copy)]
pub struct Style {
    /// On 9×9 and on 19×19, where each takes four times as long. None plays the move that looks best.
    pub playouts: [u64; 2],
    /// How far a first impression can be off, in logits.
    noise: f32,
    /// The chance of answering near the last move without a thought.
    lapse: f32,
}

const fn glancing(noise: f32, lapse: f32) -> Style {
    Style { playouts: [0; 2], noise, lapse }
}

const fn reading(small: u64, large: u64) -> Style {
    Style { playouts: [small, large], noise: 0.0, lapse: 0.0 }
}

pub fn style(level: Level) -> Style {
    level.pick(&[
        glancing(15.0, 0.8),
        glancing(12.0, 0.45),
        glancing(8.5, 0.22),
        glancing(5.0, 0.07),
        reading(4, 4),
        reading(100, 100),
        reading(1000, 700),
        reading(12_000, 4500),
    ])
}

pub fn playouts(level: Level, size: u8) -> u64 {
    let [small, large] = style(level).playouts.map(|playouts| playouts as f32);
    // Linear in one over the area, as the number that fits in a given time is.
    let smallness = (361.0 / f32::from(size.max(9)).powi(2) - 1.0) / (361.0 / 81.0 - 1.0);
    (large + (small - large) * smallness).round() as u64
}

impl Style {
    /// Plays by the look of the moves, or as a beginner does: beside the last stone, blind to what it threatens.
    pub fn glance(self, board: &Board, moves: &[(Cell, f32)], rng: &mut Rng) -> Cell {
        let is_near = |&cell: &Cell| {
            let [at, last] = [cell, board.recent[0]].map(|cell| (cell != NOWHERE).then(|| point(cell)));
            at.zip(last).is_some_and(|(at, last)| at.x.abs_diff(last.x) + at.y.abs_diff(last.y) <= 2)
                && board.liberties_after(cell, board.mover) > 1
        };
        let near: Vec<_> = moves.iter().map(|&(cell, _)| cell).filter(is_near).collect();
        if !near.is_empty() && rng.f32() < self.lapse {
            return near[rng.u32(..near.len() as u32) as usize];
        }
        let looks = moves.iter().map(|&(cell, logit)| (cell, logit + self.noise * rng.f32()));
        looks.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(NOWHERE, |(cell, _)| cell)
    }
}
