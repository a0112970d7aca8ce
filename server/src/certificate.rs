//! The certificate that the hall shows: its own, made at the first start, and perhaps an operator's for browsers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::ServerConfig;
use rustls::pki_types::pem::{self, PemObject as _};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, PrivatePkcs8KeyDer};
use rustls::server::{ClientHello, ParsedCertificate, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use stonehall_protocol::{ALPN, HallKey};
use tokio_rustls::TlsAcceptor;

#[derive(Debug, thiserror::Error)]
pub enum CertificateError {
    #[error("cannot read {} as PEM: {source}", path.display())]
    Unreadable { path: PathBuf, source: pem::Error },
    #[error("the certificate and its key cannot be used: {0}")]
    Unusable(#[from] rustls::Error),
}

/// A self-signed certificate and its PKCS #8 key, both DER.
pub struct OwnCertificate {
    pub certificate: Vec<u8>,
    pub key: Vec<u8>,
}

impl OwnCertificate {
    pub fn generate() -> Self {
        let made = rcgen::generate_simple_self_signed(["stonehall".to_owned()]).expect("the name is valid");
        Self { certificate: made.cert.der().to_vec(), key: made.signing_key.serialize_der() }
    }
}

pub struct Tls {
    pub acceptor: TlsAcceptor,
    pub key: HallKey,
}

impl Tls {
    /// `operators` names the files of a certificate chain and its key.
    pub fn new(
        own: OwnCertificate,
        operators: Option<&(PathBuf, PathBuf)>,
    ) -> Result<Self, CertificateError> {
        let (leaf, provider) =
            (CertificateDer::from(own.certificate), rustls::crypto::aws_lc_rs::default_provider());
        let key = HallKey::of(&ParsedCertificate::try_from(&leaf)?.subject_public_key_info());
        let own = Arc::new(CertifiedKey::from_der(
            vec![leaf],
            PrivatePkcs8KeyDer::from(own.key).into(),
            &provider,
        )?);
        let usual = match operators.map(|(chain, key)| read(chain, key)).transpose()? {
            Some((chain, key)) => CertifiedKey::from_der(chain, key, &provider)?.into(),
            None => Arc::clone(&own),
        };
        let config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(Certificates { own, usual }));
        Ok(Self { acceptor: Arc::new(config).into(), key })
    }
}

fn read(
    chain: &Path,
    key: &Path,
) -> Result<(Vec<CertificateDer<'static>>, PrivateKeyDer<'static>), CertificateError> {
    let unreadable = |path: &Path, source| CertificateError::Unreadable { path: path.into(), source };
    let certificates = CertificateDer::pem_file_iter(chain).and_then(Iterator::collect);
    let certificates = certificates.map_err(|source| unreadable(chain, source))?;
    Ok((certificates, PrivateKeyDer::from_pem_file(key).map_err(|source| unreadable(key, source))?))
}

/// Our own clients remember a hall by its key, which renewing an operator's certificate would change.
#[derive(Debug)]
struct Certificates {
    own: Arc<CertifiedKey>,
    usual: Arc<CertifiedKey>,
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_ours = hello.alpn().is_some_and(|mut protocols| protocols.any(|protocol| protocol == ALPN));
        Some(Arc::clone(if is_ours { &self.own } else { &self.usual }))
    }
}
