//! Sound on Windows and macOS.

use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source};

use super::Mixer;
use crate::sound::RATE;

pub fn open(mixer: Mixer) -> Result<MixerDeviceSink, DeviceSinkError> {
    let mut sink = DeviceSinkBuilder::open_default_sink()?;
    sink.log_on_drop(false);
    sink.mixer().add(mixer);
    Ok(sink)
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).expect("it is not zero") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
