//! A search tree that the network guides (PUCT). It is grown in two steps, so that the caller can have a leaf
//! evaluated elsewhere: on another thread, or in a batch with other games.

use std::iter;
use std::ops::Range;

use stonehall_rules::Colour;

use super::board::Board;
use super::cells::{Cell, sign};
use crate::player::logistic;

/// How strongly the priors draw visits away from the best value.
const EXPLORATION: f32 = 0.35;
/// First play urgency: how much worse than its parent an unvisited move is taken to be.
const DOUBT: f32 = 0.1;
/// Below the root, a node keeps only so many moves, within so many logits of the best.
const WIDTH: usize = 24;
const LOGIT_RANGE: f32 = 8.0;

/// How a game should end, as a logistic distribution of the mover's lead in area, before komi.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub lead: f32,
    pub spread: f32,
}

impl Outlook {
    /// The chance of ending with a greater lead than `needed`.
    pub fn chance(self, needed: f32) -> f32 {
        logistic(self.lead - needed, self.spread)
    }
}

/// What a search plays for. Leads are black's.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub komi: f32,
    /// Points count most around this lead.
    pub expected: f32,
    /// The part of a reward that goes by points, so that a decided game is still played well.
    pub margin_share: f32,
}

/// Sums are those of the side that makes the node's move.
#[derive(Clone, Copy, Default)]
pub struct Node {
    cell: u16,
    children: u16,
    first_child: u32,
    pub prior: f32,
    pub visits: u32,
    /// Virtual losses: descents whose leaves are still being evaluated.
    pending: u32,
    rewards: f32,
    chances: f32,
}

impl Node {
    pub fn cell(&self) -> Cell {
        self.cell.into()
    }

    /// The mean reward, from 0 to 1.
    pub fn value(&self) -> f32 {
        self.rewards / self.visits.max(1) as f32
    }

    pub fn chance(&self) -> f32 {
        self.chances / self.visits.max(1) as f32
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

/// A position at the tree's edge, and the way to it.
pub struct Leaf {
    pub board: Board,
    path: Vec<usize>,
}

impl Leaf {
    pub const fn new(board: Board) -> Self {
        Self { board, path: Vec::new() }
    }
}

pub struct Tree {
    stakes: Stakes,
    nodes: Vec<Node>,
    most_nodes: usize,
}

impl Tree {
    /// From the root's moves with their logits, and its outlook. It grows to `memory` bytes.
    pub fn new(root: &Board, moves: &[(Cell, f32)], outlook: Outlook, stakes: Stakes, memory: usize) -> Self {
        let nodes = Vec::with_capacity(moves.len() + 16 * WIDTH);
        let mut tree = Self { stakes, nodes, most_nodes: memory / size_of::<Node>() };
        tree.nodes.push(Node { pending: 1, ..Node::default() });
        tree.adopt(0, moves);
        tree.back_up(&[0], root, outlook);
        tree
    }

    /// The root's moves, in the order they were given.
    pub fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[0].children()]
    }

    pub fn visits(&self) -> u32 {
        self.nodes[0].visits
    }

    /// The root mover's chance of winning, after the best move.
    pub fn chance(&self) -> f32 {
        let best = self.favourite(&self.nodes[0]).filter(|best| best.visits > 0);
        best.map_or(1.0 - self.nodes[0].chance(), Node::chance)
    }

    /// How many more visits the root's best move has had than any other.
    pub fn head_start(&self) -> u32 {
        let two_best = |[first, second]: [u32; 2], node: &Node| {
            [first.max(node.visits), second.max(first.min(node.visits))]
        };
        let [first, second] = self.moves().iter().fold([0; 2], two_best);
        first - second
    }

    /// The most visited moves, for as long as they are more than guesses.
    pub fn line(&self) -> impl Iterator<Item = Cell> {
        let next = |node: &&Node| self.favourite(node).filter(|next| next.visits > 0);
        iter::successors(self.favourite(&self.nodes[0]), next).map(Node::cell)
    }

