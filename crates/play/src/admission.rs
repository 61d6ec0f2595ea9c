//! Lets in only the playground's own page, opened by the user who started it.

use std::io;
use std::net::Ipv4Addr;

use hyper::http::request::Parts;
use hyper::{Method, StatusCode};
use pathgrade_harness::data::fingerprint;

use crate::reply::Reply;

pub(crate) struct Admission {
    port: u16,
    /// Every path begins with it. A cookie would not do: browsers share those between ports.
    token: String,
}

impl Admission {
    pub(crate) fn new(port: u16) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub(crate) fn address(&self) -> String {
        format!("http://{}:{}/{}/", Ipv4Addr::LOCALHOST, self.port, self.token)
    }

    /// Gives the request's path after the token.
    pub(crate) fn admit<'a>(&self, request: &'a Parts) -> Result<&'a str, Reply> {
        let forbidden = |why| Reply::refusal(StatusCode::FORBIDDEN, why);
        if !self.is_from_own_page(request) {
            return Err(forbidden("only the playground's own page may ask this"));
        }
        match request.uri.path().trim_start_matches('/').split_once('/') {
            // Hashes are compared, so that the time it takes tells nothing of the token.
            Some((token, path)) if fingerprint(token) == fingerprint(&self.token) => Ok(path),
            _ => Err(forbidden("open the whole address that `pathgrade play` printed")),
        }
    }

    /// Any site can make a browser send a request here, and can point its own name at this address.
    fn is_from_own_page(&self, request: &Parts) -> bool {
        let header = |name| request.headers.get(name).map(|value| value.to_str().unwrap_or(""));
        let host = header("host").unwrap_or_default();
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        let is_our_origin = match header("origin") {
            Some(origin) => origin.strip_prefix("http://") == Some(host),
            // A browser leaves out the origin when it loads the page and its parts.
            None => request.method == Method::GET,
        };
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string() && is_our_origin
    }
}
