//! `load`: many games at once on a server, and how long their moves take.

use std::env;
use std::io::{self, Write as _};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;
use stonehall_load::{Boards, Plan, Tally, Target, Transport, allow_connections};
use stonehall_protocol::Secret;
use stonehall_sdk::Address;
use stonehall_table::{Terms, TimeControl};

use crate::bot::clock;
use crate::game_options::GameOptions;
use crate::player::seconds;

/// Play many games at once on a server of your own, and time their moves
///
/// A move's time runs from sending it until both players have it. The server stores the games like any others.
/// Beyond 250 games it needs a higher --max-per-address. An invitation code is read from STONEHALL_INVITATION.
#[derive(Args)]
pub struct Load {
    /// The server, as HOST or HOST:PORT
    address: Address,
    /// Games at once, each with two connections
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=30_000))]
    games: u32,
    /// The time between two moves of a game
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pace: Duration,
    /// How long to measure, once every game is under way
    #[arg(long, default_value = "30", value_parser = seconds)]
    seconds: Duration,
    /// Resign after this many moves, and start the next game
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u16).range(2..=1000))]
    moves: u16,
    /// tls, plain or websocket
    #[arg(long, default_value = "tls")]
    transport: Transport,
    /// Play with a clock, in seconds: MAIN+INCREMENT, MAIN+PERIODSxPERIOD, or a limit per move
    #[arg(long, value_parser = clock)]
    clock: Option<TimeControl>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameOptions,
}

impl Load {
    pub fn run(self) -> Result<()> {
        let terms = Terms { rules: self.game.rules()?, clock: self.clock, rated: false };
        let plan = Plan { boards: self.games as usize, terms, pace: self.pace, moves: self.moves.into() };
        let invitation = env::var("STONEHALL_INVITATION").ok().map(Secret);
        let target = Target { invitation, ..Target::new(self.address.clone(), self.transport) };
        allow_connections(2 * plan.boards)?;
        let tally = tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            Boards::seat(&target, plan).await.measure(tokio::time::sleep(self.seconds)).await.0
        });
        self.print(&tally)?;
        ensure!(tally.faults.is_empty(), "games stopped early: {}", tally.describe_faults());
        Ok(())
    }

    fn print(&self, tally: &Tally) -> io::Result<()> {
        let (moves, errors) = (tally.moves(), tally.faults.values().sum::<usize>());
        let [p50, p99, max] = [50.0, 99.0, 100.0].map(|rank| tally.trips.milliseconds(rank));
        let rate = moves as f64 / self.seconds.as_secs_f64();
        if self.json {
            let line = json!({"moves": moves, "errors": errors, "p50_ms": p50, "p99_ms": p99, "max_ms": max});
            return writeln!(io::stdout(), "{line}");
        }
        writeln!(io::stdout(), "{moves} moves ({rate:.0} a second), {errors} errors")?;
        writeln!(io::stdout(), "p50 {p50:.1} ms, p99 {p99:.1} ms, slowest {max:.1} ms")
    }
}
