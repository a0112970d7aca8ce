//! Opening an encrypted connection and learning the hall's key. There is no way back to plain text.

use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;
use std::sync::Arc;

use futures_util::future::select_ok;
use rustls::client::Resumption;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, aws_lc_rs, verify_tls13_signature};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, PeerIncompatible, SignatureScheme};
use stonehall_protocol::{ALPN, HallKey};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use super::CONNECT_TIME;
use crate::{Address, Trouble};

pub async fn connect_tcp(address: &Address) -> Result<TcpStream, Trouble> {
    let found = timeout(CONNECT_TIME, lookup_host((address.host(), address.port()))).await;
    // A name can have several addresses, and only one of them may work from here.
    let attempts: Vec<_> =
        found.into_iter().flatten().flatten().map(|to| Box::pin(TcpStream::connect(to))).collect();
    if attempts.is_empty() {
        return Err(Trouble::UnknownHost);
    }
    let connected = timeout(CONNECT_TIME, select_ok(attempts)).await.map_err(|_| Trouble::TimedOut)?;
    let (stream, _) = connected.map_err(|error| match error.kind() {
        ErrorKind::ConnectionRefused => Trouble::Refused,
        ErrorKind::TimedOut => Trouble::TimedOut,
        _ => Trouble::Unreachable,
    })?;
    stream.set_nodelay(true).map(|()| stream).map_err(|_| Trouble::Lost)
}

pub async fn connect_tls(address: &Address) -> Result<(TlsStream<TcpStream>, HallKey), Trouble> {
    let shaken = timeout(CONNECT_TIME, handshake(connect_tcp(address).await?)).await;
    shaken.map_err(|_| Trouble::TimedOut)?.map_err(|error| match error.kind() {
        ErrorKind::InvalidData => Trouble::NotAHall,
        _ => Trouble::Lost,
    })
}

async fn handshake(stream: TcpStream) -> io::Result<(TlsStream<TcpStream>, HallKey)> {
    let invalid = |error: rustls::Error| io::Error::new(ErrorKind::InvalidData, error);
    let provider = aws_lc_rs::default_provider();
    let verifier = HoldsItsKey(provider.signature_verification_algorithms);
    let mut config = ClientConfig::builder_with_provider(provider.into())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(invalid)?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    (config.resumption, config.alpn_protocols) = (Resumption::disabled(), vec![ALPN.into()]);
    let unnamed = ServerName::from(std::net::IpAddr::from(Ipv4Addr::UNSPECIFIED));
    let stream = TlsConnector::from(Arc::new(config)).connect(unnamed, stream).await?;
    let leaf = stream.get_ref().1.peer_certificates().and_then(<[_]>::first);
    let leaf = leaf.ok_or(rustls::Error::NoCertificatesPresented).and_then(ParsedCertificate::try_from);
    let key = HallKey::of(&leaf.map_err(invalid)?.subject_public_key_info());
    Ok((stream, key))
}

/// Checks only that the server holds the key in its certificate. No authority vouches for a classroom's laptop,
/// so whether it is the right key is for the session's keyring to say, before anything is sent.
#[derive(Debug)]
struct HoldsItsKey(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for HoldsItsKey {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer<'_>,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(PeerIncompatible::Tls12NotOffered.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
