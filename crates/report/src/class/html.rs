use html_escape::encode_text;
use pathgrade_harness::ClassTable;

use super::{cells, notes, summary, title};

const STYLE: &str = "\
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { margin: 2rem auto; padding: 0 1rem; max-width: 70rem }
div { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #8886; text-align: left; white-space: nowrap }
tr > :nth-child(n+3) { text-align: right }";

/// A page that needs no other file.
pub fn html(class: &ClassTable) -> String {
    let row = |(index, cells): (usize, Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        let cells: String =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let rows: String = cells(class).into_iter().enumerate().map(row).collect();
    let item = |(student, note): (String, String)| {
        format!("<li><b>{}</b>: {}</li>\n", encode_text(&student), encode_text(&note))
    };
    let notes: String = notes(class).map(item).collect();
    let (title, summary) = (encode_text(&title(class)).into_owned(), summary(class));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}
</style>
<h1>{title}</h1>
<p>{summary}</p>
<div><table>
{rows}</table></div>
<ul>
{notes}</ul>
</html>
"#
    )
}
