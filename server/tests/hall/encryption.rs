//! The sdk's client against a real hall: TLS, what it remembers of a hall, and reconnecting by itself.

use std::fs;
use std::net::SocketAddr;

use rustls::pki_types::CertificateDer;
use serde_json::json;
use stonehall_protocol::{Request, Secret};
use stonehall_rules::Point;
use stonehall_sdk::{Client, Keyring, Login, Phase, Session, Trouble};
use stonehall_table::{Action, Terms};

use crate::harness::{Hall, Host as _, PASSWORD, command, complaint, gomoku, wait_for};

/// Ada's client, on a thread of its own as in the window. It is returned once it is in or has failed.
fn join(hall: &Hall, keyring: Keyring) -> Client {
    join_as(hall, Login::guest(hall.address().into(), "Ada".parse().unwrap()), keyring)
}

fn join_as(hall: &Hall, login: Login, keyring: Keyring) -> Client {
    let (client, drive) = Client::new(Session::new(login, keyring), || {});
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    std::thread::spawn(move || runtime.block_on(drive));
    until(hall, &client, |session| *session.phase() != Phase::Joining);
    client
}

#[track_caller]
fn until(hall: &Hall, client: &Client, mut holds: impl FnMut(&mut Session) -> bool) {
    wait_for("the session", || hall.serve(), || client.with(|session, _| holds(session)).then_some(()));
}

fn phase(client: &Client) -> Phase {
    client.with(|session, _| session.phase().clone())
}

/// Makes Ada an account, and returns what her client remembers.
fn register(hall: &Hall) -> Keyring {
    let client = join(hall, Keyring::default());
    let request = Request::SetPassword { password: Secret(PASSWORD.into()), current: None };
    client.with(|session, _| session.ask(request));
    until(hall, &client, |session| session.is_account());
    client.with(|session, _| session.keyring().clone())
}

fn another_hall_at(address: SocketAddr) -> Hall {
    Hall::with(|config| config.listen = address)
}

#[test]
fn a_client_learns_the_halls_key_and_plays_a_script_on_the_same_port() {
    let hall = Hall::open();
    let ada = join(&hall, Keyring::default());
    assert_eq!(ada.with(|session, _| session.key().cloned()).as_ref(), Some(hall.handle().key()));
    let mut bo = hall.guest("Bo");
    bo.ask("seek", gomoku()).unwrap();
    ada.with(|session, _| session.seek(Terms::default()));
    until(&hall, &ada, |session| session.game().is_some());
    ada.with(|session, now| session.act(Action::Resign, now));
    drop(ada);
    assert_eq!(bo.expect("ended")["result"], json!({"winner": "black", "reason": "resignation"}));
}

#[test]
fn a_move_made_while_the_hall_is_down_is_played_when_it_is_back() {
    let mut hall = Hall::open();
    let (ada, mut bo) = (join(&hall, Keyring::default()), hall.guest("Bo"));
    bo.ask("seek", gomoku()).unwrap();
    ada.with(|session, _| session.seek(Terms::default()));
    bo.expect("game");
    bo.play([7, 7]);
    until(&hall, &ada, |session| session.game().is_some_and(|game| game.table.turn() == game.seat));
    hall.config.listen = hall.address();
    hall.crash();
    ada.with(|session, now| session.play(Point::new(8, 8).into(), now));
    hall.start();
    until(&hall, &ada, |session| session.unconfirmed().is_none());
    assert_eq!(hall.resume(&bo).expect("game")["moves"], json!([[7, 7], [8, 8]]));
}

#[test]
fn a_hall_that_has_moved_to_a_new_address_is_still_given_its_token() {
    let mut hall = Hall::open();
    let keyring = register(&hall);
    let old = hall.address();
    hall.stop();
    let _squatter = another_hall_at(old);
    hall.start();
    assert!(join(&hall, keyring).with(|session, _| session.is_account()));
}

#[test]
fn another_hall_on_the_old_address_stops_a_client_before_it_says_hello() {
    let mut hall = Hall::open();
    let keyring = register(&hall);
    let (connected, address) = (join(&hall, keyring.clone()), hall.address());
    hall.crash();
    let other = another_hall_at(address);
    let stopped = Phase::Ended(Trouble::KeyChanged(other.handle().key().clone()));
    until(&other, &connected, |session| *session.phase() == stopped);

    let guest = Login::guest(address.into(), "Ada".parse().unwrap());
    let joining = join_as(&other, Login { password: Some(Secret(PASSWORD.into())), ..guest }, keyring);
    assert_eq!(phase(&joining), stopped);
    assert_eq!(other.connect().hello("Ada", json!({})), Ok(()));
}

#[test]
fn a_hall_that_is_trusted_in_place_of_another_gets_none_of_its_secrets() {
    let code = Some(Secret("sesame".into()));
    let mut hall = Hall::with(|config| config.invitation.clone_from(&code));
    let address = hall.address();
    let invited = Login { invitation: code.clone(), ..Login::guest(address.into(), "Ada".parse().unwrap()) };
    let mut keyring =
        join_as(&hall, invited, Keyring::default()).with(|session, _| session.keyring().clone());
    assert_eq!(phase(&join(&hall, keyring.clone())), Phase::Online);
    hall.stop();

    let other = another_hall_at(address);
    other.handle().set_invitation(code.as_ref());
    keyring.trust(address.into(), other.handle().key().clone());
    let phase = phase(&join(&other, keyring));
    assert!(
        matches!(&phase, Phase::Ended(Trouble::Denied(it)) if it.cause == "invitation_needed"),
        "{phase:?}"
    );
}

/// Whether a client that checks names, as a browser does, accepts the hall.
fn is_trusted_as(hall: &Hall, certificate: CertificateDer<'static>, name: &'static str) -> bool {
    let mut roots = rustls::RootCertStore::empty();
    roots.add(certificate).unwrap();
    let config =
        rustls::ClientConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let mut client = rustls::ClientConnection::new(config.into(), name.try_into().unwrap()).unwrap();
    let mut socket = std::net::TcpStream::connect(hall.address()).unwrap();
    let handshake = std::thread::spawn(move || client.complete_io(&mut socket).is_ok());
    wait_for("the handshake", || hall.serve(), || handshake.is_finished().then_some(()));
    handshake.join().unwrap()
}

#[test]
fn our_clients_know_a_hall_by_its_own_key_when_an_operators_certificate_is_renewed() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["hall.pem", "key.pem"].map(|name| folder.path().join(name));
    let issue = |name: &str| {
        let key = rcgen::KeyPair::generate().unwrap();
        fs::write(&files[1], key.serialize_pem()).unwrap();
        let certificate =
            rcgen::CertificateParams::new([name.to_owned()]).unwrap().self_signed(&key).unwrap();
        fs::write(&files[0], certificate.pem()).unwrap();
        certificate.der().clone()
    };
    issue("hall.example");
    let mut hall = Hall::with(|config| config.certificate = Some(files.clone().into()));
    let keyring = register(&hall);
    hall.config.listen = hall.address();
    let renewed = issue("renewed.example");
    hall.restart();
    assert!(join(&hall, keyring).with(|session, _| session.is_account()));
    assert!(is_trusted_as(&hall, renewed, "renewed.example"));

    let mut server = command(folder.path());
    server.arg("--certificate").arg(&files[0]).arg("--key").arg(&files[1]);
    fs::write(&files[1], rcgen::KeyPair::generate().unwrap().serialize_pem()).unwrap();
    assert!(complaint(&mut server).contains("cannot be used"));
    fs::write(&files[1], "not a key").unwrap();
    assert!(complaint(&mut server).contains("key.pem"));
}
