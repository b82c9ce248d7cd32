//! What a command may replace, and what it says of that.

use crate::support::{Desk, assert_has, run};

#[test]
fn nothing_that_is_being_read_is_replaced_however_its_path_is_spelt() {
    let desk = Desk::with("rows/a.csv", "student,wrong\nMei,2");
    desk.run("generate --variants 1 --out w").ok();
    let before = (desk.files("."), desk.read("w/01.yaml"));
    for flags in [
        "--follow-up w",
        "--follow-up new/../w/next",
        "--follow-up new/../w/.",
        "--out rows/marks.txt",
        "--out w/../rows/deep/r.html",
    ] {
        desk.run(&format!("grade w rows {flags} --force")).refused(&["being read"]);
    }
    desk.run("grade w/01.yaml rows --follow-up w --force").refused(&["being read"]);
    desk.run("grade w rows --follow-up fu --out ./fu").refused(&["different names"]);
    desk.run("grade w rows --out w/01.yaml --force").refused(&["01.yaml"]);
    assert_eq!((desk.files("."), desk.read("w/01.yaml")), before);
    desk.write("look/student/horse-leg.html", "mine");
    desk.run("render horse-leg --templates look --out look --force").refused(&["being read"]);
}

#[test]
fn replacing_another_classs_pages_names_whose_they_were() {
    let desk = Desk::with("a.txt", "Ana\nBo");
    desk.write("b.txt", "Cy");
    desk.run("generate --roster a.txt --out 4A/week").ok();
    desk.run("generate --roster b.txt --out 4B/week").ok();
    assert_eq!([desk.run("render 4A/week").err, desk.run("render 4A/week").err], ["", ""]);
    assert_has(&desk.run("render 4B/week").err, &["replace earlier ones", "`Ana`, `Bo`"]);
    assert_has(&desk.read("out/teacher/week-answers.csv"), &["Cy"]);
}

#[test]
fn a_smaller_class_gets_a_new_table_and_our_stale_files_go() {
    let desk = Desk::with("a.txt", "Ana\nBo");
    desk.run("generate --roster a.txt --out w").ok();
    desk.run("render w --format html,md,practice").ok();
    desk.run("render horse-leg --format md").ok();
    desk.run("render w --format html").ok();
    assert_eq!(desk.list("out/practice"), ["w-01.html", "w-02.html"], "the sheets are the same");
    desk.write("out/teacher/w-key.md", "My notes");
    std::fs::remove_file(desk.path("w/02.yaml")).unwrap();
    let said = desk.run("render w --format html,practice").err;
    assert_has(&said, &["removed", "w-02.html", "may not match the new key: out"]);
    assert_eq!(desk.list("out/practice"), ["w-01.html"]);
    assert_eq!(desk.list("out/student"), ["horse-leg-diagrams", "horse-leg.md", "w.html"]);
    assert_eq!(desk.read("out/teacher/w-key.md"), "My notes");
    assert_eq!(desk.read("out/teacher/w-answers.csv").lines().count(), 2);
}

#[test]
fn a_key_that_cannot_be_replaced_keeps_its_worksheet() {
    let desk = Desk::with("out/student/horse-leg.html", "old");
    desk.write("out/teacher/horse-leg-key.html/in-the-way", "");
    desk.run("render horse-leg --force").refused(&["horse-leg-key.html", "cannot write"]);
    assert_eq!(
        (desk.files("out").len(), desk.read("out/student/horse-leg.html")),
        (2, "old".into())
    );
}

#[test]
fn a_file_holds_what_its_name_says() {
    let desk = Desk::with("a.csv", "student,wrong\nMei,2");
    run("diagram 'e4 rH' --out x.JPG").refused(&["jpg", "svg"]);
    run("generate --out x.pdf").refused(&["pdf", "yaml"]);
    desk.run("grade horse-leg a.csv --format html --out r.pdf").refused(&["pdf", "html"]);
    desk.run("grade horse-leg a.csv --out r.html").ok();
    assert_has(&desk.read("r.html"), &["<!doctype html>"]);
    desk.run("schema --out s.json").ok();
    assert_eq!(desk.read("s.json"), run("schema").ok());
}

#[cfg(unix)]
#[test]
fn a_pdf_is_waited_for_whatever_the_browsers_process_does() {
    let write = "printf '%%PDF-1' > \"$pdf\"; sleep 0.3; echo ' whole %%EOF' >> \"$pdf\"";
    for ending in [format!("({write}) &"), format!("{write}; exec sleep 600")] {
        let script = format!(
            "#!/bin/sh\nfor it; do case $it in --print-to-pdf=*) pdf=${{it#*=}};; esac; done\n{ending}\n"
        );
        let desk = Desk::with("source", script);
        // Written by another process, so that no thread of this one holds it open while it runs.
        std::process::Command::new("install")
            .args(["source", "browser"])
            .current_dir(desk.path("."))
            .status()
            .unwrap();
        desk.run("render horse-leg --format pdf --browser ./browser").ok();
        assert_eq!(desk.read("out/teacher/horse-leg-key.pdf"), "%PDF-1 whole %%EOF\n");
        assert_eq!(desk.list("out"), [".checksums", "student", "teacher"]);
    }
}

