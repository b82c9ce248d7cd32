//! Writing a move in each notation.

use super::Notation;
use super::coordinates::write_coordinates;
use super::relative::{NUMERALS, file_number, stacks};
use super::resolve::reads_back;
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

/// Where a piece stands among the like pieces on its file.
struct PlaceOnFile {
    file: i32,
    /// From the front, from 0.
    place: usize,
    stack: usize,
    stacked_files: usize,
    /// Its place through all the files that have a stack, from 0.
    series: usize,
}

impl Position {
    /// Writes a move, or gives `None` where the notation cannot say it: a horse that moves 2+2 has
    /// no WXF form, for one. What is written reads back as the same move.
    pub fn write_move(&self, mv: Move, notation: Notation) -> Option<String> {
        if notation == Notation::Coordinates {
            return write_coordinates(mv);
        }
        let piece = self.at(mv.from())?;
        let (_, ranks) = mv.displacement();
        let direction = (ranks * piece.side.forward()).signum();
        let names_file =
            direction == 0 || matches!(piece.kind, Kind::Horse | Kind::Elephant | Kind::Advisor);
        let number = if names_file { file_number(mv.end().0, piece.side) } else { ranks.abs() };
        let standing = self.standing(mv.from(), piece)?;
        let spell = |standing: &PlaceOnFile| match notation {
            Notation::Wxf => wxf(piece, standing, direction, number),
            Notation::Vietnamese => vietnamese(piece, standing, direction, number),
            _ => chinese(
                piece,
                standing,
                direction,
                number,
                notation == Notation::TraditionalChinese,
            ),
        };
        // The direction tells two advisors or elephants apart, unless the move fails.
        let by_file = PlaceOnFile { stack: 1, ..standing };
        let keeps_file = matches!(piece.kind, Kind::Advisor | Kind::Elephant);
        let forms = if keeps_file { [&by_file, &standing] } else { [&standing, &by_file] };
        forms.into_iter().filter_map(spell).find(|text| reads_back(text, notation, self, mv))
    }

    fn standing(&self, from: Point, piece: Piece) -> Option<PlaceOnFile> {
        let stacks = stacks(self, piece);
        let stack = stacks.iter().find(|stack| stack.contains(&from))?;
        let stacked = stacks.iter().filter(|stack| stack.len() > 1);
        Some(PlaceOnFile {
            file: file_number(from.file(), piece.side),
            place: stack.iter().position(|point| *point == from)?,
            stack: stack.len(),
            stacked_files: stacked.clone().count(),
            series: stacked.flatten().position(|point| *point == from).unwrap_or(0),
        })
    }
}

fn wxf(piece: Piece, at: &PlaceOnFile, direction: i32, number: i32) -> Option<String> {
    let letter = piece.kind.wxf_letter();
    let start = match at.stack {
        1 => format!("{letter}{}", at.file),
        _ if piece.kind == Kind::Soldier && (at.stack > 2 || at.stacked_files > 1) => {
            format!("{}{}", at.place + 1, at.file)
        }
        _ => format!("{letter}{}", if at.place == 0 { '+' } else { '-' }),
    };
    (1..=9)
        .contains(&number)
        .then(|| format!("{start}{}{number}", ['-', '=', '+'][(direction + 1) as usize]))
}

fn vietnamese(piece: Piece, at: &PlaceOnFile, direction: i32, number: i32) -> Option<String> {
    let place = match (at.stack, at.place) {
        (1, _) => String::new(),
        (4.., place) => (place + 1).to_string(),
        (_, 0) => "t".to_owned(),
        (3, 1) => "g".to_owned(),
        _ => "s".to_owned(),
    };
    let needs_file = !(2..=3).contains(&at.stack) || at.stacked_files > 1;
    let file = if needs_file { at.file.to_string() } else { String::new() };
    let letters = piece.kind.vietnamese_letters();
    let sign = ['/', '-', '.'][(direction + 1) as usize];
    (1..=9).contains(&number).then(|| format!("{letters}{place}{file}{sign}{number}"))
}

fn chinese(
    piece: Piece,
    at: &PlaceOnFile,
    direction: i32,
    number: i32,
    traditional: bool,
) -> Option<String> {
    let (rear, forward) = if traditional { ('後', '進') } else { ('后', '进') };
    let figure = |number: i32| {
        let numeral = *NUMERALS.get(usize::try_from(number - 1).ok()?)?;
        if piece.side == Side::Red {
            Some(numeral)
        } else {
            char::from_u32('０' as u32 + number as u32)
        }
    };
    let name = piece.character(traditional);
    let start = match (at.stack, at.place) {
        (1, _) => [name, figure(at.file)?],
        _ if piece.kind == Kind::Soldier && (at.stack > 3 || at.stacked_files > 1) => {
            [*NUMERALS.get(at.series)?, name]
        }
        (_, 0) => ['前', name],
        (3, 1) => ['中', name],
        _ => [rear, name],
    };
    let verb = ['退', '平', forward][(direction + 1) as usize];
    Some([start[0], start[1], verb, figure(number)?].iter().collect())
}
