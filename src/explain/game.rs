//! A replayed game, and why a move was refused.

use crate::game::{Refusal, Replay};
use crate::rules::Side;
use crate::voice::Voice;

impl Voice<'_> {
    pub(crate) fn refusal(self, refusal: Refusal, turn: Side) -> String {
        match refusal {
            Refusal::Local(record) => self.why(&record),
            _ => self.words.say(
                "game",
                refusal.code(),
                &[("side", &self.words.word(turn.code(), "side"))],
            ),
        }
    }

    pub(crate) fn replay_text(self, file: &str, number: usize, replay: &Replay) -> String {
        let (words, game) = (self.words, &replay.game);
        let heading = words.say("game", "heading", &[("number", &number)]);
        let mut lines = vec![if replay.names.is_empty() {
            heading
        } else {
            self.pair(&heading, &replay.names.join(" · "))
        }];
        for ((_, text, _), number) in
            replay.moves.iter().zip(1..).filter(|((.., accepted), _)| accepted.general_exposed)
        {
            let note = words.say("game", "general-exposed", &[("number", &number), ("move", text)]);
            lines.push(format!("  {}", self.aside(&note, "general-exposed")));
        }
        let played = words.say("game", "played", &[("count", &replay.moves.len())]);
        let outcome =
            replay.error.is_none().then(|| words.word("game", game.outcome().code()).to_owned());
        lines.push(format!("  {}", words.sentences([played].into_iter().chain(outcome))));
        if let Some(refused) = &replay.refused {
            let number = replay.moves.len() + 1;
            let turn = (number + usize::from(replay.first_to_move == Side::Black)).div_ceil(2);
            let in_coordinates = refused
                .mv
                .map(|mv| self.in_coordinates().write(game.position(), mv))
                .filter(|_| !refused.text.is_ascii() || refused.text.contains(['+', '=', '.']));
            let written = in_coordinates
                .map_or(refused.text.clone(), |plain| self.aside(&refused.text, &plain));
            let side = words.word(game.turn().code(), "side");
            let marks: Vec<_> =
                refused.mv.and_then(|mv| mv.to()).map(|to| (to, "?")).into_iter().collect();
            lines.extend([
                format!(
                    "  {file}:{}: {}",
                    refused.line,
                    words.say(
                        "game",
                        "refused",
                        &[
                            ("number", &number),
                            ("turn", &turn),
                            ("side", &side),
                            ("move", &written)
                        ]
                    )
                ),
                format!(
                    "  {}\n",
                    self.aside(&self.refusal(refused.refusal, game.turn()), refused.refusal.code())
                ),
                self.board(game.position(), &marks),
            ]);
        }
        lines.join("\n") + "\n\n"
    }
}
