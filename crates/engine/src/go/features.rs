//! What the network is told about a position: sixteen facts for each point, as the mover sees them.

use stonehall_rules::Colour;

use super::board::Board;
use super::cells::{CELLS, Cell, Content, NOWHERE, sides, span};

/// One bit for each of the network's input planes.
pub type Facts = u16;

const CANDIDATE: Facts = 1;
/// A candidate that is no self-atari.
const SOUND: Facts = 1 << 1;
const ON_BOARD: Facts = 1 << 2;
const OWN: Facts = 1 << 3;
const ENEMY: Facts = 1 << 4;
/// Whose stone is there, if any.
pub const STONE: Facts = OWN | ENEMY;
/// A stone whose chain has one to four liberties.
const LIBERTIES: [Facts; 4] = [1 << 5, 1 << 6, 1 << 7, 1 << 8];
const RECENT: [Facts; 2] = [1 << 9, 1 << 10];
const KO: Facts = 1 << 11;
/// A stone that a ladder can catch.
const LADDER_PREY: Facts = 1 << 12;
const LADDER_START: Facts = 1 << 13;
/// A move that would leave its chain with two liberties.
const CRAMPED: Facts = 1 << 14;
/// A point where the opponent would have under two liberties.
const GUARDED: Facts = 1 << 15;

/// Row by row.
pub fn describe(board: &Board) -> Vec<Facts> {
    let (mut liberties, mut marks) = ([0_u8; CELLS], [0; CELLS]);
    let empties = || span(board.size).filter(|&cell| board.at(cell) == Content::Empty);
    empties().for_each(|cell| count_liberty(board, cell, &mut liberties));
    empties().for_each(|cell| marks[cell] = judge_move(board, cell, &liberties));
    for head in span(board.size).filter(|&cell| liberties[cell] > 0) {
        let side = if board.at(head) == board.mover.into() { OWN } else { ENEMY };
        let breath = LIBERTIES.get(usize::from(liberties[head]) - 1).unwrap_or(&0);
        let is_caught = liberties[head] <= 2 && read_ladders(board, head, &mut marks);
        let chain = side | breath | if is_caught { LADDER_PREY } else { 0 };
        board.stones(head).for_each(|stone| marks[stone] = chain);
    }
    for (cell, mark) in [(board.recent[0], RECENT[0]), (board.recent[1], RECENT[1]), (board.ko, KO)] {
        marks[cell] |= mark;
    }
    let mut facts = Vec::with_capacity(board.area());
    span(board.size).for_each(|cell| facts.push(ON_BOARD | marks[cell]));
    facts
}

/// The moves worth a look, with their logits. A pass is one only when every other is a self-atari, so that a
/// game which ends in two passes has no dead stones left. The other logits are relative to its own.
pub fn candidates(size: u8, facts: &[Facts], logits: &[f32]) -> Vec<(Cell, f32)> {
    let mut moves = Vec::with_capacity(facts.len() + 1);
    let points = span(size).enumerate().filter(|&(index, _)| facts[index] & CANDIDATE != 0);
    points.for_each(|(index, cell)| moves.push((cell, logits[index])));
    moves.extend(facts.iter().all(|facts| facts & SOUND == 0).then_some((NOWHERE, 0.0)));
    moves
}

/// Credits an empty point to the head of each chain beside it, once.
fn count_liberty(board: &Board, cell: Cell, liberties: &mut [u8; CELLS]) {
    if board.ring(cell).sides(Content::Empty) == 4 {
        return;
    }
    let heads = sides(cell).map(|next| if board.at(next).is_stone() { board.head(next) } else { NOWHERE });
    for (index, &head) in heads.iter().enumerate() {
        liberties[head] = liberties[head].saturating_add((!heads[..index].contains(&head)).into());
    }
}

fn judge_move(board: &Board, cell: Cell, liberties: &[u8; CELLS]) -> Facts {
    let room = board.ring(cell).sides(Content::Empty);
    if room >= 3 {
        return CANDIDATE | SOUND;
    }
    // Joining a chain with liberties to spare saves counting them again.
    let joins = |colour: Colour, spare: u8| {
        let is_roomy = |next| (board.at(next) == colour.into()) & (liberties[board.head(next)] > spare);
        sides(cell).into_iter().fold(false, |found, next| found | is_roomy(next))
    };
    let enemy = board.mover.other();
    let guarded =
        if room < 2 && !joins(enemy, 2) && board.liberties_after(cell, enemy) < 2 { GUARDED } else { 0 };
    if !board.is_legal(cell) || board.fills_eye(cell) {
        return guarded;
    }
    let breath = match if joins(board.mover, 3) { 3 } else { board.liberties_after(cell, board.mover) } {
        3.. => SOUND,
        2 => SOUND | CRAMPED,
        _ if board.captures(cell) => SOUND,
        _ => 0,
    };
    CANDIDATE | breath | guarded
}

/// Whether a chain with one or two liberties can be caught. Marks the mover's ataris that do so.
fn read_ladders(board: &Board, prey: Cell, marks: &mut [Facts; CELLS]) -> bool {
    let [a, b] = match board.liberties(prey)[..] {
        [a, b] => [a, b],
        _ => return !board.can_run(prey),
    };
    let mut is_caught = false;
    for (atari, escape) in [(a, b), (b, a)] {
        if board.starts_ladder(prey, atari, escape) {
            is_caught = true;
            marks[atari] |= if board.at(prey) == board.mover.into() { 0 } else { LADDER_START };
        }
    }
    is_caught
}

#[cfg(test)]
mod tests {
    use stonehall_rules::{GameKind, Point, Position};

    use super::*;

    /// Black's ataris that catch the white stone on the 4-4 point, with these other white stones about.
    fn ladder_starts(breakers: &[[u8; 2]]) -> Vec<[usize; 2]> {
        let mut position = Position::new(GameKind::Go.into());
        for (colour, stones) in [
            (Colour::Black, &[[2, 3], [3, 2], [4, 2]][..]),
            (Colour::White, &[[3, 3]]),
            (Colour::White, breakers),
        ] {
            stones.iter().for_each(|&at| position.set_stone(Point::from(at), Some(colour)));
        }
        let facts = describe(&Board::new(&position));
        (0..361).filter(|&at| facts[at] & LADDER_START != 0).map(|at| [at % 19, at / 19]).collect()
    }

    #[test]
    fn a_ladder_is_read_across_the_board_unless_a_stone_breaks_it() {
        assert_eq!(ladder_starts(&[]), [[3, 4]]);
        assert_eq!(ladder_starts(&[[15, 3]]), [[3, 4]]);
        assert!(ladder_starts(&[[15, 15]]).is_empty());
    }
}
