//! The five question kinds of a worksheet file, and their claims.

use super::fields::Reader;
use super::yaml::{Node, Value};
use crate::notation::{Written, read_points};
use crate::rules::{Move, Point, Position, Reason, Side};
use crate::words::{Choice, ReadError, comparable, items, quote, suggest};
use crate::worksheet::{Ask, Claim, Claimed, Points, Question, QuestionKind, Task};

pub(super) const MOVE_KEYS: [&str; 4] = ["move", "from", "to", "by"];
pub(super) const PROPOSAL_KEYS: [&str; 7] = ["move", "from", "to", "by", "expect", "via", "slot"];
pub(super) const DESTINATIONS_KEYS: [&str; 4] = ["from", "candidates", "expect", "slot"];
pub(super) const ATTACKERS_KEYS: [&str; 3] = ["of", "expect", "slot"];
pub(super) const BLOCK_KEYS: [&str; 6] = ["move", "from", "to", "by", "expect", "slot"];
pub(super) const ROUTE_KEYS: [&str; 4] = ["from", "to", "expect", "slot"];

/// What an exercise's questions are read against.
pub(super) struct Setting<'n> {
    /// `None` after a fault in the position, so that one mistake is not reported many times.
    pub(super) position: Option<Position>,
    pub(super) side: Option<Side>,
    pub(super) ask: Option<&'n Node<'n>>,
}

