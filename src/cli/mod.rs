//! Arguments, the terminal and the exit status. Each command parses, calls the library, and prints.

mod check;
mod console;
#[cfg(feature = "cli")]
mod course;
#[cfg(feature = "cli")]
mod diagram;
#[cfg(feature = "cli")]
mod generate;
#[cfg(feature = "cli")]
mod grade;
mod options;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod practice;
mod problem;
#[cfg(feature = "cli")]
mod progress;
mod render;
#[cfg(feature = "cli")]
mod replay;
#[cfg(all(feature = "cli", feature = "scan"))]
mod scan;
#[cfg(all(feature = "cli", feature = "serve"))]
mod serve;
#[cfg(feature = "cli")]
mod setup;
mod signals;
#[cfg(feature = "cli")]
mod starters;
mod verify;
#[cfg(all(test, feature = "serve"))]
mod wording_tests;

pub(crate) use self::problem::CommandProblem;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use encoding_rs::Encoding;

use crate::base::diagnostic::{Error, FileProblem};
use crate::base::job::{Decoding, Job};
use crate::sheet::SheetProblem;

/// Worksheets, answer keys and marking for teaching how Xiangqi pieces move.
///
/// A worksheet's moves are checked by local rules alone. A local pass does not mean that a move is legal, safe
/// or winning.
#[derive(Parser)]
#[command(
    name = "xqsheet",
    version,
    after_help = "Examples:
  xqsheet render horse-leg
  xqsheet check --position \"e4 rH, f4 bS\" e4-g5

A SHEET is a YAML file, a folder of them, - for standard input, or a name from `xqsheet list`.
Exit status: 0 success, 1 a wrong claim, a stale file or a refused move, 2 bad input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The encoding of files that are not UTF-8, such as gbk or big5 [default: a guess]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding, display_order = 100)]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "use a name such as utf-8, utf-16le, gbk, big5, windows-1252, windows-1256 or windows-1258",
    )
}

#[derive(Subcommand)]
enum Command {
    #[cfg(all(feature = "cli", feature = "serve"))]
    Serve(serve::Args),
    #[cfg(feature = "cli")]
    Course(course::Args),
    Render(render::Args),
    #[cfg(feature = "cli")]
    Generate(generate::Args),
    #[cfg(all(feature = "cli", feature = "scan"))]
    Scan(scan::Args),
    #[cfg(feature = "cli")]
    Grade(grade::Args),
    #[cfg(feature = "cli")]
    Progress(progress::Args),
    #[cfg(feature = "cli")]
    Practice(practice::Args),
    Check(check::Args),
    Verify(verify::Args),
    #[cfg(feature = "cli")]
    Play(play::Play),
    #[cfg(feature = "cli")]
    Games(play::GamesArgs),
    #[cfg(feature = "cli")]
    Replay(replay::Args),
    #[cfg(feature = "cli")]
    Diagram(diagram::Args),
    #[cfg(feature = "cli")]
    New(starters::New),
    #[cfg(feature = "cli")]
    List(starters::List),
    #[cfg(feature = "cli")]
    Templates(starters::CopyTemplates),
    #[cfg(feature = "cli")]
    Schema(setup::Schema),
    #[cfg(feature = "cli")]
    Completions(setup::Completions),
}

/// How a command that could read its input ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Success,
    /// A claim is wrong, a file is stale, or a move was refused.
    Wrong,
}

/// Says which feature a command needs, if this build lacks it.
fn left_out(command: &str) -> Option<FileProblem> {
    let feature = match command {
        "serve" if cfg!(feature = "cli") => "serve",
        "scan" if cfg!(feature = "cli") => "scan",
        "serve" => "cli,serve",
        "scan" => "cli,scan",
        "course" | "generate" | "grade" | "progress" | "practice" | "play" | "games" | "replay"
        | "diagram" | "new" | "list" | "templates" | "schema" | "completions" => "cli",
        _ => return None,
    };
    let what = format!("the command `{command}`");
    (!Command::has_subcommand(command)).then_some(FileProblem::NeedsFeature { what, feature })
}

/// Runs the `xqsheet` command with this process's arguments, and returns its exit status.
pub fn run_command_line() -> ExitCode {
    if let Some(problem) = std::env::args_os().nth(1).and_then(|it| left_out(it.to_str()?)) {
        console::fail(&problem.into());
        return ExitCode::from(2);
    }
    let Cli { command, encoding } = Cli::parse();
    let job = |lang| Job::watched(Decoding { encoding, lang }, console::Console);
    let outcome: Result<Exit, Error> = match command {
        #[cfg(all(feature = "cli", feature = "serve"))]
        Command::Serve(args) => args.run(&job(None)),
        #[cfg(feature = "cli")]
        Command::Course(args) => args.run(&job(args.drawing.language.lang)),
        Command::Render(args) => args.run(&job(args.drawing.language.lang)),
        #[cfg(feature = "cli")]
        Command::Generate(args) => args.run(&job(args.lang.or(Some(Default::default())))),
        #[cfg(all(feature = "cli", feature = "scan"))]
        Command::Scan(args) => args.run(&job(args.lang)),
        #[cfg(feature = "cli")]
        Command::Grade(args) => args.run(&job(args.drawing.language.lang)),
        #[cfg(feature = "cli")]
        Command::Progress(args) => args.run(&job(args.drawing.language.lang)),
        #[cfg(feature = "cli")]
        Command::Practice(args) => args.run(&job(args.language.lang)),
        Command::Check(args) => args.run(&job(args.language.lang)),
        Command::Verify(args) => args.run(&job(None)),
        #[cfg(feature = "cli")]
        Command::Play(args) => args.run(&job(args.language.lang)),
        #[cfg(feature = "cli")]
        Command::Games(args) => args.run(&job(None)),
        #[cfg(feature = "cli")]
        Command::Replay(args) => args.run(&job(Some(args.lang))),
        #[cfg(feature = "cli")]
        Command::Diagram(args) => args.run(&job(None)),
        #[cfg(feature = "cli")]
        Command::New(args) => args.run(&job(None)),
        #[cfg(feature = "cli")]
        Command::Schema(args) => args.run(&job(None)),
        #[cfg(feature = "cli")]
        Command::Completions(args) => args.run(),
        #[cfg(feature = "cli")]
        Command::List(args) => args.run(),
        #[cfg(feature = "cli")]
        Command::Templates(args) => args.run(&job(None)),
    };
    match outcome {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Wrong) => ExitCode::from(1),
        Err(error) => {
            console::fail(&error);
            ExitCode::from(if error.has(|it| matches!(it, SheetProblem::WrongClaim { .. })) {
                1
            } else {
                2
            })
        }
    }
}
