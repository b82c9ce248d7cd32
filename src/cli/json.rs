//! Check records as JSON. Outside scripts rely on these fields: add to them, and change none.

use serde_json::{Map, Value, json};

use crate::explain::Voice;
use crate::notation::Notation;
use crate::rules::{Check, Holds, Point, Position, Record, Status};
use crate::worksheet::{Exercise, Solution, Task};

fn point(point: Option<Point>) -> Value {
    point.map(|point| point.to_string()).into()
}

pub(super) fn exercise(voice: Voice, exercise: &Exercise) -> Value {
    let position = &exercise.position;
    let pieces: Map<String, Value> =
        position.pieces().map(|(at, piece)| (at.to_string(), piece.to_string().into())).collect();
    let missing: Vec<&str> = position.missing_generals().map(|side| side.code()).collect();
    let mut object =
        json!({"id": exercise.id, "pieces": pieces, "fen": position.to_fen(), "missing_generals": missing});
    let answer = |task: Task| match task.solve(position) {
        Solution::Record(record) => record.result().into(),
        Solution::Points(points) => points.into_iter().map(|it| point(Some(it))).collect(),
        Solution::Route(route) => Value::from(route.map(|moves| moves.len())),
    };
    let Some(first) = exercise.questions.first() else { return object };
    let (task, from) = (first.task, point(Some(first.task.subject())));
    let records = |label: &str| -> Value {
        task.records(position).iter().map(|it| record(voice, position, it, label)).collect()
    };
    object[crate::words::Choice::name(task.kind())] = match task {
        Task::Proposal(..) => exercise
            .proposals()
            .map(|(it, mv)| record(voice, position, &position.check(mv), &it.label))
            .collect(),
        Task::Candidates(at) | Task::Destinations(at) => json!({
            "from": from,
            "candidates": answer(Task::Candidates(at)),
            "answer": answer(Task::Destinations(at)),
            "records": records(&exercise.id),
        }),
        Task::Attackers(_) => json!({"of": from, "answer": answer(task)}),
        Task::Block(mv) => json!({"from": from, "to": point(mv.to()), "answer": answer(task)}),
        Task::Route(_, to) => {
            let stops: Vec<Value> =
                task.records(position).iter().map(|record| point(record.mv.to())).collect();
            json!({"from": from, "to": point(Some(to)), "answer": answer(task), "stops": stops})
        }
    };
    object
}

fn record(voice: Voice, position: &Position, record: &Record, label: &str) -> Value {
    let check = |check: Check| {
        let status = record.status(check);
        let mut object = json!({"status": status.code()});
        if let Status::Fail(reason) = status {
            object["reason"] = reason.code().into();
        }
        (check.code().to_owned(), object)
    };
    let traditional = voice.words.lang == crate::catalog::Lang::TraditionalChinese;
    let chinese = if traditional { Notation::TraditionalChinese } else { Notation::Chinese };
    json!({
        "label": label,
        "from": point(Some(record.mv.from())),
        "to": point(record.mv.to()),
        "by": record.mv.displacement(),
        "piece": record.piece.map(|piece| piece.to_string()),
        "result": record.result(),
        "reason": record.reason().code(),
        "via": point(record.via()),
        "via_holds": record.via_holds().map(Holds::code),
        "to_holds": record.destination_holds().map(Holds::code),
        "checks": Check::ALL.into_iter().map(check).collect::<Map<String, Value>>(),
        "wxf": position.write_move(record.mv, Notation::Wxf),
        "chinese": position.write_move(record.mv, chinese),
        "why": voice.why(record),
    })
}
