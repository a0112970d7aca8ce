//! The colours that a board can have.

use egui::Color32;
use serde::{Deserialize, Serialize};

use crate::theme::rgb;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BoardTheme {
    Walnut,
    Paper,
    Slate,
    /// Also stands in for a theme from a later version.
    #[default]
    #[serde(other)]
    Kaya,
}

pub struct Colours {
    /// The lightest and the darkest of the grain, for Go and Gomoku.
    pub grain: [Color32; 2],
    pub ink: Color32,
    /// Reversi's cloth and its frame.
    pub baize: [Color32; 2],
}

impl BoardTheme {
    pub const fn colours(self) -> Colours {
        let [light, dark, ink, baize, frame] = match self {
            Self::Kaya => [0xECC580, 0xCE9C56, 0x3A2710, 0x2B7A52, 0x18422E],
            Self::Walnut => [0xBE9168, 0x93643E, 0x21130A, 0x8A5A44, 0x3E261B],
            Self::Paper => [0xEAE2CF, 0xE2D8C1, 0x26221B, 0x76937F, 0x33463A],
            Self::Slate => [0x9FB0BA, 0x8A9CA8, 0x16212A, 0x4A7399, 0x1F3347],
        };
        Colours { grain: [rgb(light), rgb(dark)], ink: rgb(ink), baize: [rgb(baize), rgb(frame)] }
    }
}
