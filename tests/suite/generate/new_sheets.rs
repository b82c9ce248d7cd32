use crate::support::{Desk, assert_has, run};

/// If this changes, a saved seed gives another sheet: raise the generator's version.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    insta::assert_snapshot!(
        run("generate --seed 1").ok()
            + &run("generate --seed 2 --piece all --kind all --count 32 --level hard").ok()
    );
}

#[test]
fn the_first_line_is_the_command_that_makes_the_file_again() {
    let sheet = run("generate --piece cannon,horse --reason capture").ok();
    assert_eq!(run(sheet.lines().next().unwrap().strip_prefix("# xqsheet ").unwrap()).ok(), sheet);
    assert_ne!(run("generate --piece cannon,horse --reason capture").ok(), sheet);
}

#[test]
fn generated_sheets_have_every_claim_and_no_notes() {
    for level in ["starter", "easy", "medium", "hard"] {
        let sheet =
            run(&format!("generate --piece all --kind all --count 134 --seed 3 --level {level}"))
                .ok();
        let verified = Desk::new().pipe("verify --strict -", &sheet);
        assert_eq!((verified.status, verified.err.as_str()), (0, ""));
    }
}

#[test]
fn a_class_gets_named_copies_keys_and_a_marking_grid() {
    let desk = Desk::with("class.csv", "Class 3B\n\nNo.;Name\n1;Mei\n2;\"Lê; An\"\n3;no\n");
    desk.run("generate --roster class.csv --variants 2 --seed 1 --out week1").ok();
    assert_eq!(desk.list("week1"), ["01.yaml", "02.yaml", "03.yaml"]);
    assert_eq!(desk.read("week1/03.yaml"), desk.read("week1/01.yaml").replace("Mei", "no"));
    desk.run("render week1").ok();
    for page in [
        "student/week1.html",
        "student/week1.md",
        "teacher/week1-key.html",
        "teacher/week1-grid.html",
    ] {
        assert_has(&desk.read(&format!("out/{page}")), &["Mei", "Lê; An"]);
    }
    assert_eq!(desk.list("out/student/week1-diagrams").len(), 36);
    desk.run("generate --variants 3 --out week1").refused(&["01.yaml", "--force"]);
    assert_has(&desk.read("week1/01.yaml"), &["Mei"]);
}

#[test]
fn a_roster_is_a_list_or_a_table() {
    for roster in [
        "Mei Chen\n\nJun Li\n",
        "Name\nMei Chen\nJun Li",
        "First name\tLast name\nMei\tChen\nJun\tLi",
        "Name,Surname\nMei,Chen\nJun,Li",
        "STT,Họ và tên đệm,Tên\n1,Mei,Chen\n2,Jun,Li",
        "Full name,Surname\nMei Chen,Chen\nJun Li,Li",
        "学号,姓名\n1,Mei Chen\n2,Jun Li",
    ] {
        let desk = Desk::with("class.csv", roster);
        assert_eq!(desk.run("generate --roster class.csv --out week").ok().lines().count(), 2);
        assert_has(&desk.read("week/02.yaml"), &["student: \"Jun Li\""]);
    }
    for (roster, error) in [
        ("Mei\nmei\n", "also in row 1"),
        ("A,Mei\nB,Jun\n", "head the names' column"),
        ("\n", "no names"),
        ("No,Name,Age,Name\n1,Mei,7,Jun", "column B (`Name`), column D (`Name`)"),
    ] {
        Desk::with("class.csv", roster)
            .run("generate --roster class.csv --out week")
            .refused(&[error]);
    }
}

#[test]
fn an_easy_sheet_can_need_more_than_a_few_pieces() {
    let sheet = run("generate --piece cannon --level easy --reason capture --seed 1").ok();
    assert_eq!(sheet.matches("- id:").count(), 12);
}

#[test]
fn one_move_of_a_pair_does_not_tell_the_other() {
    for flags in ["horse,cannon", "horse,chariot,soldier", "all", "elephant --count 9"] {
        let mut counts = [0; 3];
        for seed in 0..8 {
            let yaml = run(&format!("generate --seed {seed} --piece {flags}")).ok();
            let sheet = Desk::new().pipe("check - --format json", &yaml).json();
            let pairs = sheet["exercises"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["proposals"].as_array().unwrap());
            pairs
                .filter(|it| it.len() == 2)
                .for_each(|it| counts[it.iter().filter(|it| it["result"] == "pass").count()] += 1);
        }
        assert!(
            !counts.contains(&0) && counts[1] * 10 <= counts.iter().sum::<usize>() * 7,
            "{flags}: {counts:?}"
        );
    }
}

