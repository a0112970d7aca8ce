//! A slow pentatonic tune that goes round without a seam.

use super::RATE;
use super::instruments::{Track, pitch, pluck};

const BEAT_SECONDS: f32 = 0.9;
/// D, E, F♯, A and B, and on into the next octave, in semitones from the A of 440.
const SCALE: [i8; 8] = [-7, -5, -3, 0, 2, 5, 7, 9];
/// A sign for each beat: a step of the scale, or a rest.
const MELODY: &str = "2.3.4...3.20....1.2.3.5.4...3...5.6.7.6.5.4.3...4.3.2.1.0.......";
/// One for every eight beats.
const BASS: [i8; 8] = [-19, -22, -17, -24, -19, -22, -24, -19];

pub fn music() -> Vec<f32> {
    let strings = SCALE.map(|note| pluck(pitch(note)));
    let mut track = Track::default();
    for (beat, sign) in MELODY.chars().enumerate() {
        let at = beat as f32 * BEAT_SECONDS;
        if let Some(step) = sign.to_digit(10) {
            track.add(at, 0.11, &strings[step as usize]);
            // A faint echo stands in for a room.
            track.add(at + 0.75 * BEAT_SECONDS, 0.025, &strings[step as usize]);
        }
        if beat % 8 == 0 {
            track.add(at, 0.1, pluck(pitch(BASS[beat / 8])));
        }
    }
    let length = (MELODY.len() as f32 * BEAT_SECONDS * RATE as f32) as usize;
    track.0.resize(track.0.len().max(length), 0.0);
    let tail = track.0.split_off(length);
    track.add(0.0, 1.0, tail);
    track.0
}
