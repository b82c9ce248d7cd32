//! `generate`: new exercises, for one sheet or a whole class.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Outcome;
use super::console::{Progress, tell_notes};
use super::input::{files_in, read_bytes, shown};
use super::options::choice;
use super::output::Batch;
use crate::catalog::Lang;
use crate::generate::{Generator, Level, MOST_EXERCISES, MOST_VARIANTS, Request};
use crate::load::{load_roster, write_generated};
use crate::problem::{Error, Problem};
use crate::rules::{Kind, Reason};
use crate::words::{Choice, join};
use crate::worksheet::QuestionKind;

/// Make new exercises, or a different sheet for every student
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet generate --piece cannon --level easy --out cannon.yaml
  xqsheet generate --piece all --kind all --count 20 --seed 7
  xqsheet generate --variants 4 --reason leg-blocked --out legs")]
pub(super) struct Args {
    /// The pieces to practise
    #[arg(long, value_delimiter = ',', default_value = "horse", value_parser = some_or_all::<Kind>(), ignore_case = true)]
    piece: Vec<&'static [Kind]>,
    /// Exercises on each sheet
    #[arg(long, default_value_t = 12, value_parser = at_least_one)]
    count: u64,
    /// The same seed and options give the same sheets [default: a new one, recorded in the file]
    #[arg(long)]
    seed: Option<u64>,
    /// easy: one idea and few pieces; medium: near misses; hard: crowds and two faults at once
    #[arg(long, default_value = "medium", value_parser = choice::<Level>(), ignore_case = true)]
    level: Level,
    /// The kinds of question
    #[arg(long, value_delimiter = ',', default_value = "proposals", value_parser = some_or_all::<QuestionKind>(), ignore_case = true)]
    kind: Vec<&'static [QuestionKind]>,
    /// Put one of these reasons in every exercise, beside moves with the other result
    #[arg(long, value_delimiter = ',', value_name = "CODE", value_parser = choice::<Reason>(), ignore_case = true)]
    reason: Vec<Reason>,
    /// The sheet's language
    #[arg(long, default_value = "en", value_parser = choice::<Lang>(), ignore_case = true)]
    lang: Lang,
    /// Make this many different sheets; with --roster, the students share them in turn
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    variants: Option<u64>,
    /// Make a named sheet for each student in a list, CSV or xlsx file
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The file to write, or the folder for a class [default: standard output]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

fn some_or_all<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = &'static [T]> {
    let chosen =
        |text: String| T::ALL.chunks(1).find(|it| it[0].name().eq_ignore_ascii_case(&text)).unwrap_or(T::ALL);
    PossibleValuesParser::new(T::ALL.iter().map(|it| it.name()).chain(["all"])).map(chosen)
}

fn at_least_one(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|number| *number > 0).ok_or("write a whole number, 1 or more")
}

/// Each chosen value once, in a fixed order, so that the order of flags does not change a sheet.
fn distinct<T: Choice + PartialEq>(chosen: &[T]) -> Vec<T> {
    T::ALL.iter().copied().filter(|it| chosen.contains(it)).collect()
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let mut notes = Vec::new();
        let roster = self
            .roster
            .as_deref()
            .map(|path| load_roster(&shown(path), &read_bytes(path)?, &mut notes))
            .transpose()?;
        tell_notes(&notes);
        let copies = roster.as_ref().map(|names| names.len() as u64).or(self.variants);
        let variants = self.variants.or(copies).unwrap_or(1);
        if variants > MOST_VARIANTS as u64 {
            return Err(Error::new(
                "",
                format!("{variants} is over the limit of 1,000 variants"),
                "use a smaller --variants",
            ));
        }
        if self.count.saturating_mul(copies.unwrap_or(1)) > MOST_EXERCISES as u64 {
            return Err(Error::new(
                "",
                "that is over the limit of 100,000 exercises in all",
                "use a smaller --count, or fewer sheets",
            ));
        }
        if copies.is_some() && self.out.is_none() {
            return Err(Error::new(
                "",
                "a class set is several files",
                "name a folder for them, such as `--out week1`",
            ));
        }
        let request = Request {
            pieces: distinct(&self.piece.concat()),
            kinds: distinct(&self.kind.concat()),
            reasons: distinct(&self.reason),
            level: self.level,
            count: self.count as usize,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000),
            lang: self.lang,
        };
        let comment = command_line(&request);
        let variants = variants.min(copies.unwrap_or(1)) as usize;
        let mut progress = Progress::new("exercises", variants * request.count);
        let sheets = Generator::new(request).and_then(|mut generator| {
            (0..variants).map(|_| generator.variant(&mut || progress.step())).collect::<Result<Vec<_>, _>>()
        });
        drop(progress);
        let mut sheets = sheets.map_err(|error| Problem::new("", error))?;
        let (Some(copies), Some(folder)) = (copies, &self.out) else {
            Batch::save_or_print(self.out.as_deref(), &write_generated(&sheets[0], &comment), self.force)?;
            return Ok(Outcome::Success);
        };
        let copy = |index: usize| {
            let sheet = &mut sheets[index % variants];
            sheet.student = roster.as_ref().map(|names| names[index].clone());
            write_generated(sheet, &format!("{comment} (variant {} of {variants})", index % variants + 1))
        };
        let written = write_class(folder, (0..copies as usize).map(copy).collect(), self.force)?;
        super::console::print(&written)?;
        Ok(Outcome::Success)
    }
}

fn command_line(request: &Request) -> String {
    let names = |names: Vec<&str>| join(names, ",");
    let reasons = request.reasons.iter().map(|it| it.name()).collect::<Vec<_>>();
    format!(
        "xqsheet generate --piece {} --kind {}{} --level {} --count {} --seed {} --lang {}",
        names(request.pieces.iter().map(|it| it.name()).collect()),
        names(request.kinds.iter().map(|it| it.name()).collect()),
        if reasons.is_empty() { String::new() } else { format!(" --reason {}", names(reasons)) },
        request.level.name(),
        request.count,
        request.seed,
        request.lang.name(),
    )
}

/// Writes `01.yaml`, `02.yaml` and so on, and returns the list of them.
pub(super) fn write_class(folder: &Path, sheets: Vec<String>, force: bool) -> Result<String, Error> {
    let mut batch = Batch::default();
    let digits = sheets.len().to_string().len().max(2);
    sheets
        .into_iter()
        .zip(1..)
        .for_each(|(yaml, number)| batch.add(folder.join(format!("{number:0digits$}.yaml")), yaml));
    batch.write_new(force)?;
    let written: std::collections::HashSet<&Path> = batch.paths().collect();
    if let Some(other) =
        files_in(folder, &["yaml", "yml"])?.iter().find(|path| !written.contains(path.as_path()))
    {
        let help =
            "`render` and `grade` take every worksheet in a folder; delete those that are not this class's";
        super::console::tell(&format!(
            "{}: note: the folder also has worksheets from before\n  help: {help}",
            shown(other)
        ));
    }
    Ok(batch.paths().map(|path| shown(path) + "\n").collect())
}
