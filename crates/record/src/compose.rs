//! Makes a new record from a starting position and moves.

use std::iter;

use stonehall_rules::{Colour, Move, Position, Rules};

use crate::sgf::info::write_header;
use crate::sgf::point::{Notation, letter};
use crate::sgf::text::push_property;
use crate::sgf::tree::Tree;
use crate::{Header, NodeId, Record, sgf};

impl Record {
    /// The record of a game that was played by `rules`. Colours alternate from `first`, passes included.
    pub fn from_game(rules: Rules, first: Colour, moves: &[Move], header: &Header) -> Self {
        let mut start = Position::new(rules);
        start.set_to_move(first);
        let colours = iter::successors(Some(first), |colour| Some(colour.other()));
        Self::compose(&start, colours.zip(moves.iter().copied()), header, "")
    }

    /// `extra` is more properties for the root, as SGF.
    pub(crate) fn compose(
        start: &Position,
        moves: impl IntoIterator<Item = (Colour, Move)>,
        header: &Header,
        extra: &str,
    ) -> Self {
        let mut root = String::new();
        sgf::rules::write(&mut root, start.rules());
        write_header(&mut root, header);
        root.push_str(extra);
        write_setup(&mut root, start);

        let moves = moves.into_iter();
        let mut record = Self { tree: Tree::with_root(&root, moves.size_hint().0), rules: start.rules() };
        let mut node = NodeId::ROOT;
        for (colour, mv) in moves {
            node = record.push_move(node, colour, mv);
        }
        record
    }

    pub(crate) fn push_move(&mut self, parent: NodeId, colour: Colour, mv: Move) -> NodeId {
        let notation = self.notation();
        self.tree.push(parent, |text| notation.write_move(text, colour, mv))
    }
}

/// Reversi's four discs are listed too, for programs that begin with an empty board.
fn write_setup(out: &mut String, start: &Position) {
    let (grid, blank) = (start.grid(), Position::blank(start.rules()));
    let notation = Notation::of(start.rules());
    let holding = |stone| grid.points().filter(move |&point| grid.get(point) == stone);
    *out += &notation.write_points("AB", holding(Some(Colour::Black)));
    *out += &notation.write_points("AW", holding(Some(Colour::White)));
    *out += &notation.write_points("AE", holding(None).filter(|&point| blank.grid().get(point).is_some()));
    if start.to_move() == Colour::White || grid != blank.grid() {
        push_property(out, "PL", letter(start.to_move()));
    }
}
