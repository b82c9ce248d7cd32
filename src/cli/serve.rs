//! `serve`: the teacher's app.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use tracing::level_filters::LevelFilter;

use super::Exit;
use super::console::{print_raw, tell};
use super::signals::holding_interrupts;
use crate::app::{Launch, Server};
use crate::base::diagnostic::Error;
use crate::base::job::Job;

/// Open the teacher's app in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  xqsheet serve --documents
  xqsheet serve club --port 8080 --no-open")]
pub(super) struct Args {
    /// The folder of class files and worksheets, made if need be
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Use the folder xqsheet in your home folder or your documents, or open the app that is already running on it
    #[arg(long, conflicts_with = "folder")]
    documents: bool,
    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 0)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// The one address on which to share with children and phones [default: a choice in the app]
    #[arg(long, value_name = "ADDRESS")]
    share_on: Option<IpAddr>,
    /// Log every request, and not only those that fail on this side
    #[arg(long)]
    verbose: bool,
}

impl Args {
    fn show(&self, address: &str) -> Result<(), Error> {
        print_raw(format!("{address}\n"))?;
        if !self.no_open && open::that_detached(address).is_err() {
            tell("No browser could be opened. Copy the address into one.");
        }
        Ok(())
    }

    pub(super) fn run(&self, job: &Job) -> Result<Exit, Error> {
        let bind = |folder: &Path| Server::bind(folder, self.port, self.share_on);
        let (server, _lock) =
            match self.documents.then(|| Launch::in_documents(bind)).transpose()? {
                Some(Launch::Again(address)) => {
                    return self.show(&address).map(|()| Exit::Success);
                }
                Some(Launch::First(server, lock)) => (server, Some(lock)),
                None => (bind(&self.folder)?, None),
            };
        self.show(&server.address())?;
        tell(
            "The app is at that address. Keep this window open; close it, or press Ctrl+C, to stop.",
        );
        let log = if self.verbose { LevelFilter::INFO } else { LevelFilter::WARN };
        holding_interrupts(job, || server.run(log, &job.stop));
        Ok(Exit::Success)
    }
}
