//! What other people's doings add to the moves of 750 games.
//!
//! The crowd that disturbs has a thread of its own at the lowest priority, since it stands for other computers.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use stonehall_load::{Boards, Tally, Target, Transport};
use stonehall_protocol::Secret;
use stonehall_table::Terms;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

use crate::growth::school;
use crate::program::{Program, folder};
use crate::{Bench, flawless, runtime};

/// What a disturbing crowd is given.
pub struct Scene {
    pub target: Target,
    pub window: Duration,
    pub organiser: Secret,
    acts: mpsc::UnboundedSender<(String, oneshot::Receiver<()>)>,
}

impl Scene {
    /// Has the other games timed during `work`.
    pub async fn act<T>(&self, name: &str, work: impl Future<Output = T>) -> T {
        let (_over, end) = oneshot::channel();
        self.acts.send((name.to_owned(), end)).ok();
        work.await
    }
}

pub async fn disturb(
    bench: &Bench,
    crowd: impl AsyncFnOnce(Scene) -> Result<()> + Send + 'static,
) -> Result<()> {
    let data = folder()?;
    let program = Program::start(bench, data.path())?;
    let (target, (acts, mut begun)) = (program.target(Transport::Tls), mpsc::unbounded_channel());
    let mut boards = Boards::seat(&target, school(Terms::default())).await;
    sleep(Duration::from_secs(2)).await;
    let (quiet, ()) = flawless(boards.measure(sleep(bench.window)).await)?;
    report("quiet", &quiet, &quiet, bench.window);

    let scene = Scene { target, window: bench.window, organiser: program.organiser_code()?, acts };
    let crowd = std::thread::spawn(move || {
        let thread = fs::read_link("/proc/thread-self")?;
        let id = thread.file_name().context("no thread id")?;
        ensure!(Command::new("renice").args(["19", "-p"]).arg(id).stdout(Stdio::null()).status()?.success());
        runtime()?.block_on(crowd(scene))
    });
    while let Some((name, end)) = begun.recv().await {
        let began = Instant::now();
        report(&name, &flawless(boards.measure(end).await)?.0, &quiet, began.elapsed());
    }
    crowd.join().ok().context("the crowd panicked")?
}

fn report(name: &str, tally: &Tally, quiet: &Tally, time: Duration) {
    let [p50, p99, slowest] = [50.0, 99.0, 100.0].map(|rank| tally.trips.milliseconds(rank));
    println!(
        "{name}: {} moves in {time:.1?}, p50 {p50:.1} ms, p99 {p99:.1} ms ({:.1}× quiet), slowest {slowest:.1} ms",
        tally.moves(),
        p99 / quiet.trips.milliseconds(99.0)
    );
}
