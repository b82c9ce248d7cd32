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
    desk.run("render horse-leg --templates look --out look").refused(&["being read"]);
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
fn a_smaller_class_gets_a_new_table_and_a_word_on_each_stale_file() {
    let desk = Desk::with("a.txt", "Ana\nBo");
    desk.run("generate --roster a.txt --out w").ok();
    desk.run("render w --format html,md,practice").ok();
    std::fs::remove_file(desk.path("w/02.yaml")).unwrap();
    let said = desk.run("render w --format html,practice").err;
    assert_has(
        &said,
        &["w-02.html", "w.md", "w-diagrams", "w-key.md", "w-key-diagrams", "w-grid.md"],
    );
    assert!(!said.contains("w-01.html") && !said.contains("kept"), "{said}");
    desk.run("grade w out/teacher/w-answers.csv").ok();
}

#[test]
fn a_key_that_cannot_be_replaced_keeps_its_worksheet() {
    let desk = Desk::with("out/student/horse-leg.html", "old");
    desk.write("out/teacher/horse-leg-key.html/in-the-way", "");
    desk.run("render horse-leg").refused(&["horse-leg-key.html", "cannot write"]);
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
        assert_eq!(desk.list("out"), ["student", "teacher"]);
    }
}

#[test]
fn a_folder_of_pictures_that_is_in_use_is_not_called_stale() {
    let desk = Desk::with("a.txt", "Ana\nBo");
    desk.run("generate --roster a.txt --out w").ok();
    desk.run("render w").ok();
    std::fs::remove_file(desk.path("w/02.yaml")).unwrap();
    let said = desk.run("render w").err;
    assert!(said.contains("w-diagrams: note: pictures") && !said.contains("delete"), "{said}");
    assert_eq!(desk.run("render w").err, "");
}
