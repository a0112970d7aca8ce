//! The settings of a Go game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::rules::{check_size, narrow};
use crate::{Halves, Point, RulesError, stars};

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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ScoringRule"))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scoring {
    /// Living stones and territory count. Played with positional superko.
    #[default]
    Area,
    /// Territory and prisoners count. Played with simple ko.
    Territory,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GoRules"))]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    size: u8,
    komi: Halves,
    handicap: u8,
    scoring: Scoring,
}

impl Rules {
    pub const SIZES: RangeInclusive<u8> = 5..=19;
    /// The handicaps other than none.
    pub const HANDICAPS: RangeInclusive<u8> = 2..=9;
    /// The most komi that either side can be given.
    pub const MAX_KOMI: Halves = Halves::whole(150);
    const DEFAULT_SIZE: u8 = 19;

    /// No `komi` means [`default_komi`](Self::default_komi).
    pub fn new(size: u8, komi: Option<Halves>, handicap: u8, scoring: Scoring) -> Result<Self, RulesError> {
        check_size(size, Self::SIZES)?;
        if handicap != 0 && !Self::HANDICAPS.contains(&handicap) {
            return Err(RulesError::Handicap);
        }
        let komi = komi.unwrap_or(Self::default_komi(handicap, scoring));
        if komi.halves().saturating_abs() > Self::MAX_KOMI.halves() {
            return Err(RulesError::Komi);
        }
        Ok(Self { size, komi, handicap, scoring })
    }

    /// 7.5 by area, 6.5 by territory, and 0.5 with a handicap.
    pub const fn default_komi(handicap: u8, scoring: Scoring) -> Halves {
        Halves::new(match (handicap, scoring) {
            (0, Scoring::Area) => 15,
            (0, Scoring::Territory) => 13,
            _ => 1,
        })
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub const fn komi(&self) -> Halves {
        self.komi
    }

    pub const fn handicap(&self) -> u8 {
        self.handicap
    }

    pub const fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Where black's handicap stones stand before white's first move.
    pub fn handicap_points(&self) -> Vec<Point> {
        stars::handicap(self.size, self.handicap)
    }
}

impl Default for Rules {
    fn default() -> Self {
        let scoring = Scoring::default();
        Self { size: Self::DEFAULT_SIZE, komi: Self::default_komi(0, scoring), handicap: 0, scoring }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Unchecked {
    size: Option<i64>,
    komi: Option<f64>,
    handicap: Option<i64>,
    scoring: Option<Scoring>,
}

impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(Unchecked { size, komi, handicap, scoring }: Unchecked) -> Result<Self, RulesError> {
        Self::new(
            size.map_or(Self::DEFAULT_SIZE, narrow),
            komi.map(Halves::try_from).transpose().map_err(|_| RulesError::Komi)?,
            handicap.map_or(0, narrow),
            scoring.unwrap_or_default(),
        )
    }
}
