//! Which pages may open a WebSocket, and the answer that opens it (RFC 6455, section 4.2).

use std::net::IpAddr;

use hyper::http::uri::Authority;
use hyper::{StatusCode, header};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::{Request, Response, Route, host, refusal, text};

pub fn answer(request: &Request, route: Route) -> Response {
    // Only browsers name an origin, and they always do.
    if request.headers().contains_key(header::ORIGIN) && is_own_page(request, route) != Some(true) {
        return refusal(StatusCode::FORBIDDEN);
    }
    create_response_with_body(request, Default::default).unwrap_or_else(|_| refusal(StatusCode::BAD_REQUEST))
}

fn is_own_page(request: &Request, route: Route) -> Option<bool> {
    let (scheme, origin) = text(request, &header::ORIGIN)?.split_once("://")?;
    let host = host(request)?;
    // A foreign site can point its own name at 127.0.0.1, and so reach a hall that was kept off the network.
    // It cannot do so under HTTPS, which on a plain connection means a proxy in front of the hall.
    let rebound = route == Route::Loopback && scheme != "https" && !cannot_be_rebound(&host.parse().ok()?);
    Some(origin.eq_ignore_ascii_case(host) && !rebound)
}

/// An address, or a name that the public DNS does not have.
fn cannot_be_rebound(authority: &Authority) -> bool {
    let name = authority.host().to_ascii_lowercase();
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || !name.contains('.')
        || [".localhost", ".local"].iter().any(|ending| name.ends_with(ending))
}
