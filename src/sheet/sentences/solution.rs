//! A puzzle's solution in words, and why a false claim about it is false.

use super::Explainer;
use crate::base::catalog::Fillers;
use crate::base::words::{Choice, join};
use crate::sheet::question::{Claimed, Solve};
use crate::xiangqi::game_files::WrittenLine;
use crate::xiangqi::prover::{Analysis, LineFault, MateName, Proof};
use crate::xiangqi::referee::{Board, Game, RuleSet, Step};
use crate::xiangqi::rules::Position;

/// As `2 moves`. Each number has its own words, since languages count differently.
pub(crate) fn length(explainer: Explainer<'_>, moves: usize) -> &str {
    let mut lengths = explainer.words.word("solve", "lengths").split('|');
    lengths.nth(moves.saturating_sub(1)).unwrap_or_default()
}

fn write(explainer: Explainer, board: &Board, step: Step) -> String {
    explainer.write(&board.position, step.as_move())
}

/// A line from the move at `start` on, numbered by the moves of the side that begins it.
fn written(explainer: Explainer, board: &Board, line: &[Step], start: usize) -> String {
    let at = |place: usize| write(explainer, &board.after_all(&line[..place]), line[place]);
    let turn = |place: usize| {
        let number = place / 2 + 1;
        let first = if place < start { "…".to_owned() } else { at(place) };
        let key = if place + 1 < line.len() { "turn" } else { "last-turn" };
        let reply = if place + 1 < line.len() { at(place + 1) } else { String::new() };
        explainer.say("solve", key, &[("number", &number), ("move", &first), ("reply", &reply)])
    };
    join(
        (start / 2 * 2..line.len()).step_by(2).map(turn),
        explainer.words.word("solve", "between-turns"),
    )
}

/// How a line's last move ends the game, with the mate's name if it has one.
pub(crate) fn ending(explainer: Explainer, end: &Board) -> String {
    let name = MateName::of(end).map(|name| explainer.words.word("mate-name", name.name()));
    let key = match name {
        Some(_) => "named-mate",
        None if end.is_checkmate() => "checkmate",
        None => "stalemate",
    };
    explainer.say(
        "solve",
        key,
        &[("name", &name.unwrap_or_default()), ("side", &explainer.side(end.turn))],
    )
}

/// The main line first. `guide` is the author's own line, if she gave one.
pub(crate) fn of_puzzle(
    explainer: Explainer,
    puzzle: Solve,
    position: &Position,
    guide: &[Step],
) -> Vec<String> {
    let board = puzzle.board(position);
    let main = puzzle.main_line(position, guide);
    let Some(first) = main.first() else { return vec![no_win(explainer, puzzle, &board, guide)] };
    let mut lines =
        vec![written(explainer, &board, &main, 0), ending(explainer, &board.after_all(&main))];
    let others = puzzle.first_moves(position).into_iter().filter(|step| step != first);
    let others = Vec::from_iter(others.map(|step| write(explainer, &board, step)));
    if !others.is_empty() {
        lines.push(explainer.say(
            "solve",
            "also",
            &[("moves", &explainer.words.series(others, "or"))],
        ));
    }
    let mut analysis = Analysis::new(puzzle.attack);
    let mut variations = analysis.variations(&board, &main);
    let is_new = guide != main && !variations.iter().any(|it| it == guide);
    if is_new && analysis.fault_in(&board, puzzle.mate_in, guide).is_none() {
        variations.insert(0, guide.to_vec());
    }
    for variation in variations {
        let parting = main.iter().zip(&variation).take_while(|(own, other)| own == other).count();
        let line = written(explainer, &board, &variation, parting);
        lines.push(explainer.say("solve", "variation", &[("line", &line)]));
        // A last move that gives no check would look like a misprint.
        let end = board.after_all(&variation);
        lines.extend((end.is_lost() && !end.is_checkmate()).then(|| ending(explainer, &end)));
    }
    lines
}

pub(crate) fn of_study(explainer: Explainer, board: &Board, line: &[Step]) -> Vec<String> {
    match line {
        [] => vec![explainer.say("solve", "no-line", &[])],
        _ => vec![written(explainer, board, line, 0), explainer.say("solve", "unproved", &[])],
    }
}

