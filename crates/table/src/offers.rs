//! Offers that wait for an answer, and the memory of refusals that stops pestering.

use serde::{Deserialize, Serialize};
use stonehall_rules::Colour;

use crate::{Ply, Refusal, Seq};

/// Moves that must be played before a player may ask again for what was turned down.
const PAUSE: usize = 2;
/// How often one player may be turned down for one thing in a game.
const MAX_REFUSALS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    /// Calls this game off and starts it again.
    Restart,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    pub seq: Seq,
    pub by: Colour,
    pub what: OfferKind,
    /// For a takeback, the number of moves that it would leave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<Ply>,
}

/// An offer that was declined, or passed over by a move, when `ply` moves had been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct TurnedDown {
    by: Colour,
    what: OfferKind,
    ply: Ply,
    /// It got no answer, because the player who made it went away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    withdrawn: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Offers {
    /// At most one of each kind.
    #[serde(rename = "offers", skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Offer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    turned_down: Vec<TurnedDown>,
}

impl Offers {
    pub fn get(&self, seq: Seq) -> Option<Offer> {
        self.open.iter().copied().find(|offer| offer.seq == seq)
    }

    pub fn of_kind(&self, what: OfferKind) -> Option<Offer> {
        self.open.iter().copied().find(|offer| offer.what == what)
    }

    pub fn check_not_pestering(&self, by: Colour, what: OfferKind, now: Ply) -> Result<(), Refusal> {
        let earlier = || self.turned_down.iter().filter(move |old| old.by == by && old.what == what);
        let mut refused = earlier().filter(|old| !old.withdrawn).peekable();
        if earlier().count() >= MAX_REFUSALS || what == OfferKind::Rematch && refused.peek().is_some() {
            Err(Refusal::OfferExhausted)
        } else if refused.any(|old| now.0.abs_diff(old.ply.0) < PAUSE) {
            Err(Refusal::OfferTooSoon)
        } else {
            Ok(())
        }
    }

    pub fn turn_down(&mut self, now: Ply, which: impl Fn(&Offer) -> bool) {
        for Offer { by, what, .. } in self.open.extract_if(.., |offer| which(offer)) {
            self.turned_down.push(TurnedDown { by, what, ply: now, withdrawn: false });
        }
    }

    /// A rematch needs both players. Leaving one's own offer counts, or it could be renewed without end.
    pub fn call_off_rematch(&mut self, leaver: Colour, now: Ply) {
        for Offer { by, what, .. } in self.open.extract_if(.., |offer| offer.what == OfferKind::Rematch) {
            if by == leaver {
                self.turned_down.push(TurnedDown { by, what, ply: now, withdrawn: true });
            }
        }
    }

    /// Follows the players when they exchange colours.
    pub fn swap_colours(&mut self) {
        let open = self.open.iter_mut().map(|offer| &mut offer.by);
        for by in open.chain(self.turned_down.iter_mut().map(|old| &mut old.by)) {
            *by = by.other();
        }
    }
}
