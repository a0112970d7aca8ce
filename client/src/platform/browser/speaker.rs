//! Sound through Web Audio.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsValue;
use web_sys::{AudioBufferSourceNode, AudioContext, AudioContextState, GainNode};

use super::window;
use crate::sound::{RATE, Sound, Speaker, music};

pub struct PageSpeaker {
    audio: Rc<RefCell<Option<AudioContext>>>,
    music: RefCell<Option<(AudioBufferSourceNode, GainNode)>>,
    _unlock: [EventListener; 4],
}

impl PageSpeaker {
    /// A browser lets a page make sound only from inside a touch, a click or a key press on.
    /// Opening the device can be slow, so that is done before the app starts to time the press.
    pub fn new() -> Self {
        let audio = Rc::new(RefCell::new(None));
        let unlock = ["pointerdown", "touchend", "pointerup", "keydown"].map(|event| {
            let audio = Rc::clone(&audio);
            EventListener::new_with_options(
                &window(),
                event,
                EventListenerOptions::run_in_capture_phase(),
                move |_| {
                    opened(&audio)
                        .filter(|audio| audio.state() != AudioContextState::Running)
                        .map(|audio| audio.resume());
                },
            )
        });
        Self { audio, music: RefCell::new(None), _unlock: unlock }
    }
}

fn opened(slot: &RefCell<Option<AudioContext>>) -> Option<AudioContext> {
    let audio = slot.take().or_else(|| AudioContext::new().ok());
    slot.replace(audio.clone());
    audio
}

fn start(
    audio: &AudioContext,
    samples: &[f32],
    volume: f32,
) -> Result<(AudioBufferSourceNode, GainNode), JsValue> {
    let buffer = audio.create_buffer(1, samples.len() as u32, RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let (source, gain) = (audio.create_buffer_source()?, audio.create_gain()?);
    source.set_buffer(Some(&buffer));
    gain.gain().set_value(volume);
    source.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
    source.start()?;
    Ok((source, gain))
}

impl Speaker for PageSpeaker {
    /// Sounds are not saved up while the page must be silent.
    fn play(&self, sound: Sound, volume: f32) {
        if let Some(audio) =
            self.audio.borrow().as_ref().filter(|it| it.state() == AudioContextState::Running)
        {
            start(audio, &sound.samples(), volume).ok();
        }
    }

    fn music(&self, volume: f32) {
        let mut playing = self.music.borrow_mut();
        playing.take_if(|_| volume == 0.0).map(|(source, _)| source.disconnect());
        if let Some((_, gain)) = &*playing {
            gain.gain().set_value(volume);
        } else if volume > 0.0 {
            *playing = opened(&self.audio).and_then(|audio| start(&audio, &music(), volume).ok());
            playing.iter().for_each(|(source, _)| source.set_loop(true));
        }
    }
}
