//! The top level of a worksheet file.

use std::collections::HashMap;

use super::decode::decode;
use super::fields::Reader;
use super::yaml::{self, Node, Value};
use crate::problem::{Error, Fault, Problem, Source};
use crate::words::{ReadError, comparable, quote};
use crate::worksheet::{Exercise, Style, TABLE_COLUMNS, Worksheet};

pub(super) const FORMAT: u64 = 1;
pub(super) const SHEET_KEYS: [&str; 15] = [
    "format",
    "title",
    "lang",
    "student",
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

/// A worksheet, and the notes for its author.
pub(crate) struct Loaded {
    pub(crate) sheet: Worksheet,
    pub(crate) notes: Vec<Problem>,
}

impl Worksheet {
    /// Reads a worksheet file's bytes, in any encoding that the command line reads. `name` is what
    /// errors call the file.
    pub fn from_yaml(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        load_sheet(name, bytes.as_ref()).map(|loaded| loaded.sheet)
    }
}

pub(crate) fn load_sheet(name: &str, bytes: &[u8]) -> Result<Loaded, Error> {
    let mut notes = Vec::new();
    let text = decode(name, bytes, &mut notes)?;
    let mut outcome = read_text(name, &text);
    // Only a file that fails is tidied, so a correct one is read exactly as YAML says.
    let wide_spaces: &[usize] = if text.contains('\u{3000}') { &[2, 1] } else { &[2] };
    for wide_space in wide_spaces {
        let Err(error) = &outcome else { break };
        if text.is_ascii() || error.0.iter().any(|problem| problem.message.contains(" limit")) {
            break;
        }
        match read_text(name, &yaml::tidy(&text, *wide_space)) {
            Err(other) if other.0.len() >= error.0.len() && !error.0[0].message.contains("valid YAML") => {}
            tidied => outcome = tidied,
        }
    }
    outcome.map(|loaded| Loaded { notes: [notes, loaded.notes].concat(), ..loaded })
}

fn read_text(name: &str, text: &str) -> Result<Loaded, Error> {
    let source = Source::new(name, text);
    let (root, runs) =
        match yaml::parse_in_parts(text, |first_place, nodes| Run::read(&source, first_place, nodes)) {
            Some(in_parts) => in_parts,
            None => (yaml::parse(&source).map_err(|faults| Error(source.problems(faults)))?, Vec::new()),
        };
    let mut reader = Reader::new(&source);
    let sheet = reader.sheet(root, runs).unwrap_or_default();
    Error::unless(source.problems(reader.faults), Loaded { sheet, notes: source.problems(reader.notes) })
}

/// Some exercises in a row, each with its offset, and what was found on the way.
struct Run {
    exercises: Vec<(usize, Exercise)>,
    faults: Vec<Fault>,
    notes: Vec<Fault>,
}

impl Run {
    fn read(source: &Source, first_place: usize, nodes: &[Node]) -> Self {
        let mut reader = Reader::new(source);
        let mut exercises = Vec::with_capacity(nodes.len());
        for (place, node) in (first_place..).zip(nodes) {
            exercises.extend(reader.exercise(node, &place.to_string()).map(|exercise| (node.at, exercise)));
        }
        Self { exercises, faults: reader.faults, notes: reader.notes }
    }
}

impl Reader<'_> {
    fn sheet(&mut self, root: Node, runs: Vec<Run>) -> Option<Worksheet> {
        if matches!(root.value, Value::Empty | Value::Null) {
            return self.fail(&root, "the file is empty", "`xqsheet new` prints a worksheet to start from");
        }
        let [
            format,
            title,
            lang,
            student,
            intro,
            sources,
            example,
            exercises,
            seed,
            generator,
            layout,
            paper,
            piece_set,
            notation,
            black_and_white,
        ] = self.fields(
            &root,
            &SHEET_KEYS,
            ("a worksheet", "exercises: [{pieces: e4 rH, proposals: [e4-f6]}]"),
        )?;
        let version = self.number::<u64>(format, "write `format: 1`, or leave it out");
        if let Some(version) = version.filter(|version| *version != FORMAT) {
            // Keys of a later format are not faults, so say only this.
            self.faults.clear();
            let message = format!("the file is in format {version}, and this xqsheet reads format {FORMAT}");
            return self.fail(format?, message, "install a newer xqsheet, or write `format: 1`");
        }
        let sources = sources.map_or(&[][..], Node::items);
        let exercises = self.exercises(&root, exercises, runs).unwrap_or_default();
        let starts_empty = |it: &Exercise| it.proposals().any(|(_, mv)| it.position.at(mv.from()).is_none());
        Some(Worksheet {
            has_empty_start: exercises.iter().any(starts_empty),
            title: self.plain(title),
            lang: self.choice(lang),
            student: self.line(student),
            intro: self.markdown(intro),
            sources: sources.iter().filter_map(|source| self.line(Some(source))).collect(),
            style: Style {
                layout: self.choice(layout),
                paper: self.choice(paper),
                piece_set: self.choice(piece_set),
                notation: self.choice(notation),
                black_and_white: self.flag(black_and_white),
            },
            seed: self.number(seed, "a seed is a whole number, 0 or more"),
            generator: self.number(generator, "`generator` is the whole number that `generate` wrote"),
            example: example.and_then(|node| self.exercise(node, "example")),
            exercises,
        })
    }

    /// `runs` holds the exercises if they have been read already.
    fn exercises(&mut self, root: &Node, list: Option<&Node>, mut runs: Vec<Run>) -> Option<Vec<Exercise>> {
        const EXAMPLE: &str = "- {pieces: e4 rH, proposals: [e4-f6]}";
        match list.map(|list| (list, &list.value)) {
            _ if !runs.is_empty() => {}
            Some((_, Value::List(items))) if !items.is_empty() => runs.push(Run::read(self.source, 1, items)),
            Some((list, Value::Text(_) | Value::Map(_))) => {
                return self.wrong_type(list, "a list of exercises", EXAMPLE);
            }
            _ => {
                let help = format!("under `exercises:`, add one such as `{EXAMPLE}`");
                return self.fail(list.unwrap_or(root), "the worksheet has no exercises", help);
            }
        }
        self.refuse_repeated_labels(runs.iter().flat_map(|run| &run.exercises));
        let mut all = Vec::with_capacity(runs.iter().map(|run| run.exercises.len()).sum());
        for run in runs {
            all.extend(run.exercises.into_iter().map(|(_, exercise)| exercise));
            self.faults.extend(run.faults);
            self.notes.extend(run.notes);
        }
        Some(all)
    }

    /// Labels head the columns of an answer table, where letter case does not count.
    fn refuse_repeated_labels<'e>(&mut self, exercises: impl Iterator<Item = &'e (usize, Exercise)> + Clone) {
        // Ids that are all numbers can clash only with each other, which spares most files the rest.
        let all_numbers = exercises.clone().all(|(_, it)| it.id.bytes().all(|byte| byte.is_ascii_digit()));
        let mut first_use: HashMap<String, usize> = HashMap::new();
        for (at, exercise) in exercises {
            if TABLE_COLUMNS.iter().chain(&["none"]).any(|word| word.eq_ignore_ascii_case(&exercise.id)) {
                let message =
                    format!("the id {} already means something in the answer table", quote(&exercise.id));
                self.faults.push((*at, ReadError::new(message, "choose another `id`")));
            }
            let lettered = exercise
                .questions
                .iter()
                .map(|it| &it.label)
                .filter(|label| !all_numbers && **label != exercise.id);
            let repeated = std::iter::once(&exercise.id).chain(lettered).find_map(|label| {
                let key = if label.is_ascii() { label.to_ascii_lowercase() } else { comparable(label) };
                Some((label, first_use.insert(key, *at)?))
            });
            if let Some((label, first)) = repeated {
                let help = format!(
                    "the exercise on line {} has it too; give one another `id`",
                    self.source.line(first)
                );
                self.faults
                    .push((*at, ReadError::new(format!("the label {} is repeated", quote(label)), help)));
            }
        }
    }
}
