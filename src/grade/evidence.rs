//! How probable one sheet's answers are under each set of misconceptions, and under guessing.
//!
//! Every answer follows the student's rules but for a slip, at a rate that is not known.

use std::sync::Arc;

use super::Mark;
use super::prevalence::Chances;
use crate::question::{Answer, Misconception, Response, Solution};
use crate::words::Choice;

/// Each rate of slips, and the share of students who have it. Many make none.
const SLIP_RATES: [(f64, f64); 7] = [
    (0.001, 0.46),
    (0.05, 0.09),
    (0.1, 0.09),
    (0.15, 0.09),
    (0.2, 0.09),
    (0.25, 0.09),
    (0.3, 0.09),
];
/// The shares of students who answer at random, and who tick Yes (or No) throughout.
const RANDOM: f64 = 0.07;
const ALL_THE_SAME: f64 = 0.03;
const GUESSERS: f64 = RANDOM + 2.0 * ALL_THE_SAME;
/// The chance of one particular wrong reason, leg or number, and of one wrong point.
const DETAIL: f64 = 0.15;
/// The same for leaving a point out where it takes a search to find, as a mate does.
const OVERLOOKED: f64 = 0.5;
const MOST_AT_ONCE: usize = 3;

#[derive(Debug)]
pub(super) struct Evidence {
    /// The misconceptions that some answer speaks for or against.
    pub(super) trials: Vec<Trial>,
    /// Sets of those, with the chance of the answers in any one unit.
    fits: Vec<(Vec<Misconception>, f64)>,
    /// The same for a student who guesses.
    guess: f64,
}

#[derive(Debug)]
pub(super) struct Trial {
    pub(super) belief: Misconception,
    /// The places of the mistakes that it explains.
    pub(super) shown: Vec<usize>,
    pub(super) contradicted: usize,
    /// The first of those mistakes.
    pub(super) board: Option<Arc<Mark>>,
}

/// One answer, held against the one that some rules give.
#[derive(Clone, Copy, PartialEq)]
struct Fit {
    is_slip: bool,
    /// The chance of its details, once it is known whether it is a slip.
    details: f64,
}

impl Fit {
    fn of(mark: &Mark, expected: &Answer) -> Self {
        let (is_slip, details) = match (&mark.response, expected) {
            (Response::Given(Answer::Verdict(given)), Answer::Verdict(expected)) => {
                let parts = [
                    given.reason.map(|it| {
                        let is_true = |reason| {
                            mark.truth
                                .record()
                                .is_some_and(|all| all.right_reasons().contains(&reason))
                        };
                        Some(it) == expected.reason
                            || (is_true(it) && expected.reason.is_some_and(is_true))
                    }),
                    given.via.map(|it| Some(it) == expected.via),
                ];
                let is_slip = given.result().is_some_and(|it| Some(it) != expected.passes);
                // A wrong result takes its reason with it.
                let details = parts.iter().flatten().map(|agrees| match (is_slip, agrees) {
                    (true, _) => 2.0 * DETAIL,
                    (false, true) => 1.0,
                    (false, false) => DETAIL,
                });
                (is_slip, details.product())
            }
            (Response::Given(Answer::Points(given)), Answer::Points(expected)) => {
                let wrong = given.symmetric_difference(expected).count();
                let is_overlooked = mark.question.task.knows_check() && given.is_subset(expected);
                let each = if is_overlooked { OVERLOOKED } else { DETAIL };
                (wrong > 0, each.powi(wrong.min(4) as i32))
            }
            (Response::Given(given), _) if given != expected => (true, 2.0 * DETAIL),
            (Response::Marked(is_right), _) => {
                // A teacher may or may not cross a right result that has a wrong reason.
                let score = |parts| expected.score(&mark.truth, parts);
                let is_slip = match is_right {
                    true => score(crate::question::Ask::RESULT) < 1.0,
                    false => score(mark.parts) == 1.0,
                };
                (is_slip, 1.0)
            }
            _ => (false, 1.0),
        };
        Self { is_slip, details }
    }

