//! Bytes to text: by the byte-order mark, else as UTF-8, else by a declared `CA`, else by the detector.
//!
//! This comes before parsing because in Shift-JIS, GBK and Big5 half of a character can be `\` or `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// How much is searched for a declaration or shown to the detector, which is slow and soon sure.
const SAMPLE: usize = 256 << 10;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, bom)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[bom..]).0;
    }
    // Editors convert a file and leave its `CA` alone. Any bytes fit Latin-1, which many write there by habit.
    utf8(bytes)
        .or_else(|| {
            let declared = declared(bytes).filter(|&encoding| encoding != WINDOWS_1252)?;
            declared.decode_without_bom_handling_and_without_replacement(bytes)
        })
        .unwrap_or_else(|| detected(bytes).decode_without_bom_handling(bytes).0)
}

/// Servers cut a long comment in the middle of a character, so a few broken ones are allowed.
fn utf8(bytes: &[u8]) -> Option<Cow<'_, str>> {
    str::from_utf8(bytes).map(Cow::from).ok().or_else(|| {
        let text = String::from_utf8_lossy(bytes);
        let wide = text.chars().filter(|character| !character.is_ascii());
        let broken = wide.clone().filter(|&character| character == char::REPLACEMENT_CHARACTER);
        (8 * broken.count() <= wide.count()).then_some(text)
    })
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut pieces = sample(bytes).split(|&byte| byte == b']');
    let label = pieces.find_map(|piece| {
        let (name, value) = piece.split_at(piece.iter().position(|&byte| byte == b'[')?);
        let name = name.trim_ascii_end().rsplit(|byte| !byte.is_ascii_alphabetic()).next()?;
        name.eq_ignore_ascii_case(b"CA").then(|| &value[1..])
    })?;
    // Having been found as ASCII, the label cannot be right about UTF-16.
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    const CONTEXT: usize = 16;
    let telling = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(CONTEXT)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample(telling), telling.len() <= SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}

fn sample(bytes: &[u8]) -> &[u8] {
    bytes.get(..SAMPLE).unwrap_or(bytes)
}
