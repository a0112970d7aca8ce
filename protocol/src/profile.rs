//! Ratings, results and past games. Dates are seconds since 1970, UTC.

use serde::{Deserialize, Serialize};
use stonehall_rules::{Colour, GameKind};

use crate::{GameState, Nickname, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rating {
    pub rating: i32,
    /// It rests on too few recent games to be trusted.
    pub provisional: bool,
}

/// A player's rating at the start of a game and, once the game has counted, what it changed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RatingChange {
    #[serde(flatten)]
    pub before: Rating,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Profile {
    pub nickname: Nickname,
    pub account: bool,
    /// One for each kind of game.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    pub kind: GameKind,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub rating: Option<Rating>,
    /// The rating after each of the latest rated games, oldest first.
    pub chart: Vec<i32>,
}

/// Asks for finished games, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HistoryQuery {
    /// Whose games: an account's or, if it is missing, one's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nickname: Option<Nickname>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<GameKind>,
    /// Part of the opponent's nickname.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub opponent: String,
    /// Asks for everybody's games in this tournament instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// The `next` of the page before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HistoryPage {
    pub games: Vec<PastGame>,
    /// There are older games.
    pub next: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PastGame {
    pub ended: i64,
    /// The colour of the player whose history this is.
    pub colour: Colour,
    #[serde(flatten)]
    pub state: GameState,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Leader {
    pub nickname: Nickname,
    #[serde(flatten)]
    pub rating: Rating,
    /// Rated games played.
    pub games: u32,
}
