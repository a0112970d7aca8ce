//! Sounds and music, all computed from a few numbers.

mod instruments;
mod music;

use instruments::{Track, chime, knock, pitch};
pub use music::music;

/// Samples a second, in one channel.
pub const RATE: u32 = 32_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Sound {
    Stone,
    Capture,
    Flip,
    Pass,
    Match,
    Offer,
    Chat,
    LowTime,
    Win,
    Loss,
    /// A draw, or the end of somebody else's game.
    End,
}

/// Volumes are from 0 to 1. Without a sound device, it does nothing.
pub trait Speaker {
    fn play(&self, sound: Sound, volume: f32);
    /// Starts the music, changes its volume or, at 0, stops it.
    fn music(&self, volume: f32);
}

impl Sound {
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Self::Stone => track.add(0.0, 0.9, knock(1.0)),
            Self::Capture => {
                track.add(0.0, 0.9, knock(1.0));
                for (at, height) in [(0.13, 1.9), (0.19, 2.3), (0.235, 2.05), (0.3, 2.45)] {
                    track.add(at, 0.3, knock(height));
                }
            }
            Self::Flip => {
                track.add(0.0, 0.75, knock(0.7));
                track.add(0.16, 0.3, knock(1.15));
            }
            Self::Pass => track.tune(0.0, 0.3, &[-10]),
            Self::Match => track.tune(0.11, 0.36, &[-2, 3, 10]),
            Self::Offer => track.tune(0.14, 0.3, &[5, 10]),
            Self::Chat => track.add(0.0, 0.22, chime(pitch(12), 0.09)),
            Self::LowTime => {
                (0..3_u8).for_each(|beat| track.add(f32::from(beat) * 0.16, 0.4, chime(pitch(19), 0.04)));
            }
            Self::Win => track.tune(0.13, 0.32, &[3, 7, 10, 15]),
            Self::Loss => track.tune(0.2, 0.3, &[3, 0, -5]),
            Self::End => track.tune(0.18, 0.3, &[3, 3]),
        }
        track.0
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator as _;

    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_ends_without_a_click() {
        for sound in Sound::iter() {
            let samples = sound.samples();
            assert!((0.1..1.0).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
            assert!(peak(&samples[samples.len() - 20..]) < 0.002, "{sound:?}");
        }
    }

    #[test]
    fn the_music_is_quieter_than_a_stone_and_loops_smoothly() {
        let music = music();
        assert!((0.03..peak(&Sound::Stone.samples()) / 2.0).contains(&peak(&music)), "{}", peak(&music));
        assert!((music[0] - music[music.len() - 1]).abs() < 0.005);
    }
}
