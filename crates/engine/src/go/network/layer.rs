//! The values that flow through the network: some channels for each point of the board.

use std::ops::{Index, IndexMut};

use fearless_simd::{Simd, SimdBase, f32x8};

use super::winograd::TILE;

pub const CHANNELS: usize = 32;
pub const LANES: usize = 8;
/// The vectors that one point's channels fill.
pub const GROUPS: usize = CHANNELS / LANES;

/// The values at one point, or one row of weights.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Channels(pub [f32; CHANNELS]);

impl Channels {
    pub const ZERO: Self = Self([0.0; CHANNELS]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, group: usize) -> f32x8<S> {
        f32x8::from_slice(simd, &self.0[group * LANES..][..LANES])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, group: usize, values: f32x8<S>) {
        values.store_slice(&mut self.0[group * LANES..][..LANES]);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, factor: f32, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, other)| *sum += factor * other);
    }

    /// In running sums that vector instructions can keep side by side.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (a, b) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += a[lane] * b[lane]);
        }
        sums.iter().sum()
    }
}

/// Where a [`Layer`] keeps a point.
pub type Place = usize;

/// A board of [`Channels`], with zeros around it as far as the tiles reach.
#[derive(Clone)]
pub struct Layer {
    pub size: usize,
    pub points: Vec<Channels>,
}

impl Layer {
    pub fn new(size: usize) -> Self {
        Self { size, points: vec![Channels::ZERO; stride(size).pow(2)] }
    }

    /// Each tile's first point.
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let starts = (0..self.size).step_by(TILE);
        starts.clone().flat_map(move |y| starts.clone().map(move |x| (x, y)))
    }
}

impl Index<Place> for Layer {
    type Output = Channels;

    #[inline(always)]
    fn index(&self, place: Place) -> &Channels {
        &self.points[place]
    }
}

impl IndexMut<Place> for Layer {
    #[inline(always)]
    fn index_mut(&mut self, place: Place) -> &mut Channels {
        &mut self.points[place]
    }
}

#[inline(always)]
pub const fn stride(size: usize) -> usize {
    size.next_multiple_of(TILE) + 2
}

#[inline(always)]
pub const fn place(size: usize, x: usize, y: usize) -> Place {
    (y + 1) * stride(size) + x + 1
}
