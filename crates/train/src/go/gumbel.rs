//! A search of few visits that still improves on the policy: Gumbel sampling and sequential halving at the root.
//!
//! The method is from Danihelka and others, "Policy improvement by planning with Gumbel" (2022).

use fastrand::Rng;
use stonehall_engine::go::training::{Board, Cell, Evaluation, Leaf, Node, Stakes, Tree, sign};

/// Each round's number of moves, and the visits that each of them gets.
const ROUNDS: [(usize, usize); 3] = [(8, 1), (4, 1), (2, 3)];
/// The logits that the whole range of rewards is worth.
const TRUST: f32 = 40.0;

pub fn noise(rng: &mut Rng) -> f32 {
    -(-rng.f64().max(f64::MIN_POSITIVE).ln()).ln() as f32
}

/// The move to play, and the improved policy.
pub fn search(
    board: &Board,
    root: &Evaluation,
    mut evaluate: impl FnMut(&Board) -> Evaluation,
    rng: &mut Rng,
) -> (Cell, Vec<(Cell, f32)>) {
    // With the expected lead as komi, every position is an even game.
    let lead = sign(board.mover) * root.outlook.lead;
    let stakes = Stakes { komi: lead, expected: lead, margin_share: 0.5 };
    let mut tree = Tree::new(board, &root.moves, root.outlook, stakes, usize::MAX);
    let mut leaf = Leaf::new(board.clone());
    let mut contenders: Vec<_> =
        root.moves.iter().map(|&(_, logit)| logit + noise(rng)).enumerate().collect();
    for (moves, visits) in ROUNDS {
        keep_best(&mut contenders, moves, &tree);
        for &(first, _) in contenders.iter().cycle().take(visits * contenders.len()) {
            if tree.descend(board, Some(first), &mut leaf) {
                let evaluation = evaluate(&leaf.board);
                tree.expand(&leaf, evaluation.moves, evaluation.outlook);
            }
        }
    }
    keep_best(&mut contenders, 1, &tree);
    (tree.moves()[contenders[0].0].cell(), improved_policy(&tree))
}

/// A contender is one of the root's moves, with its logit plus noise.
fn keep_best(contenders: &mut Vec<(usize, f32)>, count: usize, tree: &Tree) {
    let merit = |&(index, start): &(usize, f32)| start + TRUST * tree.moves()[index].value();
    contenders.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    contenders.truncate(count);
}

/// Unvisited moves are given the mean value of the others.
fn improved_policy(tree: &Tree) -> Vec<(Cell, f32)> {
    let visited = || tree.moves().iter().filter(|node| node.visits > 0);
    let mass = visited().map(|node| node.prior).sum::<f32>().max(f32::MIN_POSITIVE);
    let mean = visited().map(|node| node.prior * node.value()).sum::<f32>() / mass;
    // The network took the root to be even, which counts as one more visit.
    let usual = mean + (0.5 - mean) / tree.visits() as f32;
    let gain = |node: &Node| if node.visits > 0 { (TRUST * (node.value() - usual)).exp() } else { 1.0 };
    let mut policy: Vec<_> = tree.moves().iter().map(|node| (node.cell(), node.prior * gain(node))).collect();
    let total: f32 = policy.iter().map(|&(_, weight)| weight).sum();
    policy.iter_mut().for_each(|(_, weight)| *weight /= total);
    policy
}
