//! A board for the terminal. Every point is five columns wide, whatever stands on it.

use unicode_width::UnicodeWidthStr;

use crate::catalog::Lang;
use crate::rules::{Point, Position, Side};
use crate::voice::Voice;

impl Voice<'_> {
    /// Red's pieces are in ( ) and Black's in [ ], so the sides differ without colour. An empty
    /// point in `marks` shows its mark.
    pub(crate) fn board(self, position: &Position, marks: &[(Point, &str)]) -> String {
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
                let name = match self.words.lang {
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
}
