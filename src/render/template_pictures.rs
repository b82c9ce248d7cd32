//! A page loads nothing, so the pictures that a teacher's template names are put inside it.

use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Problem, Source};
use crate::base::files::{PICTURE_EXTENSIONS, Picture, file_within, has_extension};
use crate::base::job::Job;
use crate::render::RenderProblem;

/// The template with each `src="logo.png"` and `url(logo.png)` holding the picture itself.
pub(super) fn with_pictures(
    template: &str,
    name: &str,
    folder: &Path,
    job: &Job,
) -> Result<String, Diagnostic> {
    let openings = ["src=", "url("].into_iter().flat_map(|it| template.match_indices(it));
    let mut starts = Vec::from_iter(openings.map(|(at, opening)| at + opening.len()));
    starts.sort_unstable();
    let mut filled = String::new();
    let mut copied = 0;
    for start in starts.into_iter() {
        let (start, address) = address_at(template, start);
        let is_computed = address.contains('{') || address.starts_with("data:");
        if start < copied || is_computed || !has_extension(Path::new(address), PICTURE_EXTENSIONS) {
            continue;
        }
        let Some(path) = file_within(folder, &address.replace("%20", " ")) else {
            let blocked = RenderProblem::PictureNotInFolder { text: address.into() }.at(start);
            job.note(Source::new(name, template).locate(blocked.underlining(address)));
            continue;
        };
        filled += &template[copied..start];
        filled += &Picture::read(&path, job)?.data_url();
        copied = start + address.len();
    }
    Ok(filled + &template[copied..])
}

/// The address that starts here, in quotes or not, and where it starts inside them.
fn address_at(template: &str, start: usize) -> (usize, &str) {
    let rest = &template[start..];
    let (start, ends): (usize, &[char]) = match rest.chars().next() {
        Some('"') => (start + 1, &['"']),
        Some('\'') => (start + 1, &['\'']),
        _ => (start, &[' ', ')', '>', '\n']),
    };
    (start, template[start..].split(ends).next().unwrap_or_default())
}
