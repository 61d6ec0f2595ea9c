//! Finding each student's work in a class folder.

use pathgrade_harness::Points;

use crate::support::{Desk, right_grid};

#[test]
fn work_is_found_in_the_forms_that_students_hand_in() {
    let (desk, right) = (Desk::new(), right_grid());
    let utf_16: Vec<u8> =
        format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let package = "[package]\nname = \"x\"\n[dependencies]\npathgrade-sdk = \"0.1\"\n";
    desk.write("class/flat.rs", &right)
        .write("class/wide.rs", utf_16)
        .write("class/nested/hw 1/GRID.RS", &right)
        .write("class/nested/hw 1/notes.rs", "not Rust")
        .write("class/nested/__MACOSX/grid.rs", "litter")
        .write("class/renamed/homework.rs", &right)
        .write("class/cargo/Cargo.toml", package)
        .write("class/cargo/src/lib.rs", "mod work;\npub use work::{create_grid, is_traversable};")
        .write("class/cargo/src/work.rs", &right)
        .write("class/module/Cargo.toml", package)
        .write("class/module/src/main.rs", "mod grid;\nfn main() {}")
        .write("class/module/src/grid.rs", &right)
        .write("class/twin.rs", &right)
        .write("class/twin/grid.rs", &right)
        .write("class/.DS_Store", "");
    desk.run("grade class --out out").exits(0).says("8 of 8 marked");
    for student in ["flat", "wide", "nested", "renamed", "cargo", "module", "twin", "twin.rs"] {
        assert_eq!(desk.result(student).score, Points::from(100), "{student}");
    }
}

#[test]
fn what_cannot_be_graded_gets_a_row_with_the_cause_and_no_mark() {
    let (desk, right) = (Desk::new(), right_grid());
    desk.write("class/essay.pdf", "")
        .write("class/empty/README.md", "")
        .write("class/two/old/grid.rs", "// A first try.")
        .write("class/other/search.rs", "pub fn find_path() {}")
        .write("class/two/new/grid.rs", &right)
        .write("class/needy/Cargo.toml", "[dependencies]\nrand = \"1\"")
        .write("class/needy/src/lib.rs", &right)
        .write("class/scripted/Cargo.toml", "")
        .write("class/scripted/build.rs", "fn main() {}")
        .write("class/scripted/src/lib.rs", &right);
    desk.run("grade class --assignment grid --out out")
        .exits(0)
        .says("essay.pdf is neither source nor a dynamic library")
        .says("other: There is no grid.rs (or grid.c, grid.cpp, CreateGrid.cs, grid.py) in the folder.")
        .says("README.md is neither")
        .says("two: Several files could be the submission: new/grid.rs, old/grid.rs.")
        .says("needy: The package depends on `rand`.")
        .says("scripted: The package has a build script")
        .says("0 of 6 marked");
    assert!(desk.read("out/scores.csv").contains("essay,,100,no_submission"));
}

#[cfg(unix)]
#[test]
fn a_link_to_another_students_work_is_not_followed() {
    let desk = Desk::new();
    desk.write("class/ada/grid.rs", right_grid()).write("class/bo/notes.txt", "");
    std::os::unix::fs::symlink("../ada/grid.rs", desk.path("class/bo/grid.rs")).unwrap();
    desk.run("grade class --out out").exits(0).says("Links are not followed.");
    assert_eq!(desk.result("bo").status, pathgrade_harness::Status::NoSubmission);
}
