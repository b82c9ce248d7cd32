//! Points such as `e4`, and moves such as `e4-f6`.

use std::collections::BTreeSet;
use std::str::FromStr;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::words::fold;
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::rules::{Move, Point};

/// Splits a letter and up to two digits, on the board or not, from the front of `text`.
pub(super) fn split_point(text: &str) -> Option<((i32, i32), &str)> {
    let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
    let end = 1 + text[1..].bytes().take(2).take_while(u8::is_ascii_digit).count();
    Some(((file.into(), text[1..end].parse().ok()?), &text[end..]))
}

/// The point at a file and rank that were read from `text`.
pub(super) fn on_board((file, rank): (i32, i32), text: &str) -> Result<Point, Diagnostic> {
    Point::new(file, rank).ok_or_else(|| match rank {
        10 => XiangqiProblem::RankTen { text: text.into() }.into(),
        _ => XiangqiProblem::OffBoard { text: text.into() }.into(),
    })
}

impl FromStr for Point {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        match split_point(fold(text).trim()) {
            Some((place, "")) => on_board(place, text),
            _ => XiangqiProblem::NotAPoint { text: text.into() }.fail(),
        }
    }
}

/// Reads points with spaces, commas or nothing between them.
pub(crate) fn read_points(text: &str) -> Result<BTreeSet<Point>, Diagnostic> {
    let folded = fold(text);
    let mut points = BTreeSet::new();
    for word in folded.split(|c: char| c.is_whitespace() || ",;/[]".contains(c)) {
        let mut rest = word;
        while let Some((place, after)) = split_point(rest) {
            points.insert(on_board(place, word).map_err(|error| error.underlining(word))?);
            rest = after;
        }
        if !rest.is_empty() {
            points.insert(word.parse().map_err(|error: Diagnostic| error.underlining(word))?);
        }
    }
    Ok(points)
}

/// Reads folded text as two points. `None` means that it does not have that form.
pub(super) fn read_coordinates(text: &str) -> Option<Result<Move, Diagnostic>> {
    let (start, rest) = split_point(text)?;
    let rest = rest.trim_start();
    let rest = ["->", "--", "-", "→", "×", "to", "TO", "To", "x", "X"]
        .iter()
        .filter_map(|joint| rest.strip_prefix(joint))
        .find(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or(rest);
    let ((file, rank), "") = split_point(rest.trim_start())? else { return None };
    Some(
        on_board(start, text)
            .map(|from| Move::by(from, (file - start.0) as i8, (rank - start.1) as i8)),
    )
}

/// `e4-f6`, or `None` where the destination has no name: left of the board or below it.
pub(crate) fn write_coordinates(mv: Move) -> Option<String> {
    let (file, rank) = mv.end();
    let named = (0..26).contains(&file) && (0..100).contains(&rank);
    named.then(|| format!("{}-{}{rank}", mv.from(), char::from(b'a' + file as u8)))
}
