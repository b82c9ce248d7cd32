//! A sheet inside a link, so that a child can check her paper and nothing has to be uploaded.
//!
//! Links are on paper, so this format is kept for ever: a table here may grow at its end, and any
//! other change needs a new version. A link is the version's digit, the bits below, and a checksum.
//!
//! - The language, the notation, and whether the paper has tick boxes.
//! - Each exercise: its kind, its number unless that is the next, its pieces, and its question.
//! - The kind `END`.

mod bits;

use serde_json::{Value, json};

use self::bits::{BitReader, BitWriter};
use super::SheetProblem;
use super::question::{Find, Named, Task};
use super::worksheet::{Exercise, Layout, Style, Worksheet};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::words::Choice;
use crate::xiangqi::prover::Attack;
use crate::xiangqi::rules::{Move, Point, Side};

const VERSION: char = '1';
/// No QR code that we print holds half as many.
const LONGEST: usize = 1_200;

const END: &str = "";
#[rustfmt::skip]
const KINDS: [&str; 19] = [
    END, "proposals", "legal", "destinations", "attackers", "protectors", "block", "read", "route",
    "tour", "captures", "escapes", "mates", "free", "solve", "piece", "home", "palace", "crossed",
];
const LANGS: [&str; 5] = ["en", "zh-Hans", "zh-Hant", "vi", "ar"];
/// The first is the language's own.
const NOTATIONS: [&str; 5] = ["", "coordinates", "wxf", "chinese", "vietnamese"];
const SIDES: [&str; 2] = ["red", "black"];
/// The first is for either side's.
const WHOSE: [&str; 3] = ["", "red", "black"];
const PIECES: [&str; 7] =
    ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"];
const MOVE_PARTS: [&str; 3] = ["result", "reason", "via"];
const DESTINATION_PARTS: [&str; 2] = ["candidates", "answer"];

// In bits.
const KIND: u32 = 5;
const NUMBER: u32 = 13;
const POINT: u32 = 7;
const COUNT: u32 = 7;
const SMALL: u32 = 3;

impl Worksheet {
    /// What follows the `#`. It holds no prose, name or id. An exercise whose id is no number has its
    /// place instead, and a study, which has no answer, is left out.
    pub(crate) fn packed(&self, lang: Lang, style: Style) -> String {
        let mut out = BitWriter::default();
        out.choice(&LANGS, lang.name(), SMALL);
        out.choice(&NOTATIONS, style.notation.map_or("", Choice::name), SMALL);
        out.flag(style.layout == Some(Layout::Grid));
        let own = |it: &Exercise| it.id.parse().ok().filter(|number| *number < 1 << NUMBER);
        let numbers = self.exercises.iter().map(own).collect::<Option<Vec<u32>>>();
        let numbers = numbers.unwrap_or_else(|| (1..=self.exercises.len() as u32).collect());
        let mut next = 1;
        for (exercise, number) in self.exercises.iter().zip(numbers) {
            let Some(kind) = kind_of(exercise) else { continue };
            out.choice(&KINDS, kind, KIND);
            out.flag(number != next);
            out.number(number, if number == next { 0 } else { NUMBER });
            next = number + 1;
            out.number(exercise.position.pieces().count() as u32, COUNT);
            for (point, piece) in exercise.position.pieces() {
                write_point(&mut out, point);
                write_side(&mut out, piece.side);
                out.choice(&PIECES, piece.kind.code(), SMALL);
            }
            write_question(&mut out, exercise);
        }
        out.choice(&KINDS, END, KIND);
        format!("{VERSION}{}", out.finish())
    }

    /// It is read as a file would be, so a link can ask nothing that a file could not.
    pub(crate) fn unpacked(link: &str) -> Result<Self, Error> {
        let symbols = match link.strip_prefix(VERSION) {
            _ if link.len() > LONGEST => return SheetProblem::LinkTooLong.fail(),
            Some(symbols) => symbols,
            None if link.starts_with(|c: char| c.is_ascii_digit()) => {
                return SheetProblem::NewerLink.fail();
            }
            None => return SheetProblem::DamagedLink.fail(),
        };
        let tree = BitReader::checked(symbols).and_then(|mut it| read_sheet(&mut it));
        let sheet = tree.and_then(|tree| Self::from_yaml("", tree.to_string()).ok());
        Ok(sheet.ok_or(SheetProblem::DamagedLink)?)
    }
}

fn kind_of(exercise: &Exercise) -> Option<&'static str> {
    match exercise.questions.first()?.task {
        Task::Study(_) => None,
        Task::Find(find) => Some(find.entry().0),
        task => Some(task.kind().name()),
    }
}

fn write_point(out: &mut BitWriter, point: Point) {
    out.number((9 * point.rank() + point.file()) as u32, POINT);
}

fn write_side(out: &mut BitWriter, side: Side) {
    out.choice(&SIDES, side.code(), 1);
}

/// A move may leave the board, or stay where it is.
fn write_move(out: &mut BitWriter, mv: Move) {
    write_point(out, mv.from());
    let to = mv.to().filter(|to| *to != mv.from());
    out.flag(to.is_some());
    if let Some(to) = to {
        return write_point(out, to);
    }
    let (files, ranks) = mv.displacement();
    [files, ranks].into_iter().for_each(|steps| out.number((steps + 128) as u32, 8));
}

