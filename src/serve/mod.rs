//! The teacher's app: pages over the same library and the same files as the commands.

mod classes;
mod editor;
mod folder;
mod guard;
mod http;
mod launch;
mod lessons;
mod marking;
mod routes;
mod seats;
mod share;
mod view;
mod visit;
mod week;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::{Arc, Mutex};

use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use self::folder::Folder;
use self::guard::Guard;
pub(crate) use self::launch::Launch;
use self::share::Share;
#[cfg(test)]
pub(crate) use self::view::words;
use self::visit::Progress;
use crate::diagnostic::{Error, Problem};

struct App {
    folder: Folder,
    guard: Guard,
    share_on: Option<IpAddr>,
    shares: Mutex<Vec<Arc<Share>>>,
    /// Of the requests under way, by the name that the page gave each.
    progress: Mutex<HashMap<String, Arc<Progress>>>,
}

pub(crate) struct Server {
    app: Arc<App>,
    runtime: Runtime,
    listener: TcpListener,
}

impl Server {
    /// Listens on 127.0.0.1 alone.
    pub(crate) fn bind(folder: &Path, port: u16, share_on: Option<IpAddr>) -> Result<Self, Error> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let failed = |it: std::io::Error| Problem::CannotListen {
            address: address.to_string(),
            cause: it.to_string(),
        };
        let runtime = Runtime::new().map_err(failed)?;
        let listener = runtime.block_on(TcpListener::bind(address)).map_err(failed)?;
        let guard = Guard::new(listener.local_addr().map_err(failed)?.port()).map_err(failed)?;
        let (shares, progress) = Default::default();
        let app = Arc::new(App { folder: Folder::new(folder)?, guard, share_on, shares, progress });
        Ok(Self { app, runtime, listener })
    }

    /// With its token.
    pub(crate) fn address(&self) -> String {
        self.app.guard.address()
    }

    pub(crate) fn run(self) {
        let app = Arc::clone(&self.app);
        // Marking a whole term takes a moment, which can pass while the browser opens.
        self.runtime.spawn_blocking(move || {
            app.folder
                .classes()
                .iter()
                .for_each(|it| drop(app.folder.class(it).map(|it| it.term())))
        });
        self.runtime.block_on(http::listen(self.listener, self.app, std::future::pending()));
    }
}
