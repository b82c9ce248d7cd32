//! A generated worksheet as tidy YAML that a teacher can edit.

use super::sheet::FORMAT;
use crate::catalog::Lang;
use crate::notation::write_coordinates;
use crate::rules::Move;
use crate::words::Choice;
use crate::worksheet::{Question, Task, Text, Worksheet};

/// `comment` heads the file.
pub(crate) fn write_generated(sheet: &Worksheet, comment: &str) -> String {
    let mut yaml = format!("# {comment}\nformat: {FORMAT}\n");
    let heading = [
        ("student", sheet.student.as_deref().map(quoted)),
        ("lang", sheet.lang.map(|lang| lang.name().to_owned())),
        ("seed", sheet.seed.map(|seed| seed.to_string())),
        ("generator", sheet.generator.map(|version| version.to_string())),
        ("layout", sheet.style.layout.map(|it| it.name().to_owned())),
        ("paper", sheet.style.paper.map(|it| it.name().to_owned())),
        ("piece_set", sheet.style.piece_set.map(|it| it.name().to_owned())),
        ("notation", sheet.style.notation.map(|it| it.name().to_owned())),
        ("black_and_white", sheet.style.black_and_white.map(|it| it.to_string())),
    ];
    yaml.extend(heading.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))));
    yaml += &(per_language("title", &sheet.title) + &per_language("intro", &sheet.intro) + "exercises:\n");
    for exercise in &sheet.exercises {
        yaml += &format!("  - id: {}\n    pieces: {}\n", exercise.id, exercise.position);
        for (index, question) in exercise.questions.iter().enumerate() {
            let lead = match question.task {
                Task::Proposal(..) if index == 0 => "proposals:\n      -".to_owned(),
                Task::Proposal(..) => "  -".to_owned(),
                task => format!("{}:", task.kind().name()),
            };
            yaml += &format!("    {lead} {{{}}}\n", fields(question));
        }
    }
    yaml
}

/// A JSON string is a YAML string too, and never reads as a number or as `no`.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn per_language(key: &str, text: &Text) -> String {
    let line = |(lang, text): &(Option<Lang>, String)| {
        format!("  {}: {}\n", lang.unwrap_or_default().name(), quoted(text))
    };
    if text.0.is_empty() {
        String::new()
    } else {
        format!("{key}:\n{}", text.0.iter().map(line).collect::<String>())
    }
}

fn fields(question: &Question) -> String {
    let written = |mv: Move| match (write_coordinates(mv), mv.displacement()) {
        (Some(text), _) => format!("move: {text}"),
        (None, (files, ranks)) => format!("from: {}, by: [{files}, {ranks}]", mv.from()),
    };
    let mut fields = match question.task {
        Task::Proposal(mv, _) | Task::Block(mv) => written(mv),
        Task::Candidates(from) | Task::Destinations(from) => format!("from: {from}"),
        Task::Attackers(of) => format!("of: {of}"),
        Task::Route(from, to) => format!("from: {from}, to: {to}"),
    };
    fields
        .extend(question.claims.iter().map(|claim| format!(", {}: {}", claim.claimed.key(), claim.claimed)));
    fields.extend(question.slot.iter().map(|slot| format!(", slot: {slot}")));
    fields
}
