//! From a connection to a plain request, and from a plain reply back. Every change is a POST of
//! multipart form data.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::IntoResponse;
pub(super) use axum::response::Response;
use multer::{Constraints, Multipart, SizeLimit};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;

const MOST_TEXT: usize = 16 << 20;
const MOST_FILES: usize = 2_000;
/// For each next part of a request's body.
const PATIENCE: Duration = Duration::from_secs(60);
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) trait Site: Send + Sync + 'static {
    /// The most bytes that the request's body may have, before any is read.
    fn admit(&self, request: &Request) -> Result<u64, StatusCode>;
    fn answer(self: Arc<Self>, request: &Request) -> Response;
    /// The page for a request that was not admitted.
    fn refusal(&self, request: &Request, status: StatusCode) -> Response;
}

#[derive(Default)]
pub(super) struct Request {
    pub(super) is_change: bool,
    pub(super) path: String,
    headers: HeaderMap,
    /// The query's, and then the form's.
    fields: Vec<(String, String)>,
    /// Each upload's name, and where it lies until the request ends.
    pub(super) files: Vec<(String, PathBuf)>,
    scratch: Option<TempDir>,
}

impl Request {
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap_or("?"))
    }

    pub(super) fn cookie(&self, name: &str) -> Option<&str> {
        let all = self
            .headers
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|it| it.as_bytes().split(|byte| *byte == b';'));
        all.flat_map(str::from_utf8).find_map(|it| it.trim().strip_prefix(name)?.strip_prefix('='))
    }

    pub(super) fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |it| it.0 == name).map(|it| it.1.as_str())
    }

    /// Empty if it is absent.
    pub(super) fn text(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.text(name).trim().is_empty()
    }

    async fn read_form(&mut self, body: Body, most: u64) -> Result<(), StatusCode> {
        let refused = |error| match error {
            multer::Error::StreamSizeExceeded { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::BAD_REQUEST,
        };
        let boundary = multer::parse_boundary(self.header("content-type").unwrap_or_default())
            .map_err(refused)?;
        let limits = Constraints::new().size_limit(SizeLimit::new().whole_stream(most));
        let (mut form, mut room) =
            (Multipart::with_constraints(body.into_data_stream(), boundary, limits), MOST_TEXT);
        while let Some(mut field) = soon(form.next_field()).await?.map_err(refused)? {
            let name = field.file_name().filter(|it| !it.is_empty()).map(crate::words::one_line);
            let (mut file, mut text) = (None, Vec::new());
            if let Some(name) = name {
                file = Some(self.new_file(name).await?);
            }
            while let Some(chunk) = soon(field.chunk()).await?.map_err(refused)? {
                match &mut file {
                    Some(file) => file.write_all(&chunk).await.map_err(no_room)?,
                    None => {
                        room =
                            room.checked_sub(chunk.len()).ok_or(StatusCode::PAYLOAD_TOO_LARGE)?;
                        text.extend(chunk);
                    }
                }
            }
            match file {
                Some(mut file) => file.flush().await.map_err(no_room)?,
                None => self.fields.push((
                    field.name().unwrap_or_default().to_owned(),
                    String::from_utf8_lossy(&text).into(),
                )),
            }
        }
        Ok(())
    }

    /// The sender's name for it is only ever shown.
    async fn new_file(&mut self, name: String) -> Result<tokio::fs::File, StatusCode> {
        if self.files.len() == MOST_FILES {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        let scratch = self.scratch.take().map_or_else(tempfile::tempdir, Ok).map_err(no_room)?;
        let path = self.scratch.insert(scratch).path().join(self.files.len().to_string());
        self.files.push((name, path.clone()));
        tokio::fs::File::create(path).await.map_err(no_room)
    }
}

fn no_room(_: std::io::Error) -> StatusCode {
    StatusCode::INSUFFICIENT_STORAGE
}

async fn soon<T>(work: impl Future<Output = T>) -> Result<T, StatusCode> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|_| StatusCode::REQUEST_TIMEOUT)
}

async fn handle(site: Arc<impl Site>, request: axum::extract::Request) -> Response {
    let (head, body) = request.into_parts();
    let fields = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes())
        .into_owned()
        .collect();
    let is_change = ![Method::GET, Method::HEAD].contains(&head.method);
    let mut request = Request {
        is_change,
        path: head.uri.path().to_owned(),
        headers: head.headers,
        fields,
        ..Request::default()
    };
    let length: Option<u64> = request.header("content-length").and_then(|it| it.parse().ok());
    let read = match site.admit(&request) {
        Ok(most) if length > Some(most) => Err(StatusCode::PAYLOAD_TOO_LARGE),
        Ok(most) if is_change => request.read_form(body, most).await,
        other => other.map(drop),
    };
    let mut response = match read {
        Ok(()) => {
            let answered = tokio::task::spawn_blocking(move || site.answer(&request)).await;
            answered.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
        }
        Err(status) => site.refusal(&request, status),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

pub(super) async fn listen(
    listener: TcpListener,
    site: Arc<impl Site>,
    end: impl Future<Output = ()> + Send + 'static,
) {
    let router = axum::Router::new().fallback(move |request| handle(Arc::clone(&site), request));
    // It retries whatever goes wrong with a connection, and returns no error.
    drop(axum::serve(listener, router).with_graceful_shutdown(end).await);
}

pub(super) fn typed(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind)], body.into()).into_response()
}

pub(super) fn html(body: impl Into<Body>) -> Response {
    typed("text/html; charset=utf-8", body)
}

pub(super) fn json(value: serde_json::Value) -> Response {
    typed("application/json", value.to_string())
}

pub(super) fn with_status(status: StatusCode, response: Response) -> Response {
    (status, response).into_response()
}

pub(super) fn with_header(name: &'static str, value: &str, mut response: Response) -> Response {
    HeaderValue::from_str(value)
        .into_iter()
        .for_each(|value| _ = response.headers_mut().append(name, value));
    response
}

pub(super) fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes())
        .collect::<String>()
        .replace('+', "%20")
        .replace('*', "%2A")
}

pub(super) fn download(name: &str, bytes: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename*=UTF-8''{}", encoded(name));
    with_header("content-disposition", &disposition, typed("application/octet-stream", bytes))
}