    fn beats(self, other: Self) -> bool {
        (!self.is_slip, self.details) > (!other.is_slip, other.details)
    }
}

/// The logarithm of the chance of these answers, over every rate of slips.
fn log_chance(fits: impl Iterator<Item = Fit>) -> f64 {
    let (mut slips, mut kept, mut details) = (0.0, 0.0, 0.0);
    for fit in fits {
        *(if fit.is_slip { &mut slips } else { &mut kept }) += 1.0;
        details += if fit.details < 1.0 { fit.details.ln() } else { 0.0 };
    }
    let at = |(rate, share): (f64, f64)| share.ln() + slips * rate.ln() + kept * (1.0 - rate).ln();
    details + log_sum(&SLIP_RATES.map(at))
}

fn log_sum(logs: &[f64]) -> f64 {
    let most = logs.iter().copied().fold(f64::MIN, f64::max);
    most + logs.iter().map(|it| (it - most).exp()).sum::<f64>().ln()
}

/// One answered question, and how it fits each set of the misconceptions that change its answer.
struct Witness<'a> {
    place: usize,
    mark: &'a Mark,
    misled_by: Vec<Misconception>,
    fits: Vec<(Vec<Misconception>, Fit)>,
}

impl<'a> Witness<'a> {
    fn new((place, mark): (usize, &'a Mark)) -> Self {
        let (task, position, truth) =
            (mark.question.task, &mark.position, Answer::from(&mark.truth));
        let (mut misled_by, mut fits) = (Vec::new(), vec![(Vec::new(), Fit::of(mark, &truth))]);
        // Searching again for a tour or a route is slow, and another piece's rule changes nothing.
        let mover = task.mover(position);
        for belief in Misconception::ALL.iter().filter(|it| it.bears_on(task, mover)) {
            let theirs = Answer::from(&Misconception::solve(&[*belief], task, position));
            if theirs != truth {
                misled_by.push(*belief);
                fits.push((vec![*belief], Fit::of(mark, &theirs)));
            }
        }
        Self { place, mark, misled_by, fits }
    }

    fn fit(&mut self, beliefs: &[Misconception]) -> Fit {
        let held = || beliefs.iter().filter(|it| self.misled_by.contains(it));
        if let Some((_, fit)) = self.fits.iter().find(|(known, _)| held().eq(known)) {
            return *fit;
        }
        let (held, Mark { question, position, .. }) = (Vec::from_iter(held().copied()), self.mark);
        let fit = Fit::of(
            self.mark,
            &Answer::from(&Misconception::solve(&held, question.task, position)),
        );
        self.fits.push((held, fit));
        fit
    }

    /// The result that the student gave for a move.
    fn ticked(&self) -> Option<bool> {
        match (&self.mark.response, &self.mark.truth) {
            (Response::Given(Answer::Verdict(given)), _) => given.result(),
            (Response::Marked(is_right), Solution::Record(record)) => {
                Some(*is_right == record.passes())
            }
            _ => None,
        }
    }

    /// The fit to a student who ticks `always`, or else anything.
    fn guessed(&self, always: Option<bool>) -> (Option<bool>, f64) {
        let details = match &self.mark.response {
            Response::Given(Answer::Verdict(given)) => (2.0 * DETAIL)
                .powi(i32::from(given.reason.is_some()) + i32::from(given.via.is_some())),
            // With so few pieces, a child who is lost still lands near the answer.
            Response::Given(Answer::Points(_)) if self.mark.question.task.knows_check() => {
                let Fit { is_slip, details } = Fit::of(self.mark, &Answer::from(&self.mark.truth));
                details * if is_slip { 0.75 } else { 0.25 }
            }
            Response::Given(Answer::Points(_)) => DETAIL * DETAIL / 2.0,
            Response::Given(Answer::Moves(_)) => 0.2,
            _ if self.ticked().is_some() => 1.0,
            _ if self.mark.is_right() => 0.1,
            _ => 0.9,
        };
        match (self.ticked(), always) {
            (Some(ticked), Some(always)) => (Some(ticked != always), details),
            (Some(_), None) => (None, details / 2.0),
            (None, _) => (None, details),
        }
    }
}

fn log_chance_of_guess(witnesses: &[Witness]) -> f64 {
    let ways = [(None, RANDOM), (Some(true), ALL_THE_SAME), (Some(false), ALL_THE_SAME)];
    log_sum(&ways.map(|(always, share)| {
        let guesses = || witnesses.iter().map(|it| it.guessed(always));
        let ticks =
            guesses().filter_map(|(is_slip, _)| Some(Fit { is_slip: is_slip?, details: 1.0 }));
        (share / GUESSERS).ln() + log_chance(ticks) + guesses().map(|it| it.1.ln()).sum::<f64>()
    }))
}

impl Evidence {
    /// From the chance of each misconception before these answers, that after them, and that of a guess.
    pub(super) fn weighed(&self, before: &Chances) -> (Chances, f64) {
        let odds = before.map(|chance| chance / (1.0 - chance));
        let mut held = [0.0; Misconception::ALL.len()];
        let (mut total, mut guessed) = (0.0, 0.0);
        for (set, fit) in &self.fits {
            let prior: f64 = set.iter().map(|it| odds[*it as usize]).product();
            let weight = prior * ((1.0 - GUESSERS) * fit + GUESSERS * self.guess);
            set.iter().for_each(|it| held[*it as usize] += weight);
            total += weight;
            guessed += prior * GUESSERS * self.guess;
        }
        (held.map(|weight| weight / total), guessed / total)
    }

