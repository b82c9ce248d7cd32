//! `practice`: the questions, one at a time, in the terminal.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use super::Exit;
use super::options::Language;
use crate::base::diagnostic::{Error, Problem};
use crate::base::job::Job;
use crate::cli::CommandProblem;
use crate::sheet_set::{ClassSet, SheetSource, Terminal};

/// Answer a sheet's questions in the terminal
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet practice horse-leg:7-9\n  xqsheet practice cannon --lang zh-Hans"
)]
pub(super) struct Args {
    /// A file, a folder or a built-in name; after a colon, only some of its exercises
    #[arg(value_name = "SHEET[:IDS]")]
    sheet: SheetSource,
    /// The copy whose five-letter code is printed on your paper
    #[arg(long)]
    code: Option<String>,
    #[command(flatten)]
    pub(super) language: Language,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        if self.sheet.sheet == Path::new("-") {
            return CommandProblem::PracticeNeedsFile.fail();
        }
        let set = ClassSet::open_part(&self.sheet, self.code.as_deref(), job)?;
        set.practise(&self.language.renderer(), &mut io::stdin())?;
        Ok(Exit::Success)
    }
}

impl Terminal for io::Stdin {
    fn print(&mut self, text: &str) -> Result<(), Error> {
        super::console::print(text)
    }

    fn read_line(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        let length = self.lock().take(4096).read_until(b'\n', &mut bytes).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&bytes).into_owned())
    }

    fn is_typed(&self) -> bool {
        self.is_terminal()
    }
}
