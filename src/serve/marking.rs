//! The ways to mark an assignment, and to correct a mark.

use serde_json::{Value, json};

use super::http;
use super::view::worded;
use super::visit::{Answer, Beside, Refusal, Visit, change, refuse};
use crate::grade::{Assignment, Handout, Key, Mark, Term};
use crate::load::{AnswerOptions, read_stored};
use crate::question::{Response, Shape, Solution};
use crate::record::{Access, Keeper};
use crate::words::items;
use crate::worksheet::Exercise;

impl Visit<'_> {
    /// Reads the uploads into an assignment. Returns how many pages' copies were read, and what was not.
    pub(super) fn read_pictures(&self, class: &Keeper, week: Key) -> Answer<(usize, Vec<String>)> {
        let find = |term: &Term| {
            term.assignments.iter().position(|it| it.key == week).ok_or(Refusal::NotFound)
        };
        let (term, files) = (class.term()?, &self.request.files);
        let paths = Vec::from_iter(files.iter().map(|it| it.1.clone()));
        if paths.is_empty() {
            return refuse("file", "file_needed");
        }
        let scan = term.assignments[find(&term)?].printed().scan(&paths, true, &self.job)?;
        change(class, |file, term| {
            Ok(file.add_scan(&term.assignments[find(term)?], &scan, &self.job))
        })?;
        let unread = scan.unread_by_reason().into_iter().map(|(problem, origins)| {
            let places = origins.iter().take(12).map(|origin| {
                let name = files
                    .iter()
                    .find(|it| crate::files::shown(&it.1) == origin.file)
                    .map_or("", |it| &it.0);
                let page = self.lang.catalog().say(
                    "review",
                    "in-file",
                    &[("file", &name), ("page", &origin.page)],
                );
                if origin.is_one_of_many { page } else { name.to_owned() }
            });
            let places = self
                .lang
                .catalog()
                .list(places.chain((origins.len() > 12).then(|| "…".to_owned())));
            self.say(
                "not_read",
                &[("files", &places), ("said", &worded(self.lang, &problem.clone().into()))],
            )
        });
        Ok((scan.copies.len(), unread.collect()))
    }

    pub(super) fn scan(&self) -> Answer {
        let (count, unread) = self.read_pictures(&*self.class()?, self.key("week")?)?;
        if count == 0 {
            return Err(Refusal::Sentences(unread)).beside("file");
        }
        self.go(
            self.link("/week"),
            [self.say("copies_read", &[("count", &count)])].into_iter().chain(unread),
        )
    }

    pub(super) fn mark_table(&self) -> Answer {
        let mut tables = Vec::new();
        for (name, path) in &self.request.files {
            tables.push((name.as_str(), self.job.read(path).beside("file")?));
        }
        // Each child's message has a header of its own.
        let pasted = self.request.text("rows").replace("\"student\",", "\0\"student\",");
        let names =
            Vec::from_iter((1..=pasted.split('\0').count()).map(|number| number.to_string()));
        let parts = names.iter().zip(pasted.split('\0')).filter(|it| !it.1.trim().is_empty());
        tables.extend(parts.map(|(name, text)| (name.as_str(), text.into())));
        let field =
            if self.request.files.is_empty() && !tables.is_empty() { "rows" } else { "file" };
        if tables.is_empty() {
            return refuse(field, "file_needed");
        }
        let options = AnswerOptions {
            ticks: self.choice("ticks"),
            blanks_are_right: self.optional("blanks").map(|it| it == "right"),
            wrong_column: self.optional("wrong_column"),
            ignore_column: items(self.request.text("ignore_column")).map(str::to_owned).collect(),
            hints: self.hints()?,
        };
        let count = self.change(|file, term| {
            let week = self.week(term)?;
            let results =
                week.to_mark(term).grade_tables("", &tables, &options, &self.job).beside(field)?;
            Ok(file.add_table(week, &results))
        })?;
        self.go(self.link("/week"), [self.say("rows_recorded", &[("count", &count)])])
    }

    fn picture(&self, copy: &Handout, exercise: &Exercise, answered: bool) -> (String, [f32; 4]) {
        self.renderer().snug_board(&copy.file.sheet, exercise, answered, false)
    }

    pub(super) fn mark_page(&self) -> Answer {
        let term = self.term()?;
        let (week, pupil) = (self.week(&term)?, self.pupil(&term)?);
        let (copy, renderer) = (week.copy_of(pupil.key).ok_or(Refusal::NotFound)?, self.renderer());
        let (voice, result) =
            (renderer.voice(&copy.file.sheet), week.papers.get(&pupil.key).map(|it| &it.result));
        let questions = copy.file.sheet.questions().map(|(exercise, question)| {
            let key = Mark::new(exercise, question, Response::Marked(true), true);
            let mark = result.map(|it| it.marks.iter().find(|it| it.question.label == question.label));
            let state = mark.map_or("right", |it| it.map_or("unknown", |it| if it.is_right() { "right" } else { "wrong" }));
            let answer = (question.task.shape() != Shape::Points || key.truth.clone().points().is_empty()).then(|| voice.answer(&key.truth));
            json!({"label": question.label, "svg": self.picture(copy, &key.alone(""), true).0, "answer": answer, "state": state})
        });
        let later = term.enrolled().skip_while(|it| it.key != pupil.key).skip(1);
        let view = json!({
            "week": {"key": week.key, "name": week.name},
            "pupil": {"key": pupil.key, "name": pupil.student.to_string(), "score": result.map(|it| it.fraction())},
            "code": copy.file.sheet.code(),
            "copy": copy.key,
            "questions": Vec::from_iter(questions),
            "next": later.map(|it| it.key).find(|it| week.copy_of(*it).is_some()),
        });
        self.page("mark.html", view)
    }

    fn copy<'w>(&self, week: &'w Assignment) -> Answer<&'w Handout> {
        let key = self.key("copy")?;
        week.copies.iter().find(|it| it.key == key).ok_or(Refusal::NotFound)
    }

    /// Only what the teacher changed on the page is changed, so the child's own answers stay.
    pub(super) fn mark_by_key(&self) -> Answer {
        self.change(|file, term| {
            let (week, pupil) = (self.week(term)?, self.pupil(term)?.key);
            let copy = week
                .copy_of(pupil)
                .filter(|it| self.key("copy").ok() == Some(it.key))
                .ok_or(Refusal::NotFound)?;
            let earlier = week
                .papers
                .get(&pupil)
                .map(|it| Vec::from_iter(it.result.responses().map(|it| it.1)));
            let (mut responses, mut changed) = (Vec::new(), Vec::new());
            for (place, (_, question)) in copy.file.sheet.questions().enumerate() {
                let (was, now) = (
                    self.request.text(&format!("was{place}")),
                    self.request.text(&format!("is{place}")),
                );
                let now = if now.is_empty() && was != "unknown" { "right" } else { now };
                responses.push(match &earlier {
                    Some(earlier) if now == was || now.is_empty() => earlier[place].clone(),
                    _ if now.is_empty() => Response::Unknown,
                    _ => {
                        changed.push(&question.label);
                        Response::Marked(now == "right")
                    }
                });
            }
            let settled =
                changed.iter().try_for_each(|label| file.set_doubt(copy.key, label, None));
            Ok(settled.and_then(|()| file.answer(week.key, Some(pupil), copy, &responses)))
        })?;
        let next = self.key("next").map(|key| format!("{}&pupil={key}", self.link("/week/mark")));
        self.go(next.unwrap_or(self.link("/week")), [self.say("saved", &[])])
    }

    pub(super) fn undo(&self) -> Answer {
        self.change(|file, term| Ok(file.undo(self.week(term)?, self.pupil(term)?.key)))?;
        let pupil = self.key("pupil")?;
        self.shares().iter().for_each(|share| share.clear_seat(pupil));
        self.go(self.link("/week"), [self.say("undone", &[])])
    }

    fn doubt(&self, term: &Term, copy: &Handout, label: &str) -> Option<Value> {
        let (exercise, question) = copy.file.sheet.questions().find(|it| it.1.label == label)?;
        let owner = term.pupils.iter().find(|it| Some(it.key) == copy.owner);
        let name = owner.map_or_else(
            || self.say("spare", &[("name", &copy.file.stem)]),
            |it| it.student.to_string(),
        );
        let shape = match question.task.shape() {
            Shape::Verdict(_) => "verdict",
            Shape::Points => "points",
            Shape::Count => "count",
        };
        let alone = Mark::new(exercise, question, Response::Unknown, true).alone("");
        let board = (shape == "points").then(|| self.picture(copy, &alone, false));
        // The numbers on offer reach past the answer.
        let most = match question.task.solve(&exercise.position) {
            Solution::Route(Some(moves)) => (moves.len() + 5).max(11),
            _ => 11,
        };
        Some(
            json!({"most": most, "copy": copy.key, "label": label, "name": name, "shape": shape, "board": board}),
        )
    }

    pub(super) fn doubts(&self) -> Answer {
        let term = self.term()?;
        let week = self.week(&term)?;
        let in_order = week
            .copies
            .iter()
            .flat_map(|copy| copy.file.sheet.questions().map(move |it| (copy, &it.1.label)));
        let open = in_order.filter(|(copy, label)| {
            week.doubts.iter().any(|it| (it.0, &it.1) == (copy.key, label))
        });
        let doubts =
            Vec::from_iter(open.filter_map(|(copy, label)| self.doubt(&term, copy, label)));
        self.page(
            "doubts.html",
            json!({"week": {"key": week.key, "name": week.name}, "doubts": doubts}),
        )
    }

    pub(super) fn doubt_picture(&self) -> Answer {
        let copy = self.key("copy")?;
        let jpeg = self
            .class()?
            .with(Access::Read, |file, _| file.doubt(copy, self.request.text("label")))?;
        Ok(http::typed("image/jpeg", jpeg.ok_or(Refusal::NotFound)?))
    }

    pub(super) fn settle_doubt(&self) -> Answer {
        self.change(|file, term| {
            let (week, label) = (self.week(term)?, self.request.text("label"));
            let copy = self.copy(week)?;
            let found = copy.file.sheet.questions().enumerate().find(|(_, it)| it.1.label == label);
            let ((place, (_, question)), mut responses) =
                found.zip(week.answers_on(copy)).ok_or(Refusal::NotFound)?;
            let points = crate::words::join(self.request.all("point"), " ");
            let text = match self.request.text("answer") {
                "points" if points.is_empty() => return refuse("", "tap_points"),
                "points" => &points,
                text => text,
            };
            let answer = read_stored(text, question.task.shape()).ok_or(Refusal::NotFound)?;
            *responses.get_mut(place).ok_or(Refusal::NotFound)? = answer;
            Ok(file
                .set_doubt(copy.key, label, None)
                .and_then(|()| file.answer(week.key, copy.owner, copy, &responses)))
        })?;
        Ok(http::json(json!({"done": true})))
    }
}
