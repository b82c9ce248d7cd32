//! Class lists as they are pasted from a chat or a word processor.

use super::names::is_like_a_name;
use super::student::looks_whole;
use super::vocabulary::is_phrase;
use super::{Row, Table, mostly};
use crate::base::words::{fold, is_han};

const BULLETS: &str = "•·●○◦▪■▫‣➢►✓*-–—";
const AFTER_A_NUMBER: &str = ".)、．）-–—:：/ـ";

/// What stands before a name in a list.
struct ListMarker<'a> {
    /// A number with no sign after it, which could also be part of the name.
    bare_number: Option<u32>,
    rest: &'a str,
}

impl<'a> ListMarker<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let text = text.strip_prefix(['(', '（']).unwrap_or(text);
        let after_digits = text.trim_start_matches(char::is_numeric);
        let digits = fold(&text[..text.len() - after_digits.len()]);
        let signs = if digits.is_empty() { BULLETS } else { AFTER_A_NUMBER };
        let rest = after_digits.trim_start().trim_start_matches(|c| signs.contains(c)).trim_start();
        let has_sign = rest.len() < after_digits.trim_start().len();
        // `3B Mei` and `-1+1` have no marker.
        let is_apart = after_digits.starts_with(' ') || rest.starts_with(is_han);
        let is_marker = match digits.len() {
            0 => has_sign && (!text.starts_with(['-', '*']) || text[1..].starts_with(' ')),
            1..=3 => has_sign || is_apart,
            _ => false,
        };
        let bare_number = digits.parse().ok().filter(|_| !has_sign);
        let is_name = rest.is_empty() || rest.starts_with(char::is_alphabetic);
        (is_marker && is_name).then_some(Self { bare_number, rest })
    }
}

/// Whether these are how a list is numbered: below any title most rows have one, and bare numbers rise.
fn is_numbering(markers: &[Option<ListMarker>]) -> bool {
    let bare = Vec::from_iter(markers.iter().flatten().filter_map(|it| it.bare_number));
    let is_a_run = markers.iter().flatten().count() > 1;
    mostly(markers.iter().skip_while(|it| is_a_run && it.is_none()), Option::is_some)
        && bare.is_sorted_by(|one, next| one < next)
}

impl Table {
    /// With no header: `1<TAB>Mei` and `1. Lee, Ann` are one name, and `Mei, Jun, Lan` alone is three.
    pub(in crate::mark::tables) fn tidy_pasted_rows(&mut self) {
        if !self.header.cells.is_empty() {
            return;
        }
        let firsts = Vec::from_iter(self.rows.iter().map(|row| format!("{} ", row.cells[0].1)));
        let markers = Vec::from_iter(firsts.iter().map(|text| ListMarker::of(text)));
        let has_two_columns = self.rows.iter().any(|row| row.cells.len() == 2);
        if has_two_columns && is_numbering(&markers) {
            for (row, marker) in self.rows.iter_mut().zip(markers) {
                row.has_marker = Some(marker.is_some());
                let line = match (marker.map(|it| it.rest.trim()), &row.cells[..]) {
                    (Some(""), [_]) => String::new(),
                    (Some(""), [_, (_, name)]) | (_, [(_, name)]) => name.clone(),
                    (Some(surname), [(_, first), (_, given)]) if are_one_name(surname, given) => {
                        format!("{first}, {given}")
                    }
                    _ => continue,
                };
                row.cells = vec![(0, line)];
            }
            self.rows.retain(|row| !row.cells[0].1.is_empty());
        }
        if let [line] = &self.rows[..] {
            let names = || line.cells.iter().map(|(_, text)| text.as_str());
            // `Lee, Amy` may be one student.
            let is_several = line.cells.len() > 2 || names().all(looks_whole);
            if is_several
                && names().all(|it| is_like_a_name(ListMarker::of(it).map_or(it, |it| it.rest)))
            {
                self.rows = names().map(|name| line.with_only(0, name)).collect();
            }
        }
    }

    /// `1. Mei`, `٢- أحمد`, `3 王明` and `• Jun`.
    pub(in crate::mark::tables) fn drop_numbering(&mut self) {
        let Some(&column) = self.name_columns.first() else { return };
        let names = Vec::from_iter(self.rows.iter().map(|row| row.get(column).map(str::to_owned)));
        let marker = |name| ListMarker::of(name).filter(|it| !it.rest.is_empty());
        let markers = Vec::from_iter(names.iter().map(|name| name.as_deref().and_then(marker)));
        if is_numbering(&markers) {
            for (row, marker) in self.rows.iter_mut().zip(markers) {
                row.has_marker = Some(marker.is_some());
                if let Some((cell, marker)) =
                    row.cells.iter_mut().find(|it| it.0 == column).zip(marker)
                {
                    cell.1 = marker.rest.to_owned();
                }
            }
        }
    }

    /// `王明、李丽` is two students, and so are three or more Chinese names with spaces between.
    pub(in crate::mark::tables) fn split_lines_of_names(&mut self) {
        let split = |row: Row| {
            let [(column, text)] = &row.cells[..] else { return vec![row] };
            let names = text.trim_end_matches('。').split(['、', ' ', '\u{3000}']);
            let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
            let is_name = |name: &&str| name.chars().count() > 1 && name.chars().all(is_han);
            match names.iter().all(is_name) && (text.contains('、') || names.len() > 2) {
                true => names.iter().map(|name| row.with_only(*column, name)).collect(),
                false => vec![row],
            }
        };
        if self.header.cells.len() < 2 {
            self.rows = std::mem::take(&mut self.rows).into_iter().flat_map(split).collect();
        }
    }
}

/// `Lee` and `Ann`; but not two full names, or a name and a remark.
fn are_one_name(surname: &str, given: &str) -> bool {
    let is_given = is_like_a_name(given) && !given.starts_with(char::is_lowercase);
    is_given && !is_phrase("gender", given) && !looks_whole(surname)
}

impl Row {
    fn with_only(&self, column: usize, name: &str) -> Self {
        let cells = vec![(column, name.to_owned())];
        let has_marker = self.has_marker.or(Some(true));
        Self { number: self.number, cells, has_marker, ..Self::default() }
    }
}
