//! `practice`: the questions, one at a time, in the terminal.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::Outcome;
use super::options::Language;
use crate::class::{ClassSet, Terminal};
use crate::diagnostic::{Error, Problem};
use crate::job::Job;

/// Answer a sheet's questions in the terminal
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet practice horse-leg\n  xqsheet practice cannon --lang zh-Hans"
)]
pub(super) struct Args {
    /// A file, a folder or a built-in name
    sheet: PathBuf,
    #[command(flatten)]
    pub(super) language: Language,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Outcome, Error> {
        if self.sheet == Path::new("-") {
            return Problem::PracticeNeedsFile.fail();
        }
        ClassSet::open(&self.sheet, job)?.practise(&self.language.renderer(), &mut io::stdin())?;
        Ok(Outcome::Success)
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
