//! `generate`: new exercises, for one sheet or a whole class.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Exit;
use super::console::{file_named, listing, print, print_raw};
use super::options::{choice, some_words};
use super::signals::holding_interrupts;
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::{Bundle, require_type, shown};
use crate::base::job::Job;
use crate::base::words::{Choice, comparable, join};
use crate::class::Class;
use crate::cli::CommandProblem;
use crate::generate::{LONGEST_COMPOSED, Level, Request, distinct};
use crate::mark::tables::{Hints, load_roster};
use crate::sheet::question::QuestionKind;
use crate::sheet_set::{
    ClassSet, PuzzleChoice, Selection, SetProblem, SheetSource, with_old_file_aside, yaml_of,
};
use crate::xiangqi::prover::MateName;
use crate::xiangqi::rules::{Kind, Reason};

/// Make new exercises, or a different sheet for every student
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet generate --piece cannon --level easy --out cannon.yaml
  xqsheet generate --piece chariot --level starter --with soldier --title \"Week 3\"
  xqsheet generate --piece all --kind all --count 20 --seed 7
  xqsheet generate --kind mates --level easy --count 6
  xqsheet generate --kind solve --mate-in 2 --pattern horse-cannon --count 9
  xqsheet generate --variants 4 --reason leg-blocked --out legs
  xqsheet generate --from horse-leg:2,7 cannon:3-5 --out mixed.yaml")]
pub(super) struct Args {
    /// Take exercises from files or built-in sheets, in place of making new ones
    #[arg(long, value_name = "SHEET[:IDS]", num_args = 1.., conflicts_with_all = ["piece", "with", "level", "kind", "reason"])]
    from: Vec<SheetSource>,
    /// With --from, shuffle and turn the copies even of a sheet in your own words
    #[arg(long, requires = "from")]
    shuffle: bool,
    /// Find the positions in game files, or folders of them, in place of composing them
    #[arg(long, value_name = "FILE_OR_FOLDER", num_args = 1.., conflicts_with_all = ["from", "piece", "with", "reason"])]
    games: Vec<PathBuf>,
    /// Make a sheet of a collection of puzzles: PGN, XQF, DhtmlXQ, or FENs in a text, EPD, CSV or JSON file
    #[arg(long, value_name = "FILE_OR_FOLDER", num_args = 1.., conflicts_with_all = ["from", "games", "piece", "with", "reason", "level", "pattern", "variants"])]
    puzzles: Vec<PathBuf>,
    /// The length of each puzzle; up to 3 can be composed [default: 1 below medium, 2, or 3 at hard; with --puzzles, any]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12), conflicts_with = "from")]
    mate_in: Option<u8>,
    /// Compose only these named mates, by code or by name
    #[arg(long, value_delimiter = ',', value_name = "NAME", value_parser = mate_name, conflicts_with_all = ["from", "games"])]
    pattern: Vec<MateName>,
    /// The pieces to practise [default: horse; for questions about check, any]
    #[arg(long, value_delimiter = ',', value_parser = some_or_all(Kind::ALL), ignore_case = true)]
    piece: Vec<&'static [Kind]>,
    /// The only other pieces that may appear [default: any]
    #[arg(long, value_delimiter = ',', value_name = "PIECE", value_parser = some_or_all(Kind::ALL), ignore_case = true)]
    with: Vec<&'static [Kind]>,
    /// The title of every copy
    #[arg(long, value_name = "TEXT", value_parser = some_words)]
    title: Option<String>,
    /// Exercises on each sheet; 6 fill one side [default: 12, or with --from or --puzzles all of them]
    #[arg(long, value_parser = at_least_one)]
    count: Option<usize>,
    /// The same seed and options give the same sheets [default: a new one, recorded in the file]
    #[arg(long)]
    seed: Option<u64>,
    /// starter: Red moves, one question, three pieces at most; easy: one idea and few pieces; medium: near misses; hard: crowds and two faults at once
    #[arg(long, default_value = "medium", value_parser = choice::<Level>(), ignore_case = true)]
    level: Level,
    /// The kinds of question; all is the ten that know nothing of check [default: proposals, or solve with --mate-in or --pattern]
    #[arg(long, value_delimiter = ',', value_parser = some_or_all(QuestionKind::LOCAL), ignore_case = true)]
    kind: Vec<&'static [QuestionKind]>,
    /// Put one of these reasons in every exercise, beside moves with the other result
    #[arg(long, value_delimiter = ',', value_name = "CODE", value_parser = choice::<Reason>(), ignore_case = true)]
    reason: Vec<Reason>,
    /// The sheet's language [default: en, or with --from the source's]
    #[arg(long, value_parser = choice::<Lang>(), ignore_case = true)]
    pub(super) lang: Option<Lang>,
    /// Make this many different sheets; with --roster, the students share them in turn, so 1 gives all the same
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    variants: Option<usize>,
    /// Make a named sheet for each student in a list, or a CSV, xlsx, xls or ods table
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Take the names from a class file, and give each student a few exercises on what they still get wrong
    #[arg(long, value_name = "FILE", conflicts_with = "roster")]
    class: Option<PathBuf>,
    /// The file to write, or the folder for a class [default: standard output]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Move any sheets that are there aside, to FOLDER-old or FILE.old
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    hints: Hints,
}

