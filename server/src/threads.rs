//! Work that blocks, or is slow, runs away from the hall's thread.

use std::panic::resume_unwind;

pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(done) => done,
        Err(Ok(panic)) => resume_unwind(panic),
        // The runtime is going away, and this task with it.
        Err(Err(_)) => std::future::pending().await,
    }
}

/// For work that would keep a processor from moves and commits.
pub async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    // A thread cannot take its priority back, so the work gets one of its own.
    off_thread(|| spawn_background(work).join().unwrap_or_else(|panic| resume_unwind(panic))).await
}

/// On Linux, the thread has a lower priority than the hall's.
pub fn spawn_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> std::thread::JoinHandle<T> {
    std::thread::spawn(|| {
        #[cfg(target_os = "linux")]
        rustix::process::nice(10).ok();
        work()
    })
}
