//! A board for the terminal. Every point is five columns wide, whatever stands on it.

use unicode_width::UnicodeWidthStr;

use crate::base::catalog::Lang;
use crate::sheet::question::Task;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Point, Position, Side};

/// The board that a question is asked on. A written move needs each side's file numbers.
pub(crate) fn board_for(explainer: Explainer, position: &Position, task: Task) -> String {
    let aim = task.aim().and_then(|mv| Some((mv.to()?, "?")));
    let stars = task.stars().into_iter().map(|star| (star, "*"));
    let board = board(explainer, position, &Vec::from_iter(stars.chain(aim)));
    if task.written().is_none() {
        return board;
    }
    let row = |numerals: &str, side| {
        let cell = |it: char| format!("  {it}{}", if it.is_ascii() { "  " } else { " " });
        format!("    {}{}", String::from_iter(numerals.chars().map(cell)), explainer.side(side))
    };
    let is_chinese = matches!(explainer.notation, Notation::Chinese | Notation::TraditionalChinese);
    let red = if is_chinese { "九八七六五四三二一" } else { "987654321" };
    [row("123456789", Side::Black), board, row(red, Side::Red)].join("\n")
}
/// Red's pieces are in ( ) and Black's in [ ], so the sides differ without colour. An empty
/// point in `marks` shows its mark.
pub(crate) fn board(explainer: Explainer, position: &Position, marks: &[(Point, &str)]) -> String {
    const RED: &str = "\x1b[1;31m";
    const BOLD: &str = "\x1b[1m";
    const PLAIN: &str = "\x1b[0m";
    let files: String = ('a'..='i').map(|file| format!("  {file}  ")).collect();
    let mut lines = Vec::new();
    for rank in (0..10).rev() {
        let cell = |point: Point| {
            let Some(piece) = position.at(point) else {
                let blank = if point.in_palace(point.half()) { "+" } else { "." };
                let marked = marks.iter().find(|(marked, _)| *marked == point);
                return format!("  {:<3}", marked.map_or(blank, |(_, mark)| mark));
            };
            let name = match explainer.words.lang {
                Lang::SimplifiedChinese => piece.character(false).to_string(),
                Lang::TraditionalChinese => piece.character(true).to_string(),
                _ => piece.to_string(),
            };
            debug_assert_eq!(name.width(), 2);
            match piece.side {
                Side::Red => format!(" {RED}({name}){PLAIN}"),
                Side::Black => format!(" {BOLD}[{name}]{PLAIN}"),
            }
        };
        let row: String = (0..9).filter_map(|file| Point::new(file, rank)).map(cell).collect();
        lines.push(format!("  {rank} {}", row.trim_end()));
        if rank == 5 {
            lines.push(format!("      {}", "~".repeat(41)));
        }
    }
    lines.push(format!("    {}", files.trim_end()));
    lines.join("\n")
}
