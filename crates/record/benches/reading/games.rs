//! Seeded records that look like people's: legal games of local fights, with headers, clocks and comments.

use std::fmt::Write as _;

use fastrand::Rng;
use stonehall_rules::go::{self, Scoring};
use stonehall_rules::{Colour, Move, Point, Position, Rules, Status};

const WORDS: [&str; 12] =
    ["the", "corner", "is", "too", "slow", "here,", "sente", "ko", "厚势", "手筋", "[3d\\]:", "shape.\n"];

/// Go on 19×19, 120 to 300 moves. A tenth have a handicap and a third have the clocks on every move.
pub fn go_games(count: usize, rng: &mut Rng) -> String {
    let mut sgf = String::new();
    for _ in 0..count {
        let mut position = open_game(&mut sgf, rng);
        let (has_clocks, mut last) = (rng.u8(..3) == 0, Point::new(15, 3));
        for ply in 0..rng.usize(120..=300) {
            let mover = letter(position.to_move());
            last = play(&mut sgf, &mut position, last, rng);
            if has_clocks {
                sgf += &format!("{mover}L[{}.{:03}]", 1800 - ply * 5, rng.u16(..1000));
            }
            if rng.u8(..100) == 0 {
                comment(&mut sgf, rng);
            }
            sgf.extend((ply % 10 == 9).then_some('\n'));
        }
        sgf += ")\n";
    }
    sgf
}

/// One game with a comment on every move, labels, and variations within variations.
pub fn commented_game(bytes: usize, rng: &mut Rng) -> String {
    const MOVES: usize = 250;
    let mut sgf = String::new();
    let position = open_game(&mut sgf, rng);
    commented_line(&mut sgf, position, MOVES, bytes, rng);
    sgf + ")\n"
}

/// A line, and then as many branches from it as it takes to fill the text up to `end`.
fn commented_line(sgf: &mut String, mut position: Position, moves: usize, end: usize, rng: &mut Rng) {
    let (mut last, mut forks) = (Point::new(rng.u8(..19), rng.u8(..19)), Vec::new());
    for ply in 0..moves {
        if ply % 5 == 4 {
            sgf.push('(');
            forks.push(position.clone());
        }
        last = play(sgf, &mut position, last, rng);
        *sgf += &format!("LB[{}:A]TR[{}]", name(near(last, rng)), name(last));
        comment(sgf, rng);
    }
    while let Some(fork) = forks.pop() {
        sgf.push(')');
        let share = sgf.len() + end.saturating_sub(sgf.len()) / (forks.len() + 1);
        while sgf.len() < share {
            sgf.push('(');
            commented_line(sgf, fork.clone(), rng.usize(5..15), share, rng);
            sgf.push(')');
        }
    }
}

/// Whole games of Reversi, one to a line.
pub fn transcripts(count: usize, rng: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..count {
        let mut position = Position::new(Rules::Reversi);
        while !matches!(position.status(), Status::Over(_)) {
            let point = rng.choice(position.legal_points());
            text.extend(point.map(|point| Rules::Reversi.label(point)));
            position.play(point.map_or(Move::Pass, Move::Place)).expect("a legal move");
        }
        text.push('\n');
    }
    text
}

fn open_game(sgf: &mut String, rng: &mut Rng) -> Position {
    let handicap = if rng.u8(..10) == 0 { rng.u8(2..=9) } else { 0 };
    let rules = go::Rules::new(19, None, handicap, Scoring::Territory).expect("usual rules");
    let (black, white, lead, komi) = (rng.u16(..), rng.u16(..), rng.u8(..30), rules.komi());
    *sgf += &format!("(;GM[1]FF[4]CA[UTF-8]SZ[19]RU[Japanese]KM[{komi}]TM[1800]OT[5x30 byo-yomi]\n");
    *sgf += &format!("PB[林{black}]BR[3d]PW[Ada {white}]WR[4d]DT[2026-05-17]EV[League]RE[W+{lead}.5]\n");
    if handicap > 0 {
        *sgf += &format!("HA[{handicap}]AB");
        rules.handicap_points().into_iter().for_each(|point| *sgf += &format!("[{}]", name(point)));
    }
    Position::new(Rules::Go(rules))
}

/// Mostly answers close to the last move, and now and then plays elsewhere.
fn play(sgf: &mut String, position: &mut Position, last: Point, rng: &mut Rng) -> Point {
    let mover = letter(position.to_move());
    loop {
        let point = if rng.u8(..12) == 0 { Point::new(rng.u8(..19), rng.u8(..19)) } else { near(last, rng) };
        if position.play(point.into()).is_ok() {
            write!(sgf, ";{mover}[{}]", name(point)).expect("a string grows");
            return point;
        }
    }
}

fn near(point: Point, rng: &mut Rng) -> Point {
    let [x, y] = [point.x, point.y].map(|at| rng.u8(at.saturating_sub(2)..=(at + 2).min(18)));
    Point::new(x, y)
}

fn comment(sgf: &mut String, rng: &mut Rng) {
    let words: Vec<_> = (0..rng.usize(5..80)).map(|_| WORDS[rng.usize(..WORDS.len())]).collect();
    *sgf += &format!("C[{}]", words.join(" "));
}

pub fn name(point: Point) -> String {
    [point.x, point.y].map(|at| char::from(b'a' + at)).iter().collect()
}

fn letter(colour: Colour) -> char {
    if colour == Colour::Black { 'B' } else { 'W' }
}
