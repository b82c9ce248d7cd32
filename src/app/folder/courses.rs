//! The course file that a class follows.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Folder;
use crate::app::error::{AppError, Result};
use crate::base::diagnostic::Error;
use crate::base::job::{Job, locked};
use crate::class::Class;
use crate::sheet_set::{Course, SetProblem};

/// What a new class follows, once the folder has it.
pub(in crate::app) const USUAL_COURSE: &str = "course.yaml";

/// A course, with each file that it was read from as it was then.
pub(super) struct ReadCourse {
    course: Course,
    sources: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
}

/// A class's course, and why its file could not be read if the class is using what it had before.
pub(in crate::app) struct Followed {
    pub(in crate::app) course: Course,
    pub(in crate::app) trouble: Option<(String, AppError)>,
}

fn state_of(path: &Path) -> Option<(SystemTime, u64)> {
    let found = path.metadata().ok()?;
    Some((found.modified().ok()?, found.len()))
}

impl Folder {
    /// Takes in any change to the class's course file first.
    pub(in crate::app) fn course_of(&self, class: &Class) -> Result<Followed> {
        let mut trouble = None;
        let file = class.course_file()?;
        if let Some((file, Ok(path))) = file.map(|it| (it.clone(), self.worksheet_path(&it))) {
            match self.read_course(&path) {
                Ok(course) => {
                    class.having_seen(None).follow(Some(&file), &course)?;
                    return Ok(Followed { course, trouble });
                }
                Err(error) if error.has(|it| matches!(it, SetProblem::NotACourse)) => {}
                Err(error) => trouble = Some((file, error.into())),
            }
        }
        Ok(Followed { course: class.course()?, trouble })
    }

    /// With no file, it is the built-in course.
    pub(in crate::app) fn change_course(&self, class: &Class, file: Option<&str>) -> Result<()> {
        let course = match file {
            Some(file) => self.read_course(&self.worksheet_path(file)?)?,
            None => Course::built_in(),
        };
        Ok(class.follow(file, &course)?)
    }

    fn read_course(&self, path: &Path) -> Result<Course, Error> {
        let mut courses = locked(&self.courses);
        let is_current =
            |it: &&ReadCourse| it.sources.iter().all(|(path, state)| state_of(path) == *state);
        if let Some(known) = courses.get(path).filter(is_current) {
            return Ok(known.course.clone());
        }
        let job = Job::default();
        // Before it is read, so that a change meanwhile is seen next time.
        let mut sources = vec![(path.to_owned(), state_of(path))];
        let course = Course::open(path, &job)?;
        sources.extend(job.inputs().into_iter().map(|it| (it.clone(), state_of(&it))));
        courses.insert(path.to_owned(), ReadCourse { course: course.clone(), sources });
        Ok(course)
    }
}
