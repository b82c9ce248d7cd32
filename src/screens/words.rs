//! The words of the app and the site, and problems in those words.

use std::sync::OnceLock;

use super::embedded;
use crate::base::catalog::{Catalog, Fillers, Lang};
use crate::base::diagnostic::Diagnostic;
use crate::base::words::Choice;

/// In the order of `Lang`.
const WORDS: &[(&str, &str)] =
    embedded!["app/lang": "en.yaml", "zh-Hans.yaml", "zh-Hant.yaml", "vi.yaml", "ar.yaml"];

pub(crate) fn words(lang: Lang) -> &'static Catalog {
    static ALL: [OnceLock<Catalog>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
    ALL[lang as usize].get_or_init(|| Catalog::built_in(lang, WORDS[lang as usize].1))
}

/// The first of a browser's languages that we have.
pub(crate) fn first_known(accepted: &str) -> Option<Lang> {
    accepted.to_ascii_lowercase().split([',', ';']).find_map(|tag| match tag.trim() {
        "zh-tw" | "zh-hk" | "zh-mo" => Some(Lang::TraditionalChinese),
        tag if tag.starts_with("zh-hant") => Some(Lang::TraditionalChinese),
        tag if tag.starts_with("zh") => Some(Lang::SimplifiedChinese),
        tag => Lang::named(tag.split('-').next()?),
    })
}

pub(crate) fn word(lang: Lang, key: &str) -> &'static str {
    words(lang).word("app", key)
}

pub(crate) fn say(lang: Lang, key: &str, fillers: &Fillers) -> String {
    words(lang).say("app", key, fillers)
}

/// A problem in the teacher's language, and in the app's terms. Mistakes that only typing into a
/// worksheet's file can make keep their English detail.
pub(crate) fn worded(lang: Lang, problem: &Diagnostic) -> String {
    let text = problem.worded(lang, &words(lang).sections["problem"]);
    text.map_or_else(|| in_detail(lang, problem), |text| quoted(&text))
}

/// As the commands say it, for someone who is typing the file.
pub(crate) fn in_detail(lang: Lang, problem: &Diagnostic) -> String {
    let line = problem.line().map(|line| say(lang, "on_line", &[("line", &line)]));
    let start = line.as_deref().unwrap_or(word(lang, "went_wrong"));
    let said = [problem.message(), problem.help()].into_iter().filter(|it| !it.is_empty());
    let said = Vec::from_iter(said.map(|it| it.trim_end_matches('.').to_owned()));
    quoted(&format!("{start} {}.", said.join("; ")))
}

fn quoted(text: &str) -> String {
    let quotes = ["“\u{2068}", "\u{2069}”"].into_iter().cycle();
    text.split('`')
        .zip([""].into_iter().chain(quotes))
        .flat_map(|(part, quote)| [quote, part])
        .collect()
}

/// The same with its line, for a note that stands among others about one file.
pub(crate) fn placed(lang: Lang, problem: &Diagnostic) -> String {
    let text = worded(lang, problem);
    let line = problem.line().map(|line| say(lang, "on_line", &[("line", &line)]));
    line.filter(|it| !text.starts_with(it)).map_or(text.clone(), |line| format!("{line} {text}"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::catalog::placeholders;

    #[test]
    fn every_language_has_every_word_and_none_is_unused() {
        let outline = |lang: Lang| {
            let all = words(lang).sections.values().flatten();
            Vec::from_iter(all.map(|(key, text)| {
                (
                    key,
                    BTreeSet::from_iter(
                        placeholders(text).into_iter().filter_map(|it| it.split('|').next()),
                    ),
                )
            }))
        };
        Lang::ALL
            .iter()
            .for_each(|lang| assert_eq!(outline(*lang), outline(Lang::English), "{lang:?}"));
        let text_in = |folders: [&str; 3]| -> String {
            let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
            let files = folders
                .into_iter()
                .flat_map(|it| walkdir::WalkDir::new(root.join(it)).max_depth(2));
            let files =
                files.flatten().filter(|it| it.path().extension().is_some_and(|it| it != "yaml"));
            files.filter_map(|it| std::fs::read_to_string(it.path()).ok()).collect()
        };
        let source = text_in(["src/app", "src/screens", "src/site"]);
        let pages = text_in(["templates/app", "templates/board", "templates/site"]);
        let tokens = BTreeSet::from_iter(
            pages.split(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c)),
        );
        let known = &words(Lang::English).sections["app"];
        for key in tokens.iter().filter_map(|it| it.strip_prefix("t.")) {
            assert!(known.contains_key(key), "{key}");
        }
        for key in known.keys() {
            let is_built = ["level_", "layout_", "how_", "way_", "set_", "aside_"]
                .iter()
                .any(|it| key.starts_with(it));
            assert!(
                is_built
                    || tokens.contains(&*format!("t.{key}"))
                    || source.contains(&format!("\"{key}\"")),
                "{key}"
            );
        }
    }
}
