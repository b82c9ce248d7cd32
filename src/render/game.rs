//! A table game's card, and the pictures that a board on a screen is made of.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use minijinja::Value;
use serde::Serialize;

use super::diagram::Icon;
use super::page::{Markup, Page};
use super::renderer::{Heading, Renderer};
use crate::base::diagnostic::Error;
use crate::base::words::Choice;
use crate::sheet::question::Scene;
use crate::sheet::worksheet::{SheetFile, Worksheet};
use crate::xiangqi::referee::{Board, Game, Goal, RuleSet};
use crate::xiangqi::rules::{Kind, Piece, Side};
use crate::xiangqi::table_games::TableGame;

/// The one board's script and style, for a page that is a single file.
#[derive(Serialize)]
pub(super) struct BoardCode {
    board_script: Value,
    board_style: Value,
}

impl BoardCode {
    pub(super) fn new() -> Self {
        const SCRIPT: &str = concat!(
            include_str!("../../templates/board/board-view.js"),
            include_str!("../../templates/board/tries.js"),
        );
        const STYLE: &str = include_str!("../../templates/board/board-view.css");
        Self {
            board_script: Value::from_safe_string(SCRIPT.into()),
            board_style: Value::from_safe_string(STYLE.into()),
        }
    }
}

/// What `templates/board/board-view.js` draws with.
#[derive(Serialize)]
pub(crate) struct Kit {
    board: String,
    star: String,
    /// By each piece's code: its picture and its name.
    pieces: BTreeMap<String, [String; 2]>,
}

#[derive(Serialize)]
pub(super) struct CardView {
    title: String,
    board: Value,
    sides: Vec<SideView>,
    steps: Vec<String>,
    /// How each of its pieces moves.
    moves: Vec<(Value, Value)>,
}

#[derive(Serialize)]
struct SideView {
    name: String,
    disc: Value,
    goals: Vec<(Vec<Value>, String)>,
}

#[derive(Serialize)]
struct CardPage {
    #[serde(flatten)]
    heading: Heading,
    card: CardView,
}

impl Renderer {
    pub(crate) fn kit(&self, sheet: &Worksheet) -> Kit {
        let Page { look, explainer, .. } = self.page(sheet, Markup::Html);
        let all =
            Side::ALL.iter().flat_map(|side| Kind::ALL.iter().map(|kind| Piece::new(*side, *kind)));
        let drawn = |piece: Piece| {
            (piece.to_string(), [look.piece(piece), explainer.piece(Some(piece)).to_owned()])
        };
        Kit {
            board: look.bare_board(),
            star: look.icon(Icon::Star).svg(),
            pieces: all.map(drawn).collect(),
        }
    }

    /// A game as it stands, with the last move's piece ringed.
    pub(crate) fn game_board(&self, game: &Game) -> String {
        self.page(&Worksheet::default(), Markup::Html).game_board(game)
    }

    /// In the language and look of a sheet.
    pub(crate) fn game_card(
        &self,
        game: &'static TableGame,
        like: &SheetFile,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let card = self.childs_page(&like.sheet, Markup::Html).card(game);
        self.templates.render("game.html", &CardPage { heading: self.heading(like), card }, 1, out)
    }
}

impl Page<'_> {
    fn game_board(self, game: &Game) -> String {
        let look = self.look.snug();
        let scene = Scene {
            stars: game.board.stars().collect(),
            subjects: Vec::from_iter(game.past.last().map(|(_, step)| step.to)),
            ..Scene::asking(game.position(), &[])
        };
        look.draw(&scene, &self.describe_position(game.position())).svg()
    }

    pub(super) fn card(self, table: &'static TableGame) -> CardView {
        let game = table.start();
        let words = self.explainer.words;
        let board = &game.board;
        let rules = &game.rules;
        let side = |side: &Side| {
            let pictures = rules.goals[*side as usize]
                .iter()
                .map(|goal| self.pictures_of(*goal, *side, board));
            SideView {
                name: self.explainer.side(*side).to_owned(),
                disc: Value::from_safe_string(self.look.disc(*side)),
                goals: pictures.zip(self.explainer.goals(rules, *side)).collect(),
            }
        };
        let word = |key: &str| words.say("game", key, &[("count", &(rules.most_moves / 2))]);
        let kinds = BTreeSet::from_iter(board.position.pieces().map(|(_, piece)| piece.kind));
        let steps = [
            Some(word("set-up")),
            board.stars().next().map(|_| word("coins")),
            Some(self.explainer.of_side("first", board.turn)),
            kinds.contains(&Kind::General).then(|| word("no-facing")),
            (rules.set == RuleSet::Standard).then(|| word("no-exposing")),
            (rules.holder().is_none() && kinds.len() < Kind::ALL.len()).then(|| word("limit")),
        ];
        let how_it_moves = |kind: &Kind| {
            let piece = board.position.pieces().map(|it| it.1).find(|it| it.kind == *kind)?;
            Some((
                Value::from_safe_string(self.look.piece(piece)),
                self.prose(words.word("rule", kind.code())),
            ))
        };
        CardView {
            title: table.title(words.lang).to_owned(),
            board: Value::from_safe_string(self.game_board(&game)),
            sides: Side::ALL.iter().map(side).collect(),
            steps: steps.into_iter().flatten().collect(),
            moves: kinds.iter().filter_map(how_it_moves).collect(),
        }
    }

    /// For a child who does not read.
    fn pictures_of(self, goal: Goal, side: Side, board: &Board) -> Vec<Value> {
        let of =
            |side| board.position.pieces().map(|it| it.1).filter(move |it: &Piece| it.side == side);
        let pictures = match goal {
            Goal::General => vec![self.look.piece(Piece::new(side.other(), Kind::General))],
            Goal::TakeAll => of(side.other()).map(|piece| self.look.piece(piece)).collect(),
            Goal::Take(count) => vec![self.look.disc(side.other()); count.into()],
            Goal::Stars(count) => vec![self.look.icon(Icon::Star).svg(); count.into()],
            Goal::FarRank => {
                vec![
                    self.look
                        .icon(if side == Side::Red { Icon::ToTop } else { Icon::ToBottom })
                        .svg(),
                ]
            }
            Goal::HoldOut => vec![self.look.icon(Icon::Hourglass).svg()],
        };
        pictures.into_iter().map(Value::from_safe_string).collect()
    }
}
