//! What a line of chat may be.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Nickname;

/// One line of 1 to 500 characters. Line breaks and other control characters have become spaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct ChatText(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::EnumIter, strum::IntoStaticStr)]
pub enum BadChat {
    #[error("A chat line cannot be empty.")]
    #[strum(serialize = "chat_empty")]
    Empty,
    #[error("A chat line can have at most 500 characters.")]
    #[strum(serialize = "chat_too_long")]
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChatLine {
    pub from: Nickname,
    pub text: ChatText,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spectator: bool,
}

impl ChatLine {
    pub fn new(from: Nickname, text: ChatText) -> Self {
        Self { from, text, spectator: false }
    }
}

impl ChatText {
    pub const MAX_CHARS: usize = 500;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ChatText {
    type Err = BadChat;

    fn from_str(typed: &str) -> Result<Self, BadChat> {
        // A line that could break, or reverse what follows it, could pass for somebody else's.
        let disrupts =
            |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let line = typed.replace(disrupts, " ");
        match line.trim().chars().count() {
            0 => Err(BadChat::Empty),
            1..=Self::MAX_CHARS => Ok(Self(line.trim().to_owned())),
            _ => Err(BadChat::TooLong),
        }
    }
}

impl TryFrom<String> for ChatText {
    type Error = BadChat;

    fn try_from(typed: String) -> Result<Self, BadChat> {
        typed.parse()
    }
}
