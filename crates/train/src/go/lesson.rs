//! What the network learns from: a searched position, with what came of it.

use stonehall_engine::go::training::{Cell, Facts, NOWHERE, index};

/// Shares are kept as fractions of this.
const ONE: f32 = i16::MAX as f32;

/// As it is stored: the board's size and the final lead, and then each point's facts, each point's share of the
/// improved policy, and each point's ownership. Everything is as the mover sees it.
#[derive(Clone, Copy)]
pub struct Lesson<'a>(&'a [i16]);

impl<'a> Lesson<'a> {
    pub fn write(
        size: u8,
        facts: &[Facts],
        policy: &[(Cell, f32)],
        ownership: &[f32],
        lead: f32,
    ) -> Vec<i16> {
        let mut shares = vec![0.0; facts.len()];
        for &(cell, share) in policy.iter().filter(|&&(cell, _)| cell != NOWHERE) {
            shares[index(cell, size)] = share;
        }
        let mut words = vec![size.into(), lead.round() as i16];
        words.extend(bytemuck::cast_slice(facts));
        words.extend(shares.iter().chain(ownership).map(|share| (share * ONE).round() as i16));
        words
    }

    /// The lessons that were written one after another.
    pub fn all(mut words: &'a [i16]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let size = usize::try_from(*words.first()?).ok()?;
            words.split_off(..2 + 3 * size * size).map(Self)
        })
    }

    pub fn size(self) -> u8 {
        self.0[0] as u8
    }

    pub fn lead(self) -> f32 {
        self.0[1].into()
    }

    pub fn facts(self) -> &'a [Facts] {
        bytemuck::cast_slice(self.part(0))
    }

    pub fn policy(self) -> Vec<f32> {
        self.shares(1)
    }

    pub fn ownership(self) -> Vec<f32> {
        self.shares(2)
    }

    fn shares(self, part: usize) -> Vec<f32> {
        self.part(part).iter().map(|&share| f32::from(share) / ONE).collect()
    }

    fn part(self, part: usize) -> &'a [i16] {
        let area = usize::from(self.size()).pow(2);
        &self.0[2 + part * area..][..area]
    }
}