impl Reader<'_> {
    pub(super) fn questions(
        &mut self,
        kind: QuestionKind,
        node: &Node,
        setting: &Setting,
    ) -> Option<Vec<Question>> {
        if !matches!(kind, QuestionKind::Proposals | QuestionKind::Destinations) {
            self.asked(setting, ["answer"]);
        }
        match kind {
            QuestionKind::Proposals => self.proposals(node, setting),
            QuestionKind::Destinations => self.destinations(node, setting),
            QuestionKind::Attackers => self.attackers(node, setting).map(|only| vec![only]),
            QuestionKind::Block => self.block(node, setting).map(|only| vec![only]),
            QuestionKind::Route => self.route(node, setting).map(|only| vec![only]),
        }
    }

    /// Which of `parts` the exercise's `ask` lists, if it has one.
    fn asked<const N: usize>(&mut self, setting: &Setting, parts: [&str; N]) -> Option<[bool; N]> {
        let ask = setting.ask?;
        let mut asked = [false; N];
        for item in ask.items() {
            self.scalar(item, parts[0], |text| {
                items(text).try_for_each(|word| {
                    let index = parts.iter().position(|part| *part == comparable(word)).ok_or_else(|| {
                        ReadError::new(
                            format!("this kind of question cannot ask for {}", quote(word)),
                            suggest(word, &parts),
                        )
                    })?;
                    asked[index] = true;
                    Ok(())
                })
            });
        }
        if ask.items().iter().all(|item| item.text().is_some_and(|text| items(text).next().is_none())) {
            return self.fail(ask, "`ask` is empty", suggest("", &parts));
        }
        asked.contains(&true).then_some(asked)
    }

    fn question(
        &mut self,
        node: &Node,
        task: Task,
        slot: Option<&Node>,
        claims: [Option<Claim>; 2],
    ) -> Question {
        let mut kept = Vec::with_capacity(claims.iter().flatten().count());
        kept.extend(claims.into_iter().flatten());
        Question {
            slot: self.line(slot),
            claims: kept,
            line: self.source.line(node.at),
            ..Question::new(task)
        }
    }

    fn claim(&mut self, node: Option<&Node>, read: fn(&str) -> Result<Claimed, ReadError>) -> Option<Claim> {
        let claimed = self.scalar(node?, "none", read)?;
        Some(Claim { line: self.source.line(node?.at), claimed })
    }

    fn points_claim(&mut self, node: Option<&Node>, wrap: fn(Points) -> Claimed) -> Option<Claim> {
        let read = |text: &str| if is_none(text) { Ok(Points::new()) } else { read_points(text) };
        let points =
            node?.items().iter().filter_map(|item| self.scalar(item, "[b2, c1]", read)).flatten().collect();
        Some(Claim { line: self.source.line(node?.at), claimed: wrap(points) })
    }

    fn proposals(&mut self, list: &Node, setting: &Setting) -> Option<Vec<Question>> {
        let ask = self.asked(setting, ["result", "reason", "via"]);
        let ask = ask.map_or_else(Ask::default, |[result, reason, via]| Ask { result, reason, via });
        let known_faults = self.faults.len();
        let mut questions = Vec::with_capacity(list.items().len());
        for node in list.items() {
            if let Value::Text(text) = &node.value {
                for text in items(text) {
                    let mv = self.written_move(node, text, setting);
                    questions.extend(
                        mv.map(|mv| self.question(node, Task::Proposal(mv, ask), None, [None, None])),
                    );
                }
            } else if let Some([written, from, to, by, expect, via, slot]) =
                self.fields(node, &PROPOSAL_KEYS, ("a proposal", "{move: e4-f6, expect: clear}"))
            {
                let mv = self.move_fields(node, [written, from, to, by], setting);
                let claims = [self.claim(expect, read_verdict), self.claim(via, read_via)];
                questions.extend(mv.map(|mv| self.question(node, Task::Proposal(mv, ask), slot, claims)));
            }
        }
        if questions.is_empty() && self.faults.len() == known_faults && setting.position.is_some() {
            return self.fail(list, "`proposals` is empty", "add a move, such as `proposals: [e4-f6]`");
        }
        Some(questions)
    }

    fn destinations(&mut self, node: &Node, setting: &Setting) -> Option<Vec<Question>> {
        let [from, candidates, expect, slot] =
            self.fields(node, &DESTINATIONS_KEYS, ("a `destinations` question", "{from: e4}"))?;
        let candidates = self.points_claim(candidates, Claimed::Candidates);
        let expect = self.points_claim(expect, Claimed::Points);
        let asked = self.asked(setting, ["candidates", "answer"]);
        let from = self.occupied(node, "from", from, setting)?;
        Some(match asked {
            Some([true, true]) => {
                let mut first = self.question(node, Task::Candidates(from), slot, [candidates, None]);
                first.slot = first.slot.map(|slot| slot + "-candidates");
                vec![first, self.question(node, Task::Destinations(from), slot, [expect, None])]
            }
            Some([true, false]) => {
                vec![self.question(node, Task::Candidates(from), slot, [candidates, expect])]
            }
            _ => vec![self.question(node, Task::Destinations(from), slot, [candidates, expect])],
        })
    }

    fn attackers(&mut self, node: &Node, setting: &Setting) -> Option<Question> {
        let [of, expect, slot] =
            self.fields(node, &ATTACKERS_KEYS, ("an `attackers` question", "{of: d4}"))?;
        let claim = self.points_claim(expect, Claimed::Points);
        let of = self.occupied(node, "of", of, setting)?;
        Some(self.question(node, Task::Attackers(of), slot, [claim, None]))
    }

    fn block(&mut self, node: &Node, setting: &Setting) -> Option<Question> {
        let [written, from, to, by, expect, slot] =
            self.fields(node, &BLOCK_KEYS, ("a `block` question", "{move: e4-f6}"))?;
        let claim = self.points_claim(expect, Claimed::Points);
        let mv = self.move_fields(node, [written, from, to, by], setting)?;
        let record = setting.position.as_ref()?.check(mv);
        if !record.passes() {
            let message = format!(
                "this move already fails with {}, so there is nothing to block",
                record.reason().code()
            );
            return self.fail(written.unwrap_or(node), message, "`block` asks about a move that passes");
        }
        Some(self.question(node, Task::Block(mv), slot, [claim, None]))
    }

    fn route(&mut self, node: &Node, setting: &Setting) -> Option<Question> {
        let [from, to, expect, slot] =
            self.fields(node, &ROUTE_KEYS, ("a `route` question", "{from: a0, to: c4}"))?;
        let claim = self.claim(expect, read_count);
        let (from, to) = (self.occupied(node, "from", from, setting), self.point(node, "to", to));
        Some(self.question(node, Task::Route(from?, to?), slot, [claim, None]))
    }

    fn point(&mut self, parent: &Node, key: &str, node: Option<&Node>) -> Option<Point> {
        match node {
            Some(node) => self.scalar(node, "e4", str::parse),
            None => {
                self.fail(parent, format!("`{key}` is missing"), format!("add a point, such as `{key}: e4`"))
            }
        }
    }

    fn occupied(
        &mut self,
        parent: &Node,
        key: &str,
        node: Option<&Node>,
        setting: &Setting,
    ) -> Option<Point> {
        let point = self.point(parent, key, node)?;
        match &setting.position {
            Some(position) if position.at(point).is_none() => self.fail(
                node?,
                format!("no piece stands on {point}"),
                format!("the pieces are {}", quote(&position.to_string())),
            ),
            _ => Some(point),
        }
    }

    pub(super) fn written_move(&mut self, node: &Node, text: &str, setting: &Setting) -> Option<Move> {
        let read = match (&setting.position, Written::read(text)) {
            (_, Ok(Written::Coordinates(mv))) => Ok(mv),
            (Some(position), Ok(written)) => {
                written.resolve(text, position, setting.side, |mv| position.check(mv).passes())
            }
            (None, Ok(_)) => return None,
            (_, Err(error)) => Err(error),
        };
        self.accept(node, read.map_err(|error| error.at(text)))
    }

    /// A move given as a mapping with no claims.
    pub(super) fn move_mapping(&mut self, node: &Node, setting: &Setting) -> Option<Move> {
        let fields = self.fields(node, &MOVE_KEYS, ("a move", "e4-f6"))?;
        self.move_fields(node, fields, setting)
    }

    fn move_fields(&mut self, node: &Node, fields: [Option<&Node>; 4], setting: &Setting) -> Option<Move> {
        match fields {
            [Some(written), None, None, None] => match written.text() {
                Some(text) => self.written_move(written, text, setting),
                None => self.wrong_type(written, "a move", "e4-f6"),
            },
            [None, from @ Some(_), Some(to), None] => {
                let from = self.point(node, "from", from)?;
                self.scalar(to, "f6", |to| match Written::read(&format!("{from}-{to}")) {
                    Ok(Written::Coordinates(mv)) => Ok(mv),
                    _ => to.parse().map(|to| Move::new(from, to)),
                })
            }
            [None, from @ Some(_), None, Some(by)] => {
                let from = self.point(node, "from", from);
                let [files, ranks] = by.items() else {
                    return self.wrong_type(by, "files and ranks", "by: [1, -2]");
                };
                let help = "`by` counts files to the right and ranks up, from -128 to 127";
                let (files, ranks) = (self.number(Some(files), help), self.number(Some(ranks), help));
                Some(Move::by(from?, files?, ranks?))
            }
            _ => self.fail(
                node,
                "the move is missing or given twice",
                "give `move`, or `from` with either `to` or `by`",
            ),
        }
    }
}

fn is_none(text: &str) -> bool {
    text.len() > 3 && comparable(text) == "none"
}

fn read_verdict(text: &str) -> Result<Claimed, ReadError> {
    if let Some(reason) = Reason::named(text) {
        return Ok(Claimed::Reason(reason));
    }
    match comparable(text).as_str() {
        "pass" => Ok(Claimed::Passes(true)),
        "fail" => Ok(Claimed::Passes(false)),
        _ => {
            let known: Vec<&str> =
                ["pass", "fail"].into_iter().chain(Reason::ALL.iter().map(|it| it.code())).collect();
            Err(ReadError::new(
                format!("{} is not a result or a reason code", quote(text)),
                suggest(text, &known),
            ))
        }
    }
}

fn read_via(text: &str) -> Result<Claimed, ReadError> {
    Ok(Claimed::Via(if is_none(text) { None } else { Some(text.parse()?) }))
}

fn read_count(text: &str) -> Result<Claimed, ReadError> {
    let error = |_| {
        ReadError::new(format!("{} is not a number of moves", quote(text)), "write a whole number, or `none`")
    };
    Ok(Claimed::Moves(if is_none(text) { None } else { Some(comparable(text).parse().map_err(error)?) }))
}
