//! `solve`: perfect play for the Reversi positions in an Othello Board File.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use serde::Serialize;
use stonehall_engine::notation::vertex;
use stonehall_engine::{Cancel, Limits, reversi};
use stonehall_rules::Rules;
use stonehall_rules::reversi::Bitboard;

use crate::player::seconds;
use crate::stream::Stream;

const MAX_BYTES: usize = 16 << 20;
const MEMORY: usize = 64 << 20;

/// Solve Reversi positions exactly
///
/// The score is the final lead in discs of the side to move, with empty squares going to the winner. Each two
/// more empty squares take about eight times as long.
#[derive(Args)]
pub struct Solve {
    /// An .obf file, or - for standard input: on each line, 64 of X, O and -, then X or O to move
    file: Stream,
    /// Print one JSON object per position
    #[arg(long)]
    json: bool,
    /// Stop with an error if a position takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
}

#[derive(Serialize)]
struct Row {
    /// `None` if the game is over.
    r#move: Option<String>,
    score: i32,
    nodes: u64,
    seconds: f64,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        let boards =
            self.read().with_context(|| format!("cannot read {}", self.file.name("standard input")))?;
        let limits = Limits { time: self.time, memory: Some(MEMORY), ..Limits::default() };
        for (number, board) in (1..).zip(boards) {
            let started = Instant::now();
            let solution = reversi::solve(board, limits, &Cancel::new())
                .with_context(|| format!("position {number} was not solved in time"))?;
            self.print(&Row {
                r#move: solution.best.map(|at| vertex(Rules::Reversi, at)),
                score: solution.score,
                nodes: solution.nodes,
                seconds: started.elapsed().as_micros() as f64 / 1e6,
            })?;
        }
        Ok(())
    }

    fn read(&self) -> Result<Vec<Bitboard>> {
        let bytes = self.file.read(MAX_BYTES)?;
        ensure!(bytes.len() <= MAX_BYTES, "it is larger than {} MiB", MAX_BYTES >> 20);
        let text = String::from_utf8_lossy(&bytes);
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        let boards = lines
            .filter(|(_, line)| !line.is_empty() && !line.starts_with(['%', '#']))
            .map(|(number, line)| board(line).with_context(|| format!("line {number}")))
            .collect::<Result<Vec<_>>>()?;
        ensure!(!boards.is_empty(), "it holds no position");
        Ok(boards)
    }

    fn print(&self, row: &Row) -> Result<()> {
        let Row { r#move, score, nodes, seconds } = row;
        let line = match self.json {
            true => serde_json::to_string(row)?,
            false => format!(
                "{:<4} {score:+3} {nodes:>13} nodes {seconds:9.3} s",
                r#move.as_deref().unwrap_or("over")
            ),
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}

/// What follows a semicolon is the file's own answers, which are not looked at.
fn board(line: &str) -> Result<Bitboard> {
    let position = line.split(';').next().unwrap_or_default().to_ascii_uppercase();
    let symbols: Vec<_> = position.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    let Some((&mover @ ('X' | 'O'), squares)) =
        symbols.split_last().filter(|(_, squares)| squares.len() == 64)
    else {
        bail!("expected 64 squares, then X or O to move");
    };
    let (mut own, mut other) = (0, 0);
    for (index, &symbol) in squares.iter().enumerate() {
        match symbol {
            '-' | '.' => {}
            'X' | 'O' if symbol == mover => own |= 1 << index,
            'X' | 'O' => other |= 1 << index,
            _ => bail!("a square is X, O or -, not {symbol:?}"),
        }
    }
    Bitboard::new(own, other).context("a square holds two discs")
}
