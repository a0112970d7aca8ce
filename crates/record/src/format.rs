//! The formats, their file extensions and the games they are for.

use stonehall_rules::GameKind;
use strum::{Display, EnumIter, EnumString, IntoEnumIterator as _, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumIter, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Format {
    /// The Smart Game Format: any game, and the only one with variations and comments.
    Sgf,
    /// Gomoku as Piskvork and Gomocup save it.
    Psq,
    /// Gomoku as a run of points: `h8i9h10`.
    Pos,
    /// Reversi as a run of squares: `f5d6c3`.
    Transcript,
    /// Reversi in the Generic Game Format of the GGS server.
    Ggf,
}

impl Format {
    /// Every format's extension, for an open dialog.
    pub fn extensions() -> Vec<&'static str> {
        Self::iter().map(Self::extension).collect()
    }

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Pos => "pos",
            Self::Transcript => "txt",
            Self::Ggf => "ggf",
        }
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The formats that a game can be saved in, SGF first.
    pub fn for_game(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Gomoku => &[Self::Sgf, Self::Psq, Self::Pos],
            GameKind::Go => &[Self::Sgf],
            GameKind::Reversi => &[Self::Sgf, Self::Transcript, Self::Ggf],
        }
    }
}
