//! Records, marks and games as JSON. Outside scripts rely on these fields: add, and change none.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::feedback::lost_mark;
use crate::base::catalog::Lang;
use crate::base::words::Choice;
use crate::mark::grade::{Diagnosed, Enrolment, Mark, PaperState, Results, StudentResult, Term};
use crate::sheet::question::{Claimed, FormValue, QuestionKind, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Question, Student};
use crate::xiangqi::game_files::Replay;
use crate::xiangqi::notation::Notation;
use crate::xiangqi::prover::{Attack, MateName, Proof};
use crate::xiangqi::referee::{Ending, Step};
use crate::xiangqi::rules::{Check, Holds, Point, Position, Record, Side, Status};

type Code = &'static str;

/// An object whose keys keep their order.
struct Entries<T>(Vec<(Code, T)>);

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
pub(crate) struct ExerciseJson<'a> {
    id: &'a str,
    pieces: BTreeMap<Point, String>,
    fen: String,
    missing_generals: Vec<Code>,
    #[serde(flatten)]
    question: Entries<QuestionJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum QuestionJson {
    Records(Vec<RecordJson>),
    Answered {
        #[serde(flatten)]
        facts: Entries<FormValue>,
        answer: Value,
        records: Vec<RecordJson>,
    },
    Solved {
        by: Code,
        checks_only: bool,
        mate_in: Option<usize>,
        answer: Vec<Step>,
        line: Vec<Step>,
        name: Option<Code>,
    },
}

#[derive(Serialize)]
struct RecordJson {
    label: String,
    from: Point,
    to: Option<Point>,
    by: (i32, i32),
    piece: Option<String>,
    result: Code,
    reason: Code,
    via: Option<Point>,
    via_holds: Option<Code>,
    to_holds: Option<Code>,
    checks: Entries<CheckJson>,
    wxf: Option<String>,
    chinese: Option<String>,
    why: String,
}

#[derive(Serialize)]
struct CheckJson {
    status: Code,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Code>,
}

pub(crate) fn exercise<'a>(
    explainer: Explainer,
    exercise: &'a Exercise,
    file: Option<&'a str>,
) -> ExerciseJson<'a> {
    let position = &exercise.position;
    let records = |task: Task, label: &str| -> Vec<RecordJson> {
        task.records(position).iter().map(|it| record(explainer, position, it, label)).collect()
    };
    let question = |question: &Question| {
        let task = question.task;
        if task.kind() == QuestionKind::Solve {
            return solved(question, position);
        }
        let answer = match task.truth(position, &Claimed::Moves(None)) {
            Claimed::Points(points) => json!(points),
            Claimed::Moves(count) => json!(count),
            _ => {
                let each = exercise.questions.iter().flat_map(|it| records(it.task, &it.label));
                return QuestionJson::Records(each.collect());
            }
        };
        let facts = Entries(task.facts(position));
        QuestionJson::Answered { facts, answer, records: records(task, &exercise.id) }
    };
    let first = exercise.questions.iter().take(1);
    ExerciseJson {
        id: &exercise.id,
        pieces: position.pieces().map(|(at, piece)| (at, piece.to_string())).collect(),
        fen: position.to_fen(),
        missing_generals: position.missing_generals().map(|side| side.code()).collect(),
        question: Entries(first.map(|it| (it.task.kind().name(), question(it))).collect()),
        file,
    }
}

/// A study has its author's line, and nothing else.
fn solved(question: &Question, position: &Position) -> QuestionJson {
    let puzzle = question.task.puzzle();
    let (mate_in, answer) = match puzzle.map(|it| it.proof(position)) {
        Some(Proof::Win { moves, first_moves }) => (Some(moves), first_moves),
        _ => (None, Vec::new()),
    };
    let own = question.own_line();
    let line = puzzle.map_or(own.to_vec(), |it| it.main_line(position, own));
    QuestionJson::Solved {
        by: question.task.turn(position).map_or("", Side::code),
        checks_only: puzzle.is_some_and(|it| it.attack == Attack::ChecksOnly),
        name: puzzle
            .and_then(|it| MateName::of(&it.board(position).after_all(&line)))
            .map(Choice::name),
        mate_in,
        answer,
        line,
    }
}

fn record(explainer: Explainer, position: &Position, record: &Record, label: &str) -> RecordJson {
    let check = |check: &Check| {
        let status = record.status(*check);
        let reason = if let Status::Fail(reason) = status { Some(reason.code()) } else { None };
        (check.code(), CheckJson { status: status.code(), reason })
    };
    let is_traditional = explainer.words.lang == Lang::TraditionalChinese;
    let chinese = if is_traditional { Notation::TraditionalChinese } else { Notation::Chinese };
    RecordJson {
        label: label.to_owned(),
        from: record.mv.from(),
        to: record.mv.to(),
        by: record.mv.displacement(),
        piece: record.piece.map(|piece| piece.to_string()),
        result: record.result(),
        reason: record.reason().code(),
        via: record.via(),
        via_holds: record.via_holds().map(Holds::name),
        to_holds: record.destination_holds().map(Holds::name),
        checks: Entries(Check::ALL.iter().map(check).collect()),
        wxf: position.write_move(record.mv, Notation::Wxf),
        chinese: position.write_move(record.mv, chinese),
        why: explainer.why(record),
    }
}

