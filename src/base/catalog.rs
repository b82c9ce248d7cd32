//! Each language's words, from `templates/lang/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::OnceLock;

use strum::{IntoStaticStr, VariantArray};

use crate::base::words::{Choice, join};

/// A language that pages and explanations can be written in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray,
)]
#[non_exhaustive]
pub enum Lang {
    /// English, `en`.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Chinese in simplified characters, `zh-Hans`.
    #[strum(serialize = "zh-Hans")]
    SimplifiedChinese,
    /// Chinese in traditional characters, `zh-Hant`.
    #[strum(serialize = "zh-Hant")]
    TraditionalChinese,
    /// Vietnamese, `vi`.
    #[strum(serialize = "vi")]
    Vietnamese,
    /// Arabic, `ar`.
    #[strum(serialize = "ar")]
    Arabic,
}

impl Lang {
    pub(crate) fn right_to_left(self) -> bool {
        self == Self::Arabic
    }

    pub(crate) fn is_chinese(self) -> bool {
        matches!(self, Self::SimplifiedChinese | Self::TraditionalChinese)
    }

    /// The text of the built-in catalog.
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../templates/lang/en.yaml"),
            Self::SimplifiedChinese => include_str!("../../templates/lang/zh-Hans.yaml"),
            Self::TraditionalChinese => include_str!("../../templates/lang/zh-Hant.yaml"),
            Self::Vietnamese => include_str!("../../templates/lang/vi.yaml"),
            Self::Arabic => include_str!("../../templates/lang/ar.yaml"),
        }
    }

    pub(crate) fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; Lang::ALL.len()] =
            [const { OnceLock::new() }; Lang::ALL.len()];
        CATALOGS[self as usize].get_or_init(|| Catalog::built_in(self, self.source()))
    }
}

/// The values for a sentence's `{placeholders}`.
pub(crate) type Fillers<'a> = [(&'a str, &'a dyn Display)];

/// Whether the board beside a sentence has coordinates. In a catalog, `⟨one|other⟩` is `one` beside a
/// board that has them and `other` beside one that has not, and `⟨one⟩` is left out there.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Coordinates {
    Shown,
    Hidden,
}

impl Coordinates {
    fn version_of(self, sentence: &str) -> String {
        let mut version = String::new();
        let mut rest = sentence;
        while let Some((before, choice, after)) = Self::first_choice(rest) {
            let (shown, hidden) = choice.split_once('|').unwrap_or((choice, ""));
            version.extend([before, if self == Self::Shown { shown } else { hidden }]);
            rest = after;
        }
        version + rest
    }

    fn first_choice(sentence: &str) -> Option<(&str, &str, &str)> {
        let (before, rest) = sentence.split_once('⟨')?;
        let (choice, after) = rest.split_once('⟩')?;
        Some((before, choice, after))
    }
}

/// One language's words, by section and key.
#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    pub(crate) lang: Lang,
    pub(crate) sections: BTreeMap<String, BTreeMap<String, String>>,
}

impl Catalog {
    /// Tests hold every built-in file to this shape.
    pub(crate) fn built_in(lang: Lang, yaml: &str) -> Self {
        Self { lang, sections: serde_yaml::from_str(yaml).unwrap_or_default() }
    }

    pub(crate) fn word(&self, section: &str, key: &str) -> &str {
        let word = self.sections.get(section).and_then(|words| words.get(key));
        debug_assert!(word.is_some(), "the catalog has no {section}.{key}");
        word.map_or("?", String::as_str)
    }

    pub(crate) fn say(&self, section: &str, key: &str, fillers: &Fillers) -> String {
        self.say_with(Coordinates::Shown, section, key, fillers)
    }

    pub(crate) fn say_with(
        &self,
        board: Coordinates,
        section: &str,
        key: &str,
        fillers: &Fillers,
    ) -> String {
        fill(&board.version_of(self.word(section, key)), |name| {
            let filler = fillers.iter().find(|(known, _)| *known == name);
            debug_assert!(filler.is_some(), "{section}.{key} has no value for {name}");
            filler.map(|(_, value)| self.isolate(value.to_string()))
        })
    }

