//! Parses a long list of exercises in parts, on every core. serde_yaml holds all of a document's
//! events at once, about twenty times its size, so small parts also save most of the memory.

use std::ops::Range;

use rayon::prelude::*;

use super::{Node, Value, limits, lines_with_offsets, tree};

const PART_BYTES: usize = 32 << 10;

/// Some whole items of the list.
struct Part {
    bytes: Range<usize>,
    /// Their places in the list, from 1.
    places: Range<usize>,
}

/// The document with nothing under `exercises`, and what `read` made of each run of exercises and
/// the place of its first.
///
/// `None` for a short file, another layout, aliases or any error: the caller then parses it whole.
/// A cut through a quoted text or a bracket leaves that part unclosed, so it cannot be misread.
pub(in crate::load) fn parse_in_parts<T: Send>(
    text: &str,
    read: impl Fn(usize, &[Node]) -> T + Sync,
) -> Option<(Node<'_>, Vec<T>)> {
    let parts = parts(text).filter(|parts| parts.len() > 1)?;
    let (head, tail) = (0..parts.first()?.bytes.start, parts.last()?.bytes.end..text.len());
    let is_plain = |bytes: &Range<usize>, depth| {
        limits::scan(&text[bytes.clone()], depth).is_ok_and(|it| !it.has_aliases)
    };
    (is_plain(&head, 0) && is_plain(&tail, 0) && parts.par_iter().all(|part| is_plain(&part.bytes, 1)))
        .then_some(())?;
    let parse =
        |bytes: Range<usize>, depth: usize| tree::read(text, bytes, depth).ok().map(|node| node.value);
    let Value::Map(mut entries) = parse(head, 0)? else { return None };
    match parse(tail, 0)? {
        Value::Map(rest) => entries.extend(rest),
        Value::Empty => {}
        _ => return None,
    }
    let read_part = |part: Part| match parse(part.bytes, 1)? {
        Value::List(items) if items.len() == part.places.len() => Some(read(part.places.start, &items)),
        _ => None,
    };
    let runs = parts.into_par_iter().map(read_part).collect::<Option<_>>()?;
    Some((Node { at: entries.first()?.0.at, value: Value::Map(entries) }, runs))
}

/// Cuts the block list under `exercises:` between its items.
fn parts(text: &str) -> Option<Vec<Part>> {
    let is_content =
        |(_, line): &(usize, &str)| !matches!(line.trim_ascii_start().bytes().next(), None | Some(b'#'));
    let mut lines = lines_with_offsets(text).filter(is_content);
    lines.find(|(_, line)| line.trim_ascii_end() == "exercises:")?;
    let (mut part_start, first) = lines.next()?;
    let indent = |line: &str| line.bytes().take_while(|byte| *byte == b' ').count();
    let item_indent = indent(first);
    let mut parts = Vec::new();
    let (mut end, mut places) = (text.len(), 1..2);
    for (start, line) in lines.filter(|(_, line)| indent(line) <= item_indent) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            end = start;
            break;
        }
        if indent(line) < item_indent || !matches!(line.as_bytes()[item_indent..], [b'-', b' ' | b'\n', ..]) {
            return None;
        }
        if start - part_start >= PART_BYTES {
            parts.push(Part { bytes: part_start..start, places: places.clone() });
            (part_start, places.start) = (start, places.end);
        }
        places.end += 1;
    }
    parts.push(Part { bytes: part_start..end, places });
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_give_the_same_tree_as_the_whole() {
        let item = "  - id: 1.10\n    # note\n    pieces: \"e4 rH\"\n    lesson: |\n      - text\n    proposals: [e4-f6]\n";
        let text = format!("title: a\nexercises:\n{}student: b\n", item.repeat(2000));
        let Value::Map(whole) = tree::read(&text, 0..text.len(), 0).unwrap().value else { panic!() };
        let same = |first: usize, items: &[Node]| {
            (items == &whole[1].1.items()[first - 1..][..items.len()]).then_some(items.len())
        };
        let (root, runs) = parse_in_parts(&text, same).unwrap();
        assert_eq!(runs.into_iter().sum::<Option<usize>>(), Some(2000));
        assert!(matches!(root.value, Value::Map(entries) if entries[2] == whole[2]));
    }

    #[test]
    fn a_cut_through_a_quoted_text_is_not_used() {
        let text = format!("exercises:\n- title: \"a\n{}  b\"\n", "- not an item\n".repeat(9000));
        assert_eq!(parse_in_parts(&text, |_, _| ()), None);
    }
}
