//! What the hall counts for its operator. Nothing here names a player.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use stonehall_protocol::Refusal;
use stonehall_table::Event;

use crate::server::Shared;
use crate::store::Write;

pub struct Metrics {
    pub logins: Counter,
    pub failed_commits: Counter,
    moves: Counter,
    finished_games: Counter,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    commits: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        let (logins, failed_commits, moves, finished_games, refusals) = Default::default();
        let commits = Histogram::new(exponential_buckets(0.0005, 2.0, 12));
        Self { logins, failed_commits, moves, finished_games, refusals, commits }
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        self.refusals.get_or_create(&[("cause", refusal.cause())]).inc();
    }

    pub fn count_commit(&self, writes: &[Write], took: Duration) {
        for write in writes {
            match write {
                Write::Event { event: Event::Moved { .. }, .. } => drop(self.moves.inc()),
                Write::Ending(_) => drop(self.finished_games.inc()),
                _ => {}
            }
        }
        self.commits.observe(took.as_secs_f64());
    }
}

/// The counts and the hall's present state, in OpenMetrics text.
pub fn report(shared: &Shared) -> String {
    let (metrics, mut registry) = (&shared.metrics, Registry::with_prefix("stonehall"));
    let connections = shared.door.lock().connections();
    let hall = shared.hall();
    for (name, help, value) in [
        ("connections", "Open connections", connections),
        ("players", "Players online", hall.sign().1),
        ("games_in_play", "Unfinished games with a player present", hall.games_in_play()),
        ("paused", "1 while the hall cannot save", hall.check_not_paused().is_err().into()),
    ] {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    registry.register("logins", "Players let in", metrics.logins.clone());
    registry.register("moves", "Moves stored", metrics.moves.clone());
    registry.register("finished_games", "Games finished", metrics.finished_games.clone());
    registry.register("refusals", "Requests refused", metrics.refusals.clone());
    registry.register("failed_commits", "Attempts to save that failed", metrics.failed_commits.clone());
    registry.register("commit_seconds", "How long saving takes", metrics.commits.clone());
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes any text");
    text
}