    /// Keeps notation such as `+R=5` in its own order inside right-to-left text.
    pub(crate) fn isolate(&self, text: String) -> String {
        let has_own_direction = |c: char| matches!(c, '\u{600}'..='\u{6ff}' | '\u{2066}');
        let needs_marks = self.lang.right_to_left() && !text.contains(has_own_direction);
        if needs_marks { format!("\u{2066}{text}\u{2069}") } else { text }
    }

    pub(crate) fn list<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let items: Vec<String> = items.into_iter().map(|it| self.isolate(it.to_string())).collect();
        let between = self.word("join", "list");
        if items.is_empty() { self.word("answer", "none").to_owned() } else { items.join(between) }
    }

    /// `a, b and c`. `last` is the key in `join` of what stands before the last.
    pub(crate) fn series<T: ToString>(
        &self,
        items: impl IntoIterator<Item = T>,
        last: &str,
    ) -> String {
        let mut items = Vec::from_iter(items.into_iter().map(|it| it.to_string()));
        match items.pop() {
            Some(end) if !items.is_empty() => {
                [self.list(items), self.word("join", last).to_owned(), self.isolate(end)].concat()
            }
            only => self.list(only),
        }
    }

    pub(crate) fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        join(sentences, self.word("join", "sentences"))
    }

    /// Isolates each move or point inside an author's right-to-left prose.
    pub(crate) fn isolate_notation(&self, prose: &str) -> String {
        let is_notation = |c: char| c.is_ascii_alphanumeric() || "+-=.".contains(c);
        let isolate = |piece: &str| {
            let word = piece.trim_end_matches(|c| !is_notation(c)).trim_end_matches('.');
            match word.len() > 1 && word.contains(|c: char| c.is_ascii_digit()) {
                true => self.isolate(word.to_owned()) + &piece[word.len()..],
                false => piece.to_owned(),
            }
        };
        prose.split_inclusive(|c| !is_notation(c)).map(isolate).collect()
    }
}

/// A sentence with its `{placeholders}` filled. Filled-in text is never searched for more.
pub(crate) fn fill(sentence: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut parts = sentence.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('}').and_then(|(name, after)| Some((value(name)?, after))) {
            Some((value, after)) => filled.extend([&value, after]),
            None => filled.extend(["{", part]),
        }
    }
    filled
}

pub(crate) fn placeholders(sentence: &str) -> BTreeSet<&str> {
    let names = sentence.split('{').skip(1).filter_map(|tail| Some(tail.split_once('}')?.0));
    names.filter(|name| !name.split('|').next().is_some_and(|name| name.contains(' '))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_the_source_names_is_in_the_catalog() {
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
        let mut count = 0;
        let read = |file: walkdir::DirEntry| std::fs::read_to_string(file.path()).ok();
        for text in files.into_iter().flatten().filter_map(read) {
            for call in [".word(", ".say("].iter().flat_map(|call| text.split(call).skip(1)) {
                let parts: Vec<&str> = call.splitn(5, '"').map(str::trim).collect();
                if let ["", section, ",", key, _] = parts[..] {
                    let words = Lang::English.catalog().sections.get(section);
                    assert!(words.is_some_and(|words| words.contains_key(key)), "{section}.{key}");
                    count += 1;
                }
            }
        }
        assert!(count > 30, "{count}");
    }

    #[test]
    fn every_catalog_has_the_same_keys_and_placeholders() {
        let outline = |lang: Lang| {
            let mut outline = Vec::new();
            for (section, words) in &lang.catalog().sections {
                for (key, text) in words {
                    outline.push((section, key, placeholders(text)));
                }
            }
            outline
        };
        assert!(outline(Lang::English).len() > 300);
        for lang in Lang::ALL {
            assert_eq!(outline(*lang), outline(Lang::English), "{lang:?}");
        }
    }
}
