//! `grade`: marks, reasons and misconceptions from a table of answers.

use std::path::{Component, Path, PathBuf};

use serde::Serialize;

use super::Exit;
use super::console::{file_named, listing, print_raw, tell, write_json};
use super::options::{Drawing, address_in, choice, some_words};
use super::signals::holding_interrupts;
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::{Bundle, Existing, Saving, require_type, shown, type_of, unwritable};
use crate::base::job::Job;
use crate::base::words::Choice;
use crate::class::{Class, Date, Recording};
use crate::cli::CommandProblem;
use crate::mark::grade::Results;
use crate::mark::tables::{AnswerOptions, Hints, Ticks};
use crate::render;
use crate::render::explain::json;
use crate::render::{Renderer, explain, gradebook};
use crate::sheet_set::{ClassSet, SheetSource};

/// Mark students' answers, and say what each has misunderstood
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet grade horse-leg answers.csv
  xqsheet grade horse-leg answers.csv --format html --out report.html
  xqsheet grade horse-leg answers.csv --follow-up week2
  xqsheet grade horse-leg answers.csv --class 3B.xqclass")]
pub(super) struct Args {
    /// The sheet, or the class's folder; after a colon, only some of its exercises
    #[arg(value_name = "SHEET[:IDS]")]
    sheet: SheetSource,
    /// The answer table (CSV, xlsx, xls or ods), or a folder of rows that students saved
    answers: PathBuf,
    /// [default: what the name of --out says, or text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<GradeFormat>,
    /// Write the result to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Whether ✓, ✗, 1 and 0 are the students' answers or your marks
    #[arg(long, value_parser = choice::<Ticks>(), ignore_case = true)]
    ticks: Option<Ticks>,
    /// What an empty cell means in a row that has marks [default: unanswered]
    #[arg(long, value_enum, ignore_case = true)]
    blanks: Option<Blanks>,
    /// Write each student a new sheet aimed at their own mistakes
    #[arg(long, value_name = "DIR")]
    follow_up: Option<PathBuf>,
    /// Write the students' slips to this HTML file, to print on their own
    #[arg(long, value_name = "FILE")]
    slips: Option<PathBuf>,
    /// The site that each slip links to, for trying the sheet again
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Record the answers in this class file, made if need be, and diagnose from all that it holds
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// The name to record them under [default: the sheet's]
    #[arg(long = "as", value_name = "NAME", requires = "class", value_parser = some_words)]
    name: Option<String>,
    /// The day of the assignment, such as 2026-09-07 [default: today, or the day that it has]
    #[arg(long, requires = "class")]
    date: Option<Date>,
    /// Take a name that is nearly a student's for a new student
    #[arg(long, requires = "class")]
    new_students: bool,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    pub(super) drawing: Drawing,
    /// A folder of templates that replace built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    #[command(flatten)]
    hints: Hints,
    /// The column that lists each student's wrong questions
    #[arg(long, value_name = "COLUMN")]
    wrong_column: Option<String>,
    /// A column of your own, to be left out
    #[arg(long, value_name = "COLUMN")]
    ignore_column: Vec<String>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum GradeFormat {
    #[default]
    Text,
    Json,
    /// For a gradebook
    Csv,
    /// A page to read or print
    Html,
}

impl GradeFormat {
    pub(super) fn chosen(asked: Option<Self>, out: Option<&Path>) -> Self {
        asked.or_else(|| Self::named(type_of(out?)?)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Blanks {
    Right,
    Unanswered,
}

/// Where a path leads, though its end may not exist yet.
fn place_of(path: &Path) -> PathBuf {
    let step = |place: PathBuf, part: Component| match place.join(part).canonicalize() {
        Ok(real) => real,
        Err(_) if part == Component::ParentDir => place.parent().unwrap_or(&place).to_owned(),
        Err(_) => place.join(part),
    };
    path.components().fold(Path::new(".").canonicalize().unwrap_or_default(), step)
}

#[derive(Serialize)]
struct GradeReport<'a> {
    students: Vec<json::StudentJson<'a>>,
    missing: Vec<String>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        require_type(self.out.as_deref(), self.format().name())?;
        require_type(self.slips.as_deref(), "html")?;
        let sheets = ClassSet::open_part(&self.sheet, None, job)?;
        let mut renderer = self.drawing.renderer(self.templates.as_deref(), job)?;
        renderer.site = address_in("--site", self.site.as_deref())?;
        let options = AnswerOptions {
            ticks: self.ticks,
            blanks_are_right: self.blanks.map(|it| it == Blanks::Right),
            wrong_column: self.wrong_column.clone(),
            ignore_column: self.ignore_column.clone(),
            hints: self.hints.clone(),
        };
        let results = sheets.grade(&self.answers, &options, job)?;
        let save = |results: Results, commit: &dyn Fn() -> Result<(), Error>| {
            self.save(&results, &renderer, commit, job)
        };
        let printed = match &self.class {
            Some(file) => {
                let recording = Recording {
                    name: self.name.as_deref(),
                    date: self.date.as_ref(),
                    has_new_students: self.new_students,
                };
                Class::open_if_there(file)?
                    .record_sheets(&sheets, results, &recording, job, save)?
            }
            None => save(results, &|| Ok(()))?,
        };
        print_raw(printed)?;
        Ok(Exit::Success)
    }

    /// Writes the files, and returns what goes to standard output. If `commit` fails, no file changes.
    fn save(
        &self,
        results: &Results,
        renderer: &Renderer,
        commit: &dyn Fn() -> Result<(), Error>,
        job: &Job,
    ) -> Result<Vec<u8>, Error> {
        let result = self.result(results, renderer)?;
        let out = file_named(self.out.as_deref());
        let follow_up = self.follow_up.as_ref().map(|_| ClassSet::follow_up(results, renderer));
        let follow_up = follow_up.as_ref().zip(self.follow_up.as_ref());
        let mut bundle = Bundle::default();
        if let Some((sheets, folder)) = follow_up {
            // Every sheet below a class's folder is taken for one of the class's.
            let marked = &self.sheet.sheet;
            if marked.is_dir() && place_of(folder).starts_with(place_of(marked)) {
                return Err(FileProblem::ReplacesInput.in_file(&shown(folder)).into());
            } else if let Some(out) = out.filter(|it| place_of(folder).starts_with(place_of(it))) {
                return Err(CommandProblem::FileAndFolder.in_file(&shown(out)).into());
            }
            bundle.append(sheets.worksheets().under(folder));
        }
        if let Some(path) = &self.slips {
            if out.is_some_and(|out| place_of(out) == place_of(path)) {
                return Err(FileProblem::AlreadyExists.in_file(&shown(path)).into());
            }
            bundle.stream(path.clone(), |out| render::slips(renderer, results, out));
        }
        let others = listing(bundle.paths());
        out.iter().for_each(|path| bundle.add(path.into(), || &result));
        let existing = Existing::replaced_if(self.force);
        let save = || {
            bundle.save_as(Saving { existing, last_step: Some(commit), ..Saving::default() }, job)
        };
        holding_interrupts(job, || match follow_up {
            Some((sheets, folder)) => sheets.with_old_set_aside(folder, self.force, job, save),
            None => save(),
        })?;
        // Standard output is the result's.
        others.lines().for_each(tell);
        Ok(if out.is_some() { listing(out.into_iter()).into() } else { result.clone() })
    }

    fn format(&self) -> GradeFormat {
        GradeFormat::chosen(self.format, self.out.as_deref())
    }

    fn result(&self, results: &Results, renderer: &Renderer) -> Result<Vec<u8>, Error> {
        let explainer = renderer.explainer(&results.lead().sheet);
        let students = results.students().iter();
        let mut out = Vec::new();
        match self.format() {
            GradeFormat::Text => {
                let text: String = students.map(|it| explain::result_text(explainer, it)).collect();
                let missing = explain::missing_text(explainer, results);
                out = format!(
                    "{text}{missing}{}\n",
                    explain::footer_of_all(explainer, results.sheets())
                )
                .into();
            }
            GradeFormat::Json => {
                let students = students.map(|it| json::student(explainer, it)).collect();
                write_json(&GradeReport { students, missing: json::missing(results) }, &mut out)
                    .map_err(unwritable)?;
            }
            GradeFormat::Csv => out = gradebook(results).into(),
            GradeFormat::Html => render::class_report(renderer, results, &mut out)?,
        }
        Ok(out)
    }
}
