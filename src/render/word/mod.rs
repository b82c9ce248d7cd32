//! Word files: the templates of `templates/word/` over the same views as every other page, zipped.

mod gallery;
#[cfg(feature = "word")]
mod package;
mod prose;
mod xml;

use minijinja::{Environment, Value};

pub(super) use self::gallery::Gallery;
#[cfg(feature = "word")]
pub(crate) use self::gallery::is_word_picture;
#[cfg(feature = "word")]
pub(crate) use self::package::word_file;
pub(super) use self::prose::{board_paragraph, paragraphs};

pub(super) fn add_filters(engine: &mut Environment) {
    // Text, in a character style if one is named.
    engine.add_filter("runs", |text: Value, style: Option<&str>| {
        let text = if text.is_none() { String::new() } else { text.to_string() };
        Value::from_safe_string(xml::runs(&text, style))
    });
    engine.add_filter("xml", |text: &str| Value::from_safe_string(xml::escaped(text)));
    // An author's prose, in a paragraph style.
    engine.add_filter("styled", |prose: Value, style: &str| {
        let prose = prose.as_str().unwrap_or_default();
        Value::from_safe_string(prose.replace(&prose::style(prose::UNSTYLED), &prose::style(style)))
    });
    // A picture, as large as fits so many millimetres across and down.
    engine.add_filter("picture", |id: &str, alt: &str, shape: f32, width: f32, height: f32| {
        Value::from_safe_string(xml::picture(id, alt, shape, (width, height)))
    });
    engine.add_filter("in_rows", in_rows);
    engine.add_test("long", is_long);
}

/// Whether an exercise may be taller than a page.
fn is_long(exercise: Value) -> bool {
    const MOST_LINES: usize = 24;
    let field = |name| exercise.get_attr(name).unwrap_or_default();
    let prose = ["wording", "explanation"]
        .map(|name| field(name).as_str().unwrap_or_default().to_owned())
        .concat();
    let count = |tag| prose.matches(tag).count();
    let lines_of_prose =
        prose.len() / 150 + count("<w:p>") + count("<w:br/>") + 12 * count("<w:drawing>");
    let lines_of_answers =
        3 * field("questions").len().unwrap_or(0) + 2 * field("lines").as_usize().unwrap_or(0);
    lines_of_prose + lines_of_answers > MOST_LINES
}

/// Exercises so many abreast. A wide one has a row to itself.
fn in_rows(exercises: Vec<Value>, abreast: usize) -> Vec<Value> {
    let is_narrow = |it: &Value| !it.get_attr("is_wide").is_ok_and(|it| it.is_true());
    let runs = exercises.chunk_by(|one, next| is_narrow(one) && is_narrow(next));
    runs.flat_map(|run| run.chunks(abreast.max(1))).map(|row| Value::from(row.to_vec())).collect()
}
