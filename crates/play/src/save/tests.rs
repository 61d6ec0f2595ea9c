use std::iter;
use std::sync::Arc;

use pathgrade_assignments::registry;
use rstest::rstest;
use serde_json::json;
use tempfile::TempDir;

use super::*;

const FILE: &str = "my-cases.yaml";
const PLAIN: &str = "# é\nkind: grid.create\ncases:\n  - name: old\n    origin: [0, 0]\n    size: [1, 1]\n    cell: 1\n";

fn search() -> Arc<dyn Question> {
    let kind = registry().kind("search.path").unwrap().clone();
    kind.read(&json!({ "map": "S#\n.G\n" }), &Folder::embedded("", iter::empty())).unwrap()
}

fn folder_with(bytes: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(FILE), bytes).unwrap();
    folder
}

fn add(folder: &TempDir, name: &str) -> Result<Saved, InputError> {
    add_case(folder.path(), name, &NewCase::of(&*search()), &registry())
}

/// Checks that the last of them is the one that was saved.
fn names(folder: &TempDir, file: &str) -> Vec<String> {
    let cases = read_case_file(&Folder::on_disk(folder.path()), file, &registry()).unwrap();
    assert_eq!(cases.last().unwrap().question.text(), search().text());
    cases.into_iter().map(|case| case.name).collect()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case::plain(PLAIN.into(), &["old"])]
#[case::no_last_line_break(PLAIN.trim_end().into(), &["old"])]
#[case::last_a_comment(format!("{PLAIN}# the end").into(), &["old"])]
#[case::unindented(PLAIN.replace("\n  ", "\n").into(), &["old"])]
#[case::deeply_indented(PLAIN.replace("\n  ", "\n      ").into(), &["old"])]
#[case::marked(format!("\u{feff}{PLAIN}").into(), &["old"])]
#[case::windows_1252(PLAIN.chars().map(|c| c as u8).collect(), &["old"])]
#[case::utf_16(utf_16(&format!("\u{feff}{PLAIN}").replace('\n', "\r\n"), u16::to_le_bytes), &["old"])]
#[case::big_endian(utf_16(&format!("\u{feff}{PLAIN}"), u16::to_be_bytes), &["old"])]
#[case::all_commented_out("kind: search.path\ncases:\n#  - name: old\n".into(), &[])]
#[case::only_a_comment("# mine".into(), &[])]
#[case::empty(vec![], &[])]
fn a_case_is_added_after_all_that_was_there(#[case] old: Vec<u8>, #[case] before: &[&str]) {
    let folder = folder_with(&old);
    assert_eq!(add(&folder, "new").unwrap().id, "my-cases.yaml/new");
    add(&folder, " 007 ").unwrap();
    assert!(fs::read(folder.path().join(FILE)).unwrap().starts_with(&old));
    assert_eq!(names(&folder, FILE), [before, &["new", "007"]].concat());
}

#[test]
fn the_files_own_line_endings_are_used() {
    let folder = folder_with(PLAIN.replace('\n', "\r\n").as_bytes());
    add(&folder, "new").unwrap();
    let text = fs::read_to_string(folder.path().join(FILE)).unwrap();
    assert!(text.contains("new\r\n") && !text.replace("\r\n", "").contains('\n'));
}

#[rstest]
#[case::bracketed("kind: grid.create\ncases: []\n", "plain list")]
#[case::kind_last(
    "cases:\n- {name: a, origin: [0, 0], size: [1, 1], cell: 1}\nkind: grid.create",
    "plain list"
)]
#[case::end_marker(&format!("{PLAIN}...\n"), "plain list")]
#[case::text_that_would_grow(&format!("{PLAIN}    about: |+\n      kept\n"), "plain list")]
#[case::misspelt(&PLAIN.replace("cell", "cel"), "my-cases.yaml:7")]
#[case::no_yaml("kind: [", "my-cases.yaml")]
fn any_other_file_is_left_alone_and_the_case_gets_its_own(#[case] old: &str, #[case] why: &str) {
    let folder = folder_with(old.as_bytes());
    let sentence = add(&folder, "new").unwrap().sentence("Check it.");
    assert!(sentence.split_once("Check it.").unwrap().1.contains(why), "{sentence}");
    assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), old);
    assert_eq!(names(&folder, "my-cases-new.yaml"), ["new"]);
    assert!(add(&folder, "new").err().unwrap().cause.contains("choose another name"));
}

#[rstest]
fn a_name_that_is_taken_or_unsafe_changes_nothing(
    #[values("old", "", "../out", "a: b", "é", &"x".repeat(61))] name: &str,
) {
    let folder = folder_with(PLAIN.as_bytes());
    assert!(add(&folder, name).err().unwrap().to_string().contains("my-cases.yaml: "));
    assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), PLAIN);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[rstest]
fn nothing_is_written_through_a_link(#[values(FILE, "missing.yaml")] target: &str) {
    let (outside, folder) = (folder_with(PLAIN.as_bytes()), TempDir::new().unwrap());
    std::os::unix::fs::symlink(outside.path().join(target), folder.path().join(FILE)).unwrap();
    assert_eq!(add(&folder, "new").unwrap().id, "my-cases-new.yaml/new");
    assert_eq!(fs::read_to_string(outside.path().join(FILE)).unwrap(), PLAIN);
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 1);
}
