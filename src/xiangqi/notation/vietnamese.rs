//! Vietnamese notation: WXF's four parts under other signs, as in `P2-5` or `Pháo 2 bình 5`.

use super::relative::Relative;
use crate::xiangqi::rules::Kind;

impl Kind {
    /// The abbreviation, and then the other names that are read.
    fn vietnamese_names(self) -> &'static [&'static str] {
        match self {
            Self::General => &["Tg", "tướng"],
            Self::Advisor => &["S", "sĩ", "sỹ", "si"],
            Self::Elephant => &["T", "tượng", "voi", "v"],
            Self::Horse => &["M", "mã", "ma"],
            Self::Chariot => &["X", "xe"],
            Self::Cannon => &["P", "pháo", "phao"],
            Self::Soldier => &["B", "binh", "tốt", "tot", "chốt"],
        }
    }

    pub(super) fn vietnamese_letters(self) -> &'static str {
        self.vietnamese_names()[0]
    }
}

const PLACES: [(&str, &str); 9] = [
    ("trước", "+"),
    ("truoc", "+"),
    ("t", "+"),
    ("giữa", "中"),
    ("giua", "中"),
    ("g", "中"),
    ("sau", "-"),
    ("s", "-"),
    ("", ""),
];
const DIRECTIONS: [(&str, char); 13] = [
    (".", '+'),
    ("tấn", '+'),
    ("tiến", '+'),
    ("tan", '+'),
    ("tien", '+'),
    ("/", '-'),
    ("thoái", '-'),
    ("thoai", '-'),
    ("lui", '-'),
    ("lùi", '-'),
    ("-", '='),
    ("bình", '='),
    ("binh", '='),
];

impl Relative {
    /// Reads folded text, by writing it as WXF.
    pub(super) fn read_vietnamese(text: &str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() < 40)?.to_lowercase().replace(' ', "");
        let (front, number) = text.split_at_checked(text.len().checked_sub(1)?)?;
        let (start, direction) =
            DIRECTIONS.iter().find_map(|(word, sign)| Some((front.strip_suffix(word)?, sign)))?;
        let kinds = <Kind as crate::base::words::Choice>::ALL.iter();
        let mut readings = kinds.flat_map(|kind| {
            kind.vietnamese_names()
                .iter()
                .filter_map(move |name| Some((*kind, start.strip_prefix(&name.to_lowercase())?)))
        });
        readings.find_map(|(kind, rest)| {
            let (file, place) =
                PLACES.iter().find_map(|(word, sign)| Some((rest.strip_prefix(word)?, *sign)))?;
            let start = match (place, file.len()) {
                _ if !file.bytes().all(|byte| byte.is_ascii_digit()) => return None,
                ("", 1) => format!("{}{file}", kind.wxf_letter()),
                ("", 2) | (_, 1) if kind == Kind::Soldier => format!("{place}{file}"),
                (_, 0 | 1) if !place.is_empty() => format!("{}{place}", kind.wxf_letter()),
                _ => return None,
            };
            Some(Self { implied_side: None, ..Self::read(&format!("{start}{direction}{number}"))? })
        })
    }
}
