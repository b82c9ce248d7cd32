//! What a page was showing. A change that is made from a page carries this, and is refused if the
//! class no longer looks so.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::Class;
use crate::base::diagnostic::{Error, Problem};
use crate::base::words::Choice;
use crate::class::ClassProblem;
use crate::class::store::{ClassLook, GameRow, Store, Which};
use crate::mark::grade::{
    Assignment, AssignmentKey, CopyKey, Enrolment, GameKey, GradeProblem, Holder, PaperQuestion,
    Score, StudentKey,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen {
    subject: Subject,
    /// A subject always has the same kinds of fact, in the same order.
    facts: Vec<Fact>,
}

/// The thing that a form changes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Subject {
    Paper(AssignmentKey, StudentKey),
    Question(AssignmentKey, Holder, String),
    Spare(AssignmentKey, CopyKey),
    Assignment(AssignmentKey),
    Student(StudentKey),
    Look,
    Course,
    Week,
    Game(GameKey),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fact {
    Score(Score),
    /// The way and the time of the latest answer, and a hash of which answers there are.
    Answers {
        latest: Option<(String, Option<String>)>,
        hash: u64,
    },
    /// A copy, and the name of its file.
    Copy(Option<(CopyKey, String)>),
    Owner(Option<String>),
    Name(String),
    Date(String),
    HasLeft(bool),
    Language(Option<String>),
    Paper(Option<String>),
    Pieces(Option<String>),
    BlackAndWhite(bool),
    Pinyin(bool),
    CourseFile(Option<String>),
    Week(usize),
    /// A take-back and another move leave the count as it was, and the revision higher.
    Moves {
        count: usize,
        revision: i64,
    },
    IsOpen(bool),
}

fn answers_to<'a>(questions: impl Iterator<Item = PaperQuestion<'a>>) -> Fact {
    let all = Vec::from_iter(questions.flat_map(|it| it.history));
    let mut hasher = DefaultHasher::new();
    all.iter().for_each(|it| it.key.hash(&mut hasher));
    let latest = all.iter().max_by_key(|it| it.key);
    let latest = latest.map(|it| (it.way.name().to_owned(), it.at.clone()));
    Fact::Answers { latest, hash: hasher.finish() }
}

fn questions_of(
    assignment: &Assignment,
    holder: Holder,
) -> impl Iterator<Item = PaperQuestion<'_>> {
    assignment.papers.get(&holder).into_iter().flat_map(|paper| paper.questions())
}

fn code_of(choice: Option<impl Choice>) -> Option<String> {
    choice.map(|it| it.name().to_owned())
}

impl Seen {
    pub(crate) fn paper(assignment: &Assignment, student: StudentKey) -> Self {
        let facts = vec![
            Fact::Score(assignment.score_of(student)),
            answers_to(questions_of(assignment, Holder::Student(student))),
            Fact::Copy(assignment.copy_of(student).map(|it| (it.key, it.file.stem.clone()))),
        ];
        Self { subject: Subject::Paper(assignment.key, student), facts }
    }

    pub(crate) fn question(assignment: &Assignment, holder: Holder, label: &str) -> Self {
        let asked = questions_of(assignment, holder).filter(|it| it.question.label == label);
        let subject = Subject::Question(assignment.key, holder, label.to_owned());
        Self { subject, facts: vec![answers_to(asked)] }
    }

    pub(crate) fn spare(assignment: &Assignment, spare: CopyKey) -> Self {
        let owner = assignment.copy(spare).and_then(|it| it.owner);
        let name =
            owner.and_then(|it| assignment.student(it).ok()).map(|it| it.student.to_string());
        let answers = answers_to(questions_of(assignment, Holder::new(owner, spare)));
        Self {
            subject: Subject::Spare(assignment.key, spare),
            facts: vec![Fact::Owner(name), answers],
        }
    }

    pub(crate) fn assignment(assignment: &Assignment) -> Self {
        let facts = vec![Fact::Name(assignment.name.clone()), Fact::Date(assignment.date.clone())];
        Self { subject: Subject::Assignment(assignment.key), facts }
    }

    pub(crate) fn student(enrolment: &Enrolment) -> Self {
        let facts =
            vec![Fact::Name(enrolment.student.to_string()), Fact::HasLeft(enrolment.has_left)];
        Self { subject: Subject::Student(enrolment.key), facts }
    }

    pub(crate) fn look(look: ClassLook) -> Self {
        let facts = vec![
            Fact::Language(code_of(look.lang)),
            Fact::Paper(code_of(look.paper)),
            Fact::Pieces(code_of(look.piece_set)),
            Fact::BlackAndWhite(look.black_and_white),
            Fact::Pinyin(look.pinyin),
        ];
        Self { subject: Subject::Look, facts }
    }

    pub(crate) fn course(file: Option<String>) -> Self {
        Self { subject: Subject::Course, facts: vec![Fact::CourseFile(file)] }
    }

    pub(crate) fn week(week: usize) -> Self {
        Self { subject: Subject::Week, facts: vec![Fact::Week(week)] }
    }

    pub(crate) fn game(row: &GameRow) -> Self {
        let moves =
            Fact::Moves { count: row.moves.split_whitespace().count(), revision: row.revision };
        Self { subject: Subject::Game(row.key), facts: vec![moves, Fact::IsOpen(row.is_open)] }
    }
}

impl Class {
    /// Each fact that has changed: as it was seen, and as it is now.
    pub(crate) fn changes_since(&self, seen: &Seen) -> Result<Vec<(Fact, Fact)>, Error> {
        let now = self.read(|store| self.look_again(store, &seen.subject))?;
        let pairs = seen.facts.iter().cloned().zip(now.facts);
        Ok(pairs.filter(|(before, after)| before != after).collect())
    }

    pub(super) fn require_unchanged(&self, store: &Store, seen: &Seen) -> Result<(), Error> {
        if self.look_again(store, &seen.subject)? == *seen {
            Ok(())
        } else {
            ClassProblem::OutOfDate.fail()
        }
    }

    fn look_again(&self, store: &Store, subject: &Subject) -> Result<Seen, Error> {
        let assignment = |key: &AssignmentKey| self.assignment_in(store, *key);
        Ok(match subject {
            Subject::Paper(key, student) => Seen::paper(&*assignment(key)?, *student),
            Subject::Question(key, holder, label) => {
                Seen::question(&*assignment(key)?, *holder, label)
            }
            Subject::Spare(key, spare) => Seen::spare(&*assignment(key)?, *spare),
            Subject::Assignment(key) => Seen::assignment(&*assignment(key)?),
            Subject::Student(key) => {
                let enrolment = store.students()?.into_iter().find(|it| it.key == *key);
                Seen::student(&enrolment.ok_or(GradeProblem::NotInClass)?)
            }
            Subject::Look => Seen::look(store.look()?),
            Subject::Course => Seen::course(store.course_file()?),
            Subject::Week => Seen::week(super::weeks::this_week(store)?),
            Subject::Game(key) => {
                Seen::game(&store.games(Which::One(*key))?.pop().ok_or(GradeProblem::NotInClass)?)
            }
        })
    }
}
