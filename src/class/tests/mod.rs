//! Random weeks in a class, beside a simple model of it.

mod model;

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use self::model::{Event, Model, Said, Whose};
use super::{Backup, Class, Picked, Seen, Settling, Sitter};
use crate::base::catalog::Lang;
use crate::base::job::Job;
use crate::class::ClassProblem;
use crate::class::tries::sitting;
use crate::mark::grade::{AssignmentKey, StudentKey};
use crate::mark::scan::{self, ScannedCopy};
use crate::mark::tables::stored;
use crate::sheet::question::{Answer, Verdict};
use crate::sheet_set::Course;

const LABELS: [&str; 3] = ["1A", "1B", "1C"];
const NAMES: [&str; 5] = ["Mei", "Jun", "Lan", "Omar", "An"];
const CHILDREN: usize = 3;
/// The class is given the first two.
const TITLES: [&str; 3] = ["Legs", "Blocks", "Rivers"];
const WEEKS: usize = 2;

#[derive(Clone, Debug)]
enum Step {
    Photo(Whose, [Said; 3]),
    Table(Whose, [Said; 3]),
    Absent(Whose),
    /// From a page that was opened so many steps ago.
    Tap(Whose, usize, Said, usize),
    /// It is sent twice, as after a lost reply.
    Device(Whose, usize, Said),
    /// An answer, and then "That is not me".
    NotMe(Whose, usize, Said),
    /// An answer, and then this other child says that it was hers.
    WrongName(Whose, usize, Said, usize),
    /// The child's first doubt, if there is one.
    Settle(Whose, Said),
    UndoHandIn(Whose),
    /// Each counts back from the week's latest.
    UndoUpload(usize, usize),
    RestoreOrSetAside(usize, usize),
    Rename(usize, Said),
    /// The weeks come in this order, and all get other boards and words.
    EditCourse(Vec<usize>),
    /// Work goes on in a class that is restored from a backup.
    RestoreBackup,
}

fn course(order: &[usize], edition: usize) -> Course {
    let soldier = if edition == 0 { "e5" } else { "f4" };
    let week = |at: &usize| {
        let board = format!(
            "{{pieces: 'e4 rH, {soldier} bS', proposals: [e4-f6, e4-g5, e4-c3], ask: [result]}}"
        );
        format!("- {{title: {}, goal: edition {edition}, exercises: [{board}]}}\n", TITLES[*at])
    };
    Course::stored(&format!("chapters:\n{}", String::from_iter(order.iter().map(week)))).unwrap()
}

fn everyone() -> impl Iterator<Item = Whose> {
    (0..WEEKS * CHILDREN).map(|place| Whose { week: place / CHILDREN, child: place % CHILDREN })
}

struct Club {
    folder: tempfile::TempDir,
    class: Class,
    model: Model,
    children: Vec<StudentKey>,
    names: Vec<Said>,
    weeks: Vec<AssignmentKey>,
    /// The order of the course's weeks now.
    order: Vec<usize>,
    /// Before each step: every child's page, and the events that it showed.
    pages: Vec<Vec<(Seen, Vec<usize>)>>,
}

