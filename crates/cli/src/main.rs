//! Stonehall for a terminal: parses the command line, runs one command and reports how it went.

mod bot;
mod contest;
mod engine;
mod game_options;
mod load;
mod outcome;
mod player;
mod record;
mod solve;
mod stream;
mod terminal;

use std::env;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Stonehall for a terminal: Gomoku, Go and Reversi.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Describe and convert game records
    #[command(subcommand)]
    Record(record::Command),
    /// Act as an engine for another program, on standard input and output
    #[command(subcommand)]
    Engine(engine::Command),
    Match(contest::Match),
    Solve(solve::Solve),
    Bot(bot::Bot),
    Load(load::Load),
}

fn main() -> ExitCode {
    let outcome = match arguments().command {
        Command::Record(command) => command.run(),
        Command::Engine(command) => command.run(),
        Command::Match(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Bot(command) => command.run(),
        Command::Load(command) => command.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            terminal::report("error", &format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Piskvork passes no arguments, and knows a brain by a name that begins with `pbrain-`.
fn arguments() -> Arguments {
    let given: Vec<_> = env::args_os().collect();
    let is_brain = |name: &OsStr| name.to_string_lossy().starts_with("pbrain-");
    match &given[..] {
        [program] if Path::new(program).file_name().is_some_and(is_brain) => {
            Arguments::parse_from([program, &"engine".into(), &"gomocup".into()])
        }
        _ => Arguments::parse_from(given),
    }
}

/// A reader such as `head` has had all that it wanted, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
