//! The real server, and a plain HTTP client for it. The app's benchmark uses them too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct App {
    server: Child,
    pub address: String,
    /// With the token's cookie.
    pub teacher: Client,
}

#[derive(Clone)]
pub struct Client {
    pub host: String,
    /// Whole lines. A `Host` among them replaces the right one.
    pub headers: Vec<String>,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
    pub bytes: Vec<u8>,
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}")).1;
    rest.split(end).next().unwrap()
}

/// For what the app does in its own time. It gives up after a minute.
#[track_caller]
#[allow(dead_code, reason = "the benchmark does not use it")]
pub fn wait_until(is_done: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("it never happened");
}

impl App {
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xqsheet"));
        command.arg("serve").arg(folder).args(["--no-open", "--share-on", "127.0.0.1"]);
        command.stderr(Stdio::null());
        Self::from(command)
    }

    pub fn from(mut command: Command) -> Self {
        let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
        let address =
            BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (stranger, path) = Client::of(&address);
        let teacher = stranger.with_cookie_of(&stranger.get(&path));
        Self { server, address, teacher }
    }

    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn process(&self) -> u32 {
        self.server.id()
    }

    /// Makes the class 3B.
    pub fn add_class(&self, names: &[&str]) {
        let rows = names.iter().flat_map(|name| [("student", *name), ("id", "")]);
        self.teacher.post("/classes", &Vec::from_iter(rows.chain([("name", "3B")]))).ok();
    }

    /// The key of each student of 3B.
    pub fn students(&self) -> Vec<String> {
        let page = self.teacher.get("/classes/3B/students").ok();
        let renames = page.split("/rename").filter_map(|before| before.rsplit_once("/students/"));
        renames.map(|(_, key)| key.to_owned()).filter(|key| key.parse::<u64>().is_ok()).collect()
    }

    /// Returns the assignment's address.
    pub fn assign(&self, fields: &[(&str, &str)]) -> String {
        self.teacher.post("/lessons/assign", &[fields, &[("class", "3B")]].concat()).next_page()
    }

    /// Returns a device on the network, and the path of the link.
    pub fn share(&self, assignment: &str, purpose: &str) -> (Client, String) {
        self.teacher.post(&format!("{assignment}/shares/{purpose}"), &[]).ok();
        let page = self.teacher.get(assignment).ok();
        let share = between(&page, &format!("id=\"share-{purpose}"), "</section>");
        Client::of(between(share, "dir=\"ltr\">", "<"))
    }

    /// Pairs 3B for a game, and shares it. Returns each child's device and page.
    pub fn pair(&self, game: &str, more: &[(&str, &str)]) -> Vec<(Client, String)> {
        let students = self.students();
        let chosen = students.iter().map(|key| ("student", key.as_str()));
        let fields = Vec::from_iter(chosen.chain([("name", game)]).chain(more.iter().copied()));
        self.teacher.post("/classes/3B/games", &fields).ok();
        let (device, link) = self.share("/classes/3B/games", "games");
        students.iter().map(|it| (device.sitting_as(it, &link), format!("{link}{it}"))).collect()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        drop((self.server.kill(), self.server.wait()));
    }
}

impl Client {
    pub fn of(address: &str) -> (Self, String) {
        let (host, path) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        (Self { host: host.to_owned(), headers: Vec::new() }, format!("/{path}"))
    }

    pub fn with(&self, header: &str) -> Self {
        Self {
            host: self.host.clone(),
            headers: [&self.headers[..], &[header.to_owned()]].concat(),
        }
    }

    pub fn with_cookie_of(&self, reply: &Reply) -> Self {
        self.with(&format!("Cookie: {}", between(&reply.head, "set-cookie: ", ";")))
    }

    /// Sends forms as from this page, or from the part of it that starts with their form.
    #[allow(dead_code, reason = "the benchmark does not use it")]
    pub fn having_seen(&self, page: &str) -> Self {
        self.with(&format!("X-Seen: {}", between(page, "data-seen=\"", "\"")))
    }

    /// A device that has picked a child's name.
    pub fn sitting_as(&self, student: &str, link: &str) -> Self {
        self.with_cookie_of(&self.post(link, &[("student", student)]))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, b"")
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.with("Content-Type: application/x-www-form-urlencoded").send(
            "POST",
            path,
            body.as_bytes(),
        )
    }

    /// Each file is its name and its bytes.
    pub fn upload(&self, path: &str, fields: &[(&str, &str)], files: &[(&str, &[u8])]) -> Reply {
        let mut body = Vec::new();
        let mut add = |disposition: String, value: &[u8]| {
            let head =
                format!("--cut-here\r\nContent-Disposition: form-data; {disposition}\r\n\r\n");
            body.extend([head.as_bytes(), value, b"\r\n"].concat());
        };
        for (name, value) in fields {
            add(format!("name=\"{name}\""), value.as_bytes());
        }
        for (name, bytes) in files {
            add(format!("name=\"file\"; filename=\"{name}\""), bytes);
        }
        body.extend(b"--cut-here--\r\n");
        self.with("Content-Type: multipart/form-data; boundary=cut-here").send("POST", path, &body)
    }

    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.try_send(method, path, body).expect("a reply")
    }

    /// `None` if nothing listens, or the app ends before it replies.
    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Option<Reply> {
        let usual = [
            ("Host", self.host.clone()),
            ("Content-Length", body.len().to_string()),
            ("Connection", "close".into()),
        ];
        let usual =
            usual.iter().filter(|(name, _)| !self.headers.iter().any(|it| it.starts_with(name)));
        let lines = Vec::from_iter(
            usual.map(|(name, value)| format!("{name}: {value}")).chain(self.headers.clone()),
        );
        let (mut stream, mut bytes) = (TcpStream::connect(&self.host).ok()?, Vec::new());
        // A refusal may come, and the connection end, before all is sent.
        let head = format!("{method} {path} HTTP/1.1\r\n{}\r\n\r\n", lines.join("\r\n"));
        drop(stream.write_all(&[head.as_bytes(), body].concat()));
        drop(stream.read_to_end(&mut bytes));
        let end = bytes.windows(4).position(|it| it == b"\r\n\r\n")?;
        let head = String::from_utf8_lossy(&bytes[..end]).into_owned();
        let bytes = bytes.split_off(end + 4);
        // Templates escape the slashes of an address.
        let body = String::from_utf8_lossy(&bytes).replace("&#x2f;", "/");
        Some(Reply { status: head[9..12].parse().unwrap(), head, body, bytes })
    }
}

impl Reply {
    /// Without the marks that keep a name's direction apart from its sentence's.
    #[allow(dead_code, reason = "the benchmark does not use it")]
    pub fn plain(&self) -> String {
        self.body.replace(['\u{2066}', '\u{2068}', '\u{2069}'], "")
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Where a form that worked leads.
    #[track_caller]
    pub fn next_page(self) -> String {
        between(&self.ok(), "\"go\":\"", "\"").to_owned()
    }
}
