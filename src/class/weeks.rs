//! A class's course, its look, and where it is. A week that has been given keeps its own copy of
//! the lesson, so that no later change to the course can make its plan the key to other boards.

use std::sync::{Arc, LazyLock};

use super::assignments::add;
use super::{Assigning, Class};
use crate::base::catalog::Lang;
use crate::base::diagnostic::Error;
use crate::class::ClassProblem;
use crate::class::store::{AssignmentHead, ClassLook, Store};
use crate::mark::grade::{AssignmentKey, most_missed_boards};
use crate::sheet::worksheet::{Exercise, Lesson, SheetFile, Style, Worksheet};
use crate::sheet_set::{ClassSet, Course};

const BOARDS_TO_LOOK_BACK_AT: usize = 3;

/// One week as this class has it: as it was given or, until then, as the course has it.
pub(crate) struct ClassWeek {
    number: usize,
    /// A course, and the week's place in it.
    source: (Course, usize),
    sheet: Worksheet,
    pub(crate) assignment: Option<AssignmentKey>,
}

/// Where a class is in its course.
pub(crate) struct PlaceInCourse {
    /// Past the course's last week once that has been taught.
    pub(crate) week: usize,
    pub(crate) look: ClassLook,
}

impl ClassWeek {
    pub(crate) fn lesson(&self) -> Result<Lesson<'_>, Error> {
        let (course, place) = &self.source;
        let file = SheetFile::of("sheet", self.sheet.clone());
        Ok(Lesson { number: self.number, file, ..course.lesson(*place)? })
    }
}

/// The assignment that is this week's. The latest, if the class has had it twice.
fn given_as(headings: &[AssignmentHead], week: usize) -> Option<AssignmentKey> {
    headings.iter().filter(|it| it.week == Some(week)).map(|it| it.key).max()
}

/// A lesson has been taught on the day after its first answers came. One that the class had not
/// reached counts only if half of them answered it, since a quick child may work ahead.
pub(super) fn this_week(store: &Store) -> Result<usize, Error> {
    let (mut week, since) = store.chosen_week()?;
    let headings = store.headings()?;
    let turnout =
        |week| given_as(&headings, week).map_or(Ok(None), |key| store.turnout(key, since));
    let furthest = headings.iter().filter_map(|it| it.week).max().unwrap_or(0);
    for later in (week..=furthest).rev() {
        if turnout(later)?.is_some_and(|it| 2 * it.answered >= it.given) {
            week = later;
            break;
        }
    }
    while turnout(week)?.is_some() {
        week += 1;
    }
    Ok(week)
}

pub(super) fn course_in(store: &Store) -> Result<Course, Error> {
    store.course()?.map_or(Ok(Course::built_in()), |text| stored_course(&text))
}

pub(super) fn record_as_week(
    store: &Store,
    key: AssignmentKey,
    course: &Course,
    week: usize,
) -> Result<(), Error> {
    store.set_week_of(key, Some(week))?;
    store.set_lesson(key, &course.week_alone(week)?)
}

/// Version 2 of the class file kept no lessons. Its weeks were given from this course, or a teacher's own.
fn course_of_version_2() -> Result<Course, Error> {
    static READ: LazyLock<Result<Course, Error>> =
        LazyLock::new(|| stored_course(include_str!("store/migrations/2-course.yaml")));
    READ.clone()
}

/// Which of some courses a week's sheet is from: by its questions, or else by its title.
fn source_of<'a>(sheet: &Worksheet, week: usize, courses: &[&'a Course]) -> Option<&'a Course> {
    let find = |is_same: &dyn Fn(Lesson) -> bool| {
        courses.iter().copied().find(|course| course.lesson(week).is_ok_and(is_same))
    };
    find(&|it| it.file.sheet.code() == sheet.code()).or_else(|| find(&|it| it.has_title_of(sheet)))
}

fn stored_course(text: &str) -> Result<Course, Error> {
    Ok(Course::stored(text).ok_or(ClassProblem::DamagedClassFile)?)
}

impl Class {
    pub(crate) fn look(&self) -> Result<ClassLook, Error> {
        self.read(|store| store.look())
    }

    /// The weeks that were printed and have no answer yet take it too.
    pub(crate) fn set_look(&self, look: ClassLook) -> Result<(), Error> {
        self.change(|store| {
            store.set_look(look)?;
            for heading in store.headings()?.iter().filter(|it| it.week.is_some()) {
                if store.is_begun(heading.key)? {
                    continue;
                }
                for copy in &self.assignment_in(store, heading.key)?.copies {
                    store.replace_sheet(copy.key, &in_look(copy.file.sheet.clone(), look))?;
                }
            }
            Ok(())
        })
    }

    /// The file in the app's folder that it follows, if any.
    pub(crate) fn course_file(&self) -> Result<Option<String>, Error> {
        self.read(|store| store.course_file())
    }

    /// The course as the class last read it.
    pub(crate) fn course(&self) -> Result<Course, Error> {
        self.read(|store| course_in(store))
    }

