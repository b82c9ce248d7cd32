//! The pages that a class keeps: the seven pieces, how they move, and the set-up.

use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::diagram::{Look, Subjects, Surface};
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::sheet::question::{Ask, Proposal, Scene, Task};
use crate::sheet::window::Window;
use crate::sheet::worksheet::{Handout, SheetFile};
use crate::xiangqi::notation::OPENING_FEN;
use crate::xiangqi::rules::{Kind, Move, Piece, Point, Position, Side};

/// In the order in which they are taught.
const KINDS: [Kind; 7] = [
    Kind::Chariot,
    Kind::Soldier,
    Kind::Horse,
    Kind::Cannon,
    Kind::General,
    Kind::Advisor,
    Kind::Elephant,
];

/// What every handout is made of.
#[derive(Serialize)]
pub(super) struct HandoutView {
    pieces: Vec<PieceView>,
    empty_board: Value,
    opening: Value,
    facing: Value,
    facing_rule: Value,
}

#[derive(Serialize)]
struct PieceView {
    name: Value,
    red: Value,
    black: Value,
    /// How many each side has.
    count: usize,
    rule: Value,
    moves: Value,
}

#[derive(Serialize)]
struct HandoutPage {
    #[serde(flatten)]
    heading: Heading,
    which: &'static str,
    handout: HandoutView,
}

/// Some pieces, the one that moves, and where it tries to go.
fn moves_of(kind: Kind) -> (&'static str, &'static str, &'static str) {
    match kind {
        Kind::Chariot => ("e3 rR, g3 bH", "e3", "e5 e1 c3 g3"),
        Kind::Soldier => ("e5 rS", "e5", "e6 d5 f5 e4"),
        Kind::Horse => ("e3 rH, f3 bS", "e3", "d5 f5 c4 c2 d1 f1 g4"),
        Kind::Cannon => ("e1 rC, e3 rS, e5 bR", "e1", "e5 c1 g1"),
        Kind::General => ("e1 rG", "e1", "e2 e0 d1 f1"),
        Kind::Advisor => ("e1 rA", "e1", "d2 f2 d0 f0"),
        Kind::Elephant => ("e2 rE, f3 bS", "e2", "c4 c0 g0 g4"),
    }
}

impl Renderer {
    /// In the language and look of a sheet.
    pub(crate) fn handout(
        &self,
        handout: Handout,
        like: &SheetFile,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let view = HandoutPage {
            heading: self.heading(like),
            which: handout.name(),
            handout: self.childs_page(&like.sheet, Markup::Html).handout(),
        };
        self.templates.render("handout.html", &view, KINDS.len(), out)
    }
}

impl Page<'_> {
    pub(super) fn handout(self) -> HandoutView {
        let opening: Position = OPENING_FEN.parse().unwrap_or_default();
        let words = self.explainer.words;
        let piece = |kind: Kind| {
            let [red, black] = [Side::Red, Side::Black].map(|side| Piece::new(side, kind));
            let (pieces, from, ends) = moves_of(kind);
            PieceView {
                name: self.paragraph(words.word("kind", kind.code())),
                red: Value::from_safe_string(self.look.piece(red)),
                black: Value::from_safe_string(self.look.piece(black)),
                count: opening.points_of(red).count(),
                rule: self.prose(words.word("rule", kind.code())),
                moves: self.picture_of_moves(pieces, from, ends),
            }
        };
        let whole = |position: &Position| {
            // An empty board has its river named in the page's language.
            let river_name = position.pieces().next().is_some();
            let look = Look { surface: Surface::BesideBoxes, river_name, ..self.look.snug() };
            let alt = self.describe_position(position);
            Value::from_safe_string(look.draw(&Scene::asking(position, &[]), &alt).svg())
        };
        HandoutView {
            pieces: KINDS.map(piece).into(),
            empty_board: whole(&Position::default()),
            opening: whole(&opening),
            facing: self.picture_of_moves("d1 rG, e8 bG", "d1", "e1"),
            facing_rule: self.prose(words.word("handout", "facing")),
        }
    }

    fn picture_of_moves(self, pieces: &str, from: &str, ends: &str) -> Value {
        let position: Position = pieces.parse().unwrap_or_default();
        let in_game = position.missing_generals().next().is_none();
        let task = |to: &str| {
            let mv = Move::new(from.parse().ok()?, to.parse().ok()?);
            Some((Task::Proposal(Proposal { mv, ask: Ask::RESULT, in_game }), String::new()))
        };
        let tasks = Vec::from_iter(ends.split(' ').filter_map(task));
        // The picture is of one piece, which needs no pointer.
        let scene = Scene { subjects: Vec::new(), ..Scene::answered(&position, &tasks) };
        let place = |point: Point| (point.file(), point.rank());
        let middle = from.parse().map(place).unwrap_or_default();
        let reach = [(middle.0 - 2, middle.1 - 1), (middle.0 + 2, middle.1 + 1)];
        let look = Look {
            window: Window::round(position.pieces().map(|it| place(it.0)).chain(reach)),
            surface: Surface::BesideBoxes,
            subjects: Subjects::Named,
            river_name: false,
            ..self.look.snug()
        };
        Value::from_safe_string(
            look.draw(&scene, &self.describe_position(&position)).trimmed().svg(),
        )
    }
}
