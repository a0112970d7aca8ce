//! Tournaments as clients see and direct them.

use serde::{Deserialize, Serialize};
use stonehall_table::Terms;
use stonehall_tournament::{BoardId, Entrant, Format, GameResult, Score, Tournament};

use crate::{ChatText, GameId, Nickname};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Plan {
    pub name: ChatText,
    pub format: Format,
    #[serde(flatten)]
    pub terms: Terms,
    /// Rounds after the first start by themselves.
    #[serde(default)]
    pub follow_on: bool,
}

/// What an organiser can do to a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "direction", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    /// Somebody who is not in the hall plays on a wooden board.
    Enter {
        nickname: Nickname,
    },
    Withdraw {
        entrant: Entrant,
    },
    ReEnter {
        entrant: Entrant,
    },
    SetStartingScore {
        entrant: Entrant,
        halves: Score,
    },
    /// Pairs the next round as a draft.
    Pair,
    Exchange {
        entrants: [Entrant; 2],
    },
    Discard,
    Start,
    /// Ends the board's game if it is being played. Without a result, a board of this round is played again.
    SetResult {
        #[serde(flatten)]
        board: BoardId,
        result: Option<GameResult>,
    },
    FollowOn {
        on: bool,
    },
    Finish,
    /// Its games stay in their players' histories.
    Delete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentSummary {
    pub tournament: TournamentId,
    #[serde(flatten)]
    pub plan: Plan,
    /// Not counting those who have withdrawn.
    pub entrants: usize,
    /// How many rounds have started.
    pub round: usize,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentState {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    pub state: Tournament,
    /// The games that are being played.
    pub open: Vec<OpenBoard>,
    /// Those who play on a wooden board.
    pub wooden: Vec<Entrant>,
    /// Those who should be in the hall and are not.
    pub absent: Vec<Entrant>,
    /// Those whose board waits while they finish another game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub busy: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenBoard {
    /// In the latest round, from 0.
    pub board: usize,
    pub game: GameId,
}
