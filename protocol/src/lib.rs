//! Stonehall's messages and their line codec. `docs/protocol.md` describes them for other clients.

mod chat;
mod codec;
mod id;
mod lobby;
mod message;
mod nickname;
mod organise;
mod password;
mod profile;
mod refusal;
mod request;
#[cfg(feature = "schema")]
mod schema;
mod tournament;

pub use chat::{BadChat, ChatLine, ChatText};
pub use codec::{LineCodec, LineError, MAX_MESSAGE_BYTES, MAX_REQUEST_BYTES, encode};
pub use id::{GameId, HallKey, RequestId, Secret};
pub use lobby::{Activity, Challenge, Challenges, LiveGame, Lobby, LobbyPlayer, Seek};
pub use message::{Billing, Failure, GameState, Message};
pub use nickname::{BadNickname, NameKey, Nickname};
pub use organise::{Announcement, Desk, HouseRules, MAX_TITLE_CHARS, Notices, Order};
pub use password::{BadPassword, Password};
pub use profile::{HistoryPage, HistoryQuery, Leader, PastGame, Profile, Rating, RatingChange, Standing};
pub use refusal::{Code, Refusal};
pub use request::{Envelope, Hello, Request};
#[cfg(feature = "schema")]
pub use schema::json_schema;
pub use tournament::{Direction, OpenBoard, Plan, TournamentId, TournamentState, TournamentSummary};

pub const VERSION: u32 = 1;
pub const DEFAULT_PORT: u16 = 5515;
/// A client that offers this protocol in TLS is shown the hall's own certificate, which outlasts an operator's.
pub const ALPN: &[u8] = b"stonehall";
pub const MAX_BLOCKED: usize = 100;
