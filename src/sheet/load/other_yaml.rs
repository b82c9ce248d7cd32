//! Telling a repository's other YAML files from a worksheet that has a mistake in it.

use std::sync::LazyLock;

use super::{schema, yaml};
use crate::base::files::decode;
use crate::base::job::Decoding;
use crate::base::words::comparable;

static SHEET_KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let keys = schema()["properties"].as_object().map(|it| it.keys().cloned().collect());
    keys.unwrap_or_default()
});

/// Whether a file that failed to load is plainly not ours. Where there is doubt it is ours, since a
/// worksheet that is passed over could hide a wrong key.
pub(crate) fn is_other_yaml(bytes: &[u8], decoding: Decoding) -> bool {
    let Ok((text, _)) = decode("", bytes, decoding.unless_utf8(bytes)) else { return false };
    // A Chinese keyboard's colon hides a key from YAML.
    let text = yaml::tidy(&text, 2);
    let parsed = yaml::top_level_keys(&text);
    let is_sound = parsed.is_some();
    let keys = parsed.unwrap_or_else(|| unindented_keys(&text));

    let has_list = keys.iter().any(|key| is_near(key, "exercises") || is_near(key, "chapters"));
    let has_only_our_keys = keys.iter().all(|key| SHEET_KEYS.iter().any(|ours| is_near(key, ours)));
    let has_board = has_key(&text, "pieces") || has_key(&text, "fen");
    let is_sheet_or_book = has_list && (has_only_our_keys || has_board || has_key(&text, "from"));
    let may_be_broken_sheet = !is_sound && (has_board || (has_only_our_keys && !keys.is_empty()));
    !is_sheet_or_book && !may_be_broken_sheet
}

/// Whether a key is one of ours, or a slip for it. A short word has little room for a slip.
fn is_near(key: &str, ours: &str) -> bool {
    key.len() < 40 && strsim::damerau_levenshtein(&comparable(key), ours) <= ours.len() / 4
}

/// At any depth.
fn has_key(text: &str, key: &str) -> bool {
    [":", "\"", "'"].iter().any(|ending| text.contains(&format!("{key}{ending}")))
}

/// The top-level keys of text that is not valid YAML.
fn unindented_keys(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.filter_map(|line| Some(line.split_once(':')?.0.to_owned())).collect()
}
