//! Backpropagation through the engine's network. The kernels' slopes are summed by Winograd's method too.

use std::array;

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};
use stonehall_engine::go::training::convolution::{Convolution, FREQUENCIES, Spectra, Spectrum, resample};
use stonehall_engine::go::training::layer::{CHANNELS, Channels, GROUPS, Layer, place, stride};
use stonehall_engine::go::training::view::View;
use stonehall_engine::go::training::weights::{HEADS, LAYERS, Network, ROWS, bias, inputs, kernel};
use stonehall_engine::go::training::winograd::{PATCH, TILE, TO_TILE, room, taps, transform, transposed};
use stonehall_engine::go::training::{Evaluator, SYMMETRIES};

use super::lesson::Lesson;
use super::losses::Losses;

const FROM_TILE: [[f32; TILE]; PATCH] = transposed(TO_TILE);

/// A network, and the convolutions that carry slopes back through each of its layers but the first.
pub struct Student {
    network: Network,
    mirrors: Vec<Convolution>,
}

/// Summed over some lessons.
pub struct Gradient {
    pub rows: Vec<Channels>,
    pub losses: [f32; 4],
}

impl Gradient {
    pub fn plus(mut self, other: Self) -> Self {
        self.rows.iter_mut().zip(other.rows).for_each(|(sum, row)| sum.add_scaled(1.0, &row));
        self.losses.iter_mut().zip(other.losses).for_each(|(sum, loss)| *sum += loss);
        self
    }
}

impl Student {
    pub fn new(weights: &[Channels]) -> Self {
        let mirror = |layer| {
            let kernel = &weights[kernel(layer)];
            let row = |tap: usize, output: usize| {
                Channels(array::from_fn(|input| kernel[(8 - tap) * CHANNELS + input].0[output]))
            };
            let rows: Vec<_> = (0..kernel.len()).map(|at| row(at / CHANNELS, at % CHANNELS)).collect();
            dispatch!(Level::new(), simd => Convolution::new(simd, &rows))
        };
        Self { network: Network::new(weights), mirrors: (1..LAYERS).map(mirror).collect() }
    }

    /// Each lesson is seen under a random symmetry. Those of one size should be neighbours.
    pub fn study(&self, lessons: &[Lesson], rng: &mut Rng) -> Gradient {
        let mut gradient = Gradient { rows: vec![Channels::ZERO; ROWS], losses: [0.0; 4] };
        let mut spectral: Vec<_> =
            (0..LAYERS).map(|layer| vec![Channels::ZERO; FREQUENCIES * inputs(layer)]).collect();
        for lessons in lessons.chunk_by(|a, b| a.size() == b.size()) {
            let mut pass = Pass::new(self, lessons[0].size(), &mut gradient, &mut spectral);
            lessons.iter().for_each(|&lesson| pass.learn(lesson, rng.u8(..SYMMETRIES)));
        }
        for (layer, sums) in spectral.iter().enumerate() {
            let slopes = dispatch!(Level::new(), simd => resample(simd, &taps(), sums));
            gradient.rows[kernel(layer)].copy_from_slice(&slopes);
        }
        gradient
    }
}

/// Room for the way forth and back on one size of board.
struct Pass<'a> {
    student: &'a Student,
    evaluator: Evaluator<'a>,
    gradient: &'a mut Gradient,
    /// Each kernel's slopes, by frequency and input.
    spectral: &'a mut [Vec<Channels>],
    /// The slopes of the trunk, and of a block's inner layer.
    slopes: [Layer; 2],
    spectra: [Spectra; 2],
}

impl<'a> Pass<'a> {
    fn new(
        student: &'a Student,
        size: u8,
        gradient: &'a mut Gradient,
        spectral: &'a mut [Vec<Channels>],
    ) -> Self {
        Self {
            student,
            evaluator: Evaluator::new(&student.network, size),
            gradient,
            spectral,
            slopes: array::from_fn(|_| Layer::new(size.into())),
            spectra: array::from_fn(|_| Spectra::new(size.into())),
        }
    }

    fn learn(&mut self, lesson: Lesson, symmetry: u8) {
        let (view, mut tape) = (View::new(lesson.size().into(), lesson.facts(), symmetry), Vec::new());
        let evaluation = self.evaluator.trace(lesson.facts(), &view, &mut |layer| tape.push(layer.clone()));
        let (heads, last) = (&self.student.network.heads, &tape[tape.len() - 1]);
        let doubts: Vec<_> = view.places.iter().map(|&place| heads[2].dot(&last[place])).collect();
        let losses = Losses::new(lesson, &evaluation, &doubts);
        self.gradient.losses.iter_mut().zip(losses.values).for_each(|(sum, loss)| *sum += loss);
        dispatch!(Level::new(), simd => {
            self.through_heads(&view, last, &losses);
            self.through_layers(simd, &view, &tape);
        });
    }

    #[inline(always)]
    fn through_heads(&mut self, view: &View, last: &Layer, losses: &Losses) {
        for (&place, slopes) in view.places.iter().zip(&losses.slopes) {
            self.slopes[0][place] = Channels::ZERO;
            for ((&slope, head), row) in slopes.iter().zip(&self.student.network.heads).zip(HEADS) {
                self.slopes[0][place].add_scaled(slope, head);
                self.gradient.rows[row].add_scaled(slope, &last[place]);
            }
        }
    }

