//! What the server says to a request.

use hyper::{Response, StatusCode};

/// No other page may frame this one, load its parts or learn its address, and it may fetch only
/// from its server.
const GUARDS: [(&str, &str); 5] = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
         connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'",
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
];

pub(crate) struct Reply {
    status: StatusCode,
    content_type: &'static str,
    body: String,
}

impl Reply {
    pub(crate) fn ok(content_type: &'static str, body: String) -> Self {
        Self { status: StatusCode::OK, content_type, body }
    }

    pub(crate) fn refusal(status: StatusCode, why: impl ToString) -> Self {
        let body = pathgrade_report::printable(&why.to_string());
        Self { status, content_type: "text/plain", body }
    }

    pub(crate) fn into_response(self) -> hyper::http::Result<Response<String>> {
        let mut response = Response::builder().status(self.status);
        for (name, value) in GUARDS {
            response = response.header(name, value);
        }
        let content_type = format!("{}; charset=utf-8", self.content_type);
        response.header("Content-Type", content_type).body(self.body)
    }
}