    pub(super) fn of(marks: &[Mark]) -> Self {
        let answered = marks.iter().enumerate().filter(|it| it.1.response != Response::Unanswered);
        let mut witnesses = Vec::from_iter(answered.map(Witness::new));
        let trial = |belief: &Misconception| {
            let (mut shown, mut contradicted) = (Vec::new(), 0);
            for witness in witnesses.iter_mut().filter(|it| it.misled_by.contains(belief)) {
                let (with, without) = (witness.fit(&[*belief]), witness.fit(&[]));
                shown.extend(
                    (with.beats(without) && !witness.mark.is_right()).then_some(witness.place),
                );
                contradicted += usize::from(without.beats(with));
            }
            let board = shown.first().map(|place| Arc::new(marks[*place].clone()));
            (shown.len() + contradicted > 0).then_some(Trial {
                belief: *belief,
                shown,
                contradicted,
                board,
            })
        };
        let trials = Vec::from_iter(Misconception::ALL.iter().filter_map(trial));
        let mut sets: Vec<Vec<Misconception>> = vec![Vec::new()];
        for Trial { belief, .. } in &trials {
            let has_room = |set: &&Vec<Misconception>| {
                set.len() < MOST_AT_ONCE
                    && !(belief.is_about_leg() && set.iter().any(|it| it.is_about_leg()))
            };
            sets.extend(Vec::from_iter(
                sets.iter().filter(has_room).map(|set| [&set[..], &[*belief]].concat()),
            ));
        }
        let guess = log_chance_of_guess(&witnesses);
        let without_any = log_chance(witnesses.iter_mut().map(|it| it.fit(&[])));
        let log = |set: &Vec<Misconception>| {
            let fits = Vec::from_iter(witnesses.iter_mut().map(|it| it.fit(set)));
            let slips = fits.iter().filter(|it| it.is_slip).count();
            // A rule about check changes so many answers that it half fits any poor paper.
            let is_loose = 5 * slips > fits.len() && set.iter().any(|it| it.is_about_check());
            let log = log_chance(fits.into_iter());
            if is_loose { log.min(without_any) } else { log }
        };
        let logs = Vec::from_iter(sets.iter().map(log));
        let unit = logs.iter().copied().fold(guess, f64::max);
        let fits = sets.into_iter().zip(logs.iter().map(|it| (it - unit).exp())).collect();
        Self { trials, fits, guess: (guess - unit).exp() }
    }
}
