//! The top level of a worksheet file.

use std::collections::HashMap;

use super::exercise::EXERCISE_EXAMPLE;
use super::fields::Reader;
use super::yaml::{self, Node, Value};
use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Error, Problem, Source};
use crate::files::decode;
use crate::job::Decoding;
use crate::words::{comparable, letter};
use crate::worksheet::{Exercise, MoveStyle, Style, TABLE_COLUMNS, Worksheet};

pub(super) const FORMAT: u64 = 1;
pub(super) const SHEET_KEYS: &[&str] = &[
    "format",
    "title",
    "lang",
    "student",
    "student_id",
    "intro",
    "sources",
    "example",
    "exercises",
    "seed",
    "generator",
    "layout",
    "paper",
    "piece_set",
    "notation",
    "black_and_white",
];

/// A worksheet less its exercises, which went into `exercises` as they were read.
pub(crate) struct Loaded<E> {
    pub(crate) sheet: Worksheet,
    pub(crate) exercises: E,
    pub(crate) notes: Vec<Diagnostic>,
}

impl Loaded<Vec<Exercise>> {
    pub(crate) fn whole(self) -> Worksheet {
        Worksheet { exercises: self.exercises, ..self.sheet }
    }
}

impl Worksheet {
    /// Reads a worksheet file's bytes, in any encoding that the command line reads. `name` is what
    /// errors call the file.
    pub fn from_yaml(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        load_sheet(name, bytes.as_ref(), Decoding::default()).map(Loaded::whole)
    }
}

pub(crate) fn load_sheet<E: Default + Extend<Exercise>>(
    name: &str,
    bytes: &[u8],
    decoding: Decoding,
) -> Result<Loaded<E>, Error> {
    let (text, note) = decode(name, bytes, decoding.unless_utf8(bytes))?;
    let mut outcome = read_text(name, &text, false);
    // Only a file that fails is tidied, so a correct one is read exactly as YAML says.
    let wide_spaces: &[usize] = if text.contains('\u{3000}') { &[2, 1] } else { &[2] };
    for wide_space in wide_spaces {
        let Err(failure) = &outcome else { break };
        if failure.error.has(|it| matches!(it, Problem::TooDeep | Problem::TooManyAliases)) {
            break;
        }
        match read_text(name, &yaml::tidy(&text, *wide_space), false) {
            Err(other) if other.progress() <= failure.progress() => {}
            tidied => outcome = tidied,
        }
    }
    match outcome {
        Ok(loaded) => {
            Ok(Loaded { notes: note.into_iter().chain(loaded.notes).collect(), ..loaded })
        }
        Err(Failure { error, .. }) => Err(Error(note.into_iter().chain(error.0).collect())),
    }
}

struct Failure {
    error: Error,
    is_yaml: bool,
}

impl Failure {
    /// Of two readings of a file, the one that got further has the more useful errors.
    fn progress(&self) -> (bool, usize) {
        let problems = &self.error.0;
        (
            self.is_yaml,
            if self.is_yaml {
                usize::MAX - problems.len()
            } else {
                problems[0].line().unwrap_or(0)
            },
        )
    }
}

/// The exercises so far, and each one's id, number of questions and offset.
#[derive(Default)]
struct Listed<E> {
    exercises: E,
    count: usize,
    ids: Vec<(String, usize, usize)>,
}

fn read_text<E: Default + Extend<Exercise>>(
    name: &str,
    text: &str,
    is_vietnamese: bool,
) -> Result<Loaded<E>, Failure> {
    let source = Source::new(name, text);
    let mut reader = Reader {
        source: &source,
        errors: Vec::new(),
        notes: Vec::new(),
        is_vietnamese,
        doubts: Vec::new(),
    };
    let mut listed = Listed::default();
    let root = yaml::parse(&source, &mut |node| reader.list(node, &mut listed))
        .map_err(|error| Failure { error: source.locate(error).into(), is_yaml: false })?;
    let sheet = reader.sheet(&root, &mut listed).unwrap_or_default();
    match (sheet.style.notation, sheet.lang) {
        // The key may stand below the exercises, which are read as they come.
        (Some(MoveStyle::Vietnamese), _) if !is_vietnamese => return read_text(name, text, true),
        (None, Some(Lang::Vietnamese)) => reader.notes.extend(reader.doubts),
        _ => {}
    }
    let loaded =
        Loaded { sheet, exercises: listed.exercises, notes: source.locate_all(reader.notes) };
    Error::unless(source.locate_all(reader.errors), loaded)
        .map_err(|error| Failure { error, is_yaml: true })
}

