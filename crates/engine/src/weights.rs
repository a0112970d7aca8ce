//! The trained evaluations, one file for each game.
//!
//! A native program holds them in its own image, of which the system reads only the pages in use. A browser
//! fetches a game's file from the hall before its first search, and hands it to `supply`.

use stonehall_rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, strum::EnumCount)]
#[strum(serialize_all = "lowercase")]
pub enum Weights {
    Gomoku,
    Go,
    Reversi,
}

impl Weights {
    pub const fn of(rules: Rules) -> Self {
        match rules {
            Rules::Gomoku(_) => Self::Gomoku,
            Rules::Go(_) => Self::Go,
            Rules::Reversi => Self::Reversi,
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl Weights {
    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; <Weights as strum::EnumCount>::COUNT] = [
            include_bytes!("../weights/gomoku.bin"),
            include_bytes!("../weights/go.bin"),
            include_bytes!("../weights/reversi.bin"),
        ];
        FILES[self as usize]
    }
}

#[cfg(target_family = "wasm")]
static SUPPLIED: [std::sync::OnceLock<Vec<u8>>; <Weights as strum::EnumCount>::COUNT] =
    [const { std::sync::OnceLock::new() }; _];

#[cfg(target_family = "wasm")]
impl Weights {
    pub fn is_supplied(self) -> bool {
        SUPPLIED[self as usize].get().is_some()
    }

    pub fn supply(self, bytes: Vec<u8>) {
        SUPPLIED[self as usize].get_or_init(|| bytes);
    }

    pub fn bytes(self) -> &'static [u8] {
        SUPPLIED[self as usize].get().expect("weights are supplied before a search")
    }
}
