//! `diagram`: one position as a picture.

use super::Exit;
use super::options::{Drawing, Output, choice};
use crate::base::catalog::Coordinates;
use crate::base::diagnostic::{Error, Problem};
use crate::base::job::Job;
use crate::cli::CommandProblem;
use crate::sheet::question::Showing;
use crate::sheet::worksheet::Bottom;
use crate::sheet_set::{Typed, typed_exercises};
use crate::xiangqi::rules::Side;

/// Sharp on a projector, and small enough for a chat.
#[cfg(feature = "png")]
const PIXELS_A_UNIT: f32 = 2.5;

/// Draw one position as an SVG or PNG file, for slides, forms and chats
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet diagram --position \"e4 rH, f4 bS\" --out board.svg
  xqsheet diagram --position \"e4 rH, f4 bS\" e4-g5 e4-f6 --answers --out legs.png")]
pub(super) struct Args {
    /// Moves to mark. Without --position, the first of these is the position
    #[arg(value_name = "MOVE", required_unless_present = "position")]
    moves: Vec<String>,
    /// A piece list such as "e4 rH, f4 bS", or a FEN
    #[arg(long, value_name = "PIECES_OR_FEN")]
    position: Option<String>,
    /// Whose moves they are, where WXF could mean either side's
    #[arg(long, value_parser = choice::<Side>(), ignore_case = true)]
    side: Option<Side>,
    /// Also draw routes, blockers, ticks and crosses, as a key does
    #[arg(long)]
    answers: bool,
    /// The side at the bottom of the board [default: red]
    #[arg(long, value_parser = choice::<Bottom>(), ignore_case = true)]
    bottom: Option<Bottom>,
    /// Leave out the letters of the files and the numbers of the ranks
    #[arg(long)]
    no_coordinates: bool,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub(super) fn run(self, job: &Job) -> Result<Exit, Error> {
        let words: Vec<String> = self.position.into_iter().chain(self.moves).collect();
        let is_vietnamese = self.drawing.language.is_vietnamese();
        let typed = Typed {
            position: &words[0],
            words: &words[1..],
            side: self.side,
            is_vietnamese,
            in_game: false,
        };
        let [exercise] = &typed_exercises(&typed, job)?[..] else {
            return CommandProblem::OneDiagramOnly.fail();
        };
        let showing = if self.answers { Showing::Answers } else { Showing::Questions };
        let coordinates =
            if self.no_coordinates { Coordinates::Hidden } else { Coordinates::Shown };
        let mut renderer = self.drawing.renderer(None, job)?;
        renderer.style.bottom = self.bottom;
        let drawing = renderer.diagram(exercise, showing, coordinates);
        if self.output.out.as_deref().and_then(crate::base::files::type_of) == Some("png") {
            #[cfg(feature = "png")]
            return self.output.write(crate::render::png(&drawing, PIXELS_A_UNIT)?, "png", job);
            #[cfg(not(feature = "png"))]
            return crate::base::diagnostic::FileProblem::NeedsFeature {
                what: "PNG pictures".into(),
                feature: "png",
            }
            .fail();
        }
        self.output.write(format!("{drawing}\n"), "svg", job)
    }
}
