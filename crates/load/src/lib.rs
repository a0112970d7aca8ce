//! Crowds of players for a hall. Each is the sdk's `Session` on a real connection.

mod boards;
mod link;
mod tally;
mod visitor;

use std::io;

pub use boards::{Boards, Plan, move_at_random};
pub use link::{Target, Transport};
pub use tally::{Tally, Times};
pub use visitor::Visitor;

/// Raises the limit on open files, or says that the system will not.
pub fn allow_connections(connections: usize) -> io::Result<()> {
    let wanted = connections as u64 + 64;
    match rlimit::increase_nofile_limit(wanted)? {
        allowed if allowed < wanted => Err(io::Error::other(format!(
            "this needs {wanted} open files, and `ulimit -Hn` allows {allowed}"
        ))),
        _ => Ok(()),
    }
}
