//! Finds the games in a text and builds their trees. It knows SGF's grammar and nothing of any game.

use super::tokenizer::{Token, Tokenizer};
use super::tree::{NodeId, Tree};
use crate::error::{Cause, Excerpt, Fault};
use crate::typed::narrow;

/// The games of a collection, one at a time. Text around them, such as a mail's headers, is passed over.
pub struct Parser<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Parser<'a> {
    /// `None` if the text has no game tree in it.
    pub fn new(text: &'a str) -> Option<Self> {
        game_start(text, 0).map(|_| Self { text, offset: 0 })
    }

    /// The next tree, and the offset of the text that it covers.
    pub fn next_game(&mut self) -> Result<Option<(Tree, usize)>, Fault> {
        let start = game_start(self.text, self.offset);
        refuse_moves(&self.text[..start.unwrap_or(self.text.len())], self.offset)?;
        let Some(start) = start else { return Ok(None) };
        let (tree, len) = parse_tree(&self.text[start..]).map_err(|fault| fault.shifted(start))?;
        self.offset = start + len;
        Ok(Some((tree, start)))
    }
}

fn game_start(text: &str, from: usize) -> Option<usize> {
    text[from..]
        .match_indices(|c| narrow(c) == '(')
        .find(|(at, bracket)| Tokenizer::new(text, from + at + bracket.len()).at_node())
        .map(|(at, _)| from + at)
}

/// A move outside every game means a bracket too many or too few, and passing over it would lose it.
fn refuse_moves(text: &str, from: usize) -> Result<(), Fault> {
    for (at, _) in text[from..].match_indices(';') {
        let (offset, rest) = (from + at, text[from + at + 1..].trim_start());
        if rest.starts_with("B[") || rest.starts_with("W[") {
            let line = text[offset..].lines().next().unwrap_or_default();
            return Err(Excerpt { text: line, offset }.blame(Cause::Unexpected));
        }
    }
    Ok(())
}

/// Where the next token lands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Just inside a `(`.
    Opened,
    InNode {
        has_move: bool,
    },
    /// Just after a `)`, where only another bracket may follow.
    Closed,
}

/// Parses from a game's `(` to its `)`, and says how long that was.
fn parse_tree(text: &str) -> Result<(Tree, usize), Fault> {
    let mut tree = Tree::default();
    let mut tokens = Tokenizer::new(text, 0);
    let mut forks: Vec<Option<NodeId>> = Vec::new();
    let mut current = None;
    let mut state = State::Opened;
    while let Some(token) = tokens.next() {
        match token? {
            Token::Open => {
                forks.push(current);
                state = State::Opened;
            }
            Token::Close => {
                current = forks.pop().flatten();
                state = State::Closed;
                if forks.is_empty() {
                    return Ok((tree.over(&text[..tokens.offset()]), tokens.offset()));
                }
            }
            Token::Node(semicolon) if state == State::Closed => {
                return Err(semicolon.blame(Cause::Unexpected));
            }
            Token::Node(_) => {
                current = Some(tree.open(current, tokens.offset()));
                state = State::InNode { has_move: false };
            }
            Token::Property(property) => {
                let (span, is_move) = (property.span(), property.mover().is_some());
                // A `;` is supplied where it must have been meant: after `(`, and between two moves.
                let (node, had_move) = match (state, current) {
                    (State::Closed, _) => {
                        return Err(
                            Excerpt { offset: span.start, text: &text[span] }.blame(Cause::Unexpected)
                        );
                    }
                    (State::InNode { has_move }, Some(node)) if !(has_move && is_move) => (node, has_move),
                    _ => (tree.open(current, span.start), false),
                };
                tree.note(node, &property);
                current = Some(node);
                state = State::InNode { has_move: had_move || is_move };
            }
        }
    }
    Err(Excerpt { text: "(", offset: 0 }.blame(Cause::Unclosed))
}
