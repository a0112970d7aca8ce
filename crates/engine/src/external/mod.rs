//! Other people's programs as players and coaches, over the Gomocup protocol or GTP.

mod gomocup;
mod gtp;
mod process;

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use stonehall_rules::{GameKind, Move, Point, Position};
use strum::{EnumIter, EnumString, IntoStaticStr};

use self::gomocup::Gomocup;
use self::gtp::Gtp;
use self::process::Process;
use crate::notation::vertex;
use crate::{Analysis, Cancel, Clock, Computer, Decision, Error, Game, Level, Player, go};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Protocol {
    Gomocup,
    Gtp,
}

impl Protocol {
    /// The protocol that programs for this game speak.
    pub const fn for_game(game: GameKind) -> Self {
        match game {
            GameKind::Gomoku => Self::Gomocup,
            GameKind::Go | GameKind::Reversi => Self::Gtp,
        }
    }
}

/// The words of a command line, unless it leaves a double quote open. Those hold words together; a backslash is no
/// escape, since Windows paths are full of them.
pub fn split_words(line: &str) -> Option<Vec<String>> {
    let mut is_quoted = false;
    let parts = line.split(|character: char| {
        is_quoted ^= character == '"';
        character.is_whitespace() && !is_quoted
    });
    let words = parts.filter(|part| !part.is_empty()).map(|part| part.replace('"', "")).collect();
    (!is_quoted).then_some(words)
}

/// How to start a program. No shell is involved.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    pub protocol: Protocol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// What the program is told that a move may take. A clock can shorten it.
    pub per_move: Duration,
    /// How long it may take beyond that, or to start and set up a board, before it counts as hung.
    pub grace: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self { per_move: Duration::from_secs(2), grace: Duration::from_secs(60) }
    }
}

/// Starts its program when first asked. An error or a cancellation ends the process, as dropping does, and
/// the next question starts another.
///
/// The built-in engine supplies what a protocol lacks: opening steps, forced passes, and a chance of winning
/// or dead stones from a program that reports none.
pub struct External {
    program: Program,
    timing: Timing,
    running: Option<Running>,
    stand_in: Computer,
}

struct Running {
    process: Process,
    dialogue: Box<dyn Dialogue>,
}

/// A program's answer, not yet checked.
struct Reply {
    decision: Decision,
    /// For the side to move.
    chance: Option<f32>,
    line: Vec<Move>,
}

/// One protocol, and what it remembers of the program's state.
trait Dialogue: Send {
    fn can_decide(&self, position: &Position) -> bool;
    /// Brings the program up to date with the game.
    fn prepare(&mut self, process: &mut Process, game: &Game) -> Result<(), Error>;
    fn think(
        &mut self,
        process: &mut Process,
        game: &Game,
        time: Duration,
        explain: bool,
    ) -> Result<Reply, Error>;
    fn dead_stones(&mut self, _: &mut Process, _: &Position) -> Result<Option<Vec<Point>>, Error> {
        Ok(None)
    }
    /// The command that ends the program.
    fn farewell(&self) -> &'static str;
}

impl External {
    pub fn new(program: Program) -> Self {
        Self { program, timing: Timing::default(), running: None, stand_in: Computer::new(Level::COACH, 0) }
    }

    #[must_use]
    pub fn with_timing(mut self, timing: Timing) -> Self {
        self.timing = timing;
        self
    }

    /// Starts the program now and sets up the game, to see that it works.
    pub fn check(&mut self, game: &Game, cancel: &Cancel) -> Result<(), Error> {
        self.converse(game, cancel, |_| Ok(()))
    }

    fn converse<T>(
        &mut self,
        game: &Game,
        cancel: &Cancel,
        talk: impl FnOnce(&mut Running) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if Protocol::for_game(game.position().rules().kind()) != self.program.protocol {
            return Err(Error::Unsupported);
        }
        let mut running = self.running.take().map_or_else(|| self.start(), Ok)?;
        running.process.expect_within(self.timing.grace, cancel);
        running.dialogue.prepare(&mut running.process, game)?;
        let answer = talk(&mut running)?;
        self.running = Some(running);
        Ok(answer)
    }

    fn start(&self) -> Result<Running, Error> {
        let (dialogue, line_end): (Box<dyn Dialogue>, _) = match self.program.protocol {
            Protocol::Gomocup => (Box::new(Gomocup::default()), "\r\n"),
            Protocol::Gtp => (Box::new(Gtp::default()), "\n"),
        };
        Ok(Running { process: Process::start(&self.program, line_end)?, dialogue })
    }

    /// The program's legal answer, or `None` if its protocol can't ask for one here.
    fn think(
        &mut self,
        game: &Game,
        time: Duration,
        explain: bool,
        cancel: &Cancel,
    ) -> Result<Option<Reply>, Error> {
        let (position, patience) = (game.position(), time.saturating_add(self.timing.grace));
        self.converse(game, cancel, |Running { process, dialogue }| {
            if !dialogue.can_decide(position) {
                return Ok(None);
            }
            process.expect_within(patience, cancel);
            let reply = dialogue.think(process, game, time, explain)?;
            if let Decision::Move(at) = reply.decision {
                position
                    .check(at)
                    .map_err(|why| Error::IllegalMove { at: vertex(position.rules(), at), why })?;
            }
            Ok(Some(reply))
        })
    }
}

impl Player for External {
    fn decide(&mut self, game: &Game, clock: Option<Clock>, cancel: &Cancel) -> Result<Decision, Error> {
        if Analysis::of_finished(game.position()).is_some() {
            return Err(Error::GameOver);
        }
        let time =
            clock.map_or(Duration::MAX, |clock| clock.budget(game.position())).min(self.timing.per_move);
        match self.think(game, time, false, cancel)? {
            Some(reply) => Ok(reply.decision),
            None => self.stand_in.decide(game, clock, cancel),
        }
    }

    fn analyse(&mut self, game: &Game, cancel: &Cancel) -> Result<Analysis, Error> {
        let position = game.position();
        if let Some(result) = Analysis::of_finished(position) {
            return Ok(result);
        }
        let Some(Reply { decision, chance, mut line }) =
            self.think(game, self.timing.per_move, true, cancel)?
        else {
            return self.stand_in.analyse(game, cancel);
        };
        let chance = match chance {
            Some(chance) => chance,
            None => self.stand_in.analyse(game, cancel)?.chance(position.to_move()),
        };
        if let Decision::Move(at) = decision
            && line.first() != Some(&at)
        {
            line = vec![at];
        }
        Ok(Analysis::new(position, chance, line))
    }

    fn dead_stones(&mut self, game: &Game, cancel: &Cancel) -> Result<Vec<Point>, Error> {
        let Some(board) = game.position().as_go() else { return Ok(Vec::new()) };
        let named = self.converse(game, cancel, |running| {
            running.dialogue.dead_stones(&mut running.process, game.position())
        })?;
        let Some(named) = named else { return Ok(go::estimate(game.position(), cancel)?.dead) };
        let mut dead: Vec<_> = named
            .into_iter()
            .take(usize::from(game.position().grid().size()).pow(2))
            .flat_map(|stone| board.group(stone))
            .collect();
        dead.sort_unstable();
        dead.dedup();
        Ok(dead)
    }
}

impl Drop for External {
    fn drop(&mut self) {
        if let Some(Running { process, dialogue }) = &mut self.running {
            process.dismiss(dialogue.farewell());
        }
    }
}
