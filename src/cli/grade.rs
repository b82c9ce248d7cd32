//! `grade`: marks, reasons and misconceptions from a table of answers.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::Outcome;
use super::console::{tell, tell_notes};
use super::generate::write_class;
use super::input::{all_files_in, has_extension, load_sheets, read_bytes, shown};
use super::options::{Drawing, choice};
use super::output::Batch;
use super::verify::has_wrong_claims;
use crate::explain::Voice;
use crate::generate::follow_up;
use crate::grade::{Marked, rounded};
use crate::load::{AnswerReader, Ticks, write_generated};
use crate::problem::{Error, Problem};
use crate::render::{Renderer, gradebook};
use crate::words::Choice;
use crate::worksheet::{Entry, SheetFile};

/// Mark students' answers, and say what each has misunderstood
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet grade horse-leg answers.csv
  xqsheet grade horse-leg answers.csv --format html --out report.html
  xqsheet grade horse-leg answers.csv --follow-up week2")]
pub(super) struct Args {
    /// The sheet, or the class's folder
    sheet: PathBuf,
    /// The answer table (CSV or xlsx), or a folder of rows that students saved
    answers: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Write the result to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Whether ✓, ✗, 1 and 0 are the students' answers or your marks
    #[arg(long, value_parser = choice::<Ticks>(), ignore_case = true)]
    ticks: Option<Ticks>,
    /// Write each student a new sheet aimed at their own mistakes
    #[arg(long, value_name = "DIR")]
    follow_up: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    drawing: Drawing,
    /// A folder of templates that replace built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    /// For a gradebook
    Csv,
    /// The class report
    Html,
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        self.refuse_replacing_inputs()?;
        let files = load_sheets(&self.sheet)?.files;
        let renderer = self.drawing.renderer(self.templates.as_deref())?;
        if has_wrong_claims(&files) {
            return Ok(Outcome::Wrong);
        }
        let class: Vec<Marked> =
            self.entries(&files)?.into_iter().map(|entry| Marked::new(entry, &files)).collect();
        let voice = renderer.voice(&files[0].sheet);
        let result = match self.format {
            Format::Text => {
                class.iter().map(|marked| text(voice, marked)).collect::<String>()
                    + voice.words.word("page", "footer")
                    + "\n"
            }
            Format::Json => format!(
                "{:#}\n",
                json!({"students": class.iter().map(|marked| to_json(voice, marked)).collect::<Value>()})
            ),
            Format::Csv => gradebook(&class),
            Format::Html => renderer.class_report(&class)?,
        };
        Batch::refuse_existing(self.out.as_deref(), self.force)?;
        if let Some(folder) = &self.follow_up {
            // Standard output is the result's.
            tell(self.write_follow_ups(folder, &class, &renderer)?.trim_end());
        }
        Batch::save_or_print(self.out.as_deref(), &result, self.force)?;
        Ok(Outcome::Success)
    }

    /// `--force` is for an old report or follow-up, and a slip in a path must not cost the marked work.
    fn refuse_replacing_inputs(&self) -> Result<(), Error> {
        let real = |path: &Path| path.canonicalize().ok();
        let inputs = [real(&self.sheet), real(&self.answers)];
        let is_input = |path: &&PathBuf| real(path).is_some_and(|path| inputs.contains(&Some(path)));
        self.out.iter().chain(&self.follow_up).find(is_input).map_or(Ok(()), |path| {
            Err(Error::new(
                &shown(path),
                "this is being marked, so nothing may replace it",
                "choose another name",
            ))
        })
    }

    fn entries(&self, files: &[SheetFile]) -> Result<Vec<Entry>, Error> {
        let (tables, others) = if self.answers.is_dir() {
            let is_table = |path: &PathBuf| has_extension(path, &["csv", "tsv", "txt", "xlsx", "xls"]);
            all_files_in(&self.answers)?.into_iter().partition(is_table)
        } else {
            (vec![self.answers.clone()], Vec::new())
        };
        for other in others {
            tell(&format!(
                "{}: note: not marked\n  help: if it holds answers, save it as .csv or .xlsx",
                shown(&other)
            ));
        }
        let mut reader = AnswerReader::new(files, self.ticks);
        for table in tables {
            reader.read(&shown(&table), &read_bytes(&table)?);
        }
        tell_notes(&reader.notes);
        reader.finish(&shown(&self.answers))
    }

    fn write_follow_ups(
        &self,
        folder: &Path,
        class: &[Marked],
        renderer: &Renderer,
    ) -> Result<String, Error> {
        let sheet = |marked: &Marked| {
            let sheet = follow_up(marked, renderer.lang_of(&marked.file.sheet))
                .map_err(|error| Problem::new(&marked.student, error))?;
            Ok(write_generated(
                &sheet,
                &format!("Follows the sheet with the code {}", marked.file.sheet.code()),
            ))
        };
        write_class(folder, class.iter().map(sheet).collect::<Result<_, Error>>()?, self.force)
    }
}

fn text(voice: Voice, marked: &Marked) -> String {
    let words = voice.words;
    if !marked.has_answers() {
        return voice.pair(&marked.student, words.word("report", "no-answers")) + "\n\n";
    }
    let mut lines =
        vec![voice.pair(&marked.student, &format!("{}/{}", rounded(marked.score()), marked.marks.len()))];
    lines.extend(marked.results_only.then(|| format!("  {}", words.word("report", "results-only"))));
    for finding in &marked.findings {
        let code = finding.misconception.name();
        let seen = words.say("report", "seen-in", &[("labels", &words.list(marked.labels(finding)))]);
        lines.push(format!("  ! {} · {seen}", voice.aside(words.word("belief", code), code)));
    }
    let lost = marked.marks.iter().filter(|mark| !mark.is_right());
    lines.extend(lost.map(|mark| {
        format!("  {:<4} {:>5}  {}", mark.question.label, rounded(mark.score - 1.0), voice.lost_mark(mark))
    }));
    lines.join("\n") + "\n\n"
}

fn to_json(voice: Voice, marked: &Marked) -> Value {
    // Thirds must add up to a whole number.
    let exact = |score: f64| (score * 1e9).round() / 1e9 + 0.0;
    let question = |mark: &crate::grade::Mark| {
        let why = (!mark.is_right()).then(|| voice.lost_mark(mark));
        json!({"label": mark.question.label, "slot": mark.question.slot, "score": exact(mark.score), "why": why})
    };
    json!({
        "student": marked.student,
        "sheet": marked.file.stem,
        "score": exact(marked.score()),
        "out_of": marked.marks.len(),
        "misconceptions": marked.findings.iter().map(|finding| finding.misconception.name()).collect::<Vec<_>>(),
        "has_answers": marked.has_answers(),
        "results_only": marked.results_only,
        "questions": marked.marks.iter().map(question).collect::<Value>(),
    })
}
