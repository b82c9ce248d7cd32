//! The kinds of question. Each has one file, which implements `Asks` and gives a `Form`; the rest
//! of the program knows only the few shapes that an answer can have.

mod answer;
mod attackers;
mod block;
mod captures;
mod claim;
mod destinations;
mod escapes;
mod find;
mod form;
mod free;
mod in_game;
mod key_answer;
mod mates;
mod misconception;
mod outlook;
mod proposal;
mod protectors;
mod read;
mod route;
mod scene;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod tour;
mod turn;

use std::collections::BTreeSet;
use std::ops::Deref;

use strum::{IntoStaticStr, VariantArray};

pub(crate) use answer::{Answer, Ask, Response, Shape, Solution, Verdict};
pub(crate) use attackers::Attackers;
pub(crate) use block::Block;
pub(crate) use captures::Captures;
pub(crate) use claim::Claimed;
pub(crate) use destinations::Destinations;
pub(crate) use escapes::{Escapes, WayOut};
pub(crate) use find::{Find, Named};
pub(crate) use form::{Facts, Fields, Form, FormValue, MOVE_KEYS, move_facts};
pub(crate) use free::Free;
pub(crate) use in_game::{fault_in_game, note_in_game};
pub(crate) use key_answer::KeyAnswer;
pub(crate) use mates::Mates;
pub(crate) use misconception::Misconception;
use outlook::Outlook;
pub(crate) use proposal::Proposal;
pub(crate) use protectors::Protectors;
pub(crate) use read::Read;
pub(crate) use route::Route;
pub(crate) use scene::{Scene, Showing, Target};
pub(crate) use solve::{Solve, Study};
pub(crate) use tour::Tour;

use crate::base::catalog::Fillers;
use crate::base::words::Choice;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::rules::{Kind, Move, Point, Position, Record, Side};

pub(crate) type Points = BTreeSet<Point>;

/// A way of checking one move: the true rules, or a student's faulty ones.
pub(crate) type Judge<'a> = &'a dyn Fn(&Position, Move) -> Record;

/// The key under which an exercise asks its questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum QuestionKind {
    Proposals,
    Destinations,
    Attackers,
    Block,
    Route,
    Find,
    Captures,
    Protectors,
    Read,
    Tour,
    Legal,
    Escapes,
    Mates,
    Free,
    Solve,
}

impl QuestionKind {
    /// Those that the local check answers. The rest stand on the standard rules.
    pub(crate) const LOCAL: &[Self] = Self::ALL.split_at(Self::Legal as usize).0;

    pub(crate) fn knows_check(self) -> bool {
        !Self::LOCAL.contains(&self)
    }

    pub(crate) fn form(self) -> &'static Form {
        match self {
            Self::Proposals => &proposal::FORM,
            Self::Destinations => &destinations::FORM,
            Self::Attackers => &attackers::FORM,
            Self::Block => &block::FORM,
            Self::Route => &route::FORM,
            Self::Find => &find::FORM,
            Self::Captures => &captures::FORM,
            Self::Protectors => &protectors::FORM,
            Self::Read => &read::FORM,
            Self::Tour => &tour::FORM,
            Self::Legal => &proposal::LEGAL,
            Self::Escapes => &escapes::FORM,
            Self::Mates => &mates::FORM,
            Self::Free => &free::FORM,
            Self::Solve => &solve::FORM,
        }
    }
}

/// Where a child answers. On paper she circles and ticks, and on a screen she taps and moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Medium {
    Paper,
    Screen,
}

impl Medium {
    /// The key, in the catalog's `ask` section, of a question's few words.
    pub(crate) fn key(self, name: &str) -> String {
        format!("{}-{name}", if self == Self::Paper { "short" } else { "screen" })
    }
}

