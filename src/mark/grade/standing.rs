//! The one rule for which of a question's recorded answers counts.
//!
//! | A later answer from | Does this |
//! |---|---|
//! | A tap | Counts, and only another tap changes it |
//! | A table | Counts, unless it is `?` |
//! | A device | Fills a gap or a blank, so only a first try counts |
//! | A photo | Fills a gap or a blank. If it is unclear or disagrees, the teacher is asked |
//! | An absence | Withdraws what tables said before it, and nothing else |
//!
//! A tap of `?` is "Keep my mark": it ends the doubt about one photo, and changes nothing.

use super::AnswerKey;
use crate::sheet::question::Response;

/// How an answer reached the class file.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Way {
    Photo,
    Table,
    /// The teacher's own mark, or her reading of an unclear photo.
    Tap,
    /// The child's, on a shared page.
    Device,
    /// From version 1 of the class file, which did not say.
    Earlier,
}

/// An answer as the class file has it.
#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    pub(crate) key: AnswerKey,
    pub(crate) way: Way,
    /// In local time, to the minute.
    pub(crate) at: Option<String>,
    pub(crate) response: Response,
    pub(crate) has_picture: bool,
    /// The photo that the teacher was asked about, if this is her reply.
    pub(crate) settles: Option<AnswerKey>,
    /// It says that the child was away. Its response is unknown.
    pub(crate) is_absence: bool,
}

/// Where a question stands after all that was recorded of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing<'a> {
    pub(crate) counted: Option<&'a Recorded>,
    /// A photo that the teacher has yet to look at. Until then, `counted` stands.
    pub(crate) doubt: Option<&'a Recorded>,
}

impl<'a> Standing<'a> {
    /// `history` is oldest first. `is_right` lets a child's answer be held against a teacher's mark.
    pub(crate) fn after(history: &'a [Recorded], is_right: impl Fn(&Response) -> bool) -> Self {
        let mut standing = Self::default();
        let last_absence = history.iter().rposition(|it| it.is_absence);
        for (place, answer) in history.iter().enumerate() {
            let is_withdrawn = answer.way == Way::Table && Some(place) < last_absence;
            if is_withdrawn || answer.is_absence {
                continue;
            }
            let is_known = answer.response != Response::Unknown;
            let counts = Self { counted: Some(answer), doubt: None };
            let is_same_photo = |earlier: &Recorded| {
                earlier.way == Way::Photo && earlier.response == answer.response
            };
            standing = match answer.way {
                Way::Tap if is_known => counts,
                Way::Tap if standing.doubt.map(|it| it.key) == answer.settles => {
                    Self { doubt: None, ..standing }
                }
                Way::Table | Way::Earlier if is_known && !standing.is_tapped() => counts,
                Way::Earlier if answer.has_picture => Self { doubt: Some(answer), ..standing },
                Way::Device if standing.has_room_for(answer) => counts,
                Way::Photo if !history[..place].iter().any(is_same_photo) => {
                    standing.after_photo(answer, &is_right)
                }
                _ => standing,
            };
        }
        standing
    }

    fn after_photo(self, photo: &'a Recorded, is_right: impl Fn(&Response) -> bool) -> Self {
        let doubted = Self { doubt: Some(photo), ..self };
        // A clear picture does not overrule an unclear one, which may show a later correction.
        if self.doubt.is_some() {
            return self;
        }
        match (self.response(), &photo.response) {
            (_, Response::Unknown) if self.is_tapped() => self,
            // The page is no longer blank, so it must not score 0 meanwhile.
            (Response::Unanswered, Response::Unknown) => Self { counted: None, ..doubted },
            (_, Response::Unknown) => doubted,
            _ if self.has_room_for(photo) => Self { counted: Some(photo), doubt: None },
            // It may have been taken before the page was done.
            (_, Response::Unanswered) => self,
            (Response::Marked(was_right), seen) if was_right == is_right(seen) => self,
            (known, seen) if known.agrees_with(seen) => self,
            _ => doubted,
        }
    }

    pub(crate) fn response(self) -> Response {
        self.counted.map_or(Response::Unknown, |answer| answer.response.clone())
    }

    /// Whether nothing counts, and nothing is asked about.
    pub(crate) fn is_empty(self) -> bool {
        self.counted.is_none() && self.doubt.is_none()
    }

    fn is_tapped(self) -> bool {
        self.counted.is_some_and(|answer| answer.way == Way::Tap)
    }

    /// A blank takes the place of nothing; an answer takes that of a blank too.
    fn has_room_for(self, answer: &Recorded) -> bool {
        let is_given = matches!(answer.response, Response::Given(_));
        match self.response() {
            Response::Unknown => is_given || self.doubt.is_none(),
            Response::Unanswered => is_given && !self.is_tapped(),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::words::Choice;
    use crate::mark::tables::{read_stored, stored};
    use crate::sheet::question::{Ask, Shape};

    /// What counts, and what is asked about, after answers such as `photo:yes, tap:wrong`. Yes is right.
    fn after(history: &str) -> (String, Option<String>) {
        let recorded = |text: &str| {
            let (way, given) = text.split_once(':').unwrap();
            Recorded {
                key: AnswerKey(0),
                way: Way::named(way).unwrap(),
                at: None,
                response: read_stored(&given.replace("absent", "?"), Shape::Verdict(Ask::USUAL))
                    .unwrap(),
                has_picture: false,
                settles: Some(AnswerKey(0)),
                is_absence: given == "absent",
            }
        };
        let history = Vec::from_iter(history.split(", ").map(recorded));
        let standing = Standing::after(&history, |it| stored(it).starts_with("yes"));
        (stored(&standing.response()), standing.doubt.map(|it| stored(&it.response)))
    }

    #[test]
    fn each_way_changes_only_what_it_may() {
        for (history, counted, doubt) in [
            ("table:yes, tap:wrong, table:yes", "wrong", None),
            ("tap:wrong, tap:right", "right", None),
            ("photo:no, table:yes", "yes", None),
            ("table:yes, table:?", "yes", None),
            ("photo:?, table:yes", "yes", None),
            ("device:no, device:yes", "no", None),
            ("device:, device:yes", "yes", None),
            ("device:no, device:", "no", None),
            ("photo:?, device:", "?", Some("?")),
            ("photo:, photo:yes", "yes", None),
            ("photo:yes, photo:", "yes", None),
            ("photo:, photo:?", "?", Some("?")),
            ("photo:?, photo:yes", "?", Some("?")),
            ("photo:yes, photo:no", "yes", Some("no")),
            ("table:right, photo:yes", "right", None),
            ("device:yes clear, photo:yes", "yes clear", None),
            ("tap:wrong, photo:yes", "wrong", Some("yes")),
            ("photo:yes, tap:wrong, photo:yes", "wrong", None),
            ("photo:?, tap:no, photo:?", "no", None),
            ("tap:, photo:yes", "", Some("yes")),
            ("device:no leg-blocked, photo:yes, tap:?", "no leg-blocked", None),
            ("table:yes, table:absent", "?", None),
            ("photo:no, table:yes, table:absent", "no", None),
            ("tap:absent, photo:yes", "yes", None),
        ] {
            assert_eq!(after(history), (counted.into(), doubt.map(String::from)), "{history}");
        }
    }
}
