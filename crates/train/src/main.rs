//! `stonehall-train`: makes the weights in `crates/engine/weights`, as docs/training.md describes.

mod go;
mod gomoku;
mod reversi;
mod run;

use anyhow::Result;
use clap::Parser;

/// Train Stonehall's evaluations by self-play
#[derive(Parser)]
enum Command {
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    Go(go::Train),
    Reversi(reversi::Train),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Gomoku(command) => command.run(),
        Command::Go(train) => train.run(),
        Command::Reversi(train) => train.run(),
    }
}