fn write_question(out: &mut BitWriter, exercise: &Exercise) {
    let is_asked = |part: &&str| exercise.questions.iter().any(|it| it.task.asked().contains(part));
    let task = exercise.questions[0].task;
    match task {
        Task::Proposal(_) => {
            MOVE_PARTS.iter().for_each(|part| out.flag(is_asked(part)));
            for (_, mv) in exercise.proposals() {
                out.flag(true);
                write_move(out, mv);
            }
            out.flag(false);
        }
        Task::Destinations(it) => {
            DESTINATION_PARTS.iter().for_each(|part| out.flag(is_asked(part)));
            write_point(out, it.from);
        }
        Task::Attackers(it) => write_point(out, it.0),
        Task::Protectors(it) => write_point(out, it.0),
        Task::Block(it) => write_move(out, it.0),
        Task::Read(it) => write_move(out, it.0),
        Task::Route(it) => [it.from, it.to].into_iter().for_each(|point| write_point(out, point)),
        Task::Tour(it) => {
            write_point(out, it.from);
            out.number(task.stars().len() as u32, SMALL);
            task.stars().into_iter().for_each(|star| write_point(out, star));
        }
        Task::Captures(it) => write_side(out, it.0),
        Task::Escapes(it) => write_side(out, it.0),
        Task::Mates(it) => write_side(out, it.0),
        Task::Free(it) => write_side(out, it.0),
        Task::Solve(it) => {
            write_side(out, it.by);
            out.flag(it.attack == Attack::ChecksOnly);
            out.number(it.mate_in as u32, COUNT);
        }
        Task::Find(Find::Piece(Named { side, kind }) | Find::Home(Named { side, kind })) => {
            out.choice(&WHOSE, side.map_or("", Side::code), 2);
            out.choice(&PIECES, kind.code(), SMALL);
        }
        Task::Find(Find::Palace(side) | Find::Crossed(side)) => write_side(out, side),
        Task::Study(_) => {}
    }
}

fn read_sheet(bits: &mut BitReader) -> Option<Value> {
    let mut sheet = json!({"lang": bits.choice(&LANGS, SMALL)?});
    if let Some(notation) = Some(bits.choice(&NOTATIONS, SMALL)?).filter(|it| !it.is_empty()) {
        sheet["notation"] = notation.into();
    }
    if bits.flag()? {
        sheet["layout"] = "grid".into();
    }
    let mut exercises = Vec::new();
    let mut number = 0;
    while let Some(kind) = Some(bits.choice(&KINDS, KIND)?).filter(|kind| *kind != END) {
        number = if bits.flag()? { bits.number(NUMBER)? } else { number + 1 };
        let piece = |bits: &mut BitReader| {
            let point = read_point(bits)?;
            Some(format!("{point} {} {}", bits.choice(&SIDES, 1)?, bits.choice(&PIECES, SMALL)?))
        };
        let pieces = (0..bits.number(COUNT)?).map(|_| piece(bits)).collect::<Option<Vec<_>>>()?;
        let mut exercise = read_question(bits, kind)?;
        exercise["id"] = number.into();
        exercise["pieces"] = pieces.into();
        exercises.push(exercise);
    }
    sheet["exercises"] = exercises.into();
    Some(sheet)
}

fn read_point(bits: &mut BitReader) -> Option<String> {
    let place = bits.number(POINT)?;
    Some(format!("{}{}", char::from(b'a' + (place % 9) as u8), place / 9))
}

fn read_move(bits: &mut BitReader) -> Option<Value> {
    let from = read_point(bits)?;
    if bits.flag()? {
        return Some(json!({"move": format!("{from}-{}", read_point(bits)?)}));
    }
    let mut steps = || Some(i64::from(bits.number(8)?) - 128);
    Some(json!({"from": from, "by": [steps()?, steps()?]}))
}

fn read_parts(bits: &mut BitReader, parts: &[&'static str]) -> Option<Vec<&'static str>> {
    let asked = parts.iter().map(|part| Some(bits.flag()?.then_some(*part)));
    Some(asked.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// An exercise as a file has it, without its id and pieces.
fn read_question(bits: &mut BitReader, kind: &str) -> Option<Value> {
    Some(match kind {
        "proposals" | "legal" => {
            let ask = read_parts(bits, &MOVE_PARTS)?;
            let mut moves = Vec::new();
            while bits.flag()? {
                moves.push(read_move(bits)?);
            }
            json!({kind: moves, "ask": ask})
        }
        "destinations" => {
            json!({"ask": read_parts(bits, &DESTINATION_PARTS)?, kind: {"from": read_point(bits)?}})
        }
        "attackers" | "protectors" => json!({kind: {"of": read_point(bits)?}}),
        "block" | "read" => json!({kind: read_move(bits)?}),
        "route" => json!({kind: {"from": read_point(bits)?, "to": read_point(bits)?}}),
        "tour" => {
            let from = read_point(bits)?;
            let stars = (0..bits.number(SMALL)?).map(|_| read_point(bits));
            json!({kind: {"from": from, "stars": stars.collect::<Option<Vec<_>>>()?}})
        }
        "escapes" => json!({kind: {"side": bits.choice(&SIDES, 1)?}}),
        "captures" | "mates" | "free" => json!({kind: {"by": bits.choice(&SIDES, 1)?}}),
        "solve" => {
            let by = bits.choice(&SIDES, 1)?;
            json!({kind: {"by": by, "checks_only": bits.flag()?, "mate_in": bits.number(COUNT)?}})
        }
        "piece" | "home" => {
            let name = format!("{} {}", bits.choice(&WHOSE, 2)?, bits.choice(&PIECES, SMALL)?);
            json!({"find": {kind: name.trim()}})
        }
        _ => json!({"find": {kind: bits.choice(&SIDES, 1)?}}),
    })
}
