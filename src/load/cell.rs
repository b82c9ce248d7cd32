//! One answer as a teacher or a student types it, in any of the languages.

use std::sync::LazyLock;

use crate::catalog::Lang;
use crate::diagnostic::{Diagnostic, Phrase, Problem};
use crate::notation::read_points;
use crate::question::{Answer, Points, Response, Shape, Verdict};
use crate::rules::{Point, Reason};
use crate::words::{Choice, comparable};

/// What ✓, ✗, 1 and 0 mean in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ticks {
    Answers,
    Marks,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Result(bool),
    /// Could be the student's answer or the teacher's mark.
    Tick(bool),
    Reason(Reason),
    Via(Option<Point>),
}

const NONE: Word = Word::Via(None);

/// Every phrase with its meaning, longest first.
static VOCABULARY: LazyLock<Vec<(String, Word)>> = LazyLock::new(|| {
    let fixed: [(&str, Word); 5] = [
        ("y 是 可以 có", Word::Result(true)),
        ("n 否 不可以", Word::Result(false)),
        ("✓ ✔ √ ☑ ✅ 1 true 对 對 đúng صح", Word::Tick(true)),
        ("✗ ✘ ✕ × ☒ ❌ x 0 false 错 錯 sai خطأ", Word::Tick(false)),
        ("没有 沒有", NONE),
    ];
    let mut phrases: Vec<(&str, Word)> =
        fixed.iter().flat_map(|(all, word)| all.split(' ').map(|it| (it, *word))).collect();
    phrases.extend(Reason::ALL.iter().map(|reason| (reason.code(), Word::Reason(*reason))));
    for words in Lang::ALL.iter().map(|lang| lang.catalog()) {
        let answers = [("yes", true), ("pass", true), ("no", false), ("fail", false)];
        phrases
            .extend(answers.map(|(key, passes)| (words.word("answer", key), Word::Result(passes))));
        phrases.extend(["none", "cannot"].map(|key| (words.word("answer", key), NONE)));
        phrases.extend(
            Reason::ALL
                .iter()
                .map(|reason| (words.word("reason", reason.code()), Word::Reason(*reason))),
        );
    }
    let mut vocabulary: Vec<(String, Word)> =
        phrases.into_iter().map(|(phrase, word)| (simplify(phrase), word)).collect();
    vocabulary.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    vocabulary
});

fn simplify(text: &str) -> String {
    comparable(&comparable(text).replace(['-', '_', ',', ';', ':', '/', '.', '(', ')'], " "))
}

/// The ways that `text` can begin, each with what is left.
fn first_words(text: &str) -> impl Iterator<Item = (Word, &str)> {
    let point = text
        .split_at_checked(2)
        .and_then(|(head, rest)| Some((Word::Via(Some(head.parse().ok()?)), rest)));
    let phrases = VOCABULARY
        .iter()
        .filter_map(move |(phrase, word)| Some((*word, text.strip_prefix(phrase.as_str())?)));
    // Chinese needs no spaces; in the other scripts a word must end where a phrase does.
    let joins = |c: char| c.is_alphanumeric() && c < '\u{2e80}';
    let ends_word = move |(_, rest): &(Word, &str)| {
        !(rest.starts_with(joins) && text[..text.len() - rest.len()].ends_with(joins))
    };
    point.into_iter().chain(phrases).filter(ends_word).map(|(word, rest)| (word, rest.trim_start()))
}

/// Reads the rest of a verdict, each part at most once. The flag says whether a tick gave the result.
fn complete(text: &str, so_far: Verdict, ticked: bool) -> Option<(Verdict, bool)> {
    if text.is_empty() {
        return Some((so_far, ticked));
    }
    first_words(text).find_map(|(word, rest)| match word {
        Word::Result(passes) | Word::Tick(passes) if so_far.passes.is_none() => complete(
            rest,
            Verdict { passes: Some(passes), ..so_far },
            matches!(word, Word::Tick(_)),
        ),
        Word::Reason(reason) if so_far.reason.is_none() => {
            complete(rest, Verdict { reason: Some(reason), ..so_far }, ticked)
        }
        Word::Via(via) if so_far.via.is_none() => {
            complete(rest, Verdict { via: Some(via), ..so_far }, ticked)
        }
        _ => None,
    })
}

fn only_word(text: &str) -> Option<Word> {
    first_words(text).find(|(_, rest)| rest.is_empty()).map(|(word, _)| word)
}

pub(super) fn is_none(text: &str) -> bool {
    matches!(only_word(&simplify(text)), Some(NONE | Word::Result(false)))
}

pub(crate) fn read_cell(
    text: &str,
    shape: Shape,
    ticks: Option<Ticks>,
) -> Result<Response, Diagnostic> {
    let simple = simplify(text);
    let unreadable = |fix: Phrase| Problem::UnreadableAnswer { text: text.into(), fix }.fail();
    let undecided = || Problem::TickUndecided { text: text.into() }.fail();
    let count = comparable(text).parse::<usize>().ok();
    let is_negative = text.starts_with('-') && simple.parse::<usize>().is_ok();
    let answer = match (shape, only_word(&simple).filter(|_| !is_negative), ticks) {
        (_, Some(Word::Tick(is_right)), Some(Ticks::Marks)) => {
            return Ok(Response::Marked(is_right));
        }
        (Shape::Count, ..) if count.is_some() => Answer::Moves(count),
        (_, Some(Word::Tick(_)), None) => return undecided(),
        (Shape::Verdict(ask), ..) => match complete(&simple, Verdict::default(), false)
            .filter(|_| !is_negative)
        {
            Some((_, true)) if ticks.is_none() => return undecided(),
            Some((_, true)) if ticks == Some(Ticks::Marks) => return unreadable(Phrase::MarkAlone),
            Some((given, _))
                if given.result().is_some() || (!ask.result && given.via.is_some()) =>
            {
                Answer::Verdict(given)
            }
            _ => return unreadable(Phrase::WriteVerdict),
        },
        (Shape::Count, ..) if is_none(text) => Answer::Moves(None),
        (Shape::Count, ..) => return unreadable(Phrase::WriteCount),
        (Shape::Points, ..) if is_none(text) => Answer::Points(Points::new()),
        (Shape::Points, ..) => match read_points(text) {
            Ok(points) if !points.is_empty() => Answer::Points(points),
            Err(error) if !matches!(*error.problem, Problem::NotAPoint { .. }) => {
                return Err(error);
            }
            _ => return unreadable(Phrase::WritePoints),
        },
    };
    Ok(Response::Given(answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_languages_words_read_back() {
        let point: Point = "f4".parse().unwrap();
        let task = Shape::Verdict(crate::question::Ask::USUAL);
        for (words, reason) in Lang::ALL
            .iter()
            .flat_map(|lang| Reason::ALL.iter().map(|reason| (lang.catalog(), *reason)))
        {
            for result in if reason.passes() { ["yes", "pass"] } else { ["no", "fail"] } {
                let text = format!(
                    "{} {} F4",
                    words.word("answer", result),
                    words.word("reason", reason.code())
                );
                let Ok(Response::Given(Answer::Verdict(read))) = read_cell(&text, task, None)
                else {
                    panic!("{text}")
                };
                assert_eq!(
                    (read.result(), read.reason, read.via),
                    (Some(reason.passes()), Some(reason), Some(Some(point))),
                    "{text}"
                );
            }
            assert_eq!(
                read_cell(words.word("answer", "none"), Shape::Count, None),
                Ok(Response::Given(Answer::Moves(None)))
            );
        }
    }
}
