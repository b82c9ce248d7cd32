//! A class set's questions, asked one at a time as text.

use super::ClassSet;
use crate::base::diagnostic::Error;
use crate::base::words::{comparable, join, one_line};
use crate::mark::grade::{Attempt, Mark, StudentResult, is_results_only, rounded};
use crate::mark::tables::{Ticks, read_cell, with_plain_move};
use crate::render;
use crate::render::{Renderer, explain, in_coordinates, reason_choices};
use crate::sheet::question::{Answer, Response, Shape, Verdict};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{Exercise, Question, Text, Worksheet};
use crate::xiangqi::rules::Reason;

pub(crate) trait Terminal {
    fn print(&mut self, text: &str) -> Result<(), Error>;
    /// `None` at the end of the input.
    fn read_line(&mut self) -> Option<String>;
    /// Whether someone is at the keyboard, and can be asked for a part that they left out.
    fn is_typed(&self) -> bool;
}

impl ClassSet {
    pub(crate) fn practise(
        &self,
        renderer: &Renderer,
        terminal: &mut dyn Terminal,
    ) -> Result<(), Error> {
        let mut score = 0.0;
        for file in &self.files {
            let explainer = renderer.explainer(&file.sheet);
            let sheet = &file.sheet;
            let first_tries = vec![Response::Unanswered; sheet.questions().count()];
            let mut drill =
                Drill { explainer, sheet, terminal, first_tries, place: 0, leaving: None };
            drill.run()?;
            let has_stopped = drill.leaving == Some(Leaving::Stop);
            let result =
                StudentResult::new(Default::default(), file, drill.first_tries, Default::default());
            score += result.score();
            if has_stopped {
                break;
            }
        }
        let count = self.sheets().flat_map(Worksheet::questions).count();
        let explainer = renderer.explainer(self.lead());
        let words = explainer.words;
        let score = rounded(score);
        let footer = explain::footer_of_all(explainer, self.sheets());
        let score = words.say("practice", "score", &[("score", &score), ("count", &count)]);
        terminal.print(&format!("\n{footer} {}\n{score}\n", words.word("practice", "first-tries")))
    }
}

struct Drill<'a> {
    explainer: Explainer<'a>,
    sheet: &'a Worksheet,
    terminal: &'a mut dyn Terminal,
    first_tries: Vec<Response>,
    /// The question that is being asked.
    place: usize,
    leaving: Option<Leaving>,
}

/// What a student typed in place of an answer.
#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    Stop,
    For(usize),
}

