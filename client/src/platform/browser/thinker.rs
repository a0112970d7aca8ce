//! Computer players that think in workers, each running another copy of this module.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use egui::Context;
use gloo_events::EventListener;
use js_sys::Array;
use serde::{Deserialize, Serialize};
use stonehall_engine::{Cancel, Computer, Error, Level, Weights};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

use crate::services::engines::Engine;
use crate::services::puzzle::{Finding, Puzzle};
use crate::services::task::Task;

thread_local! {
    /// A worker that has finished its search, and has its weights already.
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

#[derive(Serialize, Deserialize)]
enum Report {
    Progress(usize),
    Done(Option<Finding>),
}

pub struct Thinker(Level);

impl Thinker {
    pub fn new(engine: &Engine) -> Self {
        match engine {
            Engine::BuiltIn(level) => Self(*level),
            Engine::Outside(outside) => match outside.program {},
        }
    }

    pub fn begin(&self, context: &Context, puzzle: Puzzle) -> Thought {
        let ((task, report), done) = (Task::awaiting(context), Rc::new(Cell::new(0)));
        let report = Rc::new(report);
        let job = serde_json::to_string(&(self.0, puzzle)).unwrap_or_default();
        let worker = IDLE.take().or_else(|| Worker::new("/worker.js").ok());
        let Some(worker) =
            worker.filter(|it| it.post_message(&Array::of2(&wasm_bindgen::module(), &job.into())).is_ok())
        else {
            report(None);
            return Thought { task, done, busy: Cell::new(None) };
        };
        let (counter, page, failed) = (Rc::clone(&done), context.clone(), Rc::clone(&report));
        let heard = EventListener::new(&worker, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            match serde_json::from_str(&text).unwrap_or(Report::Done(None)) {
                Report::Progress(count) => {
                    counter.set(count);
                    page.request_repaint_after_secs(0.1);
                }
                Report::Done(finding) => report(finding),
            }
        });
        let broke = EventListener::new(&worker, "error", move |_| failed(None));
        Thought { task, done, busy: Cell::new(Some((worker, [heard, broke]))) }
    }
}

/// Dropping it stops the search.
pub struct Thought {
    task: Task<Option<Finding>>,
    done: Rc<Cell<usize>>,
    busy: Cell<Option<(Worker, [EventListener; 2])>>,
}

impl Thought {
    pub fn take(&self) -> Option<Result<Finding, Error>> {
        let finding = self.task.take()?.ok_or_else(|| Error::CannotStart { cause: tr!("worker-failed") });
        if finding.is_ok() {
            IDLE.replace(self.busy.take().map(|(worker, _)| worker)).inspect(Worker::terminate);
        }
        Some(finding)
    }

    pub fn progress(&self) -> usize {
        self.done.get()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.busy.take().inspect(|(worker, _)| worker.terminate());
    }
}

/// Called in a worker, for each job that the page posts.
#[wasm_bindgen]
pub async fn think(job: String) {
    let tell = |report: Report| {
        let text = serde_json::to_string(&report).unwrap_or_default();
        js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(&text.into()).ok();
    };
    let solve = async {
        let (level, puzzle): (Level, Puzzle) = serde_json::from_str(&job).ok()?;
        let weights = Weights::of(puzzle.rules().ok()?);
        if !weights.is_supplied() {
            let response = gloo_net::http::Request::get(&format!("/weights/{weights}")).send().await.ok();
            weights.supply(response.filter(gloo_net::http::Response::ok)?.binary().await.ok()?);
        }
        let mut computer = Computer::new(level, fastrand::u64(..));
        puzzle.solve(&mut computer, &Cancel::new(), |count| tell(Report::Progress(count))).ok()
    };
    tell(Report::Done(solve.await));
}
