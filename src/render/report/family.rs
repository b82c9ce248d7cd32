//! For a family: what a child can do lately, and one thing to try at home. No skill or rule is
//! under both.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::board::{BoardView, plain_board};
use crate::mark::grade::{Diagnosis, Mark, Skill, StudentResult};
use crate::render::explain;
use crate::render::page::Page;
use crate::sheet::question::Misconception;

/// How many of the latest papers are looked at.
const PAPERS: usize = 4;
const MOST_STRENGTHS: usize = 3;
/// Fewer right answers in a row could be luck.
const LEAST_RIGHT: usize = 3;

#[derive(Serialize)]
pub(super) struct SkillView {
    name: String,
    /// How many of such questions were right.
    count: String,
    board: BoardView,
    advice: Option<String>,
}

pub(super) struct FamilyView {
    pub(super) learnt: Vec<Misconception>,
    pub(super) strengths: Vec<SkillView>,
    /// For a child with no strength to show yet.
    pub(super) best: Option<SkillView>,
    /// For a child with no likely misconception.
    pub(super) most_missed: Option<SkillView>,
}

/// A skill, and a child's answers that test it.
struct Tested<'a> {
    skill: Skill,
    marks: Vec<&'a Mark>,
}

impl<'a> Tested<'a> {
    fn all_in(papers: impl Iterator<Item = &'a StudentResult>) -> Vec<Self> {
        let mut by_skill: BTreeMap<Skill, Vec<&Mark>> = BTreeMap::new();
        for mark in papers.flat_map(|it| &it.marks) {
            if let Some(skill) = Skill::tested_by(mark) {
                by_skill.entry(skill).or_default().push(mark);
            }
        }
        by_skill.into_iter().map(|(skill, marks)| Self { skill, marks }).collect()
    }

    fn right(&self) -> impl Iterator<Item = &'a Mark> {
        self.marks.iter().copied().filter(|mark| mark.is_right())
    }

    fn is_strong(&self) -> bool {
        let right = self.right().count();
        right >= LEAST_RIGHT && right * 4 >= self.marks.len() * 3
    }
}

fn misleads(belief: Misconception, mark: &Mark) -> bool {
    belief.misleads(mark.question.task, &mark.position)
}

/// A rule can be about several pieces. It is learnt once the latest answer about each is right.
fn is_learnt_for_every_piece(belief: Misconception, papers: &[&StudentResult]) -> bool {
    let mut latest = BTreeMap::new();
    for mark in papers.iter().flat_map(|it| &it.marks).filter(|it| !it.is_blank()) {
        let mover = mark.question.task.mover(&mark.position);
        if belief.bears_on(mark.question.task, mover) && misleads(belief, mark) {
            latest.insert(mover, mark.is_right());
        }
    }
    latest.into_values().all(|is_right| is_right)
}

/// `papers` are the term's, oldest first.
pub(super) fn for_family(page: Page, papers: &[&StudentResult], now: &Diagnosis) -> FamilyView {
    let mut learnt = now.overcome.clone();
    learnt.retain(|belief| is_learnt_for_every_piece(*belief, papers));
    let lately = || papers[papers.len().saturating_sub(PAPERS)..].iter().copied();
    let is_understood = |tested: &Tested| {
        !now.beliefs(true).any(|belief| tested.marks.iter().any(|mark| misleads(belief, mark)))
    };

    // Guesses show nothing.
    let mut strengths = Tested::all_in(lately().filter(|it| !it.is_guessing()));
    strengths.retain(|it| it.is_strong() && is_understood(it));
    strengths.sort_by_key(|it| Reverse(it.right().count()));
    let mut others = Tested::all_in(lately());
    others.retain(|it| strengths.iter().all(|strong| strong.skill != it.skill));

    let still_missed = |tested: &Tested<'_>| {
        let is_learnt = |mark: &Mark| {
            Misconception::tested_by(&mark.position, mark.question.task)
                .is_some_and(|it| learnt.contains(&it))
        };
        Vec::from_iter(
            tested
                .marks
                .iter()
                .filter(|it| !it.is_right() && !is_learnt(it))
                .map(|it| (*it).clone()),
        )
    };
    let has_likely = now.beliefs(true).next().is_some();
    let worst = others.iter().filter(|_| !has_likely).max_by_key(|it| still_missed(it).len());
    let most_missed = worst.and_then(|it| skill(page, it, still_missed(it).iter()));
    let practised = worst.filter(|_| most_missed.is_some()).map(|it| it.skill);

    let rest = others.iter().filter(|it| strengths.is_empty() && Some(it.skill) != practised);
    let best = rest
        .filter(|it| is_understood(it))
        .max_by_key(|it| it.right().count() * 100 / (it.marks.len() + 1));
    let shown = |tested: &Tested| skill(page, tested, tested.right());
    FamilyView {
        strengths: strengths.iter().take(MOST_STRENGTHS).filter_map(shown).collect(),
        best: best.and_then(shown),
        most_missed,
        learnt,
    }
}

/// With the plainest of these boards, if there is any.
fn skill<'m>(
    page: Page,
    tested: &Tested,
    boards: impl Iterator<Item = &'m Mark>,
) -> Option<SkillView> {
    let mark = boards.min_by_key(|mark| mark.clutter())?;
    let words = page.explainer.words;
    let right = tested.right().count();
    Some(SkillView {
        name: words.word("certificate", tested.skill.code()).to_owned(),
        count: words.say(
            "progress",
            "right-of",
            &[("right", &right), ("count", &tested.marks.len())],
        ),
        board: plain_board(page, mark),
        advice: explain::reminder(page.explainer, &mark.position, mark.question.task)
            .map(Into::into),
    })
}
