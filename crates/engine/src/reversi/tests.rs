//! The vector kernels against the referee, and against their portable form.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::*;

/// Every board of a random game.
fn game(seed: u64) -> impl Iterator<Item = Bitboard> {
    let mut rng = Rng::with_seed(seed);
    std::iter::successors(Some(Bitboard::START), move |board| match rng.choice(board.moves()) {
        Some(square) => board.play(square),
        None => (!board.pass().moves().is_empty()).then(|| board.pass()),
    })
}

#[test]
fn moves_and_flips_are_the_referees() {
    for (vectors, referee) in
        (0..50).flat_map(game).flat_map(|it| [(Level::new(), it), (Level::fallback(), it)])
    {
        let board = Board::from(referee);
        assert_eq!(dispatch!(vectors, simd => board.moves(simd)), referee.moves().0);
        for square in referee.empty() {
            assert_eq!(flips::flips(board, square.bit().ilog2() as usize), referee.flips(square).0);
        }
    }
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let mut found = 0;
    for seed in 0..200 {
        let (mut own, mut other) = (0, 0);
        for board in game(seed).map(Board::from) {
            assert_eq!((own & !board.own, other & !board.other), (0, 0));
            (own, other) = (other | dispatch!(Level::new(), simd => board.stable_others(simd)), own);
        }
        found += count(own | other);
    }
    assert!(found > 200 * 50, "{found}");
}

#[test]
fn the_portable_path_reads_exactly_as_the_vectors_do() {
    for board in game(1).step_by(7).map(Board::from) {
        let read = |vectors| {
            let reader = Reader { vectors, ..reader() };
            let turns: Vec<_> = reader.turns(board).into_iter().map(|turn| (turn, 0)).collect();
            let budget = Budget::new(Limits { memory: Some(1 << 16), ..Limits::default() }, &Cancel::new());
            let reading = reader.read(board, &turns, Reach { depth: 5, endgame: 14 }, &budget);
            reading.map(|it| (it.best.at, it.best.score, it.line, it.nodes))
        };
        assert_eq!(read(Level::new()), read(Level::fallback()));
    }
}

#[test]
fn the_tables_and_the_passes_leave_the_score_exact() {
    fn alpha_beta(board: Bitboard, mut alpha: i32, beta: i32) -> i32 {
        let mut next: Vec<_> = board.moves().filter_map(|square| board.play(square)).collect();
        if next.is_empty() && board.pass().moves().is_empty() {
            return Board::from(board).final_score();
        }
        next.extend(next.is_empty().then(|| board.pass()));
        next.sort_by_key(|after| after.moves().len());
        for after in next {
            if alpha < beta {
                alpha = alpha.max(-alpha_beta(after, -beta, -alpha));
            }
        }
        alpha
    }
    for (seed, empties) in (0..).zip([11, 12, 12, 13, 13, 14, 14, 15, 15, 16, 17, 20]) {
        let board = game(seed).find(|board| board.empty().len() == empties).unwrap();
        let limits = Limits { threads: Some(1 + seed as usize % 2), ..Limits::default() };
        let score = solve(board, limits, &Cancel::new()).unwrap().score;
        assert_eq!(alpha_beta(board, score - 1, score + 1), score, "seed {seed}");
    }
}
