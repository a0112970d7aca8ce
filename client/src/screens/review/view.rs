//! A line through a record, and what there is to see at one step of it.

use stonehall_record::{NodeId, Record};
use stonehall_rules::{Colour, Move, Position};

use crate::board::{Mark, position_marks};

/// More of a comment than anybody reads at a board. The rest is kept, and saved.
pub const COMMENT_SHOWN: usize = 20_000;
const VARIATIONS_SHOWN: usize = 26;

pub struct View {
    /// Each node, with the number of moves up to it.
    pub line: Vec<(NodeId, usize)>,
    pub step: usize,
    pub position: Position,
    pub heading: Option<String>,
    pub comment: String,
    pub is_writing: bool,
    /// With the setting for move numbers that they were made for.
    marks: Option<(bool, Vec<Mark>)>,
}

impl View {
    pub fn at(record: &Record, node: NodeId) -> Self {
        let numbered = record.line_through(node).into_iter().scan(0, |moves, node| {
            *moves += usize::from(record.move_at(node).is_some());
            Some((node, *moves))
        });
        let line: Vec<_> = numbered.collect();
        let step = line.iter().position(|&(on_line, _)| on_line == node).unwrap_or(0);
        Self::along(record, line, step)
    }

    pub fn along(record: &Record, line: Vec<(NodeId, usize)>, step: usize) -> Self {
        let (node, _) = line[step];
        let cut = |text: String| text.chars().take(COMMENT_SHOWN).collect();
        let (heading, comment) =
            (record.heading(node).map(cut), record.comment(node).map(cut).unwrap_or_default());
        Self { line, step, position: record.position(node), heading, comment, is_writing: false, marks: None }
    }

    pub fn has_words(&self) -> bool {
        self.heading.is_some() || !self.comment.is_empty() || self.is_writing
    }

    /// A comment that is shown cut short can't be changed, or its end would be lost.
    pub fn can_write(&self) -> bool {
        self.comment.chars().count() < COMMENT_SHOWN
    }

    pub fn node(&self) -> NodeId {
        self.line[self.step].0
    }

    /// The moves that lead here.
    pub fn moves(&self, record: &Record) -> impl Iterator<Item = (Colour, Move)> {
        self.line[..=self.step].iter().filter_map(|&(node, _)| record.move_at(node))
    }

    pub fn marks(&mut self, record: &Record, numbers: bool) -> Vec<Mark> {
        if let Some((_, marks)) = self.marks.as_ref().filter(|(made_for, _)| *made_for == numbers) {
            return marks.clone();
        }
        let mut marks = position_marks(&self.position, self.moves(record).map(|(_, at)| at), numbers, true);
        let ways_on = variations(record, self.node()).filter_map(|child| record.move_at(child)?.1.point());
        marks.extend(ways_on.map(Mark::Hint));
        marks.extend(record.marks(self.node()).into_iter().map(|(point, mark)| Mark::Drawn(point, mark)));
        self.marks.insert((numbers, marks)).1.clone()
    }
}

/// The ways to go on from a node, if there is a choice.
pub fn variations(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    let is_fork = record.children(node).nth(1).is_some();
    record.children(node).take(if is_fork { VARIATIONS_SHOWN } else { 0 })
}
