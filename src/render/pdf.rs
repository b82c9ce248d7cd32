//! PDFs and pictures of pages, through an installed Chrome, Chromium or Edge, so that one set of
//! templates serves screen and paper.

use std::collections::HashMap;
use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::base::catalog::Lang;
use crate::base::diagnostic::{Error, Phrase, Problem};
use crate::base::files::{Scratch, buffered, shown, unwritable};
use crate::base::job::Job;
use crate::render::RenderProblem;

const FLAGS: &str = "--headless --disable-gpu --no-first-run --no-pdf-header-footer \
    --disable-background-networking --disable-component-update --disable-sync --disable-extensions";
const NO_NETWORK: &str = "--host-resolver-rules=MAP * ~NOTFOUND";
/// Without these, it may start again as another process, or ask for the user's keychain.
const UNATTENDED: &str = "--do-not-de-elevate --edge-skip-compat-layer-relaunch \
    --use-mock-keychain --password-store=basic";

/// A kind of file that the browser makes of a page.
struct BrowserOutput {
    flag: &'static str,
    file: &'static str,
    more_flags: &'static [&'static str],
    /// The last bytes of a whole one.
    ending: &'static [u8],
}

const PDF: BrowserOutput =
    BrowserOutput { flag: "--print-to-pdf", file: "page.pdf", more_flags: &[], ending: b"%%EOF" };
const PORTRAIT: BrowserOutput = BrowserOutput {
    flag: "--screenshot",
    file: "page.png",
    more_flags: &["--window-size=1080,1920", "--force-device-scale-factor=1", "--hide-scrollbars"],
    ending: b"IEND\xae\x42\x60\x82",
};

#[derive(Clone)]
pub(crate) struct Browser(PathBuf);

impl Browser {
    pub(crate) fn find(named: Option<&Path>) -> Result<Self, Error> {
        let here_or_on_path = |name: &Path| vec![Path::new(".").join(name), name.to_owned()];
        let candidates = named.map_or_else(usual_places, here_or_on_path);
        let found = candidates.iter().find_map(|it| path::absolute(program(it)?).ok());
        let missing = || RenderProblem::NoBrowser.in_file(&named.map(shown).unwrap_or_default());
        Ok(Self(found.ok_or_else(missing)?))
    }

    pub(crate) fn print(
        &self,
        html: &dyn Fn(&mut dyn Write) -> Result<(), Error>,
        folder: &Path,
        out: &mut dyn Write,
        job: &Job,
    ) -> Result<(), Error> {
        self.make(&PDF, html, folder, out, job)
    }

    /// A page as a PNG, in the shape of a phone's screen.
    pub(crate) fn photograph(
        &self,
        html: &[u8],
        folder: &Path,
        job: &Job,
    ) -> Result<Vec<u8>, Error> {
        let mut png = Vec::new();
        self.make(
            &PORTRAIT,
            &|out| out.write_all(html).map_err(unwritable),
            folder,
            &mut png,
            job,
        )?;
        Ok(png)
    }

    /// Works inside `folder`: a browser in a sandboxed package cannot see the system's temporary one.
    fn make(
        &self,
        output: &BrowserOutput,
        html: &dyn Fn(&mut dyn Write) -> Result<(), Error>,
        folder: &Path,
        out: &mut dyn Write,
        job: &Job,
    ) -> Result<(), Error> {
        let scratch = path::absolute(folder).and_then(|folder| Scratch::new(&folder, "xqsheet-"));
        let scratch = scratch.map_err(unwritable)?;
        buffered(File::create(scratch.path().join("page.html")).map_err(unwritable)?, html)?;
        let failed = |why| RenderProblem::NoPdf { why }.in_file(&shown(&self.0));
        let not_started = |it: io::Error| failed(Phrase::Cause { cause: it.to_string() });
        let mut child = self.start(output, scratch.path()).map_err(not_started)?;
        let made = wait_for(output, &mut child, scratch.path(), job);
        // Given a moment it ends by itself, and then has nothing open in the scratch folder.
        let has_ended = |child: &mut Child| child.try_wait().is_ok_and(|status| status.is_some());
        within(Duration::from_secs(if made.is_ok() { 2 } else { 0 }), || has_ended(&mut child));
        let _ = child.kill().and_then(|()| child.wait());
        let profile = scratch.path().join("profile");
        let is_removed = || fs::remove_dir_all(&profile).is_ok() || !profile.exists();
        within(Duration::from_secs(2), is_removed);
        job.unless_stopped()?;
        io::copy(&mut made.map_err(failed)?, out).map(drop).map_err(unwritable)
    }

    fn start(&self, output: &BrowserOutput, scratch: &Path) -> io::Result<Child> {
        let mut command = Command::new(&self.0);
        command.args(FLAGS.split(' ')).arg(NO_NETWORK).args(UNATTENDED.split(' '));
        // The browser refuses to start as root with its sandbox on; every other user keeps it.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&scratch.metadata()?) == 0 {
            command.arg("--no-sandbox");
        }
        command.arg(format!("--user-data-dir={}", scratch.join("profile").display()));
        command.arg(format!("{}={}", output.flag, scratch.join(output.file).display()));
        command.args(output.more_flags);
        command.arg(scratch.join("page.html"));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    }

    /// Notes each language that fontconfig has no font for. macOS and Windows, which have no
    /// fontconfig, ship fonts for all of them.
    pub(crate) fn note_missing_font(lang: Lang, job: &Job) {
        let (script, sample, font) = match lang {
            Lang::English => return,
            Lang::SimplifiedChinese | Lang::TraditionalChinese => {
                ("Chinese", '象', "Noto Sans CJK (fonts-noto-cjk)")
            }
            Lang::Vietnamese => ("Vietnamese", 'ợ', "Noto Sans (fonts-noto-core)"),
            Lang::Arabic => ("Arabic", 'ح', "Noto Sans Arabic (fonts-noto-core)"),
        };
        let pattern = format!(":charset={:x}", sample as u32);
        let listed = Command::new("fc-list").args([&pattern, "family"]).output();
        if listed.is_ok_and(|it| it.status.success() && it.stdout.trim_ascii().is_empty()) {
            job.note(RenderProblem::MissingFont { script, font });
        }
    }
}

