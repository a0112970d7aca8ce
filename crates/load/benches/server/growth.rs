//! What a move costs with 1,500 connections, and with ten times as many.

use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use stonehall_load::{Boards, Plan, Transport};
use stonehall_table::Terms;
use tokio::time::sleep;

use crate::program::{Program, disk_commits, folder};
use crate::{Bench, flawless};

/// 1,500 connections, with a move every two seconds in each game.
pub fn school(terms: Terms) -> Plan {
    Plan { boards: 750, terms, pace: Duration::from_secs(2), moves: 60 }
}

pub async fn gomoku(bench: &Bench, transport: &str) -> Result<()> {
    compare(bench, transport.parse()?, Terms::default()).await
}

pub async fn go_with_clocks(bench: &Bench) -> Result<()> {
    let clock = json!({"kind": "byoyomi", "main": 600, "periods": 3, "period": 30});
    compare(bench, Transport::Tls, serde_json::from_value(json!({"rules": {"game": "go"}, "clock": clock}))?)
        .await
}

async fn compare(bench: &Bench, transport: Transport, terms: Terms) -> Result<()> {
    let disk = disk_commits(folder()?.path())?;
    println!(
        "the disk's own commit: p50 {:.2} ms, p99 {:.2} ms",
        disk.milliseconds(50.0),
        disk.milliseconds(99.0)
    );
    let few = cpu_per_move(bench, transport, school(terms)).await?;
    let many = cpu_per_move(bench, transport, Plan { boards: 7500, ..school(terms) }).await?;
    println!("CPU per move at 15,000 is {:.2}× that at 1,500", many / few);
    Ok(())
}

async fn cpu_per_move(bench: &Bench, transport: Transport, plan: Plan) -> Result<f64> {
    let data = folder()?;
    let program = Program::start(bench, data.path())?;
    let idle = program.resident_kib()?;
    let mut boards = Boards::seat(&program.target(transport), plan).await;
    sleep(plan.pace).await;
    let before = program.cpu()?;
    let (tally, ()) = flawless(boards.measure(sleep(bench.window)).await)?;
    let cpu = (program.cpu()? - before).as_secs_f64() * 1e6 / tally.moves() as f64;
    let (connections, [p50, p99]) =
        (2 * plan.boards, [50.0, 99.0].map(|rank| tally.trips.milliseconds(rank)));
    let memory = (program.resident_kib()? - idle) / connections as f64;
    println!(
        "{connections} connections: {} moves, no errors, {cpu:.1} µs CPU a move, p50 {p50:.1} ms, p99 {p99:.1} ms, \
         {memory:.1} KiB a connection",
        tally.moves()
    );
    Ok(cpu)
}
