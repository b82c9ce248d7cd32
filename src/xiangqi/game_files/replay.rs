//! Playing the games of a file, each up to its first refused move.

use super::pgn::Games;
use super::text::GameText;
use crate::base::diagnostic::{Diagnostic, Error, Problem, Source};
use crate::base::words::{Choice, comparable};
use crate::xiangqi::XiangqiProblem;
use crate::xiangqi::notation::Written;
use crate::xiangqi::referee::{Accepted, Game, Refusal, RuleSet, Step};
use crate::xiangqi::rules::{Move, Side};
use crate::xiangqi::table_games::TableGame;

/// What a file's games are taken to be, where they do not say.
#[derive(Clone, Default)]
pub(crate) struct Assumptions {
    pub(crate) start: Game,
    /// Whether the rules of `start` hold even against a game's own tag.
    pub(crate) forces_rules: bool,
    pub(crate) is_vietnamese: bool,
}

/// One game of a file, played as far as it goes.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The players and the event, where the tags name them.
    pub(crate) names: Vec<String>,
    pub(crate) first_to_move: Side,
    /// Each with its text as written.
    pub(crate) moves: Vec<(Move, String, Accepted)>,
    pub(crate) game: Game,
    pub(crate) refused: Option<Refused>,
    pub(crate) error: Option<Error>,
    pub(crate) notes: Vec<Diagnostic>,
    /// The note to give if the reader may have meant Vietnamese notation.
    pub(crate) other_reading: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub(crate) struct Refused {
    pub(crate) text: String,
    pub(crate) line: usize,
    /// `None` after the end of the game, where the text is not resolved.
    pub(crate) mv: Option<Move>,
    pub(crate) refusal: Refusal,
}

impl Replay {
    /// The game after the last accepted move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The accepted moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves.iter().map(|(mv, ..)| *mv)
    }

    /// Why the move after those was refused, if one was.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refused.as_ref().map(|refused| refused.refusal)
    }

    /// What could not be read, if anything.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    pub(crate) fn of(game: Game) -> Self {
        let mut again = Game::starting(game.start().clone(), game.rules);
        let played = |(_, step): &(_, Step)| {
            Some((step.as_move(), step.to_string(), again.play(step.as_move()).ok()?))
        };
        Self {
            names: Vec::new(),
            first_to_move: game.start().turn,
            moves: game.past.iter().filter_map(played).collect(),
            game,
            refused: None,
            error: None,
            notes: Vec::new(),
            other_reading: Vec::new(),
        }
    }

    fn play(
        &mut self,
        mut text: GameText,
        reading: &Assumptions,
        source: &Source,
    ) -> Result<(), Vec<Diagnostic>> {
        let mut faults = std::mem::take(&mut text.faults);
        match start_of(&text, reading) {
            Ok(game) => self.game = game.into_record(),
            Err(error) => faults.push(error),
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        self.first_to_move = self.game.turn();
        let miscounted = text.miscounted(self.first_to_move);
        if let Some(fault) = miscounted.clone().filter(|_| text.has_unsided_move()) {
            return Err(vec![fault]);
        }
        let doubts = miscounted.into_iter().chain(text.unplayed.clone());
        self.notes = source.locate_all(doubts.map(Diagnostic::into_note).collect());
        self.other_reading = source.locate_all(text.other_reading().into_iter().collect());
        for (written_side, (at, text, written)) in text.written_sides().into_iter().zip(text.moves)
        {
            let game = &self.game;
            let (mv, played) = match meaning_in(game, written, &text, written_side) {
                Ok(mv) => (Some(mv), self.game.play(mv).map(|accepted| (mv, accepted))),
                Err(_) if game.is_over() => (None, Err(Refusal::GameOver)),
                Err(error) => return Err(vec![error.at(at).underlining(&text)]),
            };
            match played {
                Ok((mv, accepted)) => self.moves.push((mv, text, accepted)),
                Err(refusal) => {
                    self.refused = Some(Refused { text, line: source.line(at), mv, refusal });
                    break;
                }
            }
        }
        Ok(())
    }
}

/// `side` is whose move the writing says it is.
pub(super) fn meaning_in(
    game: &Game,
    written: Written,
    text: &str,
    side: Option<Side>,
) -> Result<Move, Diagnostic> {
    let side = side.or(Some(game.turn()));
    let resolve = |able: &dyn Fn(Move) -> bool| written.resolve(text, game.position(), side, able);
    // If the full rules leave no piece able, the local ones may still say which was meant.
    resolve(&|mv| game.judge(mv).is_ok())
        .or_else(|error| resolve(&|mv| game.position().check(mv).passes()).or(Err(error)))
}

pub(super) fn start_of(text: &GameText, reading: &Assumptions) -> Result<Game, Diagnostic> {
    let tag = |name| text.tag(name);
    if let Some((at, ..)) = tag("damaged").filter(|it| it.2 == "DhtmlXQ") {
        return Err(XiangqiProblem::DamagedGame { format: "DhtmlXQ" }.at(*at));
    }
    if let Some((at, _, name)) = tag("tablegame") {
        return Ok(TableGame::named(name).map_err(|error| error.at(*at))?.start());
    }
    // Other programs have other uses for this tag.
    let own = tag("rules").and_then(|(.., name)| RuleSet::named(&comparable(name)));
    let rules = own.filter(|_| !reading.forces_rules).unwrap_or(reading.start.rules.set);
    match tag("fen") {
        Some((at, _, fen)) => Game::from_fen_under(fen, rules).map_err(|error| error.at(*at)),
        None if rules == reading.start.rules.set => Ok(reading.start.clone()),
        None => Ok(Game::starting(reading.start.board.clone(), rules.into())),
    }
}

/// Plays each game in a PGN or WXF file or a bare move list, in any of the notations. `name` is
/// what errors call the text, and `start` is where a game with no `[FEN]` tag begins. Its rules hold
/// for each game that names none.
///
/// ```
/// use xqsheet::{Game, Refusal, replay};
///
/// let played = replay("pasted", "1. C2=5 马８进７ 2. b9c7", Game::default()).next().unwrap();
/// assert_eq!((played.moves().count(), played.refusal()), (2, Some(Refusal::WrongTurn)));
/// ```
pub fn replay<'a>(name: &'a str, text: &'a str, start: Game) -> impl Iterator<Item = Replay> + 'a {
    replay_as(Assumptions { start, ..Assumptions::default() }, name, text)
}

pub(crate) fn replay_as<'a>(
    reading: Assumptions,
    name: &'a str,
    text: &'a str,
) -> impl Iterator<Item = Replay> + 'a {
    let source = Source::new(name, text);
    Games::new(text).map(move |mut text| {
        text.settle_notation(reading.is_vietnamese);
        let name = |tag| text.tag(tag).map(|(.., value)| value.clone());
        let names = [name("event").or(name("title")), name("red"), name("black")];
        let names = names.into_iter().flatten().collect();
        let mut replay = Replay { names, moves: Vec::new(), ..Replay::of(reading.start.clone()) };
        replay.error = replay
            .play(text, &reading, &source)
            .err()
            .map(|faults| Error(source.locate_all(faults)));
        replay
    })
}