#[test]
fn a_file_that_was_edited_needs_force() {
    let desk = Desk::new();
    desk.run("render horse --format md").ok();
    let ours = desk.read("out/student/horse.md");
    desk.write("out/student/horse.md", ours.replace('\n', "\r\n"));
    desk.run("render horse --format md --lang vi").ok();
    desk.write("out/student/horse.md", "Mine");
    desk.write("out/student/horse.html", "Mine too");
    desk.run("render horse").refused(&["horse.md: error", "horse.html: error", "--force"]);
    assert_eq!(desk.read("out/student/horse.md"), "Mine");
    desk.run("render horse --force").ok();
    assert_eq!(desk.read("out/student/horse.md"), ours);
}

#[test]
fn a_file_that_render_never_wrote_needs_force_whatever_else_is_in_the_folder() {
    let desk = Desk::with("out/student/horse.md", "Mine");
    desk.run("render horse --format md").refused(&["horse.md: error", "--force"]);
    desk.run("render chariot").ok();
    desk.run("render horse --format md").refused(&["horse.md: error", "--force"]);
    desk.run("render horse --format html").ok();
    assert_eq!(desk.read("out/student/horse.md"), "Mine");
}

#[test]
fn the_next_render_clears_what_a_killed_one_left() {
    let desk = Desk::with("a.txt", (0..400).map(|it| format!("Child {it}\n")).collect::<String>());
    desk.run("generate --roster a.txt --variants 2 --out w").ok();
    let staged = || desk.files(".").into_iter().filter(|it| it.contains("/.xqsheet")).count();
    let mut render = desk.command("render w --format md,practice").spawn().unwrap();
    let is_staging = || desk.path("out").exists() && !desk.list("out").is_empty();
    while !is_staging() {
        assert!(render.try_wait().unwrap().is_none());
    }
    std::thread::sleep(std::time::Duration::from_millis(100));
    drop((render.kill(), render.wait()));
    assert!(staged() > 0);
    desk.run("render horse").ok();
    assert_eq!(staged(), 0);
}

#[test]
fn pages_for_a_public_address_have_no_names() {
    let desk = Desk::with("a.txt", "Ana Okafor\nBo Lindqvist");
    desk.run("generate --roster a.txt --out w").ok();
    desk.run("render w --format html,practice --practice-url https://example.org/p/").ok();
    assert_has(&desk.read("out/student/w.html"), &["Ana Okafor"]);
    let public = desk.files("out/practice");
    assert_eq!(public.len(), 2);
    for page in public.iter().map(|it| desk.read(it)) {
        assert!(!page.contains("Okafor") && !page.contains("Lindqvist"));
    }
}

#[test]
fn a_list_of_checksums_cannot_delete_a_file_elsewhere() {
    let desk = Desk::with("precious", "");
    desk.write("out/student/keep", "");
    desk.write("out/.checksums/horse.txt", "00000000 0000000000000001 student/../../precious\n");
    desk.run("render horse").ok();
    assert_eq!(desk.list("."), ["out", "precious"]);
}

#[test]
fn a_set_that_is_generated_again_is_kept_aside_whole() {
    let desk = Desk::new();
    desk.run("generate --variants 3 --seed 1 --out week").ok();
    let printed = desk.read("week/03.yaml");
    desk.run("generate --variants 3 --seed 1 --out week --force").ok();
    assert_eq!(desk.list("."), ["week"], "nothing changed");
    desk.run("generate --variants 100 --count 1 --out week").refused(&["--force"]);
    for (seed, aside) in [(2, "week-old"), (3, "week-old-2")] {
        let line = format!("generate --variants 2 --seed {seed} --out week/ --force");
        assert_has(&desk.run(&line).err, &[&format!("kept as {aside}\n")]);
    }
    assert_eq!(desk.list("week"), ["01.yaml", "02.yaml"]);
    assert_eq!((desk.list("week-old").len(), desk.read("week-old/03.yaml")), (3, printed));

    desk.run("generate --seed 1 --out one.yaml").ok();
    let first = desk.read("one.yaml");
    desk.run("generate --seed 2 --out one.yaml --force").ok();
    assert_eq!(desk.read("one.yaml.old"), first);
}

#[test]
fn the_same_input_gives_the_same_bytes_and_check_finds_what_is_stale() {
    let sheet =
        |blocker| format!("exercises: [{{pieces: 'e4 rH, {blocker} rS', proposals: [e4-f6]}}]");
    let desk = Desk::with("a.yaml", sheet("e5"));
    let render = "render a.yaml --layout grid --format html,md,practice,boxes,moodle";
    let missing = desk.run(&format!("{render} --check"));
    assert_eq!((missing.status, desk.list(".")), (1, vec!["a.yaml".to_owned()]));
    assert_has(&missing.out, &["a-key.html: is missing"]);

    let bytes = |out: &str| {
        desk.run(&format!("{render} --out {out}")).ok();
        let mut files = desk.files(out);
        files.sort();
        Vec::from_iter(files.iter().map(|file| std::fs::read(desk.path(file)).unwrap()))
    };
    let first = bytes("out");
    // A workbook's own clock counts in seconds.
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert!(first.len() == 12 && first == bytes("again"));

    desk.write("out/teacher/a-answers.csv", "typed");
    desk.run(&format!("{render},pdf --browser nowhere --check")).ok();
    desk.write("a.yaml", sheet("e6"));
    let stale = desk.run(&format!("{render} --check"));
    assert_eq!(stale.status, 1);
    assert_has(&stale.out, &["a-key.html: differs", "a-key.md: differs", "01.svg: differs"]);
    assert!(!stale.out.contains("answers"), "{}", stale.out);
}
