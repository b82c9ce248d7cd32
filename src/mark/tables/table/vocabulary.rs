//! The words of `vocabulary.yaml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::base::catalog::Lang;
use crate::base::words::{Choice, comparable};

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    Name,
    /// Names, or numbers beside a column of names.
    Student,
    Given,
    Middle,
    Family,
    Id,
    /// The row's number.
    Serial,
    Sheet,
    Code,
    Wrong,
    /// A fact that every student has.
    Other,
    Remarks,
}

/// A test holds the file to this shape.
static LISTS: LazyLock<HashMap<String, String>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("vocabulary.yaml")).unwrap_or_default());

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let own = |role: Role| {
        Lang::ALL.iter().filter_map(move |lang| lang.catalog().sections["table"].get(role.name()))
    };
    let words = |role: &'static Role| {
        phrases(role.name()).chain(own(*role).map(String::as_str)).map(|it| (squeezed(it), *role))
    };
    Role::ALL.iter().rev().flat_map(words).chain([("#".to_owned(), Role::Serial)]).collect()
});

pub(crate) fn phrases(list: &str) -> impl Iterator<Item = &'static str> + use<> {
    LISTS.get(list).into_iter().flat_map(|all| all.split('|'))
}

pub(super) fn squeezed(text: &str) -> String {
    comparable(text).chars().filter(|c| c.is_alphanumeric() || *c == '#').collect()
}

pub(crate) fn is_phrase(list: &str, text: &str) -> bool {
    text.len() < 60 && phrases(list).any(|phrase| squeezed(phrase) == squeezed(text))
}

/// Whether one of a list's phrases stands in the text. Only Chinese has no word boundaries to keep.
pub(super) fn holds_phrase(list: &str, text: &str) -> bool {
    let words = comparable(text).replace(|c: char| !c.is_alphanumeric(), " ");
    let holds = |phrase: &str| {
        format!(" {words} ").contains(&format!(" {phrase} "))
            || (phrase >= "\u{2e80}" && words.contains(phrase))
    };
    phrases(list).any(holds)
}

impl Role {
    /// A heading may be in two languages, or have a remark after it: `Name (required)`, `姓名/Name`.
    pub(crate) fn of(heading: &str) -> Option<Self> {
        let heading = comparable(Some(heading).filter(|heading| heading.len() < 100)?);
        let is_others = || holds_phrase("of-others", &heading);
        let first_part = heading.split(['(', '/', '[']).next().filter(|_| !is_others());
        let listed = |text: &str| ROLES.get(&squeezed(text)).copied();
        listed(&heading).or_else(|| Self::of_words(&heading)).or_else(|| listed(first_part?))
    }

    /// `Student First` is `First`, and `Surname Forename` is a whole name.
    fn of_words(heading: &str) -> Option<Self> {
        let is_kept = |word: &&str| phrases("of-students").all(|it| it != *word);
        let words: Vec<&str> =
            heading.split(|c: char| !c.is_alphanumeric()).filter(is_kept).collect();
        let listed = |words: &[&str]| ROLES.get(&words.concat()).copied();
        let is_both = |cut: usize| {
            let roles = [listed(&words[..cut]), listed(&words[cut..])];
            roles.contains(&Some(Self::Given)) && roles.contains(&Some(Self::Family))
        };
        let both = || (1..words.len()).any(is_both).then_some(Self::Name);
        listed(&words).filter(|role| role.is_of_names()).or_else(both)
    }

    pub(super) fn is_of_names(self) -> bool {
        matches!(self, Self::Name | Self::Student | Self::Given | Self::Middle | Self::Family)
    }
}

/// A heading such as `Chinese name`, which no list has.
pub(super) fn speaks_of_names(heading: &str) -> bool {
    heading.len() < 60
        && Role::of(heading).is_none()
        && holds_phrase("of-names", heading)
        && !holds_phrase("of-others", heading)
}
