//! The commands that set up an editor or a shell.

use clap::CommandFactory;

use super::console::{print_json, print_raw};
use super::{Cli, Outcome};
use crate::load::schema;
use crate::problem::Error;

/// Print a JSON Schema of the worksheet file, for editors
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet schema > xqsheet.schema.json")]
pub(super) struct Schema;

impl Schema {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        print_json(&schema()).map(|()| Outcome::Success)
    }
}

/// Print completions for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  xqsheet completions bash > xqsheet.bash\n  xqsheet completions zsh > _xqsheet"
)]
pub(super) struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<Outcome, Error> {
        // Straight to a closed pipe, clap_complete would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "xqsheet", &mut script);
        print_raw(&String::from_utf8_lossy(&script)).map(|()| Outcome::Success)
    }
}
