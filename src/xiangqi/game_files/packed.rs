//! XQF and DhtmlXQ, which pack the 32 pieces and the moves into numbers. Each becomes PGN, with its
//! main line alone.

use super::formats::unread_format;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::job::Job;
use crate::base::words::{join, one_line};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::Kind::{self, *};
use crate::xiangqi::rules::{Piece, Point, Position, Side};

/// Both formats list Red's pieces in this order, and then Black's.
const ORDER: [Kind; 16] = [
    Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot, Cannon, Cannon,
    Soldier, Soldier, Soldier, Soldier, Soldier,
];
const XQF_HEADER: usize = 1024;

struct PackedGame {
    tags: Vec<(&'static str, String)>,
    /// `None` is the usual start.
    position: Option<Position>,
    /// Where no move shows it.
    first_to_move: Side,
    steps: Vec<Step>,
}

/// A file of games or puzzles as text.
pub(crate) fn readable_text(name: &str, bytes: &[u8], job: &Job) -> Result<String, Diagnostic> {
    let text: Result<_, Diagnostic> =
        if bytes.starts_with(b"XQ") && bytes.iter().take(XQF_HEADER).any(|it| *it == 0) {
            let damaged = XiangqiProblem::DamagedGame { format: "XQF" };
            xqf(bytes).map(|game| game.to_pgn()).ok_or(damaged.into())
        } else if let Some(format) = unread_format(bytes) {
            XiangqiProblem::UnreadFormat { format }.fail()
        } else {
            Ok(with_dhtmlxq_as_pgn(job.text_of(name, bytes, job.decoding)?))
        };
    text.map_err(|error| error.in_file(name))
}

/// A damaged game keeps its place, as a tag that the reader of PGN reports.
pub(crate) fn with_dhtmlxq_as_pgn(text: String) -> String {
    if !text.contains("[DhtmlXQ_") {
        return text;
    }
    let blocks = text.split("[/DhtmlXQ]").flat_map(|it| it.split("[DhtmlXQ]"));
    let as_pgn = |block| match dhtmlxq(block) {
        Some(game) => game.to_pgn(),
        None => "[Damaged \"DhtmlXQ\"] *\n".to_owned(),
    };
    blocks.filter(|block| block.contains("[DhtmlXQ_")).map(as_pgn).collect()
}

impl PackedGame {
    fn to_pgn(&self) -> String {
        let mut tags = self.tags.clone();
        if let Some(position) = &self.position {
            let mover = self.steps.first().and_then(|step| position.at(step.from));
            let side = mover.map_or(self.first_to_move, |piece| piece.side);
            tags.push(("FEN", position.to_fen_with_turn(side)));
        }
        // The reader looks only so far along a line for the end of a tag.
        let short = |value: &str| String::from_iter(one_line(value).chars().take(200));
        let tag = |(name, value): &(&str, String)| {
            format!("[{name} \"{}\"]\n", short(value).replace('"', "'"))
        };
        format!("{}{} *\n", String::from_iter(tags.iter().map(tag)), join(&self.steps, " "))
    }
}

/// `None` if two pieces share a point.
fn set_up(points: impl Iterator<Item = Option<Point>>) -> Option<Position> {
    let pieces = [Side::Red, Side::Black].map(|side| ORDER.map(|kind| Piece::new(side, kind)));
    let mut position = Position::default();
    for (piece, point) in pieces.as_flattened().iter().zip(points) {
        if point.is_some_and(|point| position.set(point, Some(*piece)).is_some()) {
            return None;
        }
    }
    Some(position)
}

fn dhtmlxq(block: &str) -> Option<PackedGame> {
    let field = |name: &str| {
        let value = block.split_once(&format!("[DhtmlXQ_{name}]")).map_or("", |(_, rest)| rest);
        value.split("[/DhtmlXQ").next().unwrap_or_default().trim()
    };
    // Two digits give a file, and a row from the top. 99 is off the board.
    let points = |name: &str| {
        let digits = field(name).chars().filter(|c| !c.is_whitespace()).map(|c| c.to_digit(10));
        let digits: Vec<u32> = digits.collect::<Option<_>>()?;
        let (pairs, []) = digits.as_chunks() else { return None };
        Some(Vec::from_iter(
            pairs.iter().map(|[file, row]| Point::new(*file as i32, 9 - *row as i32)),
        ))
    };
    let position = match points("binit")? {
        places if places.is_empty() => None,
        places if places.len() == 2 * ORDER.len() => Some(set_up(places.into_iter())?),
        _ => return None,
    };
    let ends = points("movelist")?;
    let (moves, []) = ends.as_chunks() else { return None };
    let steps = moves.iter().map(|[from, to]| Some(Step { from: (*from)?, to: (*to)? }));
    let tags = [("Title", "title"), ("Event", "event"), ("Red", "red"), ("Black", "black")];
    Some(PackedGame {
        tags: tags.map(|(tag, name)| (tag, field(name).to_owned())).into(),
        position,
        first_to_move: Side::Red,
        steps: steps.collect::<Option<_>>()?,
    })
}

/// From version 11, an XQF file is scrambled with keys that its header holds.
#[derive(Default)]
struct XqfKeys {
    places: u8,
    from: u8,
    to: u8,
    comment_length: u32,
    body: [u8; 32],
}

impl XqfKeys {
    fn of(header: &[u8]) -> Self {
        const STREAM: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";
        let stirred =
            |seed: u8, by: u8| ((54 * u32::from(seed).pow(2) + 221) * u32::from(by)) as u8;
        let places = stirred(header[13], header[13]);
        let from = stirred(header[14], places);
        let mask = |at: usize| header[12 + at % 4] & header[3] | header[8 + at % 4];
        Self {
            places,
            from,
            to: stirred(header[15], from),
            comment_length: u32::from(u16::from_be_bytes([header[12], header[13]])) % 32_000 + 767,
            body: std::array::from_fn(|at| STREAM[at] & mask(at)),
        }
    }
}

fn xqf(bytes: &[u8]) -> Option<PackedGame> {
    let (header, body) = bytes.split_at_checked(XQF_HEADER)?;
    let version = header[2];
    let is_scrambled = version > 10;
    let keys = if is_scrambled { XqfKeys::of(header) } else { XqfKeys::default() };
    let point = |code: u8| Point::new((code / 10).into(), (code % 10).into());
    let mut places = header[16..48].to_vec();
    if version >= 12 {
        places.rotate_right((usize::from(keys.places) + 1) % 32);
    }
    let position = set_up(places.iter().map(|it| point(it.wrapping_sub(keys.places))))?;

    let body = Vec::from_iter(
        body.iter().zip(keys.body.iter().cycle()).map(|(it, key)| it.wrapping_sub(*key)),
    );
    let mut rest = body.as_slice();
    let mut moves = Vec::new();
    // A move's own continuation comes straight after it, and before any other in its place.
    loop {
        let ([from, to, flags, _], after) = rest.split_first_chunk()?;
        moves.push([
            from.wrapping_sub(24).wrapping_sub(keys.from),
            to.wrapping_sub(32).wrapping_sub(keys.to),
        ]);
        if flags & if is_scrambled { 0x80 } else { 0xf0 } == 0 {
            break;
        }
        rest = after;
        if !is_scrambled || flags & 0x20 != 0 {
            let (length, after) = rest.split_first_chunk()?;
            rest = after
                .get(u32::from_le_bytes(*length).wrapping_sub(keys.comment_length) as usize..)?;
        }
    }
    // The first record stands for the starting position.
    let steps =
        moves[1..].iter().map(|[from, to]| Some(Step { from: point(*from)?, to: point(*to)? }));
    let text = |at: usize, room: u8| {
        let length = usize::from(header[at].min(room));
        encoding_rs::GBK.decode(&header[at + 1..][..length]).0.into_owned()
    };
    Some(PackedGame {
        tags: vec![
            ("Title", text(80, 63)),
            ("Event", text(208, 63)),
            ("Red", text(304, 15)),
            ("Black", text(320, 15)),
        ],
        position: Some(position),
        first_to_move: if header[50] == 1 { Side::Black } else { Side::Red },
        steps: steps.collect::<Option<_>>()?,
    })
}
