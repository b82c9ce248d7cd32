//! The boards in an author's Markdown, and the words between them.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::base::diagnostic::Diagnostic;
use crate::xiangqi::rules::Position;

pub(crate) enum ProsePart<'a> {
    Words(&'a str),
    /// A fenced `board` block. Only the loader meets one that cannot be read.
    Board(Result<Position, Diagnostic>),
}

pub(crate) fn blocks(markdown: &str) -> Vec<ProsePart<'_>> {
    if !markdown.contains("```") && !markdown.contains("~~~") {
        return vec![ProsePart::Words(markdown)];
    }
    let mut blocks = Vec::new();
    let mut words_start = 0;
    let mut board: Option<String> = None;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut board) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))), _)
                if name.trim().eq_ignore_ascii_case("board") =>
            {
                board = Some(String::new());
            }
            (Event::Text(text), Some(pieces)) => *pieces += &text,
            (Event::End(TagEnd::CodeBlock), Some(pieces)) => {
                blocks.push(ProsePart::Words(&markdown[words_start..span.start]));
                blocks.push(ProsePart::Board(pieces.trim().parse()));
                words_start = span.end;
                board = None;
            }
            _ => {}
        }
    }
    blocks.push(ProsePart::Words(&markdown[words_start..]));
    blocks.retain(|block| !matches!(block, ProsePart::Words(words) if words.trim().is_empty()));
    blocks
}
