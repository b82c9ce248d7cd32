//! The top level of a worksheet file.

use std::collections::HashMap;

use super::chapter::ChapterPlan;
use super::exercise::EXERCISE_EXAMPLE;
use super::fields::{KnownKeys, MOST_PROBLEMS, Reader};
use super::yaml::{self, Node, Value};
use crate::base::diagnostic::{Diagnostic, Error, Problem, Source};
use crate::base::files::decode;
use crate::base::job::Decoding;
use crate::base::words::{comparable, letter};
use crate::sheet::SheetProblem;
use crate::sheet::worksheet::{Exercise, Logo, MoveStyle, Style, TABLE_COLUMNS, Worksheet};

pub(super) const FORMAT: u64 = 1;
pub(super) const SHEET_KEYS: &[&str] = &[
    "format",
    "title",
    "subtitle",
    "author",
    "logo",
    "lang",
    "student",
    "student_id",
    "intro",
    "sources",
    "example",
    "exercises",
    "chapters",
    "seed",
    "generator",
    "layout",
    "per_page",
    "window",
    "bottom",
    "paper",
    "piece_set",
    "notation",
    "black_and_white",
];

/// Where a file's exercises go as they are read.
pub(crate) trait ExerciseSink: Default + Extend<Exercise> {
    /// Whether they stay in memory, which limits their number.
    const ARE_KEPT: bool;
}

impl ExerciseSink for Vec<Exercise> {
    const ARE_KEPT: bool = true;
}

/// A worksheet less its exercises, which went into `exercises` as they were read.
pub(crate) struct Loaded<E> {
    pub(crate) sheet: Worksheet,
    pub(crate) exercises: E,
    /// A book has these, and no exercises yet.
    pub(crate) chapters: Vec<ChapterPlan>,
    pub(crate) notes: Vec<Diagnostic>,
}

impl Worksheet {
    /// Reads a worksheet file's bytes, in any encoding that the command line reads. `name` is what
    /// errors call the file. A book or a logo needs its folder, and so [`ClassSet::open`].
    ///
    /// [`ClassSet::open`]: crate::ClassSet::open
    pub fn from_yaml(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let loaded = load_sheet(name, bytes.as_ref(), Decoding::default())?;
        if !loaded.chapters.is_empty() {
            return Err(SheetProblem::BookNeedsFile.in_file(name).into());
        }
        Ok(Self { exercises: loaded.exercises, ..loaded.sheet })
    }
}

