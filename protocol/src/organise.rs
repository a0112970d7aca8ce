//! What an organiser can order, and what everybody is told of the hall that results.

use serde::{Deserialize, Serialize};
use stonehall_table::Ruling;

use crate::{ChatText, Direction, GameId, Nickname, Plan, TournamentId};

/// Every power of an organiser. Nobody else may send any of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "order", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Order {
    SetHouseRules(HouseRules),
    /// Without a text, takes the last announcement down.
    Announce {
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<ChatText>,
    },
    Mute {
        nickname: Nickname,
        on: bool,
    },
    Kick {
        nickname: Nickname,
    },
    Ban {
        nickname: Nickname,
        on: bool,
    },
    /// Gives an account a new password, and logs it out everywhere.
    ResetPassword {
        nickname: Nickname,
    },
    /// Makes a code that lets a guest in from another device, once.
    MoveGuest {
        nickname: Nickname,
    },
    /// Ends whatever holds a nickname: a connection, a game, a tournament place or an account.
    FreeNickname {
        nickname: Nickname,
    },
    /// Stops every game and its clocks, or lets them go on.
    HoldGames {
        on: bool,
    },
    Decide {
        game: GameId,
        ruling: Ruling,
    },
    CreateTournament(Plan),
    Direct {
        tournament: TournamentId,
        #[serde(flatten)]
        direction: Direction,
    },
}

/// A hall's or a tournament's name: one line of up to 60 characters.
pub const MAX_TITLE_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct HouseRules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<ChatText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub welcome: Option<ChatText>,
    /// Chat of any kind.
    pub chat: bool,
    pub whispers: bool,
    /// Whether guests may add passwords.
    pub new_passwords: bool,
    /// If there are any, only these may join. Only organisers are told them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub class_list: Vec<Nickname>,
}

impl HouseRules {
    pub const MAX_CLASS: usize = 300;
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            name: None,
            welcome: None,
            chat: true,
            whispers: true,
            new_passwords: true,
            class_list: Vec::new(),
        }
    }
}

/// The hall as it concerns one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Notices {
    #[serde(flatten)]
    pub house: HouseRules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub announcement: Option<Announcement>,
    /// The organiser has stopped every game.
    pub held: bool,
    /// This player may not chat.
    pub silenced: bool,
    /// The unfinished tournament that this player is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// Only for an organiser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desk: Option<Desk>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Announcement {
    /// Tells an announcement from an earlier one with the same words.
    pub number: u64,
    pub text: ChatText,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Desk {
    pub muted: Vec<Nickname>,
    pub banned: Vec<Nickname>,
}
