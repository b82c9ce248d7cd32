//! Children at work on a shared assignment. A name belongs to the first device that picks it, so
//! that no child sees another's marks. Each first try goes straight into the class file.

use std::collections::HashMap;
use std::sync::Mutex;

use serde_json::json;

use super::guard::{is_same, secret};
use super::http::{self, with_header};
use super::share::Share;
use super::visit::{Answer, Refusal, Visit, change};
use crate::grade::{Assignment, Handout, Key, Term};
use crate::job::locked;
use crate::load::read_stored;
use crate::question::Response;
use crate::render::Sitting;

const DEVICE: &str = "xqsheet-device";
/// The practice page is one file, with its script inside.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'";

pub(super) type Seats = HashMap<Key, Seat>;

#[derive(Default)]
pub(super) struct Seat {
    /// With none, the teacher has let any device take it.
    device: Option<String>,
    /// By the question's place. They do not count, and are not kept.
    second_tries: HashMap<usize, Response>,
    is_handed_in: bool,
}

impl Share {
    /// What the teacher's list says of a student.
    pub(super) fn seat_state(&self, pupil: Key, has_paper: bool) -> Option<&'static str> {
        match locked(self.seats.as_ref()?).get(&pupil) {
            Some(Seat { is_handed_in: true, .. }) => Some("handed_in"),
            Some(Seat { device: Some(_), .. }) => Some("working"),
            Some(_) => None,
            None => has_paper.then_some("locked"),
        }
    }

    pub(super) fn clear_seat(&self, pupil: Key) {
        self.seats.iter().for_each(|seats| drop(locked(seats).remove(&pupil)));
    }

    fn assignment<'t>(&self, term: &'t Term) -> Answer<&'t Assignment> {
        term.assignments.iter().find(|it| it.key == self.week).ok_or(Refusal::NotFound)
    }

    /// A student's copy, their first tries, and the two as a page shows them.
    fn sitting<'t>(
        &self,
        term: &'t Term,
        key: Key,
        seat: &Seat,
    ) -> Answer<(&'t Handout, Vec<Response>, Sitting)> {
        let (week, pupil) = (self.assignment(term)?, term.enrolled().find(|it| it.key == key));
        let (copy, pupil) = week.copy_of(key).zip(pupil).ok_or(Refusal::NotFound)?;
        let firsts = match week.papers.get(&key) {
            Some(paper) => Vec::from_iter(paper.result.responses().map(|it| it.1.clone())),
            None => copy.file.sheet.questions().map(|_| Response::Unknown).collect(),
        };
        let tries = |(place, first): (usize, &Response)| match first {
            Response::Unknown | Response::Unanswered => Vec::new(),
            first => [first].into_iter().chain(seat.second_tries.get(&place)).cloned().collect(),
        };
        let sitting = Sitting {
            file: copy.file.for_student(Some(pupil.student.clone())),
            tries: firsts.iter().enumerate().map(tries).collect(),
        };
        Ok((copy, firsts, sitting))
    }
}

