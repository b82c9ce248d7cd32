//! The commands that hand out what is built in.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use super::Exit;
use super::console::{count, file_named, print, save, save_or_print};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::{Bundle, require_type, shown};
use crate::base::job::Job;
use crate::cli::CommandProblem;
use crate::render::Templates;
use crate::sheet::load::{BUILT_IN, STARTER, built_in, schema};
use crate::sheet::worksheet::Worksheet;

const SCHEMA_FILE: &str = "xqsheet.schema.json";

/// Print a commented worksheet to start from
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet new mine.yaml\n  xqsheet new --from horse-leg my-horses.yaml"
)]
pub(super) struct New {
    /// Write it to this file
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(long, conflicts_with = "file", value_name = "FILE")]
    out: Option<PathBuf>,
    /// Start from a built-in worksheet
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl New {
    pub(super) fn run(self, job: &Job) -> Result<Exit, Error> {
        let name = self.from.as_deref();
        let unknown =
            |fix| FileProblem::UnknownValue { text: name.unwrap_or_default().into(), fix };
        let found = name.map(built_in).transpose().map_err(|fix| unknown(fix).in_file("--from"))?;
        let text = found.map_or(STARTER, |(_, text)| text);
        let path = self.file.or(self.out);
        require_type(path.as_deref(), "yaml")?;
        let text = format!("# yaml-language-server: $schema={SCHEMA_FILE}\n{text}");
        save_or_print(path.as_deref(), text.as_bytes(), self.force, job)?;
        let beside = file_named(path.as_deref()).map(|path| path.with_file_name(SCHEMA_FILE));
        if let Some(path) = beside.filter(|path| !path.exists()) {
            let mut bundle = Bundle::default();
            bundle.add(path.clone(), || format!("{:#}\n", schema()));
            bundle.save(false, job)?;
            job.note(CommandProblem::SchemaWritten.in_file(&shown(&path)));
        }
        Ok(Exit::Success)
    }
}

/// List the built-in worksheets, in teaching order
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet list\n  xqsheet list --numbered --lang zh-Hans")]
pub(super) struct List {
    /// The language of the titles
    #[arg(long, value_parser = super::options::choice::<Lang>(), ignore_case = true, default_value = "en")]
    lang: Lang,
    /// Start each line with the lesson's number [default: only in a terminal]
    #[arg(long)]
    numbered: bool,
}

impl List {
    pub(super) fn run(self) -> Result<Exit, Error> {
        // Scripts take the name from the start of a line and the title from its end.
        let is_numbered = self.numbered || stdout().is_terminal();
        for (number, (name, text)) in (1..).zip(BUILT_IN) {
            let sheet = Worksheet::from_yaml(name, text)?;
            let title = sheet.title.get(self.lang).unwrap_or_default();
            let number = if is_numbered { format!("{number:>2}  ") } else { String::new() };
            let exercises = count(sheet.exercises.len(), "exercise");
            print(&format!("{number}{name:<12}{exercises:<15}{title}\n"))?;
        }
        Ok(Exit::Success)
    }
}

/// Write the built-in templates and catalogs to a folder, to edit
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet templates my-look\n  xqsheet render horse-leg --templates my-look"
)]
pub(super) struct CopyTemplates {
    /// Where to write them. Delete those that you do not change
    dir: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl CopyTemplates {
    pub(super) fn run(self, job: &Job) -> Result<Exit, Error> {
        let mut bundle = Bundle::default();
        Templates::built_in()
            .for_each(|(name, text)| bundle.add(self.dir.join(name), move || text));
        save(&bundle, self.force, job)?;
        Ok(Exit::Success)
    }
}
