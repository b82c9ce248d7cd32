//! A day, as teachers write it.

use std::str::FromStr;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::fold;
use crate::class::ClassProblem;

/// Written `2026-09-07`, which sorts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Date(pub(crate) String);

impl FromStr for Date {
    type Err = Diagnostic;

    /// The year comes first or last. If it is last, only one order of the rest may make a day.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let folded = fold(text);
        let bad = || ClassProblem::NotADate { text: text.into() };
        let parts = folded.split(|c: char| c.is_whitespace() || "-/.年月日".contains(c));
        let numbers: Result<Vec<u32>, _> =
            parts.filter(|it| !it.is_empty()).map(str::parse).collect();
        let readings = match numbers.map_err(|_| bad())?[..] {
            [all] => vec![(all / 10_000, all / 100 % 100, all % 100)],
            [year, month, day] if year >= 1000 => vec![(year, month, day)],
            [first, second, year] => vec![(year, first, second), (year, second, first)],
            _ => Vec::new(),
        };
        let mut days = Vec::from_iter(readings.into_iter().filter_map(Self::new));
        days.dedup();
        match &days[..] {
            [only] => Ok(only.clone()),
            [one, other] => ClassProblem::AmbiguousDate {
                text: text.into(),
                one: one.0.clone(),
                other: other.0.clone(),
            }
            .fail(),
            _ => bad().fail(),
        }
    }
}

impl Date {
    fn new((year, month, day): (u32, u32, u32)) -> Option<Self> {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = [0, 31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let is_real =
            (1900..=9999).contains(&year) && (1..=*days.get(month as usize)?).contains(&day);
        is_real.then(|| Self(format!("{year}-{month:02}-{day:02}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_only_where_it_has_one_meaning() {
        let read = |text: &str| text.parse::<Date>().map(|it| it.0).map_err(|it| it.kind());
        for text in [
            "2026-09-17",
            "2026/9/17",
            "２０２６年９月１７日",
            "20260917",
            "17.9.2026",
            "9/17/2026",
            "٢٠٢٦/٩/١٧",
        ] {
            assert_eq!(read(text).as_deref(), Ok("2026-09-17"), "{text}");
        }
        assert_eq!(read("7/9/2026"), Err("ambiguous-date"));
        assert_eq!(read("7/7/2028").as_deref(), Ok("2028-07-07"));
        for text in ["2026-02-29", "2026-13-01", "2026-00-01", "17/9/26", "monday", ""] {
            assert_eq!(read(text), Err("not-a-date"), "{text}");
        }
    }
}
