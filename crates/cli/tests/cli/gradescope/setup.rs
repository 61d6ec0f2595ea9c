//! How the image gets Rust and pathgrade.

use std::env;
use std::path::Path;
use std::process::Command;

use rstest::rstest;

use super::platform::{FROM_GIT, Platform};
use crate::languages::Language;
use crate::languages::Work;
use crate::lms::{course, right, zip};
use crate::support::{Desk, Ran};

#[test]
fn rust_goes_under_the_prefix_and_pathgrade_is_pinned() {
    let desk = &course();
    Platform { desk, without: "" }.upload(&format!("{FROM_GIT} --rust 1.90.0")).build_image();
    let prefix = desk.path("opt").display().to_string();
    let calls = format!(
        "rustup -y --no-modify-path --profile minimal --default-toolchain 1.90.0 {prefix}/rustup
cargo install --locked --root {prefix} --git file:///pathgrade.git --rev abc123 pathgrade\n"
    );
    assert_eq!(desk.read("calls"), calls);
    assert!(desk.read("packages").ends_with(" unzip\n"));
}

#[test]
#[ignore = "group toolchains"]
fn the_image_gets_the_courses_languages() {
    let (desk, work) = (&course(), Work::right("grid", Language::CSharp));
    desk.edit("course/course.yaml", "[rust]", "[csharp, c, cpp, python]");
    let platform = Platform { desk, without: "" };
    platform.upload(FROM_GIT).build_image();
    assert!(desk.read("packages").ends_with(" unzip dotnet-sdk-8.0 g++ python3-venv\n"));
    assert_eq!(platform.submit_as(&work.name, Some(work.text.as_bytes()), "")["score"], 100.0);
}

#[rstest]
#[case::tar("source.tar.gz")]
#[ignore = "group gradescope"]
#[case::zip("source.zip")]
fn an_archive_of_the_source_is_unpacked(#[case] archive: &str) {
    let desk = &course();
    let manifest = "pathgrade-1/crates/cli/Cargo.toml";
    desk.write(manifest, "").write("source.zip", zip(&[(manifest, Vec::new())]));
    let pack = ["-czf", "source.tar.gz", "pathgrade-1"];
    Ran::of(Command::new("tar").args(pack).current_dir(desk.path(""))).exits(0);
    Platform { desk, without: "" }.upload(&format!("--source {archive}")).build_image();
    assert!(desk.read("calls").ends_with("--path pathgrade/pathgrade-1/crates/cli\n"));
}

#[rstest]
#[case::a_text("--source notes.txt", "notes.txt: this is not a zip, tar or tar.gz archive")]
#[case::another_folder("--source .", "not a checkout of pathgrade")]
#[case::unpinned("--git file:///pathgrade.git", "--rev")]
fn a_bad_source_is_refused(#[case] flags: &str, #[case] words: &str) {
    let desk = Desk::new();
    desk.write("notes.txt", "notes");
    desk.run(&format!("course gradescope --assignment grid --out a.zip {flags}"))
        .exits(2)
        .says(words);
    assert!(!desk.path("a.zip").exists());
}

#[test]
#[ignore = "group gradescope"]
fn the_zip_builds_its_own_copy_of_the_source() {
    let desk = &course();
    let platform = Platform { desk, without: "" };
    let home = env::var_os("CARGO_HOME")
        .map_or_else(|| Path::new(&env::var_os("HOME").unwrap()).join(".cargo"), Into::into);
    let mut setup = platform.upload("").shell("autograder/source/setup.sh");
    // Whether the source is whole shows as well without optimising, which is most of a build.
    setup.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    setup.envs(env::var_os("PATHGRADE_UNOPTIMISED_TARGET").map(|it| ("CARGO_TARGET_DIR", it)));
    Ran::of(setup.env("REAL_CARGO", env!("CARGO")).env("REAL_CARGO_HOME", home)).exits(0);
    assert!(!desk.path("opt/bin/pathgrade").is_symlink());
    assert_eq!(platform.submit(Some(&right()), "")["score"], 100.0);
}
