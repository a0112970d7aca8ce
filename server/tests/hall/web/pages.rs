//! Files over HTTP.

use std::borrow::Cow;
use std::collections::HashMap;

use serde_json::{Value, json};
use stonehall_engine::Weights;

use super::{Stream, encrypted, plain, while_serving};
use crate::harness::{Hall, Host as _, gomoku};

/// "wasm", gzipped.
const PACKED: &[u8] = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x2b\x4f\x2c\xce\x05\0\xfe\xd1\xa8\xa9\x04\0\0\0";

fn client(path: &str) -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(match path {
        "index.html" => b"<title>The client</title>",
        "style.css" => b"body {}",
        "built/stonehall.js.gz" | "built/stonehall_bg.wasm.gz" => PACKED,
        "../secret.html" => b"outside the folder",
        _ => return None,
    }))
}

fn hall() -> Hall {
    Hall::with(|config| config.web = client)
}

struct Answer {
    status: u16,
    headers: HashMap<String, String>,
    body: Vec<u8>,
}

fn exchange(hall: &Hall, mut stream: Box<dyn Stream>, request: String) -> Answer {
    let mut head = while_serving(hall, move || {
        let mut answer = Vec::new();
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        answer
    });
    let body = head.split_off(head.windows(4).position(|gap| gap == b"\r\n\r\n").unwrap() + 4);
    let head = String::from_utf8(head).unwrap();
    let headers = head.lines().filter_map(|line| line.split_once(": "));
    let headers = headers.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    Answer { status: head[9..12].parse().unwrap(), headers, body }
}

fn ask(hall: &Hall, method_and_path: &str, headers: &str) -> Answer {
    let request = format!("{method_and_path} HTTP/1.1\r\nHost: 10.0.0.7:5515\r\n{headers}\r\n");
    exchange(hall, plain(hall.address()), request)
}

fn get(hall: &Hall, path: &str) -> Answer {
    ask(hall, &format!("GET {path}"), "")
}

#[test]
fn the_page_is_served_whatever_its_query_and_inside_tls_too() {
    let hall = hall();
    let page = get(&hall, "/?game=k3x9");
    assert_eq!((page.status, &*page.body), (200, &b"<title>The client</title>"[..]));
    assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    assert!(page.headers["content-security-policy"].ends_with("connect-src 'self' ws://10.0.0.7:5515"));

    let request = "GET / HTTP/1.1\r\nHost: stonehall\r\n\r\n".to_owned();
    let inside = exchange(&hall, encrypted(&hall), request);
    assert_eq!(inside.body, page.body);
    assert!(inside.headers["content-security-policy"].ends_with(" wss://stonehall"));
}

#[test]
fn every_answer_has_the_strict_policy() {
    let hall = hall();
    let requests = [("GET /style.css", 200), ("GET /no.css", 404), ("GET /ws", 400), ("PUT /", 405)];
    for (request, status) in requests.into_iter().chain([("GET /../secret.html", 404)]) {
        let Answer { headers, status: found, .. } = ask(&hall, request, "");
        assert_eq!(found, status, "{request}");
        assert!(headers["content-security-policy"].starts_with("default-src 'none';"));
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert_eq!(headers["referrer-policy"], "no-referrer");
    }
    let request = "GET / HTTP/1.1\r\nHost: a; script-src *\r\n\r\n".to_owned();
    let odd_host = exchange(&hall, plain(hall.address()), request);
    assert!(odd_host.headers["content-security-policy"].ends_with("connect-src 'self'"));
}

#[test]
fn the_built_files_are_sent_gzipped_with_their_unpacked_length() {
    let hall = hall();
    let wasm = get(&hall, "/stonehall_bg.wasm");
    assert_eq!(wasm.body, PACKED);
    let headers = ["content-type", "content-encoding", "x-unpacked-length"].map(|name| &*wasm.headers[name]);
    assert_eq!(headers, ["application/wasm", "gzip", "4"]);
    let script = ask(&hall, "HEAD /stonehall.js", "");
    assert!(script.headers["content-type"].starts_with("text/javascript"));
    assert_eq!((script.body.len(), script.headers["content-length"].parse()), (0, Ok(PACKED.len())));
}

