//! An author's Markdown, with raw HTML, pictures and script links turned into plain text.

use pulldown_cmark::{CowStr, Event, Options as Extensions, Parser, Tag, TagEnd, TextMergeStream};
use pulldown_cmark_to_cmark::{Options, cmark_with_options};

use super::text::{escape_markdown, link};
use crate::base::catalog::Catalog;
use crate::base::words::is_han;
use crate::xiangqi::notation::Written;

pub(super) fn to_html(source: &str, words: &Catalog) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events(&protect_moves(source), words).into_iter());
    html.trim_end().to_owned()
}

pub(super) fn to_markdown(source: &str, words: &Catalog) -> String {
    // Not every Markdown reader honours `\<`, so that sign travels as a stand-in and ends as an entity.
    const LESS_THAN: &str = "\u{fdd0}";
    let disguise = |event| match event {
        Event::Code(code) if !code.contains('<') => Event::Code(code),
        Event::Text(text) | Event::Code(text) => Event::Text(text.replace('<', LESS_THAN).into()),
        other => other,
    };
    let protected = protect_moves(source);
    let mut out = String::new();
    let events = TextMergeStream::new(events(&protected, words).into_iter().map(disguise));
    let style =
        Options { list_token: '-', increment_ordered_list_bullets: true, ..Options::default() };
    let extensions =
        Extensions::ENABLE_TABLES | Extensions::ENABLE_STRIKETHROUGH | Extensions::ENABLE_MATH;
    match cmark_with_options(events, &mut out, extensions, style) {
        Ok(_) => out.trim().replace(LESS_THAN, "&lt;"),
        Err(_) => escape_markdown(&plain_text(source, words)),
    }
}

/// The words alone.
pub(super) fn plain_text(source: &str, words: &Catalog) -> String {
    let text = |event: Event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => "\n".to_owned(),
        Event::Start(Tag::TableCell) => "| ".to_owned(),
        Event::End(TagEnd::TableCell) => " ".to_owned(),
        Event::End(TagEnd::TableHead | TagEnd::TableRow) => "|\n".to_owned(),
        _ => String::new(),
    };
    events(&protect_moves(source), words)
        .into_iter()
        .map(text)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// Gives `write` the parsed text, for a markup that no library writes.
pub(super) fn for_each_event(source: &str, words: &Catalog, write: impl FnMut(Event)) {
    events(&protect_moves(source), words).into_iter().for_each(write);
}

/// Stands between `**` and punctuation while the text is parsed. CommonMark takes it for a letter.
const SPACER: char = '\u{fdd1}';

/// These stand for signs that are only themselves, while the text is parsed.
const PLAIN_STAR: char = '\u{fdd2}';
const PLAIN_UNDERSCORE: char = '\u{fdd3}';

/// A row of underscores is a blank to fill in, and a star between digits multiplies them.
fn protect_signs(source: &str) -> String {
    let characters: Vec<char> = source.chars().collect();
    let runs: Vec<&[char]> = characters.chunk_by(|a, b| a == b && "*_".contains(*a)).collect();
    let mut protected = String::new();
    for (index, run) in runs.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |previous| runs[previous][0]);
        let after = runs.get(index + 1).map_or(' ', |next| next[0]);
        // Two underscores on one side of a word make it bold.
        let is_blank = run.len() > 2 || before.is_alphanumeric() == after.is_alphanumeric();
        let sign = match run {
            ['*', ..] if before.is_numeric() && after.is_numeric() => PLAIN_STAR,
            ['_', '_', ..] if is_blank && before != '\\' => PLAIN_UNDERSCORE,
            _ => run[0],
        };
        protected.extend(std::iter::repeat_n(sign, run.len()));
    }
    protected
}

fn unprotected(text: &str) -> CowStr<'static> {
    text.replace(SPACER, "").replace(PLAIN_STAR, "*").replace(PLAIN_UNDERSCORE, "_").into()
}

/// Chinese has no spaces, so CommonMark would print the asterisks of `先找**“马腿”**再走`.
fn protect_emphasis(source: &str) -> String {
    let runs: Vec<char> = source.chars().collect();
    let runs: Vec<&[char]> = runs.chunk_by(|a, b| *a == '*' && *b == '*').collect();
    let is_punctuation = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && c != '\\';
    let mut protected = String::new();
    for (index, run) in runs.iter().enumerate() {
        let around =
            index.checked_sub(1).map(|it| runs[it][0]).zip(runs.get(index + 1).map(|it| it[0]));
        let (before, after) = around.filter(|_| run[0] == '*').unwrap_or((' ', ' '));
        protected.extend((is_punctuation(before) && is_han(after)).then_some(SPACER));
        protected.extend(*run);
        protected.extend((is_han(before) && is_punctuation(after)).then_some(SPACER));
    }
    protected
}

