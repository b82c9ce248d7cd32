//! A game as `play.js` shows it, on a child's device or on the teacher's screen.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::Json;
use serde::{Deserialize, Serialize};

use super::error::{AppError, Result};
use super::extract::Screen;
use super::stale::attribute;
use crate::base::words::Choice;
use crate::class::{Class, ClassGame, Hands, Seen, Viewer};
use crate::mark::grade::{Enrolment, GameKey};
use crate::render::{Kit, Renderer};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{PublicNames, Worksheet};
use crate::xiangqi::referee::{Board, Game, Refusal, Step};
use crate::xiangqi::rules::{Move, Point, Side};

/// How long a page's question may wait for a move.
const PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct AtTable<'a> {
    pub(super) class: &'a Class,
    pub(super) screen: &'a Screen,
    pub(super) viewer: Viewer<'a>,
}

#[derive(Deserialize)]
pub(super) struct Watching {
    /// The `version` that the page shows.
    #[serde(default)]
    seen: String,
    /// A browser has only six connections to one address, so only a page that is alone there waits.
    #[serde(default)]
    wait: bool,
}

#[derive(Deserialize)]
pub(super) struct WhichGame {
    pub(super) game: GameKey,
}

#[derive(Deserialize)]
pub(super) struct MoveForm {
    game: GameKey,
    revision: i64,
    r#move: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TableView {
    version: String,
    game: GameKey,
    revision: i64,
    /// For taking a move back.
    seen: String,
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
    is_over: bool,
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
    pub(super) said: String,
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

pub(super) fn pieces_of(game: &Game) -> BTreeMap<Point, String> {
    game.position().pieces().map(|(point, piece)| (point, piece.to_string())).collect()
}

/// It may go over the network, so it has no more of an id than tells namesakes apart.
pub(super) fn player_name(
    found: &ClassGame,
    side: Side,
    class: &[Enrolment],
    screen: &Screen,
) -> String {
    let names: PublicNames = class.iter().map(|it| it.student.clone()).collect();
    match (class.iter().find(|it| Some(it.key) == found.student(side)), found.computer(side)) {
        (Some(enrolment), _) => names.of(&enrolment.student).to_string(),
        (_, Some(strength)) => screen.say("computer", &[("strength", &strength.name())]),
        _ => Explainer::of(screen.lang.catalog()).side(side).to_owned(),
    }
}

fn version(found: Option<&(ClassGame, Hands)>) -> String {
    found.map_or("none".to_owned(), |(ClassGame { row, game }, hands)| {
        format!("{}-{}-{}-{}", row.key, row.revision, row.is_open, hands.has(game.turn()))
    })
}

impl AtTable<'_> {
    /// A page that waits is answered once the game is not as it has seen it, or after a while.
    pub(super) fn watch(
        &self,
        Watching { seen, wait }: &Watching,
    ) -> Result<Json<Option<TableView>>> {
        let since = self.class.changes_so_far();
        let found = self.class.game_for(self.viewer)?;
        if version(found.as_ref()) != *seen {
            return self.show(found, None);
        }
        let game = found.map(|(game, _)| game);
        let has_moved = game.as_ref().map_or(Ok(false), |it| self.class.let_computer_move(it))?;
        if *wait && !has_moved {
            self.class.wait_for_change(game.map(|it| it.row.key), since, PATIENCE);
        }
        self.show(self.class.game_for(self.viewer)?, None)
    }

    pub(super) fn make_move(&self, form: &MoveForm) -> Result<Json<Option<TableView>>> {
        let mv = crate::xiangqi::rules::Position::default().read_move(&form.r#move, None);
        let mv = mv.map_err(|_| AppError::word("not_arrived"))?;
        let refusal = self.class.play_move(form.game, form.revision, self.viewer, mv)?;
        self.show(self.class.game_for(self.viewer)?, refusal.map(|it| (it, mv)))
    }

    fn show(
        &self,
        found: Option<(ClassGame, Hands)>,
        refused: Option<(Refusal, Move)>,
    ) -> Result<Json<Option<TableView>>> {
        let version = version(found.as_ref());
        let Some((found, hands)) = found else { return Ok(Json(None)) };
        let ClassGame { row, game } = &found;
        let students = self.class.students()?;
        let style = self.class.look()?.style();
        let renderer = Renderer { style, ..self.screen.renderer() };
        let explainer = Explainer::of(self.screen.lang.catalog());
        let turn = game.turn();
        // On a shared device the board turns round for each move. The big screen stays put.
        let bottom = match self.viewer {
            Viewer::Teacher(_) if hands.has(Side::Red) => Side::Red,
            _ if hands.has(turn) => turn,
            _ => turn.other(),
        };
        let side = |side: Side| {
            let moves = game.past.iter().filter(|(board, _)| board.turn == side);
            PlayerView {
                side: side.code(),
                name: player_name(&found, side, &students, self.screen),
                goal: explainer.how_to_win(&game.rules, side),
                has_turn: side == turn && !game.is_over(),
                taken: moves
                    .filter_map(|(board, step)| Some(board.position.at(step.to)?.to_string()))
                    .collect(),
                stars: game.board.stars_won[side as usize],
            }
        };
        let last = game.past.last().map(|(board, step)| board.position.check(step.as_move()));
        Ok(Json(Some(TableView {
            version,
            game: row.key,
            revision: row.revision,
            seen: attribute(&Seen::game(row)),
            title: row.between.table.title(self.screen.lang).to_owned(),
            kit: renderer.kit(&Worksheet::default()),
            pieces: pieces_of(game),
            stars: game.board.stars().collect(),
            last_way: last.map(|record| record.way()).unwrap_or_default(),
            was_computers: found.computer(turn.other()).is_some(),
            checked: game.board.general(turn).filter(|_| game.board.is_in_check(turn)),
            sides: [bottom, bottom.other()].map(side),
            may_move: hands.has(turn) && row.is_open && !game.is_over(),
            is_over: game.is_over() && row.is_open,
            said: explainer.standing(game),
            refused: refused
                .map(|(refusal, mv)| RefusedMoveView::of(refusal, &game.board, mv, explainer)),
        })))
    }
}
