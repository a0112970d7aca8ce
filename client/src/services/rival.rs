//! The computer's side of a game at this screen.

use egui::Context;
use serde::{Deserialize, Serialize};
use stonehall_engine::{Error, Question};
use stonehall_table::{Action, Millis, Seat, Table};

use super::engines::Engine;
use super::puzzle::{Finding, Puzzle};
use crate::platform::{Thinker, Thought};

/// An answer in the same instant would hide the player's own move, and its flips.
const LEAST_WAIT: Millis = Millis(350);

/// Who the computer is and where it sits, as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub engine: Engine,
    pub is_first: bool,
    /// How many moves were there before the computer sat down. Playing again starts after them.
    pub from: usize,
}

pub struct Rival {
    pub seating: Seating,
    /// Why it gave no answer. It waits to be asked again.
    pub trouble: Option<Error>,
    thinking: Option<Thinking>,
    thinker: Thinker,
}

struct Thinking {
    question: Question,
    since: Millis,
    thought: Thought,
}

impl Rival {
    pub fn new(seating: Seating) -> Self {
        Self { thinker: Thinker::new(&seating.engine), seating, trouble: None, thinking: None }
    }

    pub fn seat(&self) -> Seat {
        if self.seating.is_first { Seat::First } else { Seat::Second }
    }

    pub fn stop(&mut self) {
        self.thinking = None;
    }

    /// Call on every frame. Returns what the computer has decided to do.
    pub fn think(&mut self, context: &Context, table: &Table, now: Millis) -> Option<Action> {
        self.thinking.take_if(|thinking| !thinking.question.stands(table));
        let Some(Thinking { since, thought, .. }) = &self.thinking else {
            let question = Question::at(table, self.seat(), now).filter(|_| self.trouble.is_none())?;
            let puzzle = Puzzle::Answer(table.snapshot(now), table.history().colour_of(self.seat()));
            let thought = self.thinker.begin(context, puzzle);
            self.thinking = Some(Thinking { question, since: now, thought });
            return None;
        };
        if now < *since + LEAST_WAIT {
            context.request_repaint_after((*since + LEAST_WAIT - now).to_duration());
            return None;
        }
        let answer = thought.take()?;
        self.stop();
        context.request_repaint();
        let Finding::Action(action) = answer.map_err(|error| self.trouble = Some(error)).ok()? else {
            return None;
        };
        Some(action)
    }
}
