//! The commands that hand out what is built in.

use std::path::PathBuf;

use super::Outcome;
use super::console::{count, print};
use super::input::shown;
use super::output::Batch;
use crate::catalog::Lang;
use crate::load::{BUILT_IN, STARTER};
use crate::problem::Error;
use crate::render::Templates;
use crate::words::suggest;
use crate::worksheet::Worksheet;

/// Print a commented worksheet to start from
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet new mine.yaml\n  xqsheet new --from horse-leg my-horses.yaml")]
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
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let text = match &self.from {
            None => STARTER,
            Some(from) => {
                BUILT_IN.iter().find(|(name, _)| name == from).map(|(_, text)| *text).ok_or_else(|| {
                    let names: Vec<&str> = BUILT_IN.iter().map(|(name, _)| *name).collect();
                    Error::new(
                        "--from",
                        format!("`{from}` is not a built-in worksheet"),
                        suggest(from, &names),
                    )
                })?
            }
        };
        Batch::save_or_print(self.file.or(self.out).as_deref(), text, self.force)?;
        Ok(Outcome::Success)
    }
}

/// List the built-in worksheets
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet list")]
pub(super) struct List {
    /// The language of the titles
    #[arg(long, value_parser = super::options::choice::<Lang>(), ignore_case = true, default_value = "en")]
    lang: Lang,
}

impl List {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        for (name, text) in BUILT_IN {
            let sheet = Worksheet::from_yaml(name, text)?;
            let title = sheet.title.get(self.lang).unwrap_or_default();
            print(&format!("{name:<12}{:<15}{title}\n", count(sheet.exercises.len(), "exercise")))?;
        }
        Ok(Outcome::Success)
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
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let mut batch = Batch::default();
        Templates::built_in().for_each(|(name, text)| batch.add(self.dir.join(name), text));
        batch.write_new(self.force)?;
        print(&batch.paths().map(|path| shown(path) + "\n").collect::<String>())?;
        Ok(Outcome::Success)
    }
}
