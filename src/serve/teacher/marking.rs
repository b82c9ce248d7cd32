//! The ways to mark an assignment, and to correct a mark. Routes start from its address.

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::UPLOADS;
use super::students::WhichStudent;
use crate::grade::{AnswerKey, Assignment, CopyKey, Holder, Paper, PaperQuestion, StudentKey};
use crate::load::{AnswerOptions, Ticks, pasted_tables};
use crate::question::{Response, Shape, Solution};
use crate::render::Renderer;
use crate::serve::App;
use crate::serve::error::{AppError, Beside, Result};
use crate::serve::extract::{InPath, OpenAssignment, Screen};
use crate::serve::forms::{Line, ReadingOptions, Upload};
use crate::serve::reply::Next;
use crate::serve::shared::record_photos;
use crate::serve::work::Work;
use crate::words::Choice;
use crate::worksheet::Worksheet;

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/photos", post(photos).layer(UPLOADS))
        .route("/tables", post(tables).layer(UPLOADS))
        .route("/students/{student}", get(paper).post(correct))
        .route("/students/{student}/undo", post(undo_hand_in))
        .route("/doubts", get(doubts))
        .route("/doubts/{photo}", get(picture).post(settle))
}

#[derive(Deserialize)]
struct OnlyFiles {}

async fn photos(
    screen: Screen,
    work: Work,
    open: OpenAssignment,
    upload: Upload<OnlyFiles>,
) -> Result<Next> {
    let pile =
        record_photos(&open.class, open.key, &upload.files, &screen, &work).beside("file")?;
    if pile.read == 0 {
        return Err(AppError::sentences(pile.said).beside("file"));
    }
    let read = screen.say("copies_read", &[("count", &pile.read)]);
    Ok(Next::page(open.url()).saying(read).saying_all(pile.said))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TableForm {
    /// What children sent from a practice page.
    rows: String,
    ticks: Line,
    blanks: Line,
    wrong_column: Line,
    ignore_column: Line,
    #[serde(flatten)]
    options: ReadingOptions,
}

async fn tables(
    screen: Screen,
    mut work: Work,
    open: OpenAssignment,
    upload: Upload<TableForm>,
) -> Result<Next> {
    let form = &upload.form;
    work.job.decoding = form.options.decoding(&screen);
    let mut tables = Vec::new();
    for file in &upload.files {
        tables.push((file.name.clone(), work.job.read(&file.path).beside("file")?));
    }
    for (text, number) in pasted_tables(&form.rows).into_iter().zip(1..) {
        tables.push((format!("{number}"), text.into()));
    }
    if tables.is_empty() {
        return Err(AppError::word("file_needed").beside("file"));
    }
    let options = AnswerOptions {
        ticks: Ticks::named(&form.ticks),
        blanks_are_right: form.blanks.given().map(|it| it == "right"),
        wrong_column: form.wrong_column.given(),
        ignore_column: form.ignore_column.list(),
        hints: form.options.hints(&screen)?,
    };
    let recorded = open.class.record_tables(open.key, &tables, &options, &work.job);
    let count = recorded.beside(if upload.files.is_empty() { "rows" } else { "file" })?;
    let said = screen.say("rows_recorded", &[("count", &count)]);
    Ok(Next::page(open.url()).saying(said).saying_all(work.notes()))
}

#[derive(Serialize)]
struct PaperView<'a> {
    assignment: &'a str,
    student: StudentKey,
    name: String,
    score: Option<String>,
    copy: CopyKey,
    code: String,
    questions: Vec<KeyView<'a>>,
    next: Option<StudentKey>,
}

#[derive(Serialize)]
struct KeyView<'a> {
    label: &'a str,
    svg: String,
    /// In words, unless the picture shows it.
    answer: Option<String>,
    /// `None` if the paper has other marks, and none for this.
    is_right: Option<bool>,
    /// Whether the paper has this mark, or the page only proposes it.
    is_recorded: bool,
}

impl<'a> KeyView<'a> {
    fn of(
        question: PaperQuestion<'a>,
        paper: Option<&Paper>,
        sheet: &Worksheet,
        renderer: &Renderer,
    ) -> Self {
        let label = &question.question.label;
        let key = question.mark(Response::Marked(true), true);
        let is_drawn = matches!(&key.truth, Solution::Points(points) if !points.is_empty());
        let mark =
            paper.and_then(|it| it.result.marks.iter().find(|it| it.question.label == *label));
        Self {
            label,
            svg: renderer.snug_board(sheet, &key.alone(""), true, false).0,
            answer: (!is_drawn).then(|| renderer.voice(sheet).answer(&key.truth)),
            is_right: if paper.is_some() { mark.map(|mark| mark.is_right()) } else { Some(true) },
            is_recorded: mark.is_some(),
        }
    }
}

