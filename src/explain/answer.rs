//! Computed answers: in short, and with their reasons.

use super::Voice;
use crate::rules::{Kind, Position, Reason, Record};
use crate::words::join;
use crate::worksheet::{Solution, Task};

impl Voice<'_> {
    /// The answer as a student would give it, with no reason.
    pub(crate) fn answer(self, solution: &Solution) -> String {
        match solution {
            Solution::Record(record) => self.yes_or_no(record.passes()).to_owned(),
            Solution::Points(points) => self.words.list(points),
            Solution::Route(Some(moves)) => moves.len().to_string(),
            Solution::Route(None) => self.words.word("answer", "cannot").to_owned(),
        }
    }

    /// Why that is the answer, a line at a time.
    pub(crate) fn reasons(self, position: &Position, task: Task) -> Vec<String> {
        let records = task.records(position);
        let word = |key: &str| self.words.word("why", key).to_owned();
        let line = |record: &Record| {
            let verdict = self
                .aside(&self.in_coordinates().write(position, record.mv), self.yes_or_no(record.passes()));
            self.pair(&verdict, &self.why(record))
        };
        match task {
            Task::Proposal(..) => records.iter().map(|record| self.why(record)).collect(),
            Task::Candidates(_) => {
                let shape =
                    task.subject_kind(position).map(|kind| self.words.word("shape", kind.code()).to_owned());
                vec![self.words.sentences(shape.into_iter().chain([word("candidates")]))]
            }
            Task::Destinations(_) => self.destinations(&records),
            Task::Attackers(_) if records.is_empty() => vec![word("no-enemies")],
            Task::Attackers(_) => {
                // On a full board, only the pieces that come close are worth a line.
                let few = records.len() <= 4 || !records.iter().any(Record::is_candidate);
                records.iter().filter(|record| few || record.is_candidate()).take(8).map(line).collect()
            }
            Task::Block(mv) => records.iter().map(|record| self.blocking(position, record, mv)).collect(),
            Task::Route(from, to) if from == to => vec![word("route-here")],
            Task::Route(from, to) if records.is_empty() => {
                vec![self.words.say(
                    "why",
                    "route-none",
                    &[("piece", &self.piece(position.at(from))), ("to", &to)],
                )]
            }
            Task::Route(from, _) => {
                let stops = std::iter::once(from).chain(records.iter().filter_map(|record| record.mv.to()));
                vec![self.words.say("why", "route", &[("route", &join(stops, " → "))])]
            }
        }
    }

    /// The captures and the candidates that fail; those with the same explanation share a line.
    fn destinations(self, records: &[Record]) -> Vec<String> {
        let mut lines: Vec<(Vec<String>, String)> = Vec::new();
        for record in records.iter().filter(|record| record.reason() != Reason::Clear) {
            let (point, why) = (self.point_or_none(record.mv.to()), self.why(record));
            match lines.iter_mut().find(|(_, known)| *known == why) {
                Some((points, _)) => points.push(point),
                None => lines.push((vec![point], why)),
            }
        }
        lines.into_iter().map(|(points, why)| self.pair(&self.words.list(points), &why)).collect()
    }

    fn blocking(self, position: &Position, record: &Record, mv: crate::rules::Move) -> String {
        let kind = record.piece.map_or(Kind::Soldier, |piece| piece.kind);
        let key = match kind {
            _ if mv.path(kind).all(|point| position.at(point).is_some()) => "block-none".to_owned(),
            Kind::Cannon if record.target.is_some() => "block-screen".to_owned(),
            _ => format!("block-{}", super::record::travel(kind)),
        };
        self.about(record, "why", &key)
    }
}
