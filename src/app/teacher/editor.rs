//! The board editor. Its page holds a worksheet as JSON, and asks here what each exercise means.

use std::collections::BTreeMap;

use axum::extract::State;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::{Form, Query};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::app::App;
use crate::app::error::{AppError, Beside, Result};
use crate::app::extract::Screen;
use crate::app::forms::Line;
use crate::app::reply::{Next, encoded};
use crate::app::work::Work;
use crate::base::diagnostic::{Error, Problem};
use crate::base::words::{Choice, stable_hash};
use crate::generate::claimed;
use crate::render;
use crate::render::explain;
use crate::screens::worded;
use crate::sheet::SheetProblem;
use crate::sheet::load::placement_notes;
use crate::sheet::question::Showing;
use crate::sheet::worksheet::{Exercise, Worksheet};
use crate::sheet_set::ClassSet;
use crate::xiangqi::prover::{Proof, prove};
use crate::xiangqi::rules::{Kind, Piece, Point, Position, Side};

pub(super) fn router() -> Router<App> {
    Router::new()
        .route("/editor", get(page))
        .route("/editor/check", post(check))
        .route("/editor/draft", post(keep_draft))
        .route("/editor/save", post(save))
}

/// Tells one state of a file from another.
fn version(bytes: &[u8]) -> String {
    stable_hash(&bytes.escape_ascii().to_string()).to_string()
}

/// Whether some `#` would be gone if the file were written again.
fn has_comments(bytes: &[u8], sheet: &Worksheet) -> bool {
    let count = |bytes: &[u8]| bytes.iter().filter(|it| **it == b'#').count();
    count(bytes) > count(sheet.to_yaml().as_bytes())
        || bytes.split(|it| *it == b'\n').any(|line| line.trim_ascii().starts_with(b"#"))
}

/// A worksheet of one exercise, with the language and look of `frame`.
fn with_only(frame: &Value, exercise: &Value) -> Result<Worksheet, Error> {
    let mut alone = json!({"exercises": [with_true_length(exercise)?]});
    for key in ["lang", "notation", "piece_set"].into_iter().filter(|key| !frame[key].is_null()) {
        alone[key] = frame[key].clone();
    }
    Worksheet::from_yaml("", alone.to_string())
}

/// A puzzle whose board has changed has `mate_in: shortest`, for the prover to fill in.
fn with_true_length(exercise: &Value) -> Result<Value, Error> {
    const BUDGET: u64 = 5_000_000;
    let mut exercise = exercise.clone();
    if exercise["solve"]["mate_in"] != "shortest" {
        return Ok(exercise);
    }
    exercise["solve"]["mate_in"] = 1.into();
    let sheet = Worksheet::from_yaml("", json!({"exercises": [exercise]}).to_string())?;
    for (on, puzzle) in sheet.questions().filter_map(|(on, it)| Some((on, it.task.puzzle()?))) {
        let most = puzzle.attack.most_moves();
        exercise["solve"]["mate_in"] =
            match prove(&puzzle.board(&on.position), puzzle.attack, most, BUDGET) {
                Proof::Win { moves, .. } => moves.into(),
                Proof::NoWin => return SheetProblem::NoWinFound { ruled_out: most }.fail(),
                Proof::OverBudget { ruled_out } => {
                    return SheetProblem::NoWinFound { ruled_out }.fail();
                }
            };
    }
    Ok(exercise)
}

fn object(text: &str) -> Result<Value> {
    serde_json::from_str(text).ok().filter(Value::is_object).ok_or(AppError::word("not_arrived"))
}

#[derive(Deserialize)]
struct SheetToEdit {
    from: Option<String>,
}

#[derive(Serialize)]
struct EditorView<'a> {
    /// An `Opened`, as JSON.
    opened: String,
    file: Option<&'a str>,
    /// Without its extension.
    name: Option<&'a str>,
    has_comments: bool,
    pieces: Vec<PieceView>,
}

/// For `draft.js`. A lesson has a sheet and no file.
#[derive(Serialize)]
struct Opened<'a> {
    sheet: Option<Value>,
    file: Option<&'a str>,
    version: Option<String>,
    /// Work that was not saved, as JSON.
    draft: Option<String>,
}

#[derive(Serialize)]
struct PieceView {
    code: String,
    side: &'static str,
    kind: &'static str,
    svg: String,
}

