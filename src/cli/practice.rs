//! `practice`: the questions, one at a time, in the terminal.

use std::cell::Cell;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::Outcome;
use super::console::print;
use super::input::load_sheets;
use super::options::Language;
use crate::explain::Voice;
use crate::grade::{Mark, rounded};
use crate::load::{Ticks, read_cell};
use crate::problem::Error;
use crate::render::{in_coordinates, plain_text, reason_choices};
use crate::rules::Reason;
use crate::words::comparable;
use crate::worksheet::{Answer, Exercise, Question, Response, Task, Text, Worksheet};

/// Answer a sheet's questions in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet practice horse-leg\n  xqsheet practice cannon --lang zh-Hans")]
pub(super) struct Args {
    /// A file, a folder or a built-in name
    sheet: PathBuf,
    #[command(flatten)]
    language: Language,
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        if self.sheet == Path::new("-") {
            return Err(Error::new(
                "",
                "`practice` reads your answers from standard input",
                "give the sheet as a file",
            ));
        }
        let (files, renderer) = (load_sheets(&self.sheet)?.files, self.language.renderer());
        let count: usize = files.iter().map(|file| file.sheet.questions().count()).sum();
        let mut score = 0.0;
        let (is_typed, has_stopped) = (io::stdin().is_terminal(), &Cell::new(false));
        for file in files.iter().take_while(|_| !has_stopped.get()) {
            score += Lesson { voice: renderer.voice(&file.sheet), sheet: &file.sheet, is_typed, has_stopped }
                .run()?;
        }
        let words = renderer.voice(&files[0].sheet).words;
        let score = words.say("practice", "score", &[("score", &rounded(score)), ("count", &count)]);
        print(&format!(
            "\n{} {}\n{score}\n",
            words.word("page", "footer"),
            words.word("practice", "first-tries")
        ))?;
        Ok(Outcome::Success)
    }
}

#[derive(Clone, Copy)]
struct Lesson<'a> {
    voice: Voice<'a>,
    sheet: &'a Worksheet,
    /// Someone is at the keyboard, and can be asked for a part that they left out.
    is_typed: bool,
    has_stopped: &'a Cell<bool>,
}

fn say(lines: impl IntoIterator<Item = String>) -> Result<(), Error> {
    print(&lines.into_iter().map(|line| line + "\n").collect::<String>())
}

