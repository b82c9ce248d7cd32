//! `scan`: an answer table from pictures of the pages that children marked.

use std::path::{Path, PathBuf};

use super::Exit;
use super::console::{count, print, print_json};
use super::options::{TextOrJson, choice};
use super::signals::holding_interrupts;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::shown;
use crate::base::job::Job;
use crate::base::words::{join, one_line};
use crate::cli::CommandProblem;
use crate::mark::scan::{self, PictureOrigin, Scan, ScannedCopy};
use crate::render::{Renderer, Templates};
use crate::sheet_set::{ClassSet, ScanFiles};

/// Read children's answers from scans or photos of the grid layout
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet scan week1 scans.pdf --out marks.csv --review review.html
  xqsheet scan week1 photos --out marks.xlsx

Exit status: 0 if any page was read, 2 if none was.")]
pub(super) struct Args {
    /// The sheet, or the class's folder, that the pages were printed from
    sheet: PathBuf,
    /// JPEG, PNG, WebP, BMP, TIFF and PDF files, or folders of them, in any order and any way up
    #[arg(required = true)]
    pictures: Vec<PathBuf>,
    /// Write the answer table for `grade` to this .csv or .xlsx file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a page that shows each doubtful question to this .html file
    #[arg(long, value_name = "FILE")]
    review: Option<PathBuf>,
    /// What goes to standard output
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: TextOrJson,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// The language of the review page and of a workbook [default: the sheet's own, or en]
    #[arg(long, value_parser = choice::<Lang>(), ignore_case = true)]
    pub(super) lang: Option<Lang>,
    /// A folder of templates that replace built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let class = ClassSet::open(&self.sheet, job)?;
        let templates = self.templates.as_deref().map(|it| Templates::read(it, job)).transpose()?;
        let lang = self.lang;
        let templates = templates.unwrap_or_default();
        let renderer = Renderer { lang, templates, ..Renderer::default() };
        let table = self.out.as_deref();
        let review = self.review.as_deref();
        let files = ScanFiles { table, review, replace: self.force };
        class.check_scan_files(&files)?;
        let scan = class.scan(&self.pictures, review.is_some(), job)?;
        let saved = match scan.copies.is_empty() {
            true => CommandProblem::NoPageRead.fail(),
            false => holding_interrupts(job, || class.save_scan(&scan, &files, &renderer, job)),
        };
        match self.format {
            TextOrJson::Json => print_json(&scan)?,
            TextOrJson::Text if saved.is_ok() => {
                print(&(summary(&scan) + &self.next_steps(&scan)))?
            }
            TextOrJson::Text => print(&summary(&scan))?,
        }
        saved.map(|()| Exit::Success)
    }

    fn next_steps(&self, scan: &Scan) -> String {
        let typed = |path: &Path| match shown(path) {
            name if name.contains(' ') => format!("\"{name}\""),
            name => name,
        };
        let doubts: usize = scan.copies.iter().map(|copy| copy.doubtful().count()).sum();
        let mut lines = Vec::new();
        match (&self.review, doubts) {
            (Some(review), 0) => lines.push(format!("Wrote {}.", shown(review))),
            (Some(review), _) => {
                let doubts = count(doubts, "doubtful question");
                lines.push(format!("Open {} to see {doubts}.", shown(review)));
            }
            (None, 0) => {}
            (None, _) => {
                lines.push("To see the doubtful questions, add --review review.html".into())
            }
        }
        let Some(table) = &self.out else {
            lines
                .push("To get a table for `grade`, add --out answers.csv (or answers.xlsx)".into());
            return lines.join("\n") + "\n";
        };
        lines.push(format!("Wrote {}.", shown(table)));
        if doubts > 0 || scan.copies.iter().any(|copy| !copy.missing_pages.is_empty()) {
            lines.push("Type the child's answer over each ? in it, or leave it unmarked.".into());
        }
        if scan.copies.iter().any(|copy| copy.file.sheet.student.is_none()) {
            lines.push("A copy with no name has its sheet's in it: type the child's there.".into());
        }
        lines.push(format!("Then run: xqsheet grade {} {}", typed(&self.sheet), typed(table)));
        lines.join("\n") + "\n"
    }
}

fn summary(scan: &Scan) -> String {
    let mut paragraphs = vec![join(scan.copies.iter().map(line), "\n")];
    if !scan.unseen.is_empty() && !scan.copies.is_empty() {
        let names = one_line(&join(&scan.unseen, ", "));
        paragraphs.push(format!("Handed in nothing that could be read: {names}"));
    }
    for (problem, origins) in scan.unread_by_reason() {
        let why = problem.clone().in_file("");
        let places = join(origins.chunk_by(|a, b| a.file == b.file).map(pages), "; ");
        paragraphs.push(format!("Not read: {places}\n  {}\n  help: {}", why.message(), why.help()));
    }
    paragraphs.into_iter().filter(|it| !it.is_empty()).map(|it| it + "\n\n").collect()
}

fn line(copy: &ScannedCopy) -> String {
    let tally =
        |test: fn(&scan::ScannedAnswer) -> bool| copy.questions().filter(|it| test(it.1)).count();
    let listed =
        |what: &str, items: String| (!items.is_empty()).then(|| format!("{what}: {items}"));
    let blank = tally(|it| matches!(it, scan::ScannedAnswer::Blank));
    let parts = [
        Some(format!("{} answered", tally(|it| matches!(it, scan::ScannedAnswer::Given(_))))),
        (blank > 0).then(|| format!("{blank} blank")),
        listed("doubtful", join(copy.doubtful().map(|(question, _)| &question.label), " ")),
        listed("missing pages", join(&copy.missing_pages, " ")),
    ];
    let aside = if copy.file.sheet.student.is_none() { " (no name)" } else { "" };
    one_line(&format!("{}{aside}: {}", copy.whose(), join(parts.into_iter().flatten(), "; ")))
}

/// Pictures from one file.
fn pages(origins: &[&PictureOrigin]) -> String {
    match origins {
        [first, _, ..] => {
            format!("{}, pages {}", first.file, join(origins.iter().map(|it| it.page), ", "))
        }
        _ => join(origins, ""),
    }
}
