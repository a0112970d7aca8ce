//! What a client sends.

use std::borrow::Cow;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use stonehall_rules::{Colour, GameKind};
use stonehall_table::{Action, Terms};
use strum::VariantNames as _;

use crate::{Challenge, GameId, HistoryQuery, Nickname, Order, Refusal, RequestId, Secret, TournamentId};

/// Read one with [`Envelope::decode`], which also knows the actions.
// An untagged `Act` would make serde's every complaint "no variant matches", so it is left out of the derived
// code, which `remote` turns into plain functions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Request"))]
#[serde(remote = "Self", tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    Ping,
    Pong,
    /// Asks for the lobby, now and whenever it changes.
    FollowLobby,
    Seek(Terms),
    CancelSeek,
    /// Starts the game that this player is waiting for, whatever the ratings.
    TakeSeek {
        nickname: Nickname,
        #[serde(flatten)]
        terms: Terms,
    },
    /// Replaces any challenge that the player has sent.
    Challenge(Challenge),
    CancelChallenge,
    /// Repeats a challenge as it was received, so that nobody accepts one that has changed.
    AnswerChallenge {
        #[serde(flatten)]
        challenge: Challenge,
        accept: bool,
    },
    /// Starts an unrated game against the hall's computer at once.
    PlayComputer {
        /// From 1 to 8.
        level: u8,
        #[serde(flatten)]
        terms: Terms,
        /// The person's colour. Without one, it is drawn by lot.
        #[serde(skip_serializing_if = "Option::is_none")]
        colour: Option<Colour>,
    },
    /// Searches everybody who is online for part of a nickname.
    FindPlayers {
        text: String,
    },
    /// Everybody whose whispers, challenges and seeks this connection wants none of.
    Block {
        nicknames: Vec<Nickname>,
    },
    LobbyChat {
        text: String,
    },
    Whisper {
        to: Nickname,
        text: String,
    },
    /// A spectator's chat, which the players see only after the end.
    Kibitz {
        game: GameId,
        text: String,
    },
    /// Asks for a tournament, now and whenever it changes, in place of any other.
    FollowTournament {
        #[serde(skip_serializing_if = "Option::is_none")]
        tournament: Option<TournamentId>,
    },
    EnterTournament {
        tournament: TournamentId,
    },
    Withdraw {
        tournament: TournamentId,
    },
    Organise(Order),
    Watch {
        game: GameId,
    },
    /// Stops a game's messages. A player who leaves is away.
    Leave {
        game: GameId,
    },
    Chat {
        game: GameId,
        text: String,
    },
    /// Makes a guest an account or, with `current`, changes an account's password. Every older token dies.
    SetPassword {
        password: Secret,
        #[serde(skip_serializing_if = "Option::is_none")]
        current: Option<Secret>,
    },
    /// Revokes the account token that this connection holds.
    LogOut,
    /// Revokes every token of the account but this connection's.
    LogOutElsewhere,
    DeleteAccount {
        password: Secret,
    },
    /// An account's profile, or one's own.
    Profile {
        #[serde(skip_serializing_if = "Option::is_none")]
        nickname: Option<Nickname>,
    },
    History(HistoryQuery),
    Leaderboard {
        kind: GameKind,
    },
    #[serde(skip)]
    Act {
        action: Action,
        game: GameId,
    },
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Act<'request> {
            #[serde(flatten)]
            action: &'request Action,
            game: &'request GameId,
        }

        match self {
            Self::Act { action, game } => Act { action, game }.serialize(serializer),
            _ => Self::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hello {
    pub protocol: u32,
    /// As typed. It may be missing, so that a hello of another version is told about the version.
    #[serde(default)]
    pub nickname: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invitation: Option<Secret>,
    /// Makes this connection an organiser's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub organiser: Option<Secret>,
    /// A one-time code that moves a guest to this device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transfer: Option<Secret>,
    /// The same whenever this device joins this hall, so that a mute or a ban outlasts a change of nickname.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<Secret>,
}

/// A request with the number that its answer will repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Envelope {
    #[serde(flatten)]
    pub request: Request,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<RequestId>,
}

/// The fields that say where the rest of a line goes.
#[derive(Deserialize)]
struct Routing<'line> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'line, str>,
    id: Option<RequestId>,
}

impl Envelope {
    /// Reads a line. A refusal comes with the line's `id` if that much of it could be read.
    pub fn decode(line: &[u8]) -> Result<Self, (Option<RequestId>, Refusal)> {
        #[derive(Deserialize)]
        struct OnlyId {
            id: Option<RequestId>,
        }

        // serde would also read a struct from an array of its fields.
        if !line.trim_ascii_start().starts_with(b"{") {
            return Err((None, Refusal::bad_message("a message is one JSON object")));
        }
        Self::parse(line).map_err(|error| {
            (serde_json::from_slice(line).ok().and_then(|OnlyId { id }| id), Refusal::bad_message(error))
        })
    }

    fn parse(line: &[u8]) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct OnlyGame {
            game: GameId,
        }

        let Routing { kind, id } = serde_json::from_slice(line)?;
        let request = if Action::VARIANTS.contains(&&*kind) {
            let OnlyGame { game } = serde_json::from_slice(line)?;
            Request::Act { action: serde_json::from_slice(line)?, game }
        } else if Request::VARIANTS.contains(&&*kind) {
            serde_json::from_slice(line)?
        } else {
            return Err(serde_json::Error::custom(format_args!("unknown type `{kind}`")));
        };
        Ok(Self { request, id })
    }
}
