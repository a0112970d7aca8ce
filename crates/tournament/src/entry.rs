//! What is known about an entrant, apart from their games.

use serde::{Deserialize, Serialize};

use crate::{Format, Rating, Refusal, Score};

pub const MAX_NAME_CHARS: usize = 64;
pub const MAX_STARTING_SCORE: Score = Score::points(1000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    pub name: String,
    pub rating: Rating,
    /// The organiser's choice, in place of the McMahon score that follows from the rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Score>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
}

impl Entry {
    pub fn starting_score(&self, format: Format) -> Score {
        self.start.unwrap_or_else(|| format.starting_score(self.rating))
    }

    pub(crate) fn check(&self, format: Format) -> Result<(), Refusal> {
        let name = &self.name;
        if name.trim().is_empty() || name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control)
        {
            return Err(Refusal::BadName);
        }
        match self.start {
            Some(_) if !matches!(format, Format::McMahon { .. }) => Err(Refusal::NotMcmahon),
            Some(start) if start > MAX_STARTING_SCORE => Err(Refusal::BadStartingScore),
            _ => Ok(()),
        }
    }
}
