//! The self-checking page. Every score and sentence that its script shows is computed here.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::diagram::{Frame, route_path};
use super::key::KeyView;
use super::page::{LegendItem, Markup, Page};
use super::renderer::{Heading, Renderer};
use super::student::{in_coordinates, reason_choices};
use crate::diagnostic::Error;
use crate::grade::Mark;
use crate::question::{Answer, Points, Response, Scene, Solution, Verdict};
use crate::rules::{Point, Reason, Record};
use crate::worksheet::{Exercise, Layout, Question, SheetFile};

#[derive(Serialize)]
struct PracticeView {
    #[serde(flatten)]
    heading: Heading,
    intro: Option<Value>,
    legend: Vec<LegendItem>,
    example: Option<KeyView>,
    /// `Data` as JSON that is safe inside a script element.
    data: Value,
}

#[derive(Serialize)]
struct Data<'a> {
    sheet: &'a str,
    code: String,
    student: Option<&'a str>,
    points: Vec<Point>,
    words: BTreeMap<&'a str, &'a BTreeMap<String, String>>,
    strings: Vec<String>,
    questions: Vec<QuestionData>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct QuestionData {
    label: String,
    title: Option<String>,
    after: Option<String>,
    question_html: String,
    r#move: Option<String>,
    svg: String,
    answer_svg: String,
    area: [f64; 4],
    pieces: BTreeMap<Point, String>,
    marking: Marking,
    answer: String,
    why: Vec<String>,
    explanation_html: Option<String>,
    /// For each point, the places in `strings` of a sentence and a route.
    explore: Vec<[usize; 2]>,
}

type Hints = BTreeMap<&'static str, String>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Marking {
    /// `scores` is by the chosen codes, with `right` or `wrong` for a point.
    Parts { parts: Vec<Part>, losing: Vec<String>, scores: BTreeMap<String, f64> },
    /// `scores` is by the number of right points chosen, then of others.
    Points { right: Points, hints: Hints, scores: Vec<Vec<f64>> },
    /// `scores` has a wrong answer's, then the right one's.
    Moves { right: Option<usize>, hints: Hints, scores: [f64; 2] },
}

#[derive(Serialize)]
struct Part {
    name: &'static str,
    title: String,
    hint: Option<String>,
    choices: Vec<ChoiceData>,
}

#[derive(Serialize)]
struct ChoiceData {
    code: String,
    text: String,
    right: bool,
    slips: Vec<String>,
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
    pub(crate) fn practice_page(&self, file: &SheetFile, out: &mut dyn Write) -> Result<(), Error> {
        let sheet = &file.sheet;
        let page = Page { layout: Layout::Standard, ..self.page(sheet, Markup::Html) };
        let (mut strings, mut questions) = (Strings::default(), Vec::new());
        for (exercise, plain_moves) in
            sheet.exercises.iter().zip(in_coordinates(sheet, page.voice.notation))
        {
            let page = Page {
                voice: if plain_moves { page.voice.in_coordinates() } else { page.voice },
                ..page
            };
            let each = exercise.questions.iter().map(|question| Asked { page, exercise, question });
            questions.extend(each.map(|asked| asked.data(&mut strings)));
        }
        let sections = ["practice", "answer", "slip", "join", "page", "ask"];
        let data = Data {
            sheet: &file.stem,
            code: sheet.code(),
            student: sheet.student.as_deref(),
            points: Point::all().collect(),
            words: sections.map(|section| (section, &page.voice.words.sections[section])).into(),
            strings: strings.all,
            questions,
        };
        let json = serde_json::to_string(&data).unwrap_or_default();
        let view = PracticeView {
            heading: self.heading(file),
            intro: page.rich(&sheet.intro),
            legend: page.legend(sheet, true),
            example: sheet.example.as_ref().map(|example| page.for_example(example, String::new())),
            data: Value::from_safe_string(json.replace('<', "\\u003c")),
        };
        self.templates.render("practice.html", &view, data.questions.len() * 10, out)
    }
}

#[derive(Clone, Copy)]
struct Asked<'a> {
    page: Page<'a>,
    exercise: &'a Exercise,
    question: &'a Question,
}

