//! Why a move passes or fails, in the sentences of a key, and its five checks as a record's rows.

use serde::Serialize;

use super::Explainer;
use crate::base::catalog::Fillers;
use crate::base::words::Choice;
use crate::xiangqi::rules::{
    Check, Danger, Holds, Kind, Piece, Point, Position, Reason, Record, Status,
};

/// One step of a check record.
#[derive(Serialize)]
pub(crate) struct CheckRow {
    pub(crate) check: &'static str,
    pub(crate) name: String,
    pub(crate) status: &'static str,
    pub(crate) found: String,
}

/// The catalog's name for the way that a piece travels.
pub(crate) fn travel(kind: Kind) -> &'static str {
    match kind {
        Kind::Horse | Kind::Elephant => kind.code(),
        Kind::Chariot | Kind::Cannon => "line",
        _ => "step",
    }
}

impl<'a> Explainer<'a> {
    pub(crate) fn reason(self, reason: Reason) -> &'a str {
        self.words.word("reason", reason.code())
    }

    pub(crate) fn yes_or_no(self, passes: bool) -> &'a str {
        self.words.word("answer", if passes { "yes" } else { "no" })
    }

    /// What a move's boxes and its key say.
    pub(crate) fn result(self, passes: bool) -> &'a str {
        match (self.spells_out_results, passes) {
            (true, true) => self.words.word("answer", "can-go"),
            (true, false) => self.words.word("answer", "cannot-go"),
            (false, _) => self.yes_or_no(passes),
        }
    }

    /// `Leg`, `Eye` or `First piece between`, for a piece that has one.
    pub(crate) fn via_name(self, kind: Kind) -> Option<&'a str> {
        kind.has_path().then(|| self.words.word("via", travel(kind)))
    }

    pub(crate) fn point_or_none(self, point: Option<Point>) -> String {
        self.words.list(point)
    }

    /// Why the move passes, or a sentence for each of its faults.
    pub(crate) fn why(self, record: &Record) -> String {
        let reasons = record.right_reasons().into_iter();
        self.words.sentences(reasons.map(|reason| self.because(record, reason)))
    }

    /// A move with its result and why.
    pub(crate) fn verdict(self, position: &Position, record: &Record) -> String {
        let written = self.write_in_reason(position, record.mv);
        let key = if record.passes() { "move-works" } else { "move-fails" };
        self.words.sentences([self.say("key", key, &[("move", &written)]), self.why(record)])
    }

    fn because(self, record: &Record, reason: Reason) -> String {
        let kind = record.piece.map_or(Kind::Horse, |piece| piece.kind);
        let key = match (reason, kind) {
            (Reason::GeneralsFacing, _) => return self.why_illegal(record.danger),
            (Reason::GeneralExposed, _) => {
                return self.why_illegal(Danger { generals_face: false, ..record.danger });
            }
            (Reason::Capture, Kind::Cannon) => "capture-screen".to_owned(),
            (Reason::Clear | Reason::Capture, _) => format!("{}-{}", reason.code(), travel(kind)),
            (Reason::PathBlocked, Kind::Cannon) => "path-blocked-cannon".to_owned(),
            (Reason::WrongShape, _) if record.mv.displacement() == (0, 0) => "stays".to_owned(),
            _ => reason.code().to_owned(),
        };
        let shape =
            (key == "wrong-shape").then(|| self.words.word("shape", kind.code()).to_owned());
        self.words.sentences([self.about(record, "why", &key)].into_iter().chain(shape))
    }

    /// A sentence that may name any part of a record.
    pub(crate) fn about(self, record: &Record, section: &str, key: &str) -> String {
        let name = |point: Option<Point>| point.map(|point| point.to_string()).unwrap_or_default();
        let kind = record.piece.map_or("", |piece| self.words.word("kind", piece.kind.code()));
        let fillers: &Fillers = &[
            ("kind", &kind),
            ("from", &record.mv.from()),
            ("to", &name(record.mv.to())),
            ("via", &name(record.via)),
            ("blocker", &self.piece(record.on_via)),
            ("target", &self.piece(record.target)),
            ("count", &record.between),
        ];
        self.say(section, key, fillers)
    }

    /// What a check is called for this kind of piece, or for any piece.
    pub(crate) fn check_name(self, check: Check, kind: Option<Kind>) -> &'a str {
        let way = kind.filter(|kind| check == Check::Path && kind.has_path()).map(travel);
        self.words.word("record", &way.map_or(check.code().to_owned(), |way| format!("path-{way}")))
    }

    /// The five checks and, for a move in a game, the general's safety.
    pub(crate) fn rows(self, position: &Position, record: &Record, in_game: bool) -> Vec<CheckRow> {
        let local = Check::ALL.iter().map(|check| self.row(position, record, *check));
        local.chain(in_game.then(|| self.generals_row(record))).collect()
    }

    fn generals_row(self, record: &Record) -> CheckRow {
        let (status, found) = match record.danger.faults().next() {
            Some(fault) => (Status::Fail(fault), self.reason(fault)),
            None if record.passes() => (Status::Pass, self.yes_or_no(true)),
            None => (Status::Skipped, self.words.word("record", "skipped")),
        };
        let name = self.words.word("record", "general").to_owned();
        CheckRow { check: "general", name, status: status.code(), found: found.to_owned() }
    }

    fn row(self, position: &Position, record: &Record, check: Check) -> CheckRow {
        let status = record.status(check);
        let verdict = self.yes_or_no(status == Status::Pass);
        let holds = |point: Option<Point>, holds: Option<Holds>, piece: Option<Piece>| {
            let state = self.words.word("record", holds.unwrap_or(Holds::Empty).name());
            let state = piece.map_or(state.to_owned(), |_| self.aside(state, self.piece(piece)));
            point.map_or(state.clone(), |point| self.pair(&point.to_string(), &state))
        };
        let (long, short) = record.mv.size();
        let between = || {
            record.mv.path(Kind::Chariot).filter_map(|point| {
                let piece = Some(position.at(point)?);
                Some(holds(Some(point), Some(Holds::of(piece, record.piece?)), piece))
            })
        };
        let found = match check {
            _ if status == Status::Skipped => self.words.word("record", "skipped").to_owned(),
            Check::Shape => self.aside(verdict, &format!("{long}+{short}")),
            Check::Path if record.between > 1 => self.words.list(between()),
            Check::Path => holds(record.via, record.via_holds(), record.on_via),
            Check::Destination => holds(record.mv.to(), record.destination_holds(), record.target),
            Check::Board | Check::Zone => verdict.to_owned(),
        };
        let name = self.check_name(check, record.piece.map(|piece| piece.kind)).to_owned();
        CheckRow { check: check.code(), name, status: status.code(), found }
    }

    /// Which generals a position lacks.
    pub(crate) fn missing_generals(self, position: &Position) -> String {
        let missing = position.missing_generals().map(|it| self.words.word(it.code(), "general"));
        self.pair(self.words.word("record", "missing"), &self.words.list(missing))
    }
}