impl Drill<'_> {
    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> Result<(), Error> {
        self.terminal.print(&lines.into_iter().map(|line| line + "\n").collect::<String>())
    }

    fn word(&self, key: &str) -> String {
        self.explainer.words.word("practice", key).to_owned()
    }

    fn rule(&self, title: &Text, intro: &Text) -> Vec<String> {
        let lang = self.explainer.words.lang;
        let intro =
            intro.get(lang).map(|markdown| render::terminal_prose(self.explainer, markdown));
        title.get(lang).map(str::to_owned).into_iter().chain(intro).collect()
    }

    fn prose(&self, exercise: &Exercise, text: &Text) -> Option<String> {
        explain::filled(self.explainer, exercise, text)
            .map(|markdown| render::terminal_prose(self.explainer, &markdown))
    }

    fn run(&mut self) -> Result<(), Error> {
        let sheet = self.sheet;
        let explainer @ Explainer { words, .. } = self.explainer;
        let sides =
            format!("( ) {}   [ ] {}", words.word("red", "side"), words.word("black", "side"));
        self.say(self.rule(&sheet.title, &sheet.intro))?;
        self.say([sides, self.word("type-quit"), self.word("type-skip")])?;
        let exercises = in_coordinates(sheet, explainer.notation).into_iter().enumerate();
        let all = exercises
            .flat_map(|(at, (on, plain))| on.questions.iter().map(move |it| (at, plain, it)));
        let all = Vec::from_iter(all.filter(|(.., question)| question.is_marked()));
        let mut last_chapter = None;
        while let Some(&(at, plain_moves, question)) = all.get(self.place) {
            let exercise = &sheet.exercises[at];
            self.explainer = if plain_moves { explainer.in_coordinates() } else { explainer };
            if let Some(chapter) = sheet.chapter_at(at)
                && last_chapter.replace(chapter.places.start) != Some(chapter.places.start)
            {
                self.say(
                    [String::new()].into_iter().chain(self.rule(&chapter.title, &chapter.intro)),
                )?;
            }
            self.leaving = None;
            self.ask(exercise, question)?;
            let is_last = all.get(self.place + 1).is_none_or(|next| next.0 != at);
            match self.leaving {
                Some(Leaving::Stop) => break,
                Some(Leaving::For(place)) => self.place = place,
                None => {
                    self.say(self.prose(exercise, &exercise.explanation).filter(|_| is_last))?;
                    self.place += 1;
                }
            }
        }
        Ok(())
    }

    fn show(&mut self, exercise: &Exercise, question: &Question) -> Result<(), Error> {
        let explainer = self.explainer;
        let position = &exercise.position;
        let task = question.task;
        self.say([String::new(), explain::exercise_heading(explainer, exercise)])?;
        if exercise.shows_start {
            let [before, after] =
                ["before", "after"].map(|it| explainer.words.word("page", it).to_owned());
            self.say([before, explain::board(explainer, &exercise.start, &[]), after])?;
        }
        let is_listed = position.pieces().next().is_some() && !exercise.is_search();
        let lines = [
            Some(explain::board_for(explainer, position, task)),
            is_listed.then(|| explainer.pieces(position)),
            explain::stars(explainer, task),
            explain::after(explainer, exercise),
            self.prose(exercise, &exercise.wording),
            Some(format!(
                "\n{}  {}",
                question.label,
                render::ask_with_move(explainer, position, task)
            )),
        ];
        self.say(lines.into_iter().flatten())
    }

    fn ask(&mut self, exercise: &Exercise, question: &Question) -> Result<(), Error> {
        let explainer = self.explainer;
        let position = &exercise.position;
        let task = question.task;
        self.show(exercise, question)?;
        let Some(first) = self.read(exercise, question)? else { return Ok(()) };
        if self.first_tries[self.place] == Response::Unanswered {
            self.first_tries[self.place] = first.response.clone();
        }
        // A piped result stands alone, so its missing reason must not use up the next line.
        let is_settled = first.response.is_bare_result()
            && Mark::new(exercise, question, first.response.clone(), true).is_right();
        let mut attempt = Attempt::from_iter([first.clone()]);
        let mut last = first;
        while !attempt.is_finished() && !is_settled {
            self.say([self.word("try-again"), explain::hint(explainer, &last)])?;
            let Some(next) = self.read(exercise, question)? else { break };
            attempt.add(next.clone());
            last = next;
        }
        let verdict = self.word(attempt.verdict());
        let answer = explainer.pair(
            explainer.words.word("record", "answer"),
            &explain::full_answer(explainer, &last),
        );
        let reminder = explain::reminder(explainer, position, task).filter(|_| last.score == 0.0);
        let opening = [format!("\x1b[1m{verdict}\x1b[0m {answer}")].into_iter();
        let slips = explain::slips(explainer, &last).into_iter().chain(reminder.map(str::to_owned));
        self.say(opening.chain(slips).chain(question.why(explainer, position)))
    }

    fn read(&mut self, exercise: &Exercise, question: &Question) -> Result<Option<Mark>, Error> {
        let asks_reason = question.task.proposal().filter(|it| it.ask.reason);
        let choices = |mv| reason_choices(self.sheet.has_empty_start(), exercise, mv);
        let reasons = asks_reason.map(|it| choices(it.mv)).unwrap_or_default();
        let (help, needs_via) = self.help(exercise, question, &reasons);
        let lacks_part = |given: &Verdict| {
            (given.reason.is_none() && !reasons.is_empty()) || (given.via.is_none() && needs_via)
        };
        self.say([help.clone()])?;
        while let Some(line) = self.next_line()? {
            let by_number = |word: &str| reasons.get(word.parse::<usize>().ok()?.checked_sub(1)?);
            let spelt = line.split([' ', ',']).map(|it| by_number(it).map_or(it, |it| it.code()));
            let plain = with_plain_move(&join(spelt, " "), question.task, &exercise.position);
            let read = read_cell(&plain, question.task.shape(), Some(Ticks::Answers));
            let complaint = match read {
                Ok(Response::Given(Answer::Verdict(given)))
                    if self.terminal.is_typed() && lacks_part(&given) =>
                {
                    "choose"
                }
                Ok(response) => {
                    let so_far = [&self.first_tries, std::slice::from_ref(&response)].concat();
                    let results_only = is_results_only(self.sheet, &so_far);
                    return Ok(Some(Mark::new(exercise, question, response, results_only)));
                }
                Err(_) => "unreadable",
            };
            self.say([self.word(complaint), help.clone()])?;
        }
        Ok(None)
    }

    /// How to type the answer, and whether it names a point.
    fn help(&self, exercise: &Exercise, question: &Question, reasons: &[Reason]) -> (String, bool) {
        let explainer = self.explainer;
        let words = self.explainer.words;
        let ask = match question.task.shape() {
            Shape::Verdict(ask) => ask,
            Shape::Points => return (self.word("type-points"), false),
            Shape::Count => return (self.word("type-moves"), false),
            Shape::Move | Shape::Unmarked => return (self.word("type-first-move"), false),
        };
        let numbered =
            |(it, number): (&Reason, usize)| format!("{number} {}", explainer.reason(*it));
        let numbered = words.list(reasons.iter().zip(1..).map(numbered));
        let mover = question.task.mover(&exercise.position);
        let via = mover.and_then(|kind| explainer.via_name(kind)).filter(|_| ask.via);
        let lines = [
            ask.result.then(|| {
                self.word(if explainer.spells_out_results { "type-can-go" } else { "type-result" })
            }),
            ask.reason.then(|| words.say("practice", "type-reason", &[("reasons", &numbered)])),
            via.map(|name| words.say("practice", "type-via", &[("name", &name)])),
        ];
        (join(lines.iter().flatten(), "\n"), via.is_some())
    }

    /// `None` where the student leaves the question.
    fn next_line(&mut self) -> Result<Option<String>, Error> {
        loop {
            self.terminal.print("> ")?;
            let line = self.terminal.read_line().map(|line| comparable(&one_line(&line)));
            if !self.terminal.is_typed() {
                self.say([line.clone().unwrap_or_default()])?;
            }
            self.leaving = match line.as_deref() {
                None | Some("q" | "quit") => Some(Leaving::Stop),
                Some("s" | "skip") => Some(Leaving::For(self.place + 1)),
                Some(text) => {
                    match text.strip_prefix("go").filter(|it| !it.starts_with(char::is_alphabetic))
                    {
                        None => return Ok(line),
                        Some(label) => self.place_of(label).map(Leaving::For),
                    }
                }
            };
            if self.leaving.is_some() {
                return Ok(None);
            }
            self.say([self.word("no-such-question")])?;
        }
    }

    /// The question with this label, or the first of the exercise with this id.
    fn place_of(&self, typed: &str) -> Option<usize> {
        let typed = typed.trim_start().trim_start_matches("to ");
        self.sheet.questions().position(|(exercise, question)| {
            comparable(&question.label) == typed || comparable(&exercise.id) == typed
        })
    }
}
