//! One property and its values, as a view into the text that they were read from.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use memchr::memchr2;
use stonehall_rules::Colour;

use crate::error::Excerpt;

#[derive(Debug)]
pub struct Property<'a> {
    /// The name as FF\[4\] spells it.
    pub id: Cow<'a, str>,
    /// The first value, still escaped. Every property has one.
    pub first: Excerpt<'a>,
    pub(super) start: usize,
    /// The whole text up to the end of this property.
    pub(super) text: &'a str,
}

impl<'a> Property<'a> {
    /// Every value, still escaped.
    pub fn values(&self) -> impl Iterator<Item = Excerpt<'a>> + use<'a> {
        let text = self.text;
        iter::successors(Some(self.first), move |previous| {
            let end = previous.offset + previous.text.len();
            value_at(text, end + text.bytes().skip(end).position(|byte| byte == b'[')? + 1)
        })
    }

    /// Who moves, if this is a move.
    pub fn mover(&self) -> Option<Colour> {
        match &*self.id {
            "B" => Some(Colour::Black),
            "W" => Some(Colour::White),
            _ => None,
        }
    }

    /// What is left on the points that it lists, if it sets up the board.
    pub fn setup(&self) -> Option<Option<Colour>> {
        match &*self.id {
            "AB" => Some(Some(Colour::Black)),
            "AW" => Some(Some(Colour::White)),
            "AE" => Some(None),
            _ => None,
        }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.text.len()
    }
}

/// The value that runs from `offset` to the first `]` that is not escaped.
#[inline]
pub(super) fn value_at(text: &str, offset: usize) -> Option<Excerpt<'_>> {
    /// Most values are a point or a number, and end before a vector search would pay.
    const SHORT: usize = 12;
    let (bytes, mut end) = (text.as_bytes(), offset);
    loop {
        match bytes.get(end)? {
            b']' => return Some(Excerpt { text: &text[offset..end], offset }),
            b'\\' => end += 2,
            _ if end - offset < SHORT => end += 1,
            _ => end += memchr2(b']', b'\\', &bytes[end..])?,
        }
    }
}