impl Reader<'_> {
    fn list(&mut self, node: &Node, listed: &mut Listed<impl Extend<Exercise>>) {
        listed.count += 1;
        let exercise = self.exercise(node, listed.count.to_string());
        listed.ids.extend(
            exercise.as_ref().map(|it| (it.id.clone(), it.questions.len(), node.span.start)),
        );
        listed.exercises.extend(exercise);
    }

    fn sheet(
        &mut self,
        root: &Node,
        listed: &mut Listed<impl Extend<Exercise>>,
    ) -> Option<Worksheet> {
        if matches!(root.value, Value::Empty | Value::Null) {
            return self.fail(root, Problem::EmptyFile);
        }
        let example = "exercises: [{pieces: e4 rH, proposals: [e4-f6]}]";
        let fields = self.mapping(root, SHEET_KEYS.iter().copied(), example)?;
        let format = fields.get("format");
        if let Some(version) = self.number(format, 1, FORMAT).filter(|version| *version != FORMAT) {
            // Keys of a later format are not faults, so say only this.
            self.errors.clear();
            return self.fail(format?, Problem::LaterFormat { version, known: FORMAT });
        }
        match fields.get("exercises").map(|list| (list, &list.value)) {
            Some((_, Value::List(items))) if listed.count + items.len() > 0 => {
                items.iter().for_each(|node| self.list(node, listed));
            }
            Some((list, Value::Text(_) | Value::Map(_))) => {
                _ = self.wrong_type::<()>(list, EXERCISE_EXAMPLE)
            }
            list => _ = self.fail::<()>(list.map_or(root, |it| it.0), Problem::NoExercises),
        }
        self.refuse_repeated_labels(&listed.ids);
        let sources = fields.get("sources").map_or(&[][..], Node::items);
        Some(Worksheet {
            title: self.plain(fields.get("title")),
            lang: self.choice(fields.get("lang")),
            student: self.line(fields.get("student")),
            student_id: self.line(fields.get("student_id")),
            intro: self.markdown(fields.get("intro")),
            sources: sources.iter().filter_map(|source| self.line(Some(source))).collect(),
            style: Style {
                layout: self.choice(fields.get("layout")),
                paper: self.choice(fields.get("paper")),
                piece_set: self.choice(fields.get("piece_set")),
                notation: self.choice(fields.get("notation")),
                black_and_white: self.flag(fields.get("black_and_white")),
            },
            seed: self.number(fields.get("seed"), 0, u64::MAX),
            generator: self.number(fields.get("generator"), 0, u64::MAX),
            example: fields
                .get("example")
                .and_then(|node| self.exercise(node, "example".to_owned())),
            exercises: Vec::new(),
        })
    }

    /// Labels head the columns of an answer table, where letter case does not count.
    fn refuse_repeated_labels(&mut self, ids: &[(String, usize, usize)]) {
        // Ids that are all numbers can clash only with each other, which spares most files the rest.
        let all_numbers = ids.iter().all(|(id, ..)| id.bytes().all(|byte| byte.is_ascii_digit()));
        let mut first_use: HashMap<String, usize> = HashMap::with_capacity(ids.len());
        for (id, questions, at) in ids {
            if TABLE_COLUMNS.iter().chain(&["none"]).any(|word| word.eq_ignore_ascii_case(id)) {
                self.errors.push(Problem::ReservedId { id: id.into() }.at(*at));
            }
            let letters = (0..*questions).filter(|_| !all_numbers && *questions > 1).map(letter);
            let repeated = [String::new()].into_iter().chain(letters).find_map(|letter| {
                let label = format!("{id}{letter}");
                let key =
                    if label.is_ascii() { label.to_ascii_lowercase() } else { comparable(&label) };
                Some((label, first_use.insert(key, *at)?))
            });
            if let Some((label, first)) = repeated {
                let line = self.source.line(first);
                self.errors.push(Problem::RepeatedLabel { label: label.into(), line }.at(*at));
            }
        }
    }
}