impl Asked<'_> {
    fn mark(self, answer: Answer) -> Mark {
        Mark::new(self.exercise, self.question, Response::Given(answer), false)
    }

    fn data(self, strings: &mut Strings) -> QuestionData {
        let Self { page, exercise, question } = self;
        let (voice, position, task) = (page.voice, &exercise.position, question.task);
        let svg = |answered| {
            page.diagram(exercise, std::slice::from_ref(question), answered, String::new())
                .svg
                .to_string()
        };
        let truth = task.solve(position);
        let explore = |point: Point| {
            let (sentence, record) = task.probe(voice, position, point);
            [
                strings.place(sentence),
                strings.place(record.as_ref().map(route_path).unwrap_or_default()),
            ]
        };
        let worded = page.paragraph(&task.ask(voice, position)).to_string();
        let is_one_part = exercise.questions.len() > 1 && task.proposal().is_none();
        let own = page
            .rich(&exercise.wording)
            .map(|text| text.to_string() + if is_one_part { &worded } else { "" });
        // An exercise's explanation may answer its later questions.
        let is_last = exercise.questions.last().is_some_and(|last| last.label == question.label);
        QuestionData {
            label: question.label.clone(),
            title: page.plain(&exercise.title),
            after: voice.after(exercise),
            question_html: own.unwrap_or(worded),
            r#move: task.proposal().map(|it| voice.write(position, it.mv)),
            svg: svg(false),
            answer_svg: svg(true),
            area: Frame::around(&Scene::asking(position, &[(task, String::new())]), page.look)
                .points_area()
                .map(f64::from),
            pieces: position
                .pieces()
                .map(|(point, piece)| (point, voice.piece_on(point, piece)))
                .collect(),
            marking: self.marking(&truth),
            answer: voice.pair(
                voice.words.word("record", "answer"),
                &voice.full_answer(&self.mark((&truth).into())),
            ),
            why: task.why(voice, position),
            explanation_html: page
                .rich(&exercise.explanation)
                .filter(|_| is_last)
                .map(|it| it.to_string()),
            explore: Point::all().map(explore).collect(),
        }
    }

    fn marking(self, truth: &Solution) -> Marking {
        let hint = |(name, answer): (&'static str, Answer)| {
            (name, self.page.voice.hint(&self.mark(answer)))
        };
        let score = |answer: Answer| answer.score(truth, self.question.task.shape().parts());
        match truth {
            Solution::Record(record) => self.parts(record),
            Solution::Points(right) => {
                let others = || Point::all().filter(|point| !right.contains(point));
                let chosen = |hits, extras| {
                    right.iter().copied().take(hits).chain(others().take(extras)).collect()
                };
                let row = |hits| {
                    (0..=others().count())
                        .map(|extras| score(Answer::Points(chosen(hits, extras))))
                        .collect()
                };
                let wrong = [("missing", Points::new()), ("extra", Point::all().collect())];
                let hints = wrong.map(|(name, points)| hint((name, Answer::Points(points)))).into();
                Marking::Points {
                    right: right.clone(),
                    hints,
                    scores: (0..=right.len()).map(row).collect(),
                }
            }
            Solution::Route(route) => {
                let (right, many) = (route.as_ref().map(Vec::len), Some(usize::MAX));
                let wrong = [("none", None), ("few", Some(0)), ("many", many)];
                let hints = wrong.map(|(name, moves)| hint((name, Answer::Moves(moves)))).into();
                Marking::Moves {
                    right,
                    hints,
                    scores: [many, right].map(|it| score(Answer::Moves(it))),
                }
            }
        }
    }

    /// For each part that is asked: the right choices, a hint, and what to say of each wrong choice.
    fn parts(self, record: &Record) -> Marking {
        let (voice, ask) = (self.page.voice, self.question.task.shape().parts());
        let right = Verdict { passes: ask.result.then(|| record.passes()), ..record.into() };
        let reasons = reason_choices(self.page.has_empty_start, self.exercise, record.mv);
        let results = [("pass", true), ("fail", false)];
        let result = |(code, passes): (&str, bool)| {
            (
                code.to_owned(),
                voice.yes_or_no(passes).to_owned(),
                Verdict { passes: Some(passes), ..right },
            )
        };
        let reason = |it: &Reason| {
            (
                it.code().to_owned(),
                voice.reason(*it).to_owned(),
                Verdict { reason: Some(*it), ..right },
            )
        };
        let via = |point: Option<Point>| {
            let code = point.map_or("none".to_owned(), |point| point.to_string());
            (code, voice.point_or_none(point), Verdict { via: Some(point), ..right })
        };
        let via_name = record.piece.and_then(|piece| voice.via_name(piece.kind));
        let points = Point::all().map(Some).chain([None]);
        let parts = [
            ask.result.then(|| {
                self.part("result", voice.words.word("ask", "any-proposal"), results.map(result))
            }),
            ask.reason.then(|| {
                self.part("reason", voice.words.word("ask", "why"), reasons.iter().map(reason))
            }),
            ask.via.then(|| {
                self.part(
                    "via",
                    via_name.unwrap_or(voice.words.word("via", "line")),
                    points.map(via),
                )
            }),
        ];
        let mut scores = BTreeMap::new();
        for (result, passes) in results {
            for (reason, (via, point)) in reasons.iter().flat_map(|it| {
                [(it, ("right", record.via())), (it, ("wrong", Some(record.mv.from())))]
            }) {
                let codes = [
                    ask.result.then_some(result),
                    ask.reason.then(|| reason.code()),
                    ask.via.then_some(via),
                ];
                let (passes, reason) =
                    (ask.result.then_some(passes), ask.reason.then_some(*reason));
                let given =
                    Answer::Verdict(Verdict { passes, reason, via: ask.via.then_some(point) });
                scores.insert(
                    crate::words::join(codes.into_iter().flatten(), " "),
                    self.mark(given).score,
                );
            }
        }
        // Without a result to give, a reason on the wrong side of pass and fail loses the whole mark.
        let first: Vec<_> = if ask.result {
            results.map(result).into()
        } else {
            reasons.iter().map(reason).collect()
        };
        let losing =
            first.into_iter().filter(|(.., given)| given.has_wrong_result(record)).map(|it| it.0);
        Marking::Parts {
            parts: parts.into_iter().flatten().collect(),
            losing: losing.collect(),
            scores,
        }
    }

    fn part(
        self,
        name: &'static str,
        title: &str,
        choices: impl IntoIterator<Item = (String, String, Verdict)>,
    ) -> Part {
        let (voice, mut hint) = (self.page.voice, None);
        let reminder = voice
            .reminder(&self.exercise.position, self.question.task)
            .filter(|_| name == "result");
        let choice = |(code, text, given)| {
            let mark = self.mark(Answer::Verdict(given));
            let mut slips = voice.slips(&mark);
            if !mark.is_right() {
                hint.get_or_insert_with(|| voice.hint(&mark));
                slips.extend(reminder.map(str::to_owned));
            }
            ChoiceData { code, text, right: mark.is_right(), slips }
        };
        let choices = choices.into_iter().map(choice).collect();
        Part { name, title: title.to_owned(), hint, choices }
    }
}
