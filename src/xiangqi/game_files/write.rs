//! A game as PGN that `replay` reads with no flag.

use crate::base::words::{Choice, one_line};
use crate::xiangqi::referee::{Game, Outcome};
use crate::xiangqi::rules::Side;

impl Game {
    /// `tags` are such as the players' names.
    pub(crate) fn to_pgn(&self, tags: &[(&str, &str)]) -> String {
        let result = match self.outcome() {
            Outcome::Won(Side::Red) => "1-0",
            Outcome::Won(Side::Black) => "0-1",
            Outcome::Draw => "1/2-1/2",
            Outcome::Unfinished => "*",
        };
        let is_black_first = self.start().turn == Side::Black;
        let fen = self.start().position.to_fen_with_turn(self.start().turn);
        let rules = match self.rules.table {
            Some(name) => ("TableGame", name),
            None => ("Rules", self.rules.set.name()),
        };
        let own = [("Result", result), rules, ("FEN", &fen), ("Format", "ICCS")];
        let mut text = String::new();
        for (name, value) in [("Game", "Chinese Chess")].iter().chain(tags).chain(&own) {
            // Readers differ over escapes.
            text += &format!(
                "[{name} \"{}\"]\n",
                one_line(value).replace(['"', '“', '”', '＂', '\\'], "'")
            );
        }
        for ((board, step), count) in self.past.iter().zip(usize::from(is_black_first)..) {
            let number = count / 2 + 1;
            match board.turn {
                Side::Red => text += &format!("\n{number}."),
                Side::Black if count == 1 && is_black_first => text += "\n1...",
                Side::Black => {}
            }
            text += &format!(" {}-{}", step.from, step.to);
        }
        format!("{text}\n{result}\n\n")
    }
}
