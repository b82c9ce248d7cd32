//! The certificates that end a term.

use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::diagram::Icon;
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::mark::grade::{Enrolment, Skill, Term};
use crate::xiangqi::rules::{Kind, Piece, Side};

#[derive(Serialize)]
struct CertificatesView<'a> {
    #[serde(flatten)]
    heading: Heading,
    class: &'a str,
    was_in_class: String,
    /// Red's, and then Black's.
    pieces: [Vec<Value>; 2],
    children: Vec<ChildView>,
}

#[derive(Serialize)]
struct ChildView {
    name: String,
    /// How much the child has done, unless that is nothing.
    work: Option<String>,
    /// Each with a picture.
    skills: Vec<(Value, String)>,
}

impl Renderer {
    pub(crate) fn certificates(
        &self,
        class: &str,
        term: &Term,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let Page { look, explainer, .. } = self.page(&term.lead().sheet, Markup::Html);
        let picture =
            |kind: &Kind| Value::from_safe_string(look.piece(Piece::new(Side::Red, *kind)));
        let army = |side| {
            let pieces = Kind::ALL.iter().map(|kind| look.piece(Piece::new(side, *kind)));
            pieces.map(Value::from_safe_string).collect()
        };
        let worded = |skill: Skill| {
            let picture = match skill {
                Skill::Moves(kind) => picture(&kind),
                _ => Value::from_safe_string(look.icon(Icon::Star).svg()),
            };
            (picture, explainer.words.word("certificate", skill.code()).to_owned())
        };
        let names = term.public_names();
        let work = |it: &Enrolment| {
            let scores = term.assignments.iter().map(|assignment| assignment.score_of(it.key));
            let right: usize = scores.map(|score| score.right).sum();
            (right > 0).then(|| explainer.words.say("certificate", "work", &[("count", &right)]))
        };
        let child = |it: &Enrolment| ChildView {
            work: work(it),
            name: names.of(&it.student).to_string(),
            skills: term.skills_shown(it.key).into_iter().map(worded).collect(),
        };
        let view = CertificatesView {
            heading: self.heading(&term.lead().for_student(None)),
            class,
            was_in_class: explainer.words.say("certificate", "was-in", &[("class", &class)]),
            pieces: [Side::Red, Side::Black].map(army),
            children: term.enrolled().map(child).collect(),
        };
        self.templates.render("certificates.html", &view, view.children.len(), out)
    }
}
