//! `stonehall`: the window.

#![windows_subsystem = "windows"]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use stonehall::window;

/// Gomoku, Go and Reversi for a classroom, club or home.
///
/// Host a hall for the people on your network, join one, or play at this screen. To host without a window, run
/// stonehall-server.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Game records to open, or folders of them: SGF, PSQ, GGF or lists of moves
    records: Vec<PathBuf>,
    /// Where preferences and a hosted hall are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    folder: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { records, folder } = Arguments::try_parse().unwrap_or_else(|answer| {
        // On Windows a program with a window has no console, though its output can be sent to a file or a pipe.
        #[cfg(windows)]
        if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null() {
            window::alert(&answer.to_string());
        }
        answer.exit()
    });
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    let outcome = window::run(folder, records).inspect_err(|why| window::alert(why));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
