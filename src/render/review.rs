//! What a scan hands the teacher: its answer table, and the page that shows what is in doubt.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{ErrorKind, Value};
use serde::Serialize;

use super::answer_table::AnswerTableRow;
use super::renderer::{Heading, Renderer};
use crate::base::catalog::{Catalog, Lang};
use crate::base::diagnostic::{Error, Problem};
use crate::base::words::join;
use crate::mark::scan::{
    Crop, PictureOrigin, Scan, ScanProblem, ScannedAnswer, ScannedCopy, Sighting,
};
use crate::sheet::grid::{BoxMeaning, Rect};
use crate::sheet::question::{Answer, Shape};
use crate::sheet::window::Window;
use crate::sheet::worksheet::{Question, lead};

/// Forty photocopies may be read in forty ways.
const MOST_VIEWS: usize = 4;
/// For one reason why pages were not read.
const MOST_POINTED_OUT: usize = 12;

#[derive(Serialize)]
struct ReviewView {
    #[serde(flatten)]
    heading: Heading,
    read: usize,
    doubtful: usize,
    instruction: String,
    students: Vec<StudentDoubts>,
    missing: Vec<MissingView>,
    unseen: Vec<String>,
    unnamed: Vec<String>,
    unread: Vec<UnreadView>,
}

#[derive(Serialize)]
struct StudentDoubts {
    name: String,
    photocopies: bool,
    questions: Vec<DoubtView>,
}

#[derive(Serialize)]
struct DoubtView {
    label: String,
    place: String,
    what_to_type: String,
    pictures: Vec<PictureView>,
}

#[derive(Serialize)]
struct PictureView {
    /// A function, so that each picture is in memory only while it is written.
    address: Value,
    width: u32,
    height: u32,
    origin: String,
    /// The files' letters and the ranks' numbers, which the child's board does not have.
    axes: Vec<AxisView>,
}

/// Placed in percent of the picture.
#[derive(Serialize)]
struct AxisView {
    text: char,
    x: String,
    y: String,
}

#[derive(Serialize)]
struct MissingView {
    name: String,
    page: String,
}

#[derive(Serialize)]
struct UnreadView {
    why: String,
    /// In English, for a file that would not open.
    detail: Option<String>,
    origins: Vec<String>,
    /// Each with the page outlined.
    pictures: Vec<PictureView>,
}

fn typed(choice: BoxMeaning, words: &Catalog) -> String {
    match choice {
        BoxMeaning::Passes(true) => words.word("answer", "yes").to_lowercase(),
        BoxMeaning::Passes(false) => words.word("answer", "no").to_lowercase(),
        BoxMeaning::None => words.word("answer", "none").to_owned(),
        other => other.to_string(),
    }
}

impl<'a> AnswerTableRow<'a> {
    /// A row for each copy that was read.
    pub(crate) fn scanned(scan: &'a Scan, lang: Lang) -> Vec<Self> {
        let cell = |outcome: &ScannedAnswer| match outcome {
            ScannedAnswer::Blank => String::new(),
            ScannedAnswer::Doubtful(_) | ScannedAnswer::Missing(_) => "?".to_owned(),
            ScannedAnswer::Given(Answer::Played(step)) => step.to_string(),
            ScannedAnswer::Given(answer) => join(
                BoxMeaning::all_for(answer).into_iter().map(|it| typed(it, lang.catalog())),
                " ",
            ),
        };
        let row = |copy: &'a ScannedCopy| AnswerTableRow {
            file: &copy.file,
            name: copy.file.sheet.student.as_ref().unwrap_or(&copy.file.stem).clone(),
            wrong: None,
            answers: copy.questions().map(|(it, outcome)| (&*it.label, cell(outcome))).collect(),
        };
        scan.copies.iter().map(row).collect()
    }
}

fn origin(origin: &PictureOrigin, words: &Catalog) -> String {
    match origin.is_one_of_many {
        true => words.say("review", "in-file", &[("file", &origin.file), ("page", &origin.page)]),
        false => origin.file.clone(),
    }
}

fn address(crop: Crop) -> Value {
    Value::from_function(move || {
        let lost =
            |it: std::io::Error| minijinja::Error::new(ErrorKind::InvalidOperation, it.to_string());
        let text = BASE64_STANDARD.encode(crop.jpeg().map_err(lost)?);
        Ok::<_, minijinja::Error>(Value::from_safe_string(format!("data:image/jpeg;base64,{text}")))
    })
}

fn axes((window, Rect { x, y, w, h }): (Window, Rect)) -> Vec<AxisView> {
    let percent = |share: f32| format!("{:.1}", 100.0 * share);
    let [(first_file, first_rank), (last_file, last_rank)] = window.corners();
    let across = (last_file - first_file) as f32;
    let down = (last_rank - first_rank) as f32;
    let at = |text: u8, right: f32, below: f32| AxisView {
        text: text.into(),
        x: percent(x + right * w / across),
        y: percent(y + below * h / down),
    };
    let files = (first_file..=last_file)
        .map(|it| at(b'a' + it as u8, (it - first_file) as f32, down + 0.65));
    let ranks =
        (first_rank..=last_rank).map(|it| at(b'0' + it as u8, -0.65, (last_rank - it) as f32));
    files.chain(ranks).collect()
}

