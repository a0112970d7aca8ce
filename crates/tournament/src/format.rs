//! The three formats, their limits, and what each gives for a round without a game.

use serde::{Deserialize, Serialize};

use crate::{Rating, Refusal, Score};

/// Those who have withdrawn count too.
pub const MAX_ENTRANTS: usize = 500;
/// A round robin grows with the square of its field: this is already 19,900 games.
pub const MAX_ROUND_ROBIN_ENTRANTS: usize = 200;
/// The most rounds of a Swiss or McMahon.
pub const MAX_ROUNDS: u8 = 20;

/// Late entries and pairings by hand lengthen a round robin, but not beyond this.
const MAX_ROUND_ROBIN_ROUNDS: usize = 1000;
/// One Go rank, which is one McMahon point.
const RATING_PER_POINT: u16 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    RoundRobin,
    Swiss {
        rounds: u8,
    },
    /// A Swiss in which entrants start on a point for each full 100 of rating, up to the `bar`.
    #[serde(rename = "mcmahon")]
    McMahon {
        rounds: u8,
        bar: Rating,
    },
}

impl Format {
    pub fn max_entrants(self) -> usize {
        if self == Self::RoundRobin { MAX_ROUND_ROBIN_ENTRANTS } else { MAX_ENTRANTS }
    }

    pub(crate) fn max_rounds(self) -> usize {
        match self {
            Self::RoundRobin => MAX_ROUND_ROBIN_ROUNDS,
            Self::Swiss { rounds } | Self::McMahon { rounds, .. } => rounds.into(),
        }
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        let sensible = self == Self::RoundRobin || (1..=MAX_ROUNDS.into()).contains(&self.max_rounds());
        sensible.then_some(()).ok_or(Refusal::BadRoundCount)
    }

    pub(crate) fn starting_score(self, rating: Rating) -> Score {
        match self {
            Self::McMahon { bar, .. } => Score::points(rating.min(bar).0 / RATING_PER_POINT),
            Self::RoundRobin | Self::Swiss { .. } => Score::ZERO,
        }
    }

    /// A bye in a round robin is only a rest: it costs nobody a game.
    pub(crate) fn bye_score(self) -> Score {
        if self == Self::RoundRobin { Score::ZERO } else { Score::ONE }
    }

    /// McMahon custom keeps an absent player among opponents of the same strength.
    pub(crate) fn absence_score(self) -> Score {
        if matches!(self, Self::McMahon { .. }) { Score::HALF } else { Score::ZERO }
    }
}
