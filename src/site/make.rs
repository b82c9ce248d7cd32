//! Make: a week, a built-in sheet, a new one or a typed one, for a list of names, as pages or for Word.

use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{MOST_PROBLEMS, page_of, screen};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem, read_choice};
use crate::base::job::{Decoding, Job};
use crate::base::words::{Choice, one_line};
use crate::generate::Request;
use crate::mark::tables::{Hints, load_roster};
use crate::render::{self, Audience, Document, Edition, Renderer};
use crate::screens::placed;
use crate::sheet::load::{BUILT_IN, MATES_BOOK, STARTER};
use crate::sheet::question::QuestionKind;
use crate::sheet::worksheet::{Layout, PaperSize, PieceSet, Student, Style};
use crate::sheet_set::{ClassSet, Course, Format, SetProblem};
use crate::xiangqi::rules::Kind;

/// A browser holds every copy in memory at once.
const MOST_NAMES: usize = 200;
const MOST_BOARDS: usize = 48;

pub(super) fn choices(lang: Lang) -> Result<Value, Error> {
    let course = Course::built_in();
    let weeks = course.lessons().map(|it| json!([it.number, it.file.sheet.title.get(lang)]));
    let titled = |name: &str| Ok(json!([name, ClassSet::built_in(name)?.lead().title.get(lang)]));
    let names = BUILT_IN.iter().chain([&MATES_BOOK]).map(|(name, _)| titled(name));
    let view = json!({
        "weeks": Vec::from_iter(weeks),
        "sheets": names.collect::<Result<Vec<_>, Error>>()?,
        "pieces": Vec::from_iter(Kind::names()),
        "kinds": Vec::from_iter(QuestionKind::names()),
        "about_check": Vec::from_iter(QuestionKind::ALL.iter().filter(|it| it.knows_check()).map(|it| it.name())),
        "starter": STARTER.lines().filter(|it| !it.contains("$schema")).collect::<Vec<_>>().join("\n"),
    });
    screen("make.html", lang, &view)
}

/// The form's fields. An empty choice leaves the sheet's own.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Order {
    /// `week`, `sheet`, `new` or `own`.
    from: String,
    week: String,
    /// Any text asks for the week's second side.
    more: String,
    sheet: String,
    piece: String,
    kind: String,
    level: String,
    count: String,
    seed: String,
    yaml: String,
    names: String,
    layout: String,
    paper: String,
    piece_set: String,
    plain: String,
    pinyin: String,
    is_key: bool,
    for_word: bool,
}

impl Order {
    pub(super) fn made(&self, lang: Lang) -> Result<Value, Error> {
        let job = Job::default();
        let sheets = self.copies(lang, &job)?;
        sheets.refuse_too_many_boards(&[Format::Docx])?;
        sheets.verify()?;
        let style = Style {
            layout: Layout::named(&self.layout),
            paper: PaperSize::named(&self.paper),
            piece_set: PieceSet::named(&self.piece_set),
            black_and_white: (!self.plain.is_empty()).then_some(true),
            ..Style::default()
        };
        let renderer = Renderer {
            lang: sheets.lead().lang.or(Some(lang)),
            style,
            pinyin: !self.pinyin.is_empty(),
            ..Renderer::default()
        };
        let notes = job.take_notes();
        let notes = notes.iter().take(MOST_PROBLEMS).map(|it| placed(lang, it));
        let mut reply =
            json!({"notes": Vec::from_iter(notes), "title": sheets.lead().title.get(lang)});
        if self.for_word {
            let audience = if self.is_key { Audience::Teacher } else { Audience::Student };
            let file = render::word_file(Document::html(renderer, sheets.files, audience))?;
            reply["word"] = BASE64_STANDARD.encode(file).into();
        } else {
            let edition = if self.is_key { Edition::Answers } else { Edition::Exercises };
            reply["page"] = page_of(|out| sheets.write_html(&renderer, edition, out))?.into();
        }
        Ok(reply)
    }

    fn copies(&self, lang: Lang, job: &Job) -> Result<ClassSet, Error> {
        let sheet: ClassSet = match self.from.as_str() {
            "week" => {
                let course = Course::built_in();
                let lesson = course.lesson(self.week.parse().unwrap_or(1))?;
                let more = lesson.more().filter(|_| !self.more.is_empty());
                Arc::new(more.unwrap_or(lesson.file)).into()
            }
            "sheet" => ClassSet::built_in(&self.sheet)?,
            "new" => ClassSet::generate("sheet", &self.request(lang)?, &[""; 0], job)?,
            _ => ClassSet::of_text(Path::new("sheet.yaml"), &self.yaml, job)?,
        };
        let students = self.students(job)?;
        // Everyone has the same boards, so there is one key.
        Ok(if students.is_empty() || self.is_key || sheet.lead().is_book() {
            sheet
        } else {
            sheet.dealt(&students, 0)
        })
    }

    fn request(&self, lang: Lang) -> Result<Request, Error> {
        let kind: QuestionKind = read_choice(&self.kind)?;
        let pieces = match Kind::named(&self.piece) {
            _ if kind.knows_check() => Vec::new(),
            Some(piece) => vec![piece],
            None => Kind::ALL.to_vec(),
        };
        Ok(Request {
            kinds: vec![kind],
            level: read_choice(&self.level)?,
            count: self.count.parse().unwrap_or(1).clamp(1, MOST_BOARDS),
            lang,
            ..Request::new(&pieces, self.seed.parse().unwrap_or(1))
        })
    }

    fn students(&self, job: &Job) -> Result<Vec<Student>, Error> {
        let lines = self.names.lines().map(one_line).filter(|it| !it.is_empty());
        let as_typed = Vec::from_iter(lines.map(|name| Student { name, id: None }));
        // No marks are kept here, so a list that the app would ask about is printed as it stands.
        let reading = Job::default();
        let read = load_roster("", self.names.as_bytes(), &Hints::default(), &reading);
        let students = match read {
            Ok(students) if students.len() != as_typed.len() => {
                reading.take_notes().into_iter().for_each(|note| job.note(note));
                students
            }
            Ok(students) => students,
            Err(_) => as_typed,
        };
        match students.len() {
            count if count > MOST_NAMES => {
                SetProblem::TooManyNames { count, most: MOST_NAMES }.fail()
            }
            _ => Ok(students),
        }
    }
}

#[derive(Deserialize)]
pub(super) struct DroppedFile {
    name: String,
    bytes: Vec<u8>,
}

impl DroppedFile {
    pub(super) fn text(&self, lang: Lang) -> Result<Value, Error> {
        let decoding = Decoding { lang: Some(lang), ..Decoding::default() };
        Ok(json!({"text": Job::default().text_of(&self.name, &self.bytes, decoding)?}))
    }
}