fn picture_view(crop: Crop, origin: String, axes: Vec<AxisView>) -> PictureView {
    let (width, height) = crop.size;
    PictureView { address: address(crop), width, height, origin, axes }
}

fn question_view(
    question: &Question,
    views: &[Sighting],
    row: usize,
    words: &Catalog,
) -> DoubtView {
    let key = match question.task.shape() {
        Shape::Verdict(_) => "type-move",
        Shape::Points => "type-points",
        Shape::Count => "type-number",
        Shape::Move | Shape::Unmarked => "type-first-move",
    };
    // The table reads the built-in words, whatever a teacher's catalog says.
    let [yes, no, none] = [BoxMeaning::Passes(true), BoxMeaning::Passes(false), BoxMeaning::None]
        .map(|choice| typed(choice, words.lang.catalog()));
    let picture = |view: &Sighting| {
        let crop = view.crop.clone()?;
        let is_circled = matches!(question.task.shape(), Shape::Points | Shape::Move);
        let axes = crop.board.filter(|_| is_circled).map(axes).unwrap_or_default();
        Some(picture_view(crop, origin(&view.origin, words), axes))
    };
    DoubtView {
        label: question.label.clone(),
        place: words.say("review", "cell", &[("row", &row), ("label", &question.label)]),
        what_to_type: words.say(
            "review",
            key,
            &[("yes", &yes), ("no", &no), ("none", &none), ("points", &"b2 c1")],
        ),
        pictures: views.iter().take(MOST_VIEWS).filter_map(picture).collect(),
    }
}

fn missing_views<'a>(
    copy: &'a ScannedCopy,
    words: &'a Catalog,
) -> impl Iterator<Item = MissingView> {
    copy.missing_pages.iter().map(|page| {
        let lost =
            copy.questions().filter(|it| matches!(it.1, ScannedAnswer::Missing(on) if on == page));
        let labels = words.list(lost.map(|(question, _)| &question.label));
        let page = words.say("review", "page", &[("page", page), ("labels", &labels)]);
        MissingView { name: copy.whose(), page }
    })
}

fn unread_view(
    (problem, origins): (&ScanProblem, Vec<&PictureOrigin>),
    words: &Catalog,
) -> UnreadView {
    let why = match problem {
        ScanProblem::BlankPage => Some("blank"),
        ScanProblem::NoPageCode | ScanProblem::AnotherPage => Some("no-code"),
        ScanProblem::NewerPage => Some("newer"),
        ScanProblem::PageOfOtherSheet { .. } => Some("other-sheet"),
        ScanProblem::PageOfOtherCopy { .. } => Some("other-copy"),
        ScanProblem::PageNotAligned { .. } => Some("not-aligned"),
        _ => None,
    };
    let picture = |it: &&PictureOrigin| {
        Some(picture_view(it.pointed_out.clone()?, origin(it, words), Vec::new()))
    };
    UnreadView {
        pictures: origins.iter().filter_map(picture).take(MOST_POINTED_OUT).collect(),
        why: words.word("review", why.unwrap_or("bad-file")).to_owned(),
        detail: why.is_none().then(|| problem.clone().in_file("").to_string()),
        origins: origins.into_iter().map(|it| origin(it, words)).collect(),
    }
}

impl Renderer {
    /// `table` is the name of the answer table, if one is written.
    pub(crate) fn review(
        &self,
        scan: &Scan,
        table: Option<&str>,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let lead = lead(scan.copies.iter().map(|copy| &*copy.file));
        let words = self.explainer(&lead.sheet).words;
        let student = |(copy, row): (&ScannedCopy, usize)| StudentDoubts {
            name: copy.whose(),

            photocopies: copy.file.sheet.student.is_none()
                && copy.doubtful().any(|(_, views)| views.len() > 1),
            questions: copy.doubtful().map(|it| question_view(it.0, it.1, row, words)).collect(),
        };
        // The table's first row is its header.
        let mut students = Vec::from_iter(scan.copies.iter().zip(2..).map(student));
        students.retain(|student| !student.questions.is_empty());
        let unnamed = scan.copies.iter().filter(|copy| copy.file.sheet.student.is_none());
        let view = ReviewView {
            heading: self.heading(lead),
            read: scan.copies.len(),
            doubtful: students.iter().map(|student| student.questions.len()).sum(),
            instruction: match table {
                Some(table) => words.say("review", "open-table", &[("table", &table)]),
                None => words.word("review", "no-table").to_owned(),
            },
            students,
            missing: scan.copies.iter().flat_map(|copy| missing_views(copy, words)).collect(),
            unseen: scan.unseen.iter().map(ToString::to_string).collect(),
            unnamed: unnamed.map(ScannedCopy::whose).collect(),
            unread: scan.unread_by_reason().into_iter().map(|it| unread_view(it, words)).collect(),
        };
        let items = MOST_VIEWS * view.doubtful + view.missing.len() + scan.unread.len();
        self.templates.render("review.html", &view, items + view.unseen.len(), out)
    }
}
