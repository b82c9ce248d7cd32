//! `render`: the students' files and the teacher's, in separate folders.

use std::path::{Path, PathBuf};

use super::Exit;
use super::console::{print, tell};
use super::options::{Drawing, address_in, choice};
use super::signals::holding_interrupts;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::shown;
use crate::base::job::Job;
use crate::cli::CommandProblem;
use crate::sheet::worksheet::{Bottom, Extent, Layout, PaperSize, PerPage};
use crate::sheet_set::{ClassSet, Format, Printing};

/// Write a worksheet, its answer key and an empty answer table
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet render horse-leg
  xqsheet render horse-leg --lang zh-Hans --layout grid --black-and-white
  xqsheet render horse-leg --window part --format pdf,docx
  xqsheet render horse-leg --site https://example.org/xqsheet
  xqsheet render horse-leg --practice-url https://example.org/club
  xqsheet render horse-leg --format practice")]
pub(super) struct Args {
    /// A worksheet or a book, a folder of worksheets, - or a built-in name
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
    /// Boards a page; implies --layout puzzles [default: 9]
    #[arg(long, value_name = "N", value_parser = choice::<PerPage>(), conflicts_with = "blank_forms")]
    per_page: Option<PerPage>,
    /// How much of each board is drawn [default: whole]
    #[arg(long, value_parser = choice::<Extent>(), ignore_case = true)]
    window: Option<Extent>,
    /// The side at the bottom of each board [default: red]
    #[arg(long, value_parser = choice::<Bottom>(), ignore_case = true)]
    bottom: Option<Bottom>,
    /// The paper size [default: a4]
    #[arg(long, value_parser = choice::<PaperSize>(), ignore_case = true)]
    paper: Option<PaperSize>,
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
    /// Print on each copy where its practice page will be, once practice/ is put at this address
    #[arg(long, value_name = "URL")]
    practice_url: Option<String>,
    /// Print on each copy a link to the site at this address, where a child can check her answers
    #[arg(long, value_name = "URL", conflicts_with = "practice_url")]
    site: Option<String>,
    /// Write nothing, and exit with 1 if a file is missing or is not what would be written
    #[arg(long, conflicts_with = "force")]
    check: bool,
    /// Replace files that have been edited by hand
    #[arg(long)]
    force: bool,
    /// The browser that makes PDFs [default: the first one found]
    #[arg(long, value_name = "PATH", env = "XQSHEET_BROWSER")]
    browser: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let class = ClassSet::open(&self.sheet, job)?;
        let mut renderer = self.drawing.renderer(self.templates.as_deref(), job)?;
        renderer.blank_forms = self.blank_forms.into();
        (renderer.duplex, renderer.pinyin) = (self.duplex, self.pinyin);
        renderer.practice_url = address_in("--practice-url", self.practice_url.as_deref())?;
        renderer.site = address_in("--site", self.site.as_deref())?;
        renderer.links_copies = self.site.is_some();
        renderer.style.paper = self.paper;
        renderer.style.per_page = self.per_page;
        renderer.style.window = self.window;
        renderer.style.bottom = self.bottom;
        renderer.style.layout = match (self.blank_forms, self.layout) {
            (0, None) if self.per_page.is_some() => Some(Layout::Puzzles),
            (0, Some(layout)) if self.per_page.is_some() && layout != Layout::Puzzles => {
                return Err(CommandProblem::PerPageNeedsPuzzles.in_file("--per-page").into());
            }
            (0, layout) => layout,
            (_, None | Some(Layout::Record)) => Some(Layout::Record),
            _ => return Err(CommandProblem::FormsNeedRecord.in_file("--blank-forms").into()),
        };
        let browser = self.browser.clone().filter(|path| !path.as_os_str().is_empty());
        let printing =
            Printing { renderer, formats: self.format.clone(), browser, out: self.out.clone() };
        if self.check {
            return check(&class, &printing, job);
        }
        let printed = holding_interrupts(job, || class.print(&printing, self.force, job))?;
        print(&listing(&printed.paths, &self.out))?;
        printed.no_pdf.map_or(Ok(Exit::Success), Err)
    }
}

fn check(class: &ClassSet, printing: &Printing, job: &Job) -> Result<Exit, Error> {
    let outdated = class.outdated(printing, job)?;
    for file in &outdated {
        let fault =
            if file.is_missing { "is missing" } else { "differs from what would be written" };
        print(&format!("{}: {fault}\n", shown(&file.path)))?;
    }
    if outdated.is_empty() {
        print(&format!("{} is up to date.\n", shown(&printing.out)))?;
        return Ok(Exit::Success);
    }
    tell("To bring these up to date, run the same command without --check.");
    Ok(Exit::Wrong)
}

/// What was written, with one line for each folder of pictures or chapters.
fn listing(paths: &[PathBuf], out: &Path) -> String {
    let line = |path: &PathBuf| {
        let top: PathBuf = path.components().take(out.components().count() + 2).collect();
        let ending = if top == *path { "" } else { std::path::MAIN_SEPARATOR_STR };
        format!("{}{ending}\n", shown(&top))
    };
    std::collections::BTreeSet::from_iter(paths.iter().map(line)).into_iter().collect()
}
