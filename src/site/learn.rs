//! Learn: the course's weeks and the book of mates as a child does them alone, and a printed link's sheet.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{page_of, renderer_in, screen};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::generate::more_like;
use crate::render::{self, Renderer};
use crate::sheet::SheetProblem;
use crate::sheet::load::{MATES_BOOK, built_in};
use crate::sheet::worksheet::{Lesson, PublicNames, SheetFile, Worksheet};
use crate::sheet_set::{ClassSet, Course, SetProblem};
use crate::xiangqi::rules::{Piece, Side};

static MATES: LazyLock<Result<ClassSet, Error>> =
    LazyLock::new(|| ClassSet::built_in(MATES_BOOK.0));

fn questions_in(sheet: &Worksheet) -> usize {
    sheet.printed_questions().count()
}

pub(super) fn overview(lang: Lang) -> Result<Value, Error> {
    let course = Course::built_in();
    let week = |lesson: Lesson| {
        let Lesson { chapter, file, number } = &lesson;
        let pieces =
            chapter.week.teaches.iter().map(|kind| Piece::new(Side::Red, *kind).to_string());
        let more = lesson.more().map_or(0, |it| questions_in(&it.sheet));
        json!({
            "number": number,
            "title": chapter.title.get(lang),
            "pieces": Vec::from_iter(pieces),
            "stars": questions_in(&file.sheet) + more,
        })
    };
    let mates = MATES.clone()?;
    let chapters = mates.lead().chapters.iter();
    let view = json!({
        "kit": renderer_in(lang).kit(&Worksheet::default()),
        "weeks": Vec::from_iter(course.lessons().map(week)),
        "book": mates.lead().title.get(lang),
        "chapters": Vec::from_iter(chapters.map(|it| json!({"title": it.title.get(lang), "stars": it.places.len()}))),
    });
    screen("learn.html", lang, &view)
}

pub(super) fn week(number: usize, lang: Lang) -> Result<Value, Error> {
    let course = Course::built_in();
    let lesson = course.lesson(number)?;
    let sheet = &lesson.file.sheet;
    let (rule, picture) = renderer_in(lang).rule_and_picture(sheet);
    let view = json!({
        "number": number,
        "is_last": number == course.weeks(),
        "title": sheet.title.get(lang),
        "rule": rule,
        "picture": picture,
        "stars": [questions_in(sheet), lesson.more().map_or(0, |it| questions_in(&it.sheet))],
        "game": lesson.chapter.week.game,
    });
    screen("week.html", lang, &view)
}

/// Something for a child to do.
#[derive(Deserialize)]
#[serde(tag = "part", rename_all = "kebab-case")]
pub(super) enum Task {
    Lesson {
        number: usize,
    },
    Sheet {
        number: usize,
    },
    More {
        number: usize,
    },
    /// Boards like a week's, which differ with each seed.
    New {
        number: usize,
        seed: u32,
    },
    /// A chapter of the book of mates.
    Mates {
        number: usize,
    },
}

impl Task {
    pub(super) fn page(self, lang: Lang) -> Result<Value, Error> {
        let renderer = renderer_in(lang);
        let file = match self {
            Self::Lesson { number } => {
                let course = Course::built_in();
                let Lesson { chapter, file, .. } = course.lesson(number)?;
                let boards = Worksheet { exercises: chapter.week.show.clone(), ..file.sheet };
                let file = SheetFile::of("lesson", boards);
                return framed(&file, &renderer, |out| render::screen(&renderer, &file, None, out));
            }
            Self::Sheet { number } => Course::built_in().lesson(number)?.file,
            Self::More { number } => {
                let course = Course::built_in();
                let lesson = course.lesson(number)?;
                lesson.more().unwrap_or(lesson.file)
            }
            Self::New { number, seed } => {
                let week = Arc::new(Course::built_in().lesson(number)?.file);
                SheetFile::of("new", more_like(&week, seed, lang))
            }
            Self::Mates { number } => {
                let mates = MATES.clone()?;
                let book = mates.lead();
                let missing = SetProblem::NoSuchWeek { week: number, count: book.chapters.len() };
                let chapter = book.chapters.get(number.wrapping_sub(1)).ok_or(missing)?;
                SheetFile::of("mates", book.sheet_of(chapter).renumbered())
            }
        };
        practice(&file, &renderer)
    }
}

/// The sheet that is named or packed in a printed link, in the language of its paper if that is known.
pub(super) fn linked(link: &str, lang: Lang) -> Result<Value, Error> {
    let sheets = match built_in(link) {
        Ok((name, _)) => ClassSet::built_in(name)?,
        Err(_) => {
            let mut sheet = Worksheet::unpacked(link)?;
            sheet.title = sheet.lang.unwrap_or(lang).catalog().word("page", "practice-link").into();
            Arc::new(SheetFile::of("sheet", sheet)).into()
        }
    };
    // A link's only claims are its puzzles' lengths, and no sheet with a wrong one is printed.
    if sheets.verify().is_err() {
        return SheetProblem::DamagedLink.fail();
    }
    let file = &sheets.files[0];
    practice(file, &renderer_in(file.sheet.lang.unwrap_or(lang)))
}

fn practice(file: &SheetFile, renderer: &Renderer) -> Result<Value, Error> {
    framed(file, renderer, |out| {
        render::practice_page(renderer, file, &PublicNames::default(), out)
    })
}

fn framed(
    file: &SheetFile,
    renderer: &Renderer,
    write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>,
) -> Result<Value, Error> {
    let lang = renderer.lang_of(&file.sheet);
    let mut reply = screen("framed.html", lang, &json!({"title": file.sheet.title.get(lang)}))?;
    reply["page"] = page_of(write)?.into();
    Ok(reply)
}
