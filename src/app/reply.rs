//! The replies that are not the app's own pages.

use axum::Json;
use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

/// The reply to a form that worked. `forms.js` opens the page, which shows the sentences.
#[derive(Serialize)]
pub(super) struct Next {
    go: String,
    said: Vec<String>,
}

/// A file for the browser to save.
pub(super) struct Download {
    name: String,
    bytes: Body,
}

impl Next {
    pub(super) fn page(address: String) -> Self {
        Self { go: address, said: Vec::new() }
    }

    pub(super) fn saying(self, sentence: String) -> Self {
        self.saying_all([sentence])
    }

    pub(super) fn saying_all(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.said.extend(sentences);
        self
    }
}

impl IntoResponse for Next {
    fn into_response(self) -> Response {
        Json(self).into_response()
    }
}

impl Download {
    pub(super) fn new(name: String, bytes: impl Into<Body>) -> Self {
        Self { name, bytes: bytes.into() }
    }
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let disposition = format!("attachment; filename*=UTF-8''{}", encoded(&self.name));
        let headers =
            [(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)];
        (headers, self.bytes).into_response()
    }
}

/// A practice page or a big screen, which has its script inside.
pub(super) fn one_file_page(page: Vec<u8>) -> Response {
    const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; \
                      img-src data:; connect-src 'self'; frame-ancestors 'none'";
    ([(CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response()
}

/// For one part of a path, a query's value or a header.
pub(super) fn encoded(text: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    utf8_percent_encode(text, RESERVED).to_string()
}
