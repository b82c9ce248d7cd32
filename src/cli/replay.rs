//! `replay`: whole games, by the full rules.

use std::path::Path;

use serde_json::{Value, json};

use super::Outcome;
use super::check::TextOrJson;
use super::console::{print, print_raw, tell_notes};
use super::input::{read_text, shown};
use super::options::choice;
use crate::catalog::Lang;
use crate::explain::Voice;
use crate::game::{Game, Replay, replay};
use crate::notation::{Notation, Written};
use crate::problem::{Error, Problem};

/// Play through written games, and say why a move is refused
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet replay \"1. C2=5 H8+7 2. H2+3\"
  xqsheet replay \"炮二平五 马８进７\" --lang zh-Hans --format json")]
pub(super) struct Args {
    /// A PGN file or move list, - for standard input, or the moves themselves
    #[arg(required = true, value_name = "GAME")]
    game: Vec<String>,
    /// Where a game with no [FEN] tag starts [default: the usual position]
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    /// The language of the reasons
    #[arg(long, value_parser = choice::<Lang>(), ignore_case = true, default_value = "en")]
    lang: Lang,
}

impl Args {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        let start = self
            .fen
            .as_deref()
            .map(Game::from_fen)
            .transpose()
            .map_err(|error| Problem::new("--fen", error))?;
        let (name, text) = self.source()?;
        let voice = Voice { words: self.lang.catalog(), notation: Notation::Coordinates };
        let rules = voice.words.word("game", "rules");
        let (mut problems, mut outcome, mut count) = (Vec::new(), Outcome::Success, 0);
        // Games are printed as they are played, so a long file needs no more memory than one game.
        for played in replay(&name, &text, start.unwrap_or_default()) {
            count += 1;
            tell_notes(&played.notes);
            match (self.format, count) {
                (TextOrJson::Text, 1) => {
                    print(&format!("{rules}\n\n{}", voice.replay_text(&name, count, &played)))?
                }
                (TextOrJson::Text, _) => print(&voice.replay_text(&name, count, &played))?,
                (TextOrJson::Json, 1) => print_raw(&format!(
                    "{{\"rules\": {}, \"games\": [\n{}",
                    json!(rules),
                    to_json(voice, &played)
                ))?,
                (TextOrJson::Json, _) => print_raw(&format!(",\n{}", to_json(voice, &played)))?,
            }
            outcome = if played.refused.is_some() { Outcome::Wrong } else { outcome };
            problems.extend(
                played
                    .error
                    .into_iter()
                    .flat_map(|error| error.0)
                    .take(500_usize.saturating_sub(problems.len())),
            );
        }
        if count == 0 {
            return Err(Error::new(&name, "there is no game here", "write moves like `1. h2e2 h9g7`"));
        }
        if self.format == TextOrJson::Json {
            print_raw("\n]}\n")?;
        }
        Error::unless(problems, outcome)
    }

    fn source(&self) -> Result<(String, String), Error> {
        let text = self.game.join(" ");
        let path = Path::new(&self.game[0]);
        let is_moves = text
            .split_whitespace()
            .any(|word| Written::read(word.trim_start_matches("1.").trim_end_matches(',')).is_ok());
        match self.game.len() {
            _ if is_moves && !path.exists() => Ok(("<moves>".to_owned(), text)),
            1 => Ok((shown(path), read_text(path)?)),
            _ => Err(Error::new(
                &shown(path),
                "`replay` takes one file, or moves",
                "run it once for each file",
            )),
        }
    }
}

fn to_json(voice: Voice, played: &Replay) -> Value {
    let moves = played.moves.iter().map(|(mv, _, accepted)| {
        let notes: &[&str] = if accepted.general_exposed { &["general-exposed"] } else { &[] };
        json!({"from": mv.from().to_string(), "to": mv.to().map(|to| to.to_string()), "notes": notes})
    });
    let refused = played.refused.as_ref().map(|refused| {
        json!({
            "number": played.moves.len() + 1,
            "reason": refused.refusal.code(),
            "move": refused.text,
            "line": refused.line,
            "why": voice.refusal(refused.refusal, played.game.turn()),
        })
    });
    json!({
        "moves": moves.collect::<Value>(),
        "outcome": played.game.outcome().code(),
        "refused": refused,
        "error": played.error.as_ref().map(|error| format!("{}: {}", error.0[0].place, error.0[0].message)),
    })
}
