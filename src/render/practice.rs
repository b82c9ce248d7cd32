//! The self-checking page. Everything that its script says or marks is computed here.

use std::collections::{BTreeMap, HashMap};

use minijinja::Value;
use serde::Serialize;
use serde_json::json;

use super::diagram::{Frame, Scene, route_path};
use super::document::{Heading, LegendItem, Renderer, legend};
use super::key::KeyView;
use super::page::{Markup, Page};
use super::student::{in_coordinates, reason_choices};
use crate::grade::Mark;
use crate::problem::Error;
use crate::rules::{Point, Record};
use crate::worksheet::{
    Answer, Exercise, Layout, Points, Question, Response, SheetFile, Solution, Task, Verdict, Worksheet,
};

#[derive(Serialize)]
struct PracticeView {
    #[serde(flatten)]
    heading: Heading,
    intro: Option<Value>,
    legend: Vec<LegendItem>,
    example: Option<KeyView>,
    /// JSON that is safe inside a script element.
    data: Value,
}

/// Sentences and routes, each kept once: most of the 90 points share theirs with others.
#[derive(Default)]
struct Strings {
    places: HashMap<String, usize>,
    all: Vec<String>,
}

impl Strings {
    fn place(&mut self, text: String) -> usize {
        *self.places.entry(text).or_insert_with_key(|text| {
            self.all.push(text.clone());
            self.all.len() - 1
        })
    }
}

impl Renderer {
    pub(crate) fn practice_page(&self, file: &SheetFile) -> Result<String, Error> {
        let sheet = &file.sheet;
        let page = Page { layout: Layout::Standard, ..self.page(sheet, Markup::Html) };
        let mut strings = Strings::default();
        let mut questions = Vec::new();
        for (exercise, plain_moves) in sheet.exercises.iter().zip(in_coordinates(sheet, page.voice.notation))
        {
            let page =
                Page { voice: if plain_moves { page.voice.in_coordinates() } else { page.voice }, ..page };
            questions.extend(
                exercise
                    .questions
                    .iter()
                    .map(|question| page.practice(sheet, exercise, question, &mut strings)),
            );
        }
        let words = ["practice", "answer", "slip", "join", "page", "ask"]
            .map(|section| (section, &page.voice.words.sections[section]));
        let items = questions.len() * 10;
        let data = json!({
            "sheet": file.stem,
            "code": sheet.code(),
            "student": sheet.student,
            "points": Point::all().map(|point| point.to_string()).collect::<Vec<_>>(),
            "words": BTreeMap::from(words),
            "strings": strings.all,
            "questions": questions,
        });
        let view = PracticeView {
            heading: self.heading(file, &mut BTreeMap::new()),
            intro: page.rich(&sheet.intro),
            legend: legend(page, sheet, true),
            example: sheet.example.as_ref().map(|example| page.for_example(example, String::new())),
            data: Value::from_safe_string(data.to_string().replace('<', "\\u003c")),
        };
        self.templates.render("practice.html", &view, items)
    }
}

