//! The commands that set up an editor or a shell.

use clap::CommandFactory;

use super::console::print_raw;
use super::options::Output;
use super::{Cli, Exit};
use crate::base::diagnostic::Error;
use crate::base::job::Job;
use crate::sheet::load::schema;

/// Print a JSON Schema of the worksheet file, for editors
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  xqsheet schema --out xqsheet.schema.json")]
pub(super) struct Schema {
    #[command(flatten)]
    output: Output,
}

impl Schema {
    pub(super) fn run(self, job: &Job) -> Result<Exit, Error> {
        self.output.write(format!("{:#}\n", schema()), "json", job)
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
    pub(super) fn run(self) -> Result<Exit, Error> {
        // Straight to a closed pipe, clap_complete would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "xqsheet", &mut script);
        print_raw(script).map(|()| Exit::Success)
    }
}