#[test]
fn a_browsers_copy_is_confirmed_only_while_it_is_the_same_file() {
    let hall = hall();
    let (style, page) = (get(&hall, "/style.css"), get(&hall, "/"));
    assert_eq!(style.headers["cache-control"], "no-cache");
    let again =
        |copy: &Answer| ask(&hall, "GET /style.css", &format!("If-None-Match: {}\r\n", copy.headers["etag"]));
    assert_eq!((again(&style).status, again(&style).body.len()), (304, 0));
    assert_eq!(again(&page).body, style.body);
}

#[test]
fn a_program_without_the_client_says_how_to_build_it_in() {
    let hall = Hall::with(|config| config.web = |path| client(path).filter(|_| !path.starts_with("built/")));
    let page = String::from_utf8(get(&hall, "/").body).unwrap();
    assert!(page.contains("cargo xtask web") && page.contains("浏览器"), "{page}");
}

#[test]
fn each_games_weights_can_be_fetched() {
    let hall = hall();
    for weights in [Weights::Gomoku, Weights::Go, Weights::Reversi] {
        let answer = get(&hall, &format!("/weights/{weights}"));
        assert!(
            answer.status == 200 && answer.body == weights.bytes() && answer.headers.contains_key("etag")
        );
    }
    assert_eq!(get(&hall, "/weights/chess").status, 404);
}

#[test]
fn the_hosts_program_is_offered_only_if_there_is_one() {
    let described = |hall: &Hall| serde_json::from_slice::<Value>(&get(hall, "/hall.json").body).unwrap();
    let mut hall = hall();
    assert_eq!(described(&hall), json!({"name": "Stonehall", "download": null}));
    assert_eq!(get(&hall, "/download").status, 404);

    let (file, program) = (hall.data().with_file_name("stonehall.exe"), b"program ".repeat(50_000));
    std::fs::write(&file, &program).unwrap();
    hall.config.program = Some(file);
    hall.restart();
    assert_eq!(
        described(&hall)["download"],
        json!({"file": "stonehall.exe", "system": std::env::consts::OS})
    );
    let download = get(&hall, "/download");
    assert_eq!(download.headers["content-disposition"], "attachment; filename=\"stonehall.exe\"");
    assert!(download.body == program);
}

#[test]
fn a_connection_opened_ahead_of_need_is_not_pinged() {
    let hall = hall();
    let early = plain(hall.address());
    hall.serve();
    hall.pass(15_000, []);
    assert_eq!(exchange(&hall, early, "GET / HTTP/1.1\r\n\r\n".to_owned()).status, 200);
}

#[test]
fn headers_that_are_too_slow_or_too_long_are_cut_off() {
    let hall = hall();
    let mut slow = hall.connect();
    slow.write(b"GET / HTTP/1.1\r\nHost: ");
    (0..20).for_each(|_| hall.serve());
    hall.pass(19_000, []);
    assert!(!slow.is_closed());
    hall.pass(2_000, []);
    slow.last_words();
    assert_eq!(ask(&hall, "GET /", &format!("Padding: {}\r\n", "x".repeat(40_000))).status, 431);
}

#[test]
fn thirty_phones_behind_one_address_load_the_page_at_once_beside_a_game() {
    let hall = hall();
    let (mut ada, _bo) = hall.game(&gomoku());
    let connections: Vec<_> = (0..30 * 7).map(|_| plain(hall.address())).collect();
    for connection in connections {
        assert_eq!(exchange(&hall, connection, "GET / HTTP/1.1\r\n\r\n".to_owned()).status, 200);
    }
    assert_eq!(ada.play([7, 7])["ply"], 0);
}
