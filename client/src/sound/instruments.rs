//! Struck and plucked things. Each is a few sine waves that die away.

use std::f32::consts::TAU;

use super::RATE;

/// A wave has died away after this many of its time constants.
const LIFETIME: f32 = 7.0;

#[derive(Default)]
pub struct Track(pub Vec<f32>);

impl Track {
    pub fn add(&mut self, at_seconds: f32, volume: f32, samples: impl AsRef<[f32]>) {
        let (start, samples) = ((at_seconds * RATE as f32) as usize, samples.as_ref());
        self.0.resize(self.0.len().max(start + samples.len()), 0.0);
        self.0[start..].iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += volume * sample);
    }

    /// Chimes in a row, `beat` seconds apart.
    pub fn tune(&mut self, beat: f32, volume: f32, notes: &[i8]) {
        for (place, &note) in notes.iter().enumerate() {
            self.add(place as f32 * beat, volume, chime(pitch(note), 0.22));
        }
    }
}

/// In hertz, for semitones above the A of 440.
pub fn pitch(semitones: i8) -> f32 {
    440.0 * (f32::from(semitones) / 12.0).exp2()
}

/// Each mode has a frequency, a strength, and the seconds in which it falls to 37%.
fn ring(attack_seconds: f32, modes: &[(f32, f32, f32)]) -> Vec<f32> {
    let rate = RATE as f32;
    let mut track = Track::default();
    for &(frequency, strength, decay) in modes.iter().filter(|mode| mode.0 < rate / 2.0) {
        // A point that turns and shrinks a little at each sample traces the wave.
        let ((sine, cosine), shrink) = ((TAU * frequency / rate).sin_cos(), (-1.0 / (decay * rate)).exp());
        let turn =
            |&(x, y): &(f32, f32)| Some((shrink * (x * cosine - y * sine), shrink * (x * sine + y * cosine)));
        let wave = std::iter::successors(Some((1.0, 0.0)), turn).take((LIFETIME * decay * rate) as usize);
        track.add(0.0, strength, wave.map(|(_, y)| y).collect::<Vec<_>>());
    }
    let attack = attack_seconds * rate;
    track
        .0
        .iter_mut()
        .take(attack as usize)
        .enumerate()
        .for_each(|(at, sample)| *sample *= at as f32 / attack);
    track.0
}

/// A stone on wood: the board's low thud under the stone's short click. A greater `height` is a smaller thing.
pub fn knock(height: f32) -> Vec<f32> {
    let modes = [
        (310.0, 0.20, 0.022),
        (590.0, 0.20, 0.016),
        (1130.0, 0.26, 0.011),
        (1870.0, 0.22, 0.007),
        (2760.0, 0.20, 0.005),
        (4150.0, 0.14, 0.003),
        (6300.0, 0.10, 0.0015),
    ];
    ring(0.0002, &modes.map(|(frequency, strength, decay)| (frequency * height, strength, decay)))
}

/// A wooden bar, as on a marimba, whose overtones are near four and ten times its pitch.
pub fn chime(pitch: f32, decay: f32) -> Vec<f32> {
    ring(0.003, &[(pitch, 0.85, decay), (pitch * 3.98, 0.16, decay / 4.0), (pitch * 9.9, 0.04, decay / 12.0)])
}

/// A soft string, whose higher harmonics fade first.
pub fn pluck(pitch: f32) -> Vec<f32> {
    let harmonic = |number: f32| (pitch * number, 0.6 / number.powf(1.7), 1.3 / number.powf(0.8));
    ring(0.012, &[1.0, 2.0, 3.0, 4.0, 5.0].map(harmonic))
}
