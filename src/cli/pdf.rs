//! PDF through an installed Chrome, Chromium or Edge, so that one set of templates serves screen
//! and paper.

use std::env;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::console::tell;
use super::input::shown;
use super::output::{interrupted, tidily};
use crate::problem::Error;

const PRINT_IT_YOURSELF: &str = "open the HTML file in a browser and print it; or install Chrome, Chromium or Edge, \
                                 or name one with --browser or XQSHEET_BROWSER";

pub(super) struct Browser(PathBuf);

impl Browser {
    pub(super) fn find(named: Option<&Path>) -> Result<Self, Error> {
        let candidates =
            named.map_or_else(usual_places, |name| [vec![name.to_owned()], on_path(name)].concat());
        candidates
            .into_iter()
            .find(|path| path.is_file())
            .and_then(|path| path::absolute(path).ok())
            .map(Self)
            .ok_or_else(|| match named {
                Some(name) => Error::new(
                    &shown(name),
                    "there is no such browser, so no PDF was written",
                    PRINT_IT_YOURSELF,
                ),
                None => Error::new("", "no browser was found, so no PDF was written", PRINT_IT_YOURSELF),
            })
    }

    /// Works inside `folder`: a browser in a sandboxed package cannot see the system's temporary one.
    pub(super) fn print(&self, html: &str, folder: &Path) -> Result<Vec<u8>, Error> {
        tidily(|| self.print_in(html, folder)).map_err(|cause| {
            Error::new(&shown(&self.0), format!("no PDF was made: {cause}"), PRINT_IT_YOURSELF)
        })
    }

    fn print_in(&self, html: &str, folder: &Path) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        fs::create_dir_all(folder)?;
        let scratch = tempfile::Builder::new().prefix("xqsheet-").tempdir_in(path::absolute(folder)?)?;
        let (page, pdf) = (scratch.path().join("page.html"), scratch.path().join("page.pdf"));
        fs::write(&page, html)?;
        let mut command = Command::new(&self.0);
        command.args([
            "--headless",
            "--disable-gpu",
            "--no-first-run",
            "--no-pdf-header-footer",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-extensions",
            "--host-resolver-rules=MAP * ~NOTFOUND",
        ]);
        // The browser refuses to start as root with its sandbox on; every other user keeps it.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&tempfile::tempfile()?.metadata()?) == 0 {
            command.arg("--no-sandbox");
        }
        command.arg(format!("--user-data-dir={}", scratch.path().join("profile").display()));
        command.arg(format!("--print-to-pdf={}", pdf.display())).arg(&page);
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let patience = Duration::from_secs(90 + (html.len() / 20_000) as u64);
        let deadline = Instant::now() + patience;
        while child.try_wait()?.is_none() {
            if interrupted() || Instant::now() > deadline {
                child.kill()?;
                child.wait()?;
                return Err(format!("the browser did not finish in {} seconds", patience.as_secs()).into());
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        // The browser exits with 0 even when it wrote nothing.
        let is_whole =
            |bytes: &Vec<u8>| bytes.starts_with(b"%PDF") && bytes.trim_ascii_end().ends_with(b"%%EOF");
        Ok(fs::read(&pdf).ok().filter(is_whole).ok_or("the browser ended without writing one")?)
    }
}

fn on_path(name: &Path) -> Vec<PathBuf> {
    let with_suffix = format!("{}{}", name.display(), env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .map(|folder| folder.join(&with_suffix))
        .collect()
}

fn usual_places() -> Vec<PathBuf> {
    let commands = [
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "chrome",
        "microsoft-edge",
        "microsoft-edge-stable",
        "msedge",
    ];
    let under = |variable: &str| env::var_os(variable).map(PathBuf::from);
    let mac_folders = [Some(PathBuf::from("/")), under("HOME")].into_iter().flatten();
    let mac = mac_folders.flat_map(|folder| {
        ["Google Chrome", "Chromium", "Microsoft Edge"]
            .map(|app| folder.join(format!("Applications/{app}.app/Contents/MacOS/{app}")))
    });
    let windows = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(under)
        .flat_map(|folder| {
            [
                "Google/Chrome/Application/chrome.exe",
                "Chromium/Application/chrome.exe",
                "Microsoft/Edge/Application/msedge.exe",
            ]
            .map(|program| folder.join(program))
        });
    commands.into_iter().flat_map(|name| on_path(Path::new(name))).chain(mac).chain(windows).collect()
}

/// Warns of each script in the page that fontconfig has no font for. macOS and Windows, which
/// have no fontconfig, ship fonts for all of them.
pub(super) fn warn_of_missing_fonts(html: &str) {
    let scripts = [
        ("Chinese", '\u{4e00}'..='\u{9fff}', "Noto Sans CJK (fonts-noto-cjk)"),
        ("Arabic", '\u{621}'..='\u{64a}', "Noto Sans Arabic (fonts-noto-core)"),
        ("Vietnamese", '\u{1ea0}'..='\u{1ef9}', "Noto Sans (fonts-noto-core)"),
    ];
    for (script, letters, font) in scripts {
        let Some(sample) = html.chars().find(|c| letters.contains(c)) else { continue };
        let listed =
            Command::new("fc-list").arg(format!(":charset={:x}", sample as u32)).arg("family").output();
        if listed.is_ok_and(|listed| listed.status.success() && listed.stdout.trim_ascii().is_empty()) {
            tell(&format!(
                "warning: this system has no {script} font, so the PDF's text will show empty boxes\n  help: install {font}"
            ));
        }
    }
}
