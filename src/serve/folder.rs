//! The teacher's folder. A name from a request is only ever looked for in its listing, or checked
//! by `new_path`, so none can lead out of it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use super::error::{AppError, Result};
use crate::class::Class;
use crate::class_set::ClassSet;
use crate::diagnostic::{Error, Problem};
use crate::files::{has_extension, shown, unwritable};
use crate::job::{Job, locked};
use crate::load::BUILT_IN;
use crate::words::comparable;
use crate::worksheet::{SheetFile, Worksheet};

pub(super) const CLASS: &str = "xqclass";
const SHEETS: &[&str] = &["yaml", "yml"];
/// A deleted class is `3B.xqclass.deleted`, or `3B.xqclass.2.deleted` if that is taken. A sheet
/// is named likewise.
const DELETED: &str = "deleted";
/// An open class remembers its marked papers, which for a whole term take some 30 MB.
const MOST_OPEN: usize = 4;

/// The built-in lessons, in teaching order.
pub(super) static COURSE: LazyLock<Vec<Arc<SheetFile>>> = LazyLock::new(|| {
    let read = |(name, text): &(&str, &str)| {
        let sheet = Worksheet::from_yaml(name, text).ok()?;
        Some(Arc::new(SheetFile {
            path: (*name).into(),
            stem: (*name).into(),
            origin: None,
            is_built_in: true,
            sheet,
        }))
    };
    BUILT_IN.iter().filter_map(read).collect()
});

pub(super) struct Folder {
    pub(super) path: PathBuf,
    /// The one that was used last comes last.
    open: Mutex<Vec<Arc<Class>>>,
}

fn part(path: Option<&std::ffi::OsStr>) -> String {
    path.unwrap_or_default().to_string_lossy().into_owned()
}

/// Where a file goes when it is deleted.
fn aside(path: &Path) -> PathBuf {
    let mut place = path.with_added_extension(DELETED);
    let mut number = 1;
    while place.symlink_metadata().is_ok() {
        number += 1;
        place = path.with_added_extension(format!("{number}.{DELETED}"));
    }
    place
}

/// A rename replaces what is in its way, so the name is first claimed with an empty file.
fn move_file(from: &Path, to: &Path) -> Result<()> {
    std::fs::File::create_new(to).map_err(|error| match error.kind() {
        std::io::ErrorKind::AlreadyExists => AppError::word("name_taken"),
        _ => unwritable(error).into(),
    })?;
    let moved = std::fs::rename(from, to).inspect_err(|_| drop(std::fs::remove_file(to)));
    Ok(moved.map_err(unwritable)?)
}

impl Folder {
    pub(super) fn new(path: &Path) -> Result<Self, Error> {
        let made = std::fs::create_dir_all(path).and_then(|()| std::path::absolute(path));
        let path = made
            .map_err(|it| Problem::CannotWrite { cause: it.to_string() }.in_file(&shown(path)))?;
        Ok(Self { path, open: Mutex::default() })
    }

    fn list(&self, extensions: &[&str]) -> Vec<PathBuf> {
        let all = std::fs::read_dir(&self.path).into_iter().flatten().flatten().map(|it| it.path());
        let is_wanted = |it: &PathBuf| {
            has_extension(it, extensions) && it.is_file() && !part(it.file_name()).starts_with('.')
        };
        let mut paths = Vec::from_iter(all.filter(is_wanted));
        paths.sort();
        paths
    }

    /// Each one's name and file.
    pub(super) fn classes(&self) -> Vec<(String, PathBuf)> {
        self.list(&[CLASS]).into_iter().map(|path| (part(path.file_stem()), path)).collect()
    }

    pub(super) fn class(&self, name: &str) -> Result<Arc<Class>> {
        let found = self.classes().into_iter().find(|(listed, _)| listed == name);
        let (_, path) = found.ok_or_else(AppError::not_found)?;
        let is_it = |class: &&Arc<Class>| class.path() == path && !class.has_moved();
        let known = locked(&self.open).iter().find(is_it).cloned();
        let class = match known {
            Some(class) => class,
            None => Arc::new(Class::open(&path)?),
        };
        let mut open = locked(&self.open);
        open.retain(|other| other.path() != path);
        open.push(Arc::clone(&class));
        if open.len() > MOST_OPEN {
            open.remove(0);
        }
        Ok(class)
    }

