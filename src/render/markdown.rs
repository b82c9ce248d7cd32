//! An author's Markdown, with raw HTML, pictures and script links turned into plain text.

use pulldown_cmark::{CowStr, Event, Options as Extensions, Parser, Tag, TagEnd, TextMergeStream};
use pulldown_cmark_to_cmark::{Options, cmark_with_options};

use super::text::{escape_markdown, link};
use crate::catalog::Catalog;
use crate::notation::Written;
use crate::words::is_han;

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
    let (protected, mut out) = (protect_moves(source), String::new());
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

/// The words alone, for the terminal.
pub(crate) fn plain_text(source: &str, words: &Catalog) -> String {
    let text = |event: Event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
            "\n".to_owned()
        }
        _ => String::new(),
    };
    events(&protect_moves(source), words)
        .into_iter()
        .map(text)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// Stands between `**` and punctuation while the text is parsed. CommonMark takes it for a letter.
const SPACER: char = '\u{fdd1}';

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
    protect_emphasis(source).lines().map(protect).collect()
}

/// Only paragraphs, lists, quotes, emphasis, code spans and web links are left.
fn events<'a>(source: &'a str, words: &Catalog) -> Vec<Event<'a>> {
    const DEEPEST_BLOCK: usize = 16;
    let mut kept: Vec<Event> = Vec::new();
    let mut link_endings: Vec<Event> = Vec::new();
    let mut in_literal_block = false;
    let mut depth = 0_usize;
    let without_spacers = |event| match event {
        Event::Text(text) => Event::Text(text.replace(SPACER, "").into()),
        Event::Code(text) => Event::Code(text.replace(SPACER, "").into()),
        other => other,
    };
    for event in TextMergeStream::new(Parser::new(source)).map(without_spacers) {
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
                let dest_url = link(&dest_url).unwrap_or_default().into();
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
