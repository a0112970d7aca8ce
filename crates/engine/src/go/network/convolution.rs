//! A 3×3 convolution of a whole board, tile by tile.

use fearless_simd::{Simd, SimdBase, f32x8};

use super::layer::{CHANNELS, Channels, GROUPS, LANES, Layer, place, stride};
use super::winograd::{FROM_PATCH, PATCH, TILE, TO_TILE, room, taps, transform, transposed};

pub const FREQUENCIES: usize = PATCH * PATCH;
pub type Spectrum = [Channels; FREQUENCIES];

/// Room for the frequencies of each tile.
pub struct Spectra(pub Vec<Spectrum>);

impl Spectra {
    /// Tiles are multiplied four at a time, or else three.
    pub fn new(size: usize) -> Self {
        let tiles = size.div_ceil(TILE).pow(2);
        let room = if tiles.is_multiple_of(4) { tiles } else { tiles.next_multiple_of(3) };
        Self(vec![[Channels::ZERO; FREQUENCIES]; room])
    }

    /// Takes the frequencies of a layer's first `inputs` channels.
    #[inline(always)]
    pub fn analyse<S: Simd>(&mut self, simd: S, layer: &Layer, inputs: usize) {
        let (stride, mut room) = (stride(layer.size), room(simd));
        for ((left, top), spectrum) in layer.tiles().zip(&mut self.0) {
            let patch = &layer.points[top * stride + left..];
            for group in 0..(inputs / LANES).min(GROUPS) {
                transform(
                    &mut room,
                    &FROM_PATCH,
                    #[inline(always)]
                    |x, y| patch[y * stride + x].load(simd, group),
                    #[inline(always)]
                    |x, y, value| spectrum[y * PATCH + x].store(group, value),
                );
            }
        }
    }

    /// Hands `finish` each point of the board, with a group of its channels and their new values.
    #[inline(always)]
    fn synthesise<S: Simd>(
        &self,
        simd: S,
        layer: &mut Layer,
        finish: impl Fn(&mut Channels, usize, f32x8<S>),
    ) {
        let (size, mut room) = (layer.size, room(simd));
        for ((left, top), spectrum) in layer.tiles().zip(&self.0) {
            for group in 0..GROUPS {
                transform(
                    &mut room,
                    &TO_TILE,
                    #[inline(always)]
                    |x, y| spectrum[y * PATCH + x].load(simd, group),
                    #[inline(always)]
                    |x, y, value| {
                        if left + x < size && top + y < size {
                            finish(&mut layer[place(size, left + x, top + y)], group, value);
                        }
                    },
                );
            }
        }
    }
}

/// Two groups of one row of weights.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pair([[f32; LANES]; 2]);

const PAIRS: usize = GROUPS / 2;

pub struct Convolution {
    /// In the order of their use: by frequency, pair and input.
    weights: Vec<Pair>,
}

impl Convolution {
    /// The kernel has a row for each tap and input, in that order.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, kernel: &[Channels]) -> Self {
        let rows = resample(simd, &transposed(taps()), kernel);
        let mut weights = Vec::with_capacity(PAIRS * rows.len());
        for rows in rows.chunks_exact(rows.len() / FREQUENCIES) {
            for pair in 0..PAIRS {
                weights.extend(rows.iter().map(|row| Pair(row.0.as_chunks().0.as_chunks().0[pair])));
            }
        }
        Self { weights }
    }

    /// Convolves `input`, and has `finish` put each group of channels into its point of `output`.
    #[inline(always)]
    pub fn apply<S: Simd>(
        &self,
        simd: S,
        input: &Layer,
        spectra: &mut Spectra,
        output: &mut Layer,
        finish: impl Fn(&mut Channels, usize, f32x8<S>),
    ) {
        let inputs = self.weights.len() / (FREQUENCIES * PAIRS);
        spectra.analyse(simd, input, inputs);
        for (frequency, weights) in (0..FREQUENCIES).zip(self.weights.chunks_exact(PAIRS * inputs)) {
            if let (fours, []) = spectra.0.as_chunks_mut::<4>() {
                for tiles in fours {
                    mix(simd, weights, frequency, tiles);
                }
            } else {
                for tiles in spectra.0.as_chunks_mut::<3>().0 {
                    mix(simd, weights, frequency, tiles);
                }
            }
        }
        spectra.synthesise(simd, output, finish);
    }
}

/// Turns weights by tap and input into weights by frequency and input, or their slopes the other way.
#[inline(always)]
pub fn resample<S: Simd, const FROM: usize, const TO: usize>(
    simd: S,
    matrix: &[[f32; FROM]; TO],
    from: &[Channels],
) -> Vec<Channels> {
    let (inputs, mut room) = (from.len() / (FROM * FROM), room(simd));
    let mut to = vec![Channels::ZERO; TO * TO * inputs];
    for (input, group) in (0..inputs * GROUPS).map(|at| (at / GROUPS, at % GROUPS)) {
        transform(
            &mut room,
            matrix,
            #[inline(always)]
            |x, y| from[(y * FROM + x) * inputs + input].load(simd, group),
            #[inline(always)]
            |x, y, value| to[(y * TO + x) * inputs + input].store(group, value),
        );
    }
    to
}

/// Mixes the channels of one frequency, in place. Two groups of each tile at a time fill the registers.
#[inline(always)]
fn mix<S: Simd, const N: usize>(simd: S, weights: &[Pair], frequency: usize, tiles: &mut [Spectrum; N]) {
    let zeros = [[f32x8::splat(simd, 0.0); 2]; N];
    let mut outputs = [zeros; PAIRS];
    for (output, weights) in outputs.iter_mut().zip(weights.chunks_exact(weights.len() / PAIRS)) {
        let mut sums = zeros;
        for (input, Pair([low, high])) in (0..CHANNELS).zip(weights) {
            let (low, high) = (f32x8::from_slice(simd, low), f32x8::from_slice(simd, high));
            for (sums, tile) in sums.iter_mut().zip(&*tiles) {
                let value = tile[frequency].0[input];
                *sums = [sums[0] + low * value, sums[1] + high * value];
            }
        }
        *output = sums;
    }
    for (pair, output) in outputs.iter().enumerate() {
        for (&[low, high], tile) in output.iter().zip(&mut *tiles) {
            tile[frequency].store(2 * pair, low);
            tile[frequency].store(2 * pair + 1, high);
        }
    }
}
