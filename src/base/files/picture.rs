//! A logo or other picture that is put inside a page.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::shown;
use crate::base::diagnostic::{Diagnostic, FileProblem, Problem};
use crate::base::job::Job;

pub(crate) const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "svg"];
/// It is repeated on every copy.
const MOST_BYTES: usize = 2 << 20;

#[derive(Debug)]
pub(crate) struct Picture {
    pub(crate) bytes: Vec<u8>,
    pub(crate) extension: &'static str,
}

impl Picture {
    /// Its type comes from its first bytes, so that no other kind of file ends up in a page.
    pub(crate) fn read(path: &Path, job: &Job) -> Result<Self, Diagnostic> {
        let bytes = job.read(path)?;
        let is_svg = || String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).contains("<svg");
        let extension = match bytes[..] {
            _ if bytes.len() > MOST_BYTES => Err(FileProblem::LogoTooLarge),
            [0x89, b'P', b'N', b'G', ..] => Ok("png"),
            [0xff, 0xd8, 0xff, ..] => Ok("jpeg"),
            [b'G', b'I', b'F', b'8', ..] => Ok("gif"),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok("webp"),
            _ if is_svg() => Ok("svg"),
            _ => Err(FileProblem::NotALogo),
        };
        Ok(Self { extension: extension.map_err(|it| it.in_file(&shown(path)))?, bytes })
    }

    /// The picture itself as an address, for a page that loads nothing.
    pub(crate) fn data_url(&self) -> String {
        let subtype = if self.extension == "svg" { "svg+xml" } else { self.extension };
        format!("data:image/{subtype};base64,{}", BASE64_STANDARD.encode(&self.bytes))
    }
}