/// The page, from 1, of each place that a link inside the PDF leads to. A browser cannot put these
/// in a table of contents itself, so a book is printed once to learn them.
#[cfg(feature = "cli")]
pub(crate) fn pages_of_places(pdf: Vec<u8>) -> Result<HashMap<String, usize>, Error> {
    use hayro_syntax::object::{Array, Dict, Name};

    let read = || {
        let pdf = hayro_syntax::Pdf::new(pdf).ok()?;
        let places = pdf.xref().get::<Dict>(pdf.xref().root_id())?.get::<Dict>("Dests")?;
        let pages = Vec::from_iter(pdf.pages().iter().map(|page| page.raw().obj_id()));
        let page_of = |name: Name| {
            let page = places.get::<Array>(&name)?.raw_iter().next()?.as_obj_ref()?;
            let index = pages.iter().position(|id| *id == Some(page.into()))?;
            Some((name.as_str().to_owned(), index + 1))
        };
        Some(places.keys().filter_map(page_of).collect())
    };
    Ok(read().unwrap_or_default())
}

#[cfg(not(feature = "cli"))]
pub(crate) fn pages_of_places(_: Vec<u8>) -> Result<HashMap<String, usize>, Error> {
    use crate::base::diagnostic::FileProblem;
    FileProblem::NeedsFeature { what: "books as PDF".into(), feature: "cli" }.fail()
}

/// Asks again and again until the answer is yes or the time is up.
fn within(time: Duration, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + time;
    while !is_done() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The process says little: it may exit with 0 having written nothing, linger after writing, or
/// hand the work to another process and exit at once. So this waits for the file.
fn wait_for(
    output: &BrowserOutput,
    child: &mut Child,
    scratch: &Path,
    job: &Job,
) -> Result<File, Phrase> {
    const HANDOVER: Duration = Duration::from_secs(15);
    let size = scratch.join("page.html").metadata().map_or(0, |page| page.len());
    let seconds = 90 + size / 20_000;
    let mut made = None;
    let mut last_seen = Instant::now();
    let mut has_ended = false;
    within(Duration::from_secs(seconds), || {
        let status = child.try_wait().ok().flatten();
        // A browser that is at work holds a lock in its profile.
        let is_locked = |lock: &&str| scratch.join("profile").join(lock).symlink_metadata().is_ok();
        if status.is_none() || ["lockfile", "SingletonLock"].iter().any(is_locked) {
            last_seen = Instant::now();
        }
        has_ended =
            status.is_some_and(|status| !status.success()) || last_seen.elapsed() > HANDOVER;
        made = whole(output, scratch);
        made.is_some() || has_ended || job.unless_stopped().is_err()
    });
    let too_slow = Phrase::BrowserTooSlow { seconds };
    made.ok_or(if has_ended { Phrase::BrowserWroteNothing } else { too_slow })
}

fn whole(output: &BrowserOutput, scratch: &Path) -> Option<File> {
    let mut file = File::open(scratch.join(output.file)).ok()?;
    let mut ending = Vec::new();
    file.seek(SeekFrom::End(-8)).ok()?;
    file.read_to_end(&mut ending).ok()?;
    file.rewind().ok()?;
    ending.trim_ascii_end().ends_with(output.ending).then_some(file)
}

/// The program that a path or a name on the PATH stands for. The library alone makes no PDFs.
fn program(name: &Path) -> Option<PathBuf> {
    #[cfg(any(feature = "keys", feature = "serve"))]
    return which::which(name).ok();
    #[cfg(not(any(feature = "keys", feature = "serve")))]
    name.is_file().then(|| name.to_owned())
}

fn usual_places() -> Vec<PathBuf> {
    let commands = "chromium chromium-browser google-chrome google-chrome-stable chrome microsoft-edge \
                    microsoft-edge-stable msedge";
    let under = |variable: &str| env::var_os(variable).map(PathBuf::from);
    let mac = [Some(PathBuf::from("/")), under("HOME")].into_iter().flatten().flat_map(|folder| {
        ["Google Chrome", "Chromium", "Microsoft Edge"]
            .map(|app| folder.join(format!("Applications/{app}.app/Contents/MacOS/{app}")))
    });
    let windows =
        ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].into_iter().filter_map(under);
    let windows = windows.flat_map(|folder| {
        [("Google/Chrome", "chrome"), ("Chromium", "chrome"), ("Microsoft/Edge", "msedge")]
            .map(|(maker, program)| folder.join(format!("{maker}/Application/{program}.exe")))
    });
    commands.split(' ').map(PathBuf::from).chain(mac).chain(windows).collect()
}
