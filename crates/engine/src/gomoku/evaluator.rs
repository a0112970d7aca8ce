//! The network, run incrementally: only the points that a move has changed are worked out again, and only
//! when an evaluation is wanted.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{Board, Sights, open_sights};
use super::cells::{CELLS, Cell, point};
use super::network::{FRACTION, Features, Network, WIDTH};
use super::urgency::{Candidates, Urgency};

/// A score of this much multiplies the odds of winning by e.
pub const ODDS: i32 = 256;
/// A policy of this much multiplies a move's probability by e.
pub const NAT: i32 = 64;
/// The most that one point adds to a feature.
const CEILING: i16 = 127;

type Vectors<S> = [i16x16<S>; WIDTH / 16];

/// What one catching up changed.
#[derive(Clone, Copy)]
struct Frame {
    /// The board's changes that are accounted for.
    changes: usize,
    versions: usize,
    /// Less that of the empty board, which makes boards of all sizes alike.
    total: Features,
}

#[derive(Clone)]
pub struct Evaluator<'a> {
    network: &'a Network,
    /// Every version of a cell's features on the way to this position.
    versions: Vec<Features>,
    /// For each version: its cell, and the version that it replaced.
    replaced: Vec<(u16, u16)>,
    current: Box<[u16; CELLS]>,
    earlier: Vec<Frame>,
    now: Frame,
}

/// The network's view of a position.
pub struct Opinion {
    /// For the side to move.
    pub score: i32,
    hidden: [[i16; 8]; 4],
}

impl<'a> Evaluator<'a> {
    #[simd]
    pub fn new<S: Simd>(simd: S, network: &'a Network, board: &Board) -> Self {
        let (mut versions, mut total) = (vec![Features::ZERO; CELLS], load(simd, &Features::ZERO));
        for cell in (0..CELLS).filter(|&cell| point(cell).x.max(point(cell).y) < board.size()) {
            let open = features(simd, network, Some(&open_sights(point(cell), board.size())));
            let actual = features(simd, network, board.sights(cell));
            exchange(&mut total, open, actual);
            versions[cell] = store(actual);
        }
        let now = Frame { changes: board.changes(), versions: CELLS, total: store(total) };
        let current = Box::new(std::array::from_fn(|cell| cell as u16));
        Self { network, versions, replaced: vec![(0, 0); CELLS], current, earlier: Vec::new(), now }
    }

    #[simd]
    pub fn judge<S: Simd>(&mut self, simd: S, board: &Board) -> Opinion {
        if board.changes() > self.now.changes {
            self.catch_up(simd, board);
        }
        let head = &self.network.heads[board.mover()];
        let first = head.first.apply(simd, self.now.total.seen_by(board.mover()).0.as_flattened(), 0);
        let hidden = head.second.apply(simd, first.as_flattened(), 0);
        let [[odds, ..]] = head.value.apply(simd, hidden.as_flattened(), i16::MIN);
        Opinion { score: (i32::from(odds) * ODDS) >> FRACTION, hidden }
    }

    /// The moves of a position that was judged, with their policy.
    #[simd]
    pub fn rank<S: Simd>(&self, simd: S, board: &Board, opinion: &Opinion, urgency: Urgency) -> Candidates {
        let taste =
            self.network.heads[board.mover()].policy.apply(simd, opinion.hidden.as_flattened(), i16::MIN);
        let mut weights = Features::ZERO;
        weights.0.as_flattened_mut().copy_from_slice(taste.as_flattened());
        let [a, b, c, d] = load(simd, &weights.seen_by(board.mover()));
        board.candidates(
            urgency,
            #[inline(always)]
            |cell: Cell| {
                let [e, f, g, h] = load(simd, &self.versions[usize::from(self.current[cell])]);
                let own = a.pairwise_dot_product(e) + b.pairwise_dot_product(f);
                (own + c.pairwise_dot_product(g) + d.pairwise_dot_product(h)).reduce_sum() >> FRACTION
            },
        )
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, board: &Board) {
        let mut total = load(simd, &self.now.total);
        for cell in board.changed_since(self.now.changes) {
            let new = features(simd, self.network, board.sights(cell));
            let old = std::mem::replace(&mut self.current[cell], self.versions.len() as u16);
            exchange(&mut total, load(simd, &self.versions[usize::from(old)]), new);
            self.versions.push(store(new));
            self.replaced.push((cell as u16, old));
        }
        self.earlier.push(self.now);
        self.now = Frame { changes: board.changes(), versions: self.versions.len(), total: store(total) };
    }

    /// Must follow each taking back of a move, if anything was judged after it.
    #[inline]
    pub fn rewind(&mut self, board: &Board) {
        while self.now.changes > board.changes()
            && let Some(frame) = self.earlier.pop()
        {
            for (cell, old) in self.replaced.drain(frame.versions..).rev() {
                self.current[usize::from(cell)] = old;
            }
            self.versions.truncate(frame.versions);
            self.now = frame;
        }
    }
}

#[inline(always)]
fn features<S: Simd>(simd: S, network: &Network, sights: Option<&Sights>) -> Vectors<S> {
    let mut sums = load(simd, &Features::ZERO);
    let Some(sights) = sights else { return sums };
    for line in sights {
        for (rows, sight) in network.rows.iter().zip(line) {
            for (sum, part) in sums.iter_mut().zip(load(simd, &rows[sight.index()])) {
                *sum += part;
            }
        }
    }
    for sum in &mut sums {
        *sum = sum.max(0).min(CEILING);
    }
    sums
}

#[inline(always)]
fn exchange<S: Simd>(total: &mut Vectors<S>, old: Vectors<S>, new: Vectors<S>) {
    for part in 0..total.len() {
        total[part] += new[part] - old[part];
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, Features([a, b, c, d]): &Features) -> Vectors<S> {
    [(*a).simd_into(simd), (*b).simd_into(simd), (*c).simd_into(simd), (*d).simd_into(simd)]
}

#[inline(always)]
fn store<S: Simd>([a, b, c, d]: Vectors<S>) -> Features {
    Features([a.to_array(), b.to_array(), c.to_array(), d.to_array()])
}
