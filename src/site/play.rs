//! Play: a game is its name and its moves, which the page keeps.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{renderer_in, screen};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, read_choice};
use crate::base::words::Choice;
use crate::screens::{Seating, TableView, say};
use crate::sheet::sentences::Explainer;
use crate::xiangqi::referee::{Opponent, Strength};
use crate::xiangqi::rules::Side;
use crate::xiangqi::table_games::TableGame;

pub(super) fn choices(lang: Lang) -> Result<Value, Error> {
    let games = Vec::from_iter(TableGame::all().iter().map(|it| [it.name, it.title(lang)]));
    screen("play.html", lang, &json!({"games": games}))
}

#[derive(Deserialize)]
pub(super) struct Played {
    name: String,
    /// A strength, or nothing for a friend at the same device.
    against: String,
    /// The side of whoever plays the computer.
    side: String,
    seed: u32,
    moves: Vec<String>,
    /// What happens now, if anything.
    action: Option<Action>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Move(String),
    ComputersMove,
    TakeBack,
}

impl Played {
    pub(super) fn table(self, lang: Lang) -> Result<Value, Error> {
        let table = TableGame::named(&self.name)?;
        let strength = Strength::named(&self.against);
        let own: Side = read_choice(&self.side)?;
        let is_computers = |side: Side| strength.is_some() && side != own;
        let mut game = table.start();
        for text in &self.moves {
            if game.play(game.position().read_move(text, None)?).is_err() {
                break;
            }
        }
        let mv = match (self.action, strength) {
            (Some(Action::Move(text)), _) => Some(game.position().read_move(&text, None)?),
            (Some(Action::ComputersMove), Some(strength)) => {
                Opponent::new(strength, self.seed.into()).choose(&game)
            }
            (Some(Action::TakeBack), _) => {
                game.take_back();
                if is_computers(game.turn()) {
                    game.take_back();
                }
                None
            }
            _ => None,
        };
        let refused = mv.and_then(|mv| Some((game.play(mv).err()?, mv)));
        let name = |side: Side| match strength.filter(|_| is_computers(side)) {
            Some(strength) => say(lang, "computer", &[("strength", &strength.name())]),
            None => Explainer::of(lang.catalog()).side(side).to_owned(),
        };
        let seating = Seating {
            names: [Side::Red, Side::Black].map(name),
            bottom: if strength.is_some() { own } else { Side::Red },
            has_turn: !is_computers(game.turn()),
            was_computers: is_computers(game.turn().other()),
        };
        Ok(json!({
            "table": TableView::of(table, &game, &seating, refused, &renderer_in(lang)),
            "moves": Vec::from_iter(game.past.iter().map(|(_, step)| step.to_string())),
        }))
    }
}
