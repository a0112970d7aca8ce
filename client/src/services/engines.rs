//! Computer players, built in or added by the user.

use serde::{Deserialize, Serialize};
use stonehall_engine::Level;
use stonehall_rules::GameKind;

use crate::platform::Program;
use crate::words;

/// A Gomocup or GTP program on this computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outside {
    pub name: String,
    pub game: GameKind,
    pub program: Program,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Engine {
    BuiltIn(Level),
    Outside(Outside),
}

impl Engine {
    pub const COACH: Self = Self::BuiltIn(Level::COACH);

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(level) => words::computer(level.get()),
            Self::Outside(outside) => outside.name.clone(),
        }
    }
}