/// `1. C2=5` is a move with its number, not a list.
fn protect_moves(source: &str) -> String {
    let protect = |line: &str| {
        let numbered = line.split_once(". ").filter(|(number, rest)| {
            number.trim_start().parse::<u16>().is_ok()
                && rest.split_whitespace().next().is_some_and(|word| {
                    Written::read_vietnamese(word.trim_end_matches([',', '.', '!', '?'])).is_ok()
                })
        });
        numbered.map_or(format!("{line}\n"), |(number, rest)| {
            format!("{number}\\. {}  \n", rest.trim_end())
        })
    };
    protect_emphasis(&protect_signs(source)).lines().map(protect).collect()
}

/// Only paragraphs, lists, quotes, tables, emphasis, code spans and web links are left.
fn events<'a>(source: &'a str, words: &Catalog) -> Vec<Event<'a>> {
    const DEEPEST_BLOCK: usize = 16;
    let mut kept: Vec<Event> = Vec::new();
    let mut link_endings: Vec<Event> = Vec::new();
    let mut in_literal_block = false;
    let mut depth = 0_usize;
    let as_typed = |event| match event {
        Event::Text(text) => Event::Text(unprotected(&text)),
        Event::Code(text) => Event::Code(unprotected(&text)),
        Event::Html(text) => Event::Html(unprotected(&text)),
        Event::InlineHtml(text) => Event::InlineHtml(unprotected(&text)),
        Event::SoftBreak => Event::HardBreak,
        other => other,
    };
    let parser = Parser::new_ext(source, Extensions::ENABLE_TABLES);
    for event in TextMergeStream::new(parser).map(as_typed) {
        match event {
            Event::Start(Tag::BlockQuote(_) | Tag::List(_) | Tag::Item) => {
                depth += 1;
                kept.extend((depth <= DEEPEST_BLOCK).then_some(event));
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::List(_) | TagEnd::Item) => {
                kept.extend((depth <= DEEPEST_BLOCK).then_some(event));
                depth -= 1;
            }
            Event::Start(Tag::HtmlBlock | Tag::CodeBlock(_)) => {
                in_literal_block = true;
                kept.push(Event::Start(Tag::Paragraph));
            }
            Event::End(TagEnd::HtmlBlock | TagEnd::CodeBlock) => {
                in_literal_block = false;
                kept.pop_if(|last| *last == Event::HardBreak);
                kept.push(Event::End(TagEnd::Paragraph));
            }
            Event::Html(text) | Event::Text(text) if in_literal_block => {
                kept.extend(text.lines().flat_map(|line| {
                    [Event::Text(line.trim().to_owned().into()), Event::HardBreak]
                }));
            }
            Event::Html(text) | Event::InlineHtml(text) => kept.push(Event::Text(text)),
            Event::Text(text) => kept.push(Event::Text(isolate_notation(text, words))),
            // The page has its own headings.
            Event::Start(Tag::Heading { .. }) => {
                kept.extend([Event::Start(Tag::Paragraph), Event::Start(Tag::Strong)])
            }
            Event::End(TagEnd::Heading(_)) => {
                kept.extend([Event::End(TagEnd::Strong), Event::End(TagEnd::Paragraph)])
            }
            Event::Start(Tag::Link { dest_url, id, .. }) if link(&dest_url).is_some() => {
                let dest_url = link(&unprotected(&dest_url)).unwrap_or_default().into();
                kept.push(Event::Start(Tag::Link {
                    link_type: pulldown_cmark::LinkType::Inline,
                    dest_url,
                    title: "".into(),
                    id,
                }));
                link_endings.push(Event::End(TagEnd::Link));
            }
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {
                link_endings.push(Event::Text("".into()))
            }
            Event::End(TagEnd::Link | TagEnd::Image) => kept.extend(link_endings.pop()),
            other => kept.push(other),
        }
    }
    kept
}

fn isolate_notation<'a>(text: CowStr<'a>, words: &Catalog) -> CowStr<'a> {
    if words.lang.right_to_left() { words.isolate_notation(&text).into() } else { text }
}
