//! The moves and opening choices so far, who made them, and the position that they lead to.

use serde::{Deserialize, Serialize};
use stonehall_rules::gomoku::Choice;
use stonehall_rules::{Colour, Illegal, Move, Position, Rules, Status};

use crate::{BySeat, Ply, Seat};

/// A game this long is called off. Only Go can last so long.
pub const MAX_MOVES: usize = 2000;

/// An opening choice, made when `ply` moves had been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Chosen {
    ply: Ply,
    choice: Choice,
}

#[derive(Clone, Debug)]
pub struct History {
    first: Colour,
    position: Position,
    moves: Vec<Move>,
    /// Who made each move. Nobody makes a forced pass.
    movers: Vec<Option<Seat>>,
    choices: Vec<Chosen>,
    black: Seat,
    has_acted: BySeat<bool>,
}

impl History {
    pub(crate) fn new(rules: Rules, first: Option<Colour>) -> Self {
        let position =
            first.map_or_else(|| Position::new(rules), |first| Position::starting_with(rules, first));
        Self {
            first: position.to_move(),
            position,
            moves: Vec::new(),
            movers: Vec::new(),
            choices: Vec::new(),
            black: Seat::First,
            has_acted: BySeat::default(),
        }
    }

    /// Plays `moves`, and the choices that were made before the last of them or straight after it.
    pub(crate) fn replay(mut self, moves: &[Move], choices: &[Chosen]) -> Result<Self, Illegal> {
        let (mut moves, mut choices) = (moves.iter(), choices.iter().peekable());
        loop {
            if let Some(chosen) = choices.next_if(|chosen| chosen.ply == self.ply()) {
                self.choose(&chosen.choice)?;
            } else if let Some(&at) = moves.next() {
                self.play(at)?;
            } else {
                return Ok(self);
            }
        }
    }

    /// The game as it stood just before the move at `ply`.
    #[must_use]
    pub fn rewound(&self, ply: Ply) -> Self {
        let moves = self.moves.get(..ply.0).unwrap_or(&self.moves);
        Self::new(self.position.rules(), Some(self.first))
            .replay(moves, &self.choices)
            .expect("these moves were played once already")
    }

    pub(crate) fn play(&mut self, at: Move) -> Result<(), Illegal> {
        let mover = (self.position.status() != Status::MustPass).then(|| self.actor());
        self.position.play(at)?;
        self.moves.push(at);
        self.movers.push(mover);
        if let Some(seat) = mover {
            self.has_acted[seat] = true;
        }
        Ok(())
    }

    pub(crate) fn choose(&mut self, choice: &Choice) -> Result<(), Illegal> {
        let chooser = self.actor();
        self.position.choose(choice)?;
        self.choices.push(Chosen { ply: self.ply(), choice: choice.clone() });
        self.has_acted[chooser] = true;
        if *choice == Choice::Swap {
            self.black = self.black.other();
        }
        Ok(())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn ply(&self) -> Ply {
        Ply(self.moves.len())
    }

    /// The colour of the first move. Colours alternate from there.
    pub fn first(&self) -> Colour {
        self.first
    }

    pub fn colour_at(&self, ply: Ply) -> Colour {
        if ply.0.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn seat_of(&self, colour: Colour) -> Seat {
        if colour == Colour::Black { self.black } else { self.black.other() }
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        if seat == self.black { Colour::Black } else { Colour::White }
    }

    /// Who must move or choose next.
    pub fn actor(&self) -> Seat {
        self.seat_of(self.position.actor())
    }

    /// Whether the last move was a pass that the table made for a player who had no move.
    pub fn ends_in_forced_pass(&self) -> bool {
        self.movers.last() == Some(&None)
    }

    pub(crate) fn choices(&self) -> &[Chosen] {
        &self.choices
    }

    pub(crate) fn has_acted(&self, seat: Seat) -> bool {
        self.has_acted[seat]
    }

    pub(crate) fn has_played(&self, seat: Seat, ply: Ply, at: Move) -> bool {
        self.moves.get(ply.0) == Some(&at) && self.movers[ply.0] == Some(seat)
    }

    pub(crate) fn last_move_by(&self, seat: Seat) -> Option<Ply> {
        self.movers.iter().rposition(|&mover| mover == Some(seat)).map(Ply)
    }
}
