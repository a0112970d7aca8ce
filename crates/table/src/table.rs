//! A table's state, and what can be read from it.

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, Colour, Position, Rules};

use crate::offers::Offers;
use crate::{
    BySeat, Clock, History, Millis, Offer, OfferKind, Outcome, Ply, Scoring, Seat, Seq, Series, TimeControl,
};

/// What two players agree to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Terms {
    pub rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
}

/// Where a game is played. People at one screen have no lag and need no rules against stalling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Hall,
    OneScreen,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) terms: Terms,
    pub(crate) venue: Venue,
    pub(crate) history: History,
    pub(crate) seq: Seq,
    pub(crate) last_takeback: Seq,
    pub(crate) clocks: Option<BySeat<Clock>>,
    /// When the present turn, or scoring, began.
    pub(crate) turn_began: Millis,
    /// While the clocks are stopped: when they stopped, or when a player came back to an empty table.
    pub(crate) stopped: Option<Millis>,
    pub(crate) held: bool,
    pub(crate) offers: Offers,
    pub(crate) scoring: Scoring,
    /// Where play resumed after scoring.
    pub(crate) resumed: Vec<Ply>,
    pub(crate) away_since: BySeat<Option<Millis>>,
    pub(crate) result: Option<Outcome>,
    /// The games before this one.
    pub(crate) series: Series,
    /// A rematch or a restart, once it is agreed.
    pub(crate) agreed: Option<OfferKind>,
}

impl Table {
    pub fn new(terms: Terms, now: Millis) -> Self {
        Self::with_history(terms, Venue::Hall, History::new(terms.rules, None), now)
    }

    /// A game for two people at one screen. `first` moves first if the rules let either colour start.
    pub fn at_one_screen(terms: Terms, first: Colour, now: Millis) -> Self {
        Self::with_history(terms, Venue::OneScreen, History::new(terms.rules, Some(first)), now)
    }

    pub(crate) fn with_history(terms: Terms, venue: Venue, history: History, now: Millis) -> Self {
        Self {
            terms,
            venue,
            history,
            seq: Seq::default(),
            last_takeback: Seq::default(),
            clocks: terms.clock.map(|control| BySeat([control.start(); 2])),
            turn_began: now,
            stopped: None,
            held: false,
            offers: Offers::default(),
            scoring: Scoring::default(),
            resumed: Vec::new(),
            away_since: BySeat::default(),
            result: None,
            series: Series::default(),
            agreed: None,
        }
    }

    /// The game that the players have agreed to play next, and which of this table's seats starts it as black.
    pub fn sequel(&self, now: Millis) -> Option<(Self, Seat)> {
        let black = if self.agreed? == OfferKind::Rematch { Seat::Second } else { Seat::First };
        let series = self.series().swapped_if(self.history.colour_of(black) == Colour::White);
        let history = self.history.rewound(Ply(0));
        Some((Self { series, ..Self::with_history(self.terms, self.venue, history, now) }, black))
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The number of the last event applied.
    pub fn seq(&self) -> Seq {
        self.seq
    }

    pub fn result(&self) -> Option<Outcome> {
        self.result
    }

    /// Who must move or choose. Nobody must during scoring or after the end.
    pub fn turn(&self) -> Option<Seat> {
        (self.result.is_none() && self.scoring().is_none()).then(|| self.history.actor())
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers.open
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.away_since[seat].is_some()
    }

    /// The running score, with this game once it is over.
    pub fn series(&self) -> Series {
        self.result.map_or(self.series, |result| self.series.with(result))
    }

    /// Values by seat, rearranged by the colours that the players now hold.
    pub fn by_colour<T: Clone>(&self, values: &BySeat<T>) -> ByColour<T> {
        ByColour::from_fn(|colour| values[self.history.seat_of(colour)].clone())
    }

    /// The reverse of [`Self::by_colour`].
    pub fn by_seat<T: Clone>(&self, values: &ByColour<T>) -> BySeat<T> {
        BySeat::from_fn(|seat| values[self.history.colour_of(seat)].clone())
    }

    pub(crate) fn clocks(&self) -> Option<ByColour<Clock>> {
        self.clocks.map(|clocks| self.by_colour(&clocks))
    }
}
