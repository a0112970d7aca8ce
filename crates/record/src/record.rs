//! One game with its variations and comments, and the ways to look around in it.

use stonehall_rules::{Colour, Move, Rules};

use crate::error::Fault;
use crate::sgf::gist::Gist;
use crate::sgf::info::Info;
use crate::sgf::point::Notation;
use crate::sgf::tree::Tree;
use crate::{Header, NodeId, sgf};

/// A game tree whose main line is known to replay.
///
/// Methods that take a [`NodeId`] may panic if it came from another record.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) tree: Tree,
    pub(crate) rules: Rules,
}

impl Record {
    pub(crate) fn from_tree(tree: Tree) -> Result<Self, Fault> {
        let record = Self { rules: sgf::rules::read(&Info::of(&tree))?, tree };
        record.check_main_line()?;
        Ok(record)
    }

    /// The rules that are nearest to the record's, with defaults for what it doesn't say.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn header(&self) -> Header {
        Info::of(&self.tree).header()
    }

    /// The komi in points, if the record gives one.
    pub fn komi(&self) -> Option<f64> {
        Info::of(&self.tree).komi()
    }

    /// The number of handicap stones, if the record gives one.
    pub fn handicap(&self) -> Option<u16> {
        Info::of(&self.tree).handicap()
    }

    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.tree.parent(node)
    }

    /// The first child continues the line; the others are its variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.children(node)
    }

    /// From the root to `node`, and on along first children.
    pub fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let mut line = self.tree.path_to(node);
        line.extend(self.tree.line_from(node).skip(1));
        line
    }

    pub fn move_at(&self, node: NodeId) -> Option<(Colour, Move)> {
        match self.tree.gist(node) {
            Gist::Nothing => return None,
            Gist::Move(colour, spelling) if let Some(point) = self.notation().plain_point(spelling) => {
                return Some((colour, point.into()));
            }
            _ => {}
        }
        let (colour, value) =
            self.tree.properties(node).find_map(|found| Some((found.mover()?, found.first)))?;
        Some((colour, self.notation().read_move(value).ok()?))
    }

    pub(crate) fn notation(&self) -> Notation {
        Notation::of(self.rules)
    }
}
