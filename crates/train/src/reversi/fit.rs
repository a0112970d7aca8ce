//! Least squares by stochastic gradient descent, with each sample also teaching the stages near its own.

use std::array;

use fastrand::Rng;
use stonehall_engine::reversi::study::{
    FEATURES, FIRST_PATTERN, PATTERNS, STAGES, Student, TABLE, WEIGHT_UNIT, stage, turned,
};

use super::games::Sample;

/// Stopping this early keeps the weights of rare patterns small.
const EPOCHS: usize = 4;
const RATE: f32 = 0.014;
/// A feature that is seen more often than this learns more slowly, or it would only follow the noise.
const COMMON: f32 = 300.0;
/// How much of a lesson reaches a stage so many away.
const SPREAD: [f32; STAGES] = [1.0, 0.75, 0.45, 0.25, 0.15, 0.1, 0.07, 0.05];

pub struct Model {
    /// For each place in a table, the one whose weight it shares: itself or its mirror image.
    shared: Vec<u32>,
    weights: Vec<[f32; STAGES]>,
}

impl Model {
    pub fn fit(student: Student, samples: &[Sample], rng: &mut Rng) -> Self {
        let mut model = Self { shared: mirror_images(), weights: vec![[0.0; STAGES]; TABLE] };
        let (mut samples, mut counts) = (samples.to_vec(), vec![0_u32; TABLE]);
        samples.iter().flat_map(|sample| model.features(student, sample)).for_each(|at| counts[at] += 1);
        let rates: Vec<_> = counts.iter().map(|&count| RATE / (1.0 + count as f32 / COMMON).sqrt()).collect();
        for epoch in 0..EPOCHS {
            rng.shuffle(&mut samples);
            for (index, sample) in samples.iter().enumerate() {
                let progress = (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
                model.learn(student, sample, &rates, 1.0 - progress);
            }
        }
        model
    }

    fn learn(&mut self, student: Student, sample: &Sample, rates: &[f32], pace: f32) {
        let features = self.features(student, sample);
        let miss = pace * self.miss(&features, sample);
        let lesson: [_; STAGES] = array::from_fn(|other| miss * SPREAD[other.abs_diff(stage_of(sample))]);
        for at in features {
            let (weights, rate) = (self.weights[at], rates[at]);
            self.weights[at] = array::from_fn(|stage| weights[stage] + rate * lesson[stage]);
        }
    }

    /// The root of the mean squared error.
    pub fn error(&self, student: Student, samples: &[Sample]) -> f32 {
        let misses = samples.iter().map(|sample| self.miss(&self.features(student, sample), sample));
        (misses.map(|miss| miss * miss).sum::<f32>() / samples.len() as f32).sqrt()
    }

    fn miss(&self, features: &[usize], sample: &Sample) -> f32 {
        let stage = stage_of(sample);
        sample.lead - features.iter().map(|&at| self.weights[at][stage]).sum::<f32>()
    }

    fn features(&self, student: Student, sample: &Sample) -> [usize; FEATURES] {
        student.features(sample.board).map(|at| self.shared[at as usize] as usize)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |at: u32, stage: usize| {
            (self.weights[at as usize][stage] * WEIGHT_UNIT as f32).round() as i8 as u8
        };
        (0..STAGES).flat_map(|stage| self.shared.iter().map(move |&at| byte(at, stage))).collect()
    }
}

fn stage_of(sample: &Sample) -> usize {
    stage(sample.board.empty().len() as i32)
}

fn mirror_images() -> Vec<u32> {
    let (mut shared, mut offset): (Vec<_>, _) = ((0..TABLE as u32).collect(), FIRST_PATTERN as u32);
    for (squares, _) in PATTERNS {
        let size = 3_u32.pow(squares.len() as u32);
        let digit_after = |square, way| squares.iter().position(|&other| other == turned(square, way));
        let mirror = |way| squares.iter().map(|&square| digit_after(square, way)).collect::<Option<Vec<_>>>();
        for digits in (1..8).filter_map(mirror) {
            for index in 0..size {
                let moved =
                    (0..).zip(&digits).map(|(from, &to)| index / 3_u32.pow(from) % 3 * 3_u32.pow(to as u32));
                let at = &mut shared[(offset + index) as usize];
                *at = (*at).min(offset + moved.sum::<u32>());
            }
        }
        offset += size;
    }
    shared
}
