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
        ("1,Ana\n2,Bo", "Ana; Bo"),
        ("No,Name\n1,Ana\nNo,Name\n2,Bo\n3,\n4,", "Ana; Bo"),
        ("Parent name,Child's English name\nMrs Kim,Bo", "Bo"),
        ("sep=;\nName;Class\nAna;1", "Ana"),
        ("| Name | Class |\n|---|---|\n| Ana | 1 |", "Ana"),
        ("1. Ana\n2. Bo", "Ana; Bo"),
        ("Bo Kim\nPage Turner\nBo Kim 2", "Bo Kim; Page Turner; Bo Kim 2"),
        // Names that look like something else.
        ("Ana\nNo\nBo", "Ana; No; Bo"),
        ("Ana\nSum\nPage\nBo Page", "Ana; Sum; Page; Bo Page"),
        ("Name,Class\n\"Page, Ana\",1\nCy,\nBo,1", "Page, Ana; Cy; Bo"),
        ("孙悦2\nAna\n李明2", "孙悦2; Ana; 李明2"),
        ("孙悦、李明、欧阳明\n陈晨 刘洋 赵磊", "孙悦; 李明; 欧阳明; 陈晨; 刘洋; 赵磊"),
        // Headings.
        ("Student,Preferred name\nAna Ruiz,Nita", "Ana Ruiz"),
        ("Surname Forename,Adno,Reg\nKIM Bo,004,2A", "KIM Bo #004"),
        ("Pupil First,Pupil Last,Parent Last\nBo,Kim,Ito", "Bo Kim"),
        ("Chosen Name,Legal Surname\nBo,Kim", "Bo Kim"),
        ("Name,Surname\nBo Kim,Kim", "Bo Kim"),
        ("الاسم الأول,اسم الأب,اسم الجد,اللقب,رقم الهوية\nعمر,سعد,فهد,زيد,5", "عمر سعد فهد زيد #5"),
        ("序号,家长,,学生\n,姓名,电话,姓名\n1,孙强,138,孙悦", "孙悦"),
        ("Parent,,Pupil,\nFirst,Last,First,Last\nSue,Ito,Bo,Kim", "Bo Kim"),
        // A column with no heading.
        ("TT,Họ và tên,,Lớp\n1,Lê Minh Châu,x,2A", "Lê Minh Châu"),
        ("TT,Họ và tên,,Lớp\n1,Lê Minh Châu,Nữ,2A\n2,Võ Tú,Nam,2A", "Lê Minh Châu; Võ Tú"),
        ("No,Name,\n1,Ana Ruiz,paid\n2,Bo Kim,owes", "Ana Ruiz; Bo Kim"),
        ("序号,姓名,\n1,孙悦,女\n2,李明,已交", "孙悦; 李明"),
        // Lists side by side.
        ("No,Name,,No,Name\n1,Ana,,3,Cy\n2,Bo,,,", "Ana; Bo; Cy"),
        ("座號,姓名,座號,姓名\n1,孫悅,2,李明", "孫悅 #1; 李明 #2"),
        // Ids.
        ("班級,座號,學號,姓名\n401,1,901,孫悅\n402,1,902,李明", "孫悅 #901; 李明 #902"),
        ("Name,ID\nAna,1\nBo,N/A\nCy,-", "Ana #1; Bo; Cy"),
        // Rows that are no student's.
        ("姓名,性别\n第一组,\n孙悦,女", "孙悦"),
        ("No,Name\n,Boys\n1,Bo\n,Girls\n2,Ana\n,Class Average", "Bo; Ana"),
        ("学号,姓名,性别\n1,孙悦,女\n男生0人,女生1人,\n班主任,张老师,", "孙悦 #1"),
        (
            "TT,Họ tên,Lớp\n(1),(2),(3)\n1,Võ Tú,2A\n2,Lê An,2A\n\n,Hiệu trưởng,\n,Lê Hoa,",
            "Võ Tú; Lê An",
        ),
        ("Name\nAna\n\nChecked by ________", "Ana"),
        (
            "Last Name,First Name,Email,Quiz\nDate,,,1-Sep\nPoints,,,9\nClass average,,,8\nKim,Bo,b@x,8",
            "Kim Bo",
        ),
        ("Student,ID\n\"Kim, Bo\",1\n\"Student, Test\",2", "Kim, Bo #1"),
        ("Name,Role\nMr Ito,Teacher\nAna,Student", "Ana"),
        ("Name,Parent's job\nAna,Teacher\nBo,Cook", "Ana; Bo"),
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
        ("Surname,Known as\nKim,Bo", "--name-column B,A", "Bo Kim"),
        ("Student,Called\n7,Ana", "--name-column Called", "Ana #7"),
        ("Name,,Class\nAna,F,1\nBo,M,1", "--name-column A", "Ana; Bo"),
        ("Name,Mr Ito\nPupil,Seat\nAna,1", "--header-row 2", "Ana"),
        ("2B\nAna\nBo", "--skip-rows 1", "Ana; Bo"),
        ("Ana\nBo\nR2", "--keep-rows 3", "Ana; Bo; R2"),
        ("Name,Class\nAna,1\nBo,1\nCy,1\n\nMr Ito,", "--skip-rows 6", "Ana; Bo; Cy"),
        ("No,Name\n,Otters\n1,Ana\n,Owls\n2,Bo", "--skip-rows 2,4", "Ana; Bo"),
        ("No,Name\n1,Ana\n2,Bo\n,Cy", "--keep-rows 4", "Ana; Bo; Cy"),
        ("Name,Sex\nOtters,\nAna,F\nBo,M", "--skip-rows 2", "Ana; Bo"),
        ("Name,Role\nAna,Student\nMr Ito,Observer", "--skip-rows 3", "Ana"),
        ("Ana\nYear 4\nBo", "--skip-rows 2", "Ana; Bo"),
        ("Ana\nBo\nSum", "--keep-rows 3", "Ana; Bo; Sum"),
        ("Name,ID\nKim, Bo,1", "--name-column A,B --id-column C", "Kim Bo #1"),
        ("Student,Surname\nBo,Kim", "--name-column A,B", "Bo Kim"),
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
fn a_merged_cell_is_shared_downwards_and_is_a_title_across() {
    let (mut workbook, plain) = (Workbook::new(), Format::new());
    let tab = workbook.add_worksheet();
    tab.write_row(0, 0, ["Forename", "Surname", "Badge"]).unwrap();
    tab.merge_range(1, 0, 1, 2, "Otters", &plain).unwrap();
    tab.write_column(2, 0, ["Ana", "Bo"]).unwrap().merge_range(2, 1, 3, 1, "Kim", &plain).unwrap();
    assert_eq!(read(workbook.save_to_buffer().unwrap(), "").0, "Ana Kim; Bo Kim");
    workbook.worksheet_from_index(0).unwrap().write(2, 2, 110101201801011234.0).unwrap();
    let (_, said) = read(workbook.save_to_buffer().unwrap(), "--id-column Badge");
    assert_has(&said, &["row 3, column C", "`1.10101E+17` lost some"]);
}

