//! Random weeks in a class, beside a model that is written from the manual and shares no code with it.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Class, Sitter};
use crate::class_set::ClassSet;
use crate::grade::{AssignmentKey, StudentKey};
use crate::job::Job;
use crate::load::stored;
use crate::question::{Answer, Verdict};
use crate::scan::{ScannedCopy, Seen};

const SHEET: &str =
    "exercises: [{pieces: 'e4 rH, e5 bS', proposals: [e4-f6, e4-g5, e4-c3], ask: [result]}]";
const LABELS: [&str; 3] = ["1A", "1B", "1C"];
const KEY: [&str; 3] = ["no", "yes", "yes"];
const NAMES: [&str; 5] = ["Mei", "Jun", "Lan", "Omar", "An"];
const CHILDREN: usize = 3;
const WEEKS: usize = 2;

/// `yes`, `no`, `right`, `wrong`, a blank, or `?`.
type Said = &'static str;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Whose {
    week: usize,
    child: usize,
}

#[derive(Clone, Debug)]
enum Step {
    Photo(Whose, [Said; 3]),
    Table(Whose, [Said; 3]),
    Tap(Whose, usize, Said),
    /// It is sent twice, as after a lost reply.
    Device(Whose, usize, Said),
    Rename(usize, Said),
    /// Counting back from the week's latest upload.
    Undo(usize, usize),
    /// Work goes on in a class that is restored from a backup.
    Restore,
}

/// One question of one child.
#[derive(Default)]
struct Cell {
    answer: Option<Said>,
    is_teachers: bool,
    is_asked_about: bool,
    in_photos: Vec<Said>,
    later_tries: Vec<Said>,
}

impl Cell {
    fn set(&mut self, answer: Option<Said>) {
        self.answer = answer;
        self.is_asked_about = false;
        self.later_tries.clear();
    }

    fn is_open(&self) -> bool {
        matches!(self.answer, None | Some(""))
    }

    fn see_photo(&mut self, seen: Said, key: Said) {
        let is_repeat = self.in_photos.contains(&seen);
        self.in_photos.push(seen);
        if is_repeat || self.is_asked_about {
            return;
        }
        let as_mark = if seen == key { "right" } else { "wrong" };
        match seen {
            "?" if self.is_teachers => {}
            "?" if self.is_open() => {
                self.set(None);
                self.is_asked_about = true;
            }
            "?" => self.is_asked_about = true,
            _ if self.is_open() => self.set(Some(seen)),
            "" => {}
            _ => self.is_asked_about = ![Some(seen), Some(as_mark)].contains(&self.answer),
        }
    }

    fn tries(&self) -> Vec<Said> {
        let first = self.answer.filter(|it| !it.is_empty());
        first.into_iter().chain(self.later_tries.iter().copied()).take(2).collect()
    }
}

/// All that has happened and has not been undone.
#[derive(Default)]
struct Model(Vec<Step>);

impl Model {
    fn cell(&self, whose: Whose, question: usize) -> Cell {
        let mut cell = Cell::default();
        for step in &self.0 {
            match *step {
                Step::Photo(of, seen) if of == whose => {
                    cell.see_photo(seen[question], KEY[question])
                }
                Step::Table(of, row)
                    if of == whose && row[question] != "?" && !cell.is_teachers =>
                {
                    cell.set(Some(row[question]));
                }
                Step::Tap(of, place, mark) if (of, place) == (whose, question) => {
                    cell.set(Some(mark));
                    cell.is_teachers = true;
                }
                Step::Device(of, place, said) if (of, place) == (whose, question) => {
                    if cell.is_open() { cell.set(Some(said)) } else { cell.later_tries.push(said) }
                }
                _ => {}
            }
        }
        cell
    }

    fn apply(&mut self, step: &Step) {
        match *step {
            Step::Device(whose, question, _) => {
                let tries = self.cell(whose, question).tries();
                let is_solved = tries.iter().any(|it| ["right", KEY[question]].contains(it));
                self.0.extend((tries.len() < 2 && !is_solved).then(|| step.clone()));
            }
            Step::Undo(week, back) => {
                let is_upload = |at: &usize| matches!(self.0[*at], Step::Photo(of, _) | Step::Table(of, _) if of.week == week);
                if let Some(place) = (0..self.0.len()).rev().filter(is_upload).nth(back) {
                    self.0.remove(place);
                }
            }
            _ => self.0.push(step.clone()),
        }
    }
}

struct Club {
    folder: tempfile::TempDir,
    class: Class,
    children: Vec<StudentKey>,
    names: Vec<Said>,
    weeks: Vec<AssignmentKey>,
}

