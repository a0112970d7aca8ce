//! The bounded queue of lines on their way to one connection. A line for many readers is kept once.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Poll, Waker};

use parking_lot::Mutex;
use stonehall_protocol::{MAX_MESSAGE_BYTES, Message, Refusal, encode};
use tokio_util::bytes::Bytes;

/// A reader that falls this far behind is disconnected, and resumes from a snapshot. Nobody waits for it.
const CAPACITY: usize = 2 * MAX_MESSAGE_BYTES;
/// With this much unsent, a connection's requests wait, so that asking without reading piles nothing up.
const BACKLOG: usize = 16 * 1024;
/// Room for this many lines is kept between bursts.
const USUAL_LINES: usize = 4;

/// An encoded message.
#[derive(Clone)]
pub struct Line(Bytes);

impl Line {
    pub fn of(message: &Message) -> Self {
        Self(encode(message).into())
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }
}

/// Only its connection's task may wait on it.
#[derive(Clone, Default)]
pub struct Outbox(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    /// Those that are ready, then those that wait for a commit.
    lines: VecDeque<Bytes>,
    ready: usize,
    ready_bytes: usize,
    held_bytes: usize,
    closed: bool,
    task: Option<Waker>,
}

impl PartialEq for Outbox {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Outbox {
    /// Queues a line ahead of any that are held, and has it sent.
    pub fn send(&self, line: &Line) {
        self.put(line);
        self.wake();
    }

    /// Queues a line ahead of any that are held. True if no other was ready, so that it needs a [`Self::wake`].
    pub fn put(&self, Line(line): &Line) -> bool {
        let queue = &mut *self.0.lock();
        queue.has_room_for(line) && {
            queue.lines.insert(queue.ready, line.clone());
            queue.count_ready(line.len())
        }
    }

    /// Queues a line that stays here until it is released. False if it was not taken.
    pub fn hold(&self, Line(line): &Line) -> bool {
        let queue = &mut *self.0.lock();
        queue.has_room_for(line) && {
            queue.lines.push_back(line.clone());
            queue.held_bytes += line.len();
            true
        }
    }

    /// Makes the oldest held line ready. True as for [`Self::put`].
    pub fn release(&self) -> bool {
        let queue = &mut *self.0.lock();
        let Some(size) = queue.lines.get(queue.ready).map(Bytes::len) else { return false };
        queue.held_bytes -= size;
        queue.count_ready(size)
    }

    /// Has the connection send what is ready.
    pub fn wake(&self) {
        self.0.lock().wake();
    }

    /// Ends the connection once what is queued has gone out.
    pub fn close(&self) {
        self.0.lock().close();
    }

    /// Ends the connection with an error as its last line.
    pub fn refuse(&self, why: Refusal) {
        self.0.lock().drop_held();
        self.put(&Line::of(&Message::error(None, why)));
        self.close();
    }

    pub fn closed(&self) -> impl Future<Output = ()> {
        self.until(|queue| queue.closed.then_some(()))
    }

    /// Waits until the peer has read most of what there is for it.
    pub fn caught_up(&self) -> impl Future<Output = ()> {
        self.until(|queue| (queue.ready_bytes <= BACKLOG).then_some(()))
    }

    /// Everything that is ready, for one write. `None` when nothing more will come.
    pub fn next(&self) -> impl Future<Output = Option<Bytes>> {
        self.until(|queue| match queue.ready {
            0 => (queue.closed && queue.lines.is_empty()).then_some(None),
            _ => Some(queue.take_ready()),
        })
    }

    fn until<T>(&self, look: impl Fn(&mut Queue) -> Option<T>) -> impl Future<Output = T> {
        poll_fn(move |context| {
            let queue = &mut *self.0.lock();
            if !queue.task.as_ref().is_some_and(|task| task.will_wake(context.waker())) {
                queue.task = Some(context.waker().clone());
            }
            look(queue).map_or(Poll::Pending, Poll::Ready)
        })
    }
}

impl Queue {
    fn wake(&self) {
        self.task.iter().for_each(Waker::wake_by_ref);
    }

    fn close(&mut self) {
        self.closed = true;
        self.wake();
    }

    /// A line too many closes the connection.
    fn has_room_for(&mut self, line: &[u8]) -> bool {
        if !self.closed && self.ready_bytes + self.held_bytes + line.len() > CAPACITY {
            *self = Self { task: self.task.take(), ..Self::default() };
            self.close();
        }
        !self.closed
    }

    fn count_ready(&mut self, size: usize) -> bool {
        self.ready += 1;
        self.ready_bytes += size;
        self.ready == 1
    }

    fn drop_held(&mut self) {
        self.lines.truncate(self.ready);
        self.held_bytes = 0;
    }

    fn take_ready(&mut self) -> Option<Bytes> {
        if std::mem::take(&mut self.ready_bytes) > BACKLOG {
            self.wake();
        }
        let taken = match std::mem::take(&mut self.ready) {
            1 => self.lines.pop_front(),
            ready => Some(self.lines.drain(..ready).collect::<Vec<_>>().concat().into()),
        };
        if self.lines.is_empty() {
            self.lines.shrink_to(USUAL_LINES);
        }
        taken
    }
}
