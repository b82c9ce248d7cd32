//! Opening a course, and writing one week's files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use super::book::Binder;
use super::{ClassSet, Printing};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::{Bundle, shown, unwritable};
use crate::base::job::Job;
use crate::render;
use crate::render::Browser;
use crate::sheet::load::{COURSE, Loaded, load_sheet};
use crate::sheet::worksheet::{Lesson, SheetFile, Worksheet};
use crate::sheet_set::SetProblem;

/// A book whose keys have been verified.
#[derive(Clone)]
pub(crate) struct Course {
    book: Arc<SheetFile>,
    text: Arc<OnceLock<String>>,
}

static BUILT_IN: LazyLock<Course> = LazyLock::new(|| {
    // A test holds that it can be read, and that its keys verify.
    let read = ClassSet::built_in(COURSE.0).ok().and_then(|mut set| set.files.pop());
    Course::of(read.unwrap_or_default())
});

impl Course {
    fn of(book: Arc<SheetFile>) -> Self {
        Self { book, text: Arc::default() }
    }

    /// Reads what `text` or `week_alone` wrote.
    pub(crate) fn stored(text: &str) -> Option<Self> {
        let job = Job::default();
        let read = || {
            let Loaded { sheet, exercises, chapters, .. } =
                load_sheet("", text.as_bytes(), job.decoding)?;
            Binder::new(&job).bind(Path::new(""), Worksheet { exercises, ..sheet }, chapters)
        };
        let book = read().ok().filter(Worksheet::is_book)?;
        Some(Self::of(Arc::new(SheetFile::of("course", book))))
    }

    /// As one file that needs no other.
    pub(crate) fn text(&self) -> &str {
        self.text
            .get_or_init(|| Worksheet { logo: None, ..self.book.sheet.clone() }.to_whole_yaml())
    }

    /// The same for a course of just this week.
    pub(crate) fn week_alone(&self, week: usize) -> Result<String, Error> {
        let places = Vec::from_iter(self.lesson(week)?.chapter.places.clone());
        Ok(Worksheet { logo: None, ..self.book.sheet.only(&places) }.to_whole_yaml())
    }

    /// For each week of an earlier version of this course, the week that it is now. A week is known
    /// by its title, or else its questions, or else by the week that it follows.
    pub(crate) fn places_of_weeks_in(&self, old: &Self) -> Vec<Option<usize>> {
        let marks_of = |course: &Self| {
            let marks = |it: Lesson| {
                let title = it.chapter.title.get(Lang::English).map(str::to_owned);
                [title, Some(it.file.sheet.code())]
            };
            Vec::from_iter(course.lessons().map(marks))
        };
        let old_marks = marks_of(old);
        let new_marks = marks_of(self);
        let mut places = vec![None; old_marks.len()];
        for which in 0..2 {
            for (at, marks) in old_marks.iter().enumerate().filter(|it| it.1[which].is_some()) {
                let is_same = |week: &usize| {
                    new_marks[week - 1][which] == marks[which] && !places.contains(&Some(*week))
                };
                places[at] = places[at].or_else(|| (1..=self.weeks()).find(is_same));
            }
        }
        let mut previous = 0;
        for at in 0..places.len() {
            let next =
                Some(previous + 1).filter(|it| *it <= self.weeks() && !places.contains(&Some(*it)));
            places[at] = places[at].or(next);
            previous = places[at].unwrap_or(previous);
        }
        places
    }

    pub(crate) fn built_in() -> Self {
        BUILT_IN.clone()
    }

    pub(crate) fn open(path: &Path, job: &Job) -> Result<Self, Error> {
        let set = ClassSet::open(path, job)?;
        set.verify()?;
        match &set.files[..] {
            [only] if only.sheet.is_book() => Ok(Self::of(Arc::clone(only))),
            _ => Err(SetProblem::NotACourse.in_file(&shown(path)).into()),
        }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.book.is_built_in
    }

    pub(crate) fn weeks(&self) -> usize {
        self.book.sheet.chapters.len()
    }

    pub(crate) fn lessons(&self) -> impl Iterator<Item = Lesson<'_>> {
        self.book.sheet.lessons()
    }

    pub(crate) fn lesson(&self, week: usize) -> Result<Lesson<'_>, Error> {
        let missing = SetProblem::NoSuchWeek { week, count: self.weeks() };
        self.book.sheet.lesson(week).ok_or(missing.in_file(&self.book.path).into())
    }
}

/// Returns the files' paths. One that holds something else stops it, unless `replaces`.
pub(crate) fn write_lesson(
    lesson: &Lesson,
    printing: &Printing,
    replaces: bool,
    job: &Job,
) -> Result<Vec<PathBuf>, Error> {
    let Printing { renderer, out, .. } = printing;
    render::require_room_in_grid(renderer, &lesson.file, false)?;
    let mut files = vec![
        ("sheet.yaml", super::yaml_of(&lesson.file).into_bytes()),
        ("plan.html", bytes_of(|out| renderer.plan(lesson, out))?),
        ("screen.html", bytes_of(|out| render::lesson_screen(renderer, lesson, &[], None, out))?),
    ];
    if let Some(more) = lesson.more() {
        render::require_room_in_grid(renderer, &more, false)?;
        files.push(("more.yaml", super::yaml_of(&more).into_bytes()));
    }
    if let Some(handout) = lesson.chapter.week.handout {
        files.push(("handout.html", bytes_of(|out| renderer.handout(handout, &lesson.file, out))?));
    }
    if let Some(game) = render::game_of(lesson) {
        files.push(("game.html", bytes_of(|out| renderer.game_card(game, &lesson.file, out))?));
    }
    fs::create_dir_all(out).map_err(unwritable)?;
    let home = bytes_of(|out| renderer.home_page(lesson, out))?;
    let picture = Browser::find(printing.browser.as_deref()).and_then(|browser| {
        Browser::note_missing_font(renderer.lang_of(&lesson.file.sheet), job);
        browser.photograph(&home, out, job)
    });
    job.unless_stopped()?;
    files.push(picture.map(|png| ("home.png", png)).unwrap_or_else(|_| {
        job.note(SetProblem::NoHomePicture);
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

fn bytes_of(write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    write(&mut bytes).map(|()| bytes)
}
