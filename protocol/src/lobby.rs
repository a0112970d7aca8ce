//! The lobby as a client is shown it, and challenges.

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, Colour, GameKind};
use stonehall_table::Terms;

use crate::{GameId, Nickname, Rating};

/// The counts are exact. The lists are capped: players and seeks to those who came first, games to the latest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Lobby {
    pub online: usize,
    /// Unfinished games that are not private.
    pub games: usize,
    pub players: Vec<LobbyPlayer>,
    pub seeks: Vec<Seek>,
    /// Games with a player present.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub live: Vec<LiveGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LobbyPlayer {
    pub nickname: Nickname,
    pub activity: Activity,
    /// Whether the nickname is reserved by a password.
    pub account: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub organiser: bool,
    /// For each game that the player has played rated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ratings: Vec<(GameKind, Rating)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Seeking,
    Playing,
    #[serde(other)]
    Idle,
}

/// Somebody who is waiting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Seek {
    pub nickname: Nickname,
    #[serde(flatten)]
    pub terms: Terms,
    /// In a seek for a rated game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LiveGame {
    pub game: GameId,
    #[serde(flatten)]
    pub players: ByColour<Nickname>,
    #[serde(flatten)]
    pub terms: Terms,
    /// The computer's level, if it is one of the players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<u8>,
}

/// A game that one player proposes to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Challenge {
    /// The other player.
    pub nickname: Nickname,
    #[serde(flatten)]
    pub terms: Terms,
    /// The challenger's colour. Without one, it is drawn by lot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
}

/// A player's open challenges.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Challenges {
    pub received: Vec<Challenge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sent: Option<Challenge>,
}
