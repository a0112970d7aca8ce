//! The computer's loudspeaker. It is open only while there is something to hear.

#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "rodio.rs"]
mod device;
#[cfg(not(any(windows, target_os = "linux", target_os = "macos")))]
mod device {
    pub fn open(_: super::Mixer) -> Result<(), &'static str> {
        Err("this system has no sound driver")
    }
}

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use parking_lot::Mutex;

use crate::sound::{Sound, Speaker, music};

/// Opening a device again also finds headphones that were plugged in meanwhile.
const CLOSE_AFTER: Duration = Duration::from_secs(30);

enum Cue {
    Sound(Sound, f32),
    Music(f32),
}

pub struct SystemSpeaker(Sender<Cue>);

impl SystemSpeaker {
    pub fn new() -> Self {
        let (sender, cues) = mpsc::channel();
        std::thread::spawn(move || perform(&cues));
        Self(sender)
    }
}

impl Speaker for SystemSpeaker {
    fn play(&self, sound: Sound, volume: f32) {
        self.0.send(Cue::Sound(sound, volume)).ok();
    }

    fn music(&self, volume: f32) {
        self.0.send(Cue::Music(volume)).ok();
    }
}

fn perform(cues: &Receiver<Cue>) {
    let (mixer, mut device) = (Mixer::default(), None);
    loop {
        match cues.recv_timeout(CLOSE_AFTER) {
            Ok(cue) => {
                device = device.or_else(|| {
                    device::open(mixer.clone()).inspect_err(|error| tracing::debug!(%error, "no sound")).ok()
                });
                if device.is_some() {
                    mixer.follow(&cue);
                }
            }
            Err(RecvTimeoutError::Timeout) => drop(device.take_if(|_| mixer.0.lock().music.is_empty())),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// An endless stream of samples, silent when nothing plays.
#[derive(Clone, Default)]
struct Mixer(Arc<Mutex<Mix>>);

#[derive(Default)]
struct Mix {
    sounds: VecDeque<f32>,
    music: Vec<f32>,
    music_at: usize,
    music_volume: f32,
}

impl Mixer {
    fn follow(&self, cue: &Cue) {
        match *cue {
            Cue::Sound(sound, volume) => {
                let samples = sound.samples();
                let sounds = &mut self.0.lock().sounds;
                sounds.resize(sounds.len().max(samples.len()), 0.0);
                sounds.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += volume * sample);
            }
            Cue::Music(0.0) => self.0.lock().music = Vec::new(),
            Cue::Music(volume) => {
                let is_starting = self.0.lock().music.is_empty();
                let samples = is_starting.then(music);
                let mix = &mut *self.0.lock();
                mix.music_volume = volume;
                if let Some(samples) = samples {
                    (mix.music, mix.music_at) = (samples, 0);
                }
            }
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let mix = &mut *self.0.lock();
        mix.music_at = (mix.music_at + 1).checked_rem(mix.music.len()).unwrap_or(0);
        let music = mix.music.get(mix.music_at).map_or(0.0, |sample| sample * mix.music_volume);
        Some((music + mix.sounds.pop_front().unwrap_or(0.0)).clamp(-1.0, 1.0))
    }
}
