//! Work that can come by the thousand, such as logins and lines for spectators, gives way to moves.

use tokio::sync::Mutex;
use tokio::task::yield_now;

/// A queue in which one chore is done each time that the runtime looks at its sockets.
#[derive(Default)]
pub struct Chores(Mutex<()>);

impl Chores {
    /// What the caller does next, up to its next wait, is its chore.
    pub async fn wait_for_turn(&self) {
        let _turn = self.0.lock().await;
        yield_now().await;
    }

    pub fn are_waiting(&self) -> bool {
        self.0.try_lock().is_err()
    }
}
