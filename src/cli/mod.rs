//! Arguments, the terminal and the exit status. Each command parses, calls the library, and prints.

mod check;
mod console;
mod course;
mod diagram;
mod generate;
mod grade;
mod options;
mod play;
mod practice;
mod progress;
mod render;
mod replay;
#[cfg(feature = "scan")]
mod scan;
#[cfg(feature = "serve")]
mod serve;
mod setup;
mod signals;
mod starters;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use encoding_rs::Encoding;

use crate::diagnostic::{Error, Problem};
use crate::job::{Decoding, Job};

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
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    Course(course::Args),
    Render(render::Args),
    Generate(generate::Args),
    #[cfg(feature = "scan")]
    Scan(scan::Args),
    Grade(grade::Args),
    Progress(progress::Args),
    Practice(practice::Args),
    Check(check::Args),
    Verify(verify::Args),
    Play(play::Play),
    Games(play::Games),
    Replay(replay::Args),
    Diagram(diagram::Args),
    New(starters::New),
    List(starters::List),
    Templates(starters::CopyTemplates),
    Schema(setup::Schema),
    Completions(setup::Completions),
}

/// How a command that could read its input ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Success,
    /// A claim is wrong, a file is stale, or a move was refused.
    Wrong,
}

/// Runs the `xqsheet` command with this process's arguments, and returns its exit status.
pub fn run_command_line() -> ExitCode {
    let Cli { command, encoding } = Cli::parse();
    let job = |lang| Job::watched(Decoding { encoding, lang }, console::Console);
    let outcome: Result<Exit, Error> = match command {
        #[cfg(feature = "serve")]
        Command::Serve(args) => args.run(&job(None)),
        Command::Course(args) => args.run(&job(args.drawing.language.lang)),
        Command::Render(args) => args.run(&job(args.drawing.language.lang)),
        Command::Generate(args) => args.run(&job(args.lang.or(Some(Default::default())))),
        #[cfg(feature = "scan")]
        Command::Scan(args) => args.run(&job(args.lang)),
        Command::Grade(args) => args.run(&job(args.drawing.language.lang)),
        Command::Progress(args) => args.run(&job(args.drawing.language.lang)),
        Command::Practice(args) => args.run(&job(args.language.lang)),
        Command::Check(args) => args.run(&job(args.language.lang)),
        Command::Verify(args) => args.run(&job(None)),
        Command::Play(args) => args.run(&job(args.language.lang)),
        Command::Games(args) => args.run(&job(None)),
        Command::Replay(args) => args.run(&job(Some(args.lang))),
        Command::Diagram(args) => args.run(&job(None)),
        Command::New(args) => args.run(&job(None)),
        Command::Schema(args) => args.run(&job(None)),
        Command::Completions(args) => args.run(),
        Command::List(args) => args.run(),
        Command::Templates(args) => args.run(&job(None)),
    };
    match outcome {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Wrong) => ExitCode::from(1),
        Err(error) => {
            console::fail(&error);
            ExitCode::from(if error.has(|it| matches!(it, Problem::WrongClaim { .. })) {
                1
            } else {
                2
            })
        }
    }
}
