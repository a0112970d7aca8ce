//! The listening sockets.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use if_addrs::Interface;
use socket2::{Domain, Socket, Type};

/// Room for a whole school reconnecting at once.
const BACKLOG: i32 = 4096;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("port {0} is already in use: another hall may be running. Stop it, or choose another port")]
    InUse(u16),
    #[error("cannot listen on {address}: {source}")]
    Other { address: SocketAddr, source: io::Error },
}

#[derive(Debug)]
pub struct Listener {
    address: SocketAddr,
    pub(crate) sockets: Vec<TcpListener>,
}

impl Listener {
    /// `0.0.0.0` means every address of this computer, so it takes in IPv6 where there is any.
    pub fn bind(wanted: SocketAddr) -> Result<Self, ListenError> {
        let explain = |source: io::Error| match source.kind() {
            ErrorKind::AddrInUse => ListenError::InUse(wanted.port()),
            _ => ListenError::Other { address: wanted, source },
        };
        let first = open(wanted, false).map_err(explain)?;
        let address = first.local_addr().map_err(explain)?;
        let mut sockets = vec![first];
        if wanted.ip() == Ipv4Addr::UNSPECIFIED {
            match open((Ipv6Addr::UNSPECIFIED, address.port()).into(), true) {
                Ok(second) => sockets.push(second),
                Err(error) => tracing::info!(%error, "not listening on IPv6"),
            }
        }
        Ok(Self { address, sockets })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What to type into a browser.
    pub fn urls(&self) -> Vec<String> {
        let mut addresses = vec![self.address.ip()];
        if self.address.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            addresses = interfaces.iter().map(Interface::ip).filter(IpAddr::is_ipv4).collect();
            addresses.sort_by_key(IpAddr::is_loopback);
        }
        addresses
            .into_iter()
            .map(|ip| format!("http://{}", SocketAddr::new(ip, self.address.port())))
            .collect()
    }
}

fn open(address: SocketAddr, only_v6: bool) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(only_v6)?;
    }
    // Unix needs this to start again straight after a stop. On Windows it would let two halls share a port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}