    #[inline(always)]
    fn through_layers<S: Simd>(&mut self, simd: S, view: &View, mut tape: &[Layer]) {
        for layer in (0..LAYERS).rev() {
            let ([trunk, inner], opens_block) = (&mut self.slopes, layer % 2 == 1);
            let (slopes, earlier) = if opens_block { (inner, trunk) } else { (trunk, inner) };
            if opens_block {
                view.unpool(slopes, tape.split_off_last().expect("a pooled layer"));
            }
            let [.., input, output] = tape else { unreachable!("a layer has an input and an output") };
            tape = &tape[..tape.len() - 1];
            for &place in &view.places {
                let channels = slopes[place].0.iter_mut().zip(output[place].0);
                channels.for_each(|(slope, value)| *slope = if value > 0.0 { *slope } else { 0.0 });
                self.gradient.rows[bias(layer)].add_scaled(1.0, &slopes[place]);
            }
            add_kernel_slopes(simd, input, slopes, &mut self.spectra, &mut self.spectral[layer]);
            let Some(mirror) = layer.checked_sub(1).map(|layer| &self.student.mirrors[layer]) else { break };
            mirror.apply(
                simd,
                slopes,
                &mut self.spectra[0],
                earlier,
                #[inline(always)]
                |point, group, slope| {
                    // The trunk already has the slope that came by the block's shortcut.
                    point.store(group, if opens_block { slope + point.load(simd, group) } else { slope });
                },
            );
        }
    }
}

#[inline(always)]
fn add_kernel_slopes<S: Simd>(
    simd: S,
    input: &Layer,
    slopes: &Layer,
    spectra: &mut [Spectra; 2],
    sums: &mut [Channels],
) {
    let ([values, pulls], inputs, stride) = (spectra, sums.len() / FREQUENCIES, stride(slopes.size));
    values.analyse(simd, input, inputs);
    let mut room = room(simd);
    for ((left, top), spectrum) in slopes.tiles().zip(&mut pulls.0) {
        let tile = &slopes.points[place(slopes.size, left, top)..];
        for group in 0..GROUPS {
            transform(
                &mut room,
                &FROM_TILE,
                #[inline(always)]
                |x, y| tile[y * stride + x].load(simd, group),
                #[inline(always)]
                |x, y, value| spectrum[y * PATCH + x].store(group, value),
            );
        }
    }
    for (frequency, sums) in (0..FREQUENCIES).zip(sums.chunks_exact_mut(inputs)) {
        if values.0.len().is_multiple_of(4) {
            add_products::<S, 4>(simd, &values.0, &pulls.0, frequency, sums);
        } else {
            add_products::<S, 3>(simd, &values.0, &pulls.0, frequency, sums);
        }
    }
}

/// Adds each tile's outer product at one frequency, `N` tiles at a time.
#[inline(always)]
fn add_products<S: Simd, const N: usize>(
    simd: S,
    values: &[Spectrum],
    pulls: &[Spectrum],
    frequency: usize,
    sums: &mut [Channels],
) {
    for (values, pulls) in values.as_chunks::<N>().0.iter().zip(pulls.as_chunks::<N>().0) {
        for group in (0..GROUPS).step_by(2) {
            let mut held = [[Channels::ZERO.load(simd, 0); 2]; N];
            for (held, tile) in held.iter_mut().zip(pulls) {
                *held = [tile[frequency].load(simd, group), tile[frequency].load(simd, group + 1)];
            }
            for (input, row) in (0..CHANNELS).zip(&mut *sums) {
                let (mut low, mut high) = (row.load(simd, group), row.load(simd, group + 1));
                for (held, tile) in held.iter().zip(values) {
                    let value = tile[frequency].0[input];
                    (low, high) = (low + held[0] * value, high + held[1] * value);
                }
                row.store(group, low);
                row.store(group + 1, high);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::game;
    use crate::go::learner::{first_weights, matrices};

    #[test]
    fn the_slopes_foretell_how_the_losses_change() {
        let mut rng = Rng::with_seed(3);
        let mut weights = first_weights(&mut rng);
        // Without doubts the spread has no slope, but its loss still changes with the lead, which it doesn't teach.
        weights[HEADS.end - 1] = Channels::ZERO;
        let words = game::play(&Network::new(&weights), 6, &mut rng);
        let lessons: Vec<_> = Lesson::all(&words).step_by(9).take(3).collect();
        let study = |weights: &[Channels]| Student::new(weights).study(&lessons, &mut Rng::with_seed(1));
        let slopes = study(&weights).rows;
        for rows in matrices().filter(|rows| rows.end < ROWS) {
            let length = slopes[rows.clone()].iter().map(|row| row.dot(row)).sum::<f32>().sqrt();
            let loss_at = |step: f32| {
                let mut moved = weights.clone();
                rows.clone().for_each(|row| moved[row].add_scaled(step / length, &slopes[row]));
                study(&moved).losses[..3].iter().sum::<f32>()
            };
            let measured = (loss_at(0.004) - loss_at(-0.004)) / 0.008;
            assert!((measured / length - 1.0).abs() < 0.05, "rows {rows:?}: {measured} against {length}");
        }
    }
}
