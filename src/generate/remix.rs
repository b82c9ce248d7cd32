//! Different copies of exercises that someone wrote: shuffled, mirrored and colour-swapped.

use std::collections::{BTreeMap, HashSet};

use super::VERSION;
use crate::base::dice::Dice;
use crate::sheet::question::{Claimed, Solution};
use crate::sheet::worksheet::{Claim, Exercise, Question, Worksheet};

pub(crate) struct Remixer {
    /// The source, without its exercises.
    frame: Worksheet,
    exercises: Vec<Exercise>,
    seed: u64,
    dice: Dice,
    /// How each exercise was last turned: a bit for the mirror and one for the colours.
    turns: Vec<usize>,
    last_answers: Vec<Claimed>,
    /// The codes of the copies so far.
    pub(crate) codes: HashSet<String>,
}

impl Remixer {
    pub(crate) fn new(mut frame: Worksheet, seed: u64) -> Self {
        let exercises = std::mem::take(&mut frame.exercises);
        let mut dice = Dice::new(seed);
        let turns = exercises.iter().map(|_| dice.below(4)).collect();
        Self {
            frame,
            exercises,
            seed,
            dice,
            turns,
            last_answers: Vec::new(),
            codes: HashSet::new(),
        }
    }

    /// The best of a few tries at a copy that is new, and shares few answers with the one before.
    pub(crate) fn variant(&mut self) -> Worksheet {
        const TRIES: usize = 30;
        let mut exercises = self.exercises.clone();
        for (exercise, turn) in exercises.iter_mut().zip(&mut self.turns) {
            *turn = (*turn + 1 + self.dice.below(3)) % 4;
            if !exercise.has_prose() {
                turn_over(exercise, *turn & 1 != 0, *turn & 2 != 0);
            }
        }
        let mut answered = Vec::from_iter(exercises.into_iter().map(Answered::new));
        let mut best: Option<((bool, usize), Worksheet, Vec<Claimed>)> = None;
        for attempt in 0..2 * TRIES {
            // Copies keep the same labels for as long as that leaves a new order.
            if attempt == TRIES && best.as_ref().is_some_and(|((is_old, _), ..)| !is_old) {
                break;
            }
            self.shuffle(&mut answered, attempt < TRIES);
            let answers = Vec::from_iter(answered.iter().flat_map(|it| it.answers.clone()));
            let copied = answers.iter().zip(&self.last_answers).filter(|(a, b)| a == b).count();
            let sheet = self.sheet(&answered);
            let faults = (self.codes.contains(&sheet.code()), copied);
            let is_good = !faults.0 && copied * 10 <= answers.len() * 5;
            if best.as_ref().is_none_or(|(fewest, ..)| faults < *fewest) {
                best = Some((faults, sheet, answers));
            }
            if is_good {
                break;
            }
        }
        let (_, sheet, answers) = best.unwrap_or_default();
        self.last_answers = answers;
        self.codes.insert(sheet.code());
        sheet
    }

    fn shuffle(&mut self, exercises: &mut [Answered], keeps_labels: bool) {
        let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (place, it) in exercises.iter_mut().enumerate() {
            groups.entry(if keeps_labels { it.answers.len() } else { 0 }).or_default().push(place);
            // Prose may name a move by its letter.
            let is_list = it.exercise.questions.iter().all(|it| it.task.kind().form().is_list);
            let movable = if is_list && !it.exercise.has_prose() { it.answers.len() } else { 0 };
            for last in 1..movable {
                let other = self.dice.below(last + 1);
                it.exercise.questions.swap(last, other);
                it.answers.swap(last, other);
            }
        }
        for places in groups.values() {
            (1..places.len())
                .for_each(|at| exercises.swap(places[at], places[self.dice.below(at + 1)]));
        }
    }

    fn sheet(&self, answered: &[Answered]) -> Worksheet {
        let exercises = answered.iter().map(|it| it.exercise.clone()).collect();
        let seed = Some(self.seed);
        let generator = Some(VERSION);
        Worksheet { seed, generator, exercises, ..self.frame.clone() }.renumbered()
    }
}

/// An exercise, and what a neighbour could copy from each of its questions.
struct Answered {
    exercise: Exercise,
    answers: Vec<Claimed>,
}

impl Answered {
    fn new(exercise: Exercise) -> Self {
        let answer = |question: &Question| match question.task.solve(&exercise.position) {
            Solution::Record(record) => Claimed::Passes(record.passes()),
            other => other.into(),
        };
        Self { answers: exercise.questions.iter().map(answer).collect(), exercise }
    }
}

pub(super) fn turn_over(exercise: &mut Exercise, mirror: bool, swap_sides: bool) {
    let Exercise { side, start, after, position, questions, .. } = exercise;
    *side = side.map(|side| side.turned(swap_sides));
    (*start, *position) = (start.turned(mirror, swap_sides), position.turned(mirror, swap_sides));
    after.iter_mut().for_each(|mv| *mv = mv.turned(mirror, swap_sides));
    for Question { task, claims, .. } in questions {
        *task = task.turned(mirror, swap_sides);
        for Claim { claimed, .. } in claims {
            if let Claimed::Line(line) = claimed {
                line.steps.iter_mut().for_each(|step| *step = step.turned(mirror, swap_sides));
            }
            *claimed = task.truth(position, claimed);
        }
    }
}
