//! What the app asks of a computer player, and what comes back. Both can be sent to a browser's worker as text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonehall_engine::coach::{Review, review};
use stonehall_engine::go::estimate;
use stonehall_engine::{Cancel, Error, Game, Player, Question};
use stonehall_record::{NodeId, Record};
use stonehall_rules::{Colour, Move, Point, Position};
use stonehall_table::{Action, Millis, Snapshot, Table, Venue};

#[derive(Serialize, Deserialize)]
pub enum Puzzle {
    /// What the table wants from the player of this colour.
    Answer(Snapshot, Colour),
    Hint(Snapshot),
    SurveyTable(Snapshot),
    /// Of the line's last position.
    SurveyLine(Line),
    Review(Line),
}

#[derive(Serialize, Deserialize)]
pub enum Finding {
    Action(Action),
    Hint(Option<Move>),
    Survey(Survey),
    Review(Review),
}

/// An estimate of a Go position.
#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub dead: Vec<Point>,
    pub territory: Vec<(Point, Colour)>,
    /// Black's, in points.
    pub lead: f32,
}

/// A way through a record from its root.
#[derive(Serialize, Deserialize)]
pub struct Line {
    #[serde(with = "as_sgf")]
    record: Arc<Record>,
    /// Which child is taken at each step. Unlike a node's number, that is the same after writing and reading.
    turns: Vec<usize>,
}

impl Line {
    pub fn new(record: &Arc<Record>, nodes: impl Iterator<Item = NodeId>) -> Self {
        let turn = |node| record.children(record.parent(node)?).position(|child| child == node);
        Self { record: Arc::clone(record), turns: nodes.filter_map(turn).collect() }
    }

    fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut turns = self.turns.iter();
        std::iter::successors(Some(self.record.root()), move |&node| {
            self.record.children(node).nth(*turns.next()?)
        })
    }
}

impl Puzzle {
    #[cfg(target_family = "wasm")]
    pub fn rules(&self) -> Result<stonehall_rules::Rules, Error> {
        Ok(match self {
            Self::Answer(table, _) | Self::Hint(table) | Self::SurveyTable(table) => {
                restore(table.clone())?.terms().rules
            }
            Self::SurveyLine(line) | Self::Review(line) => line.record.rules(),
        })
    }

    /// `progress` hears how many positions of a review are done.
    pub fn solve(
        self,
        player: &mut dyn Player,
        cancel: &Cancel,
        progress: impl FnMut(usize),
    ) -> Result<Finding, Error> {
        match self {
            Self::Answer(snapshot, colour) => {
                let table = restore(snapshot)?;
                let question = Question::at(&table, table.history().seat_of(colour), Millis::ZERO);
                question.ok_or(Error::GameOver)?.answer(player, cancel).map(Finding::Action)
            }
            Self::Hint(snapshot) => {
                Ok(Finding::Hint(player.analyse(&Game::from(restore(snapshot)?.history()), cancel)?.best()))
            }
            Self::SurveyTable(snapshot) => survey(restore(snapshot)?.position(), cancel),
            Self::SurveyLine(line) => {
                survey(&line.record.position(line.nodes().last().unwrap_or(line.record.root())), cancel)
            }
            Self::Review(line) => {
                let nodes = line.nodes().take_while(|_| !cancel.is_cancelled());
                let positions: Vec<Position> = nodes.map(|node| line.record.position(node)).collect();
                review(&positions, player, cancel, progress).map(Finding::Review)
            }
        }
    }
}

fn restore(snapshot: Snapshot) -> Result<Table, Error> {
    Table::restore(snapshot, Venue::OneScreen, Millis::ZERO).map_err(|_| Error::Unsupported)
}

fn survey(position: &Position, cancel: &Cancel) -> Result<Finding, Error> {
    let found = estimate(position, cancel)?;
    Ok(Finding::Survey(Survey {
        territory: found.territory.stones().collect(),
        dead: found.dead,
        lead: found.lead,
    }))
}

mod as_sgf {
    use std::sync::Arc;

    use serde::{Deserialize as _, Deserializer, Serializer, de, ser};
    use stonehall_record::{Format, Record, read_text, write};

    pub fn serialize<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .serialize_str(&write(std::slice::from_ref(record), Format::Sgf).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Record>, D::Error> {
        let mut records = read_text(&String::deserialize(deserializer)?).map_err(de::Error::custom)?;
        records.pop().map(Arc::new).ok_or_else(|| de::Error::custom("no game"))
    }
}
