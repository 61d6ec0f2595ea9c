//! Writes YAML as a person would: points on one line, and pictures as blocks.
//! serde_yaml would put every coordinate on a line of its own.

use serde::Serialize;

use super::Tree;

pub fn to_text<T: Serialize>(value: &T) -> String {
    // Going by way of text keeps an `f32` short: 0.1, and not 0.10000000149011612.
    let json = serde_json::to_string(value).and_then(|json| serde_json::from_str(&json));
    let mut text = lines(&json.expect("plain data is valid JSON")).join("\n");
    text.push('\n');
    text
}

fn lines(tree: &Tree) -> Vec<String> {
    match tree {
        Tree::Object(fields) if !fields.is_empty() => {
            fields.iter().flat_map(|(key, value)| field(key, value)).collect()
        }
        Tree::Array(items) if !fits_a_line(tree) => items.iter().flat_map(item).collect(),
        Tree::String(text) if is_picture(text) => {
            std::iter::once("|").chain(text.lines()).map(str::to_owned).collect()
        }
        _ => vec![inline(tree)],
    }
}

fn field(key: &str, value: &Tree) -> Vec<String> {
    let key = inline(&key.into());
    let mut lines = lines(value);
    if value.is_string() || fits_a_line(value) {
        lines[0] = format!("{key}: {}", lines[0]);
    } else {
        lines.insert(0, format!("{key}:"));
    }
    indent_after_first(lines)
}

fn item(value: &Tree) -> Vec<String> {
    // A polygon in a list of polygons gets one line, however long.
    let mut lines = if is_flat(value) { vec![inline(value)] } else { lines(value) };
    lines[0].insert_str(0, "- ");
    indent_after_first(lines)
}

fn indent_after_first(mut lines: Vec<String>) -> Vec<String> {
    lines.iter_mut().skip(1).for_each(|line| line.insert_str(0, "  "));
    lines
}

fn fits_a_line(tree: &Tree) -> bool {
    is_flat(tree) && depth(tree) <= 2
}

/// Whether nothing in the value needs a block.
fn is_flat(tree: &Tree) -> bool {
    match tree {
        Tree::Array(items) => items.iter().all(is_flat),
        Tree::Object(fields) => fields.is_empty(),
        Tree::String(text) => !is_picture(text),
        _ => true,
    }
}

fn depth(tree: &Tree) -> usize {
    tree.as_array().map_or(0, |items| 1 + items.iter().map(depth).max().unwrap_or(0))
}

/// Whole lines of plain characters, which a `|` block keeps exactly.
fn is_picture(text: &str) -> bool {
    let is_plain = |line: &str| {
        !line.is_empty() && line == line.trim() && line.bytes().all(|b| matches!(b, b' '..=b'~'))
    };
    text.strip_suffix('\n').is_some_and(|body| body.split('\n').all(is_plain))
}

fn inline(tree: &Tree) -> String {
    match tree {
        Tree::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Tree::String(text) if is_word(text) => text.clone(),
        Tree::String(_) => tree.to_string().chars().map(escape).collect(),
        Tree::Number(number) => {
            let text = number.to_string();
            text.strip_suffix(".0").filter(|whole| *whole != "-0").unwrap_or(&text).to_owned()
        }
        _ => tree.to_string(),
    }
}

/// JSON leaves some characters bare that YAML forbids, or takes for line breaks.
fn escape(character: char) -> String {
    match character {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(character))
        }
        _ => character.to_string(),
    }
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        && !["true", "false", "null"].contains(&text.to_lowercase().as_str())
}
