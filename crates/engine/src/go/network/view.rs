//! A position as the network sees it: turned or mirrored, and with the points that share what they know.

use std::mem;
use std::ops::Range;

use super::layer::{Layer, Place, place, stride};
use crate::go::features::{Facts, STONE};

/// The stones of a chain pool these channels, so an eye at one end is known at the other.
const CHAIN_CHANNELS: Range<usize> = 0..12;
/// The whole board pools these, so a point can know that more is at stake elsewhere.
const BOARD_CHANNELS: Range<usize> = 12..POOLED;
const POOLED: usize = 16;
/// What a pooled channel tends to as its sum grows.
const CEILING: f32 = 4.0;

pub struct View {
    size: usize,
    /// Of the board's points, row by row.
    pub places: Vec<Place>,
    /// Of its stones, chain by chain.
    stones: Vec<Place>,
    chains: Vec<Range<usize>>,
}

impl View {
    pub fn new(size: usize, facts: &[Facts], symmetry: u8) -> Self {
        let flip = |at: usize, bit: u8| if symmetry & bit == 0 { at } else { size - 1 - at };
        let mut places = Vec::with_capacity(facts.len());
        for y in (0..size).map(|y| flip(y, 2)) {
            let row = (0..size).map(|x| flip(x, 1));
            places.extend(row.map(|x| if symmetry & 4 == 0 { place(size, x, y) } else { place(size, y, x) }));
        }
        let mut view = Self { size, places, stones: Vec::with_capacity(facts.len()), chains: Vec::new() };
        view.find_chains(facts);
        view
    }

    fn find_chains(&mut self, facts: &[Facts]) {
        let stride = stride(self.size);
        let mut unclaimed = vec![0; stride * stride];
        self.places.iter().zip(facts).for_each(|(&place, facts)| unclaimed[place] = facts & STONE);
        for &first in &self.places {
            let (side, start) = (mem::take(&mut unclaimed[first]), self.stones.len());
            if side == 0 {
                continue;
            }
            self.stones.push(first);
            let mut visited = start;
            while let Some(&stone) = self.stones.get(visited) {
                for next in [stone - stride, stone - 1, stone + 1, stone + stride] {
                    if unclaimed[next] == side {
                        unclaimed[next] = 0;
                        self.stones.push(next);
                    }
                }
                visited += 1;
            }
            self.chains.push(start..visited);
        }
    }

    /// Gives every point of a pool the pool's sum, squashed.
    #[inline(always)]
    pub fn pool(&self, layer: &mut Layer) {
        self.spread(layer, |_, _, sum| sum / (1.0 + sum / CEILING));
    }

    /// Turns the slopes of [`pool`](Self::pool)'s results into those of its inputs.
    #[inline(always)]
    pub fn unpool(&self, slopes: &mut Layer, pooled: &Layer) {
        self.spread(slopes, |place, channel, sum| sum * (1.0 - pooled[place].0[channel] / CEILING).powi(2));
    }

    #[inline(always)]
    fn spread(&self, layer: &mut Layer, result: impl Fn(Place, usize, f32) -> f32 + Copy) {
        for chain in &self.chains {
            spread(layer, &self.stones[chain.clone()], CHAIN_CHANNELS, 1.0, result);
        }
        spread(layer, &self.places, BOARD_CHANNELS, 1.0 / self.size as f32, result);
    }
}

/// Replaces some channels of these places with a function of their sums.
#[inline(always)]
fn spread(
    layer: &mut Layer,
    places: &[Place],
    channels: Range<usize>,
    scale: f32,
    result: impl Fn(Place, usize, f32) -> f32,
) {
    let mut sums = [0.0; POOLED];
    for &place in places {
        channels.clone().for_each(|channel| sums[channel] += layer[place].0[channel]);
    }
    channels.clone().for_each(|channel| sums[channel] = result(places[0], channel, scale * sums[channel]));
    for &place in places {
        layer[place].0[channels.clone()].copy_from_slice(&sums[channels.clone()]);
    }
}
