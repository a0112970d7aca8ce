//! A session's connections: their start, their heartbeat, their loss, and the wait before the next.

use stonehall_protocol::{Challenges, Code, Envelope, Failure, HallKey, Refusal, Request};
use stonehall_table::Millis;

use super::{Pending, Phase, Session};
use crate::{Address, Trouble};

const PING_AFTER: Millis = Millis(2500);
/// The player is warned after this much silence.
const SHAKY_AFTER: Millis = Millis(4500);
const DEAD_AFTER: Millis = Millis(10_000);
const FIRST_RETRY: i64 = 200;
const LONGEST_RETRY: i64 = 3000;
/// Our own last connection can hold the nickname until the server gives it up, which takes 20 s.
const NAME_RETRIES: u32 = 20;

#[derive(Debug, Default)]
pub(super) struct Link {
    /// `None` without a connection.
    last_heard: Option<Millis>,
    pinged: bool,
    shaky: bool,
    failures: u32,
    name_refusals: u32,
    /// Where a hall with our key has been announced.
    sightings: Vec<Address>,
}

impl Link {
    pub fn heard(&mut self, now: Millis) {
        (self.last_heard, self.pinged, self.shaky) = (Some(now), false, false);
    }

    pub fn welcomed(&mut self) {
        (self.failures, self.name_refusals) = (0, 0);
    }
}

impl Session {
    /// For somebody who was in the hall a moment ago: the first connection is tried as often as a later one.
    #[must_use]
    pub fn returning(self) -> Self {
        Self { is_returning: true, ..self }
    }

    /// Gives addresses at which the hall may be found if it has moved.
    pub fn set_sightings(&mut self, addresses: Vec<Address>) {
        self.link.sightings = addresses;
    }

    /// Where else to look for the hall while reconnecting.
    pub fn sightings(&self) -> impl Iterator<Item = &Address> {
        self.link.sightings.iter().filter(|&address| self.key.is_some() && *address != self.login.address)
    }

    /// Makes this the hall's address, if `key` shows that it is the same hall.
    pub fn follow_hall_to(&mut self, address: &Address, key: &HallKey) -> bool {
        let is_same = self.key.as_ref() == Some(key);
        if is_same {
            self.login.address = address.clone();
            self.keyring.trust(address.clone(), key.clone());
        }
        is_same
    }

    /// A connection is open to the hall that has `key`. Nothing has been sent on it.
    pub fn connected(&mut self, key: HallKey, now: Millis) {
        let Some(hello) = self.keyring.hello(&self.login, &key) else {
            return self.disconnected(Trouble::KeyChanged(key));
        };
        self.key = Some(key);
        self.link.heard(now);
        self.send(Request::Hello(hello), false);
    }

    /// A connection could not be made, or is over.
    pub fn disconnected(&mut self, trouble: Trouble) {
        self.phase = match (&self.phase, trouble) {
            (Phase::Ended(_), _) => return,
            (Phase::Joining, trouble) if !self.is_returning => Phase::Ended(trouble),
            (_, trouble @ Trouble::KeyChanged(_)) => Phase::Ended(trouble),
            (_, Trouble::Denied(failure)) if !self.is_worth_retrying(&failure) => {
                Phase::Ended(Trouble::Denied(failure))
            }
            (Phase::Joining, _) => Phase::Joining,
            (_, Trouble::Denied(failure)) => {
                Phase::Reconnecting { host_stopped: failure.code == Code::ShuttingDown }
            }
            (Phase::Online, _) => Phase::Reconnecting { host_stopped: false },
            (reconnecting, _) => reconnecting.clone(),
        };
        if self.phase == (Phase::Reconnecting { host_stopped: true }) {
            self.paused_at = self.paused_at.or(self.link.last_heard);
        }
        (self.link.last_heard, self.link.shaky, self.in_step, self.reply) = (None, false, false, None);
        self.link.failures += 1;
        self.outgoing.clear();
        self.club.challenges = Challenges::default();
        let mut undelivered = Vec::new();
        for Pending { id, request, asked } in std::mem::take(&mut self.pending) {
            if asked {
                self.answer(id, Err(Trouble::Lost));
            } else if matches!(request, Request::Act { .. } | Request::Chat { .. }) {
                undelivered.push(request);
            }
        }
        self.undelivered.splice(..0, undelivered);
    }

    fn is_worth_retrying(&self, failure: &Failure) -> bool {
        matches!(failure.code, Code::ShuttingDown | Code::RateLimited | Code::Unavailable)
            || (failure.cause == Refusal::NicknameTaken.cause() && self.link.name_refusals < NAME_RETRIES)
    }

    pub(super) fn refused_entry(&mut self, failure: Failure) {
        self.link.name_refusals += u32::from(failure.code == Code::NicknameTaken);
        self.disconnected(Trouble::Denied(failure));
    }

    /// Whether the driver should keep its connection.
    pub fn is_connected(&self) -> bool {
        self.link.last_heard.is_some()
    }

    /// Whether the hall has been silent for long enough to tell the player.
    pub fn is_shaky(&self) -> bool {
        self.link.shaky
    }

    /// How long to wait before connecting again, or `None` if the session is over.
    ///
    /// The jitter keeps a whole class from returning in the same instant.
    pub fn retry_delay(&self) -> Option<Millis> {
        let ceiling = (FIRST_RETRY << self.link.failures.min(8)).min(LONGEST_RETRY);
        (!matches!(self.phase, Phase::Ended(_))).then(|| Millis(fastrand::i64(ceiling / 2..=ceiling)))
    }

    /// When [`Self::tick`] next has something to do.
    pub fn next_tick(&self) -> Option<Millis> {
        let wait = match self.link {
            Link { pinged: false, .. } => PING_AFTER,
            Link { shaky: false, .. } => SHAKY_AFTER,
            _ => DEAD_AFTER,
        };
        Some(self.link.last_heard? + wait)
    }

    /// Acts on silence. True if the player would see a change.
    pub fn tick(&mut self, now: Millis) -> bool {
        if self.next_tick().is_none_or(|due| now < due) {
            return false;
        }
        if !std::mem::replace(&mut self.link.pinged, true) {
            self.outgoing.push(Envelope { request: Request::Ping, id: None });
            return false;
        }
        if std::mem::replace(&mut self.link.shaky, true) {
            self.disconnected(Trouble::TimedOut);
        }
        true
    }
}
