//! A game as `play.js` shows it, on a child's device or on the teacher's screen.

use std::time::Duration;

use axum::Json;
use serde::{Deserialize, Serialize};

use super::error::{AppError, Result};
use super::extract::Screen;
use super::stale::attribute;
use crate::base::words::Choice;
use crate::class::{Class, ClassGame, Hands, Seen, Viewer};
use crate::mark::grade::{Enrolment, GameKey};
use crate::render::Renderer;
use crate::screens::{Seating, TableView};
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::PublicNames;
use crate::xiangqi::referee::Refusal;
use crate::xiangqi::rules::{Move, Side};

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
pub(super) struct ClassTableView {
    version: String,
    game: GameKey,
    revision: i64,
    /// For taking a move back.
    seen: String,
    #[serde(flatten)]
    table: TableView,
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
    ) -> Result<Json<Option<ClassTableView>>> {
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

    pub(super) fn make_move(&self, form: &MoveForm) -> Result<Json<Option<ClassTableView>>> {
        let mv = crate::xiangqi::rules::Position::default().read_move(&form.r#move, None);
        let mv = mv.map_err(|_| AppError::word("not_arrived"))?;
        let refusal = self.class.play_move(form.game, form.revision, self.viewer, mv)?;
        self.show(self.class.game_for(self.viewer)?, refusal.map(|it| (it, mv)))
    }

    fn show(
        &self,
        found: Option<(ClassGame, Hands)>,
        refused: Option<(Refusal, Move)>,
    ) -> Result<Json<Option<ClassTableView>>> {
        let version = version(found.as_ref());
        let Some((found, hands)) = found else { return Ok(Json(None)) };
        let ClassGame { row, game } = &found;
        let students = self.class.students()?;
        let style = self.class.look()?.style();
        let renderer = Renderer { style, ..self.screen.renderer() };
        let turn = game.turn();
        // On a shared device the board turns round for each move. The big screen stays put.
        let bottom = match self.viewer {
            Viewer::Teacher(_) if hands.has(Side::Red) => Side::Red,
            _ if hands.has(turn) => turn,
            _ => turn.other(),
        };
        let seating = Seating {
            names: [Side::Red, Side::Black]
                .map(|it| player_name(&found, it, &students, self.screen)),
            bottom,
            has_turn: hands.has(turn) && row.is_open,
            was_computers: found.computer(turn.other()).is_some(),
        };
        let mut table = TableView::of(row.between.table, game, &seating, refused, &renderer);
        // Only a game that is still on the class's boards can be played again.
        table.is_over &= row.is_open;
        let seen = attribute(&Seen::game(row));
        Ok(Json(Some(ClassTableView {
            version,
            game: row.key,
            revision: row.revision,
            seen,
            table,
        })))
    }
}
