//! A game as `table.js` shows it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::render::{Kit, Renderer};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::Worksheet;
use crate::xiangqi::referee::{Board, Game, Refusal, Step};
use crate::xiangqi::rules::{Move, Point, Position, Side};
use crate::xiangqi::table_games::TableGame;

/// Who is at the table, as one screen sees it.
pub(crate) struct Seating {
    /// Red's, and then Black's.
    pub(crate) names: [String; 2],
    pub(crate) bottom: Side,
    /// Whether it is the turn of whoever is at this screen.
    pub(crate) has_turn: bool,
    /// Whether the computer made the last move.
    pub(crate) was_computers: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TableView {
    title: String,
    kit: Kit,
    pieces: BTreeMap<Point, String>,
    stars: Vec<Point>,
    /// The corners of the last move's way.
    last_way: Vec<Point>,
    was_computers: bool,
    /// A general that is in check.
    checked: Option<Point>,
    /// The side at the bottom, and then the other.
    sides: [PlayerView; 2],
    may_move: bool,
    pub(crate) is_over: bool,
    said: Vec<String>,
    refused: Option<RefusedMoveView>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PlayerView {
    side: &'static str,
    name: String,
    goal: String,
    has_turn: bool,
    /// The codes of the pieces that it has taken.
    taken: Vec<String>,
    stars: u8,
}

#[derive(Serialize)]
pub(super) struct RefusedMoveView {
    said: String,
    /// As far as the piece gets.
    way: Vec<Point>,
    /// What stops it.
    lit: Vec<Point>,
}

impl RefusedMoveView {
    pub(super) fn of(refusal: Refusal, board: &Board, mv: Move, explainer: Explainer) -> Self {
        let record = board.position.check(mv);
        let lit = match (refusal, Step::of(mv)) {
            (Refusal::GeneralExposed, Some(step)) => board.after(step).checkers(board.turn),
            (Refusal::GeneralsFacing, _) => Vec::from_iter(board.general(board.turn.other())),
            _ => Vec::from_iter(record.obstacle()),
        };
        Self { said: explainer.refusal(refusal, board, Some(mv)), way: record.way(), lit }
    }
}

pub(super) fn pieces_of(position: &Position) -> BTreeMap<Point, String> {
    position.pieces().map(|(point, piece)| (point, piece.to_string())).collect()
}

impl TableView {
    /// `refused` is a move that has just been tried.
    pub(crate) fn of(
        table: &TableGame,
        game: &Game,
        seating: &Seating,
        refused: Option<(Refusal, Move)>,
        renderer: &Renderer,
    ) -> Self {
        let lang = renderer.lang.unwrap_or_default();
        let explainer = Explainer::of(lang.catalog());
        let turn = game.turn();
        let side = |side: Side| {
            let moves = game.past.iter().filter(|(board, _)| board.turn == side);
            PlayerView {
                side: side.code(),
                name: seating.names[side as usize].clone(),
                goal: explainer.how_to_win(&game.rules, side),
                has_turn: side == turn && !game.is_over(),
                taken: moves
                    .filter_map(|(board, step)| Some(board.position.at(step.to)?.to_string()))
                    .collect(),
                stars: game.board.stars_won[side as usize],
            }
        };
        let last = game.past.last().map(|(board, step)| board.position.check(step.as_move()));
        Self {
            title: table.title(lang).to_owned(),
            kit: renderer.kit(&Worksheet::default()),
            pieces: pieces_of(game.position()),
            stars: game.board.stars().collect(),
            last_way: last.map(|record| record.way()).unwrap_or_default(),
            was_computers: seating.was_computers,
            checked: game.board.general(turn).filter(|_| game.board.is_in_check(turn)),
            sides: [seating.bottom, seating.bottom.other()].map(side),
            may_move: seating.has_turn && !game.is_over(),
            is_over: game.is_over(),
            said: explainer.standing(game),
            refused: refused
                .map(|(refusal, mv)| RefusedMoveView::of(refusal, &game.board, mv, explainer)),
        }
    }
}
