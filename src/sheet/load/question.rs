//! An exercise's questions, each read by its kind's `Form`, and their claims.

use super::fields::{KnownKeys, Reader};
use super::yaml::Node;
use crate::base::diagnostic::{Diagnostic, FileProblem, Phrase, Problem};
use crate::base::words::{Choice, comparable, items};
use crate::sheet::SheetProblem;
use crate::sheet::question::{
    Claimed, Fields, Form, MOVE_KEYS, Points, QuestionKind, Shape, Task, fault_in_game,
    note_in_game,
};
use crate::sheet::worksheet::{Claim, Question};
use crate::xiangqi::notation::{Written, read_points};
use crate::xiangqi::rules::{Kind, Move, Point, Position, Reason, Side};

/// What `expect` may say of a move beside a reason. Some YAML tools rewrite `no` as `false`.
pub(super) const RESULT_WORDS: [(&str, bool); 8] = [
    ("pass", true),
    ("fail", false),
    ("yes", true),
    ("no", false),
    ("can go", true),
    ("cannot go", false),
    ("true", true),
    ("false", false),
];
const MOST_QUESTIONS: usize = 1_000;

/// What an exercise's questions are read against.
pub(super) struct Setting {
    /// `None` after a fault in the position, so that one mistake is not reported many times.
    pub(super) position: Option<Position>,
    pub(super) side: Option<Side>,
    pub(super) side_to_move: Side,
}

/// One mapping, or one move that stands for a mapping.
pub(super) struct Item<'n> {
    pub(super) node: &'n Node,
    fields: KnownKeys<'n>,
    written: Option<&'n str>,
}

/// An item's keys, and an example of one.
type Outline = (&'static [&'static str], &'static str);

struct ItemReader<'a, 's> {
    reader: &'a mut Reader<'s>,
    item: &'a Item<'a>,
    setting: &'a Setting,
    form: &'static Form,
    asked: &'a [&'static str],
}

impl<'a> ItemReader<'a, '_> {
    fn required(&mut self, key: &'static str) -> Option<&'a Node> {
        let missing = SheetProblem::MissingKey { key, example: self.form.example };
        self.item.fields.get(key).or_else(|| self.reader.fail(self.item.node, missing))
    }
}

impl Fields for ItemReader<'_, '_> {
    fn position(&self) -> Option<&Position> {
        self.setting.position.as_ref()
    }

    fn asks(&self, part: &str) -> bool {
        self.asked.contains(&part)
    }

    fn has(&self, key: &str) -> bool {
        self.item.fields.get(key).is_some()
    }

    fn text(&mut self, key: &'static str, example: &'static str) -> Option<String> {
        let node = self.required(key)?;
        self.reader.scalar(node, example, |text| Ok(text.to_owned()))
    }

    fn side(&mut self, key: &'static str) -> Option<Side> {
        let node = self.required(key);
        self.reader.choice(node)
    }

    fn side_to_move(&self) -> Side {
        self.setting.side_to_move
    }

    fn flag(&mut self, key: &'static str) -> bool {
        self.reader.flag(self.item.fields.get(key)).unwrap_or(false)
    }

    fn count(&mut self, key: &'static str, most: usize) -> Option<usize> {
        let node = self.required(key);
        self.reader.number(node, 1, most as u64)
    }

    fn point(&mut self, key: &'static str) -> Option<Point> {
        let node = self.required(key)?;
        self.reader.scalar(node, "e4", str::parse)
    }

    fn points(&mut self, key: &'static str) -> Option<Vec<Point>> {
        let each =
            |text: &str| items(text).flat_map(str::split_whitespace).map(str::parse).collect();
        let nodes = self.required(key)?.items().iter();
        let lists: Vec<Option<Vec<Point>>> =
            nodes.map(|node| self.reader.scalar(node, "[b2, c4]", each)).collect();
        Some(lists.into_iter().collect::<Option<Vec<_>>>()?.concat())
    }

    fn mv(&mut self) -> Option<Move> {
        self.reader.mv(self.item, self.setting)
    }

    fn fail(&mut self, key: &str, problem: Diagnostic) -> Option<Vec<Task>> {
        self.reader.fail(self.item.fields.get(key).unwrap_or(self.item.node), problem)
    }
}

