//! The hall as a browser meets it: HTTP, and messages over a WebSocket.

mod pages;
mod socket;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;

use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use crate::harness::{Hall, Host as _, wait_for};

trait Stream: Read + Write + Send {}

impl<T: Read + Write + Send> Stream for T {}

fn plain(address: SocketAddr) -> Box<dyn Stream> {
    Box::new(TcpStream::connect(address).unwrap())
}

/// Connects as a browser does that has been told to trust the hall's certificate.
fn encrypted(hall: &Hall) -> Box<dyn Stream> {
    let sql = "SELECT certificate FROM certificate";
    let certificate: Vec<u8> = hall.database().query_row(sql, [], |row| row.get(0)).unwrap();
    let mut roots = RootCertStore::empty();
    roots.add(certificate.into()).unwrap();
    let config = ClientConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let tls = ClientConnection::new(Arc::new(config), "stonehall".try_into().unwrap()).unwrap();
    Box::new(StreamOwned::new(tls, plain(hall.address())))
}

/// Runs a client that blocks, on a thread of its own.
fn while_serving<T: Send + 'static>(hall: &Hall, client: impl FnOnce() -> T + Send + 'static) -> T {
    let client = std::thread::spawn(client);
    wait_for("the browser", || hall.serve(), || client.is_finished().then_some(()));
    client.join().unwrap()
}
