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
use crate::words::join;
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
    /// What stands on each point, for a screen reader.
    pieces: BTreeMap<Point, String>,
    marking: Marking,
    answer: String,
    why: Vec<String>,
    explanation_html: Option<String>,
    /// For each point, the places in `strings` of a sentence and a route.
    explore: Vec<[usize; 2]>,
}

const RESULTS: [(&str, bool); 2] = [("pass", true), ("fail", false)];

/// A choice's code and text, and the answer that has this choice and is otherwise right.
type Offer = (String, String, Verdict);
type Hints = BTreeMap<&'static str, String>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Marking {
    /// `scores` is by the chosen codes, with `right` or `wrong` for a point.
    Parts { parts: Vec<Part>, losing: Vec<String>, scores: BTreeMap<String, f64> },
    /// `scores` is by the number of right points chosen, then of others.
    /// With `single`, the question itself says that the answer is one point.
    Points { right: Points, single: bool, hints: Hints, scores: Vec<Vec<f64>> },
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

/// Sentences and routes, each kept once with its place: most of the 90 points share theirs.
type Places = HashMap<String, usize>;

impl Renderer {
    pub(crate) fn practice_page(&self, file: &SheetFile, out: &mut dyn Write) -> Result<(), Error> {
        let sheet = &file.sheet;
        let page = Page { layout: Layout::Standard, ..self.childs_page(sheet, Markup::Html) };
        let (mut strings, mut questions) = (Places::new(), Vec::new());
        for (exercise, plain_moves) in in_coordinates(sheet, page.voice.notation) {
            let page = Page { voice: page.voice_for(plain_moves), ..page };
            let each = exercise.questions.iter().map(|question| Asked { page, exercise, question });
            questions.extend(each.map(|asked| asked.data(&mut strings)));
        }
        let mut strings = Vec::from_iter(strings);
        strings.sort_by_key(|(_, place)| *place);
        let sections = ["practice", "answer", "slip", "join", "page", "ask"];
        let data = Data {
            sheet: &file.stem,
            code: sheet.code(),
            student: sheet.student.as_deref(),
            points: Point::all().collect(),
            words: sections.map(|section| (section, &page.voice.words.sections[section])).into(),
            strings: strings.into_iter().map(|(text, _)| text).collect(),
            questions,
        };
        let json = serde_json::to_string(&data).unwrap_or_default();
        let view = PracticeView {
            heading: self.heading(file),
            intro: page.rich(&sheet.intro),
            legend: page.legend(sheet, true),
            example: sheet.example.as_ref().map(|example| page.for_example(example, "")),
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

    fn data(self, strings: &mut Places) -> QuestionData {
        let Self { page, exercise, question } = self;
        let (voice, position, task) = (page.voice, &exercise.position, question.task);
        let svg = |answered| page.svg_of(exercise, question, answered).to_string();
        let truth = task.solve(position);
        let explore = |point: Point| {
            let (sentence, record) = task.probe(voice, position, point);
            let route = record.as_ref().map(route_path).unwrap_or_default();
            [sentence, route].map(|text| {
                let next = strings.len();
                *strings.entry(text).or_insert(next)
            })
        };
        let worded = page.paragraph(&task.ask(voice, position)).to_string();
        let is_one_part = exercise.questions.len() > 1 && task.proposal().is_none();
        let keeps_worded = is_one_part || task.written().is_some();
        let own = page.rich(&exercise.wording).map(|text| text.to_string());
        let own = own.map(|text| if keeps_worded { text + &worded } else { text });
        // An exercise's explanation may answer its later questions.
        let is_last = exercise.questions.last().is_some_and(|last| last.label == question.label);
        let explanation = page.rich(&exercise.explanation).filter(|_| is_last);
        let frame = Frame::around(
            &Scene::asking(position, &[(task, String::new())]),
            page.look_for(exercise, false),
        );
        let answer = voice.full_answer(&self.mark((&truth).into()));
        let pieces = position.pieces().map(|(at, piece)| (at, voice.piece_on(at, piece)));
        let star =
            |at: Point| (at, voice.pair(&at.to_string(), voice.words.word("page", "mark-star")));
        QuestionData {
            label: question.label.clone(),
            title: page.plain(&exercise.title),
            after: voice.after(exercise),
            question_html: own.unwrap_or(worded),
            r#move: task.proposal().map(|it| voice.write(position, it.mv)),
            svg: svg(false),
            answer_svg: svg(true),
            area: frame.points_area().map(f64::from),
            pieces: pieces.chain(task.stars().into_iter().map(star)).collect(),
            marking: self.marking(&truth),
            answer: voice.pair(voice.words.word("record", "answer"), &answer),
            why: task.why(voice, position),
            explanation_html: explanation.map(|it| it.to_string()),
            explore: Point::all().map(explore).collect(),
        }
    }

    fn marking(self, truth: &Solution) -> Marking {
        let hint = |answer| self.page.voice.hint(&self.mark(answer));
        let score = |answer: Answer| answer.score(truth, self.question.task.shape().parts());
        match truth {
            Solution::Record(record) => self.parts(record),
            Solution::Points(right) => {
                let others: Vec<Point> = Point::all().filter(|it| !right.contains(it)).collect();
                let cell = |hits, extras| {
                    let chosen = right.iter().take(hits).chain(&others[..extras]);
                    score(Answer::Points(chosen.copied().collect()))
                };
                let row = |hits| (0..=others.len()).map(|extras| cell(hits, extras)).collect();
                let scores = (0..=right.len()).map(row).collect();
                let wrong = [("missing", Points::new()), ("extra", Point::all().collect())];
                let hints = wrong.map(|(name, points)| (name, hint(Answer::Points(points)))).into();
                let single = self.question.task.written().is_some();
                Marking::Points { right: right.clone(), single, hints, scores }
            }
            Solution::Route(route) => {
                let (right, many) = (route.as_ref().map(Vec::len), Some(usize::MAX));
                let wrong = [("none", None), ("few", Some(0)), ("many", many)];
                let hints = wrong.map(|(name, moves)| (name, hint(Answer::Moves(moves)))).into();
                let scores = [many, right].map(|moves| score(Answer::Moves(moves)));
                Marking::Moves { right, hints, scores }
            }
        }
    }

    /// For each part that is asked: the right choices, a hint, and what to say of each wrong choice.
    fn parts(self, record: &Record) -> Marking {
        let (voice, ask) = (self.page.voice, self.question.task.shape().parts());
        let right = Verdict { passes: ask.result.then(|| record.passes()), ..record.into() };
        let offered = reason_choices(self.page.has_empty_start, self.exercise, record.mv);
        let results = RESULTS.map(|(code, passes)| {
            (code.into(), voice.yes_or_no(passes).into(), Verdict { passes: Some(passes), ..right })
        });
        let reasons = Vec::from_iter(offered.iter().map(|&it| {
            (it.code().into(), voice.reason(it).into(), Verdict { reason: Some(it), ..right })
        }));
        let vias = Vec::from_iter(Point::all().map(Some).chain([None]).map(|point| {
            let code = point.map_or("none".to_owned(), |point| point.to_string());
            (code, voice.point_or_none(point), Verdict { via: Some(point), ..right })
        }));
        let via_name = record.piece.and_then(|piece| voice.via_name(piece.kind));
        let via_name = via_name.unwrap_or(voice.words.word("via", "line"));
        let result_name = voice.words.word("ask", "any-proposal");
        let parts = [
            ask.result.then(|| self.part("result", result_name, &results)),
            ask.reason.then(|| self.part("reason", voice.words.word("ask", "why"), &reasons)),
            ask.via.then(|| self.part("via", via_name, &vias)),
        ];
        // Without a result to give, a reason on the wrong side of pass and fail loses the whole mark.
        let first: &[Offer] = if ask.result { &results } else { &reasons };
        let losing = first.iter().filter(|(.., given)| given.has_wrong_result(record));
        let losing = losing.map(|(code, ..)| code.clone()).collect();
        let scores = self.scores(record, &offered);
        Marking::Parts { parts: parts.into_iter().flatten().collect(), losing, scores }
    }

    fn scores(self, record: &Record, reasons: &[Reason]) -> BTreeMap<String, f64> {
        let (ask, mut scores) = (self.question.task.shape().parts(), BTreeMap::new());
        for (result, passes) in RESULTS {
            for reason in reasons {
                for (via, point) in [("right", record.via()), ("wrong", Some(record.mv.from()))] {
                    let codes = [(ask.result, result), (ask.reason, reason.code()), (ask.via, via)];
                    let codes = codes.iter().filter(|(asked, _)| *asked).map(|(_, code)| code);
                    let given = Verdict {
                        passes: ask.result.then_some(passes),
                        reason: ask.reason.then_some(*reason),
                        via: ask.via.then_some(point),
                    };
                    scores.insert(join(codes, " "), self.mark(Answer::Verdict(given)).score);
                }
            }
        }
        scores
    }

    fn part(self, name: &'static str, title: &str, offers: &[Offer]) -> Part {
        let (voice, mut hint) = (self.page.voice, None);
        let reminder = voice.reminder(&self.exercise.position, self.question.task);
        let reminder = reminder.filter(|_| name == "result");
        let choice = |(code, text, given)| {
            let mark = self.mark(Answer::Verdict(given));
            let mut slips = voice.slips(&mark);
            if !mark.is_right() {
                hint.get_or_insert_with(|| voice.hint(&mark));
                slips.extend(reminder.map(str::to_owned));
            }
            ChoiceData { code, text, right: mark.is_right(), slips }
        };
        let choices = offers.iter().cloned().map(choice).collect();
        Part { name, title: title.to_owned(), hint, choices }
    }
}