impl Reader<'_> {
    pub(super) fn questions(
        &mut self,
        kind: QuestionKind,
        node: &Node,
        ask: Option<&Node>,
        setting: &Setting,
    ) -> Vec<Question> {
        let form = kind.form();
        let known_errors = self.errors.len();
        let asked = ask.map(|ask| self.asked(ask, form)).filter(|asked| !asked.is_empty());
        let asked = asked.as_deref().unwrap_or(form.usual_parts);
        let items = match form.is_list {
            true => self.move_items(node, (form.keys, form.example)),
            false => Vec::from_iter(self.item(node, (form.keys, form.example))),
        };
        let mut questions = Vec::with_capacity(items.len());
        for item in &items {
            let slot = self.line(item.fields.get("slot"));
            let line = self.line_of(item.node);
            let tasks = (form.read)(&mut ItemReader { reader: self, item, setting, form, asked })
                .unwrap_or_default();
            let local = tasks.first().filter(|task| !task.knows_check());
            let mover = || local?.mover(setting.position.as_ref()?);
            let claims = match (form.shape, tasks.first()) {
                (Shape::Move, Some(task)) => self.puzzle_claims(*task, &item.fields, setting),
                _ => ["candidates", "expect", "via"]
                    .map(|key| self.claim(key, &item.fields, form.shape, &mover)),
            };
            for (task, place) in tasks.iter().zip(1..) {
                // Of two questions, the first is named after the claim that it holds.
                let is_last = place == tasks.len();
                let has_own_question =
                    |claim: &Claim| tasks.len() > 1 && claim.claimed.key() == tasks[0].code();
                let name = |slot| if is_last { slot } else { format!("{slot}-{}", task.code()) };
                let own = claims.iter().flatten().filter(|it| has_own_question(it) != is_last);
                let slot = slot.clone().map(name);
                let claims = own.cloned().collect();
                questions.push(Question { slot, claims, line, ..Question::new(*task) });
            }
        }
        let position = setting.position.as_ref().filter(|_| kind.knows_check());
        if let (Some(position), Some(first)) = (position, questions.first()) {
            let tasks = Vec::from_iter(questions.iter().map(|it| it.task));
            if let Some(problem) = fault_in_game(position, &tasks) {
                self.fail::<()>(node, problem);
            } else if let Some(note) = note_in_game(position, first.task) {
                self.note(node, "", note);
            }
        }
        if items.is_empty() && self.errors.len() == known_errors {
            self.fail::<()>(
                node,
                SheetProblem::EmptyList { key: kind.name(), example: form.example },
            );
        }
        questions
    }

    fn asked(&mut self, ask: &Node, form: &Form) -> Vec<&'static str> {
        let parts = || form.parts.iter().copied();
        let part = |word: &str| {
            let known = parts().find(|part| *part == comparable(word));
            let fix = || Phrase::suggest(word, parts());
            known.ok_or_else(|| SheetProblem::CannotAsk { text: word.into(), fix: fix() }.into())
        };
        let read = |item| self.scalar(item, form.parts[0], |text| items(text).map(part).collect());
        let lists: Vec<Option<Vec<&str>>> = ask.items().iter().map(read).collect();
        if lists.iter().all(|list| list.as_ref().is_some_and(Vec::is_empty)) {
            self.fail::<()>(ask, SheetProblem::EmptyList { key: "ask", example: form.parts[0] });
        }
        lists.into_iter().flatten().flatten().collect()
    }

    fn item<'n>(&mut self, node: &'n Node, (keys, example): Outline) -> Option<Item<'n>> {
        let fields = self.mapping(node, keys.iter().copied(), example)?;
        Some(Item { node, fields, written: None })
    }

    /// A list in which a text holds one or more moves.
    pub(super) fn move_items<'n>(&mut self, list: &'n Node, outline: Outline) -> Vec<Item<'n>> {
        let mut all = Vec::with_capacity(list.items().len());
        for node in list.items() {
            let written = |text| Item { node, fields: KnownKeys::default(), written: Some(text) };
            match node.text() {
                Some(text) => all.extend(items(text).take(MOST_QUESTIONS + 1).map(written)),
                None => all.extend(self.item(node, outline)),
            }
            if all.len() > MOST_QUESTIONS {
                self.fail::<()>(list, SheetProblem::TooManyQuestions);
                return Vec::new();
            }
        }
        all
    }

    fn claim(
        &mut self,
        key: &'static str,
        fields: &KnownKeys,
        shape: Shape,
        mover: &dyn Fn() -> Option<Kind>,
    ) -> Option<Claim> {
        let Some(node) = fields.get(key) else {
            return self.fail(fields.bare_key(key)?, SheetProblem::EmptyClaim { key });
        };
        let claimed = match (key, shape) {
            ("via", _) => Claimed::Via(self.unless_none(node, "none", str::parse)?),
            ("candidates", _) => Claimed::Candidates(self.points(node)),
            (_, Shape::Points) => Claimed::Points(self.points(node)),
            (_, Shape::Verdict(_)) => self.scalar(node, "pass", |it| read_verdict(it, mover))?,
            (_, Shape::Count) => Claimed::Moves(self.unless_none(node, "2", read_count)?),
            (_, Shape::Move | Shape::Unmarked) => return None,
        };
        Some(Claim { line: self.line_of(node), claimed })
    }

    fn points(&mut self, node: &Node) -> Points {
        let read = |item| self.unless_none(item, "[b2, c1]", read_points)?;
        node.items().iter().filter_map(read).flatten().collect()
    }

    pub(super) fn mv(&mut self, item: &Item, setting: &Setting) -> Option<Move> {
        match std::array::from_fn(|index| item.fields.get(MOVE_KEYS[index])) {
            _ if item.written.is_some() => self.written_move(item.node, item.written?, setting),
            [Some(written), None, None, None] => match written.text() {
                Some(text) => self.written_move(written, text, setting),
                None => self.wrong_type(written, "e4-f6"),
            },
            [None, Some(from), Some(to), None] => {
                let from: Point = self.scalar(from, "e4", str::parse)?;
                self.scalar(to, "f6", |to| match Written::read(&format!("{from}-{to}")) {
                    Ok(Written::Coordinates(mv)) => Ok(mv),
                    _ => to.parse().map(|to| Move::new(from, to)),
                })
            }
            [None, Some(from), None, Some(by)] => {
                let from = self.scalar(from, "e4", str::parse);
                let [files, ranks] = by.items() else { return self.wrong_type(by, "by: [1, -2]") };
                let [files, ranks] =
                    [files, ranks].map(|count| self.number(Some(count), -128, 127));
                Some(Move::by(from?, files?, ranks?))
            }
            _ => self.fail(item.node, SheetProblem::MoveMissing),
        }
    }

    pub(super) fn written_move(
        &mut self,
        node: &Node,
        text: &str,
        setting: &Setting,
    ) -> Option<Move> {
        let read = match (&setting.position, Written::read(text)) {
            (_, Ok(Written::Coordinates(mv))) => Ok(mv),
            (Some(position), _) => {
                let usual = position.read_move(text, setting.side);
                let vietnamese = position.read_vietnamese_move(text, setting.side);
                self.has_vietnamese_move |= usual != vietnamese;
                match (usual, vietnamese) {
                    (usual, vietnamese) if self.is_vietnamese => {
                        vietnamese.or_else(|error| usual.or(Err(error)))
                    }
                    (Err(_), vietnamese)
                        if vietnamese.is_ok() || Written::can_only_be_vietnamese(text) =>
                    {
                        SheetProblem::NeedsVietnamese { text: text.into() }.fail()
                    }
                    (usual, _) => usual,
                }
            }
            (None, Err(error)) if !Written::can_only_be_vietnamese(text) => Err(error),
            (None, _) => return None,
        };
        read.map_or_else(|error| self.fail(node, error.underlining(text)), Some)
    }

    fn unless_none<T>(
        &mut self,
        node: &Node,
        example: &'static str,
        read: fn(&str) -> Result<T, Diagnostic>,
    ) -> Option<Option<T>> {
        let is_none = |text: &str| text.len() > 3 && comparable(text) == "none";
        self.scalar(node, example, |text| (!is_none(text)).then(|| read(text)).transpose())
    }
}

fn read_verdict(text: &str, mover: &dyn Fn() -> Option<Kind>) -> Result<Claimed, Diagnostic> {
    if let Some(reason) = Reason::named(text) {
        return Ok(Claimed::Reason(reason));
    }
    let typed = comparable(text);
    match RESULT_WORDS.iter().find(|(word, _)| *word == typed) {
        Some((_, passes)) => Ok(Claimed::Passes(*passes)),
        None => {
            let reasons = mover().map_or(Reason::ALL.to_vec(), Kind::reasons);
            let codes = ["pass", "fail"].into_iter().chain(reasons.into_iter().map(Reason::code));
            FileProblem::UnknownValue { text: text.into(), fix: Phrase::suggest(text, codes) }
                .fail()
        }
    }
}

fn read_count(text: &str) -> Result<usize, Diagnostic> {
    comparable(text).parse().or_else(|_| SheetProblem::NotACount { text: text.into() }.fail())
}