impl Page<'_> {
    fn practice(
        self,
        sheet: &Worksheet,
        exercise: &Exercise,
        question: &Question,
        strings: &mut Strings,
    ) -> serde_json::Value {
        let (voice, position, task) = (self.voice, &exercise.position, question.task);
        let svg = |answered| {
            self.diagram(exercise, std::slice::from_ref(question), answered, String::new()).svg.to_string()
        };
        let mark = |answer: Answer| Mark::new(exercise, question, Response::Given(answer), false);
        let truth = task.solve(position);
        let explore = |point: Point| {
            let (sentence, record) = voice.about_point(position, task, &truth, point);
            [strings.place(sentence), strings.place(record.as_ref().map(route_path).unwrap_or_default())]
        };
        let marking = match (&truth, task) {
            (Solution::Record(record), Task::Proposal(..)) => {
                self.proposal_marking(sheet, exercise, question, record)
            }
            (Solution::Points(points), _) => json!({
                "type": "points",
                "right": points.iter().map(Point::to_string).collect::<Vec<_>>(),
                "hints": {
                    "missing": voice.hint(&mark(Answer::Points(Points::new()))),
                    "extra": voice.hint(&mark(Answer::Points(Point::all().collect()))),
                },
            }),
            _ => json!({
                "type": "moves",
                "right": if let Answer::Moves(moves) = Answer::from(&truth) { moves } else { None },
                "hints": {
                    "none": voice.hint(&mark(Answer::Moves(None))),
                    "few": voice.hint(&mark(Answer::Moves(Some(0)))),
                    "many": voice.hint(&mark(Answer::Moves(Some(usize::MAX)))),
                },
            }),
        };
        let prompt = self.prompt(exercise, question, &|mv| voice.write(position, mv));
        let worded = self.paragraph(&voice.ask(exercise, task)).to_string();
        let own = self.rich(&exercise.wording).map(|text| {
            text.to_string() + if prompt.text.is_some() && prompt.kind != "proposal" { &worded } else { "" }
        });
        json!({
            "label": question.label,
            "title": self.plain(&exercise.title),
            "after": voice.after(exercise),
            "questionHtml": own.unwrap_or(worded),
            "move": prompt.text.filter(|_| prompt.kind == "proposal"),
            "svg": svg(false),
            "answerSvg": svg(true),
            "area": Frame::around(&Scene::asking(position, &[(task, String::new())]), self.look).points_area(),
            "pieces": position.pieces().map(|(point, piece)| (point.to_string(), voice.piece_on(point, piece))).collect::<BTreeMap<_, _>>(),
            "marking": marking,
            "answer": voice.pair(voice.words.word("record", "answer"), &voice.full_answer(&mark(Answer::from(&truth)))),
            "why": voice.reasons(position, task),
            // An exercise's explanation may answer its later questions.
            "explanationHtml": self.rich(&exercise.explanation).filter(|_| exercise.questions.last().is_some_and(|last| last.label == question.label)).map(|it| it.to_string()),
            "explore": Point::all().map(explore).collect::<Vec<_>>(),
        })
    }

    /// For each part that is asked: the right choices, a hint, and what to say of each wrong choice.
    fn proposal_marking(
        self,
        sheet: &Worksheet,
        exercise: &Exercise,
        question: &Question,
        record: &Record,
    ) -> serde_json::Value {
        let (voice, ask) = (self.voice, question.task.marked_parts(false));
        let right = Verdict::from(record);
        let part = |name: &str, title: &str, choices: Vec<(String, String, Verdict)>| {
            let marks: Vec<Mark> = choices
                .iter()
                .map(|(.., given)| {
                    Mark::new(exercise, question, Response::Given(Answer::Verdict(*given)), false)
                })
                .collect();
            let choice = |((code, text, _), mark): (&(String, String, Verdict), &Mark)| {
                let reminder = voice
                    .reminder(&exercise.position, question.task)
                    .filter(|_| name == "result" && !mark.is_right());
                let slips: Vec<String> =
                    voice.slips(mark).into_iter().chain(reminder.map(str::to_owned)).collect();
                json!({"code": code, "text": text, "right": mark.is_right(), "slips": slips})
            };
            let hint = marks.iter().find(|mark| !mark.is_right()).map(|mark| voice.hint(mark));
            json!({"name": name, "title": title, "hint": hint, "choices": choices.iter().zip(&marks).map(choice).collect::<Vec<_>>()})
        };
        let result = |passes: bool| {
            (
                if passes { "pass" } else { "fail" }.to_owned(),
                voice.yes_or_no(passes).to_owned(),
                Verdict { passes: Some(passes), ..right },
            )
        };
        let reason = |reason: crate::rules::Reason| {
            (
                reason.code().to_owned(),
                voice.reason(reason).to_owned(),
                Verdict { passes: right.passes.filter(|_| ask.result), reason: Some(reason), ..right },
            )
        };
        let via = |point: Option<Point>| {
            (
                point.map_or("none".to_owned(), |point| point.to_string()),
                voice.point_or_none(point),
                Verdict { via: Some(point), ..right },
            )
        };
        let via_name = record
            .piece
            .and_then(|piece| voice.via_name(piece.kind))
            .unwrap_or(voice.words.word("via", "line"));
        let reasons = reason_choices(sheet, exercise, record.mv);
        let parts = [
            ask.result.then(|| {
                part("result", voice.words.word("ask", "any-proposal"), vec![result(true), result(false)])
            }),
            ask.reason.then(|| {
                part("reason", voice.words.word("ask", "why"), reasons.iter().copied().map(reason).collect())
            }),
            ask.via.then(|| part("via", via_name, Point::all().map(Some).chain([None]).map(via).collect())),
        ];
        // Without a result to give, a reason on the wrong side of pass and fail loses the whole mark.
        let losing: Vec<&str> = match ask.result {
            true => vec![if record.passes() { "fail" } else { "pass" }],
            false => reasons.iter().filter(|it| it.passes() != record.passes()).map(|it| it.code()).collect(),
        };
        json!({"type": "parts", "parts": parts.into_iter().flatten().collect::<Vec<_>>(), "losing": losing})
    }
}
