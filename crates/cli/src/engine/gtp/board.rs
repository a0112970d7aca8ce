//! The game as GTP keeps it: handicap stones, then moves by either colour in any order.

use anyhow::{Context, Result, bail, ensure};
use stonehall_engine::{Cancel, Game};
use stonehall_rules::go::{self, Scoring};
use stonehall_rules::{ByColour, Colour, Ending, Halves, Move, Point, Position, Rules, Status};
use stonehall_table::MAX_MOVES;

const BAD_COUNT: &str = "invalid number of stones";

pub struct Board {
    /// Without a handicap, which outlives no game.
    rules: Rules,
    handicap: Vec<Point>,
    /// The moves that were told or asked for. Reversi's forced passes need not be among them.
    moves: Vec<(Colour, Move)>,
    game: Game,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        Self { rules, handicap: Vec::new(), moves: Vec::new(), game: Game::new(Position::new(rules)) }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn resize(&mut self, size: u32) -> Result<()> {
        let rules = u8::try_from(size).ok().and_then(|size| self.rules.with_size(size));
        *self = Self::new(rules.context("unacceptable size")?);
        Ok(())
    }

    /// Reversi has no komi.
    pub fn set_komi(&mut self, komi: Halves) -> Result<()> {
        if let Rules::Go(old) = self.rules {
            self.rules = Rules::Go(go::Rules::new(old.size(), Some(komi), 0, old.scoring())?);
        }
        self.replay()
    }

    /// Boards without a middle line, and 7×7, have only the four corner points.
    pub fn fixed_handicap(&mut self, count: u32) -> Result<Vec<Point>> {
        let most = match self.rules.size() {
            ..7 => 0,
            size if size == 7 || size % 2 == 0 => 4,
            _ => 9,
        };
        ensure!(count <= most, BAD_COUNT);
        self.free_handicap(count)
    }

    /// The specification lets an engine place fewer stones than it is asked for; this one stops at nine.
    pub fn free_handicap(&mut self, count: u32) -> Result<Vec<Point>> {
        ensure!((2..u32::from(self.rules.size()).pow(2)).contains(&count), BAD_COUNT);
        let points = self.with_handicap(count as usize).context(BAD_COUNT)?.handicap_points();
        self.set_handicap(points.clone()).map(|()| points)
    }

    pub fn set_handicap(&mut self, mut points: Vec<Point>) -> Result<()> {
        ensure!(self.position().grid().stones().next().is_none(), "board not empty");
        let given = points.len();
        points.sort_unstable();
        points.dedup();
        ensure!(
            points.len() == given && (2..usize::from(self.rules.size()).pow(2)).contains(&given),
            "bad vertex list"
        );
        (self.handicap, self.moves) = (points, Vec::new());
        self.replay()
    }

    fn with_handicap(&self, count: usize) -> Option<go::Rules> {
        let Rules::Go(rules) = self.rules else { return None };
        let count = count.min((*go::Rules::HANDICAPS.end()).into()) as u8;
        go::Rules::new(rules.size(), Some(rules.komi()), count, rules.scoring()).ok()
    }

    /// The game with this colour to move. In Reversi, `None` if it can't be given the turn.
    pub fn turn_of(&self, mover: Colour) -> Option<Game> {
        let mut game = self.game.clone();
        match game.position().status() {
            Status::Over(_) => return None,
            _ if game.position().to_move() == mover => {}
            _ if self.rules == Rules::Reversi => game.play(Move::Pass).ok()?,
            _ => game.set_to_move(mover),
        }
        Some(game)
    }

    pub fn play(&mut self, mover: Colour, at: Move) -> Result<()> {
        ensure!(self.moves.len() < MAX_MOVES, "the game is too long");
        let mut game = self.turn_of(mover).context("illegal move")?;
        game.play(at).ok().context("illegal move")?;
        self.moves.push((mover, at));
        self.game = game;
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        self.moves.pop().context("cannot undo")?;
        self.replay()
    }

    fn replay(&mut self) -> Result<()> {
        let mut start =
            Position::blank(self.with_handicap(self.handicap.len()).map_or(self.rules, Rules::Go));
        self.handicap.iter().for_each(|&point| start.set_stone(point, Some(Colour::Black)));
        self.game = Game::new(start);
        std::mem::take(&mut self.moves).into_iter().try_for_each(|(mover, at)| self.play(mover, at))
    }

    pub fn final_score(&self) -> Result<String> {
        let score = match (self.position().status(), self.rules) {
            (Status::Over(Ending::Discs(discs)), _) => discs.map(|count| Halves::whole(count.into())),
            (_, Rules::Go(rules)) => self.count(rules.scoring())?,
            _ => bail!("cannot score"),
        };
        Ok(match (score.black - score.white).halves() {
            0 => "0".to_owned(),
            1.. => format!("B+{}", score.black - score.white),
            _ => format!("W+{}", score.white - score.black),
        })
    }

    fn count(&self, scoring: Scoring) -> Result<ByColour<Halves>> {
        Ok(self
            .position()
            .as_go()
            .context("cannot score")?
            .count(&self.stones_that_are("dead")?, scoring)
            .score)
    }

    /// Stones in seki are listed as alive.
    pub fn stones_that_are(&self, status: &str) -> Result<Vec<Point>> {
        let dead = stonehall_engine::go::estimate(self.position(), &Cancel::new())
            .ok()
            .context("cannot score")?
            .dead;
        let stones = self.position().grid().stones().map(|(point, _)| point);
        match status {
            "dead" => Ok(dead),
            "alive" => Ok(stones.filter(|stone| !dead.contains(stone)).collect()),
            "seki" => Ok(Vec::new()),
            _ => bail!(super::SYNTAX),
        }
    }
}
