//! A referee for a wooden board: what the standard rules say of a position, and of a move in it.

use std::collections::BTreeMap;

use axum::response::Html;
use axum::routing::get;
use axum::{Json, Router};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::error::{AppError, Result};
use crate::app::extract::Screen;
use crate::app::forms::Chosen;
use crate::app::table::{RefusedMoveView, pieces_of};
use crate::render::Kit;
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::Worksheet;
use crate::xiangqi::referee::{Board, Game, RuleSet};
use crate::xiangqi::rules::{Move, Point, Position, Side};

pub(super) fn router() -> Router<App> {
    Router::new().route("/referee", get(page).post(judge))
}

#[derive(Serialize)]
struct RefereeView {
    /// As JSON: the `Kit`, and the usual start.
    data: String,
}

async fn page(screen: Screen) -> Result<Html<String>> {
    let data: (Kit, _) =
        (screen.renderer().kit(&Worksheet::default()), pieces_of(&Game::default()));
    screen.page(
        "referee.html",
        &RefereeView { data: serde_json::to_string(&data).unwrap_or_default() },
    )
}

#[derive(Deserialize)]
struct MoveToJudge {
    pieces: String,
    turn: Chosen<Side>,
    r#move: Option<String>,
}

#[derive(Default, Serialize)]
struct Judgement {
    said: Vec<String>,
    /// The pieces that give check.
    lit: Vec<Point>,
    refused: Option<RefusedMoveView>,
    /// After a legal move: its way, and the pieces.
    played: Option<(Vec<Point>, BTreeMap<Point, String>)>,
}

async fn judge(screen: Screen, Form(question): Form<MoveToJudge>) -> Result<Json<Judgement>> {
    let explainer = Explainer::of(screen.lang.catalog());
    let position: Position = question.pieces.parse().map_err(|_| AppError::word("not_arrived"))?;
    let mv = question.r#move.map(|text| position.read_move(&text, None)).transpose()?;
    // Moves are still judged on a board that is a draw, such as one with only the generals.
    let mut game =
        Game::playable(Board::new(position, question.turn.0), RuleSet::Standard)?.into_record();
    let mut judgement = Judgement::default();
    if let Some(mv) = mv {
        let way = game.position().check(mv).way();
        // After a mate, she wants to know why each move fails.
        let verdict = game.judge_by_rules(mv).and_then(|_| game.play(mv));
        if let Err(refusal) = verdict {
            let refused = Some(RefusedMoveView::of(refusal, &game.board, mv, explainer));
            return Ok(Json(Judgement { refused, ..judgement }));
        }
        judgement.said.push(explainer.words.word("game", "is-legal").to_owned());
        judgement.played = Some((way, pieces_of(&game)));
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
    Ok(Json(judgement))
}
