//! The table games: short games with a few pieces. Each is a file of `exercises/games/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::catalog::Lang;
use crate::base::diagnostic::{Diagnostic, FileProblem, Phrase};
use crate::base::words::{Choice, comparable};
use crate::xiangqi::referee::{Board, Game, Goal, RuleSet, Rules};
use crate::xiangqi::rules::{Point, Side};

macro_rules! games {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../exercises/games/", $name, ".yaml")))),*] };
}

/// In the order in which their pieces are taught.
const FILES: &[(&str, &str)] = games![
    "chariot-stars",
    "soldier-race",
    "chariot-and-soldiers",
    "horse-stars",
    "horse-hunt",
    "cannon-duel",
    "storm-the-palace",
    "elephant-wall",
    "first-game",
    "first-capture",
    "three-captures",
    "chase-the-general",
    "horse-and-cannon",
    "chariot-and-horse",
    "real-game",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// By language.
    title: BTreeMap<String, String>,
    pieces: String,
    #[serde(default)]
    stars: Vec<String>,
    #[serde(default)]
    rules: RuleSet,
    first: String,
    /// For each side, before the game is a draw or has been held.
    turns: usize,
    #[serde(with = "serde_yaml::with::singleton_map_recursive")]
    red: Vec<Goal>,
    #[serde(with = "serde_yaml::with::singleton_map_recursive")]
    black: Vec<Goal>,
}

pub(crate) struct TableGame {
    pub(crate) name: &'static str,
    start: Board,
    file: File,
}

static ALL: LazyLock<Vec<TableGame>> = LazyLock::new(|| {
    // A test holds that none is lost here.
    let read = |(name, text): &(&'static str, &str)| {
        let file: File = serde_yaml::from_str(text).ok()?;
        let stars: Vec<Point> =
            file.stars.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let start =
            Board::new(file.pieces.parse().ok()?, Side::named(&file.first)?).with_stars(&stars);
        Some(TableGame { name, start, file })
    };
    FILES.iter().filter_map(read).collect()
});

impl TableGame {
    pub(crate) fn all() -> &'static [Self] {
        &ALL
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self, Diagnostic> {
        Self::all().iter().find(|it| it.name == comparable(name)).ok_or_else(|| {
            let fix = Phrase::suggest(name, Self::all().iter().map(|it| it.name));
            FileProblem::UnknownValue { text: name.into(), fix }.into()
        })
    }

    pub(crate) fn title(&self, lang: Lang) -> &str {
        self.file.title.get(lang.name()).map_or(self.name, String::as_str)
    }

    pub(crate) fn start(&'static self) -> Game {
        let File { rules, red, black, turns, .. } = &self.file;
        let rules = Rules {
            set: *rules,
            goals: [red, black],
            most_moves: 2 * turns,
            table: Some(self.name),
        };
        Game::starting(self.start.clone(), rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::xiangqi::rules::Oddity;

    #[test]
    fn every_file_is_a_game_in_every_language_that_one_set_can_play() {
        assert_eq!(TableGame::all().len(), FILES.len());
        for game in TableGame::all() {
            assert!(Lang::ALL.iter().all(|lang| game.title(*lang) != game.name), "{}", game.name);
            assert!(
                game.start.position.oddities().all(|it| it.2 != Oddity::OneTooMany),
                "{}",
                game.name
            );
            assert!(game.start().moves().len() > 2, "{}", game.name);
        }
    }
}
