//! Points that graders give, and marks that staff set.

use super::workbooks::{ods, xlsx};
use super::{BROKEN, LATE, course};
use crate::lms::{utf_16, windows_1252};
use crate::support::Desk;

const SHEET: &str = "course/alpha/manual.csv";
const PARTS: &str = "manual: { file: manual.csv, parts: [{ name: style, points: 20 }, { name: Short report, points: 30 }] }";

fn class() -> (Desk, String) {
    let desk = course(1, "");
    desk.rule("alpha", &format!("{LATE}{PARTS}"));
    desk.write(
        "roster.csv",
        "id,name,team\n007,Ann Éa,\n8,Bo Bell,Owls\n9,Cy Cole,Owls\n10,Di Dunn,\n",
    );
    let flags = desk.hand_in("alpha", &[("007", 100, 0), ("8", 60, 1)]) + " --roster roster.csv";
    (desk, flags)
}

#[test]
fn no_one_has_a_final_mark_until_each_of_their_parts_is_marked() {
    let (desk, flags) = class();
    desk.mark("alpha", &flags)
        .exits(0)
        .says("--format manual")
        .says("Not yet marked by hand: style, Short report.");
    assert_eq!(desk.cells("alpha", &["status", "score", "topic:numbers"])[0], "007 held  100");
    let write = format!("report alpha --format manual --out {SHEET}");
    desk.run(&write).exits(0);
    assert_eq!(
        desk.read(SHEET),
        "\u{feff}id,name,style,Short report,comment\n007,Ann Éa,,,\n8,Bo Bell,,,\n9,Cy Cole,,,\n"
    );
    desk.edit(SHEET, "Éa,,,", "Éa,20,25.5,<b>Neat</b>");
    desk.edit(SHEET, "Bell,,,", "Bell,10,,");
    desk.run("report alpha --format csv").exits(2).says("the graders' sheet or a patch");
    desk.run(&format!("{write} --as-graded")).exits(2).says("nothing was written");

    desk.mark("alpha", &format!("{flags} --regrade alpha --out again"))
        .exits(0)
        .says("The marking by hand was none, and is style 20 + Short report 25.5.");
    let cells = desk.cells("again", &["status", "score", "max_score", "manual:style"]);
    assert_eq!(
        cells,
        ["007 graded 145.5 150 20", "10 missing  150", "8 held  150 10", "9 held  150"]
    );
    assert!(desk.page("again", "007").contains("The graders say: &lt;b&gt;Neat&lt;/b&gt;"));
    // The public sees only the cases.
    desk.mark("alpha", "in-alpha --public --names --out public").exits(0);
    assert_eq!(desk.cells("public", &["score", "max_score"]), ["007 100 100", "8 60 100"]);
}

#[test]
fn the_sheet_is_read_alike_however_it_was_saved() {
    let (desk, flags) = class();
    let plain =
        "id,name,Style (20),short report,Comments\n007,Ann Éa,18.125,30,Très bien\nOwls,,10,5,";
    let german = "Noten;;;;\r\n\r\nID;Name;Style;Short report;Comment\r\n7;Ann Éa;18,125;30,00; Très bien\r\nowls;;10;5;\r\n;;;;\r\n";
    let two_graders =
        "id,style,short report,comment\n007,18.125,,Très bien\n8,10,5,\n9,10,5,\n007,,30,\n";
    let workbook = xlsx(&[("Class", "id,name\n7,Ann Éa"), ("Marks", plain)]);
    for bytes in [
        plain.into(),
        windows_1252(german),
        utf_16(&plain.replace(',', "\t")),
        two_graders.into(),
        workbook,
        ods(plain),
    ] {
        desk.write(SHEET, bytes).mark("alpha", &flags).exits(0);
        // A day costs a tenth of 150.
        assert_eq!(
            desk.marks("alpha"),
            ["007 graded 148.13", "10 missing", "8 graded 60", "9 graded 60"]
        );
        assert!(desk.read("alpha/results/007.json").contains("\"comment\": \"Très bien\""));
    }
}

#[test]
fn a_doubtful_row_is_an_error_with_its_line() {
    let (desk, flags) = class();
    for (row, cause) in [
        ("8,,21,0", "`21` under `style` is not a number from 0 to 20"),
        ("8,,-1,0", "`-1` under `style`"),
        ("8,,1,B+", "`B+` under `Short report`"),
        ("77,,1,1", "77 is neither on the roster nor in the download"),
        ("8,Cy Cole,1,1", "8 (Cy Cole) has the id of 8 (Bo Bell)"),
        (",,1,1", "the row has marks, and names no student"),
        ("007,,2,1", "007 (Ann Éa) has other points for `style` on line 2"),
    ] {
        desk.write(SHEET, format!("id,name,style,short report\n007,,1,1\n{row}\n"));
        desk.mark("alpha", &flags).exits(2).says(&format!("manual.csv:3: {cause}"));
    }
    desk.write(SHEET, "id,name,team,style,short report\n8,Cy Cole,Owls,1,1\n");
    desk.mark("alpha", &flags).exits(2).says("has the id of 8 (Bo Bell)");
    desk.write(SHEET, "id,style\n")
        .mark("alpha", &flags)
        .exits(2)
        .says("no column is headed `Short report`");
}

#[test]
fn a_classmates_name_beside_an_id_is_refused_though_they_share_a_word() {
    let (desk, flags) = class();
    desk.write("roster.csv", desk.read("roster.csv").replace("Cy Cole", "Cy Bell"));
    desk.write(SHEET, "id,name,style,short report\n8,Cy Bell,1,1\n");
    desk.mark("alpha", &flags).exits(2).says("has the id of 8 (Bo Bell)");
    desk.write(SHEET, "id,name,style,short report\n8,Robert Bell,1,1\n");
    desk.mark("alpha", &flags).exits(0);
}

#[test]
fn an_override_gives_anyone_their_final_mark() {
    let desk = course(1, "");
    let flags = desk.hand_in("alpha", &[("late", 100, 3)]) + " --roster roster.csv";
    desk.write("in-alpha/torn.zip", b"PK\x03\x04 torn").write("in-alpha/broken/alpha.rs", BROKEN);
    desk.write("roster.csv", "id\nabsent\nbroken\nlate\ntorn\n")
        .rule("alpha", LATE)
        .mark("alpha", &flags)
        .exits(0);
    let overrides = ["absent", "broken", "late", "torn"]
        .map(|id| format!("{{ student: {id}, score: 65, reason: Seen in person }}"));
    let rules = format!("{LATE}overrides: [{}]\n", overrides.join(", "));
    desk.rule(
        "alpha",
        &format!("{rules}adjustments: [{{ student: late, points: 5, reason: Extra }}]"),
    );
    desk.mark("alpha", &format!("{flags} --regrade alpha --out again"))
        .exits(0)
        .says("The override was none, and is 65.")
        .says("their adjustment is left out");
    assert_eq!(
        desk.marks("again"),
        ["absent overridden 65", "broken build_failed 65", "late graded 65", "torn overridden 65"]
    );
    assert!(desk.page("again", "absent").contains("The staff set your mark: Seen in person"));
    desk.run("report again --public --names --format csv").exits(0).says("absent,,100,unmarked");
    desk.rule("alpha", &format!("{rules}excused: [{{ student: torn }}]"));
    desk.mark("alpha", &flags).exits(2).says("is excused, and has an override too");
}
