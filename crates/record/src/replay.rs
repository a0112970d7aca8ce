//! Plays a line of nodes onto a board.

use stonehall_rules::{Colour, GameKind, Illegal, Move, Position, Rules, Status};

use crate::error::{Cause, Excerpt, Fault};
use crate::sgf::gist::Gist;
use crate::sgf::point::{Notation, colour_from};
use crate::sgf::property::Property;
use crate::sgf::tree::Tree;
use crate::typed::compact;
use crate::{NodeId, Record};

/// A record's main line, played out.
#[derive(Clone, Debug)]
pub struct MainLine {
    /// The board before the first move, with any stones that were set up.
    pub start: Position,
    /// Passes are included, even those that Reversi forces and the record leaves out.
    pub moves: Vec<(Colour, Move)>,
    pub end: Position,
    /// Whether stones were set up after the first move, so that `moves` don't lead from `start` to `end`.
    pub(crate) is_edited: bool,
}

impl Record {
    /// The board after `node`. Whatever is impossible in a side line is skipped.
    pub fn position(&self, node: NodeId) -> Position {
        let mut replay = Replay::new(self.rules).along(&self.tree, self.tree.path_to(node));
        if !replay.knows_turn {
            // After a setup that doesn't say, the turn is shown by the move that follows.
            if let Some((colour, _)) = self.tree.line_from(node).skip(1).find_map(|node| self.move_at(node)) {
                replay.position.set_to_move(colour);
            }
        }
        replay.position
    }

    pub fn main_line(&self) -> MainLine {
        let Replay { position: end, start, moves, is_edited, .. } =
            Replay::new(self.rules).along(&self.tree, self.tree.main_line());
        MainLine { start: start.unwrap_or_else(|| end.clone()), moves, end, is_edited }
    }

    pub(crate) fn check_main_line(&self) -> Result<(), Fault> {
        // Go refuses no move on the board, so its points are only read.
        let replay = Replay { is_dry: self.rules.kind() == GameKind::Go, ..Replay::new(self.rules) };
        replay.along(&self.tree, self.tree.main_line()).first_fault.map_or(Ok(()), Err)
    }
}

/// A board that takes a record's moves as leniently as SGF asks, and keeps count of them.
pub struct Replay {
    notation: Notation,
    forces_passes: bool,
    /// Whether the board is left alone.
    is_dry: bool,
    pub position: Position,
    start: Option<Position>,
    pub moves: Vec<(Colour, Move)>,
    is_edited: bool,
    knows_turn: bool,
    first_fault: Option<Fault>,
}

impl Replay {
    pub fn new(rules: Rules) -> Self {
        let mut position = Position::blank(rules);
        position.set_to_move(Position::new(rules).to_move());
        Self {
            notation: Notation::of(rules),
            forces_passes: rules.forces_passes(),
            is_dry: false,
            position,
            start: None,
            moves: Vec::new(),
            is_edited: false,
            knows_turn: false,
            first_fault: None,
        }
    }

    /// Plays for whoever's turn it is, or in Reversi for whoever can.
    pub fn play_next(&mut self, mv: Move, source: Excerpt<'_>) -> Result<(), Fault> {
        let colour = self.position.to_move();
        // A stone that can be played shows that no pass was due, which is slower to ask.
        if mv != Move::Pass && self.force(colour, mv).is_ok() {
            return Ok(());
        }
        self.play(if self.must_pass() { colour.other() } else { colour }, mv, source)
    }

    pub fn play(&mut self, colour: Colour, mv: Move, source: Excerpt<'_>) -> Result<(), Fault> {
        self.force(colour, mv).map_err(|_| source.blame(Cause::IllegalMove))
    }

    /// A move that is refused may be tried again, with the same outcome.
    #[inline]
    fn force(&mut self, colour: Colour, mv: Move) -> Result<(), Illegal> {
        if self.is_dry {
            return Ok(());
        }
        let passed = self.forces_passes
            && colour != self.position.to_move()
            && !self.moves.is_empty()
            && self.must_pass();
        if self.moves.is_empty() {
            self.start.insert(self.position.clone()).set_to_move(colour);
        }
        self.position.force(colour, mv)?;
        if passed {
            self.moves.push((colour.other(), Move::Pass));
        }
        self.moves.push((colour, mv));
        self.knows_turn = true;
        Ok(())
    }

    fn must_pass(&self) -> bool {
        self.forces_passes && self.position.status() == Status::MustPass
    }

    fn along(mut self, tree: &Tree, line: impl IntoIterator<Item = NodeId>) -> Self {
        for node in line {
            let is_done = match tree.gist(node) {
                Gist::Nothing => true,
                Gist::Move(colour, spelling) => self
                    .notation
                    .plain_point(spelling)
                    .is_some_and(|point| self.force(colour, point.into()).is_ok()),
                Gist::Involved => false,
            };
            if !is_done {
                self.node(tree.properties(node));
            }
        }
        self
    }

    /// A node's setup comes before its move, in whatever order they were written.
    fn node<'a>(&mut self, properties: impl Iterator<Item = Property<'a>>) {
        let (mut mv, mut turn) = (None, None);
        for property in properties {
            match property.setup() {
                Some(stone) => self.set_up(&property, stone),
                None if property.id == "PL" => turn = colour_from(property.first.text),
                None => mv = mv.or_else(|| Some((property.mover()?, property.first))),
            }
        }
        if let Some((colour, value)) = mv {
            let played = self.notation.read_move(value).and_then(|mv| self.play(colour, mv, value));
            self.note(played);
        } else if let Some(colour) = turn {
            self.position.set_to_move(colour);
            self.knows_turn = true;
        }
    }

    fn set_up(&mut self, property: &Property<'_>, stone: Option<Colour>) {
        for value in property.values().filter(|value| !compact(value.text).is_empty()) {
            match self.notation.area(value) {
                Ok(_) if self.is_dry => {}
                Ok(area) => self.position.set_stones(area, stone),
                Err(fault) => self.note(Err(fault)),
            }
            self.is_edited |= !self.moves.is_empty();
            self.knows_turn = false;
        }
    }

    fn note(&mut self, outcome: Result<(), Fault>) {
        if let Err(fault) = outcome {
            self.first_fault.get_or_insert(fault);
        }
    }
}
