//! What every part's problems have in common. `templates/problems/` words them.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::{Diagnostic, FileProblem};
use crate::base::words::{Choice, comparable, one_line};

/// A word of ours, such as a key or a format's name.
pub(crate) type Code = &'static str;

/// Each part of the program lists what can go wrong in it as an enum, whose variants hold the values
/// for the message.
pub(crate) trait Problem:
    Clone + Debug + Serialize + Into<Code> + Send + Sync + RefUnwindSafe + 'static
{
    fn in_file(self, file: &str) -> Diagnostic {
        Diagnostic::from(self).in_file(file)
    }

    fn at(self, offset: usize) -> Diagnostic {
        Diagnostic::from(self).at(offset)
    }

    fn fail<T, E: From<Self>>(self) -> Result<T, E> {
        Err(E::from(self))
    }
}

/// A problem of any part, as a diagnostic holds it.
#[derive(Clone, Debug)]
pub(super) struct AnyProblem(Arc<dyn Described>);

trait Described: Any + Debug + Send + Sync + RefUnwindSafe {
    fn kind(&self) -> Code;
    fn values(&self) -> Value;
}

impl<P: Problem> Described for P {
    fn kind(&self) -> Code {
        self.clone().into()
    }

    fn values(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl AnyProblem {
    pub(super) fn new(problem: impl Problem) -> Self {
        Self(Arc::new(problem))
    }

    pub(super) fn get<P: Problem>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(super) fn kind(&self) -> Code {
        self.0.kind()
    }

    pub(super) fn values(&self) -> Value {
        self.0.values()
    }
}

impl PartialEq for AnyProblem {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
    }
}

impl Eq for AnyProblem {}

/// A part of a problem's wording that varies with its data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum Phrase {
    #[default]
    Nothing,
    /// From the pages' catalog.
    Word { section: Code, key: Code },
    Typed { text: Quote },
    Cause { cause: String },
    Aside { text: Quote },
    InCell { row: usize, column: String, heading: Option<Box<Phrase>>, message: String },
    Column { letter: String, heading: Option<Box<Phrase>> },
    Row { number: usize, text: Quote },
    Tab { name: Quote },
    HiddenRows { count: usize },
    InQuestions { labels: Vec<String> },
    More { count: usize },
    IdsIn { column: Box<Phrase> },
    AlsoRead { headings: Vec<Quote> },
    LeftOut { items: Vec<Phrase> },
    AList,
    AMapping,
    DidYouMean { word: String, choices: Vec<String> },
    OneOf { choices: Vec<String> },
    SpaceAfterColon,
    ListInBrackets,
    ClaimsLine { claimed: String },
    Claims { key: Code, claimed: String, actual: String },
    WriteVerdict,
    WriteCount,
    WritePoints,
    WriteMove,
    MarkAlone,
    AskForPieces { pieces: Vec<Code> },
    BrowserWroteNothing,
    BrowserTooSlow { seconds: u64 },
}

impl Phrase {
    /// The fix for a word that is not among `known`: the nearest one, and the list.
    pub(crate) fn suggest<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let choices: Vec<String> = known.into_iter().take(44).map(str::to_owned).collect();
        let typed: String = comparable(text).chars().take(40).collect();
        let distance = |word: &String| strsim::damerau_levenshtein(&typed, &word.to_lowercase());
        let is_near = |word: &&String| {
            distance(word) <= word.len() / 3 || (typed.len() > 2 && word.contains(&typed))
        };
        match choices.iter().filter(is_near).min_by_key(|word| distance(word)).cloned() {
            Some(word) => Self::DidYouMean { word, choices },
            None => Self::OneOf { choices },
        }
    }
}

pub(crate) fn read_choice<T: Choice>(text: &str) -> Result<T, super::Diagnostic> {
    let unknown =
        || FileProblem::UnknownValue { text: text.into(), fix: Phrase::suggest(text, T::names()) };
    T::named(text).ok_or_else(|| unknown().into())
}

/// A user's value: on one line, cut short if it is long, and set off from the sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Quote(String);

impl<T: AsRef<str>> From<T> for Quote {
    fn from(text: T) -> Self {
        let mut rest = text.as_ref().trim().chars();
        let shown: String = rest.by_ref().take(60).collect();
        Self(format!("`{}{}`", one_line(&shown), if rest.next().is_some() { "…" } else { "" }))
    }
}