#[derive(Serialize)]
pub(crate) struct StudentJson<'a> {
    student: &'a str,
    id: Option<&'a str>,
    sheet: &'a str,
    score: f64,
    out_of: usize,
    /// As the pages say it.
    result: String,
    state: PaperState,
    misconceptions: Vec<Code>,
    possible: Vec<Code>,
    guessing: bool,
    has_answers: bool,
    results_only: bool,
    unmarked: &'a [String],
    questions: Vec<Value>,
}

pub(crate) fn student<'a>(explainer: Explainer, result: &'a StudentResult) -> StudentJson<'a> {
    let question = |mark: &Mark| {
        let Question { label, slot, .. } = &mark.question;
        let why = (!mark.is_right()).then(|| lost_mark(explainer, mark));
        json!({"label": label, "slot": slot, "score": exact(mark.score), "why": why})
    };
    StudentJson {
        student: result.name(),
        id: result.id(),
        sheet: &result.file.stem,
        score: exact(result.score()),
        out_of: result.out_of(),
        result: result.summary.text(explainer.words),
        state: result.state(),
        misconceptions: result.misconceptions().collect(),
        possible: result.possible().collect(),
        guessing: result.is_guessing(),
        has_answers: result.has_answers(),
        results_only: result.results_only,
        unmarked: &result.unmarked,
        questions: result.marks.iter().map(question).collect(),
    }
}

/// Thirds must add up to a whole number.
fn exact(score: f64) -> f64 {
    (score * 1e9).round() / 1e9 + 0.0
}

/// Each name, with its id where another student shares it.
pub(crate) fn missing(results: &Results) -> Vec<String> {
    let everyone = || results.students().iter().map(|it| &it.student).chain(results.missing());
    let name = |student: &Student| match everyone().filter(|it| it.name == student.name).count() {
        1 => student.name.clone(),
        _ => student.to_string(),
    };
    results.missing().map(name).collect()
}

pub(crate) fn progress(term: &Term) -> Value {
    let result = |Diagnosed { assignment, result, diagnosis, .. }: Diagnosed| {
        json!({
            "name": assignment.name,
            "score": exact(result.score()),
            "out_of": result.out_of(),
            "result": result.summary.text(Lang::English.catalog()),
            "state": result.state(),
            "guessing": diagnosis.guessing,
        })
    };
    let student = |enrolment: &Enrolment| {
        let now = term.diagnosis(enrolment.key);
        json!({
            "student": enrolment.student.name,
            "id": enrolment.student.id,
            "has_left": enrolment.has_left,
            "results": Vec::from_iter(term.scores(enrolment.key).map(result)),
            "misconceptions": Vec::from_iter(now.beliefs(true).map(Choice::name)),
            "possible": Vec::from_iter(now.beliefs(false).map(Choice::name)),
            "overcome": Vec::from_iter(now.overcome.iter().map(|it| it.name())),
        })
    };
    json!({
        "assignments": Vec::from_iter(term.assignments.iter().map(|it| json!({"name": it.name, "date": it.date}))),
        "students": Vec::from_iter(term.students.iter().map(student)),
    })
}

#[derive(Serialize)]
pub(crate) struct GameJson<'a> {
    moves: Vec<Value>,
    outcome: Code,
    ending: Option<Code>,
    refused: Option<RefusedJson<'a>>,
    error: Option<String>,
}

#[derive(Serialize)]
struct RefusedJson<'a> {
    number: usize,
    reason: Code,
    r#move: &'a str,
    line: usize,
    why: String,
}

pub(crate) fn game<'a>(explainer: Explainer, played: &'a Replay) -> GameJson<'a> {
    let moves = played.moves.iter().map(|(mv, _, accepted)| {
        let notes = accepted.general_exposed.then_some("general-exposed");
        json!({"from": mv.from(), "to": mv.to(), "notes": notes.as_slice()})
    });
    let refused = played.refused.as_ref().map(|refused| RefusedJson {
        number: played.moves.len() + 1,
        reason: refused.refusal.code(),
        r#move: &refused.text,
        line: refused.line,
        why: explainer.refusal(refused.refusal, &played.game.board, refused.mv),
    });
    let error = played.error.iter().flat_map(|error| &error.0).next();
    let error = error.map(|error| format!("{}: {}", error.place(), error.message()));
    let ending = played.game.ending().map(Ending::code);
    GameJson {
        moves: moves.collect(),
        outcome: played.game.outcome().code(),
        ending,
        refused,
        error,
    }
}
