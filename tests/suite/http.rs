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
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}")).1;
    rest.split(end).next().unwrap()
}

impl App {
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xqsheet"));
        command.arg("serve").arg(folder).args(["--no-open", "--share-on", "127.0.0.1"]);
        Self::from(command)
    }

    pub fn from(mut command: Command) -> Self {
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address =
            BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (stranger, path) = Client::of(&address);
        let teacher = stranger.with_cookie_of(&stranger.get(&path));
        Self { server, address, teacher }
    }

    /// Makes the class 3B.
    pub fn add_class(&self, names: &[&str]) {
        let rows = names.iter().flat_map(|name| [("student", *name), ("id", "")]);
        self.teacher.post("/class/create", &Vec::from_iter(rows.chain([("name", "3B")]))).ok();
    }

    /// Returns the assignment's query.
    pub fn assign(&self, fields: &[(&str, &str)]) -> String {
        between(&self.teacher.post("/lessons/assign?class=3B", fields).ok(), "/week", "\"")
            .to_owned()
    }

    /// Returns a device on the network, and the path of the link.
    pub fn share(&self, week: &str, purpose: &str) -> (Client, String) {
        self.teacher.post(&format!("/week/share{week}"), &[("purpose", purpose)]).ok();
        let page = self.teacher.get(&format!("/week{week}")).ok();
        Client::of(
            between(
                between(&page, &format!("id=\"share-{purpose}"), "</section>"),
                "dir=\"ltr\">",
                "<",
            )
            .replace("&#x2f;", "/")
            .as_str(),
        )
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

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let part = |(name, value): &(&str, &str)| {
            format!("--cut\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
        };
        let body = String::from_iter(fields.iter().map(part)) + "--cut--\r\n";
        self.with("Content-Type: multipart/form-data; boundary=cut").send("POST", path, &body)
    }

    pub fn send(&self, method: &str, path: &str, body: &str) -> Reply {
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
        let (mut stream, mut bytes) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        // A refusal may come, and the connection end, before all is sent.
        drop(stream.write_all(
            format!("{method} {path} HTTP/1.1\r\n{}\r\n\r\n{body}", lines.join("\r\n")).as_bytes(),
        ));
        drop(stream.read_to_end(&mut bytes));
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap_or(("HTTP/1.1 000", ""));
        Reply { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }
}
