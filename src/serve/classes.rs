//! Classes and their students.

use serde_json::json;

use super::folder::CLASS;
use super::http::{self, encoded};
use super::visit::{Answer, Beside, Refusal, Visit, refuse};
use crate::diagnostic::Problem;
use crate::files::{Bundle, shown};
use crate::grade::{Pupil, StudentResult, Term, percent};
use crate::load::{Hints, load_roster};
use crate::record::{Access, ClassFile};
use crate::render::term_gradebook;
use crate::words::{fold, items, one_line};
use crate::worksheet::{MOST_STUDENTS, Student};

const MOST_LETTERS: usize = 200;

impl Visit<'_> {
    pub(super) fn home(&self) -> Answer {
        let class = |name: String| match self.app.folder.class(&name).map(|it| it.term()) {
            Some(Ok(term)) => {
                json!({"name": name, "count": term.enrolled().count(), "latest": term.assignments.last().map(|it| &it.name)})
            }
            other => {
                json!({"name": name, "said": self.sentences(other.and_then(Result::err).map_or(Refusal::NotFound, Into::into))})
            }
        };
        let classes = Vec::from_iter(self.app.folder.classes().into_iter().map(class));
        self.page("home.html", json!({"classes": classes, "folder": shown(&self.app.folder.path)}))
    }

    pub(super) fn class_page(&self) -> Answer {
        let term = self.term()?;
        let weeks = term.assignments.iter().rev().map(|week| {
            let marked = Vec::from_iter(week.papers.values().map(|it| &*it.result).filter(|it| it.has_answers()));
            let average = StudentResult::average(marked.iter().copied()).map(percent);
            json!({"key": week.key, "name": week.name, "date": week.date, "marked": marked.len(), "average": average, "doubts": week.doubts.len()})
        });
        let view = json!({"weeks": Vec::from_iter(weeks), "count": term.enrolled().count(), "next": self.next_lesson(&term)});
        self.page("class.html", view)
    }

    pub(super) fn students(&self) -> Answer {
        let pupil = |Pupil { key, student, has_left }: &Pupil| json!({"key": key, "name": student.name, "id": student.id, "has_left": has_left});
        self.page(
            "students.html",
            json!({"students": Vec::from_iter(self.term()?.pupils.iter().map(pupil))}),
        )
    }

    /// What the teacher says of a table that is in doubt.
    pub(super) fn hints(&self) -> Answer<Hints> {
        let rows = |field| {
            let text = fold(self.request.text(field)).replace(' ', ",");
            items(&text)
                .map(str::parse)
                .collect::<Result<_, _>>()
                .or_else(|_| refuse(field, "rows_needed"))
        };
        Ok(Hints {
            header_row: self.number("header_row", 0..=100_000)?,
            name_column: items(self.request.text("name_column")).map(str::to_owned).collect(),
            id_column: self.optional("id_column"),
            skip_rows: rows("skip_rows")?,
            keep_rows: rows("keep_rows")?,
            tab: self.optional("tab"),
        })
    }

    pub(super) fn optional(&self, field: &str) -> Option<String> {
        Some(self.line(field)).filter(|it| !it.is_empty())
    }

    /// Shows what was understood of a list. Nothing is saved yet.
    pub(super) fn check_names(&self) -> Answer {
        let (field, name, bytes) = match (self.request.files.first(), self.request.has("names")) {
            (Some(_), true) => return refuse("names", "one_list"),
            (Some((name, path)), false) => ("file", &**name, self.job.read(path).beside("file")?),
            (None, _) => ("names", "", self.request.text("names").into()),
        };
        let students = load_roster(name, &bytes, &self.hints()?, &self.job).beside(field)?;
        let students =
            Vec::from_iter(students.iter().map(|it| json!({"name": it.name, "id": it.id})));
        let html =
            self.fragment("roster.html", json!({"students": students, "said": self.notes()}))?;
        Ok(http::json(json!({"html": html})))
    }

    /// The students in a form, none of whom may be taken for another, or for one of `others`.
    fn named_students<'s>(
        &self,
        field: &'static str,
        others: impl Iterator<Item = &'s Pupil>,
    ) -> Answer<Vec<Student>> {
        let (mut all, mut new) = (Vec::from_iter(others.map(|it| it.student.clone())), Vec::new());
        let rows =
            self.request.all("student").map(one_line).zip(self.request.all("id").map(one_line));
        for (name, id) in rows.filter(|it| !it.0.is_empty()).take(MOST_STUDENTS + 1) {
            if name.chars().chain(id.chars()).count() > MOST_LETTERS {
                return refuse(field, "name_too_long");
            }
            let student = Student { name, id: Some(id).filter(|it| !it.is_empty()) };
            if all.iter().any(|it| it.may_be(&student)) {
                return Err(Refusal::Sentences(vec![self.say("namesake", &[("name", &student)])]))
                    .beside(field);
            }
            all.push(student.clone());
            new.push(student);
        }
        if new.is_empty() { refuse(field, "name_needed") } else { Ok(new) }
    }

    pub(super) fn create_class(&self) -> Answer {
        let name = self.line("name");
        let path = self.app.folder.new_path(&name, CLASS).or_else(|why| refuse("name", why))?;
        let students = self.named_students("", [].iter())?;
        ClassFile::with(&path, Access::Create, |file| {
            students.iter().try_for_each(|it| file.join(it).map(drop))
        })?;
        self.go(format!("/class?class={}", encoded(&name)), [])
    }

    pub(super) fn join(&self) -> Answer {
        self.change(|file, term| {
            Ok(self
                .named_students("", term.pupils.iter())?
                .iter()
                .try_for_each(|it| file.join(it).map(drop)))
        })?;
        self.go(self.link("/class/students"), [self.say("saved", &[])])
    }

    pub(super) fn pupil<'t>(&self, term: &'t Term) -> Answer<&'t Pupil> {
        let key = self.key("pupil")?;
        term.pupils.iter().find(|it| it.key == key).ok_or(Refusal::NotFound)
    }

    pub(super) fn rename(&self) -> Answer {
        self.change(|file, term| {
            let pupil = self.pupil(term)?;
            let new = &self
                .named_students("student", term.pupils.iter().filter(|it| it.key != pupil.key))?[0];
            Ok(if *new == pupil.student { Ok(()) } else { file.rename(term, pupil, new) })
        })?;
        self.go(self.link("/class/students"), [self.say("saved", &[])])
    }

    pub(super) fn leave(&self) -> Answer {
        self.change(|file, term| {
            Ok(file.set_left(self.pupil(term)?.key, !self.request.has("returns")))
        })?;
        self.go(self.link("/class/students"), [self.say("saved", &[])])
    }

    pub(super) fn erase(&self) -> Answer {
        self.change(|file, term| Ok(file.erase(term, self.pupil(term)?.key)))?;
        self.go(self.link("/class/students"), [self.say("erased", &[])])
    }

    pub(super) fn backup(&self) -> Answer {
        let bytes = self.class()?.bytes()?;
        Ok(http::download(&format!("{}.{CLASS}", self.request.text("class")), bytes))
    }

    /// Always as a class of its own, so that nothing is replaced.
    pub(super) fn restore(&self) -> Answer {
        let Some((file, upload)) = self.request.files.first() else {
            return refuse("file", "file_needed");
        };
        Term::open(upload, &self.job).beside("file")?;
        let name = self
            .optional("name")
            .unwrap_or(file.rsplit_once('.').map_or(&**file, |it| it.0).to_owned());
        let path = self.app.folder.new_path(&name, CLASS).or_else(|why| refuse("name", why))?;
        let bytes =
            std::fs::read(upload).map_err(|it| Problem::CannotRead { cause: it.to_string() })?;
        let mut bundle = Bundle::default();
        bundle.add(path, || &bytes);
        bundle.save(false, &self.job)?;
        self.go(format!("/class?class={}", encoded(&name)), [self.say("saved", &[])])
    }

    pub(super) fn progress_page(&self) -> Answer {
        let (term, bar) = (self.term()?, json!({"back": self.link("/class")}));
        self.document(bar, |out| {
            self.renderer().progress_page(self.request.text("class"), &term, out)
        })
    }

    pub(super) fn term_gradebook(&self) -> Answer {
        Ok(http::download(
            &format!("{}.csv", self.request.text("class")),
            term_gradebook(&*self.term()?),
        ))
    }
}
