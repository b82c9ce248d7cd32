//! One exercise of a worksheet file: its position, the moves played first, and its texts.

use std::sync::LazyLock;

use super::fields::{KnownKeys, Reader};
use super::question::Setting;
use super::yaml::Node;
use crate::base::diagnostic::Diagnostic;
use crate::base::words::Choice;
use crate::sheet::SheetProblem;
use crate::sheet::question::{MOVE_KEYS, QuestionKind};
use crate::sheet::worksheet::{Exercise, Placeholder, Text};
use crate::xiangqi::notation::{add_pieces, read_fen};
use crate::xiangqi::rules::{Move, Oddity, Point, Position, Side};

pub(super) const EXERCISE_EXAMPLE: &str = "- {pieces: e4 rH, proposals: [e4-f6]}";
const FEN_EXAMPLE: &str = "4k4/9/9/9/9/9/9/9/9/3K5";
pub(super) const MOST_LINES: u64 = 20;

/// Which boards an exercise with `after` draws.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Show {
    After,
    Both,
}

pub(super) fn exercise_keys() -> impl Iterator<Item = &'static str> + Clone {
    const COMMON: &str = "id title pieces fen side any_placement after show ask question lines lesson explanation slot";
    // Split once: the keys are searched for every key of every exercise.
    static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| COMMON.split(' ').collect());
    KEYS.iter().copied().chain(QuestionKind::names())
}

fn both(one: &'static str, other: &'static str) -> SheetProblem {
    SheetProblem::BothKeys { one, other }
}

fn misplaced(_: &Placeholder, typed: &str) -> Option<SheetProblem> {
    Some(SheetProblem::PlaceholderMisplaced { text: typed.into() })
}

