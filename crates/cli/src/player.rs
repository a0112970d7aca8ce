//! A player named on the command line: a built-in level or another program.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use stonehall_engine::external::{External, Program, Protocol, Timing, split_words};
use stonehall_engine::{Cancel, Clock, Computer, Error, Game, Level, Limits, Player};
use stonehall_rules::{GameKind, Position, Rules};

pub const HELP: &str = "A player is a level from 1 to 8, `max` for the strongest using all of its time, or \
    a command line in quotes, such as \"gnugo --mode gtp\". A program speaks Gomocup for Gomoku, and GTP for \
    Go and Reversi. Within its command line, double quotes keep spaces together.";

const MAX_SECONDS: f64 = 3600.0;

#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    Max,
    Program { path: String, arguments: Vec<String> },
}

impl Entrant {
    /// `time` is the most that a move should take. A program chooses its own `threads`.
    pub fn player(
        &self,
        game: GameKind,
        time: Option<Duration>,
        threads: Option<usize>,
        seed: u64,
    ) -> Box<dyn Player> {
        let timing = Timing { per_move: time.unwrap_or(Timing::default().per_move), ..Timing::default() };
        match self {
            &Self::Level(level) => Box::new(Computer::new(level, seed).with_limits(Limits {
                time,
                threads,
                ..Limits::default()
            })),
            Self::Max => Box::new(
                Computer::new(Level::STRONGEST, seed)
                    .with_limits(Limits { threads, ..all_of(timing.per_move) }),
            ),
            Self::Program { path, arguments } => {
                let program = Program {
                    path: path.into(),
                    arguments: arguments.clone(),
                    protocol: Protocol::for_game(game),
                };
                Box::new(External::new(program).with_timing(timing))
            }
        }
    }
}

/// Limits that let a search go on for as long as it is given.
pub const fn all_of(time: Duration) -> Limits {
    Limits { work: Some(u64::MAX), time: Some(time), memory: None, threads: None }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.parse::<f64>().is_ok() {
            return text.parse().map(Self::Level).map_err(|error| error.to_string());
        }
        match split_words(text).ok_or("a double quote is not closed")?.split_first() {
            None => Err("expected a level or a command line".to_owned()),
            Some((word, [])) if word == "max" => Ok(Self::Max),
            Some((path, arguments)) => {
                Ok(Self::Program { path: path.clone(), arguments: arguments.to_vec() })
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => write!(formatter, "level {level}"),
            Self::Max => formatter.write_str("max"),
            Self::Program { path, .. } => {
                formatter.write_str(path.rsplit(['/', '\\']).next().unwrap_or(path))
            }
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.parse().ok().filter(|number| (0.001..=MAX_SECONDS).contains(number));
    number
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("expected seconds, from 0.001 to {MAX_SECONDS}"))
}

pub fn threads(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=Limits::MAX_THREADS).contains(number));
    number.ok_or_else(|| format!("expected a number from 1 to {}", Limits::MAX_THREADS))
}

/// Asks for a first move, so that a program that doesn't work is found out before anybody waits for it.
pub fn try_out(player: &mut dyn Player, rules: Rules) -> Result<(), Error> {
    let clock = Clock::per_move(Duration::from_millis(100));
    player.decide(&Game::new(Position::new(rules)), Some(clock), &Cancel::new()).map(drop)
}
