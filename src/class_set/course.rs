//! Opening a course, and writing one week's files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::book::Binder;
use super::open::Found;
use super::{ClassSet, Printing};
use crate::diagnostic::{Error, Problem};
use crate::files::{Bundle, shown, unwritable};
use crate::job::Job;
use crate::load::COURSE;
use crate::render::Browser;
use crate::worksheet::{Lesson, SheetFile};

/// A book whose keys have been verified.
#[derive(Clone)]
pub(crate) struct Course(Arc<SheetFile>);

static BUILT_IN: LazyLock<Course> = LazyLock::new(|| {
    let job = Job::default();
    let read = |found| Binder::new(&job).read(&found).ok();
    // A test holds that it can be read, and that its keys verify.
    Course(Found::built_in(COURSE.0).ok().and_then(read).unwrap_or_default())
});

impl Course {
    pub(crate) fn built_in() -> Self {
        BUILT_IN.clone()
    }

    pub(crate) fn open(path: &Path, job: &Job) -> Result<Self, Error> {
        let set = ClassSet::open(path, job)?;
        set.verify()?;
        match &set.files[..] {
            [only] if only.sheet.is_book() => Ok(Self(Arc::clone(only))),
            _ => Err(Problem::NotACourse.in_file(&shown(path)).into()),
        }
    }

    pub(crate) fn weeks(&self) -> usize {
        self.0.sheet.chapters.len()
    }

    pub(crate) fn lessons(&self) -> impl Iterator<Item = Lesson<'_>> {
        (1..=self.weeks()).filter_map(|week| self.0.sheet.lesson(week))
    }

    pub(crate) fn lesson(&self, week: usize) -> Result<Lesson<'_>, Error> {
        let missing = Problem::NoSuchWeek { week, count: self.weeks() };
        self.0.sheet.lesson(week).ok_or(missing.in_file(&self.0.path).into())
    }
}

impl Lesson<'_> {
    /// Returns the files' paths. One that holds something else stops it, unless `replaces`.
    pub(crate) fn write(
        &self,
        printing: &Printing,
        replaces: bool,
        job: &Job,
    ) -> Result<Vec<PathBuf>, Error> {
        let Printing { renderer, out, .. } = printing;
        renderer.require_room_in_grid(&self.file, false)?;
        let mut files = vec![
            ("sheet.yaml", self.file.to_yaml().into_bytes()),
            ("plan.html", bytes_of(|out| renderer.plan(self, out))?),
            ("screen.html", bytes_of(|out| renderer.lesson_screen(self, &[], None, out))?),
        ];
        if let Some(game) = self.game() {
            files.push(("game.html", bytes_of(|out| renderer.game_card(game, &self.file, out))?));
        }
        fs::create_dir_all(out).map_err(unwritable)?;
        let home = bytes_of(|out| renderer.home_page(self, out))?;
        let picture = Browser::find(printing.browser.as_deref()).and_then(|browser| {
            Browser::note_missing_font(renderer.lang_of(&self.file.sheet), job);
            browser.photograph(&home, out, job)
        });
        job.unless_stopped()?;
        files.push(picture.map(|png| ("home.png", png)).unwrap_or_else(|_| {
            job.note(Problem::NoHomePicture);
            ("home.html", home)
        }));
        let mut bundle = Bundle::default();
        for (name, bytes) in &files {
            if fs::read(out.join(name)).ok().as_ref() != Some(bytes) {
                bundle.add(out.join(name), move || bytes);
            }
        }
        bundle.save(replaces, job)?;
        Ok(files.iter().map(|(name, _)| out.join(name)).collect())
    }
}

fn bytes_of(write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    write(&mut bytes).map(|()| bytes)
}
