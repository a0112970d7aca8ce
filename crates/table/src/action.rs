//! What a player can ask of a table. These are also the wire's requests about a game.

use serde::{Deserialize, Serialize};
use stonehall_rules::gomoku::Choice;
use stonehall_rules::{Move, Point};

use crate::{Millis, OfferKind, Ply, Seq};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Move {
        ply: Ply,
        at: Move,
        /// The last event that the player had seen, so that a move cannot outlive a takeback.
        #[serde(skip_serializing_if = "Option::is_none")]
        seq: Option<Seq>,
        /// How long the player thought, by their own clock. The rest of the turn was lag.
        #[serde(skip_serializing_if = "Option::is_none")]
        thought: Option<Millis>,
    },
    /// A decision in a swapping opening.
    Choose {
        ply: Ply,
        choice: Choice,
    },
    Resign,
    Offer {
        what: OfferKind,
    },
    Answer {
        offer: Seq,
        accept: bool,
    },
    /// Takes the win from an opponent who has been away too long.
    Claim,
    /// Marks the group at a point as dead or alive while a Go game is scored.
    Mark {
        at: Point,
        dead: bool,
    },
    AcceptScore {
        dead: Vec<Point>,
    },
    /// Goes back from scoring to play.
    Resume,
}
