//! Who played, when, and how it ended.

use std::fmt;

use stonehall_rules::{ByColour, Colour};
use stonehall_table::{Outcome, Reason};

use crate::sgf::point::{colour_from, letter};
use crate::typed::{compact, number};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub players: ByColour<Option<String>>,
    /// As the record has it. SGF asks for `2027-01-31`.
    pub date: Option<String>,
    pub event: Option<String>,
    pub result: Option<Verdict>,
}

impl Header {
    /// The day at the start of the date as `2027-01-31`, whatever separated its parts.
    pub(crate) fn day(&self) -> Option<String> {
        let mut parts = self.date.as_deref()?.split(|c: char| !c.is_ascii_digit());
        let year = parts.next().filter(|year| year.len() == 4)?;
        let mut next = || parts.next()?.parse::<u8>().ok();
        Some(format!("{year}-{:02}-{:02}", next()?, next()?))
    }
}

/// A result. It is displayed as SGF writes it: `B+3.5`, `W+R`, `0`.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Win {
        winner: Colour,
        by: Margin,
    },
    Draw,
    /// No result, or play was suspended.
    Void,
    /// A result in the record's own words.
    Other(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    Points(f64),
    Resignation,
    Time,
    Forfeit,
    Unstated,
}

impl Verdict {
    /// Reads the value of `RE`, in which `?` is an unknown result.
    pub(crate) fn parse(text: String) -> Option<Self> {
        let word = compact(&text).into_owned();
        match word.as_str() {
            "?" => None,
            "0" | "draw" | "jigo" => Some(Self::Draw),
            "void" => Some(Self::Void),
            _ => Some(Self::parse_win(&word).unwrap_or(Self::Other(text))),
        }
    }

    fn parse_win(word: &str) -> Option<Self> {
        let (winner, margin) = word.split_once('+')?;
        let by = match margin {
            "" => Margin::Unstated,
            "r" | "resign" | "resignation" => Margin::Resignation,
            "t" | "time" => Margin::Time,
            "f" | "forfeit" => Margin::Forfeit,
            points => Margin::Points(number(points)?),
        };
        Some(Self::Win { winner: colour_from(winner)?, by })
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        let by = match (outcome.score, outcome.reason) {
            (Some(score), _) => Margin::Points((score.black - score.white).as_f64().abs()),
            (_, Reason::Resignation) => Margin::Resignation,
            (_, Reason::Timeout) => Margin::Time,
            (_, Reason::Abandoned) => Margin::Forfeit,
            _ => Margin::Unstated,
        };
        match outcome.winner {
            Some(winner) => Self::Win { winner, by },
            None if outcome.is_void() => Self::Void,
            None => Self::Draw,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win { winner, by } => {
                write!(f, "{}+", letter(*winner))?;
                match by {
                    Margin::Points(points) => points.fmt(f),
                    Margin::Resignation => f.write_str("R"),
                    Margin::Time => f.write_str("T"),
                    Margin::Forfeit => f.write_str("F"),
                    Margin::Unstated => Ok(()),
                }
            }
            Self::Draw => f.write_str("0"),
            Self::Void => f.write_str("Void"),
            Self::Other(words) => f.write_str(words),
        }
    }
}
