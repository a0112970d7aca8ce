//! What a crowd has counted.

use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    /// The time that `rank` percent of them do not exceed. Not a number if there are none.
    pub fn milliseconds(&self, rank: f64) -> f64 {
        let mut times = self.0.clone();
        times.sort_unstable();
        let index = ((times.len() as f64 * rank / 100.0).ceil() as usize).saturating_sub(1);
        times.get(index).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Each move's time from being sent until both players had it.
    pub trips: Times,
    /// Games finished since the start.
    pub games: usize,
    /// What has stopped boards since the start, and how many.
    pub faults: BTreeMap<String, usize>,
}

impl Tally {
    pub fn moves(&self) -> usize {
        self.trips.0.len()
    }

    pub fn describe_faults(&self) -> String {
        self.faults.iter().map(|(fault, count)| format!("{count} × {fault}")).collect::<Vec<_>>().join(", ")
    }
}
