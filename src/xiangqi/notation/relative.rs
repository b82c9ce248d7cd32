//! The four parts that WXF and Chinese moves share: piece, start, direction and number.

use super::names::kind_of_letter;
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

pub(super) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// A move as its player sees it, before a position says which piece is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relative {
    pub(super) kind: Kind,
    pub(super) start: Start,
    /// 1 forward, -1 back, 0 sideways.
    pub(super) direction: i32,
    pub(super) number: i32,
    /// In Chinese, numerals suggest Red and digits Black.
    pub(super) implied_side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    File(i32),
    /// One of several like pieces on a file, which may be named too.
    Stacked(Place, Option<i32>),
    /// Chinese 一兵 to 五兵, counted through every file of stacked soldiers.
    Series(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Front,
    Middle,
    Rear,
    /// Counted from the front, from 1.
    Nth(usize),
}

/// Each side counts files 1 to 9 from its own right.
pub(super) fn file_number(file: i32, side: Side) -> i32 {
    if side == Side::Red { 9 - file } else { file + 1 }
}

/// The points of `piece` on each file that has any: the mover's right file first, front to rear.
pub(super) fn stacks(position: &Position, piece: Piece) -> Vec<Vec<Point>> {
    let mut points: Vec<Point> = position.points_of(piece).collect();
    points
        .sort_by_key(|point| (file_number(point.file(), piece.side), -point.rank_for(piece.side)));
    points.chunk_by(|a, b| a.file() == b.file()).map(<[Point]>::to_vec).collect()
}

impl Relative {
    /// Reads folded text.
    pub(super) fn read(text: &str) -> Option<Self> {
        let parts: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).take(5).collect();
        let &[first, second, direction, last] = parts.as_slice() else { return None };
        let direction = match direction {
            '+' | '进' | '進' => 1,
            '-' | '退' => -1,
            '=' | '.' | '平' => 0,
            _ => return None,
        };
        let (kind, start) = match (read_kind(first), read_kind(second)) {
            (Some(kind), _) => match read_place(second) {
                Some(place) => (kind, Start::Stacked(place, None)),
                None => (kind, Start::File(read_number(second)?)),
            },
            (None, Some(kind)) => match read_place(first) {
                Some(place) => (kind, Start::Stacked(place, None)),
                None if kind == Kind::Soldier => {
                    (kind, Start::Series(read_number(first)? as usize))
                }
                None => return None,
            },
            // Older WXF puts a soldier's file first.
            (None, None) if read_place(second).is_some() => {
                (Kind::Soldier, Start::Stacked(read_place(second)?, Some(read_number(first)?)))
            }
            (None, None) => {
                let place =
                    read_place(first).or_else(|| Some(Place::Nth(read_number(first)? as usize)))?;
                (Kind::Soldier, Start::Stacked(place, Some(read_number(second)?)))
            }
        };
        let implied_side =
            (!text.is_ascii()).then_some(if last.is_ascii() { Side::Black } else { Side::Red });
        Some(Self { kind, start, direction, number: read_number(last)?, implied_side })
    }

    /// The pieces of `side` that the text could mean.
    pub(super) fn starts(&self, position: &Position, side: Side) -> Vec<Point> {
        let stacks = stacks(position, Piece::new(side, self.kind));
        let on_file = |stack: &&Vec<Point>, file: i32| file_number(stack[0].file(), side) == file;
        let stacked = stacks.iter().filter(|stack| stack.len() > 1);
        match self.start {
            Start::File(file) => {
                stacks.iter().filter(|stack| on_file(stack, file)).flatten().copied().collect()
            }
            Start::Series(place) => stacked.flatten().copied().skip(place - 1).take(1).collect(),
            Start::Stacked(place, file) => stacked
                .filter(|stack| file.is_none_or(|file| on_file(stack, file)))
                .filter_map(|stack| match place {
                    Place::Front => stack.first(),
                    Place::Middle => stack.get(1).filter(|_| stack.len() == 3),
                    Place::Rear => stack.last(),
                    Place::Nth(place) => stack.get(place - 1),
                })
                .copied()
                .collect(),
        }
    }

    /// The move that the direction and number describe from `from`, if they describe one.
    pub(super) fn move_from(&self, from: Point, side: Side) -> Option<Move> {
        let across = (file_number(from.file(), side) - self.number) * side.forward();
        let (files, distance) = match (self.kind, across.abs()) {
            _ if self.direction == 0 => (across, 0),
            (Kind::Horse, 1) | (Kind::Elephant, 2) => (across, 2),
            (Kind::Horse, 2) | (Kind::Advisor, 1) => (across, 1),
            (Kind::Horse | Kind::Elephant | Kind::Advisor, _) => return None,
            _ => (0, self.number),
        };
        Some(Move::by(from, files as i8, (distance * self.direction * side.forward()) as i8))
    }
}

fn read_kind(c: char) -> Option<Kind> {
    Some(match c {
        '帅' | '帥' | '将' | '將' => Kind::General,
        '仕' | '士' => Kind::Advisor,
        '相' | '象' => Kind::Elephant,
        '马' | '馬' | '傌' => Kind::Horse,
        '车' | '車' | '俥' => Kind::Chariot,
        '炮' | '砲' | '包' => Kind::Cannon,
        '兵' | '卒' => Kind::Soldier,
        // G and S are left out: no WXF writer uses them, and Vietnamese S is the advisor.
        'G' | 'g' | 'S' | 's' => return None,
        _ => kind_of_letter(c)?,
    })
}

fn read_place(c: char) -> Option<Place> {
    match c {
        '+' | '前' => Some(Place::Front),
        '中' => Some(Place::Middle),
        '-' | '后' | '後' => Some(Place::Rear),
        _ => None,
    }
}

fn read_number(c: char) -> Option<i32> {
    let digit = c.to_digit(10).filter(|digit| *digit > 0).map(|digit| digit as i32);
    digit
        .or_else(|| NUMERALS.iter().position(|numeral| *numeral == c).map(|index| index as i32 + 1))
}
