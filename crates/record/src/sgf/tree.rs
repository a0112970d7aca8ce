//! A game tree as a flat arena over its SGF text.
//!
//! A node is only its parent, the place where its properties begin, and their gist: twelve bytes. So nothing
//! is allocated per property, what we don't understand is kept as it came, and nothing here recurses.

use std::iter;
use std::num::NonZeroU32;
use std::ops::Range;

use super::gist::Gist;
use super::property::Property;
use super::tokenizer::{Token, Tokenizer};

/// A node of one record. It means nothing to another record, except to a clone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub(crate) const ROOT: Self = Self(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The node that was added next.
    fn successor(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

#[derive(Clone, Debug)]
struct Node {
    parent: Option<NodeId>,
    /// Its text ends no later than the next node's starts. The limit on a file's size keeps this in range.
    start: u32,
    gist: Gist,
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    text: String,
    nodes: Vec<Node>,
    /// Parent and child, sorted, for each child that was not added straight after its parent.
    branches: Vec<(NodeId, NodeId)>,
}

/// Building, from text or move by move.
impl Tree {
    /// A root whose properties are this well-formed SGF text, with room for some moves.
    pub fn with_root(properties: &str, moves: usize) -> Self {
        let mut text = String::with_capacity(properties.len() + moves * "B[aa]".len());
        text.push_str(properties);
        let mut tree = Self { text, nodes: Vec::with_capacity(moves + 1), branches: Vec::new() };
        tree.open(None, 0);
        tree
    }

    /// Adds a last child, whose properties are the well-formed SGF text that `write` appends and describes.
    #[inline]
    pub fn push(&mut self, parent: NodeId, write: impl FnOnce(&mut String) -> Gist) -> NodeId {
        let node = self.open(Some(parent), self.text.len());
        self.nodes[node.index()].gist = write(&mut self.text);
        if node != parent.successor() {
            self.branches.sort();
        }
        node
    }

    /// Adds the root or a last child, which starts here in a text that is still to come.
    #[inline]
    pub(super) fn open(&mut self, parent: Option<NodeId>, start: usize) -> NodeId {
        let node = NodeId(NodeId::ROOT.0.saturating_add(self.nodes.len() as u32));
        let gist = if parent.is_some() { Gist::Nothing } else { Gist::Involved };
        self.nodes.push(Node { parent, start: start as u32, gist });
        if let Some(parent) = parent.filter(|parent| parent.successor() != node) {
            self.branches.push((parent, node));
        }
        node
    }

    /// Takes note of one of a node's properties.
    #[inline]
    pub(super) fn note(&mut self, node: NodeId, property: &Property<'_>) {
        let gist = &mut self.nodes[node.index()].gist;
        *gist = gist.with(property);
    }

    /// Supplies the text in which the nodes were opened.
    pub(super) fn over(mut self, text: &str) -> Self {
        self.nodes.shrink_to_fit();
        self.branches.sort_unstable();
        Self { text: text.to_owned(), ..self }
    }
}

/// Changing what is there.
impl Tree {
    /// Replaces a node's text. Its gist must stay the same.
    pub fn rewrite(&mut self, node: NodeId, properties: &str) {
        let span = self.span(node);
        for later in &mut self.nodes[node.index() + 1..] {
            later.start = later.start - span.len() as u32 + properties.len() as u32;
        }
        self.text.replace_range(span, properties);
    }

    /// Drops the nodes that were added after this one.
    pub fn truncate(&mut self, last: NodeId) {
        self.text.truncate(self.span(last).end);
        self.nodes.truncate(last.index() + 1);
        self.branches.retain(|&(_, child)| child <= last);
    }
}

/// Looking around.
impl Tree {
    pub fn gist(&self, node: NodeId) -> Gist {
        self.nodes[node.index()].gist
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    #[inline]
    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.adjacent_child(node).or_else(|| self.branches_after(node, node).next())
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.branches_after(self.parent(node)?, node).next()
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        // The branches are searched only if they are asked for.
        let branches = iter::once_with(move || self.branches_after(node, node)).flatten();
        self.adjacent_child(node).into_iter().chain(branches)
    }

    #[inline]
    fn adjacent_child(&self, node: NodeId) -> Option<NodeId> {
        let next = node.successor();
        (self.nodes.get(next.index())?.parent == Some(node)).then_some(next)
    }

    /// Those of a parent's branches that were added after `elder`.
    fn branches_after(&self, parent: NodeId, elder: NodeId) -> impl Iterator<Item = NodeId> {
        let later = &self.branches[self.branches.partition_point(|&branch| branch <= (parent, elder))..];
        later.iter().map_while(move |&(from, child)| (from == parent).then_some(child))
    }

    /// Every node, in the order they were added.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        (1..=self.nodes.len() as u32).filter_map(NonZeroU32::new).map(NodeId)
    }

    /// From the root to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// From `node` on along first children.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.first_child(node))
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT)
    }

    fn span(&self, node: NodeId) -> Range<usize> {
        let end =
            self.nodes.get(node.successor().index()).map_or(self.text.len(), |next| next.start as usize);
        self.nodes[node.index()].start as usize..end
    }

    /// The node that was added last.
    pub fn newest(&self) -> NodeId {
        NodeId(NodeId::ROOT.0.saturating_add(self.nodes.len() as u32 - 1))
    }

    pub fn properties(&self, node: NodeId) -> impl Iterator<Item = Property<'_>> {
        let Range { start, end } = self.span(node);
        Tokenizer::new(&self.text[..end], start).map_while(|token| match token {
            Ok(Token::Property(property)) => Some(property),
            _ => None,
        })
    }

    pub fn property(&self, node: NodeId, id: &str) -> Option<Property<'_>> {
        self.properties(node).find(|property| property.id == id)
    }
}
