//! `check`: the check records of a sheet, or of one typed position.

use std::path::Path;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::console::{print, print_json, tell};
use super::input::load_sheets;
use super::options::{Language, choice};
use super::{Outcome, json};
use crate::load::placement_notes;
use crate::problem::{Error, Problem};
use crate::render::Renderer;
use crate::rules::{Position, Side};
use crate::words::items;
use crate::worksheet::{Ask, Exercise, Question, SheetFile, Task, Worksheet};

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
    language: Language,
}

/// How the result is printed.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let files = match (&self.position, self.inputs.as_slice()) {
            (Some(position), moves) => {
                let exercises = vec![typed_exercise(position, moves, self.side)?];
                vec![SheetFile::unnamed(Worksheet { exercises, ..Worksheet::default() })]
            }
            (None, [sheet]) => load_sheets(Path::new(sheet))?.files,
            (None, _) => {
                return Err(Error::new(
                    "",
                    "`check` takes one SHEET",
                    "give a folder, or --position before moves",
                ));
            }
        };
        let renderer = self.language.renderer();
        if self.format == TextOrJson::Json {
            return print_json(&Report { renderer: &renderer, files: &files }).map(|()| Outcome::Success);
        }
        for file in &files {
            let voice = renderer.voice(&file.sheet);
            let heading = if files.len() > 1 { format!("== {} ==\n\n", file.path) } else { String::new() };
            let records: String =
                file.sheet.exercises.iter().map(|exercise| voice.check_text(exercise)).collect();
            print(&format!(
                "{heading}{records}{}\n{}\n",
                voice.words.word("record", "needs"),
                voice.words.word("record", "footer")
            ))?;
        }
        Ok(Outcome::Success)
    }
}

/// A position and moves from the command line, as an exercise.
pub(super) fn typed_exercise(
    position: &str,
    moves: &[String],
    side: Option<Side>,
) -> Result<Exercise, Error> {
    let position: Position = position.parse().map_err(|error| Problem::new("--position", error))?;
    placement_notes(&position).for_each(|(_, note)| tell(&format!("--position: note: {note}")));
    // `e4 f6` and `e4 to f6` arrive as several arguments when they are not in quotes.
    let mut texts: Vec<String> = Vec::new();
    for word in moves.iter().flat_map(|text| items(text)) {
        match texts.last_mut() {
            Some(last) if last.trim_end_matches(" to").parse::<crate::rules::Point>().is_ok() => {
                *last += &format!(" {word}")
            }
            _ => texts.push(word.to_owned()),
        }
    }
    let (mut questions, mut problems) = (Vec::new(), Vec::new());
    for (text, number) in texts.iter().zip(1..) {
        match position.read_move(text, side) {
            Ok(mv) => questions.push(Question::new(Task::Proposal(mv, Ask::default()))),
            Err(error) => problems.push(Problem::new(&format!("move {number}"), error)),
        }
    }
    Error::unless(problems, Exercise::new("1".to_owned(), position, questions))
}

/// Serialises one exercise at a time, so that a long sheet is never all in memory as JSON.
struct Report<'a> {
    renderer: &'a Renderer,
    files: &'a [SheetFile],
}

struct Exercises<'a>(&'a Report<'a>);

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let voice = self.renderer.voice(&self.files[0].sheet);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("exercises", &Exercises(self))?;
        map.serialize_entry("unchecked", voice.words.word("record", "needs"))?;
        map.end()
    }
}

impl Serialize for Exercises<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.files.iter().flat_map(|file| {
            file.sheet.exercises.iter().map(|exercise| {
                let mut object = json::exercise(self.0.renderer.voice(&file.sheet), exercise);
                if self.0.files.len() > 1 {
                    object["file"] = file.path.as_str().into();
                }
                object
            })
        }))
    }
}
