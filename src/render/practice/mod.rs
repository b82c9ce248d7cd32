//! The self-checking page. Every score and sentence that its script shows is computed here.

mod marking;
#[cfg(feature = "record")]
mod sitting;

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use self::marking::{Controls, Marking};
#[cfg(feature = "record")]
pub(crate) use self::sitting::Sitting;
use crate::base::diagnostic::Error;
use crate::mark::grade::{Mark, TRIES};
use crate::render::diagram::Look;
use crate::render::game::{BoardCode, Kit};
use crate::render::key::KeyView;
use crate::render::legend::LegendItem;
use crate::render::page::{Markup, Page};
use crate::render::renderer::{Heading, Renderer};
use crate::render::student::in_coordinates;
use crate::render::text::escape_html;
use crate::render::tries::{self, Movers};
use crate::render::{explain, grid};
use crate::sheet::question::{Answer, Ask, Medium, Response, Scene, Shape, Showing, Task};
use crate::sheet::worksheet::{
    Chapter, Exercise, Layout, PublicNames, Question, SheetFile, Worksheet,
};
use crate::xiangqi::rules::{Point, Position};

const SHARED_SCRIPT: &str = include_str!("../../../templates/practice/practice-shared.js");

#[derive(Serialize)]
struct PracticeView {
    #[serde(flatten)]
    heading: Heading,
    /// Whether the sheet is for young children, who are shown no notation.
    is_plain: bool,
    intro: Option<Value>,
    legend: Vec<LegendItem>,
    example: Option<KeyView>,
    /// `Data` as JSON that is safe inside a script element.
    data: Value,
    /// For a page that a server marks, the script that speaks to it.
    shared_script: Option<Value>,
    #[serde(flatten)]
    board: BoardCode,
}

#[derive(Serialize)]
struct PracticeData<'a, Q> {
    /// Whether a server marks the answers.
    shared: bool,
    /// For such a page, what its unsent answers are kept under, whatever the link.
    #[serde(skip_serializing_if = "Option::is_none")]
    outbox: Option<String>,
    /// How many a question allows.
    tries: usize,
    sheet: &'a str,
    code: String,
    student: Option<&'a str>,
    /// Whether it is one child's page, and must not say whose. The teacher knows by `sheet`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    nameless: bool,
    points: Vec<Point>,
    kit: Kit,
    words: BTreeMap<&'a str, &'a BTreeMap<String, String>>,
    strings: Vec<String>,
    questions: Vec<Q>,
}

#[derive(Serialize)]
struct QuestionData {
    #[serde(flatten)]
    prompt: PracticePrompt,
    #[serde(flatten)]
    solved: Solved,
    marking: Marking,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PracticePrompt {
    label: String,
    title: Option<String>,
    after: Option<String>,
    question_html: String,
    r#move: Option<String>,
    svg: String,
    area: [f64; 4],
    /// What stands on each point, for a screen reader.
    pieces: BTreeMap<Point, String>,
    /// The codes of the pieces that can be picked up or, in a puzzle, of them all.
    codes: BTreeMap<Point, String>,
    /// A tap on the piece that is asked about is never an answer.
    subject: Option<Point>,
    form: Controls,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    answer_svg: String,
    /// Not where the answer is a number of moves, of which one point says nothing.
    can_explore: bool,
    answer: String,
    why: Vec<String>,
    explanation_html: Option<String>,
    /// For each point, the places in `strings` of a sentence and a route.
    explore: Vec<[usize; 2]>,
    /// A puzzle, to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<Movers>,
}

/// Sentences and routes, each kept once with its place: most of the 90 points share theirs.
type Places = HashMap<String, usize>;

/// Who marks a page's answers.
enum Marker {
    Page(Places),
    Server { outbox: String },
}

fn in_order(strings: Places) -> Vec<String> {
    let mut strings = Vec::from_iter(strings);
    strings.sort_by_key(|(_, place)| *place);
    strings.into_iter().map(|(text, _)| text).collect()
}

fn practice_look<'a>(renderer: &'a Renderer, sheet: &Worksheet) -> Page<'a> {
    Page { layout: Layout::Standard, ..renderer.childs_page(sheet, Markup::Html) }
}