    fn favourite(&self, parent: &Node) -> Option<&Node> {
        let merit =
            |node: &Node| node.visits as f32 + if node.visits > 0 { node.value() } else { node.prior };
        self.nodes[parent.children()].iter().max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// Walks from `root` to a leaf, by way of the `first` of [`moves`](Self::moves) if one is given. Returns
    /// whether the leaf awaits [`expand`](Self::expand); if not, the game ended there and has been counted.
    pub fn descend(&mut self, root: &Board, first: Option<usize>, leaf: &mut Leaf) -> bool {
        leaf.board.clone_from(root);
        leaf.path.clear();
        leaf.path.push(0);
        let mut next = first.map(|first| self.nodes[0].children().start + first).or_else(|| self.select(0));
        while let Some(index) = next {
            leaf.path.push(index);
            leaf.board.play(self.nodes[index].cell());
            next = self.select(index);
        }
        leaf.path.iter().for_each(|&index| self.nodes[index].pending += 1);
        let is_over = leaf.board.passes >= 2;
        if is_over {
            let lead = sign(leaf.board.mover) * leaf.board.lead();
            self.back_up(&leaf.path, &leaf.board, Outlook { lead, spread: 0.1 });
        }
        !is_over
    }

    /// Takes in a leaf's moves with their logits, and its outlook.
    pub fn expand(&mut self, leaf: &Leaf, mut moves: Vec<(Cell, f32)>, outlook: Outlook) {
        let index = leaf.path[leaf.path.len() - 1];
        if self.nodes[index].children == 0 && self.nodes.len() + WIDTH <= self.most_nodes {
            let best = best_logit(&moves);
            moves.retain(|&(_, logit)| logit > best - LOGIT_RANGE);
            if moves.len() > WIDTH {
                moves.select_nth_unstable_by(WIDTH, |a, b| b.1.total_cmp(&a.1));
                moves.truncate(WIDTH);
            }
            self.adopt(index, &moves);
        }
        self.back_up(&leaf.path, &leaf.board, outlook);
    }

    fn select(&self, parent: usize) -> Option<usize> {
        let parent = &self.nodes[parent];
        let children = &self.nodes[parent.children()];
        let explored: f32 = children.iter().filter(|child| child.visits > 0).map(|child| child.prior).sum();
        let unvisited = 1.0 - parent.value() - DOUBT * explored.sqrt();
        let curiosity = EXPLORATION * ((parent.visits + parent.pending) as f32).sqrt();
        let urgencies = children.iter().map(|child| {
            let tries = (child.visits + child.pending) as f32;
            let value = if tries > 0.0 { child.rewards / tries } else { unvisited };
            value + curiosity * child.prior / (1.0 + tries)
        });
        parent.children().zip(urgencies).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn adopt(&mut self, parent: usize, moves: &[(Cell, f32)]) {
        let (first, best) = (self.nodes.len(), best_logit(moves));
        let child = |&(cell, logit): &(Cell, f32)| Node {
            cell: cell as u16,
            prior: (logit - best).exp(),
            ..Node::default()
        };
        self.nodes.extend(moves.iter().map(child));
        let total: f32 = self.nodes[first..].iter().map(|child| child.prior).sum();
        self.nodes[first..].iter_mut().for_each(|child| child.prior /= total);
        (self.nodes[parent].first_child, self.nodes[parent].children) = (first as u32, moves.len() as u16);
    }

    fn back_up(&mut self, path: &[usize], board: &Board, outlook: Outlook) {
        let (mut reward, mut chance) = self.stakes.judge(board.mover, board.size, outlook);
        for &index in path.iter().rev() {
            (reward, chance) = (1.0 - reward, 1.0 - chance);
            let node = &mut self.nodes[index];
            node.pending -= 1;
            node.visits += 1;
            node.rewards += reward;
            node.chances += chance;
        }
    }
}

impl Stakes {
    /// The mover's reward, and its chance of winning.
    fn judge(self, mover: Colour, size: u8, outlook: Outlook) -> (f32, f32) {
        let chance = outlook.chance(sign(mover) * self.komi);
        let margin = logistic(outlook.lead - sign(mover) * self.expected, f32::from(size) / 2.0);
        (chance + self.margin_share * (margin - chance), chance)
    }
}

pub fn best_logit(moves: &[(Cell, f32)]) -> f32 {
    moves.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max)
}
