//! The teacher's own files in a backup. Restoring them replaces nothing, and no restored sheet may
//! come to read another file than the one that it was saved with.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::sheets::SHEETS;
use super::{Folder, USUAL_COURSE, text};
use crate::app::error::{AppError, Result};
use crate::base::files::{
    Existing, PICTURE_EXTENSIONS, Scratch, has_extension, unwritable, write_durably,
};
use crate::base::job::{Job, locked};
use crate::base::words::join;
use crate::class::{Backup, OwnFile};
use crate::sheet::worksheet::{Logo, Worksheet};
use crate::sheet_set::ClassSet;

/// A sheet, and the files besides its own that it is read from.
struct Needs {
    sheet: Worksheet,
    /// By their paths from the folder.
    inside: Vec<String>,
    has_any_outside: bool,
}

impl Needs {
    /// `None` if it cannot be opened.
    fn of(folder: &Path, file: &str) -> Option<Self> {
        let job = Job::default();
        let sheet = ClassSet::open(folder.join(file), &job).ok()?.lead().clone();
        let own = folder.join(file).canonicalize().ok()?;
        let folder = folder.canonicalize().ok()?;
        let mut needs = Self { sheet, inside: Vec::new(), has_any_outside: false };
        for path in job.inputs().iter().filter(|it| **it != own) {
            match path.strip_prefix(&folder) {
                Ok(inside) => needs.inside.push(join(inside.iter().map(|it| it.display()), "/")),
                Err(_) => needs.has_any_outside = true,
            }
        }
        Some(needs)
    }
}

/// A backup may have come from anywhere, so a name in it must not lead out of the folder, or be
/// that of anything but a sheet or a picture.
fn is_safe(name: &str) -> bool {
    let is_plain =
        |part: Component| matches!(part, Component::Normal(it) if !text(Some(it)).starts_with('.'));
    let path = Path::new(name);
    let has_sign = name.contains(|c: char| c.is_control() || r#"\:*?"<>|"#.contains(c));
    let is_ours = has_extension(path, SHEETS) || has_extension(path, PICTURE_EXTENSIONS);
    is_ours && !has_sign && path.components().all(is_plain)
}

impl Folder {
    /// Each sheet, with its logo and a book's parts. A book with a part that cannot travel under
    /// its own name is written out whole.
    pub(in crate::app) fn own_files(&self) -> Result<Vec<OwnFile>> {
        let read = |name: &str| Job::default().read(&self.path.join(name));
        let mut files = BTreeMap::new();
        for listed in self.worksheets() {
            let mut bytes = read(&listed.file)?;
            if let Some(needs) = Needs::of(&self.path, &listed.file) {
                if needs.has_any_outside || !needs.inside.iter().all(|it| is_safe(it)) {
                    bytes = needs.sheet.to_whole_yaml().into_bytes();
                }
                for name in needs.inside.into_iter().filter(|it| is_safe(it)) {
                    let needed = read(&name)?;
                    files.entry(name).or_insert(needed);
                }
            }
            files.insert(listed.file, bytes);
        }
        Ok(files.into_iter().map(|(name, bytes)| OwnFile { name, bytes }).collect())
    }

    /// Makes a class of a backup, and returns how many of its sheets were new to the folder.
    pub(in crate::app) fn restore(&self, backup: Backup, to: &Path) -> Result<usize> {
        let _changing = locked(&self.changing_sheets);
        let unpacked =
            Scratch::new(&std::env::temp_dir(), "xqsheet-restore-").map_err(unwritable)?;
        for file in backup.files.iter().filter(|it| is_safe(&it.name)) {
            let path = unpacked.path().join(&file.name);
            let folder = path.parent().unwrap_or(unpacked.path());
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(&path, &file.bytes))
                .map_err(unwritable)?;
        }
        let is_part = |file: &&OwnFile| {
            is_safe(&file.name)
                && (file.name.contains('/') || !has_extension(Path::new(&file.name), SHEETS))
        };
        let count = self.worksheets().len();
        let followed = backup.course_file()?;
        // With no course of its own, it must not take up the one that this folder has.
        let mut course_file = followed.clone().filter(|it| !self.path.join(it).exists());
        for file in backup.files.iter().filter(|it| !is_part(it)) {
            let name = self.restore_sheet(file, unpacked.path())?;
            if followed.as_ref() == Some(&file.name) {
                course_file = Some(name);
            }
        }
        backup.restore(to, course_file.as_deref())?;
        Ok(self.worksheets().len().saturating_sub(count))
    }

    /// Returns its file here.
    fn restore_sheet(&self, file: &OwnFile, unpacked: &Path) -> Result<String> {
        let needs = is_safe(&file.name).then(|| Needs::of(unpacked, &file.name)).flatten();
        let Some(Needs { mut sheet, inside, .. }) = needs else {
            return self.add_unless_there(Path::new(&file.name), &file.bytes);
        };
        let mut parts = Vec::new();
        for name in inside {
            parts.push((fs::read(unpacked.join(&name)).map_err(unwritable)?, name));
        }
        let is_there =
            |bytes: &[u8], name: &str| fs::read(self.path.join(name)).is_ok_and(|it| it == bytes);
        if parts.iter().all(|(bytes, name)| is_there(bytes, name) || self.is_free(name)) {
            for (bytes, name) in parts.iter().filter(|(bytes, name)| !is_there(bytes, name)) {
                write_durably(&self.path.join(name), bytes, Existing::Refuse)?;
            }
            return self.add_unless_there(Path::new(&file.name), &file.bytes);
        }
        if let Some(Logo { path, .. }) = &mut sheet.logo {
            let logo = Path::new(path.as_str());
            *path =
                self.add_unless_there(logo, &fs::read(unpacked.join(logo)).map_err(unwritable)?)?;
        }
        self.add_unless_there(Path::new(&file.name), sheet.to_whole_yaml().as_bytes())
    }

    /// Whether a restored file can have this name. The folder's other classes would follow a new
    /// `course.yaml`.
    fn is_free(&self, name: &str) -> bool {
        let is_followed = name.eq_ignore_ascii_case(USUAL_COURSE) && !self.classes().is_empty();
        !is_followed && self.path.join(name).symlink_metadata().is_err()
    }

    /// Puts a file in the folder, with a number after its name if need be, and returns that name.
    fn add_unless_there(&self, wanted: &Path, bytes: &[u8]) -> Result<String> {
        let is_known = has_extension(wanted, SHEETS) || has_extension(wanted, PICTURE_EXTENSIONS);
        let extension = if is_known { text(wanted.extension()) } else { "yaml".into() };
        let name = text(wanted.file_stem());
        let numbered = (2..100).map(|number| format!("{name} {number}"));
        let plain = (1..10_000).map(|number| format!("sheet {number}"));
        let is_same = |path: &PathBuf| fs::read(path).is_ok_and(|it| it == bytes);
        let own = self.path.join(format!("{name}.{extension}"));
        let mut present = self.paths(&[&extension]);
        present.sort_by_key(|path| *path != own);
        if let Some(same) = present.into_iter().find(is_same) {
            return Ok(text(same.file_name()));
        }
        let names = [name.clone()].into_iter().chain(numbered).chain(plain);
        let mut places = names.filter_map(|name| self.new_path(&name, &extension).ok());
        let path = places
            .find(|it| self.is_free(&text(it.file_name())))
            .ok_or_else(AppError::not_found)?;
        write_durably(&path, bytes, Existing::Refuse)?;
        Ok(text(path.file_name()))
    }
}
