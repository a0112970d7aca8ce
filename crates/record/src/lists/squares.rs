//! Picks squares such as `f5` out of typed text, whatever numbering and spacing lies between them.

use std::{iter, mem};

use stonehall_rules::gomoku;

use crate::error::{Cause, Excerpt, Fault};
use crate::typed::{compact, lines, narrow};

const PASSES: [&str; 3] = ["pass", "pa", "ps"];
/// No stone is lifted in the games that are listed, so this many moves are sure to hold an impossible one.
const TOO_MANY: usize = (*gomoku::Rules::SIZES.end() as usize).pow(2) + 1;

/// A column letter and a row number, both counted from 0. Which end the rows start at is the game's affair.
#[derive(Clone, Copy, Debug)]
pub struct Square<'a> {
    pub column: u8,
    pub row: u8,
    pub starts_line: bool,
    /// Whether it follows the square before it without a gap, as in `f5d6`.
    pub is_joined: bool,
    pub follows_pass: bool,
    pub source: Excerpt<'a>,
}

impl Square<'_> {
    pub fn fits(&self, size: u8) -> bool {
        self.column.max(self.row) < size
    }
}

/// Squares that are read afresh from their text on every pass, since a list may have millions.
pub trait Squares<'a>: Iterator<Item = Square<'a>> + Clone {}

impl<'a, T: Iterator<Item = Square<'a>> + Clone> Squares<'a> for T {}

/// Finds at least one square. Titles above the moves and lines that start with `#` are passed over.
pub fn read(text: &str) -> Result<impl Squares<'_>, Fault> {
    let lines = lines(text).filter(|line| !line.text.starts_with('#'));
    let mut lines = lines.clone().skip(count_titles(lines)?);
    let mut words = Words::of(Excerpt { text: "", offset: 0 }, false);
    Ok(iter::from_fn(move || {
        loop {
            match words.next() {
                Some(word) => return word.ok(),
                None => words = Words::of(lines.next()?, words.passed),
            }
        }
    }))
}

/// How many lines stand above the moves. There may be no other words below them.
fn count_titles<'a>(lines: impl Iterator<Item = Excerpt<'a>>) -> Result<usize, Fault> {
    let (mut titles, mut has_moves) = (0, false);
    for (line, number) in lines.zip(1..) {
        let (mut squares, mut stray) = (0, None);
        for word in Words::of(line, false) {
            match word {
                Ok(_) => squares += 1,
                Err(word) => stray = stray.or(Some((word, squares))),
            }
        }
        match stray {
            None => has_moves |= squares > 0,
            // A title may have one thing in it that looks like a square: "Group B 2".
            Some(_) if !has_moves && squares < 2 => titles = number,
            Some((_, 0)) if !has_moves => return Err(Cause::NotARecord.into()),
            Some((word, _)) => return Err(word.blame(Cause::Unexpected)),
        }
    }
    if has_moves { Ok(titles) } else { Err(Cause::NotARecord.into()) }
}

/// A list as one game, or cut at every line's start.
pub fn games<'a>(squares: impl Squares<'a>, one_to_a_line: bool) -> impl Iterator<Item = Vec<Square<'a>>> {
    let mut squares = squares.peekable();
    iter::from_fn(move || {
        let mut game = Vec::with_capacity(TOO_MANY);
        game.push(squares.next()?);
        while let Some(square) = squares.next_if(|next| !(one_to_a_line && next.starts_line)) {
            if game.len() < TOO_MANY {
                game.push(square);
            }
        }
        Some(game)
    })
}

/// A line's squares, and as errors its other words.
#[derive(Clone)]
struct Words<'a> {
    line: Excerpt<'a>,
    at: usize,
    previous_end: Option<usize>,
    /// Whether a pass has been read since the last square, on this line or an earlier one.
    passed: bool,
}

impl<'a> Words<'a> {
    fn of(line: Excerpt<'a>, passed: bool) -> Self {
        Self { line, at: 0, previous_end: None, passed }
    }

    /// Moves over the characters that are wanted, and returns them.
    fn pass_over(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.line.text[self.at..];
        let len = rest.find(|c| !wanted(narrow(c))).unwrap_or(rest.len());
        self.at += len;
        &rest[..len]
    }

    fn since(&self, start: usize) -> Excerpt<'a> {
        Excerpt { text: &self.line.text[start..self.at], offset: self.line.offset + start }
    }

    fn square(&mut self, letters: &str, start: usize) -> Option<Square<'a>> {
        let &[column @ b'a'..=b'z'] = letters.as_bytes() else { return None };
        self.pass_over(|c| c == ' ');
        let row = compact(self.pass_over(|c| c.is_ascii_digit())).parse::<u8>().ok()?.checked_sub(1)?;
        Some(self.found(column - b'a', row, start))
    }

    #[inline]
    fn found(&mut self, column: u8, row: u8, start: usize) -> Square<'a> {
        let previous_end = self.previous_end.replace(self.at);
        Square {
            column,
            row,
            starts_line: previous_end.is_none(),
            is_joined: previous_end == Some(start),
            follows_pass: mem::take(&mut self.passed),
            source: self.since(start),
        }
    }

    /// The next word, however it was typed.
    fn typed_word(&mut self) -> Option<Result<Square<'a>, Excerpt<'a>>> {
        loop {
            self.pass_over(|c| !c.is_alphabetic());
            let start = self.at;
            let letters = compact(self.pass_over(char::is_alphabetic));
            if letters.is_empty() {
                return None;
            }
            // A pass may run straight into the next square: `c1PAe3`.
            let after_pass = PASSES.into_iter().find_map(|pass| letters.strip_prefix(pass));
            self.passed |= after_pass.is_some();
            if after_pass != Some("") {
                let word = self.since(start);
                return Some(self.square(after_pass.unwrap_or(&letters), start).ok_or(word));
            }
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Result<Square<'a>, Excerpt<'a>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        // Big collections are written by programs: a letter, a digit, and straight on to the next letter.
        let start = self.at;
        match self.line.text.as_bytes()[start..] {
            [column, row @ b'1'..=b'9', next, ..]
                if column.is_ascii_alphabetic() && next.is_ascii_alphabetic() =>
            {
                self.at += 2;
                Some(Ok(self.found(column.to_ascii_lowercase() - b'a', row - b'1', start)))
            }
            _ => self.typed_word(),
        }
    }
}