/// One question about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Proposal(Proposal),
    Destinations(Destinations),
    Attackers(Attackers),
    Block(Block),
    Route(Route),
    Find(Find),
    Captures(Captures),
    Protectors(Protectors),
    Read(Read),
    Tour(Tour),
    Escapes(Escapes),
    Mates(Mates),
    Free(Free),
    Solve(Solve),
    Study(Study),
}

impl Deref for Task {
    type Target = dyn Asks;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Proposal(it) => it,
            Self::Destinations(it) => it,
            Self::Attackers(it) => it,
            Self::Block(it) => it,
            Self::Route(it) => it,
            Self::Find(it) => it,
            Self::Captures(it) => it,
            Self::Protectors(it) => it,
            Self::Read(it) => it,
            Self::Tour(it) => it,
            Self::Escapes(it) => it,
            Self::Mates(it) => it,
            Self::Free(it) => it,
            Self::Solve(it) => it,
            Self::Study(it) => it,
        }
    }
}

/// What each kind of question does. The defaults suit a question about the one move in `aim`.
pub(crate) trait Asks {
    /// The point of the piece that the question is about.
    fn subject(&self) -> Option<Point> {
        self.aim().map(|mv| mv.from())
    }

    /// The move, or the way to a point, that the diagram marks.
    fn aim(&self) -> Option<Move> {
        None
    }

    /// The points that the diagram puts a star on.
    fn stars(&self) -> Points {
        Points::new()
    }

    /// The move that the question gives only in writing.
    fn written(&self) -> Option<Move> {
        None
    }

    /// Whether its exercise must give a position.
    fn needs_pieces(&self) -> bool {
        true
    }

    /// With `code`, what a sheet's code is made from. Saved answer tables depend on every byte.
    fn signature(&self) -> String;

    /// The keys and values that ask this in a worksheet file.
    fn given(&self) -> Facts {
        self.aim().map(move_facts).unwrap_or_default()
    }

    /// What the exercise's `ask` lists for it.
    fn asked(&self) -> Vec<&'static str> {
        vec!["answer"]
    }

    /// What JSON shows beside the answer.
    fn facts(&self, _: &Position) -> Facts {
        self.given()
    }

    /// The answer, reached through `judge` alone so that a misconception can be run on it.
    fn solve_by(&self, position: &Position, judge: Judge) -> Solution;

    /// The same for a student whose `outlook` on check may be wrong too.
    fn solve_as(&self, position: &Position, judge: Judge, _: Outlook) -> Solution {
        self.solve_by(position, judge)
    }

    /// Whose turn it is, in a question that knows about check.
    fn turn(&self, _: &Position) -> Option<Side> {
        None
    }

    fn solve(&self, position: &Position) -> Solution {
        self.solve_by(position, &Position::check)
    }

    /// The true claim of the same sort as an author's.
    fn truth(&self, position: &Position, like: &Claimed) -> Claimed {
        like.by(self.solve(position))
    }

    /// The true records of the moves that explain the answer.
    fn records(&self, position: &Position) -> Vec<Record> {
        Vec::from_iter(self.aim().map(|mv| position.check(mv)))
    }

    /// The kind of piece whose move it tests, if it tests just one's.
    fn mover(&self, position: &Position) -> Option<Kind> {
        position.at(self.subject()?).map(|piece| piece.kind)
    }

    /// The question as a sentence. It never holds the answer.
    fn ask(&self, explainer: Explainer, position: &Position) -> String;

    /// The question in a few words, where the catalog's sentence has something to fill in.
    fn ask_briefly(&self, _: Explainer, _: &Position, _: Medium) -> Option<String> {
        None
    }

    /// Why the answer is what it is, a line at a time.
    fn why(&self, explainer: Explainer, position: &Position) -> Vec<String>;

    /// Where to look before a second try.
    fn hint(&self, explainer: Explainer, position: &Position) -> String {
        let key = self.mover(position).map_or("no-piece", Kind::code);
        explainer.words.word("hint", key).to_owned()
    }

    /// Why a point is or is not part of the answer, and the move that shows it.
    fn probe(
        &self,
        explainer: Explainer,
        position: &Position,
        point: Point,
    ) -> (String, Option<Record>) {
        try_move(explainer, position, Move::new(self.subject().unwrap_or(point), point))
    }

    /// Draws the answer on a scene in which this is question number `index`.
    fn reveal(&self, scene: &mut Scene, index: usize);
}

