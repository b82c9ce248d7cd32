//! Arguments, files, the terminal and the exit status. Each command has a file.

mod check;
mod console;
mod diagram;
mod generate;
mod grade;
mod input;
mod json;
mod options;
mod output;
mod pdf;
mod practice;
mod render;
mod replay;
mod setup;
mod starters;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::problem::Error;

/// Worksheets, answer keys and marking for teaching how Xiangqi pieces move.
///
/// Moves are checked by local rules alone. A local pass does not mean that a move is legal, safe
/// or winning.
#[derive(Parser)]
#[command(
    name = "xqsheet",
    version,
    after_help = "Examples:
  xqsheet render horse-leg
  xqsheet check --position \"e4 rH, f4 bS\" e4-g5

A SHEET is a YAML file, a folder of them, - for standard input, or a name from `xqsheet list`.
Exit status: 0 success, 1 a wrong claim or a refused move, 2 bad input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Render(render::Args),
    Generate(generate::Args),
    Grade(grade::Args),
    Practice(practice::Args),
    Check(check::Args),
    Verify(verify::Args),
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
enum Outcome {
    Success,
    /// A claim is wrong, or a move was refused.
    Wrong,
}

/// Runs the `xqsheet` command with this process's arguments, and returns its exit status.
pub fn run_command_line() -> ExitCode {
    let outcome: Result<Outcome, Error> = match Cli::parse().command {
        Command::Render(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Grade(args) => args.run(),
        Command::Practice(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Verify(args) => args.run(),
        Command::Replay(args) => args.run(),
        Command::Diagram(args) => args.run(),
        Command::New(args) => args.run(),
        Command::Schema(args) => args.run(),
        Command::Completions(args) => args.run(),
        Command::List(args) => args.run(),
        Command::Templates(args) => args.run(),
    };
    match outcome {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Wrong) => ExitCode::from(1),
        Err(error) => {
            console::tell(error.to_string().trim_end());
            ExitCode::from(2)
        }
    }
}
