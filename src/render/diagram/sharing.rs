//! Writes each empty board and each piece once in a page. Every later diagram points to it.

use std::collections::HashMap;
use std::io::{self, Write};

use super::svg::SHARED_GROUP;

/// A diagram reaches it in one write. Anything else passes through as it is.
pub(crate) struct Sharing<W> {
    out: W,
    /// Each group's number, by its content.
    written: HashMap<String, usize>,
}

/// The first shared group in some HTML.
struct Group<'a> {
    before: &'a str,
    attributes: &'a str,
    content: &'a str,
    after: &'a str,
}

impl<'a> Group<'a> {
    fn first_in(html: &'a str) -> Option<Self> {
        let (before, rest) = html.split_once(SHARED_GROUP)?;
        let (attributes, rest) = rest.split_once('>')?;
        let (content, after) = rest.split_once("</g>")?;
        Some(Self { before, attributes, content, after })
    }
}

impl<W: Write> Sharing<W> {
    pub(crate) fn new(out: W) -> Self {
        Self { out, written: HashMap::new() }
    }
}

impl<W: Write> Write for Sharing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Ok(mut rest) = str::from_utf8(bytes) else { return self.out.write(bytes) };
        while let Some(Group { before, attributes, content, after }) = Group::first_in(rest) {
            if let Some(number) = self.written.get(content) {
                write!(self.out, r##"{before}<use href="#d{number}"{attributes}/>"##)?;
            } else {
                let number = self.written.len();
                write!(self.out, r#"{before}<g{attributes}><g id="d{number}">{content}</g></g>"#)?;
                self.written.insert(content.to_owned(), number);
            }
            rest = after;
        }
        self.out.write_all(rest.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
