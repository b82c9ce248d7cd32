//! `check`: the check records of a sheet, or of one typed position.

use serde::{Serialize, Serializer};

use super::Exit;
use super::console::{print, print_json};
use super::options::{Language, TextOrJson, choice};
use crate::base::diagnostic::{Error, Problem};
use crate::base::job::Job;
use crate::cli::CommandProblem;
use crate::render::explain::json;
use crate::render::{Renderer, explain};
use crate::sheet::worksheet::Worksheet;
use crate::sheet_set::{ClassSet, Typed, typed_exercises};
use crate::xiangqi::referee::RuleSet;
use crate::xiangqi::rules::Side;

/// Say whether each move passes the local check, and why
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet check horse-leg:7
  xqsheet check --position \"e4 red horse, f4 black pawn\" e4
  xqsheet check --position start b0-c2
  xqsheet check --position \"e0 rG, e2 rH, e7 bR, d9 bG\" e2-d4 --rules standard
  xqsheet check --position \"e4 rH, f4 bS\" e4-g5 e4-f6
  xqsheet check --position \"b2 rC, b5 rC\" 前炮平五 --lang zh-Hans --format json")]
pub(super) struct Args {
    /// A SHEET[:IDS]; or, with --position, moves, or a point to see where its piece can go
    #[arg(required = true, value_name = "SHEET|MOVE|POINT")]
    inputs: Vec<String>,
    /// A piece list such as "e4 rH, f4 bS", a FEN, or start
    #[arg(long, value_name = "PIECES_OR_FEN")]
    position: Option<String>,
    /// Whose moves they are, where WXF could mean either side's
    #[arg(long, requires = "position", value_parser = choice::<Side>(), ignore_case = true)]
    side: Option<Side>,
    /// With standard, the moves are judged as in a game: for check, pins and facing generals too
    #[arg(long, requires = "position", value_parser = choice::<RuleSet>(), ignore_case = true)]
    rules: Option<RuleSet>,
    /// The copy whose five-letter code is printed on your paper
    #[arg(long, conflicts_with = "position")]
    code: Option<String>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    pub(super) language: Language,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let class = match (&self.position, self.inputs.as_slice()) {
            (Some(position), words) => {
                let is_vietnamese = self.language.is_vietnamese();
                let in_game = self.rules == Some(RuleSet::Standard);
                let typed = Typed { position, words, side: self.side, is_vietnamese, in_game };
                let exercises = typed_exercises(&typed, job)?;
                ClassSet::from(Worksheet { exercises, ..Worksheet::default() })
            }
            (None, [sheet]) => {
                ClassSet::open_part(&sheet.as_str().into(), self.code.as_deref(), job)?
            }
            (None, _) => return CommandProblem::OneSheetOnly.fail(),
        };
        let renderer = self.language.renderer();
        if self.format == TextOrJson::Json {
            let explainer = renderer.explainer(class.lead());
            let unchecked = match class.sheets().any(knows_check) {
                true => explain::footer_of_all(explainer, class.sheets()),
                false => explainer.words.word("record", "needs"),
            };
            print_json(&CheckReport { exercises: Exercises(&class, &renderer), unchecked })?;
            return Ok(Exit::Success);
        }
        for file in &class.files {
            let explainer = renderer.explainer(&file.sheet);
            if class.files.len() > 1 {
                print(&format!("== {} ==\n\n", file.path))?;
            }
            for exercise in &file.sheet.exercises {
                print(&explain::check_text(explainer, exercise))?;
            }
            if knows_check(&file.sheet) {
                print(&format!("{}\n", explain::footer(explainer, &file.sheet)))?;
                continue;
            }
            let [needs, footer] =
                ["needs", "footer"].map(|key| explainer.words.word("record", key));
            print(&format!("{needs}\n{footer}\n"))?;
        }
        Ok(Exit::Success)
    }
}

fn knows_check(sheet: &Worksheet) -> bool {
    sheet.exercises.iter().any(|it| it.knows_check())
}

#[derive(Serialize)]
struct CheckReport<'a> {
    exercises: Exercises<'a>,
    unchecked: &'a str,
}

/// Serialised one at a time, so that a long sheet is never all in memory as JSON.
struct Exercises<'a>(&'a ClassSet, &'a Renderer);

impl Serialize for Exercises<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.files.iter().flat_map(|file| {
            let explainer = self.1.explainer(&file.sheet);
            let path = (self.0.files.len() > 1).then_some(&*file.path);
            file.sheet
                .exercises
                .iter()
                .map(move |exercise| json::exercise(explainer, exercise, path))
        }))
    }
}
