//! `match`: two players, each opening with both colours, and the score.

mod game;
mod tally;

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use stonehall_record::Format;
use stonehall_rules::{Move, Rules};
use stonehall_table::{BySeat, Seat};

use self::game::{Contestant, Played};
use self::tally::Tally;
use crate::game_options::GameOptions;
use crate::player::{self, Entrant, seconds};
use crate::stream::Stream;
use crate::{record, terminal};

const DEFAULT_PAIRS: usize = 10;
/// So that an interrupted match leaves its games behind.
const SAVE_EVERY: Duration = Duration::from_secs(5);

/// Play two engines against each other, and print the score with its error margin
///
/// Each opening is played twice, with colours swapped. A program that crashes, hangs or plays an illegal move
/// loses that game. Each game's result goes to standard error.
#[derive(Args)]
#[command(after_help = player::HELP)]
pub struct Match {
    /// The player whose score is given
    first: Entrant,
    /// Its opponent
    second: Entrant,
    /// Pairs of games [default: one for each opening, or 10]
    #[arg(long, value_parser = value_parser!(u32).range(1..=5000))]
    pairs: Option<u32>,
    /// A file of records whose moves begin the games, such as lines of h8i9h10 or f5d6c3
    #[arg(long, value_name = "FILE")]
    openings: Option<Stream>,
    /// Begin each pair with this many moves by level 1
    #[arg(long, value_name = "MOVES", default_value_t = 0, conflicts_with_all = ["openings", "opening"])]
    #[arg(value_parser = value_parser!(u8).range(..=20))]
    random_moves: u8,
    /// The most that a move should take [default: a level's own limit, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Another time for the second player
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    second_time: Option<Duration>,
    /// Threads for each search of a built-in player
    #[arg(long, default_value_t = 1, value_parser = player::threads)]
    threads: usize,
    /// Decides the built-in players' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the games in a new SGF file
    #[arg(long, value_name = "FILE")]
    save: Option<Stream>,
    /// Print the score as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameOptions,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let rules = self.game.rules()?;
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let openings = self.openings(rules, &mut rng)?;
        self.check_saving()?;
        let mut seat = |entrant: &Entrant, time| {
            Contestant::new(
                entrant.to_string(),
                entrant.player(rules.kind(), time, Some(self.threads), rng.u64(..)),
            )
        };
        let mut players =
            BySeat([seat(&self.first, self.time), seat(&self.second, self.second_time.or(self.time))]);
        let games = openings.iter().flat_map(|opening| Seat::BOTH.map(|starter| (opening, starter)));
        let (mut tally, mut records, mut saved) = (Tally::default(), String::new(), Instant::now());
        let mut distinct = HashSet::new();
        for (opening, starter) in games {
            let Played { winner, summary, record } = game::play(rules, opening, &mut players, starter)?;
            tally.add(winner);
            terminal::report(&format!("game {}", tally.games()), &summary);
            distinct.insert((starter == Seat::First, record.main_line().moves));
            if self.save.is_some() {
                records += &stonehall_record::write(&[record], Format::Sgf)?;
            }
            if saved.elapsed() > SAVE_EVERY {
                saved = self.save(&records).map(|()| Instant::now())?;
            }
        }
        self.save(&records)?;
        if distinct.len() < 2 * openings.len() {
            let advice = "some games were repeats, so the margin is too narrow; try --random-moves 4";
            terminal::report("warning", advice);
        }
        let report = if self.json { tally.json(&players) } else { tally.text(&players) };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    /// One for each pair of games.
    fn openings(&self, rules: Rules, rng: &mut fastrand::Rng) -> Result<Vec<Vec<Move>>> {
        let pairs = self.pairs.map(|pairs| pairs as usize);
        let Some(file) = &self.openings else {
            let random = |_| game::random_opening(rules, self.random_moves, rng.u64(..));
            return (0..pairs.unwrap_or(DEFAULT_PAIRS)).map(random).collect();
        };
        let mut openings = Vec::new();
        for (number, record) in (1..).zip(record::load(file)?) {
            let line = record.main_line();
            let moves: Vec<_> = line.moves.iter().map(|&(_, at)| at).collect();
            ensure!(record.rules().kind() == rules.kind(), "opening {number} is of another game; see --game");
            let table = game::table_after(rules, &moves)
                .with_context(|| format!("opening {number} can't be played"))?;
            let (size, is_same) = (record.rules().size(), table.position().grid() == line.end.grid());
            ensure!(size == rules.size(), "opening {number} is for a board of {size} lines; see --size");
            ensure!(is_same, "opening {number} has stones that were set up, or moves out of turn");
            openings.push(moves);
        }
        Ok(openings.iter().cycle().take(pairs.unwrap_or(openings.len())).cloned().collect())
    }

    /// Finds out now, and not after hours of play. It leaves no file to stand in the way of a second try.
    fn check_saving(&self) -> Result<()> {
        let Some(file) = &self.save else { return Ok(()) };
        let Stream::File(path) = file else { bail!("--save needs a file") };
        ensure!(!path.exists(), "{} already exists", path.display());
        self.save("")?;
        Ok(std::fs::remove_file(path)?)
    }

    fn save(&self, records: &str) -> Result<()> {
        let Some(file) = &self.save else { return Ok(()) };
        file.write(records, true).with_context(|| format!("cannot write {}", file.name("-")))
    }
}