impl Reader<'_> {
    pub(super) fn exercise(&mut self, node: &Node, default_id: String) -> Option<Exercise> {
        self.exercise_or_example(node, default_id, false)
    }

    pub(super) fn example(&mut self, node: Option<&Node>) -> Option<Exercise> {
        self.exercise_or_example(node?, "example".to_owned(), true)
    }

    fn exercise_or_example(
        &mut self,
        node: &Node,
        default_id: String,
        is_example: bool,
    ) -> Option<Exercise> {
        let fields = self.mapping(node, exercise_keys(), EXERCISE_EXAMPLE)?;
        let first_error = self.errors.len();
        let start = self.position(&fields);
        let given = fields.get("pieces").or(fields.get("fen"));
        let any_placement = self.flag(fields.get("any_placement")).unwrap_or(false);
        if let (Some(start), Some(given), false) = (&start, given, any_placement) {
            placement_notes(start)
                .for_each(|(point, note)| self.note(given, &point.to_string(), note));
        }
        let side = self.choice(fields.get("side"));
        let in_fen = fields.get("fen").and_then(|fen| read_fen(fen.text()?).ok());
        let side_to_move = in_fen.map_or(Side::Red, |(_, side)| side);
        let mut setting = Setting { position: start.clone(), side, side_to_move };
        let after = fields.get("after").map(|list| self.play(list, &mut setting));

        let ask = fields.get("ask");
        let kinds = QuestionKind::ALL.iter();
        let mut asked = kinds.filter_map(|kind| Some((*kind, fields.get(kind.name())?)));
        let questions = match (asked.next(), asked.next()) {
            (Some((kind, node)), None) => Some(self.questions(kind, node, ask, &setting)),
            (Some((one, _)), Some((other, at))) => self.fail(at, both(one.name(), other.name())),
            (None, _) => {
                self.fail(node, SheetProblem::NoQuestion { kinds: QuestionKind::names().collect() })
            }
        };
        let mut questions = questions.unwrap_or_default();
        let may_be_empty = fields.get(QuestionKind::Find.name()).is_some()
            && after.is_none()
            && !questions.iter().any(|it| it.task.needs_pieces());
        if given.is_none() && !may_be_empty {
            self.fail::<()>(node, SheetProblem::NoPosition);
            self.errors[first_error..].rotate_right(1);
        }
        if let (Some(slot), [only]) = (self.line(fields.get("slot")), questions.as_mut_slice()) {
            only.slot.get_or_insert(slot);
        }
        let is_sound = self.errors.len() == first_error;
        let show = fields.get("show");
        let shows_start = self.choice(show) == Some(Show::Both);
        if let Some(show) =
            show.filter(|_| shows_start && is_sound && after.iter().all(Vec::is_empty))
        {
            self.fail::<()>(show, SheetProblem::NothingBefore);
        }
        let mut exercise = Exercise {
            id: self.line(fields.get("id")).unwrap_or(default_id),
            title: self.heading(fields.get("title")),
            wording: self.markdown(fields.get("question")),
            lesson: self.plain(fields.get("lesson")),
            explanation: self.markdown(fields.get("explanation")),
            lines: self.number(fields.get("lines"), 0, MOST_LINES).unwrap_or(0),
            shows_start,
            origin: None,
            side,
            any_placement,
            start: start.unwrap_or_default(),
            after: after.unwrap_or_default(),
            position: setting.position.unwrap_or_default(),
            questions,
        };
        exercise.label_questions();
        if is_sound && exercise.has_prose() {
            self.check_placeholders(&exercise, &fields, is_example);
        }
        Some(exercise)
    }

    /// A worked example is printed with its answer, so its question may give that away.
    fn check_placeholders(&mut self, exercise: &Exercise, fields: &KnownKeys, is_example: bool) {
        let texts = [
            ("question", &exercise.wording, !is_example),
            ("lesson", &exercise.lesson, false),
            ("explanation", &exercise.explanation, false),
        ];
        for (key, text, is_unsolved) in texts {
            self.refuse_placeholders(fields.get(key), text, |placeholder, typed| {
                let text = typed.into();
                if is_unsolved && placeholder.tells_answer(exercise) {
                    Some(SheetProblem::PlaceholderTells { text })
                } else {
                    let is_unfilled = placeholder.filler(exercise).is_none();
                    is_unfilled.then_some(SheetProblem::PlaceholderUnfilled { text })
                }
            });
        }
    }

    fn refuse_placeholders(
        &mut self,
        node: Option<&Node>,
        text: &Text,
        fault: impl Fn(&Placeholder, &str) -> Option<SheetProblem>,
    ) {
        let Some(node) = node else { return };
        let languages = node.entries().unwrap_or_default().iter().map(|(_, value)| value);
        for version in text.versions() {
            for placeholder in Placeholder::all_in(version) {
                let typed = &version[placeholder.span.clone()];
                let is_its_own = |it: &&Node| it.text().map(str::trim) == Some(version);
                let place = languages.clone().find(is_its_own).unwrap_or(node);
                if let Some(problem) = fault(&placeholder, typed) {
                    self.fail::<()>(place, Diagnostic::from(problem).underlining(typed));
                }
            }
        }
    }

    /// A title, which has no exercise's values to fill in.
    pub(super) fn heading(&mut self, node: Option<&Node>) -> Text {
        let text = self.plain(node);
        self.refuse_placeholders(node, &text, misplaced);
        text
    }

    pub(super) fn intro(&mut self, node: Option<&Node>) -> Text {
        let text = self.markdown(node);
        self.refuse_placeholders(node, &text, misplaced);
        text
    }

    fn position(&mut self, fields: &KnownKeys) -> Option<Position> {
        match (fields.get("pieces"), fields.get("fen")) {
            (Some(pieces), None) => {
                let mut position = Position::default();
                let known_errors = self.errors.len();
                for item in pieces.items() {
                    match item.text() {
                        Some(text) => self.add_pieces(&mut position, item, text),
                        None => _ = self.wrong_type::<()>(item, "pieces: e4 rH, f4 bS"),
                    }
                }
                (self.errors.len() == known_errors).then_some(position)
            }
            (None, Some(fen)) => self.scalar(fen, FEN_EXAMPLE, |text| Ok(read_fen(text)?.0)),
            (Some(_), Some(fen)) => self.fail(fen, both("pieces", "fen")),
            (None, None) => None,
        }
    }

    fn add_pieces(&mut self, position: &mut Position, node: &Node, text: &str) {
        let before = position.clone();
        let mut errors = add_pieces(position, text);
        // YAML joins the lines of a text with spaces, where the author may have meant a piece on each.
        let lines = self.source.text[node.span.clone()].trim_matches(['"', '\'']);
        if !errors.is_empty() && lines.contains('\n') {
            *position = before;
            errors = add_pieces(position, lines);
        }
        self.errors.extend(errors.into_iter().map(|error| error.at(node.span.start)));
    }

    /// Plays the moves of `after`. One that cannot be played leaves the position unknown.
    fn play(&mut self, list: &Node, setting: &mut Setting) -> Vec<Move> {
        let mut played = Vec::new();
        for item in self.move_items(list, (MOVE_KEYS, "e4-f6")) {
            let read = self.mv(&item, setting);
            setting.position = setting.position.take().zip(read).and_then(|(position, mv)| {
                played.push(mv);
                setting.side_to_move =
                    position.at(mv.from()).map_or(Side::Red, |it| it.side.other());
                let reason = position.check(mv).reason();
                let fails = SheetProblem::PlayedMoveFails { reason: reason.code() };
                reason.passes().then(|| position.after(mv)).or_else(|| self.fail(item.node, fails))
            });
        }
        played
    }
}

/// For each piece that no game could put where it is: its point, and a note for the author.
pub(crate) fn placement_notes(position: &Position) -> impl Iterator<Item = (Point, SheetProblem)> {
    position.oddities().map(|(at, odd, oddity)| {
        let side = odd.side.into();
        let piece = odd.kind.into();
        let point = at.to_string();
        let supply = odd.kind.supply();
        let note = match oddity {
            Oddity::Unreachable => SheetProblem::Unreachable { side, piece, point },
            Oddity::OneTooMany => SheetProblem::OneTooMany { side, piece, point, supply },
            Oddity::SharedFile => SheetProblem::SharedFile { side, piece, point },
        };
        (at, note)
    })
}
