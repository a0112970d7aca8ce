//! Gomoku's "pos" text: `h8i9h10`, with rows counted from the bottom, as players count them.

use stonehall_rules::{Move, Point};

use super::squares::{self, Square, Squares, games};
use super::transcript::is_reversi;
use crate::error::{Cause, Fault};
use crate::{Header, Record, WriteError};

/// The text doesn't give its board, so it is the first of the two that are played on which fits.
const USUAL_SIZE: u8 = 15;
const LARGE_SIZE: u8 = 20;

/// Lines that are each an unbroken run are a game each, as in a book of openings. Otherwise they are one.
pub fn read<'a>(squares: impl Squares<'a>) -> impl Iterator<Item = Result<Record, Fault>> {
    let one_to_a_line = games(squares.clone(), true)
        .all(|line| line.len() > 1 && line[1..].iter().all(|next| next.is_joined));
    games(squares, one_to_a_line).map(|game| read_game(&game))
}

fn read_game(squares: &[Square<'_>]) -> Result<Record, Fault> {
    let size = size_for(squares);
    let moves = squares.iter().flat_map(|square| {
        let pass = square.follows_pass.then_some(Ok((Move::Pass, square.source)));
        let stone = if square.fits(size) {
            Ok((Point::new(square.column, size - 1 - square.row).into(), square.source))
        } else {
            Err(square.source.blame(Cause::BadPoint))
        };
        pass.into_iter().chain([stone])
    });
    super::to_record(super::freestyle(size).unwrap_or_default(), &Header::default(), moves)
}

fn size_for(squares: &[Square<'_>]) -> u8 {
    if squares.iter().all(|square| square.fits(USUAL_SIZE)) { USUAL_SIZE } else { LARGE_SIZE }
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    let labels = super::to_points(record)?.into_iter().map(|point| record.rules.label(point));
    let text = labels.collect::<String>().to_ascii_lowercase() + "\n";
    let squares = squares::read(&text).map_err(|_| WriteError::Empty)?;
    if is_reversi(squares.clone()) || size_for(&squares.collect::<Vec<_>>()) != record.rules.size() {
        return Err(WriteError::Ambiguous);
    }
    Ok(text)
}
