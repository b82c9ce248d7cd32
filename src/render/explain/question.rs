//! An exercise's questions, worded from their data, and their answers in short.

use crate::base::words::Choice;
use crate::sheet::question::{Medium, Solution, Task};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Filler, Placeholder, Question, Text, Worksheet};
use crate::xiangqi::rules::{Position, Side};

/// The answer as a student would give it, with no reason.
pub(crate) fn answer(explainer: Explainer, solution: &Solution) -> String {
    match solution {
        Solution::Record(record) => explainer.result(record.passes()).to_owned(),
        Solution::Points(points) => explainer.words.list(points),
        Solution::Route(Some(moves)) => moves.len().to_string(),
        Solution::Route(None) => explainer.words.word("answer", "cannot").to_owned(),
        Solution::FirstMoves(steps) => explainer
            .words
            .series(steps.iter().map(|it| explainer.words.isolate(it.to_string())), "or"),
        Solution::Unproved => explainer.words.word("solve", "no-marks").to_owned(),
    }
}

/// The same where it stands alone: a number says what it counts, and a puzzle's moves are in the
/// page's notation.
pub(crate) fn answer_on(explainer: Explainer, position: &Position, solution: &Solution) -> String {
    let words = explainer.words;
    match solution {
        Solution::FirstMoves(steps) => {
            words.series(steps.iter().map(|it| explainer.write(position, it.as_move())), "or")
        }
        Solution::Route(Some(_)) => {
            explainer.pair(words.word("ask", "moves"), &answer(explainer, solution))
        }
        _ => answer(explainer, solution),
    }
}

/// One of an exercise's texts, with its placeholders filled in.
pub(crate) fn filled(explainer: Explainer, exercise: &Exercise, text: &Text) -> Option<String> {
    let source = text.get(explainer.words.lang)?;
    let mut filled = String::new();
    let mut copied = 0;
    for placeholder in Placeholder::all_in(source) {
        let Some(filler) = placeholder.filler(exercise) else { continue };
        filled += &source[copied..placeholder.span.start];
        filled += &match filler {
            Filler::Point(point) => point.to_string(),
            Filler::Piece(piece) => explainer.piece(Some(piece)).to_owned(),
            Filler::Reason(reason) => explainer.reason(reason).to_owned(),
            Filler::Answer(solution) => answer(explainer, &solution),
        };
        copied = placeholder.span.end;
    }
    Some(filled + &source[copied..])
}

/// Which way the files and the ranks run.
pub(crate) fn orientation(explainer: Explainer<'_>) -> &str {
    let key = if explainer.bottom == Side::Red { "orientation" } else { "orientation-black" };
    explainer.words.word("record", key)
}

/// Whether a sheet's positions are partial, if any is.
pub(crate) fn partial_note<'a>(explainer: Explainer<'a>, sheet: &Worksheet) -> Option<&'a str> {
    let missing = || sheet.exercises.iter().map(|it| it.position.missing_generals().count());
    if missing().all(|count| count == 2) {
        Some(explainer.words.word("page", "partial"))
    } else {
        missing().any(|count| count > 0).then(|| explainer.words.word("page", "some-partial"))
    }
}

/// Which of a sheet's questions know about check.
pub(crate) fn footer(explainer: Explainer, sheet: &Worksheet) -> String {
    const MOST_IDS: usize = 8;
    let knowing = sheet.exercises.iter().filter(|it| it.knows_check());
    let ids = Vec::from_iter(knowing.map(|it| &it.id));
    if (1..=MOST_IDS).contains(&ids.len()) && ids.len() < sheet.exercises.len() {
        return explainer.words.say("page", "footer-mixed", &[("ids", &explainer.words.list(ids))]);
    }
    footer_of_all(explainer, [sheet]).to_owned()
}