#[test]
fn files_from_other_spreadsheets_are_read() {
    let saved = |name: &str| read(std::fs::read(project("tests/tables").join(name)).unwrap(), "");
    assert_eq!(saved("roster.ods").0, "孙悦 #7; Lê Châu #8");
    assert_has(&saved("roster.xls").1, &["error: the number `7` may be shown with zeros", ".xlsx"]);
    let xls = std::fs::read(project("tests/tables/roster.xls")).unwrap();
    assert_eq!(read(xls, "--id-column none").0, "孙悦; Lê Châu");
    assert_has(&saved("formula.xlsx").1, &["row 3, column A", "never stored"]);
}

#[test]
fn hidden_rows_and_columns_are_not_read() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Empty").unwrap();
    let tab = workbook.add_worksheet();
    tab.write_column(0, 0, ["Name", "Ana", "Gone", "Bo"]).unwrap();
    tab.write_column(0, 1, ["ID", "P901", "P902", "P903"]).unwrap();
    tab.set_column_hidden(1).unwrap().set_row_hidden(2).unwrap();
    let (students, said) = read(workbook.save_to_buffer().unwrap(), "");
    assert_eq!(students, "Ana; Bo");
    assert_has(&said, &["hidden rows: 1"]);
}

/// The saved ods list, with one piece of its XML replaced.
fn changed_ods(old: &str, new: &str) -> Vec<u8> {
    let saved = std::fs::File::open(project("tests/tables/roster.ods")).unwrap();
    let mut archive = zip::ZipArchive::new(saved).unwrap();
    let mut changed = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["mimetype", "META-INF/manifest.xml", "content.xml", "styles.xml"] {
        let xml = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
        changed.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut changed, xml.replace(old, new).as_bytes()).unwrap();
    }
    changed.finish().unwrap().into_inner()
}

