//! What to generate, and the command line that asks for it again.

use strum::{IntoStaticStr, VariantArray};

use super::pairs;
use super::piece_limits::PieceLimits;
use crate::base::catalog::Lang;
use crate::base::dice::Dice;
use crate::base::words::{Choice, join};
use crate::sheet::question::QuestionKind;
use crate::xiangqi::prover::MateName;
use crate::xiangqi::rules::{Kind, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    Starter,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub(crate) fn usual_mate_in(self) -> usize {
        match self {
            Self::Starter | Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => 3,
        }
    }
}

/// What to generate.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) pieces: Vec<Kind>,
    /// Whether those were chosen. Otherwise questions about check have any.
    pub(crate) names_pieces: bool,
    pub(crate) kinds: Vec<QuestionKind>,
    /// None means all of them.
    pub(crate) reasons: Vec<Reason>,
    /// The only pieces that may appear beside `pieces`. None means any.
    pub(crate) with: Vec<Kind>,
    /// For puzzles: their length, where the level does not decide it, and their mates. None means any.
    pub(crate) mate_in: Option<usize>,
    pub(crate) patterns: Vec<MateName>,
    pub(crate) title: Option<String>,
    pub(crate) level: Level,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) lang: Lang,
    /// How many different sheets there are; by default, one for each student.
    pub(crate) variants: Option<usize>,
}

impl Request {
    /// Twelve medium exercises, in English, on whether these pieces' moves pass. With no piece, they
    /// are about the horse. The same seed gives the same sheets.
    pub fn new(pieces: &[Kind], seed: u64) -> Self {
        Self {
            pieces: if pieces.is_empty() { vec![Kind::Horse] } else { distinct(pieces) },
            names_pieces: !pieces.is_empty(),
            kinds: vec![QuestionKind::Proposals],
            reasons: Vec::new(),
            with: Vec::new(),
            mate_in: None,
            patterns: Vec::new(),
            title: None,
            level: Level::Medium,
            count: 12,
            seed,
            lang: Lang::English,
            variants: None,
        }
    }

    /// The command that makes the same sheet again.
    pub(crate) fn command_line(&self) -> String {
        let is_named = self.names_pieces || !self.kinds.iter().any(|kind| kind.knows_check());
        let lists =
            flag("piece", if is_named { &self.pieces } else { &[] }) + &flag("with", &self.with);
        let lists = lists + &flag("kind", &self.kinds) + &flag("reason", &self.reasons);
        let length = self.mate_in.map(|it| format!(" --mate-in {it}")).unwrap_or_default();
        let lists = lists + &length + &flag("pattern", &self.patterns);
        let level = self.level.name();
        let lang = self.lang.name();
        let Self { count, seed, .. } = self;
        let options = format!("--level {level} --count {count} --seed {seed} --lang {lang}");
        format!("xqsheet generate{lists} {options}{}", title_flag(self.title.as_deref()))
    }

    pub(crate) fn mate_in(&self) -> usize {
        self.mate_in.unwrap_or(self.level.usual_mate_in())
    }

    /// In an order of the seed's own, so that short sheets do not all have the same few.
    pub(super) fn mate_names(&self) -> Vec<MateName> {
        let mut names =
            if self.patterns.is_empty() { MateName::ALL.to_vec() } else { self.patterns.clone() };
        Dice::new(self.seed).shuffle(&mut names);
        names
    }

    /// Each piece with each kind of question. A question about check that has any piece has the general.
    pub(super) fn topics(&self) -> Vec<(Kind, QuestionKind)> {
        let is_any = !self.names_pieces || self.pieces.contains(&Kind::General);
        let (any, named): (Vec<_>, Vec<_>) =
            self.kinds.iter().partition(|it| it.knows_check() && is_any);
        [pairs(&self.pieces, &named), pairs(&[Kind::General], &any)].concat()
    }

    pub(super) fn piece_limits(&self) -> PieceLimits {
        let has_pieces = self.names_pieces || self.kinds.iter().any(|kind| !kind.knows_check());
        let pieces = self.pieces.iter().filter(|_| has_pieces);
        match self.with.is_empty() {
            true => PieceLimits::any(self.level),
            false => PieceLimits::only(self.level, pieces.chain(&self.with).copied()),
        }
    }
}

pub(super) fn flag<T: Choice>(name: &str, values: &[T]) -> String {
    let names = join(values.iter().map(|it| it.name()), ",");
    if values.is_empty() { names } else { format!(" --{name} {names}") }
}

pub(crate) fn title_flag(title: Option<&str>) -> String {
    let flag = |title: &str| {
        format!(" --title{}{}", if title.starts_with('-') { '=' } else { ' ' }, shell_word(title))
    };
    title.map(flag).unwrap_or_default()
}

/// One argument on one line. Windows' prompt knows only double quotes, so they are used wherever no
/// shell would read anything inside them.
pub(crate) fn shell_word(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
    if text.chars().all(|c| c.is_alphanumeric() || "-_./:,".contains(c)) {
        text
    } else if text.contains(['"', '“', '”', '„', '$', '`', '!'])
        || text.contains(r"\\")
        || text.ends_with('\\')
    {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

/// Each chosen value once, in a fixed order, so that the order of flags does not change a sheet.
pub(crate) fn distinct<T: Choice + PartialEq>(chosen: &[T]) -> Vec<T> {
    T::ALL.iter().copied().filter(|it| chosen.contains(it)).collect()
}
