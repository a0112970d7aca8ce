//! Which game is played, and how.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::gomoku::{Opening, Variant};
use crate::{Point, go, gomoku, reversi, stars};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameKind {
    Gomoku,
    Go,
    Reversi,
}

/// What holds for a game whatever its options.
pub(crate) struct Traits {
    forces_passes: bool,
    has_discs: bool,
    /// The letters of the columns, from the left.
    pub columns: &'static str,
    pub counts_rows_from_the_top: bool,
}

impl GameKind {
    pub(crate) const fn traits(self) -> Traits {
        const STONES: Traits = Traits {
            forces_passes: false,
            has_discs: false,
            columns: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            counts_rows_from_the_top: false,
        };
        match self {
            Self::Gomoku => STONES,
            Self::Go => Traits { columns: "ABCDEFGHJKLMNOPQRSTUVWXYZ", ..STONES },
            Self::Reversi => Traits {
                forces_passes: true,
                has_discs: true,
                columns: "abcdefghijklmnopqrstuvwxyz",
                counts_rows_from_the_top: true,
            },
        }
    }
}

/// Valid once built. Reading fills in defaults and ignores unknown fields; writing gives every field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Rules {
    Gomoku(gomoku::Rules),
    Go(go::Rules),
    Reversi,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("size must be from {min} to {max}")]
    Size { min: u8, max: u8 },
    #[error("size must be odd for the taraguchi10 opening, which starts on the centre point")]
    NoCentre,
    #[error("komi must be a multiple of 0.5 from -{max} to {max}", max = go::Rules::MAX_KOMI)]
    Komi,
    #[error("handicap must be 0, or from {} to {}", go::Rules::HANDICAPS.start(), go::Rules::HANDICAPS.end())]
    Handicap,
}

impl Rules {
    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Gomoku(_) => GameKind::Gomoku,
            Self::Go(_) => GameKind::Go,
            Self::Reversi => GameKind::Reversi,
        }
    }

    pub const fn size(&self) -> u8 {
        match self {
            Self::Gomoku(rules) => rules.size(),
            Self::Go(rules) => rules.size(),
            Self::Reversi => reversi::SIZE,
        }
    }

    /// The points marked with a dot. Reversi has none: its dots lie between the squares.
    pub fn star_points(&self) -> Vec<Point> {
        if self.has_discs() { Vec::new() } else { stars::marked(self.size()) }
    }

    /// Whether a player may choose to pass. Reversi's passes are forced, not chosen.
    pub fn allows_pass(&self) -> bool {
        match self {
            Self::Gomoku(rules) => rules.variant() == Variant::Renju,
            Self::Go(_) => true,
            Self::Reversi => false,
        }
    }

    /// Whether a player who has no legal point passes without being asked.
    pub const fn forces_passes(&self) -> bool {
        self.kind().traits().forces_passes
    }

    /// Whether the pieces are discs that lie in squares and turn over, and not stones on the lines.
    pub const fn has_discs(&self) -> bool {
        self.kind().traits().has_discs
    }

    /// Whether the first stones are placed under a protocol, in which the colours may change hands.
    pub fn has_opening(&self) -> bool {
        matches!(self, Self::Gomoku(rules) if rules.opening() != Opening::Free)
    }

    /// Whether neither colour is given a start, as a rated game requires.
    pub fn is_even(&self) -> bool {
        match *self {
            Self::Go(rules) => go::Rules::new(rules.size(), None, 0, rules.scoring()) == Ok(rules),
            Self::Gomoku(_) | Self::Reversi => true,
        }
    }

    /// The same game on another board, without a handicap. `None` if it has no such board.
    pub fn with_size(self, size: u8) -> Option<Self> {
        match self {
            Self::Gomoku(old) => {
                gomoku::Rules::new(old.variant(), size, old.opening()).ok().map(Self::Gomoku)
            }
            Self::Go(old) => go::Rules::new(size, Some(old.komi()), 0, old.scoring()).ok().map(Self::Go),
            Self::Reversi => (size == self.size()).then_some(self),
        }
    }

    /// Whether white could move first. Fouls, openings and handicaps all fix the first colour.
    pub fn either_may_start(&self) -> bool {
        match self {
            Self::Gomoku(rules) => rules.variant() != Variant::Renju && rules.opening() == Opening::Free,
            Self::Go(rules) => rules.handicap() == 0,
            Self::Reversi => true,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        GameKind::Gomoku.into()
    }
}

/// A game's default rules.
impl From<GameKind> for Rules {
    fn from(kind: GameKind) -> Self {
        match kind {
            GameKind::Gomoku => Self::Gomoku(gomoku::Rules::default()),
            GameKind::Go => Self::Go(go::Rules::default()),
            GameKind::Reversi => Self::Reversi,
        }
    }
}

pub(crate) fn check_size(size: u8, sizes: RangeInclusive<u8>) -> Result<(), RulesError> {
    let (min, max) = sizes.into_inner();
    if (min..=max).contains(&size) { Ok(()) } else { Err(RulesError::Size { min, max }) }
}

/// Numbers are read wide and narrowed here, so that -1 and 300 both fail the check that names their field.
pub(crate) fn narrow(number: i64) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}
