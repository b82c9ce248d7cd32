//! The page for the big screen: one board at a time. Its script looks up what is computed here.

use std::collections::BTreeMap;
use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::diagram::Look;
use super::game::{BoardCode, CardView, Kit};
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use super::tries::{self, Movers};
use crate::base::diagnostic::Error;
use crate::render::explain;
use crate::render::lesson::game_of;
use crate::sheet::question::{Medium, Points, Scene, Shape, Showing};
use crate::sheet::worksheet::{Exercise, Lesson, Question, SheetFile, Text};
use crate::xiangqi::rules::Point;

const SCRIPT: &str = include_str!("../../templates/lesson/screen.js");

/// Where the page leads, when the app shows it.
#[derive(Serialize)]
pub(crate) struct Links {
    pub(crate) back: String,
    pub(crate) play: String,
}

#[derive(Serialize)]
struct ScreenView {
    #[serde(flatten)]
    heading: Heading,
    card: Option<CardView>,
    links: Option<Links>,
    has_sheet: bool,
    /// `Data` as JSON that is safe inside a script element.
    data: Value,
    script: Value,
    #[serde(flatten)]
    board: BoardCode,
}

#[derive(Serialize)]
struct ScreenData<'a> {
    kit: Kit,
    words: BTreeMap<&'a str, &'a BTreeMap<String, String>>,
    slides: Vec<Slide>,
    /// In a lesson, the place of the first slide that answers the children's own sheet.
    answers: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Slide {
    part: String,
    /// Any rule, and then the question.
    html: String,
    legend: String,
    pieces: BTreeMap<Point, String>,
    stars: Points,
    marks: String,
    movers: Movers,
    /// The one piece that makes several moves in a row.
    walker: Option<Point>,
    right: Points,
    answer: String,
    answer_svg: String,
}

/// Any sheet or book: its rules, its examples and its boards.
pub(crate) fn screen(
    renderer: &Renderer,
    file: &SheetFile,
    links: Option<Links>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let book = &file.sheet;
    let page = renderer.childs_page(&file.sheet, Markup::Html);
    let chapters = Vec::from_iter(book.chapters.iter().map(|it| book.sheet_of(it)));
    let mut slides = Vec::new();
    for sheet in Some(book).filter(|it| !it.is_book()).into_iter().chain(&chapters) {
        let mut rule = Some(&sheet.intro);
        if let Some(example) = &sheet.example {
            slides.extend(slides_of(
                page,
                example,
                page.explainer.words.word("page", "example"),
                rule.take(),
            ));
        }
        for exercise in &sheet.exercises {
            slides.extend(slides_of(page, exercise, &exercise.id, rule.take()));
        }
    }
    write_screen(renderer, file, (slides, None), None, links, out)
}

/// `missed` are the boards to look back at.
pub(crate) fn lesson_screen(
    renderer: &Renderer,
    lesson: &Lesson,
    missed: &[Exercise],
    links: Option<Links>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let sheet = &lesson.file.sheet;
    let page = renderer.childs_page(sheet, Markup::Html);
    let part = |key: &str, number: &dyn ToString| {
        format!("{} {}", page.explainer.words.word("lesson", key), number.to_string())
    };
    let mut slides = Vec::new();
    for (exercise, number) in missed.iter().zip(1..) {
        slides.extend(slides_of(page, exercise, &part("look-back", &number), None));
    }
    let mut rule = Some(&sheet.intro);
    for (exercise, number) in lesson.shown().zip(1..) {
        slides.extend(slides_of(page, exercise, &part("show", &number), rule.take()));
    }
    let answers = slides.len();
    let more = lesson.more().map(|it| it.sheet.exercises).unwrap_or_default();
    for exercise in sheet.exercises.iter().chain(&more) {
        slides.extend(slides_of(page, exercise, &part("sheet", &exercise.id), rule.take()));
    }
    write_screen(
        renderer,
        &lesson.file,
        (slides, Some(answers)),
        game_of(lesson).map(|it| page.card(it)),
        links,
        out,
    )
}

fn write_screen(
    renderer: &Renderer,
    file: &SheetFile,
    (slides, answers): (Vec<Slide>, Option<usize>),
    card: Option<CardView>,
    links: Option<Links>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let catalog = renderer.explainer(&file.sheet).words;
    let words =
        ["screen", "shape", "ask", "join"].map(|name| (name, &catalog.sections[name])).into();
    let data = ScreenData { kit: renderer.kit(&file.sheet), words, slides, answers };
    let json = serde_json::to_string(&data).unwrap_or_default();
    let mut heading = renderer.heading(&file.for_student(None));
    // Its boards are not only the sheet's, so it lists none by number.
    if file.sheet.exercises.iter().any(Exercise::knows_check) {
        heading = renderer.with_footer(heading, &file.sheet, catalog.word("page", "footer-some"));
    }
    let view = ScreenView {
        heading,
        card,
        links,
        has_sheet: answers.is_some(),
        data: Value::from_safe_string(json.replace('<', "\\u003c")),
        script: Value::from_safe_string(SCRIPT.into()),
        board: BoardCode::new(),
    };
    renderer.templates.render("screen.html", &view, data.slides.len() * 10, out)
}

/// One for each of the exercise's questions. A rule stands on the first.
fn slides_of(page: Page, exercise: &Exercise, name: &str, mut rule: Option<&Text>) -> Vec<Slide> {
    let slide = |question| {
        let part = format!("{name} {}", exercise.letter(question)).trim().to_owned();
        slide(page, exercise, question, part, rule.take())
    };
    exercise.questions.iter().map(slide).collect()
}

fn slide(
    page: Page,
    exercise: &Exercise,
    question: &Question,
    part: String,
    rule: Option<&Text>,
) -> Slide {
    let explainer = page.explainer;
    let position = &exercise.position;
    let task = question.task;
    let own = page.own_question(exercise).and_then(|it| page.prose_of(exercise, it));
    let own = own.map(|it| it.to_string());
    let look = Look { snug: true, coordinates: own.is_some(), ..page.plain_look_for(exercise) };
    let answer_look =
        if own.is_some() { look } else { page.brief_look(exercise, Showing::Answers) };
    let rule =
        rule.and_then(|it| page.rule_of(it)).map(|it| format!("<div class=\"rule\">{it}</div>"));
    let asked = page
        .paragraph(&explain::ask_briefly(explainer, position, task, Medium::Screen))
        .to_string();
    let tasks = [(task, String::new())];
    let truth = task.solve(position);
    let lesson = explain::filled(explainer, exercise, &exercise.lesson);
    let brief = explain::brief_answer(explainer, position, question);
    let answer = explainer.words.sentences([brief].into_iter().chain(lesson));
    Slide {
        part,
        html: [rule, own, Some(asked)].into_iter().flatten().collect(),
        legend: page.names_of_pieces(position),
        pieces: position.pieces().map(|(point, piece)| (point, piece.to_string())).collect(),
        stars: task.stars(),
        marks: look.marks_svg(&Scene::asking(position, &tasks)),
        movers: tries::movers(exercise, question),
        walker: task.subject().filter(|_| task.shape() == Shape::Count),
        right: truth.points(),
        answer_svg: answer_look.draw(&Scene::answered(position, &tasks), &answer).svg(),
        answer: page.paragraph(&answer).to_string(),
    }
}
