//! Reversi's generations: play with the last weights, then fit new ones to the games.

mod fit;
mod games;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use stonehall_engine::reversi::study::{STAGES, Student, TABLE};

use self::games::Sample;
use crate::run::{Workers, load, save};

/// Each fit uses this many generations of games.
const WINDOW: u32 = 3;

/// Train Reversi's patterns from nothing, or go on from the files in the folder
#[derive(Args)]
pub struct Train {
    /// Receives games-N.bin and weights-N.bin for each generation
    folder: PathBuf,
    #[arg(long, default_value_t = 9, value_parser = value_parser!(u32).range(1..=16))]
    generations: u32,
    /// Games in the first generation; each later one plays half as many again
    #[arg(long, default_value_t = 3000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    workers: Workers,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        fs::create_dir_all(&self.folder).with_context(|| format!("cannot make {}", self.folder.display()))?;
        let mut weights = vec![0; STAGES * TABLE];
        for generation in 1..=self.generations {
            let path = self.file("weights", generation);
            if !path.exists() {
                let student = Student::new(&weights).context("the folder's weights have another layout")?;
                self.play(student, generation)?;
                save(&path, &self.fit(student, generation)?)?;
            }
            weights = load(&path)?;
        }
        Ok(())
    }

    fn play(&self, student: Student, generation: u32) -> Result<()> {
        let path = self.file("games", generation);
        if path.exists() {
            return Ok(());
        }
        let count = (1..generation).fold(self.games as usize, |count, _| count + count / 2);
        let games = self.workers.play(generation, count, |rng| games::play(student, generation, rng));
        save(&path, &games.into_iter().flatten().flat_map(Sample::to_bytes).collect::<Vec<_>>())
    }

    fn fit(&self, student: Student, generation: u32) -> Result<Vec<u8>> {
        let mut samples = Vec::new();
        for generation in generation.saturating_sub(WINDOW) + 1..=generation {
            for bytes in load(&self.file("games", generation))?.as_chunks().0 {
                samples.push(Sample::from_bytes(bytes).context("a file of games is damaged")?);
            }
        }
        let (learned, unseen) = samples.split_at(samples.len() - samples.len() / 100);
        let model = fit::Model::fit(student, learned, &mut self.workers.rng(generation));
        let error = model.error(student, unseen);
        println!(
            "generation {generation}: {} positions, off by {error:.2} discs on unseen ones",
            samples.len()
        );
        Ok(model.to_bytes())
    }

    fn file(&self, kind: &str, generation: u32) -> PathBuf {
        self.folder.join(format!("{kind}-{generation}.bin"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_on_more_threads_gives_the_same_weights() {
        let train = |stops: &[u32], threads| {
            let folder = tempfile::tempdir().unwrap();
            for &generations in stops {
                let workers = Workers { seed: 5, threads };
                Train { folder: folder.path().into(), generations, games: 6, workers }.run().unwrap();
            }
            load(&folder.path().join("weights-2.bin")).unwrap()
        };
        let weights = train(&[2], 1);
        assert!(weights.iter().any(|&weight| weight != 0));
        assert!(weights == train(&[1, 2], 3));
    }
}
