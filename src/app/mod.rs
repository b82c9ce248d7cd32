//! The teacher's app: an axum server over the same library and the same files as the commands.
//!
//! `teacher` has her screens, and `shared` those that children and phones reach. A handler takes
//! what it needs from `extract` and `forms`, calls a verb of `Class`, and answers with a page or a
//! `Next`. It may block: see `layers::on_own_thread`. docs/contributing.md says how to add a screen.

mod error;
mod extract;
mod folder;
mod forms;
mod guard;
mod launch;
mod layers;
mod listen;
mod problem;
mod reply;
mod shared;
mod stale;
mod table;
mod teacher;
mod view;
mod work;

pub(crate) use self::problem::AppProblem;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tracing::level_filters::LevelFilter;

use self::folder::Folder;
use self::guard::TeacherToken;
pub(crate) use self::launch::Launch;
use self::shared::Shares;
use self::work::Running;
use crate::base::diagnostic::Error;

/// The state of the teacher's router.
type App = Arc<AppState>;

struct AppState {
    folder: Folder,
    token: TeacherToken,
    shares: Shares,
    running: Running,
}

pub(crate) struct Server {
    app: App,
    runtime: Runtime,
    listener: TcpListener,
}

impl Server {
    /// Listens on 127.0.0.1 alone.
    pub(crate) fn bind(folder: &Path, port: u16, share_on: Option<IpAddr>) -> Result<Self, Error> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let failed = |error: std::io::Error| AppProblem::CannotListen {
            address: address.to_string(),
            cause: error.to_string(),
        };
        let runtime = Runtime::new().map_err(failed)?;
        let listener = runtime.block_on(TcpListener::bind(address)).map_err(failed)?;
        let port = listener.local_addr().map_err(failed)?.port();
        let app = Arc::new(AppState {
            folder: Folder::new(folder)?,
            token: TeacherToken::new(port).map_err(failed)?,
            shares: Shares::new(share_on),
            running: Running::default(),
        });
        Ok(Self { app, runtime, listener })
    }

    /// With its token.
    pub(crate) fn address(&self) -> String {
        self.app.token.address()
    }

    /// The log goes to standard error. Once `stop` is set, the day's backups are made and it returns.
    pub(crate) fn run(self, log: LevelFilter, stop: &AtomicBool) {
        let subscriber = tracing_subscriber::fmt().with_max_level(log).with_target(false);
        subscriber.with_writer(std::io::stderr).init();
        forms::remove_abandoned_uploads();
        let router = teacher::router(Arc::clone(&self.app));
        self.runtime.spawn(listen::until(self.listener, router, std::future::pending()));
        let keep_backups = || self.app.folder.keep_daily_backups(stop);
        // On one thread, so that checking a backup slows no page.
        match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
            Ok(thread) => thread.install(keep_backups),
            Err(_) => keep_backups(),
        }
        self.runtime.shutdown_background();
    }
}
