//! The server's figures in docs/performance.md. It reads `/proc`, so it runs on Linux.

mod colyseus;
mod crowds;
mod disturbance;
mod growth;
mod program;
mod storage;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use clap::{Parser, ValueEnum};
use stonehall_load::{Tally, allow_connections};

#[derive(Parser)]
struct Options {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// The program to measure [default: a release build of this checkout]
    #[arg(long, value_name = "FILE")]
    server: Option<PathBuf>,
    /// The script that plays the same games on Colyseus and on Stonehall. Without it, that part is left out
    #[arg(long, value_name = "compare.mjs")]
    colyseus: Option<PathBuf>,
    /// How long each steady load is measured
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    Colyseus,
    Plain,
    Tls,
    Websocket,
    Go,
    Spectators,
    Logins,
    Lobby,
    Computer,
    Pairing,
    Stored,
    Memory,
}

pub struct Bench {
    server: PathBuf,
    window: Duration,
}

fn main() -> Result<()> {
    let options = Options::parse();
    allow_connections(17_000)?;
    let bench = Bench {
        server: options.server.map_or_else(build, Ok)?,
        window: Duration::from_secs(options.seconds),
    };
    let parts = if options.parts.is_empty() { Part::value_variants() } else { &options.parts };
    for part in parts {
        println!("\n== {part:?} (load average {})", program::load_average()?);
        runtime()?.block_on(async {
            match part {
                Part::Colyseus => colyseus::compare(&bench, options.colyseus.as_deref()),
                Part::Plain => growth::gomoku(&bench, "plain").await,
                Part::Tls => growth::gomoku(&bench, "tls").await,
                Part::Websocket => growth::gomoku(&bench, "websocket").await,
                Part::Go => growth::go_with_clocks(&bench).await,
                Part::Spectators => crowds::spectators(&bench).await,
                Part::Logins => crowds::logins(&bench).await,
                Part::Lobby => crowds::lobby(&bench).await,
                Part::Computer => crowds::computer(&bench).await,
                Part::Pairing => crowds::pairing(&bench).await,
                Part::Stored => storage::stored_games(&bench).await,
                Part::Memory => storage::memory(&bench).await,
            }
        })?;
    }
    Ok(())
}

fn build() -> Result<PathBuf> {
    let arguments = ["build", "--release", "--package", "stonehall-server"];
    ensure!(Command::new(env!("CARGO")).args(arguments).status()?.success(), "the server did not build");
    // This program is in target/release/deps.
    Ok(std::env::current_exe()?.ancestors().nth(2).context("no target folder")?.join("stonehall-server"))
}

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// A figure from a run with errors is no figure.
fn flawless<T>((tally, done): (Tally, Option<T>)) -> Result<(Tally, T)> {
    ensure!(tally.faults.is_empty(), "games stopped early: {}", tally.describe_faults());
    Ok((tally, done.context("the games stopped")?))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
