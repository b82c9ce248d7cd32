//! `verify`: every claim, held against the rules.

use std::path::PathBuf;

use serde::Serialize;

use super::Outcome;
use super::console::{count, print_json, print_raw, tell};
use super::input::{find_sheets, load_each};
use crate::catalog::Lang;
use crate::explain::Voice;
use crate::notation::Notation;
use crate::problem::{Error, Problem};
use crate::worksheet::{Mismatch, SheetFile};

/// Hold every claim in some worksheets against the rules
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet verify horse-leg\n  xqsheet verify --strict --format github exercises"
)]
pub(super) struct Args {
    /// Files, folders (searched all the way down), - or built-in names
    #[arg(required = true, value_name = "SHEET")]
    sheets: Vec<PathBuf>,
    /// Also fail on a question that has no claim
    #[arg(long)]
    strict: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Default, Serialize)]
struct Tally {
    files: usize,
    checked: usize,
    unclaimed: usize,
    mismatches: Vec<Finding>,
    /// Listed only with `--strict`.
    unclaimed_questions: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    file: String,
    line: usize,
    label: String,
    #[serde(flatten)]
    claim: Option<WrongClaim>,
    message: String,
}

#[derive(Serialize)]
struct WrongClaim {
    key: &'static str,
    claimed: String,
    actual: String,
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let (mut found, mut problems) = (Vec::new(), Vec::new());
        for sheet in &self.sheets {
            match find_sheets(sheet) {
                Ok(files) => found.extend(files),
                Err(error) => problems.extend(error.0),
            }
        }
        let (tallies, unread) = load_each(&found, |file| {
            let tally = Tally::of(&file, self.strict);
            // The process is about to end, and freeing a long sheet takes a tenth of the run.
            if found.len() == 1 {
                std::mem::forget(file);
            }
            tally
        });
        problems.extend(unread);
        let tally = tallies.into_iter().fold(Tally::default(), Tally::add);
        let findings = || tally.mismatches.iter().chain(&tally.unclaimed_questions);
        let lines: String = match self.format {
            Format::Text => findings().map(|finding| finding.text() + "\n").collect(),
            Format::Github => {
                problems.iter().map(annotate_problem).chain(findings().map(Finding::annotation)).collect()
            }
            Format::Json => String::new(),
        };
        print_raw(&lines)?;
        // A summary that left a file out would read as a pass.
        Error::unless(problems, ())?;
        if self.format == Format::Json {
            print_json(&tally)?
        } else {
            print_raw(&tally.summary())?
        }
        Ok(if findings().next().is_some() { Outcome::Wrong } else { Outcome::Success })
    }
}

/// For `render` and `grade`: reports any wrong claim, and says whether there was one.
pub(super) fn has_wrong_claims(files: &[SheetFile]) -> bool {
    let wrong: Vec<Finding> = files.iter().flat_map(|file| Tally::of(file, false).mismatches).collect();
    wrong.iter().for_each(|finding| tell(&finding.text()));
    if !wrong.is_empty() {
        tell("Nothing was written. Correct the claim or the position, or delete the claim.");
    }
    !wrong.is_empty()
}

impl Tally {
    fn of(file: &SheetFile, strict: bool) -> Self {
        let questions = || file.sheet.example_and_exercises().flat_map(|exercise| &exercise.questions);
        let unclaimed = || questions().filter(|question| question.claims.is_empty());
        let finding = |question: &crate::worksheet::Question| Finding {
            file: file.path.clone(),
            line: question.line,
            label: question.label.clone(),
            claim: None,
            message: format!(
                "{} has no claim; --strict needs `expect` (or `candidates`) on every question",
                question.label
            ),
        };
        Self {
            files: 1,
            checked: questions().count() - unclaimed().count(),
            unclaimed: unclaimed().count(),
            mismatches: file
                .sheet
                .mismatches()
                .iter()
                .map(|mismatch| Finding::wrong(file, mismatch))
                .collect(),
            unclaimed_questions: unclaimed().filter(|_| strict).map(finding).collect(),
        }
    }

    fn add(mut self, other: Self) -> Self {
        self.files += other.files;
        self.checked += other.checked;
        self.unclaimed += other.unclaimed;
        self.mismatches.extend(other.mismatches);
        self.unclaimed_questions.extend(other.unclaimed_questions);
        self
    }

    fn summary(&self) -> String {
        format!(
            "Checked {} in {} by the local rules alone: {} wrong, {} with no claim.\n",
            count(self.checked, "question"),
            count(self.files, "file"),
            self.mismatches.len(),
            self.unclaimed
        )
    }
}

impl Finding {
    fn wrong(file: &SheetFile, mismatch: &Mismatch) -> Self {
        let voice = Voice { words: Lang::English.catalog(), notation: Notation::Coordinates };
        let why = voice.reasons(&mismatch.exercise.position, mismatch.question.task);
        let (claim, truth) = &mismatch.wrong[0];
        Self {
            file: file.path.clone(),
            line: mismatch.line(),
            label: mismatch.label().to_owned(),
            claim: Some(WrongClaim {
                key: truth.key(),
                claimed: claim.claimed.to_string(),
                actual: truth.to_string(),
            }),
            message: format!("{mismatch}. {}", why.join(" ")).trim_end().to_owned(),
        }
    }

    fn text(&self) -> String {
        format!("{}:{}: {}", self.file, self.line, self.message)
    }

    fn annotation(&self) -> String {
        annotation(&self.file, self.line, &self.message)
    }
}

fn annotate_problem(problem: &Problem) -> String {
    let (file, line) = problem.excerpt.as_ref().map_or((&problem.place, 1), |it| (&it.file, it.line));
    annotation(file, line, &format!("{}\n{}", problem.message, problem.help))
}

fn annotation(file: &str, line: usize, message: &str) -> String {
    let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let file = escape(file.strip_prefix("./").unwrap_or(file)).replace(':', "%3A").replace(',', "%2C");
    format!("::error file={file},line={line}::{}\n", escape(message))
}
