//! What a page's QR code says. Sixteen characters fit the smallest code, with a quarter of it to
//! spare for damage.

use std::fmt;

use super::Setup;
use crate::base::words::stable_hash;
use crate::sheet::worksheet::{PaperSize, SheetFile};

/// The version of the geometry.
const LAYOUT: char = '1';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub(crate) setup: Setup,
    pub(crate) code: String,
    /// A hash of the student's name and id; 0 on a copy with no name.
    pub(crate) owner: u64,
    /// A hash of the file's name, which tells apart copies that are otherwise the same.
    pub(crate) file: u64,
    /// From 1.
    pub(crate) page: usize,
}

impl Stamp {
    pub(crate) fn new(file: &SheetFile, setup: Setup, page: usize) -> Self {
        let owner = file.sheet.owner().map_or(0, |student| {
            let key = format!("{}\n{}", student.name_key(), student.id_key().unwrap_or_default());
            1 + stable_hash(&key) % (36_u64.pow(4) - 1)
        });
        let code = file.sheet.code();
        let file = stable_hash(&file.stem) % 36_u64.pow(2);
        Self { setup, code, owner, file, page }
    }

    /// Whether a QR code's text is a stamp, of this layout or a later one.
    pub(crate) fn could_be(text: &str) -> bool {
        let bytes = text.as_bytes();
        let is_plain = |c: &u8| c.is_ascii_digit() || c.is_ascii_uppercase();
        bytes.len() == 16
            && bytes.iter().all(is_plain)
            && bytes[0].is_ascii_digit()
            && bytes[2..7].iter().all(u8::is_ascii_uppercase)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.strip_prefix(LAYOUT).filter(|_| Self::could_be(text))?;
        let number = |start: usize, end: usize| u64::from_str_radix(&text[start..end], 36).ok();
        let flags = number(0, 1).filter(|flags| *flags < 8)?;
        let paper = if flags & 1 == 0 { PaperSize::A4 } else { PaperSize::Letter };
        Some(Self {
            setup: Setup { paper, right_to_left: flags & 2 != 0, has_example: flags & 4 != 0 },
            code: text[1..6].to_owned(),
            owner: number(6, 10)?,
            file: number(10, 12)?,
            page: number(12, 15).filter(|page| *page > 0)? as usize,
        })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { paper, right_to_left, has_example } = self.setup;
        let setup = u8::from(paper == PaperSize::Letter)
            + 2 * u8::from(right_to_left)
            + 4 * u8::from(has_example);
        let owner = base_36(self.owner, 4);
        let file = base_36(self.file, 2);
        let page = base_36(self.page as u64, 3);
        write!(f, "{LAYOUT}{setup}{}{owner}{file}{page}", self.code)
    }
}

fn base_36(number: u64, digits: u32) -> String {
    let digit = |place| char::from_digit((number / 36_u64.pow(place) % 36) as u32, 36);
    (0..digits).rev().filter_map(digit).collect::<String>().to_ascii_uppercase()
}
