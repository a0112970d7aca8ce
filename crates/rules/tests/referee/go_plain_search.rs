//! Go on crowded boards, against a referee that visits stones one by one and remembers whole boards.

use fastrand::Rng;
use stonehall_rules::{Colour, Grid, Illegal, Point, Position, Rules, go};

fn neighbours(grid: &Grid, Point { x, y }: Point) -> Vec<Point> {
    let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    around.into_iter().map(|(x, y)| Point::new(x, y)).filter(|&next| grid.contains(next)).collect()
}

fn lift_if_smothered(grid: &mut Grid, start: Point) {
    let (mut group, mut visited) = (vec![start], 0);
    while let Some(&stone) = group.get(visited) {
        visited += 1;
        for next in neighbours(grid, stone) {
            match grid.get(next) {
                None => return,
                kind if kind == grid.get(start) && !group.contains(&next) => group.push(next),
                _ => {}
            }
        }
    }
    group.into_iter().for_each(|stone| grid.set(stone, None));
}

fn after(grid: &Grid, point: Point, colour: Colour) -> Grid {
    let mut next = grid.clone();
    next.set(point, Some(colour));
    for stone in neighbours(grid, point) {
        if next.get(stone) == Some(colour.other()) {
            lift_if_smothered(&mut next, stone);
        }
    }
    lift_if_smothered(&mut next, point);
    next
}

fn blank(size: u8) -> Position {
    Position::blank(Rules::Go(go::Rules::new(size, None, 0, go::Scoring::Area).expect("a Go board")))
}

#[test]
fn a_forced_stone_lifts_the_same_groups_however_they_wind() {
    let mut rng = Rng::with_seed(1);
    for size in go::Rules::SIZES.cycle().take(300) {
        let mut position = blank(size);
        // With about six tenths of one colour, groups straggle right across the board.
        for point in position.grid().points() {
            let colour = if rng.u8(..10) < 6 { Colour::Black } else { Colour::White };
            position.set_stone(point, (rng.u8(..100) > 0).then_some(colour));
        }
        for _ in 0..10 {
            let (point, colour) = (Point::new(rng.u8(..size), rng.u8(..size)), Colour::BOTH[rng.usize(..2)]);
            let expected = after(position.grid(), point, colour);
            position.force(colour, point.into()).unwrap();
            assert_eq!(position.grid(), &expected, "{point:?}");
        }
    }
}

#[test]
fn the_forbidden_points_are_those_that_would_repeat_a_board() {
    let (mut rng, mut position, mut boards) = (Rng::with_seed(2), blank(5), Vec::<Grid>::new());
    let mut reasons = Vec::new();
    for _ in 0..5000 {
        let (grid, colour) = (position.grid().clone(), position.to_move());
        let repeats = grid.points().filter(|&point| grid.get(point).is_none()).filter_map(|point| {
            let next = after(&grid, point, colour);
            let why = if boards.last() == Some(&next) { Illegal::Ko } else { Illegal::Superko };
            (next.get(point).is_some() && boards.contains(&next)).then_some((point, why))
        });
        assert_eq!(position.forbidden(), repeats.collect::<Vec<_>>(), "{grid:?}");
        reasons.extend(position.forbidden().into_iter().map(|(_, why)| why));
        boards.push(grid);
        match rng.choice(position.legal_points()).filter(|_| boards.len() < 200) {
            Some(point) => position.play(point.into()).unwrap(),
            None => (position, boards) = (blank(5), Vec::new()),
        }
    }
    assert!(reasons.contains(&Illegal::Ko) && reasons.contains(&Illegal::Superko));
}
