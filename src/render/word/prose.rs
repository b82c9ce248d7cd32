//! An author's Markdown as Word's paragraphs.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::xml;
use crate::render::markdown;
use crate::render::page::{DiagramView, Page};

/// A template puts the style of the place where the prose stands in place of this one.
pub(super) const UNSTYLED: &str = "Normal";
/// In twentieths of a point, for each level of a list or a quotation.
const INDENT: usize = 280;

pub(super) fn style(name: &str) -> String {
    format!(r#"<w:pStyle w:val="{name}"/>"#)
}

pub(in crate::render) fn paragraphs(source: &str, page: Page) -> String {
    let is_right_to_left = page.explainer.words.lang.right_to_left();
    let mut writer = Writer { has_pinyin: page.pinyin, is_right_to_left, ..Writer::default() };
    markdown::for_each_event(source, page.explainer.words, |event| writer.write(event));
    writer.end_paragraph();
    writer.xml
}

pub(in crate::render) fn board_paragraph(board: &DiagramView) -> String {
    let picture = xml::picture(&board.url.to_string(), &board.alt, board.shape, (44.0, 48.0));
    format!("<w:p><w:pPr>{}</w:pPr>{picture}</w:p>", style("Board"))
}

#[derive(Default)]
struct Writer {
    xml: String,
    /// Of the paragraph that is being written.
    runs: String,
    has_pinyin: bool,
    is_right_to_left: bool,
    bold: usize,
    italic: usize,
    /// The open lists and quotations. A numbered list has its next number.
    blocks: Vec<Option<u64>>,
    /// Where the open link leads, until its own text has said so.
    address: Option<String>,
}

impl Writer {
    fn write(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Code(text) => {
                self.address.take_if(|address| *address == *text);
                self.text(&text);
            }
            Event::HardBreak => self.runs += "<w:r><w:br/></w:r>",
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => self.address = Some(dest_url.into_string()),
            Tag::List(first) => self.open_block(first),
            Tag::BlockQuote(_) => self.open_block(None),
            Tag::Item => {
                let number = self.blocks.last_mut().and_then(Option::as_mut);
                let number = number.map(|next| std::mem::replace(next, next.saturating_add(1)));
                self.text(&number.map_or("• ".to_owned(), |it| format!("{it}. ")));
            }
            Tag::Table(columns) => {
                let direction = if self.is_right_to_left { "<w:bidiVisual/>" } else { "" };
                let grid = r#"<w:gridCol w:w="900"/>"#.repeat(columns.len());
                self.xml += &format!(
                    r#"<w:tbl><w:tblPr><w:tblStyle w:val="Form"/>{direction}<w:tblW w:w="4500" w:type="pct"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>"#
                );
            }
            Tag::TableHead => {
                self.bold += 1;
                self.xml += "<w:tr>";
            }
            Tag::TableRow => self.xml += "<w:tr>",
            Tag::TableCell => self.xml += "<w:tc>",
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Link => {
                if let Some(address) = self.address.take() {
                    self.text(&format!(" ({address})"));
                }
            }
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            TagEnd::List(_) | TagEnd::BlockQuote(_) => drop(self.blocks.pop()),
            TagEnd::TableCell => {
                // Word refuses a cell that does not end in a paragraph.
                self.write_paragraph();
                self.xml += "</w:tc>";
            }
            TagEnd::TableHead => {
                self.bold -= 1;
                self.xml += "</w:tr>";
            }
            TagEnd::TableRow => self.xml += "</w:tr>",
            TagEnd::Table => {
                self.xml += &format!("</w:tbl><w:p><w:pPr>{}</w:pPr></w:p>", style("Gap"))
            }
            _ => {}
        }
    }

    fn open_block(&mut self, first_number: Option<u64>) {
        self.end_paragraph();
        self.blocks.push(first_number);
    }

    fn text(&mut self, text: &str) {
        let style = match (self.bold, self.italic) {
            (0, 0) => None,
            (0, _) => Some("Emphasis"),
            _ => Some("Strong"),
        };
        let runs = if self.has_pinyin { xml::runs_with_pinyin } else { xml::runs };
        self.runs += &runs(text, style);
    }

    fn end_paragraph(&mut self) {
        if !self.runs.is_empty() {
            self.write_paragraph();
        }
    }

    fn write_paragraph(&mut self) {
        let mut properties = style(UNSTYLED);
        if self.has_pinyin {
            properties += r#"<w:spacing w:line="240" w:lineRule="auto"/>"#;
        }
        if !self.blocks.is_empty() {
            properties += &format!(r#"<w:ind w:left="{}"/>"#, INDENT * self.blocks.len());
        }
        self.xml +=
            &format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", std::mem::take(&mut self.runs));
    }
}
