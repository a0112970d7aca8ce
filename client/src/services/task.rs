//! The result of work that goes on outside the frame.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;

use egui::Context;

/// A result that is on its way. The app repaints when it comes.
pub struct Task<T>(Receiver<T>);

impl<T> Task<T> {
    /// The task, and the function that its work reports to.
    pub fn awaiting(context: &Context) -> (Self, impl Fn(T) + use<T>) {
        let ((sender, receiver), context) = (mpsc::channel(), context.clone());
        let report = move |result| {
            sender.send(result).ok();
            context.request_repaint();
        };
        (Self(receiver), report)
    }

    /// `Ready(None)` if the work died.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    /// Its result, once.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
