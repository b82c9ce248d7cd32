//! `replay`: whole games, by either set of rules.

use std::path::Path;

use super::Exit;
use super::console::{print, print_raw};
use super::options::{TextOrJson, choice};
use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Problem};
use crate::base::files::shown;
use crate::base::job::Job;
use crate::cli::CommandProblem;
use crate::render::explain;
use crate::render::explain::json;
use crate::sheet::sentences::Explainer;
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::game_files::{
    Assumptions, readable_text, replay, replay_as, with_dhtmlxq_as_pgn,
};
use crate::xiangqi::notation::Written;
use crate::xiangqi::referee::{Game, RuleSet};

/// Play through written games, and say why a move is refused
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet replay \"1. C2=5 H8+7 2. H2+3\"
  xqsheet replay \"炮二平五 马８进７\" --lang zh-Hans --format json")]
pub(super) struct Args {
    /// A PGN, XQF or DhtmlXQ file or a move list, - for standard input, or the moves themselves
    #[arg(required = true, value_name = "GAME")]
    game: Vec<String>,
    /// Where a game with no [FEN] tag starts [default: the usual position]
    #[arg(long)]
    fen: Option<String>,
    /// capture: take the general to win; standard: checkmate [default: capture, unless the game names its rules]
    #[arg(long, value_parser = choice::<RuleSet>(), ignore_case = true)]
    rules: Option<RuleSet>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    /// The language of the reasons
    #[arg(long, value_parser = choice::<Lang>(), ignore_case = true, default_value = "en")]
    pub(super) lang: Lang,
    /// What a move such as P2-5 is written in [default: wxf, unless --lang is vi or some move can only be Vietnamese]
    #[arg(long, value_enum, ignore_case = true)]
    notation: Option<Letters>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Letters {
    Wxf,
    Vietnamese,
}

impl Args {
    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let rules = self.rules.unwrap_or_default();
        let start = match &self.fen {
            Some(fen) => {
                Game::from_fen_under(fen, rules).map_err(|error| error.in_file("--fen"))?
            }
            None => Game::new(rules),
        };
        let (name, text) = self.source(job)?;
        let explainer = Explainer::of(self.lang.catalog());
        let mut last_rules = String::new();
        let mut problems = Vec::new();
        let mut outcome = Exit::Success;
        let mut count = 0;
        // Games are printed as they are played, so a long file needs no more memory than one game.
        let is_vietnamese = match self.notation {
            Some(letters) => letters == Letters::Vietnamese,
            None => self.lang == Lang::Vietnamese,
        };
        let reading = Assumptions { start, forces_rules: self.rules.is_some(), is_vietnamese };
        for played in replay_as(reading, &name, &text) {
            count += 1;
            let rules = explain::rules_text(explainer, &played.game.rules);
            played.notes.iter().for_each(|note| job.note(note.clone()));
            let has_stopped = played.refused.is_some() || played.error.is_some();
            if self.notation.is_none() && has_stopped && !is_vietnamese {
                played.other_reading.iter().for_each(|note| job.note(note.clone()));
            }
            if self.format == TextOrJson::Text {
                let opening =
                    if rules == last_rules { String::new() } else { format!("{rules}\n\n") };
                last_rules = rules;
                print(&(opening + &explain::replay_text(explainer, &name, count, &played)))?;
            } else {
                let opening =
                    format!("{{\"rules\": {}, \"games\": [", serde_json::Value::from(rules));
                let game =
                    serde_json::to_string(&json::game(explainer, &played)).unwrap_or_default();
                print_raw(format!("{}\n{game}", if count == 1 { &opening } else { "," }))?;
            }
            outcome = if played.refused.is_some() { Exit::Wrong } else { outcome };
            problems.extend(
                played
                    .error
                    .into_iter()
                    .flat_map(|error| error.0)
                    .take(500_usize.saturating_sub(problems.len())),
            );
        }
        // A file's format is one fault, however many games it holds.
        problems.dedup_by(|a, b| {
            let problem = a.problem();
            matches!(problem, Some(XiangqiProblem::UnreadFormat { .. })) && problem == b.problem()
        });
        if count == 0 {
            return Err(CommandProblem::NoGame.in_file(&name).into());
        }
        if self.format == TextOrJson::Json {
            print_raw("\n]}\n")?;
        }
        Error::unless(problems, outcome)
    }

    fn source(&self, job: &Job) -> Result<(String, String), Error> {
        let text = with_dhtmlxq_as_pgn(self.game.join(" "));
        let path = Path::new(&self.game[0]);
        let is_move = |word: &str| {
            Written::read_vietnamese(word.trim_start_matches("1.").trim_end_matches(',')).is_ok()
        };
        let is_game = || {
            text.contains(' ') && replay("", &text, Game::default()).any(|it| it.error().is_none())
        };
        let is_moves = text.split_whitespace().any(is_move) || is_game();
        match self.game.len() {
            _ if is_moves && !path.exists() => Ok(("<moves>".to_owned(), text)),
            1 => {
                let name = shown(path);
                let text = readable_text(&name, &job.read(path)?, job)?;
                Ok((name, text))
            }
            _ => Err(CommandProblem::OneGameFileOnly.in_file(&shown(path)).into()),
        }
    }
}
