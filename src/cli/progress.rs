//! `progress`: how each student has come along.

use std::path::PathBuf;

use super::Exit;
use super::console::{save_or_print, write_json};
use super::grade::GradeFormat;
use super::options::Drawing;
use crate::base::diagnostic::Error;
use crate::base::files::{require_type, unwritable};
use crate::base::job::Job;
use crate::base::words::Choice;
use crate::class::Class;
use crate::render;
use crate::render::explain::json;
use crate::render::{ReadBy, explain, term_gradebook};

/// Follow each student through the term, from a class file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet progress 3B.xqclass
  xqsheet progress 3B.xqclass --out progress.html")]
pub(super) struct Args {
    /// The class file, from `grade --class`
    file: PathBuf,
    /// [default: what the name of --out says, or text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<GradeFormat>,
    /// Write a certificate for each student instead, as HTML
    #[arg(long, conflicts_with = "format")]
    certificates: bool,
    /// Write the result to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    pub(super) drawing: Drawing,
    /// A folder of templates that replace built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let format = GradeFormat::chosen(
            self.format.or(self.certificates.then_some(GradeFormat::Html)),
            self.out.as_deref(),
        );
        require_type(self.out.as_deref(), format.name())?;
        let mut renderer = self.drawing.renderer(self.templates.as_deref(), job)?;
        job.protect(&self.file);
        let opened = Class::open(&self.file)?;
        let look = opened.look()?;
        renderer.lang = renderer.lang.or(look.lang);
        renderer.style = renderer.style.or(look.style());
        let term = opened.term()?;
        let class = opened.name();
        let mut out = Vec::new();
        match format {
            GradeFormat::Text => {
                out = explain::progress_text(renderer.explainer(&term.lead().sheet), &term).into()
            }
            GradeFormat::Json => {
                write_json(&json::progress(&term), &mut out).map_err(unwritable)?
            }
            GradeFormat::Csv => {
                out = term_gradebook(&term, &term.assignments, ReadBy::Program).into()
            }
            GradeFormat::Html if self.certificates => {
                renderer.certificates(&class, &term, &mut out)?
            }
            GradeFormat::Html => render::progress_page(&renderer, &class, &term, None, &mut out)?,
        }
        save_or_print(self.out.as_deref(), &out, self.force, job)?;
        Ok(Exit::Success)
    }
}