    /// Makes this the class's course, from a file or built in. The class stays at the same lesson,
    /// wherever that now stands.
    pub(crate) fn follow(&self, file: Option<&str>, course: &Course) -> Result<(), Error> {
        let text = file.map(|_| course.text());
        let is_known = |store: &mut Store| {
            Ok(store.course_file()?.as_deref() == file && store.course()?.as_deref() == text)
        };
        if self.read(is_known)? {
            return Ok(());
        }
        self.change(|store| {
            self.renumber_weeks(store, &course_in(store)?, course)?;
            store.set_course_file(file)?;
            store.set_course(text)
        })
    }

    fn renumber_weeks(&self, store: &Store, old: &Course, new: &Course) -> Result<(), Error> {
        let headings = store.headings()?;
        let given = Vec::from_iter(headings.iter().filter_map(|it| Some((it.key, it.week?))));
        let mut is_numbered_by_new = false;
        for (key, week) in &given {
            if store.lesson(*key)?.is_some() {
                continue;
            }
            let sheet = self.assignment_in(store, *key)?.common_sheet()?;
            is_numbered_by_new |= source_of(&sheet, *week, &[new]).is_some();
            if let Some(course) = source_of(&sheet, *week, &[new, &course_of_version_2()?, old]) {
                record_as_week(store, *key, course, *week)?;
            }
        }
        let (chosen, since) = store.chosen_week()?;
        if is_numbered_by_new || (given.is_empty() && chosen == 1) {
            return Ok(());
        }
        let places = new.places_of_weeks_in(old);
        for (key, week) in given {
            store.set_week_of(key, places.get(week - 1).copied().flatten())?;
        }
        let same_or_next = places.iter().skip(chosen.saturating_sub(1)).find_map(|place| *place);
        store.set_chosen_week(same_or_next.unwrap_or(chosen), since)
    }

    pub(crate) fn position(&self) -> Result<PlaceInCourse, Error> {
        self.read(|store| Ok(PlaceInCourse { week: this_week(store)?, look: store.look()? }))
    }

    /// The teacher says where the class is.
    pub(crate) fn go_to_week(&self, week: usize) -> Result<(), Error> {
        self.change(|store| store.set_chosen_week(week, store.last_entry()?))
    }

    /// In the class's look. `lang` serves until the class has a language.
    pub(crate) fn week(
        &self,
        course: &Course,
        number: usize,
        lang: Lang,
    ) -> Result<ClassWeek, Error> {
        let (look, assignment, lesson) = self.read(|store| {
            let assignment = given_as(&store.headings()?, number);
            let lesson = assignment.map(|key| store.lesson(key)).transpose()?.flatten();
            Ok((store.look()?, assignment, lesson))
        })?;
        let look = ClassLook { lang: look.lang.or(Some(lang)), ..look };
        let sheet = match assignment {
            Some(key) => in_look(self.assignment(key)?.common_sheet()?, look),
            None => {
                let sheet = course.lesson(number)?.file.sheet;
                let look = look.or_that_of(&sheet);
                in_look(sheet, look)
            }
        };
        let source = match (lesson, assignment) {
            (Some(text), _) => (stored_course(&text)?, 1),
            (None, Some(_)) => {
                let earlier = course_of_version_2()?;
                (source_of(&sheet, number, &[&earlier]).unwrap_or(course).clone(), number)
            }
            (None, None) => (course.clone(), number),
        };
        Ok(ClassWeek { number, source, sheet, assignment })
    }

    /// Gives the class a week's sheet or, if it has it, gives it to those who have joined since.
    pub(crate) fn give_week(&self, week: &ClassWeek, name: &str) -> Result<AssignmentKey, Error> {
        if let Some(key) = week.assignment {
            self.add_missing_copies(key)?;
            return Ok(key);
        }
        let how = Assigning { name, may_number_name: true, ..Assigning::default() };
        let sheets = ClassSet::from(Arc::new(week.lesson()?.file));
        let (copies, owners) = self.copies_to_give(&sheets, &how)?;
        self.change(|store| {
            // A second press of Print may have come first.
            if let Some(key) = given_as(&store.headings()?, week.number) {
                return Ok(key);
            }
            store.set_look(store.look()?.or_that_of(&week.sheet))?;
            let key = add(store, &how, &copies, &owners)?;
            record_as_week(store, key, &week.source.0, week.number)?;
            Ok(key)
        })
    }

    /// The code of the second side of the week that an assignment is, if it has one.
    pub(crate) fn code_of_more(&self, key: AssignmentKey) -> Result<Option<String>, Error> {
        let Some(text) = self.read(|store| store.lesson(key))? else { return Ok(None) };
        Ok(stored_course(&text)?.lesson(1)?.more().map(|it| it.sheet.code()))
    }

    /// The boards that most children missed in the last lesson before this one that has marks.
    pub(crate) fn missed_before(&self, week: usize) -> Result<Vec<Exercise>, Error> {
        let headings = self.headings()?;
        for key in (1..week).rev().filter_map(|earlier| given_as(&headings, earlier)) {
            if self.read(|store| store.is_begun(key))? {
                let assignment = self.assignment(key)?;
                return Ok(most_missed_boards(assignment.results(), BOARDS_TO_LOOK_BACK_AT));
            }
        }
        Ok(Vec::new())
    }
}

fn in_look(sheet: Worksheet, look: ClassLook) -> Worksheet {
    let style =
        Style { layout: sheet.style.layout, notation: sheet.style.notation, ..look.style() };
    Worksheet { style, lang: look.lang.or(sheet.lang), ..sheet }
}