fn some_or_all<T: Choice + Send + Sync>(
    all: &'static [T],
) -> impl TypedValueParser<Value = &'static [T]> {
    let chosen = move |text: String| {
        T::ALL.chunks(1).find(|it| it[0].name().eq_ignore_ascii_case(&text)).unwrap_or(all)
    };
    PossibleValuesParser::new(T::names().chain(["all"])).map(chosen)
}

fn mate_name(text: &str) -> Result<MateName, String> {
    let is_called = |name: &&MateName| {
        let in_each = Lang::ALL.iter().map(|lang| lang.catalog().word("mate-name", name.name()));
        in_each.map(comparable).any(|it| it == comparable(text))
    };
    let named = MateName::named(text).or(MateName::ALL.iter().find(is_called).copied());
    named.ok_or_else(|| format!("write one of {}", join(MateName::names(), ", ")))
}

fn at_least_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|number| *number > 0).ok_or("write a whole number, 1 or more")
}

impl Args {
    fn kinds(&self) -> Result<Vec<QuestionKind>, Error> {
        let kinds = distinct(&self.kind.concat());
        let is_for_puzzles =
            self.mate_in.is_some() || !self.pattern.is_empty() || !self.puzzles.is_empty();
        let is_composed = self.games.is_empty() && self.puzzles.is_empty();
        if let Some(mate_in) =
            self.mate_in.filter(|it| is_composed && usize::from(*it) > LONGEST_COMPOSED)
        {
            return CommandProblem::TooLongToCompose { mate_in, most: LONGEST_COMPOSED }.fail();
        }
        match kinds.as_slice() {
            [] => {
                Ok(vec![if is_for_puzzles { QuestionKind::Solve } else { QuestionKind::Proposals }])
            }
            _ if is_for_puzzles && !kinds.contains(&QuestionKind::Solve) => {
                CommandProblem::NeedsSolve.fail()
            }
            _ => Ok(kinds),
        }
    }

    fn request(&self, kinds: Vec<QuestionKind>, seed: u64) -> Request {
        Request {
            kinds,
            mate_in: self.mate_in.map(usize::from),
            patterns: distinct(&self.pattern),
            reasons: distinct(&self.reason),
            with: distinct(&self.with.concat()),
            title: self.title.clone(),
            level: self.level,
            count: self.count.unwrap_or(12),
            lang: self.lang.unwrap_or_default(),
            variants: self.variants,
            ..Request::new(&self.piece.concat(), seed)
        }
    }

    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        self.class.iter().for_each(|path| job.protect(path));
        let term = self.class.as_ref().map(|path| Class::open(path)?.term());
        let term = term.transpose()?.unwrap_or_default();
        let enrolled = Vec::from_iter(term.enrolled().cloned());
        let students = match (&self.roster, &self.class) {
            (Some(path), _) => load_roster(&shown(path), &job.read(path)?, &self.hints, job)?,
            (_, Some(path)) if enrolled.is_empty() => {
                return Err(SetProblem::NoStudents.in_file(&shown(path)).into());
            }
            _ => enrolled.iter().map(|it| it.student.clone()).collect(),
        };
        let is_class = !students.is_empty() || self.variants.is_some();
        let folder = is_class
            .then(|| self.out.as_deref().ok_or(Error::from(CommandProblem::ClassNeedsFolder)))
            .transpose()?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let request = self.request(self.kinds()?, seed);
        let class = if !self.puzzles.is_empty() {
            let Request { mate_in, title, lang, .. } = request;
            let choice = PuzzleChoice { mate_in, count: self.count, title, lang };
            ClassSet::from_puzzles(&self.puzzles, &choice, &students, job)?
        } else if !self.games.is_empty() {
            ClassSet::from_games(&self.games, &request, &students, job)?
        } else if self.from.is_empty() {
            ClassSet::generate("", &request, &students, job)?
        } else {
            let sources = self.from.clone();
            let title = self.title.clone();
            let lang = self.lang;
            let variants = self.variants;
            ClassSet::select(
                "",
                &Selection {
                    sources,
                    title,
                    lang,
                    seed,
                    variants,
                    boards: self.count,
                    shuffles_own_words: self.shuffle,
                },
                &students,
                job,
            )?
        };
        let class =
            class.with_review(&term, &enrolled, self.from.is_empty() && self.puzzles.is_empty())?;
        match (folder, file_named(self.out.as_deref())) {
            (Some(folder), _) => self.save_set(&class, folder, job)?,
            (None, Some(file)) => self.save_sheet(&yaml_of(&class.files[0]), file, job)?,
            (None, None) => print_raw(yaml_of(&class.files[0]))?,
        }
        Ok(Exit::Success)
    }

    fn save_set(&self, class: &ClassSet, folder: &Path, job: &Job) -> Result<(), Error> {
        let bundle = class.worksheets().under(folder);
        let save = || bundle.save(self.force, job);
        holding_interrupts(job, || class.with_old_set_aside(folder, self.force, job, save))?;
        print(&listing(bundle.paths()))
    }

    fn save_sheet(&self, yaml: &str, path: &Path, job: &Job) -> Result<(), Error> {
        require_type(Some(path), "yaml")?;
        let mut bundle = Bundle::default();
        bundle.add(path.to_owned(), || yaml);
        let save = || bundle.save(self.force, job);
        holding_interrupts(job, || match self.force {
            true => with_old_file_aside(path, yaml.as_bytes(), job, save),
            false => save(),
        })?;
        print(&listing(bundle.paths()))
    }
}
