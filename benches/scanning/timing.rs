//! Times `scan` beside libjpeg-turbo, and measures its memory on short and long files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use rayon::prelude::*;

use crate::profiles::{COPIER, FAX};
use crate::score::Reading;
use crate::tools::{output, run, xqsheet};
use crate::{Fallible, classes, pile};

const ROUNDS: usize = 5;
const MOST_TIMES: f64 = 3.0;
const MOST_MEGABYTES: f64 = 300.0;
const LONG_FILES: [(&str, usize); 4] =
    [("30.tif", 30), ("600.tif", 600), ("30.pdf", 30), ("600.pdf", 600)];

fn files(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<Fallible<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

/// Fifteen photos of four pages each, and files in which thirty scanned pages repeat.
fn make(seed: u64, folder: &Path, photos_only: bool) -> Fallible<()> {
    let class = classes::print(classes::CLASSES[0], 30, seed, folder)?;
    let pages = class.filled_pages();
    pages.par_chunks_exact(4).try_for_each(|four| {
        pile::photo_of_several(&class, four, seed, &folder.join("photos")).map(drop)
    })?;
    if photos_only {
        return Ok(());
    }
    for (profile, count, name) in [(&FAX, 30, "tif"), (&COPIER, 30, "pdf")] {
        pages.par_iter().take(count).try_for_each(|index| {
            pile::picture(&class, *index, profile, seed, &folder.join(name)).map(drop)
        })?;
    }
    for (name, count) in LONG_FILES {
        let (program, kind) =
            if name.ends_with("tif") { ("tiffcp", "tif") } else { ("pdfunite", "pdf") };
        let pages = files(&folder.join(kind))?;
        run(Command::new(program).args(pages.iter().cycle().take(count)).arg(folder.join(name)))?;
    }
    Ok(fs::write(folder.join("made"), "")?)
}

struct Cost {
    seconds: f64,
    processor_seconds: f64,
    megabytes: f64,
    unread: usize,
}

fn scan(folder: &Path, pictures: &str) -> Fallible<Cost> {
    let mut command = Command::new("time");
    command.args(["-f", "%e %U %S %M"]).arg(xqsheet().get_program()).arg("scan");
    command.args([folder.join("sheets"), folder.join(pictures)]).args(["--format", "json"]);
    let said = output(&mut command)?;
    let errors = String::from_utf8_lossy(&said.stderr);
    let last = errors.lines().last().unwrap_or_default();
    let figures: Vec<f64> = last.split(' ').filter_map(|it| it.parse().ok()).collect();
    let (true, &[seconds, user, system, kibibytes]) = (said.status.success(), &figures[..]) else {
        return Err(format!("scan of {pictures}: {errors}").into());
    };
    let unread = serde_json::from_slice::<Reading>(&said.stdout)?.unread.len();
    Ok(Cost {
        seconds,
        processor_seconds: user + system,
        megabytes: kibibytes * 1024.0 / 1e6,
        unread,
    })
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Prints the figures, and returns whether the bounds hold.
pub fn time(seed: u64, folder: &Path, photos_only: bool) -> Fallible<bool> {
    if !folder.join(if photos_only { "photos" } else { "made" }).exists() {
        make(seed, folder, photos_only)?;
    }
    let photos = files(&folder.join("photos"))?;
    let (mut decodes, mut scans) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let start = Instant::now();
        for photo in &photos {
            run(Command::new("djpeg").args(["-outfile", "/dev/null"]).arg(photo))?;
        }
        decodes.push(start.elapsed().as_secs_f64());
        scans.push(scan(folder, "photos")?);
    }
    let (decode, seconds) =
        (median(decodes.into_iter()), median(scans.iter().map(|it| it.seconds)));
    let processor = median(scans.iter().map(|it| it.processor_seconds));
    let (peak, unread) = (scans.iter().map(|it| it.megabytes).fold(0.0, f64::max), scans[0].unread);
    println!(
        "{} photos of four pages and 12 megapixels; medians of {ROUNDS} interleaved runs",
        photos.len()
    );
    println!("djpeg, one core {decode:>7.2} s");
    println!(
        "scan            {seconds:>7.2} s{peak:>6.0} MB  {unread} unread; {processor:.2} s of processor time"
    );
    println!(
        "{:.2} times; the bounds are {MOST_TIMES} times and {MOST_MEGABYTES} MB",
        seconds / decode
    );
    // Giving up on a page is no way to be fast.
    let mut holds = seconds <= MOST_TIMES * decode && peak < MOST_MEGABYTES && unread <= 1;
    for (name, _) in LONG_FILES.iter().filter(|_| !photos_only) {
        let Cost { seconds, megabytes, unread, .. } = scan(folder, name)?;
        let size = fs::metadata(folder.join(name))?.len() as f64 / 1e6;
        println!(
            "scan {name:<11}{seconds:>7.2} s{megabytes:>6.0} MB  {unread} unread; a file of {size:.0} MB"
        );
        holds &= megabytes < MOST_MEGABYTES;
    }
    Ok(holds)
}
