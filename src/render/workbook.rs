//! A course as a child's workbook: a cover, stars to colour in, each week's sides, and the handouts.

use std::io::Write;
use std::sync::Arc;

use minijinja::Value;
use serde::Serialize;

use super::Edition;
use super::diagram::{Icon, Look};
use super::document::{Audience, Document};
use super::handout::HandoutView;
use super::page::Markup;
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::sheet::worksheet::{Handout, Lesson, SheetFile};
use crate::xiangqi::rules::{Piece, Side};

#[derive(Serialize)]
struct WorkbookView {
    book: Heading,
    logo: Option<Value>,
    weeks: Vec<WeekView>,
    handout: HandoutView,
    /// The names of those that it holds.
    handouts: Vec<&'static str>,
    star: Value,
    copies: Value,
    is_key: bool,
    duplex: bool,
}

#[derive(Serialize)]
struct WeekView {
    title: Option<String>,
    pieces: Vec<Value>,
    /// How many boards each of its sides has.
    sides: [usize; 2],
}

/// The whole edition is the teacher's: the cover, and then each side with its answers drawn in.
pub(crate) fn workbook(
    renderer: &Renderer,
    course: &Arc<SheetFile>,
    edition: Edition,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let book = &course.sheet;
    let sides = book.lessons().flat_map(|lesson| {
        let more = lesson.more();
        [lesson.file].into_iter().chain(more)
    });
    let sides = sides.map(|side| Arc::new(SheetFile { path: course.path.clone(), ..side }));
    let is_key = edition != Edition::Exercises;
    let audience = if is_key { Audience::Teacher } else { Audience::Student };
    let document = Document::html(renderer.clone(), sides.collect(), audience);
    if edition == Edition::Answers {
        return document.write(out);
    }
    document.require_room()?;
    let page = renderer.childs_page(book, Markup::Html);
    let week = |lesson: Lesson| {
        let week = &lesson.chapter.week;
        let pieces = week.teaches.iter().map(|kind| page.look.piece(Piece::new(Side::Red, *kind)));
        WeekView {
            title: page.plain(&lesson.chapter.title),
            pieces: pieces.map(Value::from_safe_string).collect(),
            sides: [lesson.file.sheet.exercises.len(), week.more.len()],
        }
    };
    let is_held = |it: &&Handout| book.chapters.iter().any(|week| week.week.handout == Some(**it));
    let view = WorkbookView {
        book: renderer.heading(course),
        logo: Document::html(renderer.clone(), vec![Arc::clone(course)], audience).logo(0),
        weeks: book.lessons().map(week).collect(),
        handout: page.handout(),
        handouts: Handout::ALL.iter().filter(is_held).map(|it| it.name()).collect(),
        star: Value::from_safe_string(
            Look { black_and_white: true, ..page.look }.icon(Icon::Star).svg(),
        ),
        copies: document.all_copies(),
        is_key,
        duplex: false,
    };
    renderer.templates.for_grid().render("workbook.html", &view, document.items(), out)
}
