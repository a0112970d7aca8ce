//! Cost beside Colyseus: medians of interleaved runs of a script that plays the same games on both.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context as _, Result};
use serde_json::Value;

use crate::{Bench, median};

const RUNS: usize = 5;

pub fn compare(bench: &Bench, script: Option<&Path>) -> Result<()> {
    let Some(script) = script else {
        println!("left out: give --colyseus");
        return Ok(());
    };
    let figures = ["cpuUsPerMove", "idleMiB", "kibPerConnection", "p50Ms", "p99Ms"];
    for (name, flags) in [("flat out", &[][..]), ("paced", &["--paced"])] {
        let runs = (0..RUNS).map(|_| run(bench, script, flags)).collect::<Result<Vec<_>>>()?;
        for figure in figures {
            let all =
                |side: &str| runs.iter().filter_map(|run| run[side][figure].as_f64()).collect::<Vec<_>>();
            let [ours, theirs, ratio] = ["stonehall", "colyseus", "ratio"].map(|side| median(all(side)));
            println!(
                "{name}, {figure}: {ours:.1} against {theirs:.1}, ratio {ratio:.2} of {:.2?}",
                all("ratio")
            );
        }
    }
    Ok(())
}

fn run(bench: &Bench, script: &Path, flags: &[&str]) -> Result<Value> {
    let mut node = Command::new("node");
    node.arg(script).args(["--games", "1000", "--json"]).args(flags).stderr(Stdio::null());
    let output =
        node.env("STONEHALL_SERVER", &bench.server).env("TMPDIR", env!("CARGO_TARGET_TMPDIR")).output()?;
    serde_json::from_slice(&output.stdout).with_context(|| format!("this failed: {node:?}"))
}
