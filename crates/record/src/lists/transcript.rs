//! Reversi transcripts: `f5d6c3`, with rows counted from the top. Passes are forced, so go without saying.

use stonehall_rules::{Move, Point, Position, Rules, reversi};

use super::squares::{Square, Squares, games};
use crate::error::{Cause, Fault};
use crate::{Header, Record, WriteError};

/// A Gomoku list looks just the same, but hardly opens as Reversi does. A few sound moves are enough,
/// so that a slip further on is reported as such and doesn't turn the game into Gomoku.
pub fn is_reversi<'a>(mut squares: impl Squares<'a>) -> bool {
    const CONVINCING: usize = 4;
    match legal_moves(squares.clone().take(CONVINCING)) {
        0 => false,
        CONVINCING => true,
        _ => squares.all(|square| square.fits(reversi::SIZE)),
    }
}

/// Lines that all open as a game does are a game each. Otherwise they are one game, wrapped.
pub fn read<'a>(squares: impl Squares<'a>) -> impl Iterator<Item = Result<Record, Fault>> {
    let one_to_a_line = games(squares.clone(), true)
        .all(|line| legal_moves(line.iter().copied().take(2)) == line.len().min(2));
    games(squares, one_to_a_line).map(|game| {
        let moves = game.iter().map(|square| {
            let on_board = square.fits(reversi::SIZE).then_some((to_move(square), square.source));
            on_board.ok_or_else(|| square.source.blame(Cause::BadPoint))
        });
        super::to_record(Rules::Reversi, &Header::default(), moves)
    })
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    let text: String = super::to_points(record)?.into_iter().map(|point| record.rules.label(point)).collect();
    if text.is_empty() { Err(WriteError::Empty) } else { Ok(text + "\n") }
}

fn legal_moves<'a>(squares: impl Squares<'a>) -> usize {
    let mut position = Position::new(Rules::Reversi);
    squares.take_while(|square| position.play(to_move(square)).is_ok()).count()
}

fn to_move(square: &Square<'_>) -> Move {
    Point::new(square.column, square.row).into()
}