impl Task {
    pub(crate) fn kind(self) -> QuestionKind {
        match self {
            Self::Proposal(it) if it.in_game => QuestionKind::Legal,
            Self::Proposal(_) => QuestionKind::Proposals,
            Self::Destinations(_) => QuestionKind::Destinations,
            Self::Attackers(_) => QuestionKind::Attackers,
            Self::Block(_) => QuestionKind::Block,
            Self::Route(_) => QuestionKind::Route,
            Self::Find(_) => QuestionKind::Find,
            Self::Captures(_) => QuestionKind::Captures,
            Self::Protectors(_) => QuestionKind::Protectors,
            Self::Read(_) => QuestionKind::Read,
            Self::Tour(_) => QuestionKind::Tour,
            Self::Escapes(_) => QuestionKind::Escapes,
            Self::Mates(_) => QuestionKind::Mates,
            Self::Free(_) => QuestionKind::Free,
            Self::Solve(_) | Self::Study(_) => QuestionKind::Solve,
        }
    }

    /// What templates and catalogs call it.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Proposal(_) => "proposal",
            Self::Study(_) => "study",
            Self::Destinations(it) if it.shape_alone => "candidates",
            _ => self.kind().name(),
        }
    }

    pub(crate) fn knows_check(self) -> bool {
        self.kind().knows_check()
    }

    /// Whose move it is, where the question says or depends on that.
    pub(crate) fn side_to_move(self, position: &Position) -> Option<Side> {
        match self {
            Self::Captures(Captures(side)) => Some(side),
            Self::Read(Read(mv)) => position.at(mv.from()).map(|piece| piece.side),
            _ => self.turn(position),
        }
    }

    pub(crate) fn shape(self) -> Shape {
        match self {
            Self::Proposal(it) => Shape::Verdict(it.ask),
            Self::Study(_) => Shape::Unmarked,
            _ => self.kind().form().shape,
        }
    }

    pub(crate) fn puzzle(self) -> Option<Solve> {
        if let Self::Solve(puzzle) = self { Some(puzzle) } else { None }
    }

    pub(crate) fn proposal(self) -> Option<Proposal> {
        if let Self::Proposal(proposal) = self { Some(proposal) } else { None }
    }
}

fn points_where(keep: impl Fn(Point) -> bool) -> Solution {
    Solution::Points(Point::all().filter(|point| keep(*point)).collect())
}

/// The signature of a question about a move; one about a point is a move that stays put.
fn move_signature(mv: Move, asked: u8) -> String {
    let (files, ranks) = mv.displacement();
    format!("{} {files} {ranks} {asked}", mv.from())
}

fn try_move(explainer: Explainer, position: &Position, mv: Move) -> (String, Option<Record>) {
    tried(explainer, position.check(mv))
}

fn tried(explainer: Explainer, record: Record) -> (String, Option<Record>) {
    let sentence = explainer.pair(explainer.yes_or_no(record.passes()), &explainer.why(&record));
    (sentence, Some(record).filter(Record::is_candidate))
}

/// The catalog's question about the piece on a point. `detail` is its move or its destination.
fn ask_about(
    explainer: Explainer,
    position: &Position,
    key: &str,
    from: Point,
    detail: &str,
) -> String {
    let piece = explainer.piece(position.at(from));
    let fillers: &Fillers =
        &[("piece", &piece), ("from", &from), ("move", &detail), ("to", &detail)];
    explainer.words.say("ask", key, fillers)
}
