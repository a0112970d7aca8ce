//! `stonehall-server`: a hall without a window.

use std::error::Error;
use std::io::{self, Write as _};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use stonehall_server::{
    Config, Listener, Server, Settings, backup, check_health, has_web_client, new_organiser_code, restore,
    start_log,
};

const EXAMPLES: &str = "Examples:
  stonehall-server                              Open a hall on port 5515, for windows and browsers
  stonehall-server --listen 127.0.0.1:5515      Open one for this computer only
  stonehall-server --config stonehall.toml      Take the options from a file
  stonehall-server organiser-code               Get the code that lets you run tournaments
  stonehall-server backup club.db               Save games and accounts to one file";

/// Hosts Gomoku, Go and Reversi for a LAN, without a window. Ctrl-C stops it; unfinished games go on when it
/// is started again.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// A TOML file with any of the options below as keys. Options on the command line win
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Copy everything that the hall has stored into a new file. The hall may be running
    Backup { file: PathBuf },
    /// Put a backup in place of what the hall has stored, which is kept beside it. The hall must be stopped
    Restore { file: PathBuf },
    /// Print a new code with which to join as the organiser. The one before stops working. The hall may be running
    OrganiserCode,
    /// Succeed if the hall that was started with this --monitor answers, and can save
    Health,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let file = arguments.config.as_deref().map(Settings::read).transpose()?;
    let config = arguments.settings.over(file.unwrap_or_default())?;
    start_log(config.log.0, config.log.1);
    match arguments.command {
        Some(Command::Backup { file }) => backup(&config.data, &file, false)?,
        Some(Command::Restore { file }) => {
            if let Some(kept) = restore(&config.data, &file)? {
                eprintln!("What was there before is now in {}", kept.display());
            }
        }
        Some(Command::OrganiserCode) => writeln!(io::stdout(), "{}", new_organiser_code(&config.data)?.0)?,
        Some(Command::Health) => {
            let monitor =
                config.monitor.ok_or("give the --monitor address that the hall was started with")?;
            check_health(monitor).map_err(|error| format!("no healthy hall at {monitor}: {error}"))?;
        }
        // One thread: a move costs a few system calls, and handing it between threads would cost more.
        None => {
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(&config))?;
        }
    }
    Ok(())
}

async fn serve(config: &Config) -> Result<(), Box<dyn Error>> {
    let (listener, monitor) =
        (Listener::bind(config.listen)?, config.monitor.map(Listener::bind).transpose()?);
    let (mut server, stop) = (Server::open(config)?, stop_signal()?);
    if let Some(monitor) = monitor {
        tracing::info!(at = %monitor.address(), "answering /health and /metrics");
        server = server.monitored(monitor);
    }
    if has_web_client() {
        tracing::info!(at = listener.urls().join(" "), "browsers can join");
    } else {
        tracing::info!("browsers cannot join: build the browser client in with `cargo xtask web`");
    }
    writeln!(io::stdout(), "listening on {}", listener.address())?;
    Ok(server.run(listener, stop).await?)
}

/// Listens from this call on for Ctrl-C, or for the system's own way of ending a program.
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut end) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut end) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}
