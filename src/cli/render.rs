//! `render`: the students' files and the teacher's, in separate folders.

use std::path::{Path, PathBuf};

use super::Outcome;
use super::console::print;
use super::options::{Drawing, choice};
use super::signals::tidily;
use crate::class::{ClassSet, Format, Printing};
use crate::diagnostic::{Error, Problem};
use crate::files::shown;
use crate::job::Job;
use crate::worksheet::{Layout, Paper};

/// Write a worksheet, its answer key and an empty answer table
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet render horse-leg
  xqsheet render horse-leg --lang zh-Hans --layout grid --black-and-white
  xqsheet render horse-leg --format practice")]
pub(super) struct Args {
    /// A file, a folder of them, - or a built-in name
    sheet: PathBuf,
    /// Where the student/, teacher/ and practice/ folders go
    #[arg(long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    /// What to write
    #[arg(long, value_enum, value_delimiter = ',', default_value = "html,md", ignore_case = true)]
    format: Vec<Format>,
    /// How the page is arranged [default: standard]
    #[arg(long, value_parser = choice::<Layout>(), ignore_case = true)]
    layout: Option<Layout>,
    /// The paper size [default: a4]
    #[arg(long, value_parser = choice::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// Start every copy on a fresh sheet of paper, for printing on both sides
    #[arg(long)]
    duplex: bool,
    /// Print pinyin over the instructions of a Chinese sheet
    #[arg(long)]
    pinyin: bool,
    #[command(flatten)]
    pub(super) drawing: Drawing,
    /// A folder of templates that replace built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Add empty check records, for positions of the student's own; implies --layout record
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=30))]
    blank_forms: u8,
    /// The browser that makes PDFs [default: the first one found]
    #[arg(long, value_name = "PATH", env = "XQSHEET_BROWSER")]
    browser: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Outcome, Error> {
        let class = ClassSet::open(&self.sheet, job)?;
        let mut renderer = self.drawing.renderer(self.templates.as_deref(), job)?;
        renderer.blank_forms = self.blank_forms.into();
        (renderer.duplex, renderer.pinyin) = (self.duplex, self.pinyin);
        renderer.style.paper = self.paper;
        renderer.style.layout = match (self.blank_forms, self.layout) {
            (0, layout) => layout,
            (_, None | Some(Layout::Record)) => Some(Layout::Record),
            _ => return Err(Problem::FormsNeedRecord.in_file("--blank-forms").into()),
        };
        let browser = self.browser.clone().filter(|path| !path.as_os_str().is_empty());
        let printing =
            Printing { renderer, formats: self.format.clone(), browser, out: self.out.clone() };
        let (paths, no_pdf) = tidily(job, || class.print(&printing, job))?;
        print(&listing(&paths))?;
        no_pdf.map_or(Ok(Outcome::Success), Err)
    }
}

/// What was written, with one line for each folder of pictures.
fn listing(paths: &[PathBuf]) -> String {
    let line = |path: &Path| match path
        .parent()
        .filter(|_| path.extension().is_some_and(|it| it == "svg"))
    {
        Some(folder) => format!("{}{}\n", shown(folder), std::path::MAIN_SEPARATOR),
        None => shown(path) + "\n",
    };
    let lines: std::collections::BTreeSet<String> = paths.iter().map(|path| line(path)).collect();
    lines.into_iter().collect()
}
