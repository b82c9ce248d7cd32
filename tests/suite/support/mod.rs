//! What the tests share: a folder to run the real `xqsheet` in, and simulated children.

#[cfg(feature = "serve")]
pub mod http;
#[cfg(feature = "scan")]
pub mod paper;
pub mod parser_checks;
pub mod players;
pub mod pupils;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use xqsheet::{Kind, Piece, Point, Position, Side};

pub const KINDS: [Kind; 7] = [
    Kind::General,
    Kind::Advisor,
    Kind::Elephant,
    Kind::Horse,
    Kind::Chariot,
    Kind::Cannon,
    Kind::Soldier,
];

/// An empty folder to run the binary in.
pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Splits at spaces, but not inside single quotes.
fn words(line: &str) -> Vec<&str> {
    let split = |(index, part): (usize, _)| {
        if index % 2 == 1 { vec![part] } else { str::split_whitespace(part).collect() }
    };
    line.split('\'').enumerate().flat_map(split).collect()
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, contents);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Every file below a folder, hidden ones too.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let below = |entry: std::fs::DirEntry| {
            let name = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() { self.files(&name) } else { vec![name] }
        };
        entries.flat_map(below).collect()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xqsheet"));
        command.args(words(line)).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    pub fn pipe(&self, line: &str, input: &str) -> Run {
        let mut child = self.command(line).spawn().unwrap();
        // The command may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Asserts status 2, and that the error has each of `parts`.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) -> String {
        assert_eq!(self.status, 2, "{}{}", self.out, self.err);
        assert_has(&self.err, parts);
        self.err
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(
            text.contains(part),
            "no {part:?} in:\n{}",
            text.chars().take(3000).collect::<String>()
        );
    }
}

pub fn run(line: &str) -> Run {
    Desk::new().run(line)
}

/// The JSON record of one exercise, written as a YAML mapping.
pub fn checked(exercise: &str) -> Value {
    Desk::new().pipe("check - --format json", &format!("exercises:\n  - {exercise}\n")).json()["exercises"][0]
        .take()
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Up to 32 pieces in possible numbers, on any points.
pub fn positions() -> impl Strategy<Value = Position> {
    prop::collection::vec((0..9, 0..10, any::<bool>(), 0..10_usize), 1..40).prop_map(|pieces| {
        let mut position = Position::default();
        for (file, rank, is_red, kind) in pieces {
            let piece =
                Piece::new(if is_red { Side::Red } else { Side::Black }, KINDS[kind.min(6)]);
            if position.pieces().filter(|(_, other)| *other == piece).count()
                < [1, 2, 2, 2, 2, 2, 5][kind.min(6)]
            {
                position.set(Point::new(file, rank).unwrap(), Some(piece));
            }
        }
        position
    })
}

/// The files of the built-in worksheets.
pub fn built_in_sheets() -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project("exercises")).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect()
}
