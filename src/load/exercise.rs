//! One exercise of a worksheet file: its position, the moves played first, and its texts.

use super::fields::Reader;
use super::question::Setting;
use super::yaml::{Node, Value};

use crate::notation::{add_pieces, read_fen};
use crate::rules::{Move, Oddity, Position};
use crate::words::{Choice, ReadError, join};
use crate::worksheet::{Exercise, QuestionKind};

pub(super) const EXERCISE_KEYS: [&str; 17] = [
    "id",
    "title",
    "pieces",
    "fen",
    "side",
    "any_placement",
    "after",
    "ask",
    "question",
    "lesson",
    "explanation",
    "slot",
    "proposals",
    "destinations",
    "attackers",
    "block",
    "route",
];

impl Reader<'_> {
    pub(super) fn exercise(&mut self, node: &Node, default_id: &str) -> Option<Exercise> {
        let [
            id,
            title,
            pieces,
            fen,
            side,
            any_placement,
            after,
            ask,
            wording,
            lesson,
            explanation,
            slot,
            kinds @ ..,
        ] = self.fields(node, &EXERCISE_KEYS, ("an exercise", "{pieces: e4 rH, proposals: [e4-f6]}"))?;
        let start = self.position(node, pieces, fen);
        if let (Some(start), Some(given), None | Some(false)) =
            (&start, pieces.or(fen), self.flag(any_placement))
        {
            self.note_placement(given, start);
        }
        let mut setting = Setting { position: start.clone(), side: self.choice(side), ask };
        let after = self.play(after, &mut setting);

        let mut asked = QuestionKind::ALL.iter().zip(kinds).filter_map(|(kind, node)| Some((*kind, node?)));
        let mut questions = match (asked.next(), asked.next()) {
            (Some((kind, node)), None) => self.questions(kind, node, &setting),
            (Some((one, _)), Some((other, node))) => {
                let message = format!("the exercise has both `{}` and `{}`", one.name(), other.name());
                self.fail(node, message, "an exercise has one question kind; make a second exercise")
            }
            (None, _) => {
                let kinds = join(QuestionKind::ALL.iter().map(|kind| kind.name()), ", ");
                self.fail(node, "the exercise asks no question", format!("add one of {kinds}"))
            }
        }
        .unwrap_or_default();
        if let (Some(slot), [only]) = (self.line(slot), questions.as_mut_slice()) {
            only.slot.get_or_insert(slot);
        }
        let mut exercise = Exercise {
            id: self.line(id).unwrap_or_else(|| default_id.to_owned()),
            title: self.plain(title),
            wording: self.markdown(wording),
            lesson: self.plain(lesson),
            explanation: self.markdown(explanation),
            start: start.unwrap_or_default(),
            after,
            position: setting.position.unwrap_or_default(),
            questions,
        };
        exercise.label_questions();
        Some(exercise)
    }

    fn position(&mut self, exercise: &Node, pieces: Option<&Node>, fen: Option<&Node>) -> Option<Position> {
        match (pieces, fen) {
            (Some(pieces), None) => {
                let known_faults = self.faults.len();
                let mut position = Position::default();
                for item in pieces.items() {
                    match &item.value {
                        Value::Text(text) => {
                            self.add_pieces(&mut position, item, text);
                        }
                        _ => drop(self.wrong_type::<()>(item, "pieces", "pieces: e4 rH, f4 bS")),
                    }
                }
                (self.faults.len() == known_faults).then_some(position)
            }
            (None, Some(fen)) => self.scalar(fen, "4k4/9/9/9/9/9/9/9/9/3K5", |text| Ok(read_fen(text)?.0)),
            (Some(_), Some(fen)) => {
                self.fail(fen, "the exercise has both `pieces` and `fen`", "keep one of them")
            }
            (None, None) => {
                self.fail(exercise, "the exercise has no position", "add `pieces: e4 rH, f4 bS`, or `fen:`")
            }
        }
    }

    fn add_pieces(&mut self, position: &mut Position, node: &Node, text: &str) {
        let before = position.clone();
        let mut errors = add_pieces(position, text);
        // YAML joins the lines of a text with spaces, where the author may have meant a piece on each.
        if !errors.is_empty()
            && let Some((lines, _)) = self.as_typed(node).filter(|(lines, _)| lines.contains('\n'))
        {
            *position = before;
            errors = add_pieces(position, lines);
        }
        self.faults.extend(errors.into_iter().map(|error| (node.at, error)));
    }

    fn note_placement(&mut self, node: &Node, position: &Position) {
        for (point, note) in placement_notes(position) {
            let help = "if that is meant, add `any_placement: true` to the exercise";
            self.notes.push((node.at, ReadError::new(note, help).at(&point)));
        }
    }

    /// Plays the moves of `after`. One that cannot be played leaves the position unknown.
    fn play(&mut self, after: Option<&Node>, setting: &mut Setting) -> Vec<Move> {
        let mut played = Vec::new();
        for item in after.map_or(&[][..], Node::items) {
            let mut play = |reader: &mut Self, read: Option<Move>, setting: &mut Setting| {
                let checked = setting.position.take().zip(read);
                setting.position = checked.and_then(|(position, mv)| {
                    let record = position.check(mv);
                    if !record.passes() {
                        let message = format!("this move in `after` fails with {}", record.reason().code());
                        return reader.fail(item, message, "a move that is really played must pass; to ask about this one, put it under `proposals`");
                    }
                    played.push(mv);
                    Some(position.after(mv))
                });
            };
            match item.text() {
                Some(text) => crate::words::items(text).for_each(|text| {
                    let read = self.written_move(item, text, setting);
                    play(self, read, setting);
                }),
                None => {
                    let read = self.move_mapping(item, setting);
                    play(self, read, setting);
                }
            }
        }
        played
    }
}

/// For each piece that no game could put where it is: its point, and a note for the author.
pub(crate) fn placement_notes(position: &Position) -> impl Iterator<Item = (String, String)> {
    position.oddities().map(|(point, piece, oddity)| {
        let (side, kind) = (["Red", "Black"][piece.side as usize], piece.kind.code());
        let note = match oddity {
            Oddity::Unreachable => format!("no game could put {side}'s {kind} on {point}"),
            Oddity::OneTooMany => {
                format!("{side}'s {kind} on {point} is one too many: a side has {}", piece.kind.supply())
            }
            Oddity::SharedFile => format!(
                "no game could put {side}'s {kind} on {point}, just ahead of another before the river"
            ),
        };
        (point.to_string(), note)
    })
}
