//! `play` and `games`: a game in the terminal, and the table games' cards.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Exit;
use super::console::{print, print_json, save, tell};
use super::options::{Drawing, Language, TextOrJson, choice};
use crate::base::diagnostic::{Error, FileProblem, Problem};
use crate::base::files::{Bundle, require_type, shown};
use crate::base::job::Job;
use crate::base::words::{Choice, comparable};
use crate::render::explain;
use crate::render::explain::json;
use crate::sheet::sentences::Explainer;
use crate::sheet::worksheet::{PaperSize, Worksheet};
use crate::sheet_set::Terminal;
use crate::xiangqi::game_files::Replay;
use crate::xiangqi::notation::{Written, read_fen};
use crate::xiangqi::referee::{Board, Game, Opponent, RuleSet, Strength};
use crate::xiangqi::rules::Side;
use crate::xiangqi::table_games::TableGame;

/// Play a whole game or a table game, against a person or the computer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet play
  xqsheet play --game soldier-race --black 2
  xqsheet play --rules standard --red 2 --black 1 --seed 7 --out game.pgn

WHO is person, random, or a strength: 1 for a child's first game, 2, or 3.")]
pub(super) struct Play {
    /// Where the game starts [default: the usual position]
    #[arg(long)]
    fen: Option<String>,
    /// A table game from `xqsheet games`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["fen", "rules"])]
    game: Option<String>,
    /// capture: take the general to win; standard: checkmate
    #[arg(long, value_parser = choice::<RuleSet>(), ignore_case = true, default_value = "capture")]
    rules: RuleSet,
    #[arg(long, value_name = "WHO", value_parser = who(), ignore_case = true, default_value = "person")]
    red: Who,
    #[arg(long, value_name = "WHO", value_parser = who(), ignore_case = true, default_value = "1")]
    black: Who,
    /// The same seed gives the same game [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Save the game, finished or not
    #[arg(long, value_name = "FILE.pgn")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    pub(super) language: Language,
}

/// A person has no strength.
#[derive(Clone, Copy)]
struct Who(Option<Strength>);

fn who() -> impl TypedValueParser<Value = Who> {
    PossibleValuesParser::new(["person"].into_iter().chain(Strength::names()))
        .map(|text| Who(Strength::named(&text.to_lowercase())))
}

