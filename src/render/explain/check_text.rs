//! An exercise's check records, laid out for the terminal.

use unicode_width::UnicodeWidthStr;

use crate::sheet::question::{Shape, Solution};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Question};
use crate::xiangqi::rules::{Position, Record};

impl Explainer<'_> {
    pub(crate) fn exercise_heading(self, exercise: &Exercise) -> String {
        let heading = self.words.say("record", "exercise", &[("id", &exercise.id)]);
        let title = exercise.title.get(self.words.lang);
        let heading = title.map_or(heading.clone(), |title| self.pair(&heading, title));
        format!("\x1b[1m{heading}\x1b[0m")
    }

    /// The board, with each move's letter where it ends, and `o` on the points of an answer.
    fn board_with_marks(self, exercise: &Exercise) -> String {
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
        self.board(&exercise.position, &marks)
    }

    pub(crate) fn check_text(self, exercise: &Exercise) -> String {
        let word = |key: &str| self.words.word("record", key);
        let position = &exercise.position;
        let mut lines = vec![self.exercise_heading(exercise), self.board_with_marks(exercise)];
        let played = self.played(exercise);
        if let Some(moves) = &played {
            lines.push(self.pair(word("start"), &self.pieces(&exercise.start)));
            lines.push(self.pair(word("played"), moves));
        }
        let pieces = word(if played.is_some() { "later" } else { "pieces" });
        lines.push(self.pair(pieces, &self.pieces(position)));
        lines.extend([word("orientation").to_owned(), self.missing_generals(position)]);
        for Question { label, task, .. } in &exercise.questions {
            let (heading, details) = match task.solve(position) {
                Solution::Record(record) => {
                    let mv = self.write_both(position, record.mv);
                    let piece = self.piece(record.piece);
                    (
                        format!("{mv}  {piece}").trim_end().to_owned(),
                        self.record_lines(position, &record, task.knows_check()),
                    )
                }
                solution => {
                    let answer = self.pair(word("answer"), &self.answer(&solution));
                    let lines = self.stars(*task).into_iter().chain([answer]);
                    (task.ask(self, position), lines.chain(task.why(self, position)).collect())
                }
            };
            lines.push(format!("\n  {label}  {heading}"));
            lines.extend(details.iter().map(|line| format!("    {line}")));
        }
        lines.join("\n") + "\n\n"
    }

    fn record_lines(self, position: &Position, record: &Record, in_game: bool) -> Vec<String> {
        let rows = self.rows(position, record, in_game);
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
        let result = self.aside(self.words.word("answer", record.result()), record.reason().code());
        let name = self.words.word("record", if in_game { "game-result" } else { "result" });
        checks.chain([self.pair(name, &result), self.why(record)]).collect()
    }
}
