//! The marks question by question, which teachers' own report templates can lay out.

use minijinja::Value;
use serde::Serialize;

use crate::catalog::Fillers;
use crate::grade::{Idea, Mark};
use crate::question::Misconception;
use crate::render::page::Page;
use crate::words::Choice;

#[derive(Serialize)]
pub(super) struct IdeaView {
    slot: String,
    /// The label, where every student had the same one; else a number.
    short: String,
    name: String,
    tests: Option<String>,
    right: usize,
}

#[derive(Serialize)]
pub(super) struct MissedView {
    idea: usize,
    missed_by: String,
    question: String,
    answer: String,
    why: Vec<String>,
    svg: Value,
}

impl Idea<'_> {
    pub(super) fn view(&self, page: Page, number: usize) -> IdeaView {
        let (voice, Mark { question, position, truth, .. }) = (page.voice, self.sample.1);
        let (task, words) = (question.task, voice.words);
        let reason = truth.record().map(|it| voice.reason(it.reason()));
        let what = reason.unwrap_or_else(|| words.word("question-kind", task.code()));
        let mover = task.mover(position).map(|kind| words.word("kind", kind.code()));
        IdeaView {
            slot: question.slot.as_ref().unwrap_or(&question.label).clone(),
            short: question.slot.as_ref().map_or(question.label.clone(), |_| number.to_string()),
            name: mover.map_or(what.to_owned(), |mover| voice.pair(mover, what)),
            tests: Misconception::tested_by(position, task)
                .map(|it| words.word("belief", it.name()).to_owned()),
            right: self.marks.len() - self.missed(),
        }
    }

    pub(super) fn missed_view(&self, page: Page, idea: usize) -> MissedView {
        let (voice, (exercise, mark @ Mark { question, position, .. })) = (page.voice, self.sample);
        let (missed, count) = (self.missed(), self.marks.len());
        let counts: &Fillers = &[("missed", &missed), ("count", &count)];
        MissedView {
            idea,
            missed_by: voice.words.say("report", "missed-by", counts),
            question: voice.ask_with_move(position, question.task),
            answer: voice.full_answer(mark),
            why: question.task.why(voice, position),
            svg: page.svg_of(exercise, question, true, page.look_for(exercise, false)),
        }
    }
}
