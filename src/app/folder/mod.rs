//! The teacher's folder. A name from a request is only ever looked for in its listing, or checked
//! by `new_path`, so none can lead out of it.

mod backups;
mod classes;
mod courses;
mod drafts;
mod sheets;

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Serialize;

pub(super) use self::classes::CLASS;
use self::courses::ReadCourse;
pub(super) use self::courses::USUAL_COURSE;
pub(super) use self::sheets::LESSONS;
use super::error::{AppError, Result};
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::{Existing, first_free, has_extension, shown, write_durably};
use crate::base::words::comparable;
use crate::class::Class;
use crate::render::web_address;

/// A deleted class is `3B.xqclass.deleted`, or `3B.xqclass.2.deleted` if that is taken. A sheet
/// is named likewise.
const DELETED: &str = "deleted";
const SITE_FILE: &str = "site-address.txt";

pub(super) struct Folder {
    pub(super) path: PathBuf,
    /// The one that was used last comes last.
    open: Mutex<Vec<Arc<Class>>>,
    /// Every class file that has been opened, and so may need a backup.
    used: Mutex<HashSet<PathBuf>>,
    courses: Mutex<HashMap<PathBuf, ReadCourse>>,
    /// The class files of which the last daily backup failed, and why.
    failed_backups: Mutex<Vec<(PathBuf, Error)>>,
    /// Held while a sheet is saved or moved, so that two tabs cannot both find a name free.
    changing_sheets: Mutex<()>,
}

/// A class or a sheet, deleted or not.
#[derive(Serialize)]
pub(super) struct ListedFile {
    /// What the teacher calls it.
    pub(super) name: String,
    /// Its file's name, with the extension.
    pub(super) file: String,
}

fn text(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().to_string_lossy().into_owned()
}

/// Where a file goes when it is deleted.
fn aside(path: &Path) -> PathBuf {
    first_free(|number| match number {
        1 => path.with_added_extension(DELETED),
        _ => path.with_added_extension(format!("{number}.{DELETED}")),
    })
}

/// The path that a deleted file had.
fn before_deletion(path: &Path) -> PathBuf {
    let was = path.with_extension("");
    if text(was.extension()).parse::<u32>().is_ok() { was.with_extension("") } else { was }
}

impl Folder {
    pub(super) fn new(path: &Path) -> Result<Self, Error> {
        let made = std::fs::create_dir_all(path).and_then(|()| std::path::absolute(path));
        let path = made.map_err(|it| {
            FileProblem::CannotWrite { cause: it.to_string() }.in_file(&shown(path))
        })?;
        Ok(Self {
            path,
            open: Mutex::default(),
            used: Mutex::default(),
            courses: Mutex::default(),
            failed_backups: Mutex::default(),
            changing_sheets: Mutex::default(),
        })
    }

    /// The site that the app's pages link to, if the teacher has named one.
    pub(super) fn site(&self) -> Option<String> {
        web_address(&std::fs::read_to_string(self.path.join(SITE_FILE)).ok()?)
    }

    /// An empty address takes it away.
    pub(super) fn set_site(&self, typed: &str) -> Result<()> {
        let address = web_address(typed).or(typed.trim().is_empty().then(String::new));
        let address = address.ok_or(AppError::word("bad_site"))?;
        Ok(write_durably(&self.path.join(SITE_FILE), address.as_bytes(), Existing::Replace)?)
    }

    fn paths(&self, extensions: &[&str]) -> Vec<PathBuf> {
        let all = std::fs::read_dir(&self.path).into_iter().flatten().flatten().map(|it| it.path());
        let is_wanted = |it: &PathBuf| {
            has_extension(it, extensions) && it.is_file() && !text(it.file_name()).starts_with('.')
        };
        let mut paths = Vec::from_iter(all.filter(is_wanted));
        paths.sort();
        paths
    }

    fn list(&self, extensions: &[&str]) -> Vec<ListedFile> {
        let listed = |path: PathBuf| ListedFile {
            name: text(path.file_stem()),
            file: text(path.file_name()),
        };
        self.paths(extensions).into_iter().map(listed).collect()
    }

    fn list_deleted(&self, extensions: &[&str]) -> Vec<ListedFile> {
        let listed = |path: PathBuf| {
            let was = before_deletion(&path);
            let name = text(was.file_stem());
            has_extension(&was, extensions)
                .then(|| ListedFile { name, file: text(path.file_name()) })
        };
        self.paths(&[DELETED]).into_iter().filter_map(listed).collect()
    }

    fn path_of(&self, file: &str, among: &[ListedFile]) -> Result<PathBuf> {
        let is_listed = among.iter().any(|it| it.file == file);
        is_listed.then(|| self.path.join(file)).ok_or_else(AppError::not_found)
    }

    /// Where a new file would go, if it can have this name on every system.
    pub(super) fn new_path(&self, name: &str, extension: &str) -> Result<PathBuf> {
        self.free_path(name, extension, None)
    }

    /// `own` is a file that is being renamed, and so is not in its own way.
    fn free_path(&self, name: &str, extension: &str, own: Option<&Path>) -> Result<PathBuf> {
        let device = name.split('.').next().unwrap_or_default().trim().to_ascii_lowercase();
        let numbered = device.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_device = ["con", "prn", "aux", "nul"].contains(&&*device)
            || (device.len() == 4 && ["com", "lpt"].contains(&numbered));
        let has_sign = name.contains(|c: char| c.is_control() || r#"\/:*?"<>|"#.contains(c));
        let is_taken = |it: &PathBuf| {
            Some(it.as_path()) != own && comparable(&text(it.file_stem())) == comparable(name)
        };
        if name.is_empty() {
            Err(AppError::word("name_needed"))
        } else if has_sign {
            Err(AppError::word("sign_in_name"))
        } else if is_device || name.starts_with(['.', '~']) || name.chars().count() > 60 {
            Err(AppError::word("bad_name"))
        } else if self.paths(&[extension]).iter().any(is_taken) {
            FileProblem::NameTaken.fail()
        } else {
            Ok(self.path.join(format!("{name}.{extension}")))
        }
    }
}