impl Club {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let class = Class::create(folder.path().join("3B.xqclass")).unwrap();
        let children = class.enrol(&NAMES[..CHILDREN]).unwrap();
        let order = vec![0, 1, 2];
        let course = course(&order, 0);
        class.follow(Some("course.yaml"), &course).unwrap();
        let give = |number| {
            class.give_week(&class.week(&course, number, Lang::English).unwrap(), "w").unwrap()
        };
        let weeks = (1..=WEEKS).map(give).collect();
        let names = NAMES[..CHILDREN].to_vec();
        Self {
            folder,
            class,
            model: Model::default(),
            children,
            names,
            weeks,
            order,
            pages: Vec::new(),
        }
    }

    fn keys(&self, whose: Whose) -> (AssignmentKey, StudentKey) {
        (self.weeks[whose.week], self.children[whose.child])
    }

    fn photograph(&self, whose: Whose, seen: [Said; 3]) {
        let (week, child) = self.keys(whose);
        let assignment = self.class.assignment(week).unwrap();
        let copy = assignment.own_copy(child).unwrap();
        let outcome = |said| match said {
            "" => scan::ScannedAnswer::Blank,
            "?" => scan::ScannedAnswer::Doubtful(Vec::new()),
            _ => scan::ScannedAnswer::Given(Answer::Verdict(Verdict {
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
        self.class.record_scanned(week, &[(copy.key, &scanned)]).unwrap();
    }

    fn upload_row(&self, whose: Whose, row: &str) {
        let table = format!("student,1A,1B,1C\n{},{row}", self.names[whose.child]);
        self.class
            .record_table(self.weeks[whose.week], "t", table.as_bytes(), &Job::default())
            .unwrap();
    }

    fn sitter(&self, whose: Whose) -> Sitter<'static> {
        Sitter { student: self.children[whose.child], device: "the one tablet" }
    }

    /// Returns whether the model says that it is recorded.
    fn answer_twice(&mut self, whose: Whose, question: usize, said: Said) -> bool {
        let (week, child) = self.keys(whose);
        self.class.unlock(Some(week), child).unwrap();
        assert_eq!(
            self.class.take_turn_at(week, self.sitter(whose), None).unwrap(),
            Picked::Seated
        );
        let sitting = sitting(&self.class.assignment(week).unwrap(), child).unwrap();
        let tries = sitting.attempts[question].tries().len();
        for _ in 0..2 {
            self.class.try_on_device(week, self.sitter(whose), (question, tries), said).unwrap();
        }
        self.model.try_on_device(whose, question, said)
    }

    fn claim_answer(&mut self, wrong: Whose, own: Whose, question: usize, said: Said) {
        let (week, child) = self.keys(own);
        let is_recorded = self.answer_twice(wrong, question, said);
        self.class.unlock(Some(week), child).unwrap();
        let picked = self.class.take_turn_at(week, self.sitter(own), None).unwrap();
        assert_eq!(picked, if is_recorded { Picked::AskWhose } else { Picked::Seated });
        if is_recorded {
            self.class.take_turn_at(week, self.sitter(own), Some(super::Whose::Mine)).unwrap();
            self.model.take_back_last(wrong.week);
            if !self.model.has_work(own) {
                self.model.move_to(own, Event::Device(question, said));
            }
        }
        self.class.leave_seat(self.sitter(own)).unwrap();
    }

    fn tap(&mut self, whose: Whose, question: usize, mark: Said, age: usize) {
        let (week, child) = self.keys(whose);
        let opened = &self.pages[self.pages.len().saturating_sub(age + 1)];
        let (seen, events) = opened[whose.week * CHILDREN + whose.child].clone();
        let class = self.class.having_seen(Some(seen.clone()));
        let saved = class.correct(week, child, LABELS[question], mark == "right");
        if events == self.model.counting(whose) {
            saved.unwrap();
            self.model.add(whose, Event::Tap(question, mark));
        } else {
            assert!(saved.unwrap_err().has(|it| matches!(it, ClassProblem::OutOfDate)));
            assert!(!self.class.changes_since(&seen).unwrap().is_empty());
        }
    }

    fn settle(&mut self, whose: Whose, said: Said) {
        let asked = |at| Some((at, self.model.cell(whose, at).asked_about?));
        let Some((question, photo)) = (0..LABELS.len()).find_map(asked) else { return };
        let (week, child) = self.keys(whose);
        let assignment = self.class.assignment(week).unwrap();
        let doubt =
            assignment.paper_of(child).unwrap().doubts().next().unwrap().standing().doubt.unwrap();
        let settling = if said == "keep" { Settling::KeepMark } else { Settling::Meant(said) };
        self.class.settle(week, doubt.key, settling).unwrap();
        self.model.add(whose, Event::Settled(question, said, photo));
    }

    fn turn_over(&self, week: usize, back: usize) {
        let assignment = self.class.assignment(self.weeks[week]).unwrap();
        match self.class.taken_back(&assignment).unwrap().get(back) {
            Some(set) if set.is_restored => {
                drop(self.class.set_aside_again(assignment.key, set.key).unwrap())
            }
            Some(set) => drop(self.class.restore_answers(assignment.key, set.key).unwrap()),
            None => {}
        }
    }

    fn apply(&mut self, step: &Step, number: usize) {
        let page = |whose| {
            let (week, child) = self.keys(whose);
            (Seen::paper(&self.class.assignment(week).unwrap(), child), self.model.counting(whose))
        };
        self.pages.push(everyone().map(page).collect());
        match *step {
            Step::Photo(whose, seen) => {
                self.photograph(whose, seen);
                self.model.add(whose, Event::Photo(seen));
            }
            Step::Table(whose, row) => {
                self.upload_row(whose, &row.join(","));
                self.model.add(whose, Event::Table(row));
            }
            Step::Absent(whose) => {
                self.upload_row(whose, "absent,,");
                self.model.add(whose, Event::AbsentInTable);
            }
            Step::Tap(whose, question, mark, age) => self.tap(whose, question, mark, age),
            Step::WrongName(wrong, question, said, child) if child != wrong.child => {
                self.claim_answer(wrong, Whose { child, ..wrong }, question, said);
            }
            Step::Device(whose, question, said) | Step::WrongName(whose, question, said, _) => {
                self.answer_twice(whose, question, said);
                self.class.leave_seat(self.sitter(whose)).unwrap();
            }
            Step::NotMe(whose, question, said) => {
                if self.answer_twice(whose, question, said) {
                    self.model.take_back_last(whose.week);
                }
                self.class.give_up_turn(self.weeks[whose.week], self.sitter(whose)).unwrap();
            }
            Step::Settle(whose, said) => self.settle(whose, said),
            Step::UndoHandIn(whose) => {
                let (week, child) = self.keys(whose);
                self.class.undo_hand_in(week, child).unwrap();
                self.model.undo_hand_in(whose);
            }
            Step::UndoUpload(week, back) => {
                if let Some(upload) = self.class.uploads(self.weeks[week]).unwrap().get(back) {
                    self.class.undo_upload(self.weeks[week], upload.entry).unwrap();
                }
                self.model.undo_upload(week, back);
            }
            Step::RestoreOrSetAside(week, back) => {
                self.turn_over(week, back);
                self.model.turn_over(week, back);
            }
            Step::Rename(child, name) => {
                let is_free = self.names[child] == name || !self.names.contains(&name);
                assert_eq!(self.class.rename(self.children[child], &name.into()).is_ok(), is_free);
                if is_free {
                    self.names[child] = name;
                }
            }
            Step::EditCourse(ref order) => {
                self.class.follow(Some("course.yaml"), &course(order, number + 1)).unwrap();
                self.order = order.clone();
            }
            Step::RestoreBackup => {
                let backup = self.folder.path().join("backup");
                let restored = self.folder.path().join(format!("{number}.xqclass"));
                std::fs::write(&backup, self.class.backup(&[]).unwrap()).unwrap();
                Backup::read(&backup).unwrap().restore(&restored, Some("course.yaml")).unwrap();
                self.class = Class::open(restored).unwrap();
            }
        }
    }

    fn restore_all(&mut self) {
        for week in &self.weeks {
            let assignment = self.class.assignment(*week).unwrap();
            for set in self.class.taken_back(&assignment).unwrap() {
                self.class.restore_answers(*week, set.key).unwrap();
            }
        }
        self.model.restore_all();
    }

    /// For each question: what counts, and whether the teacher is asked.
    fn paper(&self, whose: Whose) -> Vec<(String, bool)> {
        let (week, child) = self.keys(whose);
        let assignment = self.class.assignment(week).unwrap();
        let Some(paper) = assignment.paper_of(child) else {
            return vec![("?".into(), false); LABELS.len()];
        };
        assert_eq!(paper.student.name, self.names[whose.child]);
        let standings = paper.questions().map(|question| question.standing());
        standings.map(|it| (stored(&it.response()), it.doubt.is_some())).collect()
    }

    fn check(&self, after: &str) {
        for whose in everyone() {
            let cells = (0..LABELS.len()).map(|question| self.model.cell(whose, question));
            let expected =
                cells.map(|it| (it.answer.unwrap_or("?").to_owned(), it.asked_about.is_some()));
            assert_eq!(self.paper(whose), Vec::from_iter(expected), "{whose:?} after {after}");
        }
        let now = self.class.course().unwrap();
        for (at, number) in self.order.iter().zip(1..).filter(|(at, _)| **at < WEEKS) {
            let week = self.class.week(&now, number, Lang::English).unwrap();
            let lesson = week.lesson().unwrap();
            assert_eq!(week.assignment, Some(self.weeks[*at]), "after {after}");
            assert_eq!(lesson.chapter.week.goal.get(Lang::English), Some("edition 0"));
            assert!(lesson.file.sheet.exercises[0].position.to_string().contains("e5 bS"));
        }
    }
}

fn steps() -> impl Strategy<Value = Step> {
    let whose = || (0..WEEKS, 0..CHILDREN).prop_map(|(week, child)| Whose { week, child });
    let one_of = |all: &'static [Said]| prop::sample::select(all);
    let any = || one_of(&["yes", "no", "", "?"]);
    let tried = || (whose(), 0..3_usize, one_of(&["yes", "no"]));
    prop_oneof![
        6 => (whose(), [any(), any(), any()]).prop_map(|(of, seen)| Step::Photo(of, seen)),
        // A row with no answer at all says nothing.
        3 => (whose(), [one_of(&["yes", "no"]), any(), any()]).prop_map(|(of, row)| Step::Table(of, row)),
        1 => whose().prop_map(Step::Absent),
        3 => (whose(), 0..3_usize, one_of(&["right", "wrong"]), 0..8_usize)
            .prop_map(|(of, question, mark, age)| Step::Tap(of, question, mark, age)),
        4 => tried().prop_map(|(of, question, said)| Step::Device(of, question, said)),
        2 => tried().prop_map(|(of, question, said)| Step::NotMe(of, question, said)),
        2 => (tried(), 0..CHILDREN).prop_map(|((of, question, said), own)| Step::WrongName(of, question, said, own)),
        6 => (whose(), one_of(&["yes", "no", "", "keep"])).prop_map(|(of, said)| Step::Settle(of, said)),
        1 => whose().prop_map(Step::UndoHandIn),
        3 => (0..WEEKS, 0..3_usize).prop_map(|(week, back)| Step::UndoUpload(week, back)),
        3 => (0..WEEKS, 0..3_usize).prop_map(|(week, back)| Step::RestoreOrSetAside(week, back)),
        1 => (0..CHILDREN, one_of(&NAMES)).prop_map(|(child, name)| Step::Rename(child, name)),
        1 => Just(vec![0, 1, 2]).prop_shuffle().prop_map(Step::EditCourse),
        1 => Just(Step::RestoreBackup),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn no_answer_is_lost_or_misplaced(steps in prop::collection::vec(steps(), 30..70)) {
        let mut club = Club::new();
        for (number, step) in steps.iter().enumerate() {
            club.apply(step, number);
            club.check(&format!("step {number}"));
        }
        club.restore_all();
        club.check("restoring everything");
    }
}
