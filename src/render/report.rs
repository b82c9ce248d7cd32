//! The class report, and the same marks as a gradebook's CSV.

use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use super::text::to_csv;
use crate::catalog::Fillers;
use crate::diagnostic::Error;
use crate::grade::{Idea, Mark, Results, StudentResult, rounded};
use crate::question::{Misconception, Response};
use crate::words::{Choice, join};

const IDEAS_SHOWN: usize = 4;
const COLUMNS: usize = 24;

#[derive(Serialize)]
struct ReportView {
    #[serde(flatten)]
    heading: Heading,
    marked: usize,
    average_percent: u32,
    beliefs: Vec<BeliefView>,
    columns: usize,
    ideas: Vec<IdeaView>,
    most_missed: Vec<MissedView>,
    students: Vec<StudentView>,
}

#[derive(Serialize)]
struct BeliefView {
    code: &'static str,
    name: String,
    students: Vec<String>,
    percent: u32,
}

#[derive(Serialize)]
struct IdeaView {
    slot: String,
    /// The label, where every student had the same one; else a number.
    short: String,
    name: String,
    tests: Option<String>,
    right: usize,
}

#[derive(Serialize)]
struct MissedView {
    idea: usize,
    missed_by: String,
    question: String,
    answer: String,
    why: Vec<String>,
    svg: Value,
}

#[derive(Serialize)]
struct StudentView {
    name: String,
    code: String,
    score: String,
    out_of: usize,
    has_answers: bool,
    results_only: bool,
    /// A sentence that names the questions with `?`.
    unmarked: Option<String>,
    /// One for each idea: right, part, wrong or empty; none where the student's sheet lacks it.
    cells: Vec<Option<CellView>>,
    advice: Vec<String>,
    lost: Vec<LostView>,
}

#[derive(Serialize)]
struct CellView {
    label: String,
    state: &'static str,
}

#[derive(Serialize)]
struct LostView {
    label: String,
    why: String,
}

impl Idea<'_> {
    fn view(&self, page: Page, number: usize) -> IdeaView {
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

    fn missed_view(&self, page: Page, idea: usize) -> MissedView {
        let (voice, (exercise, mark @ Mark { question, position, .. })) = (page.voice, self.sample);
        let (missed, count) = (self.missed(), self.marks.len());
        let counts: &Fillers = &[("missed", &missed), ("count", &count)];
        MissedView {
            idea,
            missed_by: voice.words.say("report", "missed-by", counts),
            question: voice.ask_with_move(position, question.task),
            answer: voice.full_answer(mark),
            why: question.task.why(voice, position),
            svg: page.svg_of(exercise, question, true),
        }
    }
}

impl Renderer {
    fn student_view(&self, marked: &StudentResult, place: usize, ideas: &[Idea]) -> StudentView {
        // A slip goes home, so it speaks its own sheet's language.
        let voice = self.voice(&marked.file.sheet);
        let cell = |mark: &&Mark| {
            let state = match mark.score {
                _ if mark.response == Response::Unanswered => "empty",
                1.0 => "right",
                0.0 => "wrong",
                _ => "part",
            };
            CellView { label: mark.question.label.clone(), state }
        };
        let label = |mark: &Mark| mark.question.label.clone();
        let lost = |mark| LostView { label: label(mark), why: voice.lost_mark(mark) };
        let advice = |belief: Misconception| voice.words.word("advice", belief.name()).to_owned();
        StudentView {
            name: marked.student.to_string(),
            code: marked.file.sheet.code(),
            score: rounded(marked.score()),
            out_of: marked.out_of(),
            has_answers: marked.has_answers(),
            results_only: marked.results_only,
            unmarked: voice.unmarked(marked),
            cells: ideas.iter().map(|idea| idea.marks.get(&place).map(cell)).collect(),
            advice: marked.findings.iter().map(|it| advice(it.misconception)).collect(),
            lost: marked.lost().map(lost).collect(),
        }
    }

    pub(crate) fn class_report(&self, results: &Results, out: &mut dyn Write) -> Result<(), Error> {
        let page = self.page(&results.lead().sheet, Markup::Html);
        let marked = results.present().count();
        let percent = |share: f64| (100.0 * share).round() as u32;
        let belief = |(belief, holders): (Misconception, Vec<&StudentResult>)| BeliefView {
            code: belief.name(),
            name: page.voice.words.word("belief", belief.name()).to_owned(),
            percent: percent(holders.len() as f64 / marked as f64),
            students: holders.iter().map(|it| it.student.to_string()).collect(),
        };
        let ideas = results.ideas();
        let most_missed = Idea::most_missed(&ideas).into_iter().take(IDEAS_SHOWN);
        let student = |(place, it)| self.student_view(it, place, &ideas);
        let view = ReportView {
            heading: self.heading(results.lead()),
            marked,
            average_percent: percent(results.average().unwrap_or(0.0)),
            beliefs: results.beliefs().into_iter().map(belief).collect(),
            columns: COLUMNS,
            ideas: ideas.iter().zip(1..).map(|(idea, number)| idea.view(page, number)).collect(),
            most_missed: most_missed.map(|place| ideas[place].missed_view(page, place)).collect(),
            students: results.students().iter().enumerate().map(student).collect(),
        };
        self.templates.render("report.html", &view, view.students.len() * (ideas.len() + 1), out)
    }
}

/// A row for each student. One with no answers has no score, since 0 would be a mark.
pub(crate) fn gradebook(results: &Results) -> String {
    let header = "student sheet score out_of percent misconceptions lost_marks marked_on";
    let row = |marked: &StudentResult| {
        let if_present = |text: String| if marked.has_answers() { text } else { String::new() };
        let marked_on = if marked.results_only { "results alone" } else { "everything asked" };
        vec![
            marked.name().to_owned(),
            marked.file.stem.clone(),
            if_present(rounded(marked.score())),
            marked.out_of().to_string(),
            if_present((100.0 * marked.score() / marked.out_of() as f64).round().abs().to_string()),
            join(marked.misconceptions(), " "),
            if_present(join(marked.lost().map(|mark| &mark.question.label), " ")),
            if_present(marked_on.to_owned()),
        ]
    };
    let mut rows: Vec<Vec<String>> = vec![header.split(' ').map(String::from).collect()];
    rows.extend(results.students().iter().map(row));
    if results.students().iter().any(|it| it.id().is_some()) {
        let ids = ["id"]
            .into_iter()
            .chain(results.students().iter().map(|it| it.id().unwrap_or_default()));
        rows.iter_mut().zip(ids).for_each(|(row, id)| row.push(id.to_owned()));
    }
    if results.students().iter().any(|it| !it.unmarked.is_empty()) {
        let labels = results.students().iter().map(|it| it.unmarked.join(" "));
        let column = ["unmarked".to_owned()].into_iter().chain(labels);
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
    }
    to_csv(&rows)
}
