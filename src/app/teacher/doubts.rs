//! Photos that the teacher is asked about. Routes start from an assignment's address.

use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use axum::{Json, Router};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use super::marking::RecordedView;
use crate::app::App;
use crate::app::error::{AppError, Result};
use crate::app::extract::{InPath, OpenAssignment, Screen};
use crate::app::shared::holder_name;
use crate::app::stale::attribute;
use crate::class::{Seen, Settling};
use crate::mark::grade::{AnswerKey, PaperQuestion};
use crate::render::{Renderer, explain};
use crate::sheet::question::{Response, Shape, Showing, Solution};
use crate::sheet::worksheet::Worksheet;

pub(super) fn router() -> Router<App> {
    Router::new().route("/doubts", get(doubts)).route("/doubts/{photo}", get(picture).post(settle))
}

#[derive(Serialize)]
struct DoubtsView<'a> {
    assignment: &'a str,
    doubts: Vec<DoubtView<'a>>,
}

#[derive(Serialize)]
struct DoubtView<'a> {
    photo: AnswerKey,
    /// The photos that have a picture of the question, the earliest first.
    pictures: Vec<AnswerKey>,
    name: String,
    label: &'a str,
    /// What counts until the teacher has looked.
    counted: Option<RecordedView>,
    /// What the photo seems to say, if it is clear.
    in_photo: Option<String>,
    seen: String,
    #[serde(flatten)]
    choices: DoubtChoices,
}

#[derive(Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
enum DoubtChoices {
    /// In the words that the page has over its boxes.
    Verdict {
        yes: String,
        no: String,
    },
    /// `area` is where the points lie in the picture.
    Points {
        svg: String,
        area: [f32; 4],
        is_move: bool,
    },
    Count {
        most: usize,
    },
}

impl DoubtChoices {
    fn of(question: PaperQuestion, sheet: &Worksheet, renderer: &Renderer) -> Self {
        let mark = question.mark(Response::Unknown, true);
        match (question.question.task.shape(), &mark.truth) {
            (Shape::Verdict(_), _) => {
                let [yes, no] =
                    [true, false].map(|it| renderer.explainer(sheet).result(it).to_owned());
                Self::Verdict { yes, no }
            }
            (shape @ (Shape::Points | Shape::Move | Shape::Unmarked), _) => {
                let board = renderer.snug_board(sheet, &mark.alone(""), Showing::Questions);
                let svg = board.svg();
                let area = board.points_area();
                Self::Points { svg, area, is_move: shape != Shape::Points }
            }
            // The numbers on offer reach past the answer.
            (Shape::Count, Solution::Route(Some(moves))) => {
                Self::Count { most: 11.max(moves.len() + 5) }
            }
            (Shape::Count, _) => Self::Count { most: 11 },
        }
    }
}

async fn doubts(screen: Screen, open: OpenAssignment) -> Result<Html<String>> {
    let assignment = open.read()?;
    let renderer = screen.renderer();
    let mut doubts = Vec::new();
    for (holder, paper) in &assignment.papers {
        for question in paper.questions() {
            let standing = question.standing();
            let Some(photo) = standing.doubt else { continue };
            let explainer = renderer.explainer(&paper.file.sheet);
            doubts.push(DoubtView {
                photo: photo.key,
                pictures: question
                    .history
                    .iter()
                    .filter(|it| it.has_picture)
                    .map(|it| it.key)
                    .collect(),
                name: holder_name(&assignment, *holder, &screen),
                counted: standing
                    .counted
                    .map(|answer| RecordedView::of(answer, explainer, &screen)),
                in_photo: explain::given(explainer, &photo.response),
                seen: attribute(&Seen::question(&assignment, *holder, &question.question.label)),
                label: &question.question.label,
                choices: DoubtChoices::of(question, &paper.file.sheet, &renderer),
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
    /// In an answer table's codes, `points` for those that were tapped, or `keep`. Empty is a blank.
    answer: String,
    #[serde(default)]
    point: Vec<String>,
}

#[derive(Serialize)]
struct Settled {
    said: Vec<String>,
}

async fn settle(
    screen: Screen,
    open: OpenAssignment,
    InPath(which): InPath<WhichPhoto>,
    Form(form): Form<SettleForm>,
) -> Result<Json<Settled>> {
    let meant = match form.answer.as_str() {
        "points" if form.point.is_empty() => return Err(AppError::word("tap_points")),
        "points" => form.point.join(" "),
        _ => form.answer,
    };
    let settling = if meant == "keep" { Settling::KeepMark } else { Settling::Meant(&meant) };
    let changes = open.class.settle(open.key, which.photo, settling)?;
    Ok(Json(Settled { said: screen.score_changes(&changes) }))
}
