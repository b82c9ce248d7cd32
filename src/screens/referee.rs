//! The referee: a move's check record and, where a game could have this position, what its rules say.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::table::{RefusedMoveView, pieces_of};
use super::{say, worded};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, read_choice};
use crate::render::Renderer;
use crate::sheet::sentences::{CheckRow, Explainer};
use crate::sheet::worksheet::Worksheet;
use crate::xiangqi::referee::{Board, Game, Refusal, RuleSet};
use crate::xiangqi::rules::{Move, Point, Position};

#[derive(Serialize)]
pub(crate) struct RefereeView {
    /// As JSON: the `Kit`, and the usual start.
    data: String,
}

impl RefereeView {
    pub(crate) fn new(renderer: &Renderer) -> Self {
        let data = (renderer.kit(&Worksheet::default()), pieces_of(Game::default().position()));
        Self { data: serde_json::to_string(&data).unwrap_or_default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct MoveToJudge {
    pieces: String,
    turn: String,
    r#move: Option<String>,
}

#[derive(Default, Serialize)]
pub(crate) struct Judgement {
    said: Vec<String>,
    /// The move's five checks.
    record: Vec<CheckRow>,
    /// Which rules it was judged by.
    footer: String,
    /// The pieces that give check.
    lit: Vec<Point>,
    refused: Option<RefusedMoveView>,
    /// After a move that was made: its way, and the pieces.
    played: Option<(Vec<Point>, BTreeMap<Point, String>)>,
}

impl Judgement {
    pub(crate) fn of(question: &MoveToJudge, lang: Lang) -> Result<Self, Error> {
        let explainer = Explainer::of(lang.catalog());
        let position: Position = question.pieces.parse()?;
        let mv = question.r#move.as_ref().map(|text| position.read_move(text, None)).transpose()?;
        let record = mv.map(|mv| explainer.rows(&position, &position.check(mv), false));
        let board = Board::new(position.clone(), read_choice(&question.turn)?);
        let judgement = match Game::playable(board.clone(), RuleSet::Standard) {
            // Moves are still judged on a board that is a draw, such as one with only the generals.
            Ok(game) => Self::in_game(game.into_record(), mv, explainer),
            Err(_) if position.missing_generals().next().is_some() => {
                Self::local(&board, mv, say(lang, "add_generals", &[]), explainer)
            }
            Err(why) => Self::local(&board, mv, worded(lang, &why), explainer),
        };
        Ok(Self { record: record.unwrap_or_default(), ..judgement })
    }

    /// By how the piece moves, and nothing more.
    fn local(board: &Board, mv: Option<Move>, why_no_game: String, explainer: Explainer) -> Self {
        let Some(mv) = mv else { return Self { said: vec![why_no_game], ..Self::default() } };
        let record = board.position.check(mv);
        let footer = explainer.words.word("page", "footer").to_owned();
        if !record.passes() {
            let refused = Some(RefusedMoveView::of(Refusal::Local(record), board, mv, explainer));
            return Self { refused, footer, ..Self::default() };
        }
        Self {
            said: vec![explainer.say("key", "can-go", &[]), explainer.why(&record)],
            played: Some((record.way(), pieces_of(&board.position.after(mv)))),
            footer,
            ..Self::default()
        }
    }

    fn in_game(mut game: Game, mv: Option<Move>, explainer: Explainer) -> Self {
        let footer = explainer.words.word("game", "rules-standard").to_owned();
        let mut judgement = Self { footer, ..Self::default() };
        if let Some(mv) = mv {
            let way = game.position().check(mv).way();
            // After a mate, she wants to know why each move fails.
            let verdict = game.judge_by_rules(mv).and_then(|_| game.play(mv));
            if let Err(refusal) = verdict {
                let refused = Some(RefusedMoveView::of(refusal, &game.board, mv, explainer));
                return Self { refused, ..judgement };
            }
            judgement.said.push(explainer.words.word("game", "is-legal").to_owned());
            judgement.played = Some((way, pieces_of(game.position())));
        }
        let is_in_check = game.board.is_in_check(game.turn());
        judgement.lit = game.board.checkers(game.turn());
        judgement.said.extend(explainer.standing(&game));
        judgement.said.extend(explainer.checks(&game.board));
        if is_in_check && !game.is_over() {
            let written = |mv: Move| {
                format!(
                    "{} {}",
                    explainer.piece(game.position().at(mv.from())),
                    explainer.write(game.position(), mv)
                )
            };
            let moves = explainer.words.list(game.moves().into_iter().map(written));
            judgement.said.push(explainer.words.say("game", "ways-out", &[("moves", &moves)]));
        } else if !is_in_check {
            judgement.said.push(explainer.of_side("not-in-check", game.turn()));
        }
        judgement
    }
}
