//! What an organiser can do to a game: stop it for a while, or end it.

use serde::{Deserialize, Serialize};
use stonehall_rules::Colour;

use crate::{Event, Millis, Outcome, Reason, Refusal, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    BlackWins,
    WhiteWins,
    Draw,
    Abort,
}

impl Ruling {
    pub fn win_for(colour: Colour) -> Self {
        match colour {
            Colour::Black => Self::BlackWins,
            Colour::White => Self::WhiteWins,
        }
    }
}

impl Table {
    pub fn rule(&self, ruling: Ruling, now: Millis) -> Result<Event, Refusal> {
        let outcome = match ruling {
            _ if self.result.is_some() => return Err(Refusal::GameOver),
            Ruling::BlackWins => Outcome::won(Colour::Black, Reason::Abandoned),
            Ruling::WhiteWins => Outcome::won(Colour::White, Reason::Abandoned),
            Ruling::Draw => Outcome::without_winner(Reason::Agreement),
            Ruling::Abort => Outcome::without_winner(Reason::Aborted),
        };
        Ok(self.ended(Outcome { ruled: true, ..outcome }, now))
    }

    pub fn is_held(&self) -> bool {
        self.held && self.result.is_none()
    }

    /// The event that stops the game or lets it go on, unless it is so already.
    pub fn hold(&self, on: bool, now: Millis) -> Option<Event> {
        let event = if on { Event::Held { clocks: self.interrupted_clocks(now) } } else { Event::Released };
        (self.result.is_none() && self.held != on).then_some(event)
    }

    /// Every wait starts afresh, since a player may well have left the table during the hold.
    pub(crate) fn release(&mut self, now: Millis) {
        (self.held, self.turn_began) = (false, now);
        for since in self.away_since.0.iter_mut().chain([&mut self.stopped]).flatten() {
            *since = now;
        }
    }
}
