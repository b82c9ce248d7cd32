//! A replayed game, and why a move was refused.

use super::board::board;
use crate::base::catalog::Fillers;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::game_files::Replay;
use crate::xiangqi::referee::{Game, RuleSet, Rules};
use crate::xiangqi::rules::Side;
use crate::xiangqi::table_games::TableGame;

pub(crate) fn rules_text(explainer: Explainer, rules: &Rules) -> String {
    let Some(table) = rules.table.and_then(|name| TableGame::named(name).ok()) else {
        let key = if rules.set == RuleSet::Standard { "rules-standard" } else { "rules" };
        return explainer.words.word("game", key).to_owned();
    };
    let goals = [Side::Red, Side::Black]
        .map(|it| explainer.pair(explainer.side(it), &explainer.how_to_win(rules, it)));
    explainer.pair(table.title(explainer.words.lang), &explainer.words.sentences(goals))
}

/// The board, with any stars and where the last move came from.
pub(crate) fn game_board(explainer: Explainer, game: &Game) -> String {
    let stars = game.board.stars().map(|star| (star, "*"));
    let left = game.past.last().map(|(_, step)| (step.from, "o"));
    board(explainer, game.position(), &Vec::from_iter(stars.chain(left)))
}

pub(crate) fn replay_text(
    explainer: Explainer,
    file: &str,
    number: usize,
    replay: &Replay,
) -> String {
    let words = explainer.words;
    let game = &replay.game;
    let heading = words.say("game", "heading", &[("number", &number)]);
    let names = (!replay.names.is_empty()).then(|| replay.names.join(" · "));
    let mut lines = vec![names.map_or(heading.clone(), |names| explainer.pair(&heading, &names))];
    let numbered = replay.moves.iter().zip(1..);
    for ((_, text, _), number) in numbered.filter(|((.., it), _)| it.general_exposed) {
        let note = words.say("game", "general-exposed", &[("number", &number), ("move", text)]);
        lines.push(format!("  {}", explainer.aside(&note, "general-exposed")));
    }
    let played = words.say("game", "played", &[("count", &replay.moves.len())]);
    let outcome = replay.error.is_none().then(|| explainer.outcome(game));
    lines.push(format!("  {}", words.sentences([played].into_iter().chain(outcome))));
    if let Some(refused) = &replay.refused {
        let number = replay.moves.len() + 1;
        let turn = (number + usize::from(replay.first_to_move == Side::Black)).div_ceil(2);
        let text = &refused.text;
        let refusal = refused.refusal;
        let is_relative = !text.is_ascii() || text.contains(['+', '=', '.']);
        let written = match refused.mv.filter(|_| is_relative) {
            Some(mv) => {
                explainer.aside(text, &explainer.in_coordinates().write(game.position(), mv))
            }
            None => text.clone(),
        };
        let side = words.word(game.turn().code(), "side");
        let fillers: &Fillers =
            &[("number", &number), ("turn", &turn), ("side", &side), ("move", &written)];
        let marks = refused.mv.and_then(|mv| mv.to()).map(|to| (to, "?"));
        lines.extend([
            format!("  {file}:{}: {}", refused.line, words.say("game", "refused", fillers)),
            format!(
                "  {}\n",
                explainer
                    .aside(&explainer.refusal(refusal, &game.board, refused.mv), refusal.code())
            ),
            board(explainer, game.position(), marks.as_slice()),
        ]);
    }
    lines.join("\n") + "\n\n"
}
