//! Keeping the hall's name and count announced on the local network.

use std::net::SocketAddr;
use std::sync::Arc;

use stonehall_discovery::{Announcer, Error};
use tokio::time::sleep;

use crate::server::Shared;

/// A hall that cannot be announced can still be joined by its address, and is tried again.
pub async fn keep_announcing(shared: Arc<Shared>, address: SocketAddr) {
    if address.ip().to_canonical().is_loopback() {
        return std::future::pending().await;
    }
    let (mut announcer, mut failing) = (None, false);
    let mut announce = || -> Result<(), Error> {
        let announcer = match &mut announcer {
            Some(announcer) => announcer,
            none => none.insert(Announcer::new(address, shared.tls.key.clone())?),
        };
        let (name, players) = shared.sign();
        announcer.announce(&name, players)
    };
    loop {
        let result = announce();
        if let (false, Err(error)) = (std::mem::replace(&mut failing, result.is_err()), result) {
            tracing::warn!(%error, "cannot announce the hall on the network");
        }
        sleep(Announcer::REPEAT).await;
    }
}
