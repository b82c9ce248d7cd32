//! Parses a long list of exercises in parts, on every core. serde_yaml holds all of a document's
//! events at once, about twenty times its size, so small parts also save most of the memory.

use std::ops::Range;

use rayon::prelude::*;

use super::{Node, Value, lines_with_offsets, tree};

const PART_BYTES: usize = 32 << 10;

/// `None` for a short file, another layout or any error: the caller then parses it whole. A cut
/// through a quoted text or a bracket leaves that part unclosed, so it cannot be misread.
pub(super) fn parse_in_parts(text: &str) -> Option<Node<'_>> {
    let parts = parts(text).filter(|parts| parts.len() > 1)?;
    let (start, end) = (parts.first()?.start, parts.last()?.end);
    let Value::Map(mut entries) = tree::read(text, 0..start, 0).ok()?.value else { return None };
    let read_part = |part: Range<usize>| match tree::read(text, part, 1).ok()?.value {
        Value::List(items) => Some(items),
        _ => None,
    };
    let lists: Vec<Vec<Node>> = parts.into_par_iter().map(read_part).collect::<Option<_>>()?;
    let items: Vec<Node> = lists.into_iter().flatten().collect();
    entries.last_mut()?.1 = Node { at: items.first()?.at, value: Value::List(items) };
    if end < text.len() {
        let Value::Map(rest) = tree::read(text, end..text.len(), 0).ok()?.value else { return None };
        entries.extend(rest);
    }
    Some(Node { at: entries.first()?.0.at, value: Value::Map(entries) })
}

/// Cuts the block list under `exercises:` between its items.
fn parts(text: &str) -> Option<Vec<Range<usize>>> {
    let is_content =
        |(_, line): &(usize, &str)| !matches!(line.trim_ascii_start().bytes().next(), None | Some(b'#'));
    let mut lines = lines_with_offsets(text).filter(is_content);
    lines.find(|(_, line)| line.trim_ascii_end() == "exercises:")?;
    let (mut part_start, first) = lines.next()?;
    let indent = |line: &str| line.bytes().take_while(|byte| *byte == b' ').count();
    let item_indent = indent(first);
    let mut parts = Vec::new();
    let mut end = text.len();
    for (start, line) in lines.filter(|(_, line)| indent(line) <= item_indent) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            end = start;
            break;
        }
        if indent(line) < item_indent || !matches!(line.as_bytes()[item_indent..], [b'-', b' ' | b'\n', ..]) {
            return None;
        }
        if start - part_start >= PART_BYTES {
            parts.push(std::mem::replace(&mut part_start, start)..start);
        }
    }
    parts.push(part_start..end);
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_give_the_same_tree_as_the_whole() {
        let item = "  - id: 1.10\n    # note\n    pieces: \"e4 rH\"\n    lesson: |\n      - text\n    proposals: [e4-f6]\n";
        let text = format!("title: a\nexercises:\n{}student: b\n", item.repeat(2000));
        assert_eq!(parse_in_parts(&text).unwrap(), tree::read(&text, 0..text.len(), 0).unwrap());
    }

    #[test]
    fn a_cut_through_a_quoted_text_is_not_used() {
        let text = format!("exercises:\n- title: \"a\n{}  b\"\n", "- not an item\n".repeat(9000));
        assert_eq!(parse_in_parts(&text), None);
    }
}
