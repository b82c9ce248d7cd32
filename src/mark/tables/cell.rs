//! One answer as a teacher or a student types it, in any of the languages.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, Phrase, Problem};
use crate::base::words::{Choice, comparable, join};
use crate::mark::tables::TableProblem;
use crate::sheet::question::{Answer, Points, Response, Shape, Task, Verdict};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::game_files::WrittenLine;
use crate::xiangqi::notation::read_points;
use crate::xiangqi::referee::Step;
use crate::xiangqi::rules::{Point, Position, Reason};

/// What ✓, ✗, 1 and 0 mean in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ticks {
    Answers,
    Marks,
}

#[derive(Clone, Copy, PartialEq)]
enum AnswerWord {
    Result(bool),
    /// Could be the student's answer or the teacher's mark.
    Tick(bool),
    Reason(Reason),
    Via(Option<Point>),
}

const NONE: AnswerWord = AnswerWord::Via(None);

/// Lists of words, by catalog section and key.
type WordLists = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// What a catalog's word means in a cell.
fn meaning(section: &str, key: &str) -> Option<AnswerWord> {
    match (section, key) {
        ("reason", code) => Reason::named(code).map(AnswerWord::Reason),
        ("answer", "yes" | "pass" | "can-go") => Some(AnswerWord::Result(true)),
        ("answer", "no" | "fail" | "cannot-go") => Some(AnswerWord::Result(false)),
        ("answer", "none" | "cannot" | "no-points") => Some(NONE),
        _ => None,
    }
}

/// Every phrase with its meaning, longest first.
static VOCABULARY: LazyLock<Vec<(String, AnswerWord)>> = LazyLock::new(|| {
    // A test reads every one of these back.
    let former: WordLists =
        serde_yaml::from_str(include_str!("former-words.yaml")).unwrap_or_default();
    let fixed: [(&str, AnswerWord); 4] = [
        ("y 是 可以 có", AnswerWord::Result(true)),
        ("n 否 不可以", AnswerWord::Result(false)),
        ("✓ ✔ √ ☑ ✅ 1 true 对 對 đúng صح", AnswerWord::Tick(true)),
        ("✗ ✘ ✕ × ☒ ❌ x 0 false 错 錯 sai خطأ", AnswerWord::Tick(false)),
    ];
    let mut phrases: Vec<(&str, AnswerWord)> =
        fixed.iter().flat_map(|(all, word)| all.split(' ').map(|it| (it, *word))).collect();
    phrases.extend(Reason::ALL.iter().map(|reason| (reason.code(), AnswerWord::Reason(*reason))));
    for (section, words) in Lang::ALL.iter().flat_map(|lang| &lang.catalog().sections) {
        let known = words.iter().filter_map(|(key, it)| Some((&**it, meaning(section, key)?)));
        phrases.extend(known);
    }
    for (section, lists) in &former {
        for (key, words) in lists {
            phrases.extend(words.iter().filter_map(|it| Some((&**it, meaning(section, key)?))));
        }
    }
    let mut vocabulary: Vec<(String, AnswerWord)> =
        phrases.into_iter().map(|(phrase, word)| (simplify(phrase), word)).collect();
    vocabulary.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    vocabulary
});

fn simplify(text: &str) -> String {
    comparable(&comparable(text).replace(['-', '_', ',', ';', ':', '/', '.', '(', ')'], " "))
}

/// The ways that `text` can begin, each with what is left.
fn first_words(text: &str) -> impl Iterator<Item = (AnswerWord, &str)> {
    let point = text
        .split_at_checked(2)
        .and_then(|(head, rest)| Some((AnswerWord::Via(Some(head.parse().ok()?)), rest)));
    let phrases = VOCABULARY
        .iter()
        .filter_map(move |(phrase, word)| Some((*word, text.strip_prefix(phrase.as_str())?)));
    // Chinese needs no spaces; in the other scripts a word must end where a phrase does.
    let joins = |c: char| c.is_alphanumeric() && c < '\u{2e80}';
    let ends_word = move |(_, rest): &(AnswerWord, &str)| {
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
        AnswerWord::Result(passes) | AnswerWord::Tick(passes) if so_far.passes.is_none() => {
            complete(
                rest,
                Verdict { passes: Some(passes), ..so_far },
                matches!(word, AnswerWord::Tick(_)),
            )
        }
        AnswerWord::Reason(reason) if so_far.reason.is_none() => {
            complete(rest, Verdict { reason: Some(reason), ..so_far }, ticked)
        }
        AnswerWord::Via(via) if so_far.via.is_none() => {
            complete(rest, Verdict { via: Some(via), ..so_far }, ticked)
        }
        _ => None,
    })
}

