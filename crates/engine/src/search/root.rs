//! Iterative deepening over the moves at the root.

use fastrand::Rng;

use super::{INFINITY, Window};

/// Shallower scores swing too much to be worth a guess.
const ASPIRE_FROM: i32 = 4;
const ASPIRATION: i32 = 80;

#[derive(Clone, Copy, Debug)]
pub struct Best<M> {
    pub at: M,
    pub score: i32,
    /// 0 if there was no time to search anything.
    pub depth: i32,
}

/// Gives each move a random bonus of up to `noise`. A weak level then misjudges moves that are close, as a
/// person does, and a strong one varies its games.
pub fn with_whims<M>(moves: impl IntoIterator<Item = M>, noise: i32, rng: &mut Rng) -> Vec<(M, i32)> {
    moves.into_iter().map(|at| (at, rng.i32(0..=noise))).collect()
}

/// Searches the moves at each depth in turn, until the budget is spent or the result `is_final`.
/// `search` is given a move, its rank, the depth and a window. `None` if there is no move.
pub fn deepen<M: Copy>(
    mut moves: Vec<(M, i32)>,
    depths: impl Iterator<Item = i32>,
    is_final: impl Fn(&Best<M>) -> bool,
    mut search: impl FnMut(M, usize, i32, Window) -> Option<i32>,
) -> Option<Best<M>> {
    let mut best = Best { at: moves.first()?.0, score: 0, depth: 0 };
    for depth in depths {
        let mut to_beat = -INFINITY;
        for rank in 0..moves.len() {
            let (at, whim) = moves[rank];
            let window = Window::FULL.above(to_beat - whim);
            let search = |window| search(at, rank, depth, window);
            let score = match rank {
                0 if best.depth >= ASPIRE_FROM => aspire(best.score, search),
                _ => window.scout(rank == 0, search),
            };
            // The last depth's best goes first, so whatever has beaten it is sound even if time runs out.
            let Some(score) = score else { return Some(best) };
            if score > window.alpha {
                (to_beat, best) = (score + whim, Best { at, score, depth });
                moves[..=rank].rotate_right(1);
            }
        }
        if is_final(&best) {
            break;
        }
    }
    Some(best)
}

/// Aspiration: a narrow window around the expected score, widened until the true one falls inside.
fn aspire(mut expected: i32, mut search: impl FnMut(Window) -> Option<i32>) -> Option<i32> {
    let mut width = ASPIRATION;
    loop {
        let (alpha, beta) = ((expected - width).max(-INFINITY), (expected + width).min(INFINITY));
        expected = search(Window { alpha, beta })?;
        if alpha < expected && expected < beta {
            return Some(expected);
        }
        width *= 3;
    }
}

/// Lazy SMP: helpers search the same root and only fill the shared table. Each takes the later moves in an
/// order of its own, so that they don't all do the same work.
pub fn for_thread<M: Clone>(moves: &[M], thread: usize) -> Vec<M> {
    let mut moves = moves.to_vec();
    if let [_, later @ ..] = &mut moves[..] {
        later.rotate_left(thread.min(later.len()));
    }
    moves
}