/// The same for several sheets, on which one question may have different numbers.
pub(crate) fn footer_of_all<'a, 's>(
    explainer: Explainer<'a>,
    sheets: impl IntoIterator<Item = &'s Worksheet>,
) -> &'a str {
    let exercises = sheets.into_iter().flat_map(|sheet| &sheet.exercises);
    let mut kinds = exercises.map(Exercise::knows_check);
    let key = match kinds.next().unwrap_or(false) {
        first if kinds.any(|it| it != first) => "footer-some",
        true => "footer-game",
        false => "footer",
    };
    explainer.words.word("page", key)
}

/// The question that heads an exercise; `None` where each part has a question of its own.
pub(crate) fn ask_exercise(explainer: Explainer, exercise: &Exercise) -> Option<String> {
    let first = exercise.questions.first()?.task;
    if exercise.questions.len() == 1 {
        return Some(first.ask(explainer, &exercise.position));
    }
    let from = first.proposal()?.mv.from();
    let has_one_mover = exercise.proposals().all(|(_, mv)| mv.from() == from);
    let piece = exercise.position.at(from).filter(|_| has_one_mover);
    let key = match piece {
        _ if first.knows_check() => "all-legal",
        Some(_) => "proposals",
        None => "any-proposals",
    };
    Some(explainer.words.say("ask", key, &[("piece", &explainer.piece(piece))]))
}

/// The kind of piece that is asked about. Chinese has no one word for both sides' soldiers,
/// elephants, advisors or generals, so it names the piece that is on the board.
pub(crate) fn subject_in_brief<'a>(
    explainer: Explainer<'a>,
    position: &Position,
    task: Task,
) -> Option<&'a str> {
    let piece = position.at(task.subject()?)?;
    let section = if explainer.words.lang.is_chinese() { piece.side.code() } else { "kind" };
    Some(explainer.words.word(section, piece.kind.code()))
}

/// The question in a few words, for young children.
pub(crate) fn ask_briefly(
    explainer: Explainer,
    position: &Position,
    task: Task,
    medium: Medium,
) -> String {
    let name = if task.proposal().is_some() { task.kind().name() } else { task.code() };
    let piece = subject_in_brief(explainer, position, task);
    let piece = piece.unwrap_or(explainer.words.word("kind", "piece"));
    let fixed = || explainer.words.say("ask", &medium.key(name), &[("piece", &piece)]);
    task.ask_briefly(explainer, position, medium).unwrap_or_else(fixed)
}

/// The same for all the questions that share a printed board.
pub(crate) fn ask_on_paper(
    explainer: Explainer,
    position: &Position,
    questions: &[Question],
) -> String {
    let name_in = |it: &Question| subject_in_brief(explainer, position, it.task);
    let Some(first) = questions.first() else { return String::new() };
    let has_one_name =
        name_in(first).is_some() && questions.iter().all(|it| name_in(it) == name_in(first));
    if first.task.proposal().is_none() || has_one_name {
        return ask_briefly(explainer, position, first.task, Medium::Paper);
    }
    let key = if first.task.knows_check() { "short-any-legal" } else { "short-any-proposals" };
    explainer.words.word("ask", key).to_owned()
}

/// Where a question's stars are, if it has any.
pub(crate) fn stars(explainer: Explainer, task: Task) -> Option<String> {
    let stars = Some(task.stars()).filter(|stars| !stars.is_empty())?;
    Some(explainer.words.say("alt", "stars", &[("points", &explainer.words.list(stars))]))
}

/// The moves of `after`, each written in the position that it was played in.
pub(crate) fn played(explainer: Explainer, exercise: &Exercise) -> Option<String> {
    let moves = exercise.after.iter().scan(exercise.start.clone(), |now, mv| {
        Some(explainer.write(&std::mem::replace(now, now.after(*mv)), *mv))
    });
    (!exercise.after.is_empty()).then(|| explainer.words.list(moves))
}

pub(crate) fn after(explainer: Explainer, exercise: &Exercise) -> Option<String> {
    let key = if exercise.shows_start { "before-and-after" } else { "after" };
    played(explainer, exercise).map(|moves| explainer.words.say("ask", key, &[("moves", &moves)]))
}