async fn page(
    State(app): State<App>,
    screen: Screen,
    work: Work,
    Query(which): Query<SheetToEdit>,
) -> Result<Html<String>> {
    let from = which.from.as_deref();
    // Read before the sheet, so that a change in between counts as one made outside.
    let path = from.and_then(|name| app.folder.worksheet_path(name).ok());
    let bytes = path.map(|path| work.job.read(&path)).transpose()?;
    let sheets = from.map(|name| app.folder.sheet(name, &work.job)).transpose()?;
    let sheet = sheets.as_ref().map(ClassSet::lead);
    // A book's exercises are edited as a new sheet, since saving would lose its chapters.
    let bytes = bytes.filter(|_| !sheet.is_some_and(Worksheet::is_book));
    let file = from.filter(|_| bytes.is_some());

    let renderer = screen.renderer();
    let empty = Worksheet::default();
    let icon = |piece: Piece| PieceView {
        code: piece.to_string(),
        side: piece.side.code(),
        kind: piece.kind.code(),
        svg: renderer.icon(sheet.unwrap_or(&empty), piece),
    };
    let pieces =
        Side::ALL.iter().flat_map(|side| Kind::ALL.iter().map(|kind| Piece::new(*side, *kind)));
    let tree = sheet.map(Worksheet::to_tree).transpose()?;
    let draft = app.folder.draft(from.unwrap_or_default());
    let opened = Opened { sheet: tree, file, version: bytes.as_deref().map(version), draft };
    let view = EditorView {
        opened: json!(opened).to_string(),
        file,
        name: file.and_then(|file| file.rsplit_once('.')).map(|(stem, _)| stem),
        has_comments: bytes.zip(sheet).is_some_and(|(bytes, sheet)| has_comments(&bytes, sheet)),
        pieces: pieces.map(icon).collect(),
    };
    screen.page("editor.html", &view)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct DraftForm {
    from: String,
    /// Empty once nothing is unsaved.
    draft: String,
}

async fn keep_draft(State(app): State<App>, Form(form): Form<DraftForm>) -> Result<Json<()>> {
    if form.draft.is_empty() {
        app.folder.drop_draft(&form.from);
    } else {
        app.folder.keep_draft(&form.from, &form.draft)?;
    }
    Ok(Json(()))
}

/// Both are JSON.
#[derive(Deserialize)]
struct CheckForm {
    frame: String,
    exercise: String,
}

/// A board's picture, its answers, and whatever is wrong with it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Checked {
    svg: String,
    /// Where the points lie in the picture.
    area: [f32; 4],
    /// Each piece's code and spoken name, before and after any moves that are played first.
    start: BTreeMap<Point, [String; 2]>,
    position: BTreeMap<Point, [String; 2]>,
    start_svg: Option<String>,
    after: Option<String>,
    answers: Vec<CheckedQuestion>,
    is_misclaimed: bool,
    problems: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct CheckedQuestion {
    letter: String,
    question: String,
    answer: String,
    why: Vec<String>,
}

async fn check(screen: Screen, Form(form): Form<CheckForm>) -> Result<Json<Checked>> {
    let frame = object(&form.frame)?;
    let given = object(&form.exercise)?;
    let start: Position = given["pieces"].as_str().unwrap_or_default().parse().beside("fen")?;
    let bare = Exercise::new(String::new(), start.clone(), Vec::new());
    // A board whose question cannot be read is still drawn, in the sheet's look.
    let (sheet, problems) = match with_only(&frame, &given) {
        Ok(sheet) => (sheet, Vec::new()),
        Err(error) => {
            let look = with_only(&frame, &json!({"find": {"palace": "red"}}))?;
            (
                Worksheet { exercises: vec![bare.clone()], ..look },
                AppError::from(error).said(screen.lang),
            )
        }
    };
    let exercise = &sheet.exercises[0];
    let position = &exercise.position;
    let renderer = screen.renderer();
    let explainer = renderer.explainer(&sheet);
    let answers = exercise.questions.iter().map(|question| CheckedQuestion {
        letter: exercise.letter(question).to_owned(),
        question: render::ask_with_move(explainer, position, question.task),
        answer: explain::answer(explainer, &question.task.solve(position)),
        why: question.why(explainer, position),
    });
    let pieces_on = |position: &Position| {
        let named =
            |(at, piece): (Point, Piece)| (at, [piece.to_string(), explainer.piece_on(at, piece)]);
        position.pieces().map(named).collect()
    };
    let odd_placements = placement_notes(&start).filter(|_| given["any_placement"].is_null());
    let board = renderer.labelled_board(&sheet, exercise, Showing::Answers);
    let svg = board.svg();
    let area = board.points_area();
    let start_svg = (!exercise.after.is_empty())
        .then(|| renderer.labelled_board(&sheet, &bare, Showing::Questions).svg());
    Ok(Json(Checked {
        svg,
        area,
        start: pieces_on(&start),
        position: pieces_on(position),
        start_svg,
        after: explain::after(explainer, exercise),
        answers: answers.collect(),
        is_misclaimed: exercise.mismatches().next().is_some(),
        problems,
        notes: odd_placements.map(|(_, note)| worded(screen.lang, &note.into())).collect(),
    }))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SaveForm {
    name: Line,
    /// JSON.
    sheet: String,
    /// The places of the boards that were changed, the example first.
    changed: Vec<usize>,
    /// The sheet that the editor was opened on, if any.
    from: String,
    /// The file that was opened, and its version then.
    file: String,
    version: String,
    agreed: String,
    /// The class that the teacher came from.
    class: Line,
}

impl SaveForm {
    /// Each exercise that was changed gains the computed answers as claims.
    fn worksheet(&self, screen: &Screen) -> Result<Worksheet> {
        let mut tree = object(&self.sheet)?;
        if tree["title"].is_null() && self.file.is_empty() && !self.name.is_empty() {
            tree["title"] = (*self.name).into();
        }
        check_each(&tree, screen)?;
        for (key, part) in tree.as_object_mut().into_iter().flatten() {
            let boards = match part {
                Value::Array(exercises) if key == "exercises" => exercises.as_mut_slice(),
                example if key == "example" => std::slice::from_mut(example),
                _ => continue,
            };
            for board in boards {
                *board = with_true_length(board)?;
            }
        }
        let mut sheet = Worksheet::from_yaml("", tree.to_string())?;
        let all = sheet.example.iter_mut().chain(&mut sheet.exercises).enumerate();
        for (_, exercise) in all.filter(|(place, _)| self.changed.contains(place)) {
            let Exercise { position, questions, .. } = exercise;
            // Two questions in one mapping share their claims.
            let shares_claims = questions.len() > 1 && questions[0].task.proposal().is_none();
            for question in
                questions.iter_mut().skip(usize::from(shares_claims)).filter(|it| it.is_marked())
            {
                question.claims = claimed(question.task, position, "").claims;
            }
        }
        Ok(sheet)
    }
}

/// One at a time, so that a problem can name its board: the sheet's lines mean nothing here.
fn check_each(tree: &Value, screen: &Screen) -> Result<()> {
    let example = screen.lang.catalog().word("page", "example");
    let mut boards = Vec::from_iter(tree.get("example").map(|it| (it, example.to_owned())));
    for (exercise, number) in tree["exercises"].as_array().into_iter().flatten().zip(1..) {
        boards.push((exercise, exercise["id"].as_str().map_or(format!("{number}"), str::to_owned)));
    }
    for (exercise, name) in boards {
        if let Err(error) = with_only(tree, exercise) {
            let within =
                |said: String| screen.say("in_exercise", &[("name", &name), ("said", &said)]);
            let said = AppError::from(error).said(screen.lang);
            return Err(AppError::sentences(said.into_iter().map(within).collect()));
        }
    }
    Ok(())
}

async fn save(State(app): State<App>, screen: Screen, Form(form): Form<SaveForm>) -> Result<Next> {
    let sheet = form.worksheet(&screen)?;
    let keeps_name = form.file.rsplit_once('.').is_some_and(|(stem, _)| stem == &*form.name);
    let file = if keeps_name && app.folder.worksheet_path(&form.file).is_ok() {
        let check = |bytes: &[u8]| match version(bytes) {
            theirs if theirs == form.version => Ok(()),
            theirs => AppError::unless_agreed_to(
                &theirs,
                vec![screen.say("changed_outside", &[])],
                &form.agreed,
            ),
        };
        app.folder.replace_worksheet(&form.file, &sheet, check)?;
        form.file.clone()
    } else {
        app.folder.add_worksheet(&form.name, &sheet).beside("name")?
    };
    app.folder.drop_draft(&form.from);
    let address = format!("/editor?from={}&class={}", encoded(&file), encoded(&form.class));
    Ok(Next::page(address).saying(screen.say("saved", &[])))
}