fn asked<'a>(renderer: &'a Renderer, sheet: &'a Worksheet) -> impl Iterator<Item = Asked<'a>> {
    let page = practice_look(renderer, sheet);
    let exercises = in_coordinates(sheet, page.explainer.notation).into_iter().enumerate();
    exercises.flat_map(move |(place, (exercise, plain_moves))| {
        let page = Page { explainer: page.explainer_for(plain_moves), ..page };
        let chapter = sheet.chapter_at(place);
        exercise.questions.iter().filter(|it| it.is_marked()).map(move |question| Asked {
            page,
            chapter,
            exercise,
            question,
            is_ticked: sheet.style.layout == Some(Layout::Grid),
        })
    })
}

pub(crate) fn practice_page(
    renderer: &Renderer,
    file: &SheetFile,
    names: &PublicNames,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut strings = Places::new();
    let questions = asked(renderer, &file.sheet).map(|asked| asked.data(&mut strings)).collect();
    write_practice(renderer, file, names, questions, Marker::Page(strings), out)
}

fn write_practice(
    renderer: &Renderer,
    file: &SheetFile,
    names: &PublicNames,
    questions: Vec<impl Serialize>,
    marker: Marker,
    out: &mut dyn Write,
) -> Result<(), Error> {
    // With an address, the page will be where anyone can read it.
    let nameless = renderer.practice_url.is_some() && file.sheet.student.is_some();
    let public = nameless.then(|| file.for_student(None));
    let file = public.as_ref().unwrap_or(file);
    let sheet = &file.sheet;
    let page = practice_look(renderer, &file.sheet);
    let sections = ["practice", "answer", "slip", "join", "page", "ask", "screen", "shape"];
    let (strings, outbox) = match marker {
        Marker::Page(strings) => (in_order(strings), None),
        Marker::Server { outbox } => (Vec::new(), Some(outbox)),
    };
    let data = PracticeData {
        shared: outbox.is_some(),
        outbox,
        tries: TRIES,
        sheet: &file.stem,
        code: sheet.code(),
        student: sheet.student.as_deref(),
        nameless,
        points: Point::all().collect(),
        kit: renderer.kit(sheet),
        words: sections.map(|section| (section, &page.explainer.words.sections[section])).into(),
        strings,
        questions,
    };
    let json = serde_json::to_string(&data).unwrap_or_default();
    let view = PracticeView {
        heading: renderer.childs_heading(file, names),
        is_plain: grid::asks_for_grid(renderer, sheet),
        intro: page.rule_of(&sheet.intro),
        legend: page.legend(sheet, Showing::Answers),
        example: sheet.example.as_ref().map(|example| page.for_example(example, "")),
        shared_script: data.shared.then(|| Value::from_safe_string(SHARED_SCRIPT.into())),
        board: BoardCode::new(),
        data: Value::from_safe_string(json.replace('<', "\\u003c")),
    };
    renderer.templates.render("practice.html", &view, data.questions.len() * 10, out)
}

#[derive(Clone, Copy)]
struct Asked<'a> {
    page: Page<'a>,
    chapter: Option<&'a Chapter>,
    exercise: &'a Exercise,
    question: &'a Question,
    /// On paper it has tick boxes, and no reasons to choose.
    is_ticked: bool,
}

