//! A glance at YAML that may be some other program's.

use saphyr_parser::{Event, Parser};

use super::events::is_too_long_in_brackets;

/// The keys at the top of each document, or `None` if the text is not YAML.
pub(in crate::sheet::load) fn top_level_keys(text: &str) -> Option<Vec<String>> {
    if is_too_long_in_brackets(text) {
        return None;
    }
    let mut keys = Vec::new();
    let mut depth = 0;
    // Keys and values take turns in a mapping; `None` in a document that is no mapping.
    let mut is_key_next = None;
    for parsed in Parser::new_from_str(text) {
        let (event, _) = parsed.ok()?;
        match &event {
            Event::MappingStart(..) if depth == 0 => is_key_next = Some(true),
            Event::SequenceStart(..) if depth == 0 => is_key_next = None,
            Event::Scalar(key, ..) if depth == 1 && is_key_next == Some(true) => {
                keys.push(key.to_string());
            }
            _ => {}
        }
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                depth += 1;
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            _ => {}
        }
        if depth == 1 {
            is_key_next = is_key_next.map(|was_key| !was_key);
        }
    }
    Some(keys)
}
