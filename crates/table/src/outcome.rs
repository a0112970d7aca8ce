//! How a game ended, and the running score of a series of rematches.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, Colour, Ending, Halves};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    pub winner: Option<Colour>,
    pub reason: Reason,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<ByColour<Halves>>,
    /// The organiser ended the game. `reason` is then the nearest of the usual ones.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ruled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Five,
    FullBoard,
    Score,
    Resignation,
    Agreement,
    Timeout,
    Abandoned,
    Aborted,
}

impl Outcome {
    pub(crate) fn won(winner: Colour, reason: Reason) -> Self {
        Self { winner: Some(winner), reason, score: None, ruled: false }
    }

    pub(crate) fn without_winner(reason: Reason) -> Self {
        Self { winner: None, reason, score: None, ruled: false }
    }

    pub(crate) fn scored(score: ByColour<Halves>) -> Self {
        let winner = match score.black.cmp(&score.white) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        };
        Self { winner, reason: Reason::Score, score: Some(score), ruled: false }
    }

    /// Whether the game counts as neither a win nor a draw.
    pub fn is_void(&self) -> bool {
        self.winner.is_none() && matches!(self.reason, Reason::Abandoned | Reason::Aborted)
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Five { winner, .. } => Self::won(winner, Reason::Five),
            Ending::FullBoard => Self::without_winner(Reason::FullBoard),
            Ending::Passes => Self::without_winner(Reason::Agreement),
            Ending::Discs(discs) => Self::scored(discs.map(|count| Halves::whole(count.into()))),
        }
    }
}

/// Games won by the players who now hold each colour, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Series {
    pub wins: ByColour<u32>,
    pub draws: u32,
}

impl Series {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn with(mut self, outcome: Outcome) -> Self {
        let tally = match outcome.winner {
            Some(winner) => &mut self.wins[winner],
            None if outcome.is_void() => return self,
            None => &mut self.draws,
        };
        *tally = tally.saturating_add(1);
        self
    }

    pub(crate) fn swapped_if(self, swap: bool) -> Self {
        if swap { Self { wins: self.wins.swapped(), ..self } } else { self }
    }
}
