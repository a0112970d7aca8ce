//! Sound on Linux, through PulseAudio or PipeWire.

use pulseaudio::protocol::stream::BufferAttr;
use pulseaudio::protocol::{ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource as _, Client, PlaybackStream};

use super::Mixer;
use crate::platform::desktop::threads::block_on;
use crate::sound::RATE;

/// A twentieth of a second, in bytes. The server's own choice is two seconds.
const BUFFER: u32 = RATE / 20 * 4;

pub fn open(mut mixer: Mixer) -> Result<(PlaybackStream, Client), Box<dyn std::error::Error>> {
    let mut stream = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        sink_name: Some(DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr { target_length: BUFFER, ..BufferAttr::default() },
        ..PlaybackStreamParams::default()
    };
    stream.flags.adjust_latency = true;
    let fill = move |bytes: &mut [u8]| {
        let (slots, _) = bytes.as_chunks_mut();
        slots.iter_mut().zip(&mut mixer).for_each(|(slot, sample)| *slot = sample.to_le_bytes());
        size_of_val(slots)
    };
    let client = Client::from_env(c"Stonehall")?;
    Ok((block_on(client.create_playback_stream(stream, fill.as_playback_source()))??, client))
}
