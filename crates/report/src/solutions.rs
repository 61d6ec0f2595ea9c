//! What `solve` prints.

use pathgrade_harness::Solution;
use serde_json::{Map, Value};

use crate::text::{indented, one_line};

pub fn solutions_text(solutions: &[(String, Solution)]) -> String {
    let block = |(name, solution): &(String, Solution)| {
        format!("{}\n{}", one_line(name), indented(&solution.text, 2))
    };
    solutions.iter().map(block).collect::<Vec<_>>().join("\n")
}

pub fn solutions_json(solutions: &[(String, Solution)]) -> String {
    let entry = |(name, solution): &(String, Solution)| {
        let mut entry = Map::from_iter([("name".to_owned(), Value::from(name.as_str()))]);
        entry.extend(solution.fields.as_object().cloned().unwrap_or_default());
        entry
    };
    crate::json(&solutions.iter().map(entry).collect::<Vec<_>>())
}
