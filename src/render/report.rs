//! The class report, and the same marks as a gradebook's CSV.

use std::collections::{BTreeMap, HashMap};

use minijinja::Value;
use serde::Serialize;

use super::document::{Heading, Renderer};
use super::page::{Markup, Page};
use super::text::to_csv;
use crate::grade::{Mark, Marked, rounded};
use crate::problem::Error;
use crate::words::{Choice, join};
use crate::worksheet::{Misconception, Response, Solution};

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

/// One idea's marks, by student. Variants are shuffled, so an idea is known by its slot.
struct Idea<'a> {
    slot: String,
    marks: BTreeMap<usize, &'a Mark<'a>>,
}

fn ideas<'a>(class: &'a [Marked<'a>]) -> Vec<Idea<'a>> {
    let mut ideas: Vec<Idea> = Vec::new();
    let mut places: HashMap<(&str, &str, usize), usize> = HashMap::new();
    for (student, marked) in class.iter().enumerate().filter(|(_, marked)| marked.has_answers()) {
        let mut repeats: HashMap<&str, usize> = HashMap::new();
        for mark in &marked.marks {
            let slot = mark.question.slot.as_ref().unwrap_or(&mark.question.label);
            let sheet = if mark.question.slot.is_some() { "" } else { &marked.file.stem };
            let repeat = *repeats.entry(slot).and_modify(|count| *count += 1).or_default();
            let place = *places.entry((sheet, slot, repeat)).or_insert_with(|| {
                ideas.push(Idea { slot: slot.clone(), marks: BTreeMap::new() });
                ideas.len() - 1
            });
            ideas[place].marks.insert(student, mark);
        }
    }
    // Repeats of a generated idea then stand side by side.
    ideas.sort_by_key(|idea| idea.sample().question.slot.clone());
    ideas
}

impl Idea<'_> {
    /// A question that someone missed, if anyone did.
    fn sample(&self) -> &Mark<'_> {
        let marks = || self.marks.values();
        marks().find(|mark| !mark.is_right()).or(marks().next()).expect("an idea is made with its first mark")
    }

    fn missed(&self) -> usize {
        self.marks.values().filter(|mark| !mark.is_right()).count()
    }

    fn view(&self, page: Page, number: usize) -> IdeaView {
        let (voice, sample) = (page.voice, self.sample());
        let (task, position) = (sample.question.task, &sample.exercise.position);
        let what = match &sample.truth {
            Solution::Record(record) => voice.reason(record.reason()).to_owned(),
            _ => voice.words.word("question-kind", task.code()).to_owned(),
        };
        let piece =
            task.subject_kind(position).filter(|_| !matches!(task, crate::worksheet::Task::Attackers(_)));
        IdeaView {
            slot: self.slot.clone(),
            short: if sample.question.slot.is_some() { number.to_string() } else { self.slot.clone() },
            name: piece.map_or(what.clone(), |kind| voice.pair(voice.words.word("kind", kind.code()), &what)),
            tests: Misconception::tested_by(position, task)
                .map(|belief| voice.words.word("belief", belief.name()).to_owned()),
            right: self.marks.len() - self.missed(),
        }
    }

    fn missed_view(&self, page: Page, idea: usize) -> MissedView {
        let (voice, sample) = (page.voice, self.sample());
        let (exercise, question) = (sample.exercise, sample.question);
        let written = page.prompt(exercise, question, &|mv| voice.write_both(&exercise.position, mv));
        let mv = written
            .text
            .filter(|_| written.kind == "proposal")
            .map(|text| format!(" {text}"))
            .unwrap_or_default();
        MissedView {
            idea,
            missed_by: voice.words.say(
                "report",
                "missed-by",
                &[("missed", &self.missed()), ("count", &self.marks.len())],
            ),
            question: voice.ask(exercise, question.task) + &mv,
            answer: voice.full_answer(sample),
            why: voice.reasons(&exercise.position, question.task),
            svg: page.diagram(exercise, std::slice::from_ref(question), true, String::new()).svg,
        }
    }
}

