//! The parts that forms are made of. One with no file is an axum `Form`, and one with files an
//! `Upload`. What a teacher types stays text until a handler reads it, so that a refusal can name
//! its field.

use std::ops::{Deref, RangeInclusive};
use std::path::PathBuf;

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use tokio::io::AsyncWriteExt;

use super::error::{AppError, Beside, Result};
use super::extract::Screen;
use crate::base::files::{Scratch, unwritable};
use crate::base::job::Decoding;
use crate::base::words::{Choice, fold, items, one_line};
use crate::class::Date;
use crate::mark::tables::Hints;

/// Of a form, without its files.
pub(super) const MOST_TEXT: usize = 16 << 20;
const MOST_FILES: usize = 2_000;
const UPLOAD_PREFIX: &str = "xqsheet-upload-";

/// A typed line, without the spaces round it.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "String")]
pub(super) struct Line(String);

/// One of a list's or a button's fixed values.
#[derive(Clone, Copy)]
pub(super) struct Chosen<T>(pub(super) T);

/// The fields of a form that has none beside its files.
#[derive(serde::Deserialize)]
pub(super) struct OnlyFiles {}

/// A form with files. They are deleted when it is dropped.
pub(super) struct FormWithFiles<T> {
    pub(super) form: T,
    pub(super) files: Vec<UploadedFile>,
    _folder: Scratch,
}

pub(super) struct UploadedFile {
    /// The sender's name for it, which is only ever shown.
    pub(super) name: String,
    pub(super) path: PathBuf,
}

/// What the teacher says of a table that is in doubt.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ReadingOptions {
    header_row: Line,
    name_column: Line,
    id_column: Line,
    skip_rows: Line,
    keep_rows: Line,
    tab: Line,
    encoding: Line,
}

impl Line {
    /// `None` if it is empty.
    pub(super) fn given(&self) -> Option<String> {
        Some(self.0.clone()).filter(|text| !text.is_empty())
    }

    pub(super) fn list(&self) -> Vec<String> {
        items(self).map(str::to_owned).collect()
    }

    /// In any script's digits; `None` if it is empty.
    pub(super) fn number(
        &self,
        range: RangeInclusive<usize>,
        screen: &Screen,
    ) -> Result<Option<usize>> {
        match fold(self).parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ if self.is_empty() => Ok(None),
            _ => {
                let bounds = [("least", range.start() as _), ("most", range.end() as _)];
                Err(AppError::sentences(vec![screen.say("number_needed", &bounds)]))
            }
        }
    }

    pub(super) fn date(&self) -> Result<Option<Date>> {
        Ok(self.given().map(|text| text.parse::<Date>()).transpose()?)
    }

    fn rows(&self) -> Result<Vec<usize>> {
        let text = fold(self).replace(' ', ",");
        let rows: Result<_, _> = items(&text).map(str::parse).collect();
        rows.map_err(|_| AppError::word("rows_needed"))
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self(one_line(&text))
    }
}

impl Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'de, T: Choice> Deserialize<'de> for Chosen<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        T::named(&name).map(Self).ok_or_else(|| D::Error::custom("no such choice"))
    }
}

impl ReadingOptions {
    pub(super) fn hints(&self, screen: &Screen) -> Result<Hints> {
        Ok(Hints {
            header_row: self.header_row.number(0..=100_000, screen).beside("header_row")?,
            name_column: self.name_column.list(),
            id_column: self.id_column.given(),
            skip_rows: self.skip_rows.rows().beside("skip_rows")?,
            keep_rows: self.keep_rows.rows().beside("keep_rows")?,
            tab: self.tab.given(),
        })
    }

    pub(super) fn decoding(&self, screen: &Screen) -> Decoding {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(self.encoding.as_bytes());
        Decoding { encoding, lang: Some(screen.lang) }
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for FormWithFiles<T> {
    type Rejection = AppError;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let too_much = || AppError::of_status(StatusCode::PAYLOAD_TOO_LARGE);
        let broken = |error: MultipartError| AppError::of_status(error.status());
        let parts = Multipart::from_request(request, state).await;
        let mut parts = parts.map_err(|error| AppError::of_status(error.status()))?;
        let place = Scratch::new(&std::env::temp_dir(), UPLOAD_PREFIX).map_err(unwritable)?;
        let mut files = Vec::new();
        let mut fields = Vec::new();
        let mut room = MOST_TEXT;
        while let Some(mut part) = parts.next_field().await.map_err(broken)? {
            match part.file_name().map(one_line) {
                // A file field in which nothing was chosen.
                Some(name) if name.is_empty() => {}
                Some(_) if files.len() == MOST_FILES => return Err(too_much()),
                Some(name) => {
                    let path = place.path().join(files.len().to_string());
                    let mut file = tokio::fs::File::create(&path).await.map_err(unwritable)?;
                    while let Some(chunk) = part.chunk().await.map_err(broken)? {
                        file.write_all(&chunk).await.map_err(unwritable)?;
                    }
                    file.flush().await.map_err(unwritable)?;
                    files.push(UploadedFile { name, path });
                }
                None => {
                    let mut text = Vec::new();
                    while let Some(chunk) = part.chunk().await.map_err(broken)? {
                        room = room.checked_sub(chunk.len()).ok_or_else(too_much)?;
                        text.extend(chunk);
                    }
                    let name = part.name().unwrap_or_default().to_owned();
                    fields.push((name, String::from_utf8_lossy(&text).into_owned()));
                }
            }
        }
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let form = serde_html_form::from_str(&query).map_err(|_| AppError::word("not_arrived"))?;
        Ok(Self { form, files, _folder: place })
    }
}

/// Those of an app that was stopped in the middle of one.
pub(super) fn remove_abandoned_uploads() {
    Scratch::remove_abandoned(&std::env::temp_dir(), UPLOAD_PREFIX);
}
