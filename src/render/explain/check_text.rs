//! An exercise's check records, laid out for the terminal.

use unicode_width::UnicodeWidthStr;

use super::board::board;
use super::question::{answer, played, stars};
use crate::sheet::question::{Shape, Solution};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Question};
use crate::xiangqi::rules::{Position, Record};

pub(crate) fn exercise_heading(explainer: Explainer, exercise: &Exercise) -> String {
    let heading = explainer.words.say("record", "exercise", &[("id", &exercise.id)]);
    let title = exercise.title.get(explainer.words.lang);
    let heading = title.map_or(heading.clone(), |title| explainer.pair(&heading, title));
    format!("\x1b[1m{heading}\x1b[0m")
}

/// The board, with each move's letter where it ends, and `o` on the points of an answer.
fn board_with_marks(explainer: Explainer, exercise: &Exercise) -> String {
    let mut marks = Vec::new();
    for question in &exercise.questions {
        let letter = Some(exercise.letter(question)).filter(|it| !it.is_empty());
        let end = question.task.aim().and_then(|mv| mv.to());
        marks.extend(end.map(|point| (point, letter.unwrap_or("?"))));
        marks.extend(question.task.stars().into_iter().map(|star| (star, "*")));
    }
    let last = exercise.questions.last().filter(|it| it.task.shape() == Shape::Points);
    let answer = last.map(|it| it.task.solve(&exercise.position).points());
    marks.extend(answer.into_iter().flatten().map(|point| (point, "o")));
    board(explainer, &exercise.position, &marks)
}

pub(crate) fn check_text(explainer: Explainer, exercise: &Exercise) -> String {
    let word = |key: &str| explainer.words.word("record", key);
    let position = &exercise.position;
    let mut lines =
        vec![exercise_heading(explainer, exercise), board_with_marks(explainer, exercise)];
    let played = played(explainer, exercise);
    if let Some(moves) = &played {
        lines.push(explainer.pair(word("start"), &explainer.pieces(&exercise.start)));
        lines.push(explainer.pair(word("played"), moves));
    }
    let pieces = word(if played.is_some() { "later" } else { "pieces" });
    lines.push(explainer.pair(pieces, &explainer.pieces(position)));
    lines.extend([word("orientation").to_owned(), explainer.missing_generals(position)]);
    for question @ Question { label, task, .. } in &exercise.questions {
        let (heading, details) = match task.solve(position) {
            Solution::Record(record) => {
                let mv = explainer.write_both(position, record.mv);
                let piece = explainer.piece(record.piece);
                (
                    format!("{mv}  {piece}").trim_end().to_owned(),
                    record_lines(explainer, position, &record, task.knows_check()),
                )
            }
            solution => {
                let answer = explainer.pair(word("answer"), &answer(explainer, &solution));
                let lines = stars(explainer, *task).into_iter().chain([answer]);
                (
                    task.ask(explainer, position),
                    lines.chain(question.why(explainer, position)).collect(),
                )
            }
        };
        lines.push(format!("\n  {label}  {heading}"));
        lines.extend(details.iter().map(|line| format!("    {line}")));
    }
    lines.join("\n") + "\n\n"
}

fn record_lines(
    explainer: Explainer,
    position: &Position,
    record: &Record,
    in_game: bool,
) -> Vec<String> {
    let rows = explainer.rows(position, record, in_game);
    let width = rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
    let checks = rows.iter().map(|row| {
        let sign = match row.status {
            "pass" => "\x1b[32m✓\x1b[0m",
            "fail" => "\x1b[31m✗\x1b[0m",
            _ => "-",
        };
        let padding = " ".repeat(width - row.name.width());
        format!("{sign} {}{padding}  {}", row.name, row.found)
    });
    let result =
        explainer.aside(explainer.words.word("answer", record.result()), record.reason().code());
    let name = explainer.words.word("record", if in_game { "game-result" } else { "result" });
    checks.chain([explainer.pair(name, &result), explainer.why(record)]).collect()
}