impl Asked<'_> {
    fn asked_parts(self) -> Ask {
        if self.is_ticked { Ask::RESULT } else { self.question.task.shape().parts() }
    }

    fn mark(self, answer: Answer) -> Mark {
        Mark::new(self.exercise, self.question, Response::Given(answer), self.is_ticked)
    }

    /// A book's rule, any board before the moves, the author's question, and the computed one.
    fn question_html(self) -> String {
        let Self { page, chapter, exercise, question, .. } = self;
        let rule = chapter.and_then(|chapter| {
            let untitled = || page.explainer.words.word("page", "untitled").to_owned();
            let title = escape_html(&page.plain(&chapter.title).unwrap_or_else(untitled));
            let rule = page.rule_of(&chapter.intro)?;
            Some(format!("<details><summary>{title}</summary>{rule}</details>"))
        });
        let start = page.start_diagram(exercise, "").map(|diagram| {
            let caption = escape_html(&diagram.caption.unwrap_or_default());
            format!(
                "<figure class=\"board\"><figcaption>{caption}</figcaption>{}</figure>",
                diagram.svg
            )
        });
        let own = page.own_question(exercise).and_then(|it| page.prose_of(exercise, it));
        let own = own.map(|text| text.to_string());
        let computed = match self.is_ticked {
            true => explain::ask_briefly(
                page.explainer,
                &exercise.position,
                question.task,
                Medium::Screen,
            ),
            false if question.task.puzzle().is_some() => explain::ask_briefly(
                page.explainer,
                &exercise.position,
                question.task,
                Medium::Screen,
            ),
            false => question.task.ask(page.explainer, &exercise.position),
        };
        let names = exercise.is_search().then(|| page.names_of_pieces(&exercise.position));
        [rule, start, own, Some(page.paragraph(&computed).to_string()), names]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Where the answer is where a piece lands, it can be given by moving the piece there.
    fn can_lift(self, point: Point) -> bool {
        let position = &self.exercise.position;
        match self.question.task {
            Task::Destinations(it) => it.from == point,
            task => {
                let side = task.side_to_move(position).filter(|_| task.shape() == Shape::Points);
                side.is_some() && position.at(point).map(|piece| piece.side) == side
            }
        }
    }

    /// A young child's board has no labels, until the reasons name its points.
    fn look(self, showing: Showing) -> Look {
        let Self { page, exercise, .. } = self;
        if !self.is_ticked || self.question.task.puzzle().is_some() {
            return page.look_for(exercise);
        }
        let coordinates = showing == Showing::Answers || page.own_question(exercise).is_some();
        Look { snug: true, coordinates, ..page.plain_look_for(exercise) }
    }

    fn data(self, strings: &mut Places) -> QuestionData {
        let Self { page, exercise, question, .. } = self;
        let explainer = page.explainer;
        let position = &exercise.position;
        let task = question.task;
        let draw = |showing| {
            page.draw(exercise, std::slice::from_ref(question), showing, self.look(showing))
        };
        let truth = task.solve(position);
        let explore = |point: Point| {
            let (sentence, record) = task.probe(explainer, position, point);
            let route = record.as_ref().map(|it| page.look.route_path(it)).unwrap_or_default();
            [sentence, route].map(|text| {
                let next = strings.len();
                *strings.entry(text).or_insert(next)
            })
        };
        // An exercise's explanation may answer its later questions.
        let is_last = exercise.questions.last().is_some_and(|last| last.label == question.label);
        let explanation = page.prose_of(exercise, &exercise.explanation).filter(|_| is_last);
        let puzzle = task.puzzle();
        // A puzzle's pieces move, so the page puts them on an empty board itself.
        let board = match puzzle {
            Some(_) => self
                .look(Showing::Answers)
                .draw(&Scene::asking(&Position::default(), &[]), &page.describe_position(position)),
            None => draw(Showing::Questions),
        };
        let coded = position.pieces().filter(|it| puzzle.is_some() || self.can_lift(it.0));
        let answer = explain::full_answer(explainer, &self.mark((&truth).into()));
        let pieces = position.pieces().map(|(at, piece)| (at, explainer.piece_on(at, piece)));
        let star = |at: Point| {
            (at, explainer.pair(&at.to_string(), explainer.words.word("page", "mark-star")))
        };
        let marking = self.marking(&truth);
        let prompt = PracticePrompt {
            label: question.label.clone(),
            title: page.plain(&exercise.title),
            after: explain::after(explainer, exercise).filter(|_| !self.is_ticked),
            question_html: self.question_html(),
            r#move: task
                .proposal()
                .filter(|_| !self.is_ticked)
                .map(|it| explainer.write(position, it.mv)),
            svg: board.svg(),
            area: board.points_area().map(f64::from),
            pieces: pieces.chain(task.stars().into_iter().map(star)).collect(),
            codes: coded.map(|(at, piece)| (at, piece.to_string())).collect(),
            subject: task.subject().filter(|_| task.shape() == Shape::Points),
            form: marking.form(),
        };
        let can_explore = !matches!(task.shape(), Shape::Count | Shape::Move);
        let solved = Solved {
            answer_svg: draw(Showing::Answers).svg(),
            can_explore,
            answer: explainer.pair(explainer.words.word("record", "answer"), &answer),
            why: question.why(explainer, position),
            explanation_html: explanation.map(|it| it.to_string()),
            explore: Point::all().filter(|_| can_explore).map(explore).collect(),
            play: puzzle.map(|_| tries::movers(exercise, question)),
        };
        QuestionData { prompt, solved, marking }
    }
}