impl Club {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.yaml"), SHEET).unwrap();
        let sheets = ClassSet::open(folder.path().join("a.yaml"), &Job::default()).unwrap();
        let class = Class::create(folder.path().join("3B.xqclass")).unwrap();
        let children = class.enrol(&NAMES[..CHILDREN]).unwrap();
        let weeks = (0..WEEKS).map(|week| class.assign(&format!("w{week}"), &sheets).unwrap());
        let weeks = weeks.collect();
        Self { folder, class, children, names: NAMES[..CHILDREN].to_vec(), weeks }
    }

    fn photograph(&self, Whose { week, child }: Whose, seen: [Said; 3]) {
        let assignment = self.class.assignment(self.weeks[week]).unwrap();
        let copy = assignment.own_copy(self.children[child]).unwrap();
        let outcome = |said| match said {
            "" => Seen::Blank,
            "?" => Seen::Doubtful(Vec::new()),
            _ => Seen::Given(Answer::Verdict(Verdict {
                passes: Some(said == "yes"),
                ..Verdict::default()
            })),
        };
        let scanned = ScannedCopy {
            file: Arc::clone(&copy.file),
            outcomes: seen.map(outcome).into(),
            crops: vec![None; LABELS.len()],
            pages: vec![1],
            missing_pages: Vec::new(),
        };
        self.class.record_scanned(assignment.key, &[(copy.key, &scanned)]).unwrap();
    }

    fn answer_twice(&self, Whose { week, child }: Whose, question: usize, said: Said) {
        let (assignment, student) = (self.weeks[week], self.children[child]);
        let sitter = Sitter { assignment, student, device: "the one tablet" };
        self.class.unlock(assignment, student).unwrap();
        self.class.take_seat(sitter).unwrap();
        let sitting = self.class.assignment(assignment).unwrap().sitting(student).unwrap();
        let tries = sitting.attempts[question].tries().len();
        for _ in 0..2 {
            self.class.try_on_device(sitter, question, tries, said).unwrap();
        }
    }

    fn apply(&mut self, step: &Step, number: usize) {
        let class = &self.class;
        match *step {
            Step::Photo(whose, seen) => self.photograph(whose, seen),
            Step::Device(whose, question, said) => self.answer_twice(whose, question, said),
            Step::Table(Whose { week, child }, row) => {
                let table = format!("student,1A,1B,1C\n{},{}", self.names[child], row.join(","));
                class
                    .record_table(self.weeks[week], "t", table.as_bytes(), &Job::default())
                    .unwrap();
            }
            Step::Tap(Whose { week, child }, question, mark) => {
                let (week, child) = (self.weeks[week], self.children[child]);
                class.correct(week, child, LABELS[question], mark == "right").unwrap();
            }
            Step::Rename(child, name) => {
                let is_free = self.names[child] == name || !self.names.contains(&name);
                assert_eq!(class.rename(self.children[child], &name.into()).is_ok(), is_free);
                if is_free {
                    self.names[child] = name;
                }
            }
            Step::Undo(week, back) => {
                if let Some(upload) = class.uploads(self.weeks[week]).unwrap().get(back) {
                    class.undo_upload(self.weeks[week], upload.entry).unwrap();
                }
            }
            Step::Restore => {
                let backup = self.folder.path().join("backup");
                let restored = self.folder.path().join(format!("{number}.xqclass"));
                std::fs::write(&backup, class.backup(&[]).unwrap()).unwrap();
                Class::restore(&backup, &restored).unwrap();
                self.class = Class::open(restored).unwrap();
            }
        }
    }

    /// For each question: what counts, and whether the teacher is asked.
    fn paper(&self, Whose { week, child }: Whose) -> Vec<(String, bool)> {
        let assignment = self.class.assignment(self.weeks[week]).unwrap();
        let Some(paper) = assignment.paper_of(self.children[child]) else {
            return vec![("?".into(), false); LABELS.len()];
        };
        assert_eq!(paper.result.student.name, self.names[child]);
        let standings = paper.questions().map(|question| question.standing());
        standings.map(|it| (stored(&it.response()), it.doubt.is_some())).collect()
    }
}

fn steps() -> impl Strategy<Value = Step> {
    let whose = || (0..WEEKS, 0..CHILDREN).prop_map(|(week, child)| Whose { week, child });
    let one_of = |all: &'static [Said]| prop::sample::select(all);
    let any = || one_of(&["yes", "no", "", "?"]);
    prop_oneof![
        4 => (whose(), [any(), any(), any()]).prop_map(|(of, seen)| Step::Photo(of, seen)),
        // A row with no answer at all is a child who was away.
        3 => (whose(), [one_of(&["yes", "no"]), any(), any()])
            .prop_map(|(of, row)| Step::Table(of, row)),
        2 => (whose(), 0..3_usize, one_of(&["right", "wrong"]))
            .prop_map(|(of, question, mark)| Step::Tap(of, question, mark)),
        4 => (whose(), 0..3_usize, one_of(&["yes", "no"]))
            .prop_map(|(of, question, said)| Step::Device(of, question, said)),
        2 => (0..CHILDREN, one_of(&NAMES)).prop_map(|(child, name)| Step::Rename(child, name)),
        2 => (0..WEEKS, 0..3_usize).prop_map(|(week, back)| Step::Undo(week, back)),
        1 => Just(Step::Restore),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn no_answer_is_lost_or_misplaced(steps in prop::collection::vec(steps(), 20..60)) {
        let (mut club, mut model) = (Club::new(), Model::default());
        for (number, step) in steps.iter().enumerate() {
            club.apply(step, number);
            model.apply(step);
            for place in 0..WEEKS * CHILDREN {
                let whose = Whose { week: place / CHILDREN, child: place % CHILDREN };
                let cells = (0..LABELS.len()).map(|question| model.cell(whose, question));
                let expected = cells.map(|it| (it.answer.unwrap_or("?").into(), it.is_asked_about));
                prop_assert_eq!(club.paper(whose), Vec::from_iter(expected), "{:?} {}", whose, number);
            }
        }
    }
}
