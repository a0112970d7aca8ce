//! The network's weights. Its file holds their rows as little-endian floats: each layer's kernel and bias, and
//! then the heads.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::convolution::Convolution;
use super::layer::{CHANNELS, Channels};
use crate::Weights;
use crate::go::features::Facts;

/// A stem, and then residual blocks of two layers each.
pub const LAYERS: usize = 1 + 2 * 6;
/// A move's logit, a point's ownership, and the doubt that it adds to the lead.
pub const HEADS: Range<usize> = bias(LAYERS - 1) + 1..bias(LAYERS - 1) + 4;
pub const ROWS: usize = HEADS.end;

pub(in crate::go) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::new(&read(Weights::Go.bytes())));

pub const fn inputs(layer: usize) -> usize {
    if layer == 0 { Facts::BITS as usize } else { CHANNELS }
}

/// The rows of a layer's kernel.
pub const fn kernel(layer: usize) -> Range<usize> {
    bias(layer) - 9 * inputs(layer)..bias(layer)
}

/// The row of a layer's bias.
pub const fn bias(layer: usize) -> usize {
    9 * inputs(0) + layer * (9 * CHANNELS + 1)
}

pub fn read(bytes: &[u8]) -> Vec<Channels> {
    let rows = bytes.as_chunks().0.as_chunks().0.iter();
    rows.map(|row: &[_; CHANNELS]| Channels(row.map(f32::from_le_bytes))).collect()
}

pub fn write(rows: &[Channels]) -> Vec<u8> {
    rows.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
}

/// The weights, ready for use.
pub struct Network {
    pub layers: Vec<(Convolution, Channels)>,
    pub heads: [Channels; 3],
}

impl Network {
    pub fn new(rows: &[Channels]) -> Self {
        let convolution =
            |layer| dispatch!(Level::new(), simd => Convolution::new(simd, &rows[kernel(layer)]));
        Self {
            layers: (0..LAYERS).map(|layer| (convolution(layer), rows[bias(layer)])).collect(),
            heads: array::from_fn(|head| rows[HEADS.start + head]),
        }
    }
}
