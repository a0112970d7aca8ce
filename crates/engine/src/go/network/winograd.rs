//! Winograd's transforms, with which a 3×3 convolution gets a 5×5 tile from 49 products instead of 225.
//!
//! Products are never fused with sums, so every instruction set gives the same bits.

use std::array;

use fearless_simd::{Simd, SimdBase, f32x8};

pub const TILE: usize = 5;
/// A tile with its border, and the number of frequencies along each of its sides.
pub const PATCH: usize = TILE + 2;

/// Toom-Cook: the polynomials are evaluated at these points, and at infinity.
const POINTS: [f32; PATCH - 1] = [0.0, 1.0, -1.0, 2.0, -2.0, 0.5];
pub const FROM_PATCH: [[f32; PATCH]; PATCH] = polynomials();
pub const TO_TILE: [[f32; PATCH]; TILE] = powers();

/// Row `j` has the coefficients of the polynomial that is zero at every point but the `j`th.
const fn polynomials() -> [[f32; PATCH]; PATCH] {
    let (mut rows, mut step) = ([[0.0; PATCH]; PATCH], 0);
    while step < PATCH * POINTS.len() {
        let (row, root) = (step / POINTS.len(), step % POINTS.len());
        if root == 0 {
            rows[row][0] = 1.0;
        }
        let mut power = if root == row { 0 } else { PATCH };
        while power > 0 {
            power -= 1;
            let lower = if power > 0 { rows[row][power - 1] } else { 0.0 };
            rows[row][power] = lower - POINTS[root] * rows[row][power];
        }
        step += 1;
    }
    rows
}

/// Row `i` has each point to the power `i`.
const fn powers<const N: usize>() -> [[f32; PATCH]; N] {
    let (mut rows, mut step) = ([[0.0; PATCH]; N], 0);
    while step < N * POINTS.len() {
        let (power, point) = (step / POINTS.len(), step % POINTS.len());
        rows[power][point] = if power == 0 { 1.0 } else { rows[power - 1][point] * POINTS[point] };
        step += 1;
    }
    rows[N - 1][PATCH - 1] = 1.0;
    rows
}

/// Row `i` has the frequencies of a kernel's `i`th tap.
pub fn taps() -> [[f32; PATCH]; 3] {
    let scale = |j: usize| -> f32 {
        let others = POINTS.iter().enumerate().filter(|&(other, _)| other != j);
        POINTS.get(j).map_or(1.0, |point| others.map(|(_, other)| point - other).product())
    };
    powers().map(|row| array::from_fn(|j| row[j] / scale(j)))
}

pub const fn transposed<const FROM: usize, const TO: usize>(matrix: [[f32; FROM]; TO]) -> [[f32; TO]; FROM] {
    let (mut rows, mut step) = ([[0.0; TO]; FROM], 0);
    while step < FROM * TO {
        rows[step / TO][step % TO] = matrix[step % TO][step / TO];
        step += 1;
    }
    rows
}

/// What [`transform`] works in. Clearing it for each square would take a twentieth of the time.
#[inline(always)]
pub fn room<S: Simd, const FROM: usize, const TO: usize>(simd: S) -> [[f32x8<S>; FROM]; TO] {
    [[f32x8::splat(simd, 0.0); FROM]; TO]
}

/// Applies a matrix along both axes of a square, whose vectors are read and written by column and row.
#[inline(always)]
pub fn transform<S: Simd, const FROM: usize, const TO: usize>(
    rows: &mut [[f32x8<S>; FROM]; TO],
    matrix: &[[f32; FROM]; TO],
    read: impl Fn(usize, usize) -> f32x8<S>,
    mut write: impl FnMut(usize, usize, f32x8<S>),
) {
    let mut values = [rows[0][0]; FROM];
    for x in 0..FROM {
        for (y, value) in values.iter_mut().enumerate() {
            *value = read(x, y);
        }
        for (row, value) in rows.iter_mut().zip(multiply(matrix, &values)) {
            row[x] = value;
        }
    }
    for (y, row) in rows.iter().enumerate() {
        for (x, value) in multiply(matrix, row).into_iter().enumerate() {
            write(x, y, value);
        }
    }
}

/// Once unrolled, a constant matrix's zeros and ones cost nothing.
#[inline(always)]
fn multiply<S: Simd, const FROM: usize, const TO: usize>(
    matrix: &[[f32; FROM]; TO],
    values: &[f32x8<S>; FROM],
) -> [f32x8<S>; TO] {
    let mut sums = [f32x8::splat(values[0].simd, -0.0); TO];
    for row in 0..TO {
        for column in 0..FROM {
            if matrix[row][column] != 0.0 {
                sums[row] += values[column] * matrix[row][column];
            }
        }
    }
    sums
}
