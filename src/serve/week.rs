//! One assignment: its page, its printing and its results.

use serde_json::json;

use super::http;
use super::visit::{Answer, Refusal, Visit, refuse};
use crate::class::ClassSet;
use crate::diagnostic::Problem;
use crate::grade::{Pupil, Results};
use crate::render::{Renderer, answer_workbook, gradebook};
use crate::worksheet::Layout;

impl Visit<'_> {
    pub(super) fn week_page(&self) -> Answer {
        let term = self.term()?;
        let (week, shares) = (self.week(&term)?, self.shares());
        let pupil = |pupil: &Pupil| {
            let (copy, result) =
                (week.copy_of(pupil.key), week.papers.get(&pupil.key).map(|it| &it.result));
            (!pupil.has_left || result.is_some()).then(|| {
                json!({
                    "key": pupil.key,
                    "name": pupil.student.to_string(),
                    "has_copy": copy.is_some(),
                    "has_paper": result.is_some(),
                    "score": result.filter(|it| it.has_answers()).map(|it| it.fraction()),
                    "unknown": result.map(|it| it.unmarked.len()),
                    "doubts": week.doubts.iter().filter(|it| copy.is_some_and(|copy| copy.key == it.0)).count(),
                    "seat": shares.iter().find_map(|it| it.seat_state(pupil.key, result.is_some())),
                })
            })
        };
        let has_named = week.copies.iter().any(|it| !it.is_spare());
        let spares =
            week.copies.iter().filter(|it| it.is_spare() && (has_named || it.unclaimed.is_some()));
        let spares = spares.map(|it| json!({"key": it.key, "stem": it.file.stem, "code": it.file.sheet.code(), "owner": it.owner, "has_answers": it.unclaimed.is_some()}));
        let view = json!({
            "week": {"key": week.key, "name": week.name, "date": week.date},
            "students": Vec::from_iter(term.pupils.iter().filter_map(pupil)),
            "spares": Vec::from_iter(spares),
            "doubts": week.doubts.len(),
            "scans": week.copies.iter().any(|it| it.file.sheet.style.layout == Some(Layout::Grid)),
            "marked": week.papers.values().filter(|it| it.result.has_answers()).count(),
            "shares": Vec::from_iter(shares.iter().map(|it| it.view())),
            "networks": self.networks(),
        });
        self.page("week.html", view)
    }

    pub(super) fn print(&self) -> Answer {
        let term = self.term()?;
        let mut set = self.week(&term)?.to_print(&term);
        if let Ok(pupil) = self.key("pupil") {
            set.files = Vec::from_iter(self.week(&term)?.copy_of(pupil).map(|it| it.file.clone()));
        }
        if set.files.is_empty() {
            Err(Refusal::NotFound)
        } else {
            self.print_document(set, self.link("/week"))
        }
    }

    pub(super) fn empty_table(&self) -> Answer {
        let term = self.term()?;
        let week = self.week(&term)?;
        let workbook = answer_workbook(&week.to_mark(&term).files, self.lang);
        Ok(http::download(
            &format!("{}.xlsx", week.name),
            workbook.map_err(|it| Problem::CannotWrite { cause: it.to_string() })?,
        ))
    }

    fn marked(&self) -> Answer<(Results, String)> {
        let term = self.term()?;
        let week = self.week(&term)?;
        let results = term.results(week);
        if results.students().is_empty() {
            refuse("", "nothing_marked")
        } else {
            Ok((results, week.name.clone()))
        }
    }

    pub(super) fn results(&self) -> Answer {
        let ((results, name), bar) = (self.marked()?, json!({"back": self.link("/week")}));
        match &*self.request.path {
            "/week/report" => self.document(bar, |out| self.renderer().class_report(&results, out)),
            "/week/slips" => self.document(bar, |out| Renderer::default().slips(&results, out)),
            _ => Ok(http::download(&format!("{name}.csv"), gradebook(&results))),
        }
    }

    pub(super) fn follow_up(&self) -> Answer {
        let (results, name) = self.marked()?;
        let set = ClassSet::follow_up(&results, &Renderer::default())?;
        let name = self
            .renderer()
            .voice(set.lead())
            .pair(&name, self.lang.catalog().word("report", "follow-up"));
        let key = self.change(|file, term| {
            let owners = file.keys_of(results.students().iter().map(|it| &it.student));
            Ok(owners.and_then(|owners| {
                file.assign(&Self::free_name(term, &name), None, &set.files, &owners)
            }))
        })?;
        self.go(
            format!("/week?class={}&week={key}", http::encoded(self.request.text("class"))),
            [self.say("follow_ups_made", &[])],
        )
    }

    pub(super) fn retitle(&self) -> Answer {
        let (Some(name), Some(date)) = (self.optional("name"), self.date()?) else {
            return if self.request.has("name") {
                refuse("date", "date_needed")
            } else {
                refuse("name", "name_needed")
            };
        };
        self.change(|file, term| {
            let week = self.week(term)?;
            let is_own = crate::words::comparable(&week.name) == crate::words::comparable(&name);
            if is_own || Self::free_name(term, &name) == name {
                Ok(file.retitle(week.key, &name, &date))
            } else {
                refuse("name", "name_taken")
            }
        })?;
        self.go(self.link("/week"), [self.say("saved", &[])])
    }

    pub(super) fn delete_week(&self) -> Answer {
        self.change(|file, term| Ok(file.delete(self.week(term)?.key)))?;
        self.stop_sharing(|_| true);
        self.go(self.link("/class"), [])
    }

    pub(super) fn give_spare(&self) -> Answer {
        self.change(|file, term| {
            let (week, key) = (self.week(term)?, self.key("copy")?);
            let spare = week
                .copies
                .iter()
                .find(|it| it.key == key && it.is_spare())
                .ok_or(Refusal::NotFound)?;
            let pupil =
                self.request.has("pupil").then(|| self.pupil(term)).transpose()?.map(|it| it.key);
            if pupil.and_then(|it| week.papers.get(&it)).is_some_and(|it| it.copy != key) {
                return refuse("pupil", "has_answers");
            }
            Ok(file.give(week, spare, pupil))
        })?;
        self.go(self.link("/week"), [self.say("saved", &[])])
    }
}
