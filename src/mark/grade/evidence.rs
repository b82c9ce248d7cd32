//! How probable one sheet's answers are under each set of misconceptions, and under guessing.
//!
//! Every answer follows the student's rules but for a slip, at a rate that is not known. A student's
//! manner is to slip seldom, now and then or often, or else to guess.

use std::sync::Arc;

use super::Mark;
use super::prevalence::Chances;
use crate::base::words::Choice;
use crate::sheet::question::{Answer, Ask, Misconception, Points, Response, Solution, Task};

const FEWEST_GUESSES: usize = 4;

/// For each manner but guessing: its rates of slips, and the share of those students who have each.
/// Many make none.
const SLIP_RATES: [&[(f64, f64)]; GUESSING] = [
    &[(0.001, 0.72), (0.05, 0.14), (0.1, 0.14)],
    &[(0.15, 0.5), (0.2, 0.5)],
    &[(0.25, 0.5), (0.3, 0.5)],
];
/// The place of guessing among the manners, after those that follow rules.
pub(super) const GUESSING: usize = 3;
/// The share of students with each manner, in a class of which nothing is known.
pub(super) const USUAL_MANNERS: Manners = [0.556, 0.157, 0.157, GUESSERS];
/// The shares of students who answer at random, and who tick Yes (or No) throughout.
const RANDOM: f64 = 0.07;
const ALL_THE_SAME: f64 = 0.03;
const GUESSERS: f64 = RANDOM + 2.0 * ALL_THE_SAME;
/// The chance of one particular wrong reason, leg or number, and of one wrong point.
const DETAIL: f64 = 0.15;
/// The same for leaving a point out where it takes a search to find, as a mate does.
const OVERLOOKED: f64 = 0.5;
/// The share of teachers who cross a wrong reason, and of those who do not.
const STRICT_TEACHERS: f64 = 0.5;
const MOST_AT_ONCE: usize = 3;

pub(super) type Manners = [f64; GUESSING + 1];

#[derive(Debug)]
pub(super) struct Evidence {
    /// The misconceptions that some answer speaks for or against.
    pub(super) trials: Vec<Trial>,
    /// Whether there are enough answers to call them guesses, and one says something false, and does
    /// not just leave something out.
    pub(super) may_be_guesses: bool,
    /// Sets of those misconceptions, with the chance of the answers in each manner, in any one unit.
    fits: Vec<(Vec<Misconception>, [f64; GUESSING])>,
    /// The same for a student who guesses.
    guess: f64,
}

/// What one student's answers make probable.
pub(super) struct Weighed {
    /// That the student follows each misconception. One who guesses follows none.
    pub(super) followed: Chances,
    pub(super) manners: Manners,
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
    /// Whether the teacher crossed it, if these rules give its result for a wrong reason.
    is_crossed: Option<bool>,
}

impl Fit {
    fn of(mark: &Mark, expected: &Answer) -> Self {
        let mut is_crossed = None;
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
                if let Some(details) = chance_of_loose_fit(mark, given, expected) {
                    return Self { is_slip: false, details, is_crossed };
                }
                let wrong = given.symmetric_difference(expected).count();
                let is_overlooked = mark.question.task.knows_check() && given.is_subset(expected);
                let each = if is_overlooked { OVERLOOKED } else { DETAIL };
                (wrong > 0, each.powi(wrong.min(4) as i32))
            }
            (Response::Given(given), _) if given != expected => (true, 2.0 * DETAIL),
            (Response::Marked(is_right), _) => {
                let score = |parts| expected.score(&mark.truth, parts);
                let [has_result, has_all] = [Ask::RESULT, mark.parts].map(|it| score(it) == 1.0);
                is_crossed = (has_result && !has_all).then_some(!is_right);
                (if *is_right { !has_result } else { has_all }, 1.0)
            }
            _ => (false, 1.0),
        };
        Self { is_slip, details, is_crossed }
    }

    fn beats(self, other: Self) -> bool {
        (!self.is_slip, self.details) > (!other.is_slip, other.details)
    }
}

/// The chance of points that a child with a wrong rule may well circle, though it gives others.
fn chance_of_loose_fit(mark: &Mark, given: &Points, expected: &Points) -> Option<f64> {
    let task = mark.question.task;
    let Solution::Points(right) = &mark.truth else { return None };
    if given == expected || task.knows_check() {
        return None;
    }
    // To ask where a piece would block is to say that one can.
    if matches!(task, Task::Block(_)) && expected.is_empty() && given == right {
        return Some(2.0 * DETAIL);
    }
    // One who lets a chariot jump circles a few of the points beyond, and seldom all twelve.
    let added = given.difference(right).count();
    let is_between = right.is_subset(given) && given.is_subset(expected);
    (is_between && added > 0).then(|| 2.0 * DETAIL.powi(added.min(4) as i32))
}

/// One mate of two is incomplete and not false, but "none" is false where there is one.
fn is_false(mark: &Mark) -> bool {
    match (&mark.response, &mark.truth) {
        (Response::Given(Answer::Points(given)), Solution::Points(right)) if !given.is_empty() => {
            !given.is_subset(right)
        }
        (Response::Given(Answer::Verdict(given)), Solution::Record(record)) => {
            given.has_wrong_result(record)
                || (given.reason.is_some() && !given.has_right_reason(record))
                || (given.via.is_some() && !given.has_right_via(record))
        }
        _ => !mark.is_right(),
    }
}

