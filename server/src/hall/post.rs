//! The rule that nobody sees anything before it is on disk.
//!
//! The hall changes at once and notes what to write. Every line sent after that waits in its outbox until
//! the write is committed. So lines keep their order, and a crash takes back only what nobody was told.

use std::collections::VecDeque;
use std::sync::Arc;

use stonehall_protocol::GameId;
use stonehall_table::Millis;
use tokio::sync::Notify;

use crate::connection::{Line, Outbox};
use crate::game::EntryId;
use crate::store::Write;

/// Counts commits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Commit(u64);

/// How the post calls for its standing jobs.
#[derive(Clone, Default)]
pub struct Signals {
    /// There is something to commit.
    pub unsaved: Arc<Notify>,
    /// There is something to [`Post::relay`].
    pub unrelayed: Arc<Notify>,
}

#[derive(Clone, Copy)]
enum Haste {
    Now,
    /// One of a crowd, all of whom cannot be served before the next move.
    InTurn,
}

/// What waits for one commit.
#[derive(Default)]
struct Waiting {
    lines: Vec<(Outbox, Haste)>,
    /// Timed turns that the players don't know of yet, and when they began.
    turns: Vec<(GameId, Millis)>,
}

pub struct Post {
    writes: Vec<Write>,
    /// Waits for `writes`.
    next: Waiting,
    /// Waits for the commit that is under way.
    committing: Option<Waiting>,
    done: Commit,
    last_entry: EntryId,
    /// Connections with a line that is ready, and waits for its turn.
    unrelayed: VecDeque<Outbox>,
    pub signals: Signals,
}

impl Post {
    pub fn new(last_entry: EntryId) -> Self {
        Self {
            writes: Vec::new(),
            next: Waiting::default(),
            committing: None,
            done: Commit(0),
            last_entry,
            unrelayed: VecDeque::new(),
            signals: Signals::default(),
        }
    }

    pub fn new_entry(&mut self) -> EntryId {
        self.last_entry.0 += 1;
        self.last_entry
    }

    /// Returns the commit that will hold the write.
    pub fn write(&mut self, write: Write) -> Commit {
        if self.writes.is_empty() {
            self.signals.unsaved.notify_one();
        }
        self.writes.push(write);
        Commit(self.done.0 + 1 + u64::from(self.committing.is_some()))
    }

    pub fn is_done(&self, commit: Commit) -> bool {
        commit <= self.done
    }

    pub fn send(&mut self, to: &Outbox, line: &Line) {
        self.queue(to, line, Haste::Now);
    }

    pub fn send_to_crowd<'a>(&mut self, crowd: impl IntoIterator<Item = &'a Outbox>, line: &Line) {
        crowd.into_iter().for_each(|to| self.queue(to, line, Haste::InTurn));
    }

    fn queue(&mut self, to: &Outbox, line: &Line, haste: Haste) {
        let waiting = if self.writes.is_empty() { self.committing.as_mut() } else { Some(&mut self.next) };
        match waiting {
            None => self.dispatch(to, to.put(line), haste),
            Some(waiting) => waiting.lines.extend(to.hold(line).then(|| (to.clone(), haste))),
        }
    }

    fn dispatch(&mut self, to: &Outbox, is_first: bool, haste: Haste) {
        match haste {
            Haste::Now => to.wake(),
            Haste::InTurn if is_first => {
                if self.unrelayed.is_empty() {
                    self.signals.unrelayed.notify_one();
                }
                self.unrelayed.push_back(to.clone());
            }
            Haste::InTurn => {}
        }
    }

    /// Gives some of a crowd their turn, and says whether more are waiting.
    pub fn relay(&mut self, at_most: usize) -> bool {
        self.unrelayed.drain(..at_most.min(self.unrelayed.len())).for_each(|outbox| outbox.wake());
        !self.unrelayed.is_empty()
    }

    /// Notes a turn that the last write may have begun, so that the disk's time is not charged to it.
    pub fn note_turn(&mut self, game: GameId, began: Millis) {
        self.next.turns.push((game, began));
    }

    pub fn untold_turns(&mut self) -> impl Iterator<Item = &mut (GameId, Millis)> {
        self.committing.iter_mut().chain([&mut self.next]).flat_map(|waiting| &mut waiting.turns)
    }

    pub fn begin_commit(&mut self) -> Vec<Write> {
        self.committing = Some(std::mem::take(&mut self.next));
        std::mem::take(&mut self.writes)
    }

    /// Lets the lines go.
    pub fn committed(&mut self) {
        for (outbox, haste) in self.committing.take().unwrap_or_default().lines {
            self.dispatch(&outbox, outbox.release(), haste);
        }
        self.done.0 += 1;
    }
}