fn only_word(text: &str) -> Option<AnswerWord> {
    first_words(text).find(|(_, rest)| rest.is_empty()).map(|(word, _)| word)
}

pub(super) fn is_none(text: &str) -> bool {
    matches!(only_word(&simplify(text)), Some(NONE | AnswerWord::Result(false)))
}

/// Whether a table's cell says that the answer is not known.
pub(crate) fn is_unknown(text: &str) -> bool {
    matches!(
        text.trim_matches(|c: char| c.is_whitespace() || "\u{200e}\u{200f}".contains(c)),
        "?" | "？" | "؟"
    )
}

/// A puzzle's answer as `a5-d5`. It may be typed in any notation, as a whole line, or as the two
/// points that were circled, in either order. Any other text, and any other kind's, stays as it is.
pub(crate) fn with_plain_move(text: &str, task: Task, position: &Position) -> String {
    let Some(puzzle) = task.puzzle() else { return text.to_owned() };
    let points = read_points(text).ok().filter(|_| !text.contains(['-', '→']));
    let circled = points.and_then(|points| puzzle.step_between(position, &points));
    let first_move = |is_vietnamese| {
        let line = WrittenLine::read(text, &puzzle.board(position), is_vietnamese).ok()?;
        line.steps.first().copied().or(line.refused.and_then(|(mv, _)| Step::of(mv)))
    };
    // Where WXF and Vietnamese mean two different moves, neither is chosen.
    let written = match (first_move(false), first_move(true)) {
        (Some(one), Some(other)) if one != other => None,
        (one, other) => one.or(other),
    };
    circled.or(written).map_or(text.to_owned(), |step| step.to_string())
}

pub(crate) fn read_cell(
    text: &str,
    shape: Shape,
    ticks: Option<Ticks>,
) -> Result<Response, Diagnostic> {
    let simple = simplify(text);
    let unreadable = |fix: Phrase| TableProblem::UnreadableAnswer { text: text.into(), fix }.fail();
    let undecided = || TableProblem::TickUndecided { text: text.into() }.fail();
    let count = comparable(text).parse::<usize>().ok();
    let is_negative = text.starts_with('-') && simple.parse::<usize>().is_ok();
    let answer = match (shape, only_word(&simple).filter(|_| !is_negative), ticks) {
        (_, Some(AnswerWord::Tick(is_right)), Some(Ticks::Marks)) => {
            return Ok(Response::Marked(is_right));
        }
        (Shape::Count, ..) if count.is_some() => Answer::Moves(count),
        (_, Some(AnswerWord::Tick(_)), None) => return undecided(),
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
        (Shape::Move | Shape::Unmarked, ..) => {
            match Position::default().read_move(text, None).map(Step::of) {
                Ok(Some(step)) => Answer::Played(step),
                _ => return unreadable(Phrase::WriteMove),
            }
        }
        (Shape::Points, ..) if is_none(text) => Answer::Points(Points::new()),
        (Shape::Points, ..) => match read_points(text) {
            Ok(points) if !points.is_empty() => Answer::Points(points),
            Err(error) if !matches!(error.problem(), Some(XiangqiProblem::NotAPoint { .. })) => {
                return Err(error);
            }
            _ => return unreadable(Phrase::WritePoints),
        },
    };
    Ok(Response::Given(answer))
}

/// A response as a class file keeps it: in codes, which no language or release changes.
pub(crate) fn stored(response: &Response) -> String {
    let or_none = |text: String| if text.is_empty() { "none".to_owned() } else { text };
    match response {
        Response::Unanswered => String::new(),
        Response::Unknown => "?".to_owned(),
        Response::Marked(is_right) => if *is_right { "right" } else { "wrong" }.to_owned(),
        Response::Given(Answer::Points(points)) => or_none(join(points, " ")),
        Response::Given(Answer::Moves(count)) => or_none(join(count, "")),
        Response::Given(Answer::Played(step)) => step.to_string(),
        Response::Given(Answer::Verdict(given)) => {
            let result = given.passes.map(|passes| if passes { "yes" } else { "no" });
            let words = result.into_iter().chain(given.reason.map(Reason::code)).map(str::to_owned);
            join(words.chain(given.via.map(|via| or_none(join(via, "")))), " ")
        }
    }
}

