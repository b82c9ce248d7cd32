//! What a spreadsheet shows and calamine does not tell: hidden rows and columns and, in ods,
//! merged cells and zeros in front of numbers.

use std::collections::HashSet;
use std::io::{Cursor, Read};
use std::ops::RangeInclusive;

use quick_xml::events::{BytesStart, Event};

use super::Unseen;

/// The rows and columns of one xlsx tab that its teacher does not see, counted from 1.
#[derive(Default)]
pub(super) struct Hidden {
    pub(super) rows: HashSet<usize>,
    pub(super) columns: Vec<RangeInclusive<usize>>,
}

/// Calls `visit` with each tag of one file in an archive. A file that is not there has none.
fn each_tag(archive: &[u8], name: &str, mut visit: impl FnMut(&BytesStart)) -> Option<()> {
    let mut xml = String::new();
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).ok()?;
    archive.by_name(name).ok()?.read_to_string(&mut xml).ok()?;
    let mut reader = quick_xml::Reader::from_str(&xml);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag),
            Event::Eof => return Some(()),
            _ => {}
        }
    }
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    attribute(tag, name)?.parse().ok()
}

/// The file of an xlsx tab.
fn file_of(xlsx: &[u8], tab: &str) -> Option<String> {
    let mut id = None;
    each_tag(xlsx, "xl/workbook.xml", |tag| {
        if is_named(tag, "sheet") && attribute(tag, "name").as_deref() == Some(tab) {
            id = attribute(tag, "id");
        }
    })?;
    let mut target = None;
    each_tag(xlsx, "xl/_rels/workbook.xml.rels", |tag| {
        if id.is_some() && attribute(tag, "Id") == id {
            target = attribute(tag, "Target");
        }
    })?;
    target.map(|it| it.strip_prefix('/').map_or(format!("xl/{it}"), str::to_owned))
}

impl Hidden {
    pub(super) fn in_xlsx(xlsx: &[u8], tab: &str) -> Self {
        let mut hidden = Self::default();
        let mut row_number = 0;
        let visit = |tag: &BytesStart| {
            let is_hidden = || matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
            if is_named(tag, "row") {
                row_number = number(tag, "r").unwrap_or(row_number + 1);
                hidden.rows.extend(is_hidden().then_some(row_number));
            } else if is_named(tag, "col") && is_hidden() {
                let [first, last] = ["min", "max"].map(|end| number(tag, end));
                hidden.columns.extend(first.zip(last).map(|(first, last)| first..=last));
            }
        };
        file_of(xlsx, tab).and_then(|file| each_tag(xlsx, &file, visit));
        hidden
    }
}

impl Unseen {
    /// An xls workbook is a series of records, each with its kind and its length in front.
    pub(super) fn in_xls(xls: &[u8]) -> Self {
        const ROW: u16 = 0x208;
        const COLUMNS: u16 = 0x7d;
        let mut records = Vec::new();
        // A workbook that calamine has opened has this stream, unless it is an xlsb.
        let _ = cfb::CompoundFile::open(Cursor::new(xls)).and_then(|mut file| {
            let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
            file.open_stream(name)?.read_to_end(&mut records)
        });
        let mut unseen = Self { leading_zeros: true, ..Self::default() };
        let mut rest = &records[..];
        while let [a, b, c, d, body @ ..] = rest {
            unseen.hidden_cells |= match u16::from_le_bytes([*a, *b]) {
                ROW => body.get(12).is_some_and(|flags| flags & 0x20 != 0),
                COLUMNS => body.get(8).is_some_and(|flags| flags & 1 != 0),
                _ => false,
            };
            rest = body.get(usize::from(u16::from_le_bytes([*c, *d]))..).unwrap_or_default();
        }
        unseen
    }

    pub(super) fn in_ods(ods: &[u8]) -> Self {
        let mut unseen = Self::default();
        let mut is_in_number_style = false;
        for file in ["content.xml", "styles.xml"] {
            each_tag(ods, file, |tag| {
                let is_several = |name| number(tag, name).is_some_and(|count| count > 1);
                if tag.local_name().as_ref().ends_with("-style") {
                    is_in_number_style = is_named(tag, "number-style");
                }
                unseen.hidden_cells |=
                    matches!(attribute(tag, "visibility").as_deref(), Some("collapse" | "filter"));
                unseen.downward_merges |= is_several("number-rows-spanned");
                unseen.leading_zeros |= is_in_number_style && is_several("min-integer-digits");
            });
        }
        unseen
    }
}

/// How many cells calamine would make of an ods file: each tab's, as far as its furthest value.
pub(super) fn area_of_ods(ods: &[u8]) -> usize {
    let mut extents: Vec<[usize; 2]> = Vec::new();
    let mut rows = 0_usize;
    let mut columns = 0_usize;
    each_tag(ods, "content.xml", |tag| {
        let repeats = |name| number(tag, name).unwrap_or(1);
        if is_named(tag, "table") {
            extents.push([0, 0]);
            rows = 0;
        } else if is_named(tag, "table-row") {
            rows = rows.saturating_add(repeats("number-rows-repeated"));
            columns = 0;
        } else if is_named(tag, "table-cell") || is_named(tag, "covered-table-cell") {
            columns = columns.saturating_add(repeats("number-columns-repeated"));
            let has_value = ["value-type", "formula"].iter().any(|it| attribute(tag, it).is_some());
            if let Some(extent) = extents.last_mut().filter(|_| has_value) {
                *extent = [rows, columns.max(extent[1])];
            }
        }
    });
    let areas = extents.iter().map(|[rows, columns]| rows.saturating_mul(*columns));
    areas.fold(0, usize::saturating_add)
}