impl Play {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let mut game = self.start()?;
        // Better now than when the game is over.
        require_type(self.out.as_deref(), "pgn")?;
        if let Some(path) = self.out.as_deref().filter(|it| it.exists() && !self.force) {
            return Err(FileProblem::AlreadyExists.in_file(&shown(path)).into());
        }
        let renderer = self.language.renderer();
        let explainer = renderer.explainer(&Worksheet::default());
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        self.say(&explain::rules_text(explainer, &game.rules))?;
        while !game.is_over() {
            let chosen =
                self.strength(game.turn()).and_then(|it| Opponent::new(it, seed).choose(&game));
            if let Some(mv) = chosen {
                let written = explainer.write_both(game.position(), mv);
                self.say(&explainer.words.say(
                    "game",
                    "plays",
                    &[("side", &explainer.side(game.turn())), ("move", &written)],
                ))?;
                _ = game.play(mv);
            } else if !self.persons_turn(&mut game, explainer)? {
                break;
            }
        }
        self.say(&format!(
            "{}\n{}",
            explain::game_board(explainer, &game),
            explainer.outcome(&game)
        ))?;
        if let Some(path) = &self.out {
            let [red, black] = [self.red, self.black]
                .map(|Who(it)| it.map_or("?".into(), |it| format!("xqsheet {}", it.name())));
            let mut bundle = Bundle::default();
            bundle.add(path.clone(), || game.to_pgn(&[("Red", &red), ("Black", &black)]));
            bundle.save(self.force, job)?;
        }
        if self.format == TextOrJson::Json {
            let played = Replay::of(game);
            print_json(
                &serde_json::json!({"rules": explain::rules_text(explainer, &played.game.rules), "games": [json::game(explainer, &played)]}),
            )?;
        }
        Ok(Exit::Success)
    }

    fn start(&self) -> Result<Game, Error> {
        let from_fen = |fen: &str| {
            let (position, turn) = read_fen(fen)?;
            Game::playable(Board::new(position, turn), self.rules)
        };
        Ok(match (&self.game, &self.fen) {
            (Some(name), _) => TableGame::named(name).map_err(|it| it.in_file("--game"))?.start(),
            (_, Some(fen)) => from_fen(fen).map_err(|it| it.in_file("--fen"))?,
            _ => Game::new(self.rules),
        })
    }

    fn strength(&self, side: Side) -> Option<Strength> {
        if side == Side::Red { self.red.0 } else { self.black.0 }
    }

    /// Standard output is the JSON's, if that is asked for.
    fn say(&self, text: &str) -> Result<(), Error> {
        if self.format == TextOrJson::Text {
            return print(&format!("{text}\n"));
        } else if self.red.0.is_none() || self.black.0.is_none() {
            tell(&anstream::adapter::strip_str(text).to_string());
        }
        Ok(())
    }

    /// Asks until a move is played or taken back. Returns whether the game goes on.
    fn persons_turn(&self, game: &mut Game, explainer: Explainer) -> Result<bool, Error> {
        self.say(&format!(
            "\n{}\n{}",
            explain::game_board(explainer, game),
            explainer.words.sentences(explainer.standing(game))
        ))?;
        let example = game.moves().first().map(|mv| explainer.write(game.position(), *mv));
        let help =
            explainer.words.say("game", "type-move", &[("move", &example.unwrap_or_default())]);
        if game.past.len() < 2 {
            self.say(&help)?;
        }
        while let Some(line) = Terminal::read_line(&mut io::stdin()) {
            match comparable(&line).as_str() {
                "" => self.say(&help)?,
                "q" | "quit" => break,
                "undo" => {
                    game.take_back();
                    if self.strength(game.turn()).is_some() {
                        game.take_back();
                    }
                    return Ok(true);
                }
                _ => match self.try_move(game, line.trim(), explainer) {
                    Some(why_not) => self.say(&why_not)?,
                    None => return Ok(true),
                },
            }
        }
        Ok(false)
    }

    /// Returns why not.
    fn try_move(&self, game: &mut Game, text: &str, explainer: Explainer) -> Option<String> {
        let is_vietnamese = self.language.is_vietnamese() || Written::can_only_be_vietnamese(text);
        let written =
            if is_vietnamese { Written::read_vietnamese(text) } else { Written::read(text) };
        let resolve = |it: Written| {
            it.resolve(text, game.position(), Some(game.turn()), |mv| game.judge(mv).is_ok())
        };
        let mv = match written.and_then(resolve) {
            Ok(mv) => mv,
            Err(problem) => {
                return Some(format!(
                    "{} {problem}",
                    explainer.words.word("practice", "unreadable")
                ));
            }
        };
        let refusal = game.play(mv).err()?;
        Some(explainer.aside(&explainer.refusal(refusal, &game.board, Some(mv)), refusal.code()))
    }
}

/// List the table games, or write their cards to print
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet games\n  xqsheet games --out cards --lang zh-Hans")]
pub(super) struct GamesArgs {
    /// Write each game's card here, as NAME.html
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// The paper's size
    #[arg(long, value_parser = choice::<PaperSize>(), ignore_case = true)]
    paper: Option<PaperSize>,
    #[command(flatten)]
    drawing: Drawing,
}

impl GamesArgs {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let mut renderer = self.drawing.renderer(None, job)?;
        renderer.style.paper = self.paper;
        let mut bundle = Bundle::default();
        for game in TableGame::all() {
            match &self.out {
                Some(folder) => bundle.stream(folder.join(format!("{}.html", game.name)), |out| {
                    renderer.game_card(game, &Default::default(), out)
                }),
                None => print(&format!(
                    "{:<22}{}\n",
                    game.name,
                    game.title(renderer.lang.unwrap_or_default())
                ))?,
            }
        }
        save(&bundle, self.force, job)?;
        Ok(Exit::Success)
    }
}
