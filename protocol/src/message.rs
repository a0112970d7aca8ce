//! What the server sends.

use serde::{Deserialize, Serialize};
use stonehall_rules::{ByColour, GameKind};
use stonehall_table::{Event, Seq, Snapshot};

use crate::{
    Challenges, ChatLine, Code, GameId, HistoryPage, Leader, Lobby, LobbyPlayer, Nickname, Notices, Profile,
    RatingChange, Refusal, RequestId, Secret, TournamentId, TournamentState, TournamentSummary,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Message {
    Welcome {
        nickname: Nickname,
        token: Secret,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        account: bool,
    },
    Ping,
    Pong,
    Ok {
        id: RequestId,
    },
    Error {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<RequestId>,
        #[serde(flatten)]
        failure: Failure,
    },
    Lobby(Lobby),
    Notices(Notices),
    Players {
        players: Vec<LobbyPlayer>,
    },
    Challenges(Challenges),
    ChallengeDeclined {
        nickname: Nickname,
    },
    LobbySaid(ChatLine),
    /// An organiser has acted against this player, whose lobby chat should be hidden.
    Unsaid {
        from: Nickname,
    },
    /// Goes to both ends.
    Whispered {
        to: Nickname,
        #[serde(flatten)]
        line: ChatLine,
    },
    /// A new password or a one-time code, for the organiser to pass on.
    Code {
        nickname: Nickname,
        code: Secret,
    },
    Tournaments {
        tournaments: Vec<TournamentSummary>,
    },
    Tournament(Box<TournamentState>),
    Game(Box<GameState>),
    Said {
        game: GameId,
        #[serde(flatten)]
        line: ChatLine,
    },
    /// Follows the end of a rated game.
    Rated {
        game: GameId,
        ratings: ByColour<RatingChange>,
    },
    /// The server cannot save, so nothing happens until it can.
    Paused,
    Unpaused,
    Profile(Profile),
    History(HistoryPage),
    Leaderboard {
        kind: GameKind,
        leaders: Vec<Leader>,
    },
    #[serde(untagged)]
    Event {
        #[serde(flatten)]
        event: Event,
        game: GameId,
        seq: Seq,
    },
}

/// A whole game, from which its events count on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameState {
    pub game: GameId,
    #[serde(flatten)]
    pub players: ByColour<Nickname>,
    #[serde(flatten)]
    pub table: Snapshot,
    /// In a rated game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ratings: Option<ByColour<RatingChange>>,
    #[serde(flatten)]
    pub billing: Billing,
    /// The latest chat that this reader may see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chat: Vec<ChatLine>,
}

/// What sort of game it is, besides its terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Billing {
    /// Only its players know of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub private: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Counts from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
    /// The computer's level, if it is one of the players.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<u8>,
}

/// A [`Refusal`] as it travels, in a form that an older client can still read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Failure {
    pub code: Code,
    /// Finer than the code: the key to a translation.
    #[serde(default)]
    pub cause: String,
    /// In English.
    pub message: String,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { code: refusal.code(), cause: refusal.cause().to_owned(), message: refusal.to_string() }
    }
}

impl Message {
    pub fn error(id: Option<RequestId>, refusal: Refusal) -> Self {
        Self::Error { id, failure: refusal.into() }
    }

    /// Reads a line. A client skips those that it cannot read: they may be of a type that it doesn't know.
    pub fn decode(line: &[u8]) -> serde_json::Result<Self> {
        serde_json::from_slice(line)
    }
}
