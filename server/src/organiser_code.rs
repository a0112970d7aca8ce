//! The code that makes a connection an organiser's, on a server without a window.
//!
//! Its hash is a file of its own, so that a command can change it while the hall has the database.

use std::io::ErrorKind;
use std::path::Path;

use stonehall_files::{Manner, write_whole};
use stonehall_protocol::Secret;

use crate::secrets::{Digest, digits};
use crate::store::{At as _, DATABASE, StoreError};

const FILE: &str = "organiser.code";

/// Makes a code, in place of any earlier one.
pub fn new_organiser_code(data: &Path) -> Result<Secret, StoreError> {
    if !data.join(DATABASE).try_exists().at(data)? {
        return Err(StoreError::Missing(data.into()));
    }
    let code = Secret([(); 6].map(|()| digits(4).0).join(" "));
    write_whole(&data.join(FILE), &Digest::of_code(&code).0, Manner::Private).at(data)?;
    Ok(code)
}

pub fn is_organiser_code(data: &Path, code: &Secret) -> bool {
    let stored = std::fs::read(data.join(FILE));
    if let Some(error) = stored.as_ref().err().filter(|error| error.kind() != ErrorKind::NotFound) {
        tracing::warn!(%error, "cannot read {FILE}: make the code as the user that runs the hall");
    }
    stored.is_ok_and(|stored| stored == Digest::of_code(code).0)
}
