//! A scan as `--format json` gives it.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{Scan, ScannedCopy, Seen};
use crate::sheet::grid::Choice;

fn answer(outcome: &Seen) -> Option<Value> {
    let answer = match outcome {
        Seen::Given(answer) => answer,
        Seen::Blank => return Some(Value::Null),
        Seen::Doubtful(_) | Seen::Missing(_) => return None,
    };
    Some(match &Choice::all_for(answer)[..] {
        [Choice::Number(number)] => json!(number),
        [word @ (Choice::Passes(_) | Choice::None)] => json!(word.to_string()),
        points => points.iter().map(Choice::to_string).collect(),
    })
}

fn student(copy: &ScannedCopy) -> Value {
    let answers = copy.questions().filter_map(|(it, read)| Some((it.label.clone(), answer(read)?)));
    let mut student = json!({
        "student": copy.file.sheet.student,
        "sheet": copy.file.stem,
        "answers": Map::from_iter(answers),
        "doubtful": Vec::from_iter(copy.doubtful().map(|(question, _)| &question.label)),
        "missing_pages": copy.missing_pages,
    });
    if let Some(id) = &copy.file.sheet.student_id {
        student["id"] = json!(id);
    }
    student
}

impl Serialize for Scan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let unread = self.unread.iter().map(|(origin, problem)| {
            let why = origin.note(problem.clone()).to_string();
            json!({"file": origin.file, "page": origin.page, "why": why})
        });
        let students = Vec::from_iter(self.copies.iter().map(student));
        json!({"students": students, "unread": Vec::from_iter(unread)}).serialize(serializer)
    }
}
