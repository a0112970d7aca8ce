//! Tells a text's format by its content and reads every game in it.

use std::borrow::Cow;
use std::iter;

use crate::decode::decode;
use crate::error::{Cause, Fault, ReadError};
use crate::lists::{pos, psq, squares, transcript};
use crate::sgf::parser::Parser;
use crate::typed::narrow;
use crate::{Record, ggf};

/// The largest file that is read or written.
pub const MAX_BYTES: usize = 32 << 20;
/// More than [`MAX_BYTES`] of real games come to. A game costs some memory however short it is.
pub const MAX_GAMES: usize = 500_000;

/// Reads a file's games, of which there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    within_limit(bytes)?;
    read_decoded(&decode(bytes))
}

/// Reads pasted text, in which a declared character set no longer matters.
pub fn read_text(text: &str) -> Result<Vec<Record>, ReadError> {
    within_limit(text.as_bytes())?;
    read_decoded(text)
}

fn within_limit(bytes: &[u8]) -> Result<(), Cause> {
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(()) }
}

fn read_decoded(text: &str) -> Result<Vec<Record>, ReadError> {
    // Beside real brackets, full-width ones are a comment's punctuation and must stay as they are.
    let text: Cow<'_, str> = if !text.contains('[') && text.contains('［') {
        text.chars().map(narrow).collect()
    } else {
        text.into()
    };
    read_games(&text).map_err(|fault| fault.placed_in(&text))
}

fn read_games(text: &str) -> Result<Vec<Record>, Fault> {
    if let Some(header) = psq::header_line(text) {
        return Ok(vec![psq::read(text, header)?]);
    }
    if let Some(mut parser) = Parser::new(text) {
        return gather(iter::from_fn(|| parser.next_game().transpose()).map(|game| {
            let (tree, offset) = game?;
            let record = if ggf::is_ggf(&tree) { ggf::read(&tree) } else { Record::from_tree(tree) };
            record.map_err(|fault| fault.shifted(offset))
        }));
    }
    let squares = squares::read(text)?;
    if transcript::is_reversi(squares.clone()) {
        gather(transcript::read(squares))
    } else {
        gather(pos::read(squares))
    }
}

fn gather(games: impl Iterator<Item = Result<Record, Fault>>) -> Result<Vec<Record>, Fault> {
    let records = games.take(MAX_GAMES + 1).collect::<Result<Vec<_>, _>>()?;
    if records.len() > MAX_GAMES { Err(Cause::TooLarge.into()) } else { Ok(records) }
}
