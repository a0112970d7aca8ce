//! What a nickname may be, and when two of them count as the same.

use std::fmt;
use std::str::FromStr;

use caseless::Caseless as _;
use icu_properties::props::{
    DefaultIgnorableCodePoint, ExtendedPictographic, GeneralCategory, GeneralCategoryGroup,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization as _;
use unicode_security::skeleton;

/// Emoji pickers add this after some pictures, such as the heart, without the user knowing.
const EMOJI_STYLE: char = '\u{FE0F}';
/// Folding the case of the Turkish `İ` leaves this behind.
const DOT_ABOVE: char = '\u{307}';
/// Symbols by category that draw nothing: the empty Braille cell, the null notehead, the object placeholder.
const BLANK_SYMBOLS: [char; 3] = ['\u{2800}', '\u{1D159}', '\u{FFFC}'];
/// The computer's name on the wire, then as a window translates it.
const COMPUTER: [&str; 2] = ["Computer", "电脑"];

/// 1 to 20 visible characters of any script, composed, trimmed, and with single spaces between words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct Nickname(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::EnumIter, strum::IntoStaticStr)]
pub enum BadNickname {
    #[error("A nickname cannot be empty.")]
    #[strum(serialize = "nickname_empty")]
    Empty,
    #[error("A nickname can have at most 20 characters.")]
    #[strum(serialize = "nickname_too_long")]
    TooLong,
    #[error("A nickname cannot contain control or invisible characters.")]
    #[strum(serialize = "nickname_invisible")]
    Invisible,
}

/// A nickname with its case, width and look-alike letters ironed out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

impl NameKey {
    /// The key of any text. Part of a nickname gives part of that nickname's key, so it serves for searching.
    /// Only the first 128 characters count, since some take long to iron out.
    pub fn of(text: &str) -> Self {
        let key = fold(&looks(&fold(&text.chars().take(128).nfkc().collect::<String>())));
        let mut characters: Vec<char> = key.chars().collect();
        characters.dedup_by(|next, previous| adds_nothing(*previous, *next));
        Self(characters.into_iter().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether a character is lost to the eye after the one before: a mark on itself, or a dot on an `i`.
fn adds_nothing(previous: char, next: char) -> bool {
    next == previous && category(next) == GeneralCategory::NonspacingMark
        || matches!((previous, next), ('i' | 'j', DOT_ABOVE))
}

fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

fn fold(text: &str) -> String {
    text.chars().default_case_fold().collect()
}

fn looks(text: &str) -> String {
    skeleton(text).collect()
}

impl Nickname {
    pub const MAX_CHARS: usize = 20;

    /// Stands for a player whose account is deleted.
    pub fn deleted() -> Self {
        Self("—".to_owned())
    }

    /// The name on the seat of a hall's computer.
    pub fn computer() -> Self {
        Self(COMPUTER[0].to_owned())
    }

    pub fn is_computer(&self) -> bool {
        self.0 == COMPUTER[0]
    }

    /// No person may take such a name.
    pub fn passes_for_computer(&self) -> bool {
        COMPUTER.iter().any(|&name| self.is_same_as(&Self(name.to_owned())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Two nicknames are the same if they share a key.
    ///
    /// Case and looks do not commute: `I` is the capital of `i` but looks like `l`. One key for each order
    /// makes "Ali" the same as both "ALI" and "AIi", and still not the same as "All".
    pub fn keys(&self) -> [NameKey; 2] {
        [NameKey::of(&self.0), NameKey::of(&looks(&self.0.nfkc().collect::<String>()))]
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let keys = self.keys();
        other.keys().iter().any(|key| keys.contains(key))
    }
}

fn is_visible(previous: Option<char>, character: char) -> bool {
    if character == EMOJI_STYLE {
        return previous
            .is_some_and(|picture| CodePointSetData::new::<ExtendedPictographic>().contains(picture));
    }
    let category = category(character);
    let floating_mark =
        GeneralCategoryGroup::Mark.contains(category) && previous.is_none_or(char::is_whitespace);
    !(floating_mark
        || GeneralCategoryGroup::Other.contains(category)
        || matches!(category, GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || BLANK_SYMBOLS.contains(&character))
}

impl FromStr for Nickname {
    type Err = BadNickname;

    fn from_str(typed: &str) -> Result<Self, BadNickname> {
        let typed = typed.trim();
        let previous = [None].into_iter().chain(typed.chars().map(Some));
        if !previous.zip(typed.chars()).all(|(previous, character)| is_visible(previous, character)) {
            return Err(BadNickname::Invisible);
        }
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        match name.chars().count() {
            0 => Err(BadNickname::Empty),
            1..=Self::MAX_CHARS => Ok(Self(name)),
            _ => Err(BadNickname::TooLong),
        }
    }
}

impl TryFrom<String> for Nickname {
    type Error = BadNickname;

    fn try_from(typed: String) -> Result<Self, BadNickname> {
        typed.parse()
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