    pub(super) fn rename_class(&self, class: &Class, name: &str) -> Result<()> {
        Ok(class.move_to(&self.free_path(name, CLASS, Some(class.path()))?)?)
    }

    /// Only sets its file aside.
    pub(super) fn delete_class(&self, class: &Class) -> Result<()> {
        Ok(class.move_to(&aside(class.path()))?)
    }

    pub(super) fn deleted_classes(&self) -> Vec<(String, String)> {
        self.deleted(&[CLASS]).map(|(was, file)| (part(was.file_stem()), file)).collect()
    }

    /// The path that each one had, and its file's name now.
    fn deleted(&self, extensions: &[&str]) -> impl Iterator<Item = (PathBuf, String)> {
        self.list(&[DELETED]).into_iter().filter_map(|path| {
            let mut was = path.with_extension("");
            if part(was.extension()).parse::<u32>().is_ok() {
                was.set_extension("");
            }
            has_extension(&was, extensions).then(|| (was, part(path.file_name())))
        })
    }

    pub(super) fn deleted_class(&self, file: &str) -> Result<Class> {
        if !self.deleted_classes().iter().any(|(_, listed)| listed == file) {
            return Err(AppError::not_found());
        }
        Ok(Class::open(self.path.join(file))?)
    }

    /// With their extensions, which sets them apart from the lessons' names.
    pub(super) fn worksheets(&self) -> Vec<String> {
        self.list(SHEETS).iter().map(|it| part(it.file_name())).collect()
    }

    pub(super) fn worksheet_path(&self, name: &str) -> Option<PathBuf> {
        self.worksheets().iter().any(|it| it == name).then(|| self.path.join(name))
    }

    /// It keeps its extension.
    pub(super) fn rename_worksheet(&self, file: &str, name: &str) -> Result<()> {
        let from = self.worksheet_path(file).ok_or_else(AppError::not_found)?;
        if part(from.file_stem()) == name {
            return Ok(());
        }
        move_file(&from, &self.free_path(name, &part(from.extension()), Some(&from))?)
    }

    /// Only sets its file aside.
    pub(super) fn delete_worksheet(&self, file: &str) -> Result<()> {
        let from = self.worksheet_path(file).ok_or_else(AppError::not_found)?;
        move_file(&from, &aside(&from))
    }

    /// The name that each one had, without its extension, and its file's name now.
    pub(super) fn deleted_worksheets(&self) -> Vec<(String, String)> {
        self.deleted(SHEETS).map(|(was, file)| (part(was.file_stem()), file)).collect()
    }

    pub(super) fn bring_back_worksheet(&self, file: &str, name: &str) -> Result<()> {
        let found = self.deleted(SHEETS).find(|(_, listed)| listed == file);
        let (was, _) = found.ok_or_else(AppError::not_found)?;
        move_file(&self.path.join(file), &self.new_path(name, &part(was.extension()))?)
    }

    /// A lesson or one of the teacher's own worksheets.
    pub(super) fn sheet(&self, name: &str, job: &Job) -> Result<ClassSet> {
        match COURSE.iter().find(|lesson| lesson.stem == name) {
            Some(lesson) => Ok(ClassSet::from(Arc::clone(lesson))),
            None => {
                Ok(ClassSet::open(self.worksheet_path(name).ok_or_else(AppError::not_found)?, job)?)
            }
        }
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
            Some(it.as_path()) != own && comparable(&part(it.file_stem())) == comparable(name)
        };
        match name {
            "" => Err(AppError::word("name_needed")),
            _ if is_device
                || has_sign
                || name.starts_with(['.', '~'])
                || name.chars().count() > 60 =>
            {
                Err(AppError::word("bad_name"))
            }
            _ if self.list(&[extension]).iter().any(is_taken) => Err(AppError::word("name_taken")),
            _ => Ok(self.path.join(format!("{name}.{extension}"))),
        }
    }
}
