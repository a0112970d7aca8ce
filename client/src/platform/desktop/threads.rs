//! Work on another thread, so that nothing blocks a frame.

use std::thread::{self, JoinHandle};

use egui::Context;

use crate::language::Language;
use crate::services::task::Task;

impl<T: Send + 'static> Task<T> {
    pub fn spawn(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::spawn_and_go_on(context, |report| report(work())).0
    }

    /// For work that reports once and then carries on.
    pub fn spawn_and_go_on(
        context: &Context,
        work: impl FnOnce(&dyn Fn(T)) + Send + 'static,
    ) -> (Self, JoinHandle<()>) {
        let ((task, report), language) = (Self::awaiting(context), Language::current());
        let thread = thread::spawn(move || {
            language.speak();
            work(&report);
        });
        (task, thread)
    }
}

/// Runs a future to its end on this thread.
pub fn block_on<T>(future: impl Future<Output = T>) -> std::io::Result<T> {
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(future))
}