impl Lesson<'_> {
    fn word(&self, key: &str) -> String {
        self.voice.words.word("practice", key).to_owned()
    }

    fn prose(&self, text: &Text) -> Option<String> {
        text.get(self.voice.words.lang).map(|markdown| plain_text(markdown, self.voice.words))
    }

    /// Returns the score.
    fn run(self) -> Result<f64, Error> {
        let mut score = 0.0;
        let (sheet, words) = (self.sheet, self.voice.words);
        let sides = format!("( ) {}   [ ] {}", words.word("red", "side"), words.word("black", "side"));
        say(sheet
            .title
            .get(words.lang)
            .map(str::to_owned)
            .into_iter()
            .chain(self.prose(&sheet.intro))
            .chain([sides, self.word("type-quit")]))?;
        for (exercise, plain_moves) in sheet.exercises.iter().zip(in_coordinates(sheet, self.voice.notation))
        {
            let lesson =
                Self { voice: if plain_moves { self.voice.in_coordinates() } else { self.voice }, ..self };
            for question in &exercise.questions {
                score += lesson.ask(exercise, question)?;
                if self.has_stopped.get() {
                    return Ok(score);
                }
            }
            say(self.prose(&exercise.explanation))?;
        }
        Ok(score)
    }

    /// Returns the first try's score.
    fn ask(self, exercise: &Exercise, question: &Question) -> Result<f64, Error> {
        let (voice, position, task) = (self.voice, &exercise.position, question.task);
        let (target, written) = match task {
            Task::Proposal(mv, _) => (mv.to(), format!(" {}", voice.write_both(position, mv))),
            Task::Block(mv) => (mv.to(), String::new()),
            Task::Route(_, to) => (Some(to), String::new()),
            _ => (None, String::new()),
        };
        let marks: Vec<_> = target.map(|point| (point, "?")).into_iter().collect();
        let heading = [
            String::new(),
            voice.exercise_heading(exercise),
            voice.board(position, &marks),
            voice.pieces(position),
        ];
        let asked = format!("\n{}  {}{written}", question.label, voice.ask(exercise, task));
        say(heading
            .into_iter()
            .chain(voice.after(exercise))
            .chain(self.prose(&exercise.wording))
            .chain([asked]))?;

        let Some(first) = self.read(exercise, question)? else { return Ok(0.0) };
        let (score, mut verdict) = (first.score, "right");
        let mut last = first;
        if !last.is_right() {
            say([self.word("try-again"), voice.hint(&last)])?;
            last = self.read(exercise, question)?.unwrap_or(last);
            verdict = if last.is_right() { "right-second" } else { "wrong" };
        }
        let answer = voice.pair(voice.words.word("record", "answer"), &voice.full_answer(&last));
        let reminder = voice.reminder(position, task).filter(|_| last.score == 0.0).map(str::to_owned);
        let lines = [format!("\x1b[1m{}\x1b[0m {answer}", self.word(verdict))].into_iter();
        say(lines.chain(voice.slips(&last)).chain(reminder).chain(voice.reasons(position, task)))?;
        Ok(score)
    }

    fn read<'e>(self, exercise: &'e Exercise, question: &'e Question) -> Result<Option<Mark<'e>>, Error> {
        let reasons = match question.task {
            Task::Proposal(mv, ask) if ask.reason => reason_choices(self.sheet, exercise, mv),
            _ => Vec::new(),
        };
        let (help, needs_via) = self.help(exercise, question.task, &reasons);
        say([help.clone()])?;
        while let Some(line) = self.next_line()? {
            let by_number = |word: &'_ str| {
                word.parse::<usize>().ok().and_then(|number| reasons.get(number.checked_sub(1)?))
            };
            let spelt: Vec<&str> = line
                .split([' ', ','])
                .map(|word| by_number(word).map_or(word, |reason| reason.code()))
                .collect();
            match read_cell(&spelt.join(" "), question.task, Some(Ticks::Answers)) {
                Ok(Response::Given(Answer::Verdict(given)))
                    if self.is_typed
                        && ((given.reason.is_none() && !reasons.is_empty())
                            || (given.via.is_none() && needs_via)) =>
                {
                    say([self.word("choose"), help.clone()])?;
                }
                Ok(response) => {
                    let is_bare =
                        matches!(response, Response::Given(Answer::Verdict(given)) if given.is_bare_result());
                    return Ok(Some(Mark::new(exercise, question, response, is_bare)));
                }
                Err(_) => say([self.word("unreadable"), help.clone()])?,
            }
        }
        Ok(None)
    }

    /// How to type the answer, and whether it names a point.
    fn help(self, exercise: &Exercise, task: Task, reasons: &[Reason]) -> (String, bool) {
        let (voice, words) = (self.voice, self.voice.words);
        let Task::Proposal(_, ask) = task else {
            return (
                self.word(if matches!(task, Task::Route(..)) { "type-moves" } else { "type-points" }),
                false,
            );
        };
        let numbered = words.list(
            reasons.iter().zip(1..).map(|(reason, number)| format!("{number} {}", voice.reason(*reason))),
        );
        let via =
            task.subject_kind(&exercise.position).and_then(|kind| voice.via_name(kind)).filter(|_| ask.via);
        let lines = [
            ask.result.then(|| self.word("type-result")),
            ask.reason.then(|| words.say("practice", "type-reason", &[("reasons", &numbered)])),
            via.map(|name| words.say("practice", "type-via", &[("name", &name)])),
        ];
        (lines.into_iter().flatten().collect::<Vec<_>>().join("\n"), via.is_some())
    }

    /// `None` at the end of the input, or for `q`.
    fn next_line(self) -> Result<Option<String>, Error> {
        const LONGEST_LINE: u64 = 4096;
        print("> ")?;
        let mut bytes = Vec::new();
        let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
        let line = comparable(&crate::words::one_line(&String::from_utf8_lossy(&bytes)));
        if !self.is_typed {
            say([line.clone()])?;
        }
        self.has_stopped.set(length == 0 || matches!(line.as_str(), "q" | "quit"));
        Ok((!self.has_stopped.get()).then_some(line))
    }
}