/// Why a move of the solver's does not win within so many. It is `None` for one that does.
fn why_no_win(
    explainer: Explainer,
    analysis: &mut Analysis,
    (board, within): (&Board, usize),
    step: Step,
) -> Option<String> {
    let tried = write(explainer, board, step);
    if !analysis.may_play(board, step) {
        return Some(explainer.say("solve", "no-check", &[("move", &tried)]));
    }
    let reply = write(explainer, &board.after(step), analysis.refutation(board, step, within)?);
    let side = explainer.side(board.turn.other());
    let fillers: &Fillers = &[("move", &tried), ("reply", &reply), ("side", &side)];
    Some(explainer.say("solve", "refuted", fillers))
}

/// Why a student's first move is not the answer.
pub(crate) fn why_wrong(
    explainer: Explainer,
    puzzle: Solve,
    position: &Position,
    step: Step,
) -> String {
    let board = puzzle.board(position);
    let game = Game::starting(board.clone(), RuleSet::Standard.into());
    match game.judge_by_rules(step.as_move()) {
        Err(refusal) => explainer.pair(
            &write(explainer, &board, step),
            &explainer.refusal(refusal, &board, Some(step.as_move())),
        ),
        Ok(_) => {
            why_no_win(explainer, &mut Analysis::new(puzzle.attack), (&board, puzzle.mate_in), step)
                .unwrap_or_default()
        }
    }
}

/// That nothing wins, and the defence to the author's first move, or else to the likeliest one.
fn no_win(explainer: Explainer, puzzle: Solve, board: &Board, guide: &[Step]) -> String {
    let replies = |step: &Step| board.after(*step).legal_steps().count();
    let tried = guide.first().copied().or_else(|| board.legal_steps().min_by_key(replies));
    let is_settled = puzzle.proof(&board.position) == Proof::NoWin;
    let mut analysis = Analysis::new(puzzle.attack);
    let defence = |step| why_no_win(explainer, &mut analysis, (board, puzzle.mate_in), step);
    let defence = tried.filter(|_| is_settled).and_then(defence);
    let verdict = if is_settled {
        puzzle.say(explainer, "solve", "no-win")
    } else {
        explainer.say("solve", "no-line", &[])
    };
    explainer.words.sentences([verdict].into_iter().chain(defence))
}

/// Why the first of a line's moves that cannot be played cannot be.
pub(crate) fn why_unplayable(
    explainer: Explainer,
    board: &Board,
    line: &WrittenLine,
) -> Option<String> {
    let text = line.unplayed.first()?;
    let stuck = board.after_all(&line.steps);
    let why = match line.refused {
        Some((mv, refusal)) => explainer.refusal(refusal, &stuck, Some(mv)),
        None => explainer.say("solve", "no-such-move", &[("side", &explainer.side(stuck.turn))]),
    };
    let number = line.steps.len() / 2 + 1;
    Some(explainer.say(
        "solve",
        "unplayable",
        &[("number", &number), ("move", text), ("why", &why)],
    ))
}

pub(crate) fn why_false(
    explainer: Explainer,
    puzzle: Solve,
    position: &Position,
    claimed: &Claimed,
    guide: &[Step],
) -> String {
    let board = puzzle.board(position);
    let mut analysis = Analysis::new(puzzle.attack);
    let fault = match claimed {
        Claimed::Line(line) => match analysis.fault_in(&board, puzzle.mate_in, &line.steps) {
            Some(LineFault::Astray { place }) => {
                let before = board.after_all(&line.steps[..place]);
                let within = puzzle.mate_in - place / 2;
                let why =
                    why_no_win(explainer, &mut analysis, (&before, within), line.steps[place]);
                why.map(|why| {
                    explainer.say("solve", "astray", &[("number", &(place / 2 + 1)), ("why", &why)])
                })
            }
            _ => why_unplayable(explainer, &board, line).or(Some(explainer.say(
                "solve",
                "unfinished",
                &[],
            ))),
        },
        Claimed::FirstMoves(steps) => {
            let mut legal = steps.iter().filter(|step| board.legal_steps().any(|it| it == **step));
            legal.find_map(|step| {
                why_no_win(explainer, &mut analysis, (&board, puzzle.mate_in), *step)
            })
        }
        _ => None,
    };
    fault.unwrap_or_else(|| match puzzle.main_line(position, &[]) {
        line if line.is_empty() => no_win(explainer, puzzle, &board, guide),
        line => {
            explainer.say("solve", "shortest", &[("line", &written(explainer, &board, &line, 0))])
        }
    })
}
