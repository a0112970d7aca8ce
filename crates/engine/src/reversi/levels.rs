//! How far each level reads in Reversi, and how well it judges.

use super::patterns::DISC;
use super::root::Reach;
use crate::Level;

#[derive(Clone, Copy)]
pub struct Style {
    pub nodes: u64,
    /// At depth 0 it takes as many discs as it can.
    pub reach: Reach,
    pub noise: i32,
}

/// `noise` is in tenths of a disc.
const fn reading(nodes: u64, depth: i32, endgame: i32, noise: i32) -> Style {
    Style { nodes, reach: Reach { depth, endgame }, noise: noise * DISC / 10 }
}

pub fn style(level: Level) -> Style {
    level.pick(&[
        reading(1000, 0, 0, 70),
        reading(1000, 1, 0, 400),
        reading(2000, 1, 2, 170),
        reading(5000, 2, 6, 90),
        reading(20_000, 3, 8, 40),
        reading(100_000, 5, 12, 10),
        reading(2_000_000, 9, 17, 2),
        reading(40_000_000, 40, 32, 0),
    ])
}
