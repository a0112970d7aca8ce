//! What a node does to its game, noted while parsing so that a replay need not read the node's text again.

use stonehall_rules::Colour;

use super::info;
use super::property::Property;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gist {
    /// At most notes: comments, marks, times and properties that mean nothing to us.
    #[default]
    Nothing,
    /// Notes, and a move whose value is these two bytes.
    Move(Colour, [u8; 2]),
    /// Setup, information on the game or a move of another spelling. Only the text can tell.
    Involved,
}

impl Gist {
    /// The gist of a node that has this property as well.
    #[inline]
    pub(super) fn with(self, property: &Property<'_>) -> Self {
        let id = &*property.id;
        match (property.mover(), self, property.first.text.as_bytes()) {
            (Some(colour), Self::Nothing, &[x, y]) => Self::Move(colour, [x, y]),
            (None, ..) if property.setup().is_none() && id != "PL" && !info::reads(id) => self,
            _ => Self::Involved,
        }
    }
}
