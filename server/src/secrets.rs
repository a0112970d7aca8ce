//! Making secrets, and keeping only their hashes.

use std::sync::Arc;

use argon2::{Argon2, PasswordHasher as _, PasswordVerifier as _};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use stonehall_protocol::{NameKey, Password, Secret};
use tokio::sync::Semaphore;
use uuid::Uuid;

/// 122 random bits from the operating system, in hexadecimal.
pub fn unguessable() -> String {
    Uuid::new_v4().simple().to_string()
}

/// A code to read aloud, of up to 15 digits.
pub fn digits(count: u32) -> Secret {
    // The last 62 bits of this kind of UUID are all random.
    let random = Uuid::new_v4().as_u64_pair().1 << 2 >> 2;
    Secret(format!("{:01$}", random % 10_u64.pow(count), count as usize))
}

/// The hash of a token or a code. Comparing hashes tells a stopwatch nothing about the secret.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(pub [u8; 32]);

impl Digest {
    pub fn of_token(token: &Secret) -> Self {
        Self(Sha256::digest(&token.0).into())
    }

    /// A code is copied from a blackboard, so case, width, spaces and look-alike letters don't count.
    pub fn of_code(code: &Secret) -> Self {
        Self(Sha256::digest(NameKey::of(&code.0).as_str().replace(char::is_whitespace, "")).into())
    }
}

/// An argon2id hash with its salt and cost, as a PHC string.
#[derive(Clone, PartialEq, Eq)]
pub struct PasswordHash(pub String);

/// Hashes passwords off the runtime's thread, two at a time: each takes 19 MiB.
pub struct Hasher(Arc<Semaphore>);

impl Hasher {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(2)))
    }

    pub async fn hash(&self, password: Password) -> PasswordHash {
        self.run(move || {
            let hash = Argon2::default().hash_password(password.as_bytes());
            PasswordHash(hash.expect("the password's length is checked").to_string())
        })
        .await
    }

    pub async fn verify(&self, password: Password, hash: PasswordHash) -> bool {
        self.run(move || {
            argon2::PasswordHash::new(&hash.0)
                .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        // The permit goes with the work, which carries on if the connection that asked for it closes.
        let permit = Arc::clone(&self.0).acquire_owned().await;
        crate::threads::off_thread(move || (work(), permit).0).await
    }
}
