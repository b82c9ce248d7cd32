//! An exercise's questions, worded from their data, and their answers in short.

use crate::base::words::Choice;
use crate::sheet::question::{Solution, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Filler, Placeholder, Text, Worksheet};
use crate::xiangqi::rules::Position;

impl<'a> Explainer<'a> {
    /// The answer as a student would give it, with no reason.
    pub(crate) fn answer(self, solution: &Solution) -> String {
        match solution {
            Solution::Record(record) => self.result(record.passes()).to_owned(),
            Solution::Points(points) => self.words.list(points),
            Solution::Route(Some(moves)) => moves.len().to_string(),
            Solution::Route(None) => self.words.word("answer", "cannot").to_owned(),
        }
    }

    /// One of an exercise's texts, with its placeholders filled in.
    pub(crate) fn filled(self, exercise: &Exercise, text: &Text) -> Option<String> {
        let source = text.get(self.words.lang)?;
        let mut filled = String::new();
        let mut copied = 0;
        for placeholder in Placeholder::all_in(source) {
            let Some(filler) = placeholder.filler(exercise) else { continue };
            filled += &source[copied..placeholder.span.start];
            filled += &match filler {
                Filler::Point(point) => point.to_string(),
                Filler::Piece(piece) => self.piece(Some(piece)).to_owned(),
                Filler::Reason(reason) => self.reason(reason).to_owned(),
                Filler::Answer(solution) => self.answer(&solution),
            };
            copied = placeholder.span.end;
        }
        Some(filled + &source[copied..])
    }

    /// How to read a sheet's boards: which way they run, and whether they are partial.
    pub(crate) fn conventions(self, sheet: &Worksheet) -> String {
        let missing = || sheet.exercises.iter().map(|it| it.position.missing_generals().count());
        let partial = if missing().all(|count| count == 2) {
            Some(self.words.word("page", "partial"))
        } else {
            missing().any(|count| count > 0).then(|| self.words.word("page", "some-partial"))
        };
        let orientation = self.words.word("record", "orientation");
        self.words.sentences([orientation].into_iter().chain(partial).map(str::to_owned))
    }

    /// Which of a sheet's questions know about check.
    pub(crate) fn footer(self, sheet: &Worksheet) -> String {
        const MOST_IDS: usize = 8;
        let knowing = sheet.exercises.iter().filter(|it| it.knows_check());
        let ids = Vec::from_iter(knowing.map(|it| &it.id));
        if (1..=MOST_IDS).contains(&ids.len()) && ids.len() < sheet.exercises.len() {
            return self.words.say("page", "footer-mixed", &[("ids", &self.words.list(ids))]);
        }
        self.footer_of_all([sheet]).to_owned()
    }

    /// The same for several sheets, on which one question may have different numbers.
    pub(crate) fn footer_of_all<'s>(
        self,
        sheets: impl IntoIterator<Item = &'s Worksheet>,
    ) -> &'a str {
        let exercises = sheets.into_iter().flat_map(|sheet| &sheet.exercises);
        let mut kinds = exercises.map(Exercise::knows_check);
        let key = match kinds.next().unwrap_or(false) {
            first if kinds.any(|it| it != first) => "footer-some",
            true => "footer-game",
            false => "footer",
        };
        self.words.word("page", key)
    }

    /// The question that heads an exercise; `None` where each part has a question of its own.
    pub(crate) fn ask_exercise(self, exercise: &Exercise) -> Option<String> {
        let first = exercise.questions.first()?.task;
        if exercise.questions.len() == 1 {
            return Some(first.ask(self, &exercise.position));
        }
        let from = first.proposal()?.mv.from();
        let has_one_mover = exercise.proposals().all(|(_, mv)| mv.from() == from);
        let piece = exercise.position.at(from).filter(|_| has_one_mover);
        let key = match piece {
            _ if first.knows_check() => "all-legal",
            Some(_) => "proposals",
            None => "any-proposals",
        };
        Some(self.words.say("ask", key, &[("piece", &self.piece(piece))]))
    }

    /// The question in a few words, for young children.
    pub(crate) fn ask_briefly(self, position: &Position, task: Task) -> String {
        let key = if task.proposal().is_some() { task.kind().name() } else { task.code() };
        let fixed = || self.words.word("ask", &format!("short-{key}")).to_owned();
        task.ask_briefly(self, position).unwrap_or_else(fixed)
    }

    /// Where a question's stars are, if it has any.
    pub(crate) fn stars(self, task: Task) -> Option<String> {
        let stars = Some(task.stars()).filter(|stars| !stars.is_empty())?;
        Some(self.words.say("alt", "stars", &[("points", &self.words.list(stars))]))
    }

    /// The moves of `after`, each written in the position that it was played in.
    pub(crate) fn played(self, exercise: &Exercise) -> Option<String> {
        let moves = exercise.after.iter().scan(exercise.start.clone(), |now, mv| {
            Some(self.write(&std::mem::replace(now, now.after(*mv)), *mv))
        });
        (!exercise.after.is_empty()).then(|| self.words.list(moves))
    }

    pub(crate) fn after(self, exercise: &Exercise) -> Option<String> {
        let key = if exercise.shows_start { "before-and-after" } else { "after" };
        self.played(exercise).map(|moves| self.words.say("ask", key, &[("moves", &moves)]))
    }
}
