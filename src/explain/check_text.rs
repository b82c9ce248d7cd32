//! An exercise's check records, laid out for the terminal.

use unicode_width::UnicodeWidthStr;

use crate::question::Solution;
use crate::rules::{Check, Position, Record, Status};
use crate::voice::Voice;
use crate::words::Choice;
use crate::worksheet::Exercise;

impl Voice<'_> {
    pub(crate) fn exercise_heading(self, exercise: &Exercise) -> String {
        let heading = self.words.say("record", "exercise", &[("id", &exercise.id)]);
        let heading = exercise
            .title
            .get(self.words.lang)
            .map_or(heading.clone(), |title| self.pair(&heading, title));
        format!("\x1b[1m{heading}\x1b[0m")
    }

    pub(crate) fn check_text(self, exercise: &Exercise) -> String {
        let word = |key: &str| self.words.word("record", key);
        let position = &exercise.position;
        let mut lines = vec![self.exercise_heading(exercise)];
        match self.played(exercise) {
            Some(moves) => lines.extend([
                self.pair(word("start"), &self.pieces(&exercise.start)),
                self.pair(word("played"), &moves),
                self.pair(word("later"), &self.pieces(position)),
            ]),
            None => lines.push(self.pair(word("pieces"), &self.pieces(position))),
        }
        lines.extend([word("orientation").to_owned(), self.missing_generals(position)]);
        for question in &exercise.questions {
            lines.push(String::new());
            match question.task.solve(position) {
                Solution::Record(record) => {
                    lines.extend(self.record_lines(&question.label, position, &record))
                }
                solution => {
                    lines.push(format!(
                        "  {}  {}",
                        question.label,
                        question.task.ask(self, position)
                    ));
                    lines.push(format!(
                        "    {}",
                        self.pair(word("answer"), &self.answer(&solution))
                    ));
                    lines.extend(
                        question.task.why(self, position).iter().map(|line| format!("    {line}")),
                    );
                }
            }
        }
        lines.join("\n") + "\n\n"
    }

    fn record_lines(self, label: &str, position: &Position, record: &Record) -> Vec<String> {
        let heading = format!(
            "  {label}  {}  {}",
            self.write_both(position, record.mv),
            self.piece(record.piece)
        );
        let rows: Vec<_> =
            Check::ALL.iter().map(|it| (record.status(*it), self.row(record, *it))).collect();
        let width = rows.iter().map(|(_, row)| row.name.width()).max().unwrap_or(0);
        let checks = rows.iter().map(|(status, row)| {
            let sign = match status {
                Status::Pass => "\x1b[32m✓\x1b[0m",
                Status::Fail(_) => "\x1b[31m✗\x1b[0m",
                Status::Skipped => "-",
            };
            format!(
                "    {sign} {}{}  {}",
                row.name,
                " ".repeat(width - row.name.width()),
                row.found
            )
        });
        let result = self.aside(self.words.word("answer", record.result()), record.reason().code());
        let ending = [self.pair(self.words.word("record", "result"), &result), self.why(record)];
        [heading.trim_end().to_owned()]
            .into_iter()
            .chain(checks)
            .chain(ending.map(|line| format!("    {line}")))
            .collect()
    }
}
