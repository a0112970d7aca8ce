//! When the events of finished games leave the journal.
//!
//! One game's events are spread over as many pages, which deleting them at its end would all rewrite. Deleted
//! later and oldest first, they go a page at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Write;
use crate::game::EntryId;

/// The journal may hold this many more spent entries than live ones.
const SLACK: usize = 1000;

#[derive(Default)]
pub struct Sweeper {
    live: usize,
    spent: BinaryHeap<Reverse<EntryId>>,
    due: Vec<EntryId>,
}

impl Sweeper {
    pub fn found(&mut self, entry: EntryId, is_live: bool) {
        if is_live { self.live += 1 } else { self.spent.push(Reverse(entry)) }
    }

    /// What the next commit deletes.
    pub fn due(&self) -> &[EntryId] {
        &self.due
    }

    pub fn committed(&mut self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Event { .. } => self.live += 1,
                Write::Checkpoint(checkpoint) => self.live -= checkpoint.replaces.len(),
                Write::Ending(ending) => {
                    self.live -= ending.last.replaces.len();
                    self.spent.extend(ending.last.replaces.iter().copied().map(Reverse));
                }
                _ => {}
            }
        }
        let surplus = self.spent.len().saturating_sub(self.live + SLACK);
        self.due = (0..surplus).filter_map(|_| self.spent.pop()).map(|Reverse(entry)| entry).collect();
    }
}