#[test]
fn an_impossible_request_says_what_is_possible() {
    run("generate --piece horse --reason no-screen").refused(&["leg-blocked", "--piece cannon"]);
    run("generate --piece soldier --kind block").refused(&["nothing blocks", "horse"]);
    run("generate --piece all --reason no-piece").refused(&["`no-piece`"]);
    run("generate --piece advisor --level easy --count 100000")
        .refused(&["not enough different", "at most"]);
    run("generate --count 0").refused(&["1 or more"]);
    run("generate --variants 2").refused(&["--out"]);
}

#[test]
fn a_request_beyond_its_pieces_names_the_flag_to_change() {
    run("generate --piece cannon --level starter --reason too-many-screens").refused(&[
        "too-many-screens",
        "three pieces",
        "--level easy",
    ]);
    run("generate --piece elephant --with advisor --reason eye-blocked").refused(&[
        "eye-blocked",
        "--with advisor",
        "chariot",
    ]);
    run("generate --piece advisor --with general --kind captures").refused(&["--with general"]);
    let partly = run("generate --piece elephant --with advisor");
    assert_has(&partly.err, &["note", "capture, eye-blocked"]);
    assert_eq!(partly.ok().matches("- id:").count(), 12);
}

#[test]
fn a_released_command_line_that_spells_out_every_kind_still_works() {
    run("generate --piece soldier --kind proposals,destinations,attackers,block,route").ok();
}

#[cfg(unix)]
#[test]
fn a_shell_reads_the_recorded_title_back() {
    for title in ["Week 3", "第三周", "-1: Mei's \"$HOME\" `x` \\", "a\\b # c", "two\nlines"] {
        let mut command = Desk::new().command("generate --level starter --with soldier");
        let made = command.current_dir(".").arg(format!("--title={title}")).output().unwrap();
        let sheet = String::from_utf8(made.stdout).unwrap();
        let read: serde_json::Value = serde_yaml::from_str(&sheet).unwrap();
        assert_eq!(read["title"], title.replace('\n', " "));
        let line = sheet.lines().next().unwrap().replacen("# xqsheet", "\"$0\"", 1);
        let mut shell = std::process::Command::new("sh");
        let again = shell.args(["-c", &line, env!("CARGO_BIN_EXE_xqsheet")]).output().unwrap();
        assert_eq!(String::from_utf8(again.stdout).unwrap(), sheet);
    }
    run("generate --title ' '").refused(&["a word or more"]);
}

#[test]
fn a_class_of_45_can_find_the_general_with_no_other_piece() {
    let (desk, flags) = (Desk::new(), "--piece general --with general --kind find --level starter");
    let ran = desk.run(&format!("generate {flags} --variants 45 --seed 1 --out week"));
    assert_has(&ran.err, &["repeat"]);
    assert_eq!(ran.ok().lines().count(), 45);
    assert_has(
        &desk.read("week/45.yaml"),
        &["palace: red", "home: red general", "piece: red general"],
    );
}

#[test]
fn a_follow_up_keeps_to_the_kind_the_pieces_and_a_starters_limits() {
    for kind in ["find", "captures", "protectors", "read", "tour"] {
        let desk = Desk::with("marks.csv", "student,wrong\nMei,1 2 3\nJun,none");
        let flags = "--piece chariot --with soldier --level starter --seed 1";
        desk.run(&format!("generate {flags} --kind {kind} --out week.yaml")).ok();
        desk.run("grade week.yaml marks.csv --follow-up next").ok();
        desk.run("verify --strict next").ok();
        for (file, most) in [("next/01.yaml", 3), ("next/02.yaml", 7)] {
            let sheet: serde_json::Value = serde_yaml::from_str(&desk.read(file)).unwrap();
            for exercise in sheet["exercises"].as_array().unwrap() {
                let pieces = Vec::from_iter(exercise["pieces"].as_str().unwrap().split(", "));
                assert!(
                    pieces.len() <= most && pieces.iter().all(|it| it.ends_with(['R', 'S'])),
                    "{exercise}"
                );
                let is_aimed_at_belief = file == "next/01.yaml" && exercise["proposals"].is_array();
                assert!(exercise[kind].is_object() || is_aimed_at_belief, "{exercise}");
            }
        }
    }
}

#[test]
fn each_kind_that_is_asked_for_comes_once_before_any_comes_twice() {
    let kinds = "proposals,destinations,attackers,block,route,find,captures,protectors,read,tour,\
                 legal,escapes,mates,free";
    for seed in 1..4 {
        let sheet =
            run(&format!("generate --piece all --kind {kinds} --count 20 --seed {seed}")).ok();
        for kind in kinds.split(',') {
            assert_has(&sheet, &[&format!("\n    {kind}:")]);
        }
    }
}
