//! The practice page as a server shares it: a question's answer is sent only once it is finished.

use std::io::Write;

use serde::Serialize;

use super::{
    Asked, Marker, Places, PracticePrompt, QuestionData, Solved, asked, in_order, write_practice,
};
use crate::base::diagnostic::Error;
use crate::mark::grade::{Attempt, Mark, Score};
use crate::mark::tables::stored;
use crate::render::tries::{self, Movers, TriedMove};
use crate::render::{Renderer, explain};
use crate::sheet::question::{Answer, Response, Solution};
use crate::sheet::worksheet::{PublicNames, SheetFile};

/// One child at work on a sheet.
pub(crate) struct Sitting {
    pub(crate) file: SheetFile,
    /// For each question.
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) score: Score,
    /// `ASSIGNMENT/STUDENT`, by their keys.
    pub(crate) name: String,
}

#[derive(Serialize)]
struct State {
    #[serde(flatten)]
    prompt: PracticePrompt,
    #[serde(flatten)]
    solved: Option<Solved>,
    /// Which of a puzzle's first moves may be played.
    movers: Option<Movers>,
    strings: Vec<String>,
    tries: Vec<Try>,
    /// The whole sheet's score, as the teacher has it at this moment.
    result: String,
}

#[derive(Serialize)]
struct Try {
    answer: Vec<String>,
    score: f64,
    hint: String,
    slips: Vec<String>,
    /// What a puzzle's board does with the move.
    played: Option<TriedMove>,
}

impl Asked<'_> {
    fn state(self, attempt: &Attempt, score: Score) -> State {
        let explainer = self.page.explainer;
        let mut strings = Places::new();
        let QuestionData { prompt, solved, .. } = self.data(&mut strings);
        let play = solved.play.clone().unwrap_or_default();
        let (solved, strings) = attempt.is_finished().then(|| (solved, in_order(strings))).unzip();
        let slips = |mark: &Mark| {
            let has_wrong_result = match (&mark.response, &mark.truth) {
                (Response::Given(Answer::Verdict(given)), Solution::Record(record)) => {
                    given.has_wrong_result(record)
                }
                _ => false,
            };
            let reminder = explain::reminder(explainer, &mark.position, mark.question.task)
                .filter(|_| has_wrong_result);
            explain::slips(explainer, mark).into_iter().chain(reminder.map(str::to_owned)).collect()
        };
        let tried = |mark: &Mark| Try {
            answer: stored(&mark.response).split(' ').map(str::to_owned).collect(),
            // Until then, a part of a mark would say how near it was.
            score: if solved.is_some() { mark.score } else { 0.0 },
            hint: explain::hint(explainer, mark),
            slips: if solved.is_some() { slips(mark) } else { Vec::new() },
            played: match mark.response {
                Response::Given(Answer::Played(step)) => tries::tried(&play, step).cloned(),
                _ => None,
            },
        };
        let tries = attempt.tries().iter().map(tried).collect();
        let result = match score.state.has_score() {
            true => score.text(explainer.words),
            false => String::new(),
        };
        let movers =
            self.question.task.puzzle().map(|it| tries::unsolved(it, &self.exercise.position));
        State { prompt, solved, movers, strings: strings.unwrap_or_default(), tries, result }
    }
}

impl Sitting {
    /// One question as the page's script takes it.
    pub(crate) fn question(&self, renderer: &Renderer, place: usize) -> serde_json::Value {
        serde_json::json!(
            asked(renderer, &self.file.sheet)
                .nth(place)
                .map(|it| it.state(&self.attempts[place], self.score))
        )
    }

    pub(crate) fn page(
        &self,
        renderer: &Renderer,
        names: &PublicNames,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let questions = asked(renderer, &self.file.sheet)
            .zip(&self.attempts)
            .map(|(it, attempt)| it.state(attempt, self.score));
        write_practice(
            renderer,
            &self.file,
            names,
            questions.collect(),
            Marker::Server { outbox: self.name.clone() },
            out,
        )
    }
}
