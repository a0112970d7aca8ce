//! Everything that the server can refuse, and the code and cause that each refusal travels under.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use stonehall_rules::Illegal;
use stonehall_table::Refusal as TableRefusal;
use stonehall_tournament::Refusal as TournamentRefusal;
use strum::IntoEnumIterator as _;

use crate::{BadChat, BadNickname, BadPassword};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadMessage,
    LineTooLong,
    UnsupportedProtocol,
    NotLoggedIn,
    BadNickname,
    NicknameTaken,
    UnknownGame,
    NotAPlayer,
    NotYourTurn,
    IllegalMove,
    Stale,
    GameOver,
    RateLimited,
    Replaced,
    ShuttingDown,
    Unauthorized,
    Unavailable,
    /// The request makes no sense as things stand. A code that this version doesn't know is read as this.
    #[serde(other)]
    NotAllowed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error(transparent)]
    #[strum(disabled)]
    Table(#[from] TableRefusal),
    #[error(transparent)]
    #[strum(disabled)]
    Nickname(#[from] BadNickname),
    #[error(transparent)]
    #[strum(disabled)]
    Chat(#[from] BadChat),
    #[error(transparent)]
    #[strum(disabled)]
    Password(#[from] BadPassword),
    #[error(transparent)]
    #[strum(disabled)]
    Tournament(#[from] TournamentRefusal),
    #[error("That message cannot be read: {0}.")]
    BadMessage(String),
    #[error("A line can have at most 16 KiB.")]
    LineTooLong,
    #[error("This server speaks version {} of the protocol.", crate::VERSION)]
    UnsupportedProtocol,
    #[error("Say hello first.")]
    NotLoggedIn,
    #[error("This connection has already said hello.")]
    AlreadyLoggedIn,
    #[error("Somebody here has that nickname, or one that looks like it.")]
    NicknameTaken,
    #[error(
        "That nickname is kept for an unfinished game. If it is yours, join from the computer that you played \
         on. Otherwise choose another nickname, or wait until that game ends."
    )]
    NicknameHeld,
    #[error("That nickname belongs to an account. Give its password, or choose another nickname.")]
    PasswordNeeded,
    #[error("That password is wrong.")]
    WrongPassword,
    #[error("There is no account with that nickname.")]
    NoSuchAccount,
    #[error("There have been too many wrong guesses. Wait a minute.")]
    TooManyGuesses,
    #[error("Passwords and account tokens need an encrypted connection.")]
    Unencrypted,
    #[error("This hall needs an invitation code.")]
    InvitationNeeded,
    #[error("That invitation code is wrong.")]
    WrongInvitation,
    #[error("That needs an account. Add a password first.")]
    AccountNeeded,
    #[error("A rated game has no handicap and the usual komi.")]
    UnevenRated,
    #[error("There is no such game.")]
    UnknownGame,
    #[error("You are not a player in this game.")]
    NotAPlayer,
    #[error("Finish your game first.")]
    AlreadyPlaying,
    #[error("That is too fast. Wait a moment.")]
    TooFast,
    #[error("You are watching too many games. Leave one first.")]
    TooManyWatched,
    #[error("There are too many connections from your address.")]
    AddressFull,
    #[error("The hall is full.")]
    HallFull,
    #[error("You have joined from somewhere else.")]
    Replaced,
    #[error("The host's disk is full or failing. Games are paused until it can save again.")]
    Paused,
    #[error("The host cannot read its stored games.")]
    Unreadable,
    #[error("The host has stopped the hall.")]
    ShuttingDown,
    #[error("That player is not here.")]
    NotHere,
    #[error("That player cannot play now.")]
    PlayerBusy,
    #[error("That game is no longer on offer.")]
    NoLongerOffered,
    #[error("That cannot be done to yourself.")]
    Yourself,
    #[error("A private game cannot be rated.")]
    PrivateRated,
    #[error("That list or name is too long.")]
    TooLong,
    #[error("Only spectators of this game can say that.")]
    NotASpectator,
    #[error("The organiser has turned chat off.")]
    ChatOff,
    #[error("The organiser has turned whispers off.")]
    WhispersOff,
    #[error("The organiser has turned new passwords off.")]
    PasswordsOff,
    #[error("The organiser has muted you.")]
    Muted,
    #[error("The organiser has removed you from the hall.")]
    Kicked,
    #[error("The organiser has banned you from the hall.")]
    Banned,
    #[error("That nickname is not on the organiser's list of names.")]
    NotOnList,
    #[error("Only an organiser can do that.")]
    NotOrganiser,
    #[error("That organiser's code is wrong.")]
    WrongOrganiserCode,
    #[error("That cannot be done to an organiser.")]
    IsOrganiser,
    #[error("That code is wrong, used, out of date or for another nickname.")]
    WrongTransferCode,
    #[error("No guest has played under that nickname.")]
    NoSuchGuest,
    #[error("There is no such tournament.")]
    UnknownTournament,
    #[error("The hall has as many tournaments as it can keep. Delete one.")]
    TooManyTournaments,
    #[error("A player can be in one tournament at a time.")]
    InAnotherTournament,
    #[error("Your tournament game is about to begin.")]
    TournamentWaiting,
    #[error("A tournament game has no restart or rematch.")]
    TournamentGame,
    #[error("A tournament that has begun must be finished first.")]
    TournamentRunning,
    #[error("That name has a place in the tournament, which only an organiser can give you.")]
    AskOrganiser,
    #[error("That nickname is kept for the hall's own use.")]
    NicknameReserved,
    #[error("The computer's levels go from 1 to 8.")]
    NoSuchLevel,
    #[error("A game against the computer cannot be rated.")]
    ComputerRated,
    #[error("The computer is playing as many games as it can. Try again later.")]
    ComputerBusy,
}

impl Refusal {
    /// A parser's complaint quotes its input, so it is cut short.
    pub(crate) fn bad_message(complaint: impl Display) -> Self {
        Self::BadMessage(complaint.to_string().chars().take(200).collect())
    }

    /// One of each, for the tests of translations and documents.
    pub fn all() -> impl Iterator<Item = Self> {
        let at_table = Illegal::iter().map(TableRefusal::from).chain(TableRefusal::iter());
        Self::iter()
            .chain(at_table.map(Self::from))
            .chain(BadNickname::iter().map(Self::from))
            .chain(TournamentRefusal::iter().map(Self::from))
            .chain(BadChat::iter().map(Self::from))
            .chain(BadPassword::iter().map(Self::from))
    }

    pub fn cause(&self) -> &'static str {
        match self {
            Self::Table(TableRefusal::Illegal(illegal)) => illegal.into(),
            Self::Table(refusal) => refusal.into(),
            Self::Nickname(bad) => bad.into(),
            Self::Chat(bad) => bad.into(),
            Self::Tournament(refusal) => refusal.into(),
            Self::Password(bad) => bad.into(),
            own => own.into(),
        }
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Table(refusal) => table_code(*refusal),
            Self::Nickname(_) => Code::BadNickname,
            Self::Chat(_)
            | Self::Password(_)
            | Self::BadMessage(_)
            | Self::AlreadyLoggedIn
            | Self::NoSuchLevel
            | Self::TooLong => Code::BadMessage,
            Self::LineTooLong => Code::LineTooLong,
            Self::UnsupportedProtocol => Code::UnsupportedProtocol,
            Self::NotLoggedIn => Code::NotLoggedIn,
            Self::NicknameTaken | Self::NicknameHeld | Self::NicknameReserved | Self::PasswordNeeded => {
                Code::NicknameTaken
            }
            Self::UnknownGame => Code::UnknownGame,
            Self::NotAPlayer => Code::NotAPlayer,
            Self::AlreadyPlaying
            | Self::AccountNeeded
            | Self::UnevenRated
            | Self::NotHere
            | Self::PlayerBusy
            | Self::Yourself
            | Self::PrivateRated
            | Self::ComputerRated
            | Self::NotASpectator
            | Self::ChatOff
            | Self::WhispersOff
            | Self::PasswordsOff
            | Self::Muted
            | Self::IsOrganiser
            | Self::NoSuchGuest
            | Self::UnknownTournament
            | Self::TooManyTournaments
            | Self::InAnotherTournament
            | Self::TournamentWaiting
            | Self::TournamentGame
            | Self::TournamentRunning
            | Self::AskOrganiser
            | Self::Tournament(_) => Code::NotAllowed,
            Self::NoLongerOffered => Code::Stale,
            Self::WrongPassword
            | Self::NoSuchAccount
            | Self::Unencrypted
            | Self::InvitationNeeded
            | Self::WrongInvitation
            | Self::Kicked
            | Self::Banned
            | Self::NotOnList
            | Self::NotOrganiser
            | Self::WrongOrganiserCode
            | Self::WrongTransferCode => Code::Unauthorized,
            Self::Paused | Self::Unreadable => Code::Unavailable,
            Self::TooFast
            | Self::TooManyGuesses
            | Self::TooManyWatched
            | Self::AddressFull
            | Self::ComputerBusy
            | Self::HallFull => Code::RateLimited,
            Self::Replaced => Code::Replaced,
            Self::ShuttingDown => Code::ShuttingDown,
        }
    }
}

fn table_code(refusal: TableRefusal) -> Code {
    use TableRefusal as R;
    match refusal {
        R::Illegal(_) | R::BeingScored | R::NotBeingScored | R::NotAGroup => Code::IllegalMove,
        R::NotYourTurn => Code::NotYourTurn,
        R::StaleMove | R::StaleOffer => Code::Stale,
        R::GameOver | R::OutOfTime => Code::GameOver,
        R::OfferPending | R::OfferTooSoon | R::OfferExhausted => Code::RateLimited,
        R::GameNotOver
        | R::OwnOffer
        | R::NothingToTakeBack
        | R::OpponentLeft
        | R::NothingToClaim
        | R::Held => Code::NotAllowed,
    }
}