#[test]
fn an_ods_file_that_shows_more_than_can_be_read_stops_it() {
    let second_id = r#"office:value-type="float" office:value="8" calcext:value-type="float"><text:p>8</text:p>"#;
    for (old, new, cause) in [
        (r#"min-integer-digits="1""#, r#"min-integer-digits="4""#, "zeros in front"),
        ("<table:table-row ", r#"<table:table-row table:visibility="filter" "#, "hidden rows"),
        (second_id, r#"table:number-rows-spanned="2">"#, "merged downwards"),
    ] {
        let (students, said) = read(changed_ods(old, new), "");
        assert_eq!(students, "");
        assert_has(&said, &[cause, ".xlsx"]);
    }
}

#[test]
fn headings_in_other_languages_and_colons_are_understood() {
    for (list, students) in [
        ("Nombre\nAna Ruiz\nLuis Gil", "Ana Ruiz; Luis Gil"),
        ("Apellidos,Nombre\nRuiz,Ana", "Ruiz Ana"),
        ("Nom;Prénom\nRoux;Zoé", "Roux Zoé"),
        ("Nome;Turma\nRui Sá;3B", "Rui Sá"),
        ("Name;Vorname\nKoch;Uta", "Koch Uta"),
        ("first:last:sid\nAda:Obi:0044", "Ada Obi #0044"),
    ] {
        assert_eq!(read(list, "").0, students, "{list}");
    }
}

#[test]
fn a_row_that_may_be_a_heading_or_hold_a_remark_is_asked_about() {
    let unknown = "Sukunimi;Etunimi\nAho;Eero";
    assert_has(&read(unknown, "--name-column A,B").1, &["`Sukunimi` is a heading or a student"]);
    assert_eq!(read(unknown, "--name-column A,B --header-row 1").0, "Aho Eero");
    for list in [
        "Ana\nBo (nut allergy)\nCy",
        "Ana\nBo – has asthma\nCy",
        "王明\n李丽（哮喘）",
        "Obi:Ada:4\nAho:Eero:5",
        "No.\n1\n2",
        "STT\nAna\nBo",
    ] {
        assert_has(&read(list, "").1, &["error:", "--keep-rows"]);
    }
    assert_eq!(read("Wei (Tom)\nAna (2)\nAnne-Marie", "").0, "Wei (Tom); Ana (2); Anne-Marie");
}

#[test]
fn a_row_that_is_unlike_the_rest_is_asked_about() {
    for (list, flags, students) in [
        ("#接龙\n周六兴趣班\n请家长填写\n1. 何雨\n2. 高小川", "--skip-rows 1,2,3", "何雨; 高小川"),
        ("1. Ana\n2. Bo\nThanks everyone", "--skip-rows 3", "Ana; Bo"),
        ("Who is coming\n1\tAna\n2\tBo", "--skip-rows 1", "Ana; Bo"),
        ("• Ana\nBo\n• Cy", "--keep-rows 2", "Ana; Bo; Cy"),
        ("Ana\nSee you all 👍\nBo", "--skip-rows 2", "Ana; Bo"),
        ("Ana\nChess club\nBo", "--skip-rows 2", "Ana; Bo"),
        ("Oppilas\nEero Aho\nAino Mäki", "--header-row 1", "Eero Aho; Aino Mäki"),
        ("Sukarno\nEero Aho\nAino Mäki", "--header-row 0", "Sukarno; Eero Aho; Aino Mäki"),
        ("周六兴趣班\n何雨\n高小川", "--header-row 1", "何雨; 高小川"),
        ("Name\nRyhmä 5\nEero\nAino", "--skip-rows 2", "Eero; Aino"),
    ] {
        let (students_read, said) = read(list, "");
        assert_eq!(students_read, "", "{list}");
        assert_has(&said, &["error", flags]);
        assert_eq!(read(list, flags).0, students, "{list}");
    }
}

#[test]
fn an_ordinary_list_is_read_without_a_question() {
    for names in [
        "Ana; Bo Kim; Mary Jane O'Neil; Sukarno; Jean-Luc Roux Jr.",
        "Ana Ruiz; Bo; Cy; Di",
        "Ana; 何雨; سلمى يوسف; Lê Thị Minh Châu",
        "Ana; 何雨; 高小川",
        "何雨; Ana Ruiz; Bo Kim",
        "欧阳小川; 何雨; 买买提·艾力; 高小川",
        "陳怡君; 林 宇; 黃家豪",
        "Nguyễn Văn An; Trần Bình; H'Hen Niê; Tôn Nữ Thị Minh Châu",
        "عبد الله بن محمد آل سعيد; هُدى; سلمى يوسف",
        "Emma 1; Noah; Emma 2; Liam; Ava",
        "प्रिया शर्मा; สมศักดิ์ ใจดี; Zoë D’Arcy; Ana",
    ] {
        let (read, said) = read(names.replace("; ", "\n"), "");
        assert_eq!(read, names, "{said}");
    }
}

#[test]
fn a_name_that_a_guessed_encoding_has_garbled_is_asked_about() {
    let list =
        |name: &[u8]| [b"name\nAda Obi\nBo Kim\nCy Long\nDi Marsh\nEd North\n", name].concat();
    for (name, encoding, right) in [
        (&b"Ren\x8ee Roux"[..], "macintosh", "Renée Roux"),
        (b"Sim\x97n Gil", "macintosh", "Simón Gil"),
        (b"\xc1\xf5\xd7\xd3", "gbk", "刘子"),
    ] {
        assert_has(&read(list(name), "").1, &["error", "row 7", "wrong encoding", "--encoding"]);
        assert_has(&read(list(name), &format!("--encoding {encoding}")).0, &[right]);
    }
    assert_has(&read(list(b"Ren\xe9e O\x92Neil"), "").0, &["Renée O’Neil"]);
    assert_has(&read(list("DiÁngelo".as_bytes()), "").0, &["DiÁngelo"]);
}

#[test]
fn an_xls_file_with_a_hidden_row_or_column_stops_it() {
    for name in ["hidden-row.xls", "hidden-column.xls"] {
        let (students, said) = read(std::fs::read(project("tests/tables").join(name)).unwrap(), "");
        assert_eq!(students, "");
        assert_has(&said, &["hidden rows or columns", ".xlsx"]);
    }
}

#[test]
fn numbers_and_bullets_are_no_part_of_a_name() {
    for (list, names) in [
        ("1. Mei Lin\n2) Jun\n4、Lan", "Mei Lin; Jun; Lan"),
        ("1- أحمد\n2- ليلى", "أحمد; ليلى"),
        ("١. أحمد\n٢. ليلى", "أحمد; ليلى"),
        ("1 王明\n2 李丽", "王明; 李丽"),
        ("• Mei\n• Jun", "Mei; Jun"),
        ("1\tMei\n2\tJun", "Mei; Jun"),
        ("Mei, Jun Wu, Lan", "Mei; Jun Wu; Lan"),
        ("\u{200f}1. سلمى\n\u{200f}2-\u{200f} يوسف\n\u{61c}٣) هدى", "سلمى; يوسف; هدى"),
        ("1.\u{2060} \u{2060}Mei\n2.\u{2060} \u{2060}Jun", "Mei; Jun"),
        ("Mei, Jun Wu, Lan Li", "Mei; Jun Wu; Lan Li"),
        ("1. Obi, Ada", "Obi, Ada"),
        ("1. Obi, Ada Grace\n2. Bo Kim\n3. Aho, Eero", "Obi, Ada Grace; Bo Kim; Aho, Eero"),
        ("User type,First name,Last name\nStudent,Mei,Lin\nStudent,Jun,Wu", "Mei Lin; Jun Wu"),
    ] {
        assert_eq!(read(list, "").0, names, "{list}");
    }
}

#[test]
fn an_ods_file_with_a_cell_far_away_is_refused_before_it_is_laid_out() {
    let far = "<table:table-row table:number-rows-repeated=\"900000\"><table:table-cell/></table:table-row>\
        <table:table-row><table:table-cell table:number-columns-repeated=\"200\"/>\
        <table:table-cell office:value-type=\"string\"><text:p>x</text:p></table:table-cell>\
        </table:table-row></table:table>";
    let desk = Desk::with("far.ods", changed_ods("</table:table>", far));
    desk.run("generate --roster far.ods --out week").refused(&["far.ods", "far from", "xlsx"]);
}