/// The logarithm of the chance of these answers, in each manner but guessing.
fn log_chances(fits: impl Iterator<Item = Fit>) -> [f64; GUESSING] {
    let mut slips = 0.0;
    let mut kept = 0.0;
    let mut details = 0.0;
    let mut crossed = 0.0;
    let mut spared = 0.0;
    for fit in fits {
        *match fit.is_crossed {
            Some(true) => &mut crossed,
            Some(false) => &mut spared,
            None if fit.is_slip => &mut slips,
            None => &mut kept,
        } += 1.0;
        details += if fit.details < 1.0 { fit.details.ln() } else { 0.0 };
    }
    // A teacher may or may not cross a right result that has a wrong reason, but she keeps to one
    // way. If either mark fitted each time, such a rule would explain any poor paper.
    if crossed + spared > 0.0 {
        slips += f64::min(crossed, spared);
        kept += f64::max(crossed, spared);
        details += STRICT_TEACHERS.ln();
    }
    let at = |(rate, share): &(f64, f64)| share.ln() + slips * rate.ln() + kept * (1.0 - rate).ln();
    SLIP_RATES.map(|rates| details + log_sum(rates.iter().map(at)))
}

fn log_sum(logs: impl Iterator<Item = f64>) -> f64 {
    let add = |a: f64, b: f64| a.max(b) + (-(a - b).abs()).exp().ln_1p();
    logs.reduce(add).unwrap_or(f64::MIN)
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
        let task = mark.question.task;
        let position = &mark.position;
        let truth = Answer::from(&mark.truth);
        let mut misled_by = Vec::new();
        let mut fits = vec![(Vec::new(), Fit::of(mark, &truth))];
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
        let held = Vec::from_iter(held().copied());
        let Mark { question, position, .. } = self.mark;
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
            // With so few pieces, a child who is lost still lands near the answer, but seldom on it.
            Response::Given(Answer::Points(_)) if self.mark.question.task.knows_check() => {
                let Fit { details, .. } = Fit::of(self.mark, &Answer::from(&self.mark.truth));
                details * if is_false(self.mark) { 0.75 } else { 0.25 }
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
    log_sum(ways.into_iter().map(|(always, share)| {
        let guesses = || witnesses.iter().map(|it| it.guessed(always));
        let ticks = guesses().filter_map(|(is_slip, _)| {
            Some(Fit { is_slip: is_slip?, details: 1.0, is_crossed: None })
        });
        let in_manner = |(log, usual): (f64, f64)| log + (usual / (1.0 - GUESSERS)).ln();
        let ticked = log_sum(log_chances(ticks).into_iter().zip(USUAL_MANNERS).map(in_manner));
        (share / GUESSERS).ln() + ticked + guesses().map(|it| it.1.ln()).sum::<f64>()
    }))
}

pub(super) fn odds(chances: &Chances) -> Chances {
    chances.map(|chance| chance / (1.0 - chance))
}

impl Evidence {
    /// From the odds of each misconception before these answers, and the class's manners.
    pub(super) fn weighed(&self, odds: &Chances, manners: &Manners) -> Weighed {
        let mut followed = [0.0; Misconception::ALL.len()];
        let mut by_manner = [0.0; GUESSING + 1];
        for (set, fits) in &self.fits {
            let prior: f64 = set.iter().map(|it| odds[*it as usize]).product();
            let weights: [f64; GUESSING] = std::array::from_fn(|it| prior * manners[it] * fits[it]);
            let weight: f64 = weights.iter().sum();
            set.iter().for_each(|it| followed[*it as usize] += weight);
            by_manner.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight);
            by_manner[GUESSING] += prior * manners[GUESSING] * self.guess;
        }
        let scale = 1.0 / by_manner.iter().sum::<f64>();
        Weighed { followed: followed.map(|it| it * scale), manners: by_manner.map(|it| it * scale) }
    }

    pub(super) fn of(marks: &[Mark]) -> Self {
        let answered = marks.iter().enumerate().filter(|it| it.1.response != Response::Unanswered);
        let mut witnesses = Vec::from_iter(answered.map(Witness::new));
        let trial = |belief: &Misconception| {
            let mut shown = Vec::new();
            let mut contradicted = 0;
            for witness in witnesses.iter_mut().filter(|it| it.misled_by.contains(belief)) {
                let with = witness.fit(&[*belief]);
                let without = witness.fit(&[]);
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
        let without_any = log_chances(witnesses.iter_mut().map(|it| it.fit(&[])));
        let log = |set: &Vec<Misconception>| {
            let fits = Vec::from_iter(witnesses.iter_mut().map(|it| it.fit(set)));
            let slips = fits.iter().filter(|it| it.is_slip).count();
            // A rule about check changes so many answers that it half fits any poor paper.
            let is_loose = 5 * slips > fits.len() && set.iter().any(|it| it.is_about_check());
            let logs = log_chances(fits.into_iter());
            if is_loose { std::array::from_fn(|it| logs[it].min(without_any[it])) } else { logs }
        };
        let logs = Vec::from_iter(sets.iter().map(log));
        let unit = logs.iter().flatten().copied().fold(guess, f64::max);
        let in_unit = |log: f64| (log - unit).exp();
        let fits = sets.into_iter().zip(logs.iter().map(|it| it.map(in_unit))).collect();
        // A teacher's cross does not say what the child circled.
        let is_seen =
            |it: &&Witness| it.ticked().is_some() || matches!(it.mark.response, Response::Given(_));
        let may_be_guesses = witnesses.len() >= FEWEST_GUESSES
            && witnesses.iter().filter(is_seen).any(|it| is_false(it.mark));
        Self { trials, may_be_guesses, fits, guess: in_unit(guess) }
    }
}
