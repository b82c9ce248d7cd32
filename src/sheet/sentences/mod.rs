//! Pieces, moves and check records in the reader's language.

mod game;
mod key_reasons;
pub(crate) mod solution;

pub(crate) use key_reasons::{CheckRow, travel};

use crate::base::catalog::{Catalog, Coordinates, Fillers};
use crate::xiangqi::notation::Notation;
use crate::xiangqi::rules::{Move, Piece, Point, Position, Side};

/// A language and a notation to explain things in.
#[derive(Clone, Copy)]
pub(crate) struct Explainer<'a> {
    pub(crate) words: &'a Catalog,
    pub(crate) notation: Notation,
    /// Says "Can go" for "Yes", on a sheet whose author asks questions of her own.
    pub(crate) spells_out_results: bool,
    /// On paper a move has an arrow in it, and a key writes every move in the page's notation.
    pub(crate) on_paper: bool,
    /// Of the board that the words stand beside.
    pub(crate) coordinates: Coordinates,
    pub(crate) bottom: Side,
}

impl<'a> Explainer<'a> {
    /// In coordinates, and for no sheet in particular.
    pub(crate) fn of(words: &'a Catalog) -> Self {
        Self {
            words,
            notation: Notation::Coordinates,
            spells_out_results: false,
            on_paper: false,
            coordinates: Coordinates::Shown,
            bottom: Side::Red,
        }
    }

    pub(crate) fn in_coordinates(self) -> Self {
        Self { notation: Notation::Coordinates, ..self }
    }

    /// It names no point if the board has no coordinates.
    pub(crate) fn say(self, section: &str, key: &str, fillers: &Fillers) -> String {
        self.words.say_with(self.coordinates, section, key, fillers)
    }

    /// `red horse`; nothing for an empty point.
    pub(crate) fn piece(self, piece: Option<Piece>) -> &'a str {
        piece.map_or("", |piece| self.words.word(piece.side.code(), piece.kind.code()))
    }

    pub(crate) fn side(self, side: Side) -> &'a str {
        self.words.word(side.code(), "side")
    }

    /// The practice sentence `key` about the piece on a point, or that the point is empty.
    pub(crate) fn on_point(self, position: &Position, point: Point, key: &str) -> String {
        let piece = position.at(point);
        let key = if piece.is_some() { key } else { "point-empty" };
        self.words.say("practice", key, &[("piece", &self.piece(piece)), ("point", &point)])
    }

    pub(crate) fn piece_on(self, point: Point, piece: Piece) -> String {
        let piece = self.piece(Some(piece));
        self.words.say("move", "piece-on", &[("piece", &piece), ("point", &point)])
    }

    pub(crate) fn pieces(self, position: &Position) -> String {
        self.words.list(position.pieces().map(|(point, piece)| self.piece_on(point, piece)))
    }

    pub(crate) fn pair(self, name: &str, value: &str) -> String {
        self.words.say("join", "pair", &[("name", &name), ("value", &value)])
    }

    pub(crate) fn aside(self, text: &str, aside: &str) -> String {
        self.words.say("join", "aside", &[("text", &text), ("aside", &aside)])
    }

    /// A move in this notation, or else in coordinates, or else in words.
    pub(crate) fn write(self, position: &Position, mv: Move) -> String {
        let own = Some(self.notation).filter(|it| *it != Notation::Coordinates);
        let between = if self.on_paper { "\u{a0}→\u{a0}" } else { "-" };
        let in_coordinates = || mv.to().map(|to| format!("{}{between}{to}", mv.from()));
        let written = own.and_then(|it| position.write_move(mv, it)).or_else(in_coordinates);
        written.map_or_else(|| self.write_as_steps(mv), |text| self.words.isolate(text))
    }

    /// A move that a reason is about. A screen's board has coordinates, and often no file numerals.
    pub(crate) fn write_in_reason(self, position: &Position, mv: Move) -> String {
        if self.on_paper { self } else { self.in_coordinates() }.write(position, mv)
    }

    /// A move for the student to work out: in WXF where coordinates would give its end away.
    pub(crate) fn write_to_read(self, position: &Position, mv: Move) -> String {
        let notations = [self.notation, Notation::Wxf].into_iter();
        let mut notations = notations.filter(|notation| *notation != Notation::Coordinates);
        let written = notations.find_map(|notation| position.write_move(mv, notation));
        self.words.isolate(written.unwrap_or_default())
    }

    /// The move in this notation, followed by its coordinates if those are another text.
    pub(crate) fn write_both(self, position: &Position, mv: Move) -> String {
        let own = self.write(position, mv);
        let plain = self.in_coordinates().write(position, mv);
        if own == plain || self.coordinates == Coordinates::Hidden {
            own
        } else {
            self.aside(&own, &plain)
        }
    }

    fn write_as_steps(self, mv: Move) -> String {
        let (files, ranks) = mv.displacement();
        let (files, ranks) =
            if self.bottom == Side::Red { (files, ranks) } else { (-files, -ranks) };
        let step = |count: i32, less, more| {
            let key = if count < 0 { less } else { more };
            (count != 0).then(|| self.words.say("move", key, &[("count", &count.abs())]))
        };
        let steps = step(files, "left", "right").into_iter().chain(step(ranks, "down", "up"));
        self.words.say("move", "by", &[("from", &mv.from()), ("steps", &self.words.list(steps))])
    }
}
