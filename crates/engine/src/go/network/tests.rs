//! The fast arithmetic against the plain one.

use std::array;

use fastrand::Rng;
use stonehall_rules::go::{self, Scoring};
use stonehall_rules::{Position, Rules};

use super::convolution::Convolution;
use super::layer::{CHANNELS, Channels, place, stride};
use super::weights::NETWORK;
use super::*;

#[test]
fn the_portable_path_gives_the_same_results_as_the_vector_one() {
    let mut rng = Rng::with_seed(1);
    for size in [5, 9, 12, 19] {
        let rules = go::Rules::new(size, None, 2, Scoring::Area).unwrap();
        let mut board = Board::new(&Position::new(Rules::Go(rules)));
        let mut portable = Evaluator { level: Level::fallback(), ..Evaluator::new(&NETWORK, size) };
        let mut vector = Evaluator::new(&NETWORK, size);
        for symmetry in 0..SYMMETRIES {
            let evaluation = vector.evaluate(&board, symmetry);
            assert_eq!(portable.evaluate(&board, symmetry), evaluation);
            board.play(rng.choice(evaluation.moves).unwrap().0);
        }
    }
}

#[test]
fn winograds_convolution_is_the_plain_one() {
    let mut rng = Rng::with_seed(2);
    let mut random = || Channels(array::from_fn(|_| rng.f32() - 0.5));
    let kernel: Vec<_> = (0..9 * CHANNELS).map(|_| random()).collect();
    for size in [5, 9, 11] {
        let places: Vec<_> = (0..size * size).map(|at| place(size, at % size, at / size)).collect();
        let (mut input, mut output, mut spectra) = (Layer::new(size), Layer::new(size), Spectra::new(size));
        places.iter().for_each(|&place| input[place] = random());
        dispatch!(Level::new(), simd => {
            Convolution::new(simd, &kernel).apply(simd, &input, &mut spectra, &mut output, Channels::store);
        });
        for place in places {
            let mut error = output[place];
            for (row, weights) in kernel.iter().enumerate() {
                let (tap, channel) = (row / CHANNELS, row % CHANNELS);
                let neighbour = place + tap / 3 * stride(size) + tap % 3 - stride(size) - 1;
                error.add_scaled(-input[neighbour].0[channel], weights);
            }
            assert!(error.dot(&error) < 1e-5, "at {place} on {size}×{size}");
        }
    }
}
