//! What many finished games cost: on the disk, at start-up, in queries and in memory.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rusqlite::Connection;
use stonehall_load::{Boards, Plan, Times, Transport, Visitor};
use stonehall_protocol::{HistoryQuery, Message, Request};
use stonehall_rules::GameKind;
use stonehall_table::Terms;
use tokio::time::sleep;

use crate::program::{Program, folder};
use crate::{Bench, flawless, median};

const DATABASE: &str = "stonehall.db";

async fn play_until(boards: &mut Boards, games: usize) -> Result<()> {
    while flawless(boards.measure(sleep(Duration::from_millis(50))).await)?.0.games < games {}
    Ok(())
}

/// 200 accounts play 10,000 rated games of 60 moves. Copies of those then make up the million.
pub async fn stored_games(bench: &Bench) -> Result<()> {
    let (few, many) = (folder()?, folder()?);
    let program = Program::start(bench, few.path())?;
    let terms = Terms { rated: true, ..Terms::default() };
    let plan = Plan { boards: 100, terms, pace: Duration::ZERO, moves: 60 };
    let mut boards = Boards::seat(&program.target(Transport::Plain), plan).await;
    play_until(&mut boards, 10_000 - plan.boards).await?;
    flawless((boards.close().await, Some(())))?;
    drop(program);
    describe(few.path())?;
    std::fs::copy(few.path().join(DATABASE), many.path().join(DATABASE))?;
    multiply(many.path())?;
    describe(many.path())?;

    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..9 {
        for (runs, data) in runs.iter_mut().zip([&few, &many]) {
            runs.push(waits(bench, data.path()).await?);
        }
    }
    for (index, name) in ["start-up", "a history page", "the leaderboard", "a profile"].iter().enumerate() {
        let [few, many] = runs.each_ref().map(|runs| median(runs.iter().map(|run| run[index]).collect()));
        println!("{name}: {few:.2} ms, then {many:.2} ms, which is {:.2}×", many / few);
    }
    Ok(())
}

fn describe(data: &Path) -> Result<()> {
    let sql = "SELECT count(*) FROM games WHERE ended IS NOT NULL";
    // Closing it folds the log into the file.
    let games: u32 = Connection::open(data.join(DATABASE))?.query_row(sql, [], |row| row.get(0))?;
    println!("{games} games: {} bytes each", data.join(DATABASE).metadata()?.len() / u64::from(games));
    Ok(())
}

fn multiply(data: &Path) -> Result<()> {
    let database = Connection::open(data.join(DATABASE))?;
    let last: u32 = database.query_row("SELECT max(number) FROM games", [], |row| row.get(0))?;
    database.execute_batch(
        "PRAGMA cache_size = -500000; BEGIN;
         CREATE TEMP TABLE more_games AS SELECT * FROM games; CREATE TEMP TABLE more_plays AS SELECT * FROM plays",
    )?;
    for _ in 1..100 {
        database.execute_batch(&format!(
            "UPDATE more_games SET number = number + {last}, id = lower(hex(randomblob(16)));
             UPDATE more_plays SET game = game + {last};
             INSERT INTO games SELECT * FROM more_games; INSERT INTO plays SELECT * FROM more_plays"
        ))?;
    }
    Ok(database.execute_batch("COMMIT")?)
}

/// Milliseconds to start, then for each query. No page or profile is asked for twice.
async fn waits(bench: &Bench, data: &Path) -> Result<[f64; 4]> {
    let program = Program::start(bench, data)?;
    let mut reader = Visitor::join(&program.target(Transport::Tls), "Reader").await?;
    let leaderboard = Request::Leaderboard { kind: GameKind::Gomoku };
    let Some(Message::Leaderboard { leaders, .. }) = reader.ask(leaderboard.clone()).await? else {
        bail!("no leaders")
    };
    ensure!(leaders.len() == 100);
    let names = || leaders.iter().map(|leader| Some(leader.nickname.clone()));
    let pages =
        names().map(|nickname| Request::History(HistoryQuery { nickname, ..HistoryQuery::default() }));
    let history = time(&mut reader, pages).await?;
    let leaderboard = time(&mut reader, names().map(|_| leaderboard.clone())).await?;
    let profile = time(&mut reader, names().map(|nickname| Request::Profile { nickname })).await?;
    Ok([program.start_up.as_secs_f64() * 1000.0, history, leaderboard, profile])
}

async fn time(reader: &mut Visitor, requests: impl Iterator<Item = Request>) -> Result<f64> {
    let mut times = Times::default();
    for request in requests {
        let began = Instant::now();
        let answer = reader.ask(request).await?;
        times.0.push(began.elapsed());
        ensure!(!matches!(answer, Some(Message::History(page)) if page.games.len() < 20), "a short page");
    }
    Ok(times.milliseconds(50.0))
}

/// Ten crowds of 500 new guests play 10,000 short games each, and leave.
pub async fn memory(bench: &Bench) -> Result<()> {
    let data = folder()?;
    let program = Program::start(bench, data.path())?;
    let plan = Plan { boards: 250, terms: Terms::default(), pace: Duration::ZERO, moves: 10 };
    let mut resident = Vec::new();
    for _ in 0..10 {
        let mut boards = Boards::seat(&program.target(Transport::Plain), plan).await;
        play_until(&mut boards, 10_000).await?;
        flawless((boards.close().await, Some(())))?;
        sleep(Duration::from_millis(500)).await;
        resident.push(program.resident_kib()? / 1024.0);
    }
    println!("resident MiB after each 10,000 games: {resident:.1?}");
    Ok(())
}
