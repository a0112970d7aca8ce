//! The names by which messages refer to games, halls, players and requests.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// Names a game. It cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameId(pub String);

/// Names a hall wherever it is: the SHA-256 of its certificate's public key, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HallKey(pub String);

impl HallKey {
    /// `key` is a DER `SubjectPublicKeyInfo`.
    pub fn of(key: &[u8]) -> Self {
        Self(hex::encode(Sha256::digest(key)))
    }

    /// The start of the key, short enough to read aloud and long enough that it cannot be forged.
    pub fn short(&self) -> String {
        let digits: Vec<char> = self.0.to_uppercase().chars().take(20).collect();
        digits.chunks(4).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }
}

/// A token, a password or an invitation code. It cannot reach a log by accident.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

/// A client's own number for a request, which the answer repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RequestId(pub i64);
