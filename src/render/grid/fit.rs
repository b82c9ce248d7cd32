//! The size of type at which a text fits its fixed place. No font is at hand, so widths are
//! estimated, and generously.

use unicode_width::UnicodeWidthChar;

use crate::base::words::is_han;
use crate::sheet::grid::Rect;

pub(super) const MM_A_POINT: f32 = 25.4 / 72.0;
pub(super) const SMALLEST: f32 = 6.0;

/// In points, `largest` at most; `None` if it would have to be too small to read.
pub(super) fn size_for(text: &str, place: Rect, largest: f32, has_pinyin: bool) -> Option<f32> {
    let line_height = if has_pinyin && text.contains(is_han) { 2.05 } else { 1.3 };
    let fits = |size: &f32| {
        let em = size * MM_A_POINT;
        let lines: f32 = text.lines().map(|line| lines(line, place.w / em, has_pinyin)).sum();
        lines * line_height * em <= place.h
    };
    (0..).map(|step| largest - step as f32 / 2.0).take_while(|size| *size >= SMALLEST).find(fits)
}

/// In ems.
pub(super) fn width(text: &str, has_pinyin: bool) -> f32 {
    let width = |c: char| match c.width() {
        _ if has_pinyin && is_han(c) => 1.45,
        Some(2) => 1.0,
        Some(1) if c.is_uppercase() || "mw".contains(c) => 0.8,
        Some(1) if " ijltfr.,'".contains(c) => 0.34,
        Some(1) => 0.6,
        _ => 0.0,
    };
    text.chars().map(width).sum()
}

/// How many lines of `room` ems a paragraph takes.
fn lines(paragraph: &str, room: f32, has_pinyin: bool) -> f32 {
    let mut count = 1.0;
    let mut used = 0.0;
    for word in paragraph.split_inclusive(|c| c == ' ' || is_han(c)) {
        let length = width(word.trim_end(), has_pinyin);
        if used > 0.0 && used + length > room {
            (count, used) = (count + 1.0, 0.0);
        }
        count += (length / room).floor();
        used += width(word, has_pinyin) % room;
    }
    count
}
