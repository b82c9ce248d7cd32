//! Each language's words, from `templates/lang/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::OnceLock;

use crate::words::Choice;

/// A language that pages and explanations can be written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English, `en`.
    #[default]
    English,
    /// Chinese in simplified characters, `zh-Hans`.
    SimplifiedChinese,
    /// Chinese in traditional characters, `zh-Hant`.
    TraditionalChinese,
    /// Vietnamese, `vi`.
    Vietnamese,
    /// Arabic, `ar`.
    Arabic,
}

impl Choice for Lang {
    const WHAT: &'static str = "a language";
    const ALL: &'static [Self] =
        &[Self::English, Self::SimplifiedChinese, Self::TraditionalChinese, Self::Vietnamese, Self::Arabic];

    fn name(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant", "vi", "ar"][self as usize]
    }
}

impl Lang {
    pub(crate) fn right_to_left(self) -> bool {
        self == Self::Arabic
    }

    /// The text of the built-in catalog.
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../templates/lang/en.yaml"),
            Self::SimplifiedChinese => include_str!("../templates/lang/zh-Hans.yaml"),
            Self::TraditionalChinese => include_str!("../templates/lang/zh-Hant.yaml"),
            Self::Vietnamese => include_str!("../templates/lang/vi.yaml"),
            Self::Arabic => include_str!("../templates/lang/ar.yaml"),
        }
    }

    pub(crate) fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
        CATALOGS[self as usize].get_or_init(|| Catalog {
            lang: self,
            // A test holds every built-in catalog to this shape.
            sections: serde_yaml::from_str(self.source()).unwrap_or_default(),
        })
    }
}

/// The values for a sentence's `{placeholders}`.
pub(crate) type Fillers<'a> = [(&'a str, &'a dyn Display)];

/// One language's words, by section and key.
#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    pub(crate) lang: Lang,
    pub(crate) sections: BTreeMap<String, BTreeMap<String, String>>,
}

impl Catalog {
    pub(crate) fn word(&self, section: &str, key: &str) -> &str {
        let word = self.sections.get(section).and_then(|words| words.get(key));
        debug_assert!(word.is_some(), "the catalog has no {section}.{key}");
        word.map_or("?", String::as_str)
    }

    /// A sentence with its placeholders filled. Filled-in text is never searched for placeholders.
    pub(crate) fn say(&self, section: &str, key: &str, fillers: &Fillers) -> String {
        let mut rest = self.word(section, key);
        let mut sentence = String::with_capacity(rest.len() + 16);
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, tail)| Some((before, tail.split_once('}')?)))
        {
            let filler = fillers.iter().find(|(known, _)| *known == name);
            debug_assert!(filler.is_some(), "{section}.{key} has no value for {name}");
            sentence += before;
            sentence += &filler.map(|(_, value)| self.isolate(value.to_string())).unwrap_or_default();
            rest = after;
        }
        sentence + rest
    }

    /// Keeps notation such as `+R=5` in its own order inside right-to-left text.
    pub(crate) fn isolate(&self, text: String) -> String {
        let has_own_direction = |c: char| matches!(c, '\u{600}'..='\u{6ff}' | '\u{2066}');
        if self.lang.right_to_left() && !text.contains(has_own_direction) {
            format!("\u{2066}{text}\u{2069}")
        } else {
            text
        }
    }

    pub(crate) fn list<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| self.isolate(item.to_string())).collect();
        if items.is_empty() {
            self.word("answer", "none").to_owned()
        } else {
            items.join(self.word("join", "list"))
        }
    }

    pub(crate) fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(self.word("join", "sentences"))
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

    /// This catalog with a teacher's own words over it. An error names the key at fault.
    pub(crate) fn with_overrides(&self, yaml: &str) -> Result<Self, String> {
        let overrides: BTreeMap<String, BTreeMap<String, String>> =
            serde_yaml::from_str(yaml).map_err(|error| error.to_string())?;
        let mut catalog = self.clone();
        for (section, key, words) in overrides
            .iter()
            .flat_map(|(section, all)| all.iter().map(move |(key, words)| (section, key, words)))
        {
            let own = catalog.sections.get_mut(section).and_then(|all| all.get_mut(key));
            let own = own.ok_or_else(|| format!("there is no key `{key}` under `{section}`"))?;
            if let Some(unknown) = placeholders(words).difference(&placeholders(own)).next() {
                return Err(format!("`{key}` under `{section}` has no placeholder {{{unknown}}}"));
            }
            own.clone_from(words);
        }
        Ok(catalog)
    }
}

fn placeholders(sentence: &str) -> BTreeSet<&str> {
    sentence.split('{').skip(1).filter_map(|tail| Some(tail.split_once('}')?.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalog_has_the_same_keys_and_placeholders() {
        let outline = |lang: Lang| -> Vec<_> {
            let sections = lang.catalog().sections.iter();
            sections
                .flat_map(|(section, words)| {
                    words.iter().map(move |(key, text)| (section, key, placeholders(text)))
                })
                .collect()
        };
        assert!(outline(Lang::English).len() > 300);
        for lang in Lang::ALL {
            assert_eq!(outline(*lang), outline(Lang::English), "{lang:?}");
        }
    }
}
