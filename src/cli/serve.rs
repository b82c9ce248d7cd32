//! `serve`: the teacher's app.

use std::net::IpAddr;
use std::path::PathBuf;

use super::Outcome;
use super::console::{print_raw, tell};
use crate::diagnostic::Error;
use crate::serve::Server;

/// Open the teacher's app in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet serve
  xqsheet serve club --port 8080 --no-open")]
pub(super) struct Args {
    /// The folder of class files and worksheets, made if need be
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 0)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// The one address on which to share with children and phones [default: a choice in the app]
    #[arg(long, value_name = "ADDRESS")]
    share_on: Option<IpAddr>,
}

impl Args {
    pub(super) fn run(&self) -> Result<Outcome, Error> {
        let server = Server::bind(&self.folder, self.port, self.share_on)?;
        print_raw(format!("{}\n", server.address()))?;
        tell(
            "The app is at that address. Keep this window open; close it, or press Ctrl+C, to stop.",
        );
        if !self.no_open && open::that_detached(server.address()).is_err() {
            tell("No browser could be opened. Copy the address into one.");
        }
        server.run();
        Ok(Outcome::Success)
    }
}
