//! Sheets that are saved as Excel's or LibreOffice's own files.

use super::{LATE, course};
use crate::lms::zip;

/// Days from the end of 1899, as Excel stores 1 February 2027.
const FEBRUARY_1: f64 = 46_419.0;
const XML: &str = "http://schemas.openxmlformats.org";

/// A cell that is a number is stored as one, and as a date if it is in the term.
pub(super) fn xlsx(tabs: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(number) => {
            format!("<c s=\"{}\"><v>{number}</v></c>", u8::from((46e3..47e3).contains(&number)))
        }
        Err(_) if text.is_empty() => "<c/>".to_owned(),
        Err(_) => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    let (mut files, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for ((name, table), number) in tabs.iter().zip(1..) {
        let rows = markup(table, "row", cell);
        files.push((
            format!("xl/worksheets/{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
        listed += &format!("<sheet name=\"{name}\" sheetId=\"{number}\" r:id=\"r{number}\"/>");
        links += &link(&format!("r{number}"), "worksheet", &format!("worksheets/{number}.xml"));
    }
    let book = format!(
        "<workbook xmlns:r=\"{XML}/officeDocument/2006/relationships\"><sheets>{listed}</sheets></workbook>"
    );
    let styles =
        "<styleSheet><cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"22\"/></cellXfs></styleSheet>";
    let all = |links: String| format!("<Relationships>{links}</Relationships>");
    let parts = [
        ("_rels/.rels", all(link("r", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", all(links)),
        ("xl/styles.xml", styles.to_owned()),
    ];
    let files = files.iter().map(|(name, text)| (&**name, text.clone())).chain(parts);
    zip(&Vec::from_iter(files.map(|(name, text)| (name, text.into_bytes()))))
}

fn link(id: &str, kind: &str, target: &str) -> String {
    format!(
        "<Relationship Id=\"{id}\" Type=\"{XML}/officeDocument/2006/relationships/{kind}\" Target=\"{target}\"/>"
    )
}

pub(super) fn ods(table: &str) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(number) => format!(
            "<table:table-cell office:value-type=\"float\" office:value=\"{number}\"></table:table-cell>"
        ),
        Err(_) if text.starts_with("2027-") => {
            format!(
                "<table:table-cell office:value-type=\"date\" office:date-value=\"{text}\"></table:table-cell>"
            )
        }
        Err(_) if text.is_empty() => "<table:table-cell/>".to_owned(),
        Err(_) => format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        ),
    };
    let rows = markup(table, "table:table-row", cell);
    let content = format!(
        "<office:document-content><table:table table:name=\"Marks\">{rows}</table:table></office:document-content>"
    );
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet".to_vec()),
        ("META-INF/manifest.xml", b"<manifest:manifest></manifest:manifest>".to_vec()),
        ("content.xml", content.into()),
    ])
}

/// `table` has a line for each row, with commas between the cells.
fn markup(table: &str, tag: &str, cell: impl Fn(&str) -> String) -> String {
    let row =
        |line: &str| format!("<{tag}>{}</{tag}>", String::from_iter(line.split(',').map(&cell)));
    table.lines().map(row).collect()
}

#[test]
fn times_and_rosters_are_read_from_workbooks() {
    let desk = course(1, "");
    desk.rule("alpha", LATE).hand_in("alpha", &[("101", 100, 0), ("102", 100, 0)]);
    // The last second that is on time, and the midnight after it.
    let times = format!(
        "id,submitted_at\n101,{}\n102,{}",
        FEBRUARY_1 + 86_399.0 / 86_400.0,
        FEBRUARY_1 + 1.0
    );
    desk.write("times.xlsx", xlsx(&[("Notes", "Ask about lateness"), ("Times", &times)]))
        .write(
            "times.ods",
            ods("id,submitted_at\n101,2027-02-01T23:59:59\n102,2027-02-02T00:00:00"),
        )
        .write(
            "roster.xlsx",
            xlsx(&[("Class", "Spring term\n\nid,name\n101,Ann Éa\n102,Bo\n103,Cy")]),
        );
    for times in ["times.xlsx", "times.ods"] {
        desk.mark("alpha", &format!("in-alpha --roster roster.xlsx --times {times}")).exits(0);
        assert_eq!(
            desk.cells("alpha", &["name", "score"]),
            ["101 Ann Éa 100", "102 Bo 90", "103 Cy"]
        );
    }
}

#[test]
fn a_workbook_that_leaves_a_doubt_is_refused() {
    let desk = course(1, "");
    desk.rule("alpha", LATE).hand_in("alpha", &[("101", 100, 0)]);
    let dates = format!("\n\nid,submitted_at\n101,{FEBRUARY_1}");
    for (bytes, cause) in [
        (xlsx(&[("Times", &dates)]), "times.xlsx:4: `2027-02-01` has no time of day"),
        (
            xlsx(&[("Monday", &dates), ("Friday", &dates)]),
            "the tabs `Monday`, `Friday` could each be meant",
        ),
        (
            xlsx(&[("Times", &dates)])[..200].to_vec(),
            "times.xlsx: this is no workbook that can be read",
        ),
    ] {
        desk.write("times.xlsx", bytes)
            .mark("alpha", "in-alpha --times times.xlsx")
            .exits(2)
            .says(cause);
    }
}
