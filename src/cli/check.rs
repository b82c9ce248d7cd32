//! `check`: the check records of a sheet, or of one typed position.

use serde::{Serialize, Serializer};

use super::Outcome;
use super::console::{print, print_json};
use super::options::{Language, choice};
use crate::class::{ClassSet, typed_exercise};
use crate::diagnostic::{Error, Problem};
use crate::explain::json;
use crate::job::Job;
use crate::render::Renderer;
use crate::rules::Side;
use crate::worksheet::Worksheet;

/// Say whether each move passes the local check, and why
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet check horse-leg
  xqsheet check --position \"e4 rH, f4 bS\" e4-g5 e4-f6
  xqsheet check --position \"b2 rC, b5 rC\" 前炮平五 --lang zh-Hans --format json")]
pub(super) struct Args {
    /// A SHEET; or, with --position, the moves
    #[arg(required = true, value_name = "SHEET|MOVE")]
    inputs: Vec<String>,
    /// A piece list such as "e4 rH, f4 bS", or a FEN
    #[arg(long, value_name = "PIECES_OR_FEN")]
    position: Option<String>,
    /// Whose moves they are, where WXF could mean either side's
    #[arg(long, requires = "position", value_parser = choice::<Side>(), ignore_case = true)]
    side: Option<Side>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    pub(super) language: Language,
}

/// How the result is printed.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Outcome, Error> {
        let class = match (&self.position, self.inputs.as_slice()) {
            (Some(position), moves) => {
                let exercises = vec![typed_exercise(position, moves, self.side, job)?];
                ClassSet::from(Worksheet { exercises, ..Worksheet::default() })
            }
            (None, [sheet]) => ClassSet::open(sheet, job)?,
            (None, _) => return Problem::OneSheetOnly.fail(),
        };
        let renderer = self.language.renderer();
        if self.format == TextOrJson::Json {
            let unchecked = renderer.voice(class.lead()).words.word("record", "needs");
            print_json(&Report { exercises: Exercises(&class, &renderer), unchecked })?;
            return Ok(Outcome::Success);
        }
        for file in &class.files {
            let voice = renderer.voice(&file.sheet);
            let heading = (class.files.len() > 1).then(|| format!("== {} ==\n\n", file.path));
            let records = file.sheet.exercises.iter().map(|it| voice.check_text(it));
            let records: String = heading.into_iter().chain(records).collect();
            let [needs, footer] = ["needs", "footer"].map(|key| voice.words.word("record", key));
            print(&format!("{records}{needs}\n{footer}\n"))?;
        }
        Ok(Outcome::Success)
    }
}

#[derive(Serialize)]
struct Report<'a> {
    exercises: Exercises<'a>,
    unchecked: &'a str,
}

/// Serialised one at a time, so that a long sheet is never all in memory as JSON.
struct Exercises<'a>(&'a ClassSet, &'a Renderer);

impl Serialize for Exercises<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.files.iter().flat_map(|file| {
            let (voice, path) =
                (self.1.voice(&file.sheet), (self.0.files.len() > 1).then_some(&*file.path));
            file.sheet.exercises.iter().map(move |exercise| json::exercise(voice, exercise, path))
        }))
    }
}
