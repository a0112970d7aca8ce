//! Time controls, and the arithmetic of one player's clock.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Millis;

/// The most lag that one move is forgiven, and what a player starts with.
const MAX_CREDIT: Millis = Millis(1000);
/// What each move earns back, so that a client that lies about lag gains this much a move at most.
const CREDIT_PER_MOVE: Millis = Millis(100);

/// How time is given, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Pace {
    Fischer { main: u32, increment: u32 },
    Byoyomi { main: u32, periods: u32, period: u32 },
    PerMove { limit: u32 },
}

/// A [`Pace`] whose numbers are in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Pace")]
pub struct TimeControl(Pace);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock's {field} must be from {} to {}", range.start(), range.end())]
pub struct BadTimeControl {
    field: &'static str,
    range: RangeInclusive<u32>,
}

impl TryFrom<Pace> for TimeControl {
    type Error = BadTimeControl;

    fn try_from(pace: Pace) -> Result<Self, BadTimeControl> {
        let check = |field, value, range: RangeInclusive<u32>| {
            if range.contains(&value) { Ok(()) } else { Err(BadTimeControl { field, range }) }
        };
        match pace {
            Pace::Fischer { main, increment } => {
                check("main", main, 1..=Self::MAX_MAIN)?;
                check("increment", increment, 0..=Self::MAX_PER_MOVE)?;
            }
            Pace::Byoyomi { main, periods, period } => {
                check("main", main, 0..=Self::MAX_MAIN)?;
                check("periods", periods, 1..=Self::MAX_PERIODS)?;
                check("period", period, 1..=Self::MAX_PER_MOVE)?;
            }
            Pace::PerMove { limit } => check("limit", limit, 1..=Self::MAX_PER_MOVE)?,
        }
        Ok(Self(pace))
    }
}

/// One player's time at the start of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Clock {
    /// Main time.
    pub ms: Millis,
    /// Periods that follow the main time. A limit per move is one period.
    pub periods: u32,
    /// Lag that can still be forgiven.
    pub credit: Millis,
}

/// What a clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// What is left of the main time or, after it, of this period. Never negative.
    pub left: Millis,
    /// Periods left, the running one included.
    pub periods: u32,
    pub in_period: bool,
}

impl TimeControl {
    pub const MAX_MAIN: u32 = 10 * 3600;
    pub const MAX_PER_MOVE: u32 = 3600;
    pub const MAX_PERIODS: u32 = 30;

    pub fn pace(self) -> Pace {
        self.0
    }

    pub(crate) fn start(self) -> Clock {
        let (main, periods) = match self.0 {
            Pace::Fischer { main, .. } => (main, 0),
            Pace::Byoyomi { main, periods, .. } => (main, periods),
            Pace::PerMove { .. } => (0, 1),
        };
        Clock { ms: Millis::seconds(main), periods, credit: MAX_CREDIT }
    }

    fn period(self) -> Millis {
        match self.0 {
            Pace::Fischer { .. } => Millis::ZERO,
            Pace::Byoyomi { period, .. } | Pace::PerMove { limit: period } => Millis::seconds(period),
        }
    }

    /// How long a turn can last.
    pub(crate) fn allowance(self, clock: Clock) -> Millis {
        clock.ms + Millis(self.period().0 * i64::from(clock.periods))
    }

    /// What the clock shows when a turn has lasted for `spent`.
    pub(crate) fn face(self, clock: Clock, spent: Millis) -> Face {
        let period = self.period().0;
        if spent < clock.ms || period == 0 {
            return Face { left: clock.ms.since(spent), periods: clock.periods, in_period: false };
        }
        let over = spent.since(clock.ms).0;
        let periods = clock.periods.saturating_sub(u32::try_from(over / period).unwrap_or(u32::MAX));
        let left = if periods == 0 { 0 } else { period - over % period };
        Face { left: Millis(left), periods, in_period: true }
    }

    /// The clock after a turn that was cut short. A period that was not used up starts afresh.
    pub(crate) fn interrupt(self, clock: Clock, spent: Millis) -> Clock {
        Clock { ms: clock.ms.since(spent), periods: self.face(clock, spent).periods, ..clock }
    }

    /// The clock after a move, or `None` if the move came too late.
    pub(crate) fn press(self, clock: Clock, elapsed: Millis, thought: Option<Millis>) -> Option<Clock> {
        let lag =
            thought.map_or(Millis::ZERO, |thought| elapsed.since(thought).min(elapsed).min(clock.credit));
        let spent = elapsed - lag;
        if spent >= self.allowance(clock) {
            return None;
        }
        let mut next = self.interrupt(clock, spent);
        next.credit = (clock.credit - lag + CREDIT_PER_MOVE).min(MAX_CREDIT);
        if let Pace::Fischer { increment, .. } = self.0 {
            next.ms = next.ms + Millis::seconds(increment);
        }
        Some(next)
    }
}
