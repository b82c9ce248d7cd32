//! Sheets whose positions come from games.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::ClassSet;
use super::make::variants_needed;
use crate::base::catalog::{Catalog, Lang};
use crate::base::diagnostic::{Diagnostic, Error, Problem};
use crate::base::dice::Dice;
use crate::base::files::{files_in, shown};
use crate::base::job::Job;
use crate::base::words::{join, one_line};
use crate::generate::{Moment, Request, claimed, heading_for, in_each, shell_word, style_for};
use crate::sheet::worksheet::{Exercise, Question, Student, Text, Worksheet};
use crate::sheet_set::SetProblem;
use crate::xiangqi::game_files::{Assumptions, readable_text, replay_as};

/// A moment, and the name of its game.
pub(crate) type NamedMoment = (Moment, String);

impl ClassSet {
    /// A game that cannot be read is a note. `paths` are files, or folders of them.
    pub(crate) fn from_games(
        paths: &[PathBuf],
        request: &Request,
        students: &[Student],
        job: &Job,
    ) -> Result<Self, Error> {
        if !request.kinds.iter().all(|kind| kind.knows_check()) {
            return Err(SetProblem::GamesNeedKind.in_file("--games").into());
        }
        let variants = variants_needed(students.len(), request.variants, request.count)?;
        let files = game_files(paths)?;
        let searched: Vec<_> = files.par_iter().map(|path| search(path, request, job)).collect();
        let mut findings = Vec::new();
        for (found, notes) in searched {
            findings.extend(found);
            notes.into_iter().for_each(|note| job.note(note));
        }
        let mut dice = Dice::new(request.seed);
        let mut sheets = Vec::new();
        for _ in 0..variants.unwrap_or(1) {
            dice.shuffle(&mut findings);
            let mut sheet = sheet_of(&findings, request);
            if sheet.exercises.len() < request.count {
                let count = sheet.exercises.len();
                let wanted = request.count;
                return Err(SetProblem::TooFewInGames { count, wanted }.in_file("--games").into());
            }
            dice.shuffle(&mut sheet.exercises);
            sheets.push(sheet.renumbered());
        }
        let paths = join(paths.iter().map(|path| shell_word(&shown(path))), " ");
        let command = format!("{} --games {paths}", request.command_line());
        Ok(Self::handed_out("", &command, &sheets, variants.is_some(), students))
    }
}

/// Each file, and those in each folder that may hold games or puzzles. One that is not read is then named.
pub(super) fn game_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Diagnostic> {
    const EXTENSIONS: &[&str] = &[
        "pgn", "wxf", "txt", "xqf", "fen", "epd", "eglib", "csv", "tsv", "json", "jsonl", "ubb",
        "htm", "html", "cbr", "cbl", "cbf",
    ];
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() { files_in(path, EXTENSIONS)? } else { vec![path.clone()] });
    }
    Ok(files)
}

fn search(path: &Path, request: &Request, job: &Job) -> (Vec<NamedMoment>, Vec<Diagnostic>) {
    let name = shown(path);
    let left_out =
        |cause: &Diagnostic| SetProblem::GameLeftOut { cause: cause.message() }.in_file(&name);
    let text = job.read(path).and_then(|bytes| readable_text(&name, &bytes, job));
    let text = match text {
        Ok(text) => text,
        Err(cause) => return (Vec::new(), vec![left_out(&cause)]),
    };
    let reading =
        Assumptions { is_vietnamese: request.lang == Lang::Vietnamese, ..Assumptions::default() };
    let mut findings = Vec::new();
    let mut notes = Vec::new();
    for (played, number) in replay_as(reading, &name, &text).zip(1..) {
        if let Some(cause) = played.error.iter().flat_map(|error| &error.0).next() {
            notes.extend(
                (notes.len() < 10).then(|| left_out(cause).on_line(cause.line().unwrap_or(1))),
            );
            continue;
        }
        let place = format!("{} #{number}", path.file_name().unwrap_or_default().display());
        let game = match played.names.is_empty() {
            true => place,
            false => format!("{} ({place})", played.names.join(" – ")),
        };
        let moments =
            request.kinds.iter().flat_map(|it| Moment::all_in(&played.game, *it, request));
        findings.extend(moments.map(|moment| (moment, game.clone())));
    }
    (findings, notes)
}

/// As many different boards as are asked for and can be had, from each kind in turn.
pub(crate) fn sheet_of(findings: &[NamedMoment], request: &Request) -> Worksheet {
    let of_kind = |kind| findings.iter().filter(move |(moment, _)| moment.tasks[0].kind() == kind);
    let mut chosen = Vec::new();
    let mut seen = HashSet::new();
    let mut take = |are_none: bool, most: usize| {
        let is_wanted = move |(moment, _): &&NamedMoment| moment.answer_is_none() == are_none;
        let mut queues =
            Vec::from_iter(request.kinds.iter().map(|it| of_kind(*it).filter(is_wanted)));
        let rounds =
            std::iter::repeat_with(|| Vec::from_iter(queues.iter_mut().filter_map(Iterator::next)));
        let all = rounds.take_while(|round| !round.is_empty()).flatten();
        let new = all.map(|it| exercise(it, request)).filter(|it| seen.insert(it.position.clone()));
        Vec::from_iter(new.take(most))
    };
    chosen.extend(take(false, request.count));
    // A third may be none, so that neither "there is always one" nor "none" is a way to score.
    let nones = take(true, (request.count / 3).min(chosen.len() / 2));
    chosen.truncate(request.count - nones.len());
    chosen.extend(nones);
    let (title, intro) = heading_for(&request.kinds, request.lang);
    let title = request.title.as_deref().map_or(title, Text::from);
    let style = style_for(&request.kinds);
    Worksheet {
        title,
        intro,
        style,
        lang: Some(request.lang),
        exercises: chosen,
        ..Worksheet::default()
    }
    .renumbered()
}

fn exercise((moment, game): &NamedMoment, request: &Request) -> Exercise {
    let position = moment.position(request.level);
    let question = |task: &_| Question { slot: None, ..claimed(*task, &position, "") };
    let questions = moment.tasks.iter().map(question).collect();
    let any_placement = position.oddities().next().is_some();
    // It goes into Markdown, where it must stay text.
    let escape = |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
    let game = String::from_iter(one_line(game).chars().take(120).flat_map(escape));
    let is_thinned = position != moment.board.position;
    // The move is named only if the board still has all that it touched.
    let is_as_played = |point| position.at(point) == moment.board.position.at(point);
    let played = moment.played.filter(|step| {
        is_as_played(step.from) && is_as_played(step.to) && position.check(step.as_move()).passes()
    });
    let source = |words: &Catalog| {
        let from = words.say("page", "from-game", &[("game", &game), ("turn", &moment.turn)]);
        let played = played.map(|step| words.say("page", "game-went-on", &[("move", &step)]));
        let thinned = is_thinned.then(|| words.word("page", "pieces-left-off").to_owned());
        words.sentences([from].into_iter().chain(thinned).chain(played))
    };
    Exercise {
        explanation: in_each(request.lang, source),
        any_placement,
        ..Exercise::new(String::new(), position, questions)
    }
}