pub(crate) fn load_sheet<E: ExerciseSink>(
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
        if failure.error.has(is_a_limit) {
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

fn is_a_limit(problem: &SheetProblem) -> bool {
    use SheetProblem::{SheetTooLong, TooDeep, TooLongInBrackets, TooManyAliases, TooManyValues};
    matches!(problem, TooDeep | TooLongInBrackets | TooManyAliases | TooManyValues | SheetTooLong)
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
struct ExercisesSoFar<E> {
    exercises: E,
    count: usize,
    questions: usize,
    ids: Vec<(String, usize, usize)>,
}

fn read_text<E: ExerciseSink>(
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
        has_vietnamese_move: false,
    };
    let mut listed = ExercisesSoFar::default();
    let root = match yaml::parse(&source, &mut |node| reader.list(node, &mut listed)) {
        Ok(root) => root,
        Err(limit) if limit.problem() == Some(&SheetProblem::TooManyProblems) => {
            let mut problems = source.locate_all(reader.errors);
            problems.push(source.locate(limit));
            return Err(Failure { error: Error(problems), is_yaml: true });
        }
        Err(error) => return Err(Failure { error: source.locate(error).into(), is_yaml: false }),
    };
    let (sheet, chapters) = reader.sheet(&root, &mut listed).unwrap_or_default();
    // These keys may stand below the exercises, which are read as they come.
    let is_in_vietnamese = MoveStyle::is_read_as_vietnamese(sheet.style.notation, sheet.lang);
    if is_in_vietnamese && reader.has_vietnamese_move && !is_vietnamese {
        drop(listed);
        return read_text(name, text, true);
    }
    let notes = source.locate_all(reader.notes);
    let loaded = Loaded { sheet, exercises: listed.exercises, chapters, notes };
    Error::unless(source.locate_all(reader.errors), loaded)
        .map_err(|error| Failure { error, is_yaml: true })
}

impl Reader<'_> {
    /// Fails only past a limit.
    fn list<E: ExerciseSink>(
        &mut self,
        node: &Node,
        listed: &mut ExercisesSoFar<E>,
    ) -> Result<(), Diagnostic> {
        const MOST_KEPT_EXERCISES: usize = 100_000;
        const MOST_KEPT_QUESTIONS: usize = 400_000;
        listed.count += 1;
        if let Some(exercise) = self.exercise(node, listed.count.to_string()) {
            listed.questions += exercise.questions.len();
            listed.ids.push((exercise.id.clone(), exercise.questions.len(), node.span.start));
            listed.exercises.extend([exercise]);
        }
        let is_long = listed.count > MOST_KEPT_EXERCISES || listed.questions > MOST_KEPT_QUESTIONS;
        if E::ARE_KEPT && is_long {
            Err(SheetProblem::SheetTooLong.at(node.span.start))
        } else if self.errors.len() >= MOST_PROBLEMS {
            Err(SheetProblem::TooManyProblems.at(node.span.start))
        } else {
            Ok(())
        }
    }

    /// The exercises of a list that was not handed over item by item.
    fn rest_of_list(
        &mut self,
        root: &Node,
        fields: &KnownKeys,
        listed: &mut ExercisesSoFar<impl ExerciseSink>,
    ) {
        match fields.get("exercises").map(|list| (list, &list.value)) {
            Some((_, Value::List(items))) if listed.count + items.len() > 0 => {
                let limit = items.iter().try_for_each(|node| self.list(node, listed));
                self.errors.extend(limit.err());
            }
            Some((list, Value::Text(_) | Value::Map(_))) => {
                self.wrong_type::<()>(list, EXERCISE_EXAMPLE);
            }
            list => _ = self.fail::<()>(list.map_or(root, |it| it.0), SheetProblem::NoExercises),
        }
        self.refuse_repeated_labels(&listed.ids);
    }

    fn sheet(
        &mut self,
        root: &Node,
        listed: &mut ExercisesSoFar<impl ExerciseSink>,
    ) -> Option<(Worksheet, Vec<ChapterPlan>)> {
        if matches!(root.value, Value::Empty | Value::Null) {
            return self.fail(root, SheetProblem::EmptyFile);
        }
        let example = "exercises: [{pieces: e4 rH, proposals: [e4-f6]}]";
        let fields = self.mapping(root, SHEET_KEYS.iter().copied(), example)?;
        let format = fields.get("format");
        if let Some(version) = self.number(format, 1, u64::MAX).filter(|it| *it != FORMAT) {
            // Keys of a later format are not faults, so say only this.
            self.errors.clear();
            return self.fail(format?, SheetProblem::LaterFormat { version, known: FORMAT });
        }
        let chapters = fields.get("chapters").map(|list| self.chapters(list));
        if let Some(key) = fields.bare_key("chapters").filter(|_| listed.count == 0) {
            self.fail::<()>(key, SheetProblem::NoChapters);
        } else if chapters.is_none() {
            self.rest_of_list(root, &fields, listed);
        }
        // In a book, these belong to the chapters.
        for other in ["exercises", "example"].into_iter().filter(|_| chapters.is_some()) {
            if let Some(node) = fields.get(other) {
                self.fail::<()>(node, SheetProblem::NotInBook { key: other });
            }
        }
        let sources = fields.get("sources").map_or(&[][..], Node::items);
        let logo = fields.get("logo").and_then(|node| {
            Some(Logo { path: self.line(Some(node))?, line: self.line_of(node), picture: None })
        });
        let sheet = Worksheet {
            title: self.heading(fields.get("title")),
            subtitle: self.heading(fields.get("subtitle")),
            author: self.plain(fields.get("author")),
            logo,
            lang: self.choice(fields.get("lang")),
            student: self.line(fields.get("student")),
            student_id: self.line(fields.get("student_id")),
            intro: self.intro(fields.get("intro")),
            sources: sources.iter().filter_map(|source| self.line(Some(source))).collect(),
            style: Style {
                layout: self.choice(fields.get("layout")),
                per_page: self.choice(fields.get("per_page")),
                window: self.choice(fields.get("window")),
                bottom: self.choice(fields.get("bottom")),
                paper: self.choice(fields.get("paper")),
                piece_set: self.choice(fields.get("piece_set")),
                notation: self.choice(fields.get("notation")),
                black_and_white: self.flag(fields.get("black_and_white")),
            },
            seed: self.number(fields.get("seed"), 0, u64::MAX),
            generator: self.number(fields.get("generator"), 0, u64::MAX),
            example: self.example(fields.get("example")),
            exercises: Vec::new(),
            chapters: Vec::new(),
        };
        Some((sheet, chapters.unwrap_or_default()))
    }

    /// Labels head the columns of an answer table, where letter case does not count.
    fn refuse_repeated_labels(&mut self, ids: &[(String, usize, usize)]) {
        // Ids that are all numbers can clash only with each other, which spares most files the rest.
        let all_numbers = ids.iter().all(|(id, ..)| id.bytes().all(|byte| byte.is_ascii_digit()));
        let mut first_use: HashMap<String, usize> = HashMap::with_capacity(ids.len());
        for (id, questions, at) in ids {
            if self.errors.len() >= MOST_PROBLEMS {
                break;
            }
            if TABLE_COLUMNS.iter().chain(&["none"]).any(|word| word.eq_ignore_ascii_case(id)) {
                self.errors.push(SheetProblem::ReservedId { id: id.into() }.at(*at));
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
                self.errors.push(SheetProblem::RepeatedLabel { label: label.into(), line }.at(*at));
            }
        }
    }
}
