//! `verify`: every claim, held against the rules.

use std::path::PathBuf;

use super::Exit;
use super::console::{count, print_json, print_raw};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::job::Job;
use crate::sheet_set::{ClaimFinding, Tally};

/// Hold every claim in some worksheets against the rules
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet verify horse-leg\n  xqsheet verify --strict --format github exercises"
)]
pub(super) struct Args {
    /// Files, folders (searched all the way down), - or built-in names
    #[arg(required = true, value_name = "SHEET")]
    sheets: Vec<PathBuf>,
    /// Also fail on a question that has no claim on its answer
    #[arg(long)]
    strict: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: VerifyFormat,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum VerifyFormat {
    #[default]
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
}

impl Args {
    pub(super) fn run(self, job: &Job) -> Result<Exit, Error> {
        let (tally, problems) = Tally::of(&self.sheets, self.strict, job);
        let findings = || tally.mismatches.iter().chain(&tally.unclaimed_questions);
        let text = |it: &ClaimFinding| format!("{}:{}: {}\n", it.file, it.line, it.message);
        let problem = |it: &Diagnostic| {
            let message = format!("{}\n{}", it.message(), it.help());
            annotation(it.file(), it.line().unwrap_or(1), &message)
        };
        let annotations = findings().map(|it| annotation(&it.file, it.line, &it.message));
        print_raw::<String>(match self.format {
            VerifyFormat::Text => findings().map(text).collect(),
            VerifyFormat::Github => problems.iter().map(problem).chain(annotations).collect(),
            VerifyFormat::Json => String::new(),
        })?;
        // A summary that left a file out would read as a pass.
        Error::unless(problems, ())?;
        if self.format == VerifyFormat::Json {
            print_json(&tally)
        } else {
            print_raw(summary(&tally))
        }?;
        Ok(if findings().next().is_some() { Exit::Wrong } else { Exit::Success })
    }
}

fn summary(tally: &Tally) -> String {
    let questions = count(tally.checked, "question");
    let files = count(tally.files, "file");
    let Tally { wrong, unclaimed, .. } = tally;
    let passed_over = match tally.passed_over {
        0 => String::new(),
        others => {
            format!("Passed over {} with no Xiangqi exercises.\n", count(others, "YAML file"))
        }
    };
    let rules =
        if tally.knows_check { "the local and standard rules" } else { "the local rules alone" };
    format!(
        "Checked {questions} in {files} by {rules}: {wrong} wrong, {unclaimed} with no claim.\n{passed_over}"
    )
}

fn annotation(file: &str, line: usize, message: &str) -> String {
    let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    // GitHub shows ten annotations, and its log only their messages.
    let message = &format!("{message} ({file}:{line})");
    // A repository's paths have `/` on every system.
    let file = file.replace(std::path::MAIN_SEPARATOR, "/");
    let file =
        escape(file.strip_prefix("./").unwrap_or(&file)).replace(':', "%3A").replace(',', "%2C");
    format!("::error file={file},line={line}::{}\n", escape(message))
}
