//! Measures `xqsheet scan` on simulated paper: print, rasterise, add ink, degrade, read and score.
//!
//! It shares no code with the reader, and knows only the PDF, the boxes file and the command's JSON.

mod camera;
mod chance;
mod child;
mod classes;
mod hand;
mod ink;
mod paper;
mod pile;
mod pose;
mod profiles;
mod raster;
mod scanner;
mod score;
mod shapes;
mod spread;
mod table;
mod timing;
mod tools;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Measures the xqsheet that XQSHEET names, or else Cargo's. The status is 1 if a bound is missed.
#[derive(Parser)]
struct Options {
    /// The same seed and size make the same pile
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The size of each class
    #[arg(long, default_value_t = 28, value_parser = clap::value_parser!(u16).range(4..1000))]
    students: u16,
    /// Draw rings, ticks and crosses from this JSON file: under `circle`, `tick` and `cross`, lists of
    /// shapes, each a list of strokes of [x, y]
    #[arg(long, value_name = "FILE")]
    shapes: Option<PathBuf>,
    /// Make only the classes whose names start so, and ask for no least number of questions
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    classes: Vec<String>,
    /// Keep the worksheets, pictures and truth here, and use those that are here already
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Score the classes that are kept, and make no more
    #[arg(long, requires = "keep")]
    as_is: bool,
    /// Score only the pictures that have this in their CLASS/FILE name
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// List each unread page, wrong reading and clean mark found doubtful
    #[arg(long)]
    misses: bool,
    /// Measure time and memory in place of accuracy
    #[arg(long)]
    time: bool,
    /// Leave out the long PDF and TIFF files
    #[arg(long, requires = "time")]
    photos_only: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn accuracy(options: &Options, pile: &Path) -> Fallible<bool> {
    let (seed, students) = (options.seed, usize::from(options.students));
    let is_wanted = |name: &str| {
        options.classes.is_empty() || options.classes.iter().any(|it| name.starts_with(it))
    };
    for recipe in classes::CLASSES.into_iter().filter(|it| !options.as_is && is_wanted(it.0)) {
        let folder = pile.join(recipe.0);
        if !folder.join("truth.json").exists() {
            eprintln!("making {}", folder.display());
            pile::make(recipe, students, seed, &folder)?;
        }
    }
    let (mut table, mut misses) = (table::Table::default(), Vec::new());
    for entry in fs::read_dir(pile)? {
        let entry = entry?;
        let Ok(bytes) = fs::read(entry.path().join("truth.json")) else { continue };
        let mut truth: pile::Truth = serde_json::from_slice(&bytes)?;
        if !options.as_is && (truth.seed, truth.students) != (seed, students) {
            let made = format!("--seed {} --students {}", truth.seed, truth.students);
            return Err(format!(
                "{} was made with {made}; keep this pile elsewhere",
                pile.display()
            )
            .into());
        }
        let class = entry.file_name();
        truth
            .pictures
            .retain(|it| format!("{}/{}", class.display(), it.file).contains(&options.only));
        if !truth.pictures.is_empty() {
            misses.extend(score::score(&entry.path(), &truth.pictures, &mut table)?);
        }
    }
    if options.misses {
        misses.sort();
        println!("{}\n", misses.join("\n"));
    }
    let bounds_hold = table.report();
    Ok(bounds_hold && (!options.classes.is_empty() || table.has_enough()))
}

fn measure(options: &Options) -> Fallible<bool> {
    options.shapes.as_deref().map(shapes::load).transpose()?;
    let scratch = tempfile::tempdir()?;
    let folder = options.keep.as_deref().unwrap_or(scratch.path());
    if options.time {
        timing::time(options.seed, folder, options.photos_only)
    } else {
        accuracy(options, folder)
    }
}

fn main() -> ExitCode {
    match measure(&Options::parse()) {
        Ok(holds) => ExitCode::from(u8::from(!holds)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
