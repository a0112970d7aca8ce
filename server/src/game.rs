//! A game as the hall and the store both know it: its table, and who sits at it.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use stonehall_protocol::{Billing, GameId, GameState, Nickname, RatingChange};
use stonehall_table::{BySeat, Millis, Seat, Table};

/// A guest or an account. It never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// People count from 1.
    pub const COMPUTER: Self = Self(0);
}

/// The players who are on the roster.
pub fn people(players: BySeat<PlayerId>) -> impl Iterator<Item = PlayerId> {
    players.0.into_iter().filter(|&player| player != PlayerId::COMPUTER)
}

/// A game's number in the store. Later games have higher ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameNumber(pub i64);

/// The number of a stored event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(pub i64);

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub i64);

impl Date {
    pub fn today() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed()))
    }
}

pub struct Game {
    pub number: GameNumber,
    pub id: GameId,
    pub players: BySeat<PlayerId>,
    pub names: BySeat<Nickname>,
    pub table: Table,
    pub ratings: Option<BySeat<RatingChange>>,
    pub billing: Billing,
    /// The events stored since the table was last stored whole.
    pub journal: Vec<EntryId>,
}

impl Game {
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.players.find(|&seated| seated == player)
    }

    pub fn is_over(&self) -> bool {
        self.table.result().is_some()
    }

    pub fn state(&self, now: Millis) -> GameState {
        GameState {
            game: self.id.clone(),
            players: self.table.by_colour(&self.names),
            table: self.table.snapshot(now),
            ratings: self.ratings.map(|ratings| self.table.by_colour(&ratings)),
            billing: self.billing,
            chat: Vec::new(),
        }
    }
}
