//! The labels and shapes on the board that a comment refers to.

use stonehall_rules::{Point, Rectangle};

use crate::sgf::text::simple_text;
use crate::{NodeId, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Label(String),
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Record {
    /// In reading order, and at most one on a point: the last given. Marks off the board are left out.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let notation = self.notation();
        let mut sheet = Sheet::new(self.rules.size());
        for property in self.tree.properties(node) {
            if let Some(shape) = shape(&property.id) {
                sheet.put(property.values().flat_map(|value| notation.area(value)), shape);
            } else if property.id == "LB" {
                for (point, label) in property.values().filter_map(|value| value.text.split_once(':')) {
                    if let Some(point) = notation.point(point) {
                        sheet.put([point.into()], Mark::Label(simple_text(label)));
                    }
                }
            } else if property.id == "L" {
                // Before FF[4], points were lettered in the order they were listed.
                for (point, label) in
                    property.values().flat_map(|value| notation.point(value.text)).zip('a'..='z')
                {
                    sheet.put([point.into()], Mark::Label(label.into()));
                }
            }
        }
        sheet.marked_points()
    }
}

/// Marks laid over one another. A point holds only a mark's number, so that an area is quick to cover.
struct Sheet {
    size: usize,
    marks: Vec<Mark>,
    /// Row by row, counting the marks from 1.
    numbers: Vec<u32>,
}

impl Sheet {
    fn new(size: u8) -> Self {
        let size = usize::from(size);
        Self { size, marks: Vec::new(), numbers: vec![0; size * size] }
    }

    fn put(&mut self, areas: impl IntoIterator<Item = Rectangle>, mark: Mark) {
        self.marks.push(mark);
        for area in areas {
            let (left, right) = area.columns().into_inner();
            for y in area.rows() {
                let row = &mut self.numbers[usize::from(y) * self.size..];
                row[usize::from(left)..=usize::from(right)].fill(self.marks.len() as u32);
            }
        }
    }

    fn marked_points(&self) -> Vec<(Point, Mark)> {
        let marked = self.numbers.iter().enumerate().filter(|&(_, &number)| number != 0);
        let point = |index| Point::new((index % self.size) as u8, (index / self.size) as u8);
        marked.map(|(index, &number)| (point(index), self.marks[number as usize - 1].clone())).collect()
    }
}

fn shape(id: &str) -> Option<Mark> {
    match id {
        "TR" => Some(Mark::Triangle),
        "SQ" => Some(Mark::Square),
        "CR" => Some(Mark::Circle),
        "MA" | "M" => Some(Mark::Cross),
        _ => None,
    }
}
