//! A small residual network that rates the moves of a position and says who will own each point.

pub mod convolution;
pub mod layer;
pub mod view;
pub mod weights;
pub mod winograd;

use fearless_simd::{Level, Simd, SimdBase, dispatch};

use self::convolution::Spectra;
use self::layer::Layer;
use self::view::View;
use self::weights::{LAYERS, Network};
use super::board::Board;
use super::cells::Cell;
use super::features::{Facts, candidates, describe};
use super::tree::Outlook;

pub const SYMMETRIES: u8 = 8;
/// Even a finished game is given this much variance.
const LEAST_VARIANCE: f32 = 0.05;

#[derive(Debug, PartialEq)]
pub struct Evaluation {
    /// With their logits.
    pub moves: Vec<(Cell, f32)>,
    /// Row by row, from 1 for a point that is sure to be the mover's, to -1.
    pub ownership: Vec<f32>,
    pub outlook: Outlook,
}

/// One thread's room for evaluating boards of one size.
pub struct Evaluator<'a> {
    network: &'a Network,
    level: Level,
    trunk: Layer,
    inner: Layer,
    spectra: Spectra,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, size: u8) -> Self {
        let (size, level) = (size.into(), Level::new());
        Self { network, level, trunk: Layer::new(size), inner: Layer::new(size), spectra: Spectra::new(size) }
    }

    /// The network sees the board under one of its [`SYMMETRIES`], each of which has errors of its own.
    pub fn evaluate(&mut self, board: &Board, symmetry: u8) -> Evaluation {
        let facts = describe(board);
        self.trace(&facts, &View::new(board.size.into(), &facts, symmetry), &mut |_| {})
    }

    /// Shows `watch` the input and each layer's output. A block's first layer is shown again after pooling.
    pub fn trace(&mut self, facts: &[Facts], view: &View, watch: &mut dyn FnMut(&Layer)) -> Evaluation {
        dispatch!(self.level, simd => {
            self.run_layers(simd, facts, view, watch);
            self.run_heads(facts, view)
        })
    }

    #[inline(always)]
    fn run_layers<S: Simd>(&mut self, simd: S, facts: &[Facts], view: &View, watch: &mut dyn FnMut(&Layer)) {
        for (&place, facts) in view.places.iter().zip(facts) {
            let planes = self.inner[place].0.iter_mut().zip(0..Facts::BITS);
            planes.for_each(|(plane, bit)| *plane = f32::from(facts >> bit & 1));
        }
        watch(&self.inner);
        for (layer, (convolution, bias)) in (0..LAYERS).zip(&self.network.layers) {
            let (opens_block, closes_block) = (layer % 2 == 1, layer > 0 && layer % 2 == 0);
            let (input, output) =
                if opens_block { (&self.trunk, &mut self.inner) } else { (&self.inner, &mut self.trunk) };
            convolution.apply(
                simd,
                input,
                &mut self.spectra,
                output,
                #[inline(always)]
                |point, group, value| {
                    let value = if closes_block { value + point.load(simd, group) } else { value };
                    point.store(group, (value + bias.load(simd, group)).max(0.0));
                },
            );
            watch(output);
            if opens_block {
                view.pool(output);
                watch(output);
            }
        }
    }

    #[inline(always)]
    fn run_heads(&self, facts: &[Facts], view: &View) -> Evaluation {
        let [logits, shares, doubts] =
            self.network.heads.each_ref().map(|head| {
                view.places.iter().map(|&place| head.dot(&self.trunk[place])).collect::<Vec<_>>()
            });
        let ownership: Vec<_> = shares.into_iter().map(f32::tanh).collect();
        let variance = LEAST_VARIANCE + doubts.iter().map(|doubt| doubt * doubt).sum::<f32>();
        let outlook = Outlook { lead: ownership.iter().sum(), spread: variance.sqrt() };
        Evaluation { moves: candidates(self.trunk.size as u8, facts, &logits), ownership, outlook }
    }
}

#[cfg(test)]
mod tests;
