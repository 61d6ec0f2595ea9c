//! As much of HTTP/1.1 as the page uses, with a bound on all that is read.

use std::io::{self, BufRead, Read, Write};

const MOST_HEAD_BYTES: u64 = 32 << 10;
const MOST_HEADERS: usize = 64;
/// Room for the largest scene that a case may have.
const MOST_BODY_BYTES: usize = 2 << 20;

/// No other page may frame this one or load its parts, and it may fetch only from its server.
const GUARDS: &str = "Content-Security-Policy: default-src 'none'; script-src 'self'; \
    style-src 'self' 'unsafe-inline'; connect-src 'self'; img-src data:; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Cache-Control: no-store\r\n";

/// A request, up to its body.
pub(crate) struct Head {
    pub method: String,
    pub path: String,
    /// With their names in lower case.
    headers: Vec<(String, String)>,
}

pub(crate) struct Response {
    pub status: Status,
    pub content_type: &'static str,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ok = 200,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    ContentTooLarge = 413,
    /// The request is in order, and what the user asks for cannot be done.
    Unprocessable = 422,
}

impl Head {
    /// `None` once the client has gone or fallen silent.
    pub(crate) fn read(stream: &mut impl BufRead) -> Option<Result<Self, Response>> {
        let (mut bytes, mut bounded) = (Vec::new(), stream.take(MOST_HEAD_BYTES));
        while !bytes.ends_with(b"\n\r\n") && !bytes.ends_with(b"\n\n") {
            if bounded.read_until(b'\n', &mut bytes).ok()? == 0 {
                let why = format!("a request's head has a limit of {MOST_HEAD_BYTES} bytes");
                return (bounded.limit() == 0).then(|| Err(Status::ContentTooLarge.because(why)));
            }
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if !request.parse(&bytes).is_ok_and(|status| status.is_complete()) {
            return Some(Err(Status::BadRequest.because("this is not an HTTP request")));
        }
        let header = |header: &httparse::Header<'_>| {
            (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).into_owned())
        };
        Some(Ok(Self {
            method: request.method?.to_owned(),
            path: request.path?.split('?').next()?.to_owned(),
            headers: request.headers.iter().map(header).collect(),
        }))
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn read_body(&self, stream: &mut impl Read) -> Result<Vec<u8>, Response> {
        let length = self.header("content-length").unwrap_or("0").parse::<usize>().ok();
        let length = length.filter(|_| self.header("transfer-encoding").is_none());
        let length = length.ok_or_else(|| Status::BadRequest.because("a body needs its length"))?;
        if length > MOST_BODY_BYTES {
            let why = format!("a request has a limit of {} MiB", MOST_BODY_BYTES >> 20);
            return Err(Status::ContentTooLarge.because(why));
        }
        let mut body = vec![0; length];
        let read = stream.read_exact(&mut body);
        read.map(|()| body).map_err(|_| Status::BadRequest.because("the body ends early"))
    }
}

impl Status {
    pub(crate) fn because(self, why: impl ToString) -> Response {
        let body = pathgrade_report::printable(&why.to_string());
        Response { status: self, content_type: "text/plain", body }
    }
}

impl Response {
    pub(crate) fn send(&self, stream: &mut impl Write, is_last: bool) -> io::Result<()> {
        let Self { status, content_type, body } = self;
        let connection = if is_last { "close" } else { "keep-alive" };
        let message = format!(
            "HTTP/1.1 {} {status:?}\r\nContent-Type: {content_type}; charset=utf-8\r\n\
             Content-Length: {}\r\nConnection: {connection}\r\n{GUARDS}\r\n{body}",
            *status as u16,
            body.len()
        );
        stream.write_all(message.as_bytes())
    }
}
