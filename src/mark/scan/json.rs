//! A scan as `--format json` gives it.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{Scan, ScannedAnswer, ScannedCopy};
use crate::sheet::grid::BoxMeaning;
use crate::sheet::question::Answer;

fn answer(outcome: &ScannedAnswer) -> Option<Value> {
    let answer = match outcome {
        ScannedAnswer::Given(Answer::Played(step)) => return Some(json!(step.to_string())),
        ScannedAnswer::Given(answer) => answer,
        ScannedAnswer::Blank => return Some(Value::Null),
        ScannedAnswer::Doubtful(_) | ScannedAnswer::Missing(_) => return None,
    };
    Some(match &BoxMeaning::all_for(answer)[..] {
        [BoxMeaning::Number(number)] => json!(number),
        [word @ (BoxMeaning::Passes(_) | BoxMeaning::None)] => json!(word.to_string()),
        points => points.iter().map(BoxMeaning::to_string).collect(),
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
