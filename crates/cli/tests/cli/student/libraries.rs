//! Submissions that are handed in ready-built.

use std::env::consts::DLL_EXTENSION;
use std::process::Command;

use pathgrade_harness::{Points, Status, Verdict};

use crate::support::Desk;

/// Written from docs/reference/abi.md alone: it has `is_traversable`, and always gives `REPLY`.
const LIBRARY: &str = r#"
#[repr(C)] struct Bytes(*const u8, usize);
fn bytes(bytes: &'static [u8]) -> Bytes { Bytes(bytes.as_ptr(), bytes.len()) }
#[no_mangle] extern "C" fn pathgrade_abi_version() -> u32 { VERSION }
#[no_mangle] extern "C" fn pathgrade_functions() -> Bytes { bytes(b"\x91\xaeis_traversable") }
#[no_mangle] extern "C" fn pathgrade_call(_: Bytes, _: Bytes, _: *const u8) -> Bytes { bytes(REPLY) }
"#;

pub(crate) fn build(desk: &Desk, student: &str, source: &str) {
    desk.write("library.rs", source).write("class/.keep", "");
    let library = desk.path(&format!("class/{student}.{DLL_EXTENSION}"));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "--crate-type=cdylib", "--out-dir"]).arg(desk.path("."));
    assert!(
        rustc.args(["--crate-name=made"]).arg(desk.path("library.rs")).status().unwrap().success()
    );
    let made = format!("{}made.{DLL_EXTENSION}", std::env::consts::DLL_PREFIX);
    std::fs::rename(desk.path(&made), library).unwrap();
}

#[test]
fn every_library_gets_a_row_and_a_plain_message() {
    let desk = Desk::new();
    let library = |version, reply| LIBRARY.replace("VERSION", version).replace("REPLY", reply);
    build(&desk, "says-no", &library("1", r#"b"\x81\xa2ok\xc2""#));
    build(&desk, "babbles", &library("1", r#"b"\xdd\xff\xff\xff\xff""#));
    build(&desk, "future", &library("2", "b\"\""));
    build(&desk, "dies", &library("std::process::abort()", "b\"\""));
    build(&desk, "stranger", "");
    desk.write(&format!("class/text.{DLL_EXTENSION}"), "not a library");

    desk.run("grade class --assignment grid --out out")
        .exits(0)
        .says("future: The library is for ABI version 2, and this pathgrade has version 1.")
        .says("dies: The library failed while it was being loaded.")
        .says("stranger: The library is not a pathgrade submission")
        .says("text: The file is not a dynamic library");
    for student in ["future", "dies", "stranger", "text"] {
        assert_eq!(
            (desk.result(student).status, desk.result(student).score),
            (Status::LoadFailed, Points::ZERO)
        );
    }
    let verdict = |student| {
        desk.result(student)
            .cases
            .iter()
            .find(|case| case.info.id == "borders/no-grid")
            .unwrap()
            .outcome
            .verdict
    };
    assert_eq!((verdict("says-no"), verdict("babbles")), (Verdict::Passed, Verdict::Wrong));
}
