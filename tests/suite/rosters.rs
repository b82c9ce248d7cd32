//! Class lists as schools export them.

use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::Value;

use crate::support::{Desk, assert_has, project};

/// Each student as `name` or `name #id`, or else the error; and what was said.
fn read(roster: impl AsRef<[u8]>, flags: &str) -> (String, String) {
    let desk = Desk::with("list", roster);
    let run = desk.run(&format!("generate --roster list --count 1 --out week {flags}"));
    let student = |path: &str| {
        let sheet: Value = serde_yaml::from_str(&desk.read(path)).unwrap();
        let id = sheet["student_id"].as_str().map(|id| format!(" #{id}"));
        sheet["student"].as_str().unwrap().to_owned() + &id.unwrap_or_default()
    };
    (run.out.lines().map(student).collect::<Vec<_>>().join("; "), run.err)
}

#[test]
fn each_layout_gives_its_students() {
    for (roster, students) in [
        ("TT,Họ và tên,,Lớp\n1,Lê Minh,Châu,2A\n2,Võ,Nam,2A", "Lê Minh Châu; Võ Nam"),
        ("STT,Họ và tên,,Lớp\n,Họ,Tên,\n1,Lê Minh,Châu,2A", "Lê Minh Châu"),
        ("Pupil,Legal Forename,Legal Surname\n7,Ana,Ruiz\n8,Bo,Kim", "Ana Ruiz #7; Bo Kim #8"),
        ("Name,Mr Ito\nYear,2\n\n#,Pupil\n1,Ana\n2,Bo", "Ana; Bo"),
        ("Name;Form\nAna;2A\nBo;2A\n\nCount 2;\nPrinted: 5 May;", "Ana; Bo"),
        ("序号,姓　名,家长姓名\n1,孙 悦,孙强\n合计,1,", "孙 悦"),
        ("姓,名\n孙,悦\n欧阳,明", "孙悦; 欧阳明"),
        ("Student,ID,Quiz\n,,Muted\n  Points Possible,,5\n\"Kim, Bo\",12,4", "Kim, Bo #12"),
        ("Name,Student No.\nBo,=\"004\"\nBo,005\nAna,", "Bo #004; Bo #005; Ana"),
        ("No,Name\n1,Ana\nNo,Name\n2,Bo\n3,\n4,", "Ana; Bo"),
        ("Parent name,Child's English name\nMrs Kim,Bo", "Bo"),
        ("sep=;\nName;Class\nAna;1", "Ana"),
        ("| Name | Class |\n|---|---|\n| Ana | 1 |", "Ana"),
        ("1. Ana\n2. Bo", "Ana; Bo"),
        ("Bo Kim\nPage Turner\nBo Kim 2", "Bo Kim; Page Turner; Bo Kim 2"),
    ] {
        let (read, said) = read(roster, "");
        assert_eq!(read, students, "{roster}\n{said}");
    }
}

#[test]
fn it_says_what_it_understood_and_what_it_left_out() {
    let (_, said) =
        read("Club list\nID,Name,Born\n01,Ana,2018\n02,Bo,2019\n03,Cy,2019\n,Total: 3,", "");
    let expected = "list: note: students: 3, from `Ana (01)` to `Cy (03)`, with names in column B (`Name`), and ids in \
        column A (`ID`). Left out: column C (`Born`); row 1 (`Club list`); row 6 (`Total: 3`)\n";
    assert_eq!(said, expected);
}

#[test]
fn a_doubt_stops_it_and_the_flag_that_it_names_settles_it() {
    for (roster, flags, students) in [
        ("Chinese name,English name\n孙悦,Joy", "--name-column B", "Joy"),
        ("Seat,Who\n1,Ana", "--name-column who", "Ana"),
        ("1,Ana\n2,Bo", "--name-column B", "Ana; Bo"),
        ("Surname,Known as\nKim,Bo", "--name-column B,A", "Bo Kim"),
        ("Student,Called\n7,Ana", "--name-column Called", "Ana #7"),
        ("Name,,Class\nAna,F,1\nBo,M,1", "--name-column A", "Ana; Bo"),
        ("Name,Mr Ito\nPupil,Seat\nAna,1", "--header-row 2", "Ana"),
        ("2B\nAna\nBo", "--skip-rows 1", "Ana; Bo"),
        ("Ana\nBo\nR2", "--keep-rows 3", "Ana; Bo; R2"),
        ("Name,Class\nAna,1\nBo,1\nCy,1\n\nMr Ito,", "--skip-rows 6", "Ana; Bo; Cy"),
        ("Name,Badge\nBo,1\nBo,2", "--id-column Badge", "Bo #1; Bo #2"),
    ] {
        let (students_read, said) = read(roster, "");
        assert_eq!(students_read, "", "{roster}");
        assert_has(&said, &["error", flags.split(' ').next().unwrap()]);
        assert_eq!(read(roster, flags).0, students, "{roster}");
    }
}

#[test]
fn what_is_no_table_or_has_lost_its_letters_is_refused() {
    for (roster, error) in [
        ("<!DOCTYPE html>\n<table>\n<tr><td>name</td></tr>", "a web page"),
        ("%PDF-1.7", "a PDF"),
        ("name\nTr?n An", "lost some of its characters"),
        ("name,id\nAna,2.01901E+11", "lost some of its characters"),
        ("name\n#REF!", "formula gave `#REF!`"),
    ] {
        assert_has(&read(roster, "").1, &["error", error]);
    }
}

#[test]
fn a_workbook_is_read_as_its_cells_show() {
    let mut workbook = Workbook::new();
    let tab = workbook.add_worksheet().set_name("2A").unwrap();
    tab.write(0, 0, "ID").unwrap().merge_range(0, 1, 0, 2, "Họ và tên", &Format::new()).unwrap();
    tab.write_with_format(1, 0, 42, &Format::new().set_num_format("00000")).unwrap();
    tab.write_row(1, 1, ["Lê Minh", "Châu"]).unwrap();
    assert_eq!(read(workbook.save_to_buffer().unwrap(), "").0, "Lê Minh Châu #00042");
    let tab = workbook.add_worksheet().set_name("2B").unwrap();
    tab.write(0, 0, "Name").unwrap().write(1, 0, Formula::new("=\"Bo\"").set_result("Bo")).unwrap();
    let two_tabs = workbook.save_to_buffer().unwrap();
    assert_has(&read(&two_tabs, "").1, &["--tab", "`2A`, `2B`"]);
    assert_eq!(read(&two_tabs, "--tab 2b").0, "Bo");
}

#[test]
fn files_from_other_spreadsheets_are_read() {
    let saved = |name: &str| read(std::fs::read(project("tests/tables").join(name)).unwrap(), "");
    for name in ["roster.ods", "roster.xls"] {
        assert_eq!(saved(name).0, "孙悦 #7; Lê Châu #8");
        assert_has(&saved(name).1, &["without any zeros"]);
    }
    assert_has(&saved("formula.xlsx").1, &["row 3, column A", "never stored"]);
}
