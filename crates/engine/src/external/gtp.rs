//! The controller's side of the Go Text Protocol, version 2, for Go and Reversi.

use std::time::Duration;

use stonehall_rules::go::Scoring;
use stonehall_rules::{Colour, Move, Point, Position, Rules, Status};

use super::process::{Process, nonsense, quote};
use super::{Dialogue, Reply};
use crate::notation::{colour, read_vertex, vertex};
use crate::{Decision, Error, Game};

/// Leela Zero's and KataGo's way to report a chance and a line with a move.
const ANALYSE: &str = "lz-genmove_analyze";

#[derive(Default)]
pub struct Gtp {
    commands: Vec<String>,
    /// What the program's board was set up from, and the moves that it has had since.
    start: Option<Position>,
    moves: Vec<(Colour, Move)>,
}

impl Gtp {
    fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }

    /// Sends a command that the program may lack, or turn down.
    fn suggest(&self, process: &mut Process, command: &str) -> Result<Option<String>, Error> {
        if !command.split(' ').next().is_some_and(|name| self.knows(name)) {
            return Ok(None);
        }
        match ask(process, command) {
            Err(Error::Refused { .. }) => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn set_up(&mut self, process: &mut Process, start: &Position) -> Result<(), Error> {
        let rules = start.rules();
        if self.commands.is_empty() {
            self.commands = ask(process, "list_commands")?.split_whitespace().map(str::to_owned).collect();
        }
        if rules == Rules::Reversi {
            self.suggest(process, "set_game Othello")?;
        }
        ask(process, &format!("boardsize {}", rules.size()))?;
        ask(process, "clear_board")?;
        match rules {
            Rules::Go(go) => {
                let name = if go.scoring() == Scoring::Area { "chinese-ogs" } else { "japanese" };
                self.suggest(process, &format!("kata-set-rules {name}"))?;
                ask(process, &format!("komi {}", go.komi()))?;
                for (point, stone) in start.grid().stones() {
                    play(process, rules, stone, point.into())?;
                }
            }
            Rules::Reversi if *start == Position::new(rules) => {}
            Rules::Reversi | Rules::Gomoku(_) => return Err(Error::Unsupported),
        }
        (self.start, self.moves) = (Some(start.clone()), Vec::new());
        Ok(())
    }
}

impl Dialogue for Gtp {
    /// Takes back and plays only what differs, so the program keeps what it has worked out.
    fn prepare(&mut self, process: &mut Process, game: &Game) -> Result<(), Error> {
        let rules = game.position().rules();
        // Reversi programs make forced passes by themselves.
        let is_told = |&(_, at): &(Colour, Move)| at != Move::Pass || !rules.forces_passes();
        let moves: Vec<_> = game.moves().iter().copied().filter(is_told).collect();
        let is_same_game = self.start.as_ref() == Some(game.start());
        let is_one_off = self.moves.split_last().is_some_and(|(_, rest)| moves.starts_with(rest));
        if !is_same_game || !moves.starts_with(&self.moves) {
            if is_same_game
                && is_one_off
                && !rules.forces_passes()
                && self.suggest(process, "undo")?.is_some()
            {
                self.moves.pop();
            } else {
                self.set_up(process, game.start())?;
            }
        }
        for &(mover, at) in &moves[self.moves.len()..] {
            play(process, rules, mover, at)?;
        }
        self.moves = moves;
        Ok(())
    }

    fn think(
        &mut self,
        process: &mut Process,
        game: &Game,
        time: Duration,
        explain: bool,
    ) -> Result<Reply, Error> {
        let (rules, mover) = (game.position().rules(), game.position().to_move());
        // GTP counts whole seconds. This is a period of one stone, begun afresh.
        let seconds = time.as_secs().max(1);
        self.suggest(process, &format!("time_settings 0 {seconds} 1"))?;
        self.suggest(process, &format!("time_left {} {seconds} 1", colour(mover)))?;
        let answer = match explain && self.knows(ANALYSE) {
            true => ask(process, &format!("{ANALYSE} {} 20", colour(mover)))?,
            false => ask(process, &format!("genmove {}", colour(mover)))?,
        };
        let word = answer.split_whitespace().next_back().unwrap_or_default();
        let decision = if word.eq_ignore_ascii_case("resign") {
            Decision::Resign
        } else {
            let at = read_vertex(rules, word).ok_or_else(|| nonsense(word))?;
            self.moves.push((mover, at));
            Decision::Move(at)
        };
        let (chance, line) = report(rules, &answer).unzip();
        Ok(Reply { decision, chance, line: line.unwrap_or_default() })
    }

    fn dead_stones(
        &mut self,
        process: &mut Process,
        position: &Position,
    ) -> Result<Option<Vec<Point>>, Error> {
        let Some(answer) = self.suggest(process, "final_status_list dead")? else { return Ok(None) };
        let stone =
            |word| read_vertex(position.rules(), word).and_then(Move::point).ok_or_else(|| nonsense(word));
        answer.split_whitespace().map(stone).collect::<Result<_, _>>().map(Some)
    }

    fn can_decide(&self, position: &Position) -> bool {
        position.status() != Status::MustPass
    }

    fn farewell(&self) -> &'static str {
        "quit"
    }
}

fn play(process: &mut Process, rules: Rules, mover: Colour, at: Move) -> Result<(), Error> {
    ask(process, &format!("play {} {}", colour(mover), vertex(rules, at))).map(drop)
}

/// A response runs from a line that begins with `=` or `?` to an empty one. A banner before it is skipped.
fn ask(process: &mut Process, command: &str) -> Result<String, Error> {
    process.send(command);
    let mut response = String::new();
    loop {
        let line = process.read()?;
        if !response.is_empty() && line.is_empty() {
            break;
        } else if !response.is_empty() || line.starts_with(['=', '?']) {
            response = response + &line + "\n";
        }
    }
    match response.split_at(1) {
        ("=", text) => Ok(text.trim().to_owned()),
        (_, text) => Err(Error::Refused { command: command.to_owned(), said: quote(text) }),
    }
}

/// The mover's chance and line, from the first move of the last `info move … winrate N … pv …` line.
fn report(rules: Rules, answer: &str) -> Option<(f32, Vec<Move>)> {
    let info = answer.lines().rfind(|line| line.starts_with("info "))?;
    let after = |key: &'static str| info.split_whitespace().skip_while(move |&word| word != key).skip(1);
    let chance = f32::from(after("winrate").next()?.parse::<u16>().ok()?) / 10_000.0;
    Some((chance, after("pv").map_while(|word| read_vertex(rules, word)).collect()))
}
