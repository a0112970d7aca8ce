//! What happens at a table. These are also the wire's numbered events.
//!
//! `by` and `clocks` name players by the colours that they held before the event.

use serde::{Deserialize, Serialize};
use stonehall_rules::gomoku::Choice;
use stonehall_rules::{ByColour, Colour, Move, Point};

use crate::{Clock, OfferKind, Outcome, Ply, Seq};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Moved {
        ply: Ply,
        /// The stone's colour, which in an opening need not be the player's.
        by: Colour,
        at: Move,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<ByColour<Clock>>,
    },
    Chose {
        by: Colour,
        choice: Choice,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<ByColour<Clock>>,
    },
    Offered {
        by: Colour,
        what: OfferKind,
        /// For a takeback, the number of moves that it would leave.
        #[serde(skip_serializing_if = "Option::is_none")]
        ply: Option<Ply>,
    },
    Declined {
        offer: Seq,
    },
    /// A rematch or a restart was agreed. A new game follows.
    Accepted {
        offer: Seq,
    },
    TakenBack {
        ply: Ply,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<ByColour<Clock>>,
    },
    /// `dead` is every stone that is now marked.
    Marked {
        by: Colour,
        dead: Vec<Point>,
    },
    ScoreAccepted {
        by: Colour,
        dead: Vec<Point>,
    },
    /// Play goes on after scoring. `by` is nobody when the time for scoring ran out.
    Resumed {
        by: Option<Colour>,
    },
    Away {
        by: Colour,
    },
    Back {
        by: Colour,
    },
    /// The server has been out of action, so no time runs until the players are there.
    ClockStopped {
        clocks: ByColour<Clock>,
    },
    ClockStarted,
    /// The organiser has stopped the game. Nobody moves and no time runs.
    Held {
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<ByColour<Clock>>,
    },
    Released,
    Ended {
        result: Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks: Option<ByColour<Clock>>,
    },
}
