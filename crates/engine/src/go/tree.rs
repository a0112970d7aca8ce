//! Monte Carlo tree search with rapid action value estimation (RAVE).

use std::ops::Range;

use fastrand::Rng;
use stonehall_rules::Colour;

use super::board::Board;
use super::cells::{CELLS, Cell, MAX_POINTS, NOWHERE};
use super::prior::{Impressions, Prior};
use crate::limits::Budget;
use crate::player::{certainty, logistic, seen_by};

/// A move's own results outweigh its RAVE results after about this many visits.
const RAVE_VISITS: f32 = 2500.0;
/// A leaf gets children after this many visits.
const EXPAND_AFTER: u32 = 6;
/// The part of a playout's reward that goes by its margin, so that a decided game is still played sensibly.
const MARGIN_SHARE: f32 = 0.08;

/// Rewards are those of the side that makes the node's move.
#[derive(Clone, Copy, Default)]
struct Node {
    cell: u16,
    children: u16,
    first_child: u32,
    visits: u32,
    /// The prior's imagined playouts and the real ones.
    own: Tally,
    /// Playouts in which the move was made at any later time: all moves as first.
    rave: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    reward: f32,
    count: f32,
}

impl Tally {
    fn add(&mut self, reward: f32) {
        self.reward += reward;
        self.count += 1.0;
    }

    fn mean(self) -> f32 {
        self.reward / self.count
    }
}

impl Node {
    fn new(cell: Cell, Prior { wins, losses }: Prior) -> Self {
        let tally = Tally { reward: wins, count: wins + losses };
        Self { cell: cell as u16, own: tally, rave: tally, ..Self::default() }
    }

