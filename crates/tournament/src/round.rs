//! One round: its boards, their results, and who sits out.

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, Colour};

use crate::{Entrant, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum GameResult {
    #[serde(rename = "b")]
    BlackWins,
    #[serde(rename = "w")]
    WhiteWins,
    #[serde(rename = "d")]
    Draw,
    /// Black did not play, so White wins.
    #[serde(rename = "fb")]
    BlackForfeits,
    /// White did not play, so Black wins.
    #[serde(rename = "fw")]
    WhiteForfeits,
    #[serde(rename = "ff")]
    BothForfeit,
}

/// A result as one of its two players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitLoss,
}

impl GameResult {
    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::BlackForfeits | Self::WhiteForfeits | Self::BothForfeit)
    }

    pub fn verdict(self, colour: Colour) -> Verdict {
        match (self, colour) {
            (Self::BlackWins, Colour::Black) | (Self::WhiteWins, Colour::White) => Verdict::Win,
            (Self::BlackWins | Self::WhiteWins, _) => Verdict::Loss,
            (Self::Draw, _) => Verdict::Draw,
            (Self::BlackForfeits, Colour::White) | (Self::WhiteForfeits, Colour::Black) => {
                Verdict::ForfeitWin
            }
            (Self::BlackForfeits | Self::WhiteForfeits | Self::BothForfeit, _) => Verdict::ForfeitLoss,
        }
    }
}

impl Verdict {
    pub fn score(self) -> Score {
        match self {
            Self::Win | Self::ForfeitWin => Score::ONE,
            Self::Draw => Score::HALF,
            Self::Loss | Self::ForfeitLoss => Score::ZERO,
        }
    }
}

/// Stored as `[black, white, result]`, since boards are most of a tournament's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    pub players: ByColour<Entrant>,
    pub result: Option<GameResult>,
}

type StoredBoard = (Entrant, Entrant, Option<GameResult>);

impl From<StoredBoard> for Board {
    fn from((black, white, result): StoredBoard) -> Self {
        Self { players: ByColour { black, white }, result }
    }
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        (board.players.black, board.players.white, board.result)
    }
}

impl Board {
    pub fn colour_of(&self, entrant: Entrant) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.players[colour] == entrant)
    }
}

/// An entrant who is neither at a board nor among the byes has missed the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Round {
    pub boards: Vec<Board>,
    /// At most one, except in a round robin, where several may have nobody free to play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub byes: Vec<Entrant>,
}

impl Round {
    pub fn is_complete(&self) -> bool {
        self.boards.iter().all(|board| board.result.is_some())
    }

    pub fn board_of(&self, entrant: Entrant) -> Option<usize> {
        self.boards.iter().position(|board| board.colour_of(entrant).is_some())
    }

    pub fn entrants(&self) -> impl Iterator<Item = Entrant> {
        let seated = self.boards.iter().flat_map(|board| [board.players.black, board.players.white]);
        seated.chain(self.byes.iter().copied())
    }

    pub(crate) fn exchange(&mut self, one: Entrant, other: Entrant) {
        let seats =
            self.boards.iter_mut().flat_map(|board| [&mut board.players.black, &mut board.players.white]);
        for seat in seats.chain(&mut self.byes) {
            if *seat == one {
                *seat = other;
            } else if *seat == other {
                *seat = one;
            }
        }
    }
}
