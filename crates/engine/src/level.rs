//! How well a built-in player plays.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// From 1, which a beginner can beat, to 8. Serialised as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from {} to {}", Level::WEAKEST, Level::STRONGEST)]
pub struct BadLevel;

impl Level {
    pub const ALL: [Self; 8] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    pub const WEAKEST: Self = Self(1);
    /// Sound, and quick enough to go over a whole game.
    pub const COACH: Self = Self(6);
    pub const STRONGEST: Self = Self(8);

    pub const fn get(self) -> u8 {
        self.0
    }

    /// This level's row of a table.
    pub(crate) fn pick<T: Copy>(self, rows: &[T; Self::ALL.len()]) -> T {
        rows[usize::from(self.0) - 1]
    }

    /// A level is a fixed amount of work. Only a slow or busy machine meets this limit first.
    pub(crate) fn patience(self) -> Duration {
        Duration::from_millis(self.pick(&[450, 450, 450, 450, 450, 1000, 2000, 3000]))
    }

    /// Only the strongest level gives up repeatable games for the sake of more threads.
    pub(crate) fn threads(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        if self == Self::STRONGEST { cores().min(4) } else { 1 }
    }
}

impl TryFrom<u8> for Level {
    type Error = BadLevel;

    fn try_from(number: u8) -> Result<Self, BadLevel> {
        Self::ALL.into_iter().find(|level| level.0 == number).ok_or(BadLevel)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Self, BadLevel> {
        text.parse::<u8>().map_err(|_| BadLevel)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
