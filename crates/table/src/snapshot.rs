//! A whole table as data, for a player who joins or returns and for a game that is put away.

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, Colour, Move, Position};

use crate::history::Chosen;
use crate::offers::Offers;
use crate::{
    Clock, History, MAX_MOVES, Millis, Mismatch, OfferKind, Outcome, Ply, Scoring, Seq, Series, Table, Terms,
    Venue,
};

/// Times in it are spans, so it means the same on any machine's clock. What a game doesn't use is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot {
    seq: Seq,
    #[serde(flatten)]
    terms: Terms,
    moves: Vec<Move>,
    result: Option<Outcome>,
    /// The colour of the first move, where it is not the one that the rules name.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Colour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<Chosen>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<ByColour<Clock>>,
    /// How long the present turn has lasted, in a game with a clock.
    #[serde(default, skip_serializing_if = "is_default")]
    elapsed: Millis,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stopped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    held: bool,
    /// How long stopped clocks have waited for the players.
    #[serde(default, skip_serializing_if = "is_default")]
    waited: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    last_takeback: Seq,
    #[serde(flatten)]
    offers: Offers,
    #[serde(default, skip_serializing_if = "is_default")]
    scoring: Scoring,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resumed: Vec<Ply>,
    /// How long each player has been away.
    #[serde(default, skip_serializing_if = "is_default")]
    away: ByColour<Option<Millis>>,
    #[serde(default, skip_serializing_if = "is_default")]
    series: Series,
    #[serde(skip_serializing_if = "Option::is_none")]
    agreed: Option<OfferKind>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Table {
    pub fn snapshot(&self, now: Millis) -> Snapshot {
        let first = self.history.first();
        Snapshot {
            seq: self.seq,
            terms: self.terms,
            moves: self.history.moves().to_vec(),
            result: self.result,
            first: (first != Position::new(self.terms.rules).to_move()).then_some(first),
            choices: self.history.choices().to_vec(),
            clocks: self.clocks(),
            elapsed: self.countdown().map_or(Millis::ZERO, |_| self.elapsed(now)),
            stopped: self.is_stopped(),
            held: self.is_held(),
            waited: self.stopped.filter(|_| self.is_stopped()).map_or(Millis::ZERO, |since| now.since(since)),
            last_takeback: self.last_takeback,
            offers: self.offers.clone(),
            scoring: self.scoring.clone(),
            resumed: self.resumed.clone(),
            away: self.by_colour(&self.away_since).map(|since| since.map(|since| now.since(since))),
            series: self.series,
            agreed: self.agreed,
        }
    }

    pub fn restore(snapshot: Snapshot, venue: Venue, now: Millis) -> Result<Self, Mismatch> {
        if snapshot.moves.len() > MAX_MOVES {
            return Err(Mismatch);
        }
        let history =
            History::new(snapshot.terms.rules, snapshot.first).replay(&snapshot.moves, &snapshot.choices)?;
        let mut table = Self {
            seq: snapshot.seq,
            stopped: snapshot.stopped.then(|| now - snapshot.waited),
            held: snapshot.held,
            last_takeback: snapshot.last_takeback,
            offers: snapshot.offers,
            scoring: snapshot.scoring,
            resumed: snapshot.resumed,
            result: snapshot.result,
            series: snapshot.series,
            agreed: snapshot.agreed,
            ..Self::with_history(snapshot.terms, venue, history, now - snapshot.elapsed)
        };
        table.set_clocks(snapshot.clocks);
        table.away_since = table.by_seat(&snapshot.away.map(|span| span.map(|span| now - span)));
        let fits = table.history.choices() == snapshot.choices
            && table.offers().iter().all(|offer| table.offer_fits(offer.what, offer.ply))
            && table.resumed.iter().all(|&resumed| resumed <= table.history.ply())
            && table.can_be_dead(&table.scoring.dead);
        if fits { Ok(table) } else { Err(Mismatch) }
    }
}
