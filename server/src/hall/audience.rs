//! Those who follow something that is sent whole whenever it changes, such as the lobby.

use std::collections::HashMap;

use stonehall_protocol::Message;
use stonehall_table::Millis;

use super::post::Post;
use crate::connection::{Line, Outbox};
use crate::game::PlayerId;

/// A big message for many readers is sent less often, so that it leaves a classroom's Wi-Fi to the games.
const BYTES_A_MILLISECOND: usize = 1000;
const SHORTEST_INTERVAL: Millis = Millis(1000);
const LONGEST_INTERVAL: Millis = Millis(10_000);

#[derive(Default)]
pub struct Audience {
    outboxes: HashMap<PlayerId, Outbox>,
    changed: bool,
    not_before: Millis,
}

impl Audience {
    pub fn add(&mut self, player: PlayerId, outbox: Outbox) {
        self.outboxes.insert(player, outbox);
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.outboxes.remove(&player);
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.outboxes.contains_key(&player)
    }

    pub fn members(&self) -> impl Iterator<Item = (PlayerId, &Outbox)> {
        self.outboxes.iter().map(|(&player, outbox)| (player, outbox))
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    pub fn is_due(&self, now: Millis) -> bool {
        self.changed && now >= self.not_before && !self.outboxes.is_empty()
    }

    pub fn publish(&mut self, message: &Message, post: &mut Post, now: Millis) {
        let line = Line::of(message);
        let interval = Millis((line.size() * self.outboxes.len() / BYTES_A_MILLISECOND) as i64);
        (self.changed, self.not_before) = (false, now + interval.clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL));
        post.send_to_crowd(self.outboxes.values(), &line);
    }
}
