//! `bot`: an engine's seat on a server.

mod keyring;
mod stay;

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use stonehall_protocol::{Nickname, Secret};
use stonehall_sdk::{Address, Login, Session};
use stonehall_table::{Pace, Terms, TimeControl};

use self::keyring::KeyringFile;
use crate::game_options::GameOptions;
use crate::player::{self, Entrant, seconds};

/// Seat an engine on a server, where it seeks a game, plays it and seeks the next
///
/// Each result goes to standard output. An account's password is read from STONEHALL_PASSWORD, and a hall's
/// invitation code from STONEHALL_INVITATION.
#[derive(Args)]
#[command(after_help = player::HELP)]
pub struct Bot {
    /// The server, as HOST or HOST:PORT
    address: Address,
    /// Who plays
    #[arg(default_value = "5")]
    player: Entrant,
    #[arg(long, default_value = "Stonehall bot")]
    nickname: Nickname,
    /// Leave after this many games [default: stay]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The most that a move should take [default: a level's own limit, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Threads for each search [default: one for each core at level 8, up to 4; otherwise 1]
    #[arg(long, value_parser = player::threads)]
    threads: Option<usize>,
    /// Seek games with a clock, in seconds: MAIN+INCREMENT, MAIN+PERIODSxPERIOD, or a limit per move
    #[arg(long, value_parser = clock)]
    clock: Option<TimeControl>,
    /// Seek rated games, which needs an account
    #[arg(long)]
    rated: bool,
    /// Keep the server's key and the bot's token in this file, so that a restarted bot returns to its game
    /// [default: with a password, one in Stonehall's data folder]
    #[arg(long, value_name = "FILE")]
    keyring: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

impl Bot {
    pub fn run(self) -> Result<()> {
        let terms = Terms { rules: self.game.rules()?, clock: self.clock, rated: self.rated };
        let secret = |name| env::var(name).ok().map(Secret);
        let login = Login {
            password: secret("STONEHALL_PASSWORD"),
            invitation: secret("STONEHALL_INVITATION"),
            ..Login::guest(self.address, self.nickname)
        };
        let usual = (self.keyring.is_none() && login.password.is_some())
            .then(|| keyring::usual_path(&login.nickname));
        let file = KeyringFile::open(self.keyring.or(usual.transpose()?))?;
        let session = Session::new(login, file.keyring().clone());
        let mut player = self.player.player(terms.rules.kind(), self.time, self.threads, fastrand::u64(..));
        player::try_out(player.as_mut(), terms.rules).context(self.player.to_string())?;
        stay::run(session, terms, self.games, player.as_mut(), file)
    }
}

pub fn clock(text: &str) -> Result<TimeControl> {
    let number = |text: &str| text.parse().ok().context("expected seconds, such as 300+5, 600+3x30 or 20");
    let pace = match text.split_once('+').map(|(main, more)| (main, more, more.split_once('x'))) {
        None => Pace::PerMove { limit: number(text)? },
        Some((main, increment, None)) => Pace::Fischer { main: number(main)?, increment: number(increment)? },
        Some((main, _, Some((periods, period)))) => {
            Pace::Byoyomi { main: number(main)?, periods: number(periods)?, period: number(period)? }
        }
    };
    Ok(pace.try_into()?)
}