async fn paper(
    screen: Screen,
    open: OpenAssignment,
    InPath(WhichStudent { student }): InPath<WhichStudent>,
) -> Result<Html<String>> {
    let assignment = open.read()?;
    let copy = assignment.own_copy(student)?;
    let paper = assignment.paper_of(student);
    let renderer = screen.renderer();
    let questions = assignment.questions(Holder::Student(student), copy).into_iter();
    let later = assignment.students.iter().skip_while(|it| it.key != student).skip(1);
    let mut later = later.filter(|it| !it.has_left).map(|it| it.key);
    let view = PaperView {
        assignment: &assignment.name,
        student,
        name: assignment.student(student)?.student.to_string(),
        score: paper.map(|paper| paper.result.fraction()),
        copy: copy.key,
        code: copy.file.sheet.code(),
        questions: questions
            .map(|it| KeyView::of(it, paper, &copy.file.sheet, &renderer))
            .collect(),
        next: later.find(|key| assignment.copy_of(*key).is_some()),
    };
    screen.page("mark.html", &view)
}

/// Labels of questions. Only what the teacher changed is sent, so the child's own answers stay.
#[derive(Deserialize)]
struct CorrectionForm {
    copy: CopyKey,
    #[serde(default)]
    right: Vec<String>,
    #[serde(default)]
    wrong: Vec<String>,
    /// Whose paper to show next.
    next: Option<StudentKey>,
}

async fn correct(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
    Form(form): Form<CorrectionForm>,
) -> Result<Next> {
    let right = form.right.iter().map(|label| (label.as_str(), true));
    let marks: Vec<_> =
        right.chain(form.wrong.iter().map(|label| (label.as_str(), false))).collect();
    open.class.correct_all(open.key, which.student, form.copy, &marks)?;
    let address = form.next.map_or(open.url(), |next| format!("{}/students/{next}", open.url()));
    Ok(Next::page(address).saying(screen.say("saved", &[])))
}

async fn undo_hand_in(
    State(app): State<App>,
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichStudent>,
) -> Result<Next> {
    open.class.undo_hand_in(open.key, which.student)?;
    app.shares.of(&open).iter().for_each(|share| share.seats.clear(which.student));
    Ok(Next::page(open.url()).saying(screen.say("undone", &[])))
}

#[derive(Serialize)]
struct DoubtsView<'a> {
    assignment: &'a str,
    doubts: Vec<DoubtView<'a>>,
}

#[derive(Serialize)]
struct DoubtView<'a> {
    photo: AnswerKey,
    has_picture: bool,
    name: String,
    label: &'a str,
    #[serde(flatten)]
    choices: DoubtChoices,
}

#[derive(Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
enum DoubtChoices {
    Verdict,
    /// `area` is where the points lie in the picture.
    Points {
        svg: String,
        area: [f32; 4],
    },
    Count {
        most: usize,
    },
}

impl DoubtChoices {
    fn of(question: PaperQuestion, sheet: &Worksheet, renderer: &Renderer) -> Self {
        let mark = question.mark(Response::Unknown, true);
        match (question.question.task.shape(), &mark.truth) {
            (Shape::Verdict(_), _) => Self::Verdict,
            (Shape::Points, _) => {
                let (svg, area) = renderer.snug_board(sheet, &mark.alone(""), false, false);
                Self::Points { svg, area }
            }
            // The numbers on offer reach past the answer.
            (Shape::Count, Solution::Route(Some(moves))) => {
                Self::Count { most: 11.max(moves.len() + 5) }
            }
            (Shape::Count, _) => Self::Count { most: 11 },
        }
    }
}

fn holder_name(assignment: &Assignment, holder: Holder, paper: &Paper, screen: &Screen) -> String {
    match holder.student().and_then(|key| assignment.student(key).ok()) {
        Some(enrolment) => enrolment.student.to_string(),
        None => screen.say("spare", &[("name", &paper.result.file.stem)]),
    }
}

async fn doubts(screen: Screen, open: OpenAssignment) -> Result<Html<String>> {
    let assignment = open.read()?;
    let renderer = screen.renderer();
    let mut doubts = Vec::new();
    for (holder, paper) in &assignment.papers {
        for question in paper.questions() {
            let Some(photo) = question.standing().doubt else { continue };
            doubts.push(DoubtView {
                photo: photo.key,
                has_picture: photo.has_picture,
                name: holder_name(&assignment, *holder, paper, &screen),
                label: &question.question.label,
                choices: DoubtChoices::of(question, &paper.result.file.sheet, &renderer),
            });
        }
    }
    screen.page("doubts.html", &DoubtsView { assignment: &assignment.name, doubts })
}

#[derive(Deserialize)]
struct WhichPhoto {
    photo: AnswerKey,
}

async fn picture(
    open: OpenAssignment,
    InPath(which): InPath<WhichPhoto>,
) -> Result<impl IntoResponse> {
    Ok(([(CONTENT_TYPE, "image/jpeg")], open.class.picture(which.photo)?))
}

#[derive(Deserialize)]
struct SettleForm {
    /// In an answer table's codes, or `points` for those that were tapped. Empty is a blank.
    answer: String,
    #[serde(default)]
    point: Vec<String>,
}

async fn settle(
    open: OpenAssignment,
    InPath(which): InPath<WhichPhoto>,
    Form(form): Form<SettleForm>,
) -> Result<Json<()>> {
    let meant = match form.answer.as_str() {
        "points" if form.point.is_empty() => return Err(AppError::word("tap_points")),
        "points" => form.point.join(" "),
        _ => form.answer,
    };
    Ok(Json(open.class.settle(open.key, which.photo, &meant)?))
}
