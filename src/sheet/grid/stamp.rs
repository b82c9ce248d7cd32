//! What a page's QR code says. It is short enough for the smallest code, whose modules are the largest.

use std::fmt;
use std::sync::Arc;

use super::{Captions, Setup, Version};
use crate::base::words::stable_hash;
use crate::sheet::worksheet::{PaperSize, SheetFile};

/// Two classmates share five digits of base 36.
const CLASSMATE_HASHES: u64 = 7776;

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
    /// Shorter hashes of the students before and after this one, or 0. They tell her page from a
    /// namesake's in another class, and one is enough, so a class may gain and lose students.
    pub(crate) classmates: [u64; 2],
}

impl Stamp {
    /// As many as two digits can number.
    pub(crate) const MOST_PAGES: usize = 36 * 36 - 1;

    /// For the first page of one of a class's copies.
    pub(crate) fn new(files: &[Arc<SheetFile>], index: usize, setup: Setup) -> Self {
        let file = &files[index];
        let owner = Self::owner_of(file);
        let others = || (1..files.len()).map(|step| &*files[(index + step) % files.len()]);
        let classmate = |other: &SheetFile| {
            let hash = Self::owner_of(other);
            (hash != 0 && hash != owner).then(|| shortened(hash))
        };
        let neighbours = match owner {
            0 => [None; 2],
            _ => [others().rev().find_map(classmate), others().find_map(classmate)],
        };
        Self {
            setup,
            code: file.sheet.code(),
            owner,
            file: Self::name_of(file),
            page: 1,
            classmates: neighbours.map(Option::unwrap_or_default),
        }
    }

    pub(crate) fn owner_of(file: &SheetFile) -> u64 {
        file.sheet.owner().map_or(0, |student| {
            let key = format!("{}\n{}", student.name_key(), student.id_key().unwrap_or_default());
            1 + stable_hash(&key) % (36_u64.pow(4) - 1)
        })
    }

    pub(crate) fn name_of(file: &SheetFile) -> u64 {
        stable_hash(&file.stem) % 36_u64.pow(2)
    }

    /// Whether it may have been printed for the class that has these owners. Where the page or the
    /// class knows of no other student, it may.
    pub(crate) fn fits_class(&self, owners: &[u64]) -> bool {
        let mut others = owners.iter().filter(|it| ![0, self.owner].contains(it)).peekable();
        self.classmates == [0; 2]
            || others.peek().is_none()
            || others.any(|it| self.classmates.contains(&shortened(*it)))
    }

    /// Whether a QR code's text is a stamp, of any version or a later one.
    pub(crate) fn could_be(text: &str) -> bool {
        let bytes = text.as_bytes();
        let is_plain = |c: &u8| c.is_ascii_digit() || c.is_ascii_uppercase();
        (16..=25).contains(&bytes.len())
            && bytes.iter().all(is_plain)
            && bytes[0].is_ascii_digit()
            && bytes[2..7].iter().all(u8::is_ascii_uppercase)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let (version, page_end) = match (text.as_bytes().first()?, text.len()) {
            _ if !Self::could_be(text) => return None,
            (b'1', 16) => (Version::One, 16),
            (b'2', 20) => (Version::Two, 15),
            _ => return None,
        };
        let number = |digits: &str| u64::from_str_radix(digits, 36).ok();
        let flags = number(&text[1..2]).filter(|flags| *flags < 8)?;
        let has_third_flag = flags & 4 != 0;
        let has_two_lines = version == Version::One || has_third_flag;
        let classmates = number(&text[page_end..]).unwrap_or(0);
        Some(Self {
            setup: Setup {
                version,
                paper: if flags & 1 == 0 { PaperSize::A4 } else { PaperSize::Letter },
                right_to_left: flags & 2 != 0,
                captions: if has_two_lines { Captions::TwoLines } else { Captions::OneLine },
                has_example: version == Version::One && has_third_flag,
            },
            code: text[2..7].to_owned(),
            owner: number(&text[7..11])?,
            file: number(&text[11..13])?,
            page: number(&text[13..page_end]).filter(|page| *page > 0)? as usize,
            classmates: [classmates / CLASSMATE_HASHES, classmates % CLASSMATE_HASHES],
        })
    }
}

fn shortened(owner: u64) -> u64 {
    1 + owner % (CLASSMATE_HASHES - 1)
}

/// As version 2 has it.
impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { paper, right_to_left, captions, .. } = self.setup;
        let flags = u8::from(paper == PaperSize::Letter)
            + 2 * u8::from(right_to_left)
            + 4 * u8::from(captions == Captions::TwoLines);
        let owner = base_36(self.owner, 4);
        let file = base_36(self.file, 2);
        let page = base_36(self.page as u64, 2);
        let classmates = base_36(self.classmates[0] * CLASSMATE_HASHES + self.classmates[1], 5);
        write!(f, "2{flags}{}{owner}{file}{page}{classmates}", self.code)
    }
}

fn base_36(number: u64, digits: u32) -> String {
    let digit = |place| char::from_digit((number / 36_u64.pow(place) % 36) as u32, 36);
    (0..digits).rev().filter_map(digit).collect::<String>().to_ascii_uppercase()
}