impl Visit<'_> {
    /// Lets a child go on from any device.
    pub(super) fn release(&self) -> Answer {
        let pupil = self.key("pupil")?;
        for seats in self.shares().iter().filter_map(|it| it.seats.as_ref()) {
            let mut seats = locked(seats);
            let seat = seats.entry(pupil).or_default();
            (seat.device, seat.is_handed_in) = (None, false);
        }
        self.go(self.link("/week"), [self.say("released", &[])])
    }

    pub(super) fn sit(&self, share: &Share, seats: &Mutex<Seats>, path: &str) -> Answer {
        let device = self.request.cookie(DEVICE).filter(|it| it.len() == 32);
        if path.is_empty() {
            return if self.request.is_change {
                self.take_seat(share, seats, device)
            } else {
                self.names(share, None)
            };
        }
        let (pupil, mut seats) = (path.parse().map_err(|_| Refusal::NotFound)?, locked(seats));
        let is_own = |seat: &&mut Seat| {
            seat.device.as_deref().zip(device).is_some_and(|(own, given)| is_same(own, given))
        };
        match (seats.get_mut(&pupil).filter(is_own), self.request.is_change) {
            (Some(Seat { is_handed_in: true, .. }), false) => self.names(share, Some("thanks")),
            (None, false) => self.names(share, None),
            (None | Some(Seat { is_handed_in: true, .. }), true) => {
                Err(Refusal::Word("name_in_use"))
            }
            (Some(seat), true) => self.take_try(share, pupil, seat),
            (Some(seat), false) => {
                let (sitting, mut page) =
                    (share.sitting(&*share.class.term()?, pupil, seat)?.2, Vec::new());
                drop(seats);
                sitting.page(&share.class.term()?.public_names(), &mut page)?;
                Ok(with_header("content-security-policy", POLICY, http::html(page)))
            }
        }
    }

    fn names(&self, share: &Share, said: Option<&str>) -> Answer {
        let term = share.class.term()?;
        let week = share.assignment(&term)?;
        let public = term.public_names();
        let names = term
            .enrolled()
            .filter(|it| week.copy_of(it.key).is_some())
            .map(|it| json!({"key": it.key, "name": public.of(&it.student).to_string()}));
        self.page("names.html", json!({"title": week.name, "students": Vec::from_iter(names), "said": said.map(|key| self.say(key, &[]))}))
    }

    fn take_seat(&self, share: &Share, seats: &Mutex<Seats>, device: Option<&str>) -> Answer {
        let (term, pupil, mut seats) = (share.class.term()?, self.key("pupil")?, locked(seats));
        share.sitting(&term, pupil, &Seat::default())?;
        let device =
            device.map_or_else(secret, |it| Ok(it.to_owned())).map_err(|_| Refusal::NotFound)?;
        let is_free = match seats.get(&pupil) {
            Some(seat) => {
                !seat.is_handed_in && seat.device.as_deref().is_none_or(|own| is_same(own, &device))
            }
            None => !share.assignment(&term)?.papers.contains_key(&pupil),
        };
        if !is_free {
            return Err(Refusal::Word("name_in_use"));
        }
        let cookie = format!(
            "{DEVICE}={device}; Path={}; Max-Age=86400; HttpOnly; SameSite=Lax",
            share.root()
        );
        seats.entry(pupil).or_default().device = Some(device);
        Ok(with_header("set-cookie", &cookie, self.go(format!("{}{pupil}", share.root()), [])?))
    }

    /// A try that is sent again, after a dropped connection, counts once.
    fn take_try(&self, share: &Share, pupil: Key, seat: &mut Seat) -> Answer {
        let (place, attempt) =
            (self.number("question", 0..=100_000)?, self.number("attempt", 0..=2)?);
        let sitting = change(&share.class, |file, term| {
            let (copy, mut firsts, mut sitting) = share.sitting(term, pupil, seat)?;
            let mut is_new = place.is_none();
            if let Some(place) = place {
                let (_, question) =
                    copy.file.sheet.questions().nth(place).ok_or(Refusal::NotFound)?;
                let given = read_stored(self.request.text("answer"), question.task.shape());
                let given =
                    given.filter(|it| matches!(it, Response::Given(_))).ok_or(Refusal::NotFound)?;
                if attempt == Some(sitting.tries[place].len()) && !sitting.is_finished(place) {
                    is_new = sitting.tries[place].is_empty();
                    if is_new {
                        firsts[place] = given.clone()
                    } else {
                        drop(seat.second_tries.insert(place, given.clone()))
                    }
                    sitting.tries[place].push(given);
                }
            } else if self.request.has("done") {
                firsts
                    .iter_mut()
                    .filter(|it| **it == Response::Unknown)
                    .for_each(|it| *it = Response::Unanswered);
            } else {
                return Err(Refusal::NotFound);
            }
            Ok(if is_new { file.answer(share.week, Some(pupil), copy, &firsts) } else { Ok(()) }
                .map(|()| sitting))
        })?;
        seat.is_handed_in = place.is_none();
        Ok(http::json(place.map_or(json!({"done": true}), |place| sitting.question(place))))
    }
}