    /// Gelly and Silver's blend, which minimises the mean squared error.
    fn value(&self) -> f32 {
        let own_weight = 1.0 + self.rave.count / RAVE_VISITS;
        (self.rave.reward + self.own.reward * own_weight) / (self.rave.count + self.own.count * own_weight)
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

pub struct Tree {
    board: Board,
    komi: f32,
    nodes: Vec<Node>,
    /// The mover's wins, with recent playouts counting most.
    wins: Tally,
    path: Vec<usize>,
    moves: Vec<(Colour, Cell)>,
}

impl Tree {
    /// Searches among `moves` until the budget is spent. Each thread grows a tree of its own (root
    /// parallelism), and the first tree is given the others' results for the root's moves.
    pub fn search(board: &Board, komi: f32, moves: &[Cell], budget: &Budget, rng: &mut Rng) -> Self {
        let seed = rng.u64(..);
        let trees = budget.in_parallel(|number, budget| {
            Self::grow(board, komi, moves, budget, &mut Rng::with_seed(seed ^ number as u64))
        });
        trees.into_iter().reduce(|tree, other| tree.merge(&other)).expect("the caller's thread has a tree")
    }

    fn merge(mut self, other: &Self) -> Self {
        let (ours, theirs) = (self.nodes[0].children(), &other.nodes[other.nodes[0].children()]);
        for node in &mut self.nodes[ours] {
            node.visits += theirs.iter().find(|twin| twin.cell == node.cell).map_or(0, |twin| twin.visits);
        }
        self.wins.reward += other.wins.reward;
        self.wins.count += other.wins.count;
        self
    }

    fn grow(board: &Board, komi: f32, moves: &[Cell], mut budget: Budget, rng: &mut Rng) -> Self {
        let useful = usize::try_from(budget.left()).unwrap_or(usize::MAX).saturating_mul(board.area());
        let capacity = (budget.memory / size_of::<Node>()).min(useful) + MAX_POINTS + 2;
        let mut nodes = Vec::with_capacity(capacity);
        nodes.push(Node::default());
        let wins = Tally { reward: 0.5, count: 1.0 };
        let mut tree = Self { board: board.clone(), komi, nodes, wins, path: Vec::new(), moves: Vec::new() };
        tree.expand(0, board, moves.iter().copied(), rng);
        while budget.playout().is_some() {
            tree.simulate(rng);
        }
        tree
    }

    pub fn playouts(&self) -> u64 {
        self.nodes[0].visits.into()
    }

    /// The mover's chance of winning.
    pub fn chance(&self) -> f32 {
        self.wins.mean()
    }

    /// The most visited moves, for as long as they are more than guesses.
    pub fn line(&self) -> impl Iterator<Item = Cell> {
        let favourite = |node: &Node| {
            let rank = |a: &&Node, b: &&Node| a.visits.cmp(&b.visits).then(a.value().total_cmp(&b.value()));
            self.nodes[node.children()].iter().max_by(rank)
        };
        let next = move |node: &&Node| favourite(node).filter(|next| next.visits >= EXPAND_AFTER);
        std::iter::successors(favourite(&self.nodes[0]), next).map(|node| node.cell.into())
    }

    fn simulate(&mut self, rng: &mut Rng) {
        let mut board = self.board.clone();
        self.descend(&mut board, rng);
        board.play_out(rng, |colour, cell| self.moves.push((colour, cell)));
        let lead = board.lead() - self.komi;
        let win = certainty(lead.total_cmp(&0.0));
        self.back_up(win + MARGIN_SHARE * (logistic(lead, board.area() as f32 / 8.0) - win));

        let fading = 1.0 - 1.0 / (20.0 + self.nodes[0].visits as f32 / 4.0);
        self.wins = Tally { reward: self.wins.reward * fading, count: self.wins.count * fading };
        self.wins.add(seen_by(self.board.mover, win));
    }

    fn descend(&mut self, board: &mut Board, rng: &mut Rng) {
        let mut index = 0;
        self.moves.clear();
        self.path.clear();
        self.path.push(index);
        while let Some(child) = self.select(index) {
            index = child;
            let Node { cell, children, visits, .. } = self.nodes[index];
            self.path.push(index);
            self.moves.push((board.mover, cell.into()));
            board.play(cell.into());
            let has_room = self.nodes.len() + board.area() < self.nodes.capacity();
            if children == 0 && visits >= EXPAND_AFTER && has_room && self.path.len() < board.area() {
                let moves = board
                    .empties()
                    .iter()
                    .map(|&cell| Cell::from(cell))
                    .filter(|&cell| board.is_sensible(cell));
                self.expand(index, board, moves.chain([NOWHERE]), rng);
            }
        }
    }

    /// Greedy: the priors and RAVE do the exploring.
    fn select(&self, parent: usize) -> Option<usize> {
        let children = self.nodes[parent].children();
        let values = self.nodes[children.clone()].iter().map(Node::value);
        // Values are positive, and positive floats are ordered as their bits are.
        children.zip(values).max_by_key(|&(_, value)| value.to_bits()).map(|(index, _)| index)
    }

    fn expand(&mut self, parent: usize, board: &Board, moves: impl Iterator<Item = Cell>, rng: &mut Rng) {
        let (first, impressions) = (self.nodes.len(), Impressions::new(board));
        self.nodes.extend(moves.map(|cell| Node::new(cell, impressions.prior(cell))));
        rng.shuffle(&mut self.nodes[first..]);
        self.nodes[parent].first_child = first as u32;
        self.nodes[parent].children = (self.nodes.len() - first) as u16;
    }

    /// Walks the game backwards, so that at each node `first` says who played on a cell first from there on.
    fn back_up(&mut self, for_black: f32) {
        let mut first = [None; CELLS];
        for (ply, &(colour, cell)) in self.moves.iter().enumerate().rev() {
            first[cell] = (cell != NOWHERE).then_some(colour);
            let Some(&[parent, child]) = self.path.get(ply..ply + 2) else { continue };
            let (reward, siblings) = (seen_by(colour, for_black), self.nodes[parent].children());
            self.nodes[child].visits += 1;
            self.nodes[child].own.add(reward);
            for sibling in &mut self.nodes[siblings] {
                if first[usize::from(sibling.cell)] == Some(colour) {
                    sibling.rave.add(reward);
                }
            }
        }
        self.nodes[0].visits += 1;
    }
}
