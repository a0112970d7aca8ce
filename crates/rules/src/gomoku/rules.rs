//! The settings of a Gomoku game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::rules::{check_size, narrow};
use crate::{Colour, RulesError};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Variant {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has forbidden points; white wins with five or more.
    Renju,
}

impl Variant {
    pub(super) fn overline_wins(self, colour: Colour) -> bool {
        match self {
            Self::Freestyle => true,
            Self::Standard => false,
            Self::Renju => colour == Colour::White,
        }
    }
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Opening {
    #[default]
    Free,
    Swap2,
    Taraguchi10,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GomokuRules"))]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    variant: Variant,
    size: u8,
    opening: Opening,
}

impl Rules {
    pub const SIZES: RangeInclusive<u8> = 9..=20;
    const DEFAULT_SIZE: u8 = 15;

    pub fn new(variant: Variant, size: u8, opening: Opening) -> Result<Self, RulesError> {
        check_size(size, Self::SIZES)?;
        if opening == Opening::Taraguchi10 && size.is_multiple_of(2) {
            return Err(RulesError::NoCentre);
        }
        Ok(Self { variant, size, opening })
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub const fn opening(&self) -> Opening {
        self.opening
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { variant: Variant::default(), size: Self::DEFAULT_SIZE, opening: Opening::default() }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Unchecked {
    variant: Option<Variant>,
    size: Option<i64>,
    opening: Option<Opening>,
}

impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(Unchecked { variant, size, opening }: Unchecked) -> Result<Self, RulesError> {
        Self::new(
            variant.unwrap_or_default(),
            size.map_or(Self::DEFAULT_SIZE, narrow),
            opening.unwrap_or_default(),
        )
    }
}
