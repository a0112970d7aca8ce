//! The optimiser: Muon, which follows the momentum of each matrix equally far in all of its directions.

use std::array;
use std::ops::Range;

use fastrand::Rng;
use stonehall_engine::go::training::layer::{CHANNELS, Channels};
use stonehall_engine::go::training::weights::{self, HEADS, LAYERS, ROWS, bias, kernel};

const RATE: f32 = 0.004;
const MOMENTUM: f32 = 0.95;
const DECAY: f32 = 0.04;
/// The games are played by a moving average of the weights, over about this many steps.
const AVERAGED_STEPS: f32 = 100.0;
/// Five rounds of this odd polynomial bring every singular value near 1 (a Newton-Schulz iteration).
const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];

type Square = [Channels; CHANNELS];

pub struct Learner {
    pub weights: Vec<Channels>,
    pub average: Vec<Channels>,
    momentum: Vec<Channels>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let weights = first_weights(rng);
        Self { average: weights.clone(), weights, momentum: vec![Channels::ZERO; ROWS] }
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let rows = weights::read(bytes);
        let [weights, average, momentum] = rows.as_chunks::<ROWS>().0 else { return None };
        Some(Self { weights: weights.into(), average: average.into(), momentum: momentum.into() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.weights, &self.average, &self.momentum].map(|rows| weights::write(rows)).concat()
    }

    /// `pace` scales the step, from 0 to 1.
    pub fn descend(&mut self, slopes: &[Channels], pace: f32) {
        for rows in matrices() {
            let mut ahead = slopes[rows.clone()].to_vec();
            for (ahead, momentum) in ahead.iter_mut().zip(&mut self.momentum[rows.clone()]) {
                blend(momentum, ahead, 1.0 - MOMENTUM);
                blend(ahead, momentum, MOMENTUM);
            }
            for (row, step) in rows.zip(orthogonalised(&ahead)) {
                blend(&mut self.weights[row], &Channels::ZERO, RATE * pace * DECAY);
                self.weights[row].add_scaled(-RATE * pace, &step);
                blend(&mut self.average[row], &self.weights[row], 1.0 / AVERAGED_STEPS);
            }
        }
    }
}

/// The rows that are stepped together: each kernel, each bias and each head.
pub fn matrices() -> impl Iterator<Item = Range<usize>> {
    (0..LAYERS).map(kernel).chain((0..LAYERS).map(bias).chain(HEADS).map(|row| row..row + 1))
}

pub fn first_weights(rng: &mut Rng) -> Vec<Channels> {
    let mut weights = vec![Channels::ZERO; ROWS];
    let mut strew = |rows: Range<usize>, reach: f32| {
        weights[rows].fill_with(|| Channels(array::from_fn(|_| reach * (2.0 * rng.f32() - 1.0))));
    };
    for layer in 0..LAYERS {
        // Without normalisation, each block must start close to the identity.
        let share = if layer > 0 && layer % 2 == 0 { 0.1 } else { 1.0 };
        strew(kernel(layer), share * (6.0 / kernel(layer).len() as f32).sqrt());
    }
    strew(HEADS, 0.05);
    weights
}

fn blend(row: &mut Channels, other: &Channels, share: f32) {
    row.0.iter_mut().zip(other.0).for_each(|(value, other)| *value += share * (other - *value));
}

/// The iteration runs on the small Gram matrix, and the rows are multiplied once, at the end.
fn orthogonalised(rows: &[Channels]) -> Vec<Channels> {
    let scale = 1.0 / (rows.iter().map(|row| row.dot(row)).sum::<f32>().sqrt() + 1e-12);
    let mut turn = diagonal(scale);
    if rows.len() > 1 {
        let mut gram = [Channels::ZERO; CHANNELS];
        for (column, sum) in gram.iter_mut().enumerate() {
            rows.iter().for_each(|row| sum.add_scaled(scale * scale * row.0[column], row));
        }
        for _ in 0..5 {
            let mut factor = diagonal(POLYNOMIAL[0]);
            for (factor, row) in factor.iter_mut().zip(&gram) {
                factor.add_scaled(POLYNOMIAL[1], row);
                factor.add_scaled(POLYNOMIAL[2], &product(row, &gram));
            }
            gram = factor.map(|row| product(&product(&row, &gram), &factor));
            turn = turn.map(|row| product(&row, &factor));
        }
    }
    rows.iter().map(|row| product(row, &turn)).collect()
}

fn diagonal(value: f32) -> Square {
    array::from_fn(|row| Channels(array::from_fn(|column| if row == column { value } else { 0.0 })))
}

fn product(row: &Channels, square: &Square) -> Channels {
    let mut sum = Channels::ZERO;
    row.0.iter().zip(square).for_each(|(&factor, row)| sum.add_scaled(factor, row));
    sum
}