fn student_view(page: Page, marked: &Marked, student: usize, ideas: &[Idea]) -> StudentView {
    let cell = |mark: &&Mark| {
        let state = match mark.score {
            _ if mark.response == Response::Unanswered => "empty",
            1.0 => "right",
            0.0 => "wrong",
            _ => "part",
        };
        CellView { label: mark.question.label.clone(), state }
    };
    let lost = |mark: &Mark| LostView { label: mark.question.label.clone(), why: page.voice.lost_mark(mark) };
    StudentView {
        name: marked.student.clone(),
        code: marked.file.sheet.code(),
        score: rounded(marked.score()),
        out_of: marked.marks.len(),
        has_answers: marked.has_answers(),
        results_only: marked.results_only,
        cells: ideas.iter().map(|idea| idea.marks.get(&student).map(cell)).collect(),
        advice: marked
            .findings
            .iter()
            .map(|it| page.voice.words.word("advice", it.misconception.name()).to_owned())
            .collect(),
        lost: marked.marks.iter().filter(|mark| !mark.is_right()).map(lost).collect(),
    }
}

impl Renderer {
    /// `class` is never empty.
    pub(crate) fn class_report(&self, class: &[Marked]) -> Result<String, Error> {
        let page = self.page(&class[0].file.sheet, Markup::Html);
        let present: Vec<&Marked> = class.iter().filter(|marked| marked.has_answers()).collect();
        let percent = |part: f64| (100.0 * part / present.len().max(1) as f64).round() as u32;
        let belief = |belief: &Misconception| {
            let holders =
                class.iter().filter(|marked| marked.findings.iter().any(|it| it.misconception == *belief));
            let students: Vec<String> = holders.map(|marked| marked.student.clone()).collect();
            let name = page.voice.words.word("belief", belief.name()).to_owned();
            BeliefView { code: belief.name(), name, percent: percent(students.len() as f64), students }
        };
        let mut beliefs: Vec<BeliefView> =
            Misconception::ALL.iter().map(belief).filter(|it| !it.students.is_empty()).collect();
        beliefs.sort_by_key(|belief| std::cmp::Reverse(belief.students.len()));

        let ideas = ideas(class);
        let mut missed: Vec<(usize, &Idea)> =
            ideas.iter().enumerate().filter(|(_, idea)| idea.missed() > 0).collect();
        missed.sort_by_key(|(_, idea)| std::cmp::Reverse(idea.missed()));
        // A generated slot ends in the number of its repeat; one picture of each idea is enough.
        let mut shown = std::collections::HashSet::new();
        missed.retain(|(place, idea)| {
            shown.insert(idea.slot.rsplit_once('-').map_or(place.to_string(), |(name, _)| name.to_owned()))
        });
        let view = ReportView {
            heading: self.heading(class[0].file, &mut BTreeMap::new()),
            marked: present.len(),
            average_percent: percent(
                present.iter().map(|marked| marked.score() / marked.marks.len() as f64).sum(),
            ),
            beliefs,
            columns: COLUMNS,
            ideas: ideas.iter().zip(1..).map(|(idea, number)| idea.view(page, number)).collect(),
            most_missed: missed
                .iter()
                .take(IDEAS_SHOWN)
                .map(|(place, idea)| idea.missed_view(page, *place))
                .collect(),
            students: class
                .iter()
                .enumerate()
                .map(|(student, marked)| student_view(page, marked, student, &ideas))
                .collect(),
        };
        self.templates.render("report.html", &view, class.len() * (ideas.len() + 1))
    }
}

/// A row for each student. One with no answers has no score, since 0 would be a mark.
pub(crate) fn gradebook(class: &[Marked]) -> String {
    let header =
        ["student", "sheet", "score", "out_of", "percent", "misconceptions", "lost_marks", "marked_on"];
    let row = |marked: &Marked| {
        let if_present = |text: String| if marked.has_answers() { text } else { String::new() };
        vec![
            marked.student.clone(),
            marked.file.stem.clone(),
            if_present(rounded(marked.score())),
            marked.marks.len().to_string(),
            if_present((100.0 * marked.score() / marked.marks.len() as f64).round().abs().to_string()),
            join(marked.findings.iter().map(|finding| finding.misconception.name()), " "),
            if_present(join(
                marked.marks.iter().filter(|mark| !mark.is_right()).map(|mark| &mark.question.label),
                " ",
            )),
            if_present(if marked.results_only { "results alone" } else { "everything asked" }.to_owned()),
        ]
    };
    to_csv(
        &std::iter::once(header.map(String::from).to_vec()).chain(class.iter().map(row)).collect::<Vec<_>>(),
    )
}
