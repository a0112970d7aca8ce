//! Computer players that think on threads of their own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::JoinHandle;

use egui::Context;
use parking_lot::Mutex;
use stonehall_engine::external::External;
use stonehall_engine::{Cancel, Computer, Error, Player};

use crate::services::engines::Engine;
use crate::services::puzzle::{Finding, Puzzle};
use crate::services::task::Task;

/// Another program keeps running for as long as its thinker lives.
pub struct Thinker(Arc<Mutex<Box<dyn Player>>>);

impl Thinker {
    pub fn new(engine: &Engine) -> Self {
        Self(Arc::new(Mutex::new(match engine {
            Engine::BuiltIn(level) => Box::new(Computer::new(*level, fastrand::u64(..))),
            Engine::Outside(outside) => Box::new(External::new(outside.program.clone())),
        })))
    }

    pub fn begin(&self, context: &Context, puzzle: Puzzle) -> Thought {
        let done = Arc::new(AtomicUsize::new(0));
        let (player, counter, window) = (Arc::clone(&self.0), Arc::clone(&done), context.clone());
        let search = Search::begin(context, move |cancel| {
            let progress = |count| {
                counter.store(count, Ordering::Relaxed);
                window.request_repaint_after_secs(0.1);
            };
            let solve = AssertUnwindSafe(|| puzzle.solve(&mut **player.lock(), cancel, progress));
            catch_unwind(solve).unwrap_or_else(|_| Err(Error::Crashed { said: String::new() }))
        });
        Thought { search, done }
    }
}

/// Dropping it stops the search.
pub struct Thought {
    search: Search<Result<Finding, Error>>,
    done: Arc<AtomicUsize>,
}

impl Thought {
    /// Its outcome, once.
    pub fn take(&self) -> Option<Result<Finding, Error>> {
        self.search.task.take()
    }

    /// How many positions of a review are done.
    pub fn progress(&self) -> usize {
        self.done.load(Ordering::Relaxed)
    }
}

/// Work on another thread. Dropping it cancels the work, and waits the moment that this takes.
pub struct Search<T> {
    pub task: Task<T>,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Search<T> {
    pub fn begin(context: &Context, think: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let cancel = Cancel::new();
        let theirs = cancel.clone();
        let (task, thread) = Task::spawn_and_go_on(context, move |report| report(think(&theirs)));
        Self { task, cancel, thread: Some(thread) }
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.thread.take().map(JoinHandle::join);
    }
}
