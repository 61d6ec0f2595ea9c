//! The manual's table of assignments by languages is what `new` does.

use super::Language;
use crate::support::{Desk, repository_text};

#[test]
fn the_manual_has_the_file_of_each_assignment_in_each_language() {
    let (desk, mut table) = (Desk::new(), String::new());
    for id in ["grid", "search", "network", "navmesh", "navtree", "enemy", "leg"] {
        table += &format!("| `{id}` |");
        for key in Language::ALL.map(Language::key) {
            let said = desk.run(&format!("new {id} {id}-{key} --lang {key}")).out;
            let file = said.split_once("fill in ").and_then(|(_, rest)| rest.split(',').next());
            table += &file.map_or(" no |".to_owned(), |file| format!(" `{file}` |"));
        }
        table += "\n";
    }
    assert!(
        repository_text("docs/reference/languages.md").contains(&table),
        "it should have:\n{table}"
    );
}
