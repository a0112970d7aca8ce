//! What each level sees in Gomoku, and what it misses.

use crate::Level;

#[derive(Clone, Copy)]
pub struct Style {
    pub nodes: u64,
    /// 0 plays the move that looks best, without reading.
    pub depth: i32,
    /// The most threes in a winning sequence that it looks for. `None` misses sequences of fours too.
    pub threes: Option<u8>,
    pub noise: i32,
    /// The chance of thinking only of its own stones, and so of missing an open three.
    pub lapse: f32,
}

const fn glancing(noise: i32, lapse: f32) -> Style {
    Style { nodes: 2000, depth: 0, threes: None, noise, lapse }
}

const fn reading(nodes: u64, depth: i32, threes: Option<u8>, noise: i32) -> Style {
    Style { nodes, depth, threes, noise, lapse: 0.0 }
}

pub fn style(level: Level) -> Style {
    level.pick(&[
        glancing(300, 0.7),
        glancing(160, 0.3),
        glancing(90, 0.07),
        reading(2000, 1, None, 900),
        reading(1000, 2, Some(0), 300),
        reading(3000, 60, Some(2), 12),
        reading(80_000, 60, Some(6), 2),
        reading(2_000_000, 60, Some(10), 1),
    ])
}