pub(crate) fn read_stored(text: &str, shape: Shape) -> Option<Response> {
    match text {
        "" => Some(Response::Unanswered),
        "?" => Some(Response::Unknown),
        "right" | "wrong" => Some(Response::Marked(text == "right")),
        _ => read_cell(text, shape, Some(Ticks::Answers)).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One entry's words in every language, as released and as printed now.
    fn spellings(section: &str, key: &str) -> Vec<String> {
        let released = include_str!("../../../tests/saved/format-1/answer-words.yaml");
        let released: WordLists = serde_yaml::from_str(released).unwrap();
        let now = Lang::ALL.iter().map(|lang| lang.catalog().word(section, key).to_owned());
        now.chain(released[section].get(key).cloned().unwrap_or_default()).collect()
    }

    fn verdict(text: &str) -> (Option<bool>, Option<Reason>, Option<Option<Point>>) {
        match read_cell(text, Shape::Verdict(crate::sheet::question::Ask::USUAL), None) {
            Ok(Response::Given(Answer::Verdict(read))) => (read.result(), read.reason, read.via),
            other => panic!("{text}: {other:?}"),
        }
    }

    #[test]
    fn every_reason_reads_back_alone_and_with_its_result() {
        let results = [["no", "fail"], ["yes", "pass"]]
            .map(|keys| keys.map(|key| spellings("answer", key)).concat());
        let nones = spellings("answer", "none");
        for reason in Reason::ALL {
            let meant = |via| (Some(reason.passes()), Some(*reason), via);
            for word in spellings("reason", reason.code()) {
                assert_eq!(verdict(&word), meant(None), "{word}");
                for result in &results[usize::from(reason.passes())] {
                    let text = format!("{result} {word}");
                    assert_eq!(verdict(&text), meant(None), "{text}");
                    assert_eq!(verdict(&format!("{text} F4")), meant(Some("f4".parse().ok())));
                    if result.chars().chain(word.chars().take(1)).all(crate::base::words::is_han) {
                        assert_eq!(verdict(&format!("{result}{word}")), meant(None), "{text}");
                    }
                }
                for none in &nones {
                    assert_eq!(verdict(&format!("{word} {none}")), meant(Some(None)), "{word}");
                }
            }
        }
    }

    #[test]
    fn a_stored_answer_reads_back() {
        let verdict =
            Shape::Verdict(crate::sheet::question::Ask { result: false, reason: false, via: true });
        let reasons = Vec::from_iter(
            Reason::ALL
                .iter()
                .flat_map(|it| [it.code().to_owned(), format!("no {} none", it.code())]),
        );
        let verdicts = ["yes", "no f4", "f4", "none", "", "?", "right"]
            .into_iter()
            .chain(reasons.iter().map(|it| &**it));
        let others = [
            ("b2 c1", Shape::Points),
            ("none", Shape::Points),
            ("wrong", Shape::Points),
            ("a5-d5", Shape::Move),
            ("1", Shape::Count),
            ("0", Shape::Count),
            ("none", Shape::Count),
        ];
        for (text, shape) in verdicts.map(|it| (it, verdict)).chain(others) {
            assert_eq!(read_stored(text, shape).as_ref().map(stored).as_deref(), Some(text));
        }
    }

    #[test]
    fn every_answer_reads_back() {
        let passing = ["yes", "pass", "can-go"].map(|key| (key, true));
        let failing = ["no", "fail", "cannot-go"].map(|key| (key, false));
        for (key, passes) in [passing, failing].concat() {
            for word in spellings("answer", key) {
                assert_eq!(verdict(&word), (Some(passes), None, None), "{word}");
            }
        }
        for word in ["none", "cannot", "no-points"].map(|key| spellings("answer", key)).concat() {
            let read = [Shape::Count, Shape::Points].map(|shape| read_cell(&word, shape, None));
            let meant = [Answer::Moves(None), Answer::Points(Points::new())];
            assert_eq!(read, meant.map(|it| Ok(Response::Given(it))), "{word}");
        }
    }
}
