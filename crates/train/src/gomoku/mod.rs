//! The steps of Gomoku's training that need the engine. `training/gomoku/train.py` runs them.

mod games;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Subcommand, value_parser};
use stonehall_engine::Weights;
use stonehall_engine::gomoku::study::{Student, View};
use stonehall_rules::Position;
use stonehall_rules::gomoku::Variant;

use self::games::{Turn, VARIANTS};
use crate::run::{Workers, load, save};

/// Steps of Gomoku's training, for training/gomoku/train.py
#[derive(Subcommand)]
pub enum Command {
    /// Play one generation's games with the weights, and save them
    Play {
        weights: PathBuf,
        file: PathBuf,
        #[arg(long, default_value_t = 1)]
        generation: u32,
        #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        /// For each move
        #[arg(long, default_value_t = 2500, value_parser = value_parser!(u64).range(100..=10_000_000))]
        nodes: u64,
        #[command(flatten)]
        workers: Workers,
    },
    /// Write the games' positions to standard output, as the network's inputs and targets
    Samples { file: PathBuf },
    /// Print the engine's value for each of those positions, to check the trainer's arithmetic against
    Odds { weights: PathBuf, file: PathBuf },
    /// Print openings for matches, which the built-in weights find even
    Openings {
        #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
        count: u32,
        #[arg(long)]
        renju: bool,
        #[command(flatten)]
        workers: Workers,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut output = BufWriter::with_capacity(1 << 20, io::stdout().lock());
        match self {
            Self::Play { weights, file, generation, games, nodes, workers } => {
                let students = students(&weights)?;
                let games =
                    workers.play(generation, games as usize, |rng| games::play(&students, nodes, rng));
                save(&file, games.concat().as_flattened())?;
            }
            Self::Samples { file } => games::replay(&load(&file)?, |_, position, turn| {
                let view = View::of(position).context("a labelled position leaves no choice")?;
                let bytes: Vec<_> = sample(position, &view, turn).flat_map(u16::to_le_bytes).collect();
                Ok(output.write_all(&bytes)?)
            })?,
            Self::Odds { weights, file } => {
                let students = students(&weights)?;
                games::replay(&load(&file)?, |variant, position, _| {
                    Ok(writeln!(output, "{}", students[variant].odds(position))?)
                })?;
            }
            Self::Openings { count, renju, workers } => {
                let variant = if renju { Variant::Renju } else { Variant::Freestyle };
                let student =
                    Student::new(Weights::Gomoku.bytes(), variant).context("no built-in weights")?;
                let lines =
                    workers.play(0, count as usize, |rng| games::match_opening(&student, variant, rng));
                writeln!(output, "{}", lines.join("\n"))?;
            }
        }
        Ok(output.flush()?)
    }
}

fn students(weights: &Path) -> Result<Vec<Student>> {
    let weights = load(weights)?;
    let students = VARIANTS.iter().map(|&variant| Student::new(&weights, variant));
    students.collect::<Option<_>>().context("the weights have another layout")
}

/// Black's and white's roles, the side to move, the best point and the chance; then each point's eight classes;
/// then whether each is a candidate.
fn sample<'a>(position: &Position, view: &'a View, turn: Turn) -> impl Iterator<Item = u16> + use<'a> {
    let [black, white] = view.roles.map(|role| role as u16);
    let head = [black, white, position.to_move() as u16, turn.best.into(), turn.chance];
    let classes = view.points.iter().flat_map(|(classes, _)| *classes);
    head.into_iter().chain(classes).chain(view.points.iter().map(|&(_, is_candidate)| is_candidate.into()))
}
