//! What only root can set up. `.ci/run` runs these when it is root.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use pathgrade_harness::Points;
use pathgrade_harness::Protection::{Chroot, Landlock, OtherUser, Seccomp};
use rstest::rstest;

use super::{Attempt, Bench};
use crate::languages::Language;
use crate::languages::{FOREIGN, Work};
use crate::support::{Desk, Ran, grid_that_first, right_grid};

const NOBODY: u32 = 65_534;

#[rstest]
#[case::shut_in("landlock", &[OtherUser, Chroot, Seccomp])]
#[case::not_shut_in("landlock,chroot", &[OtherUser, Seccomp])]
#[ignore = "group root"]
fn without_landlock_another_user_and_file_modes_contain(
    #[case] without: &str,
    #[case] protections: &[pathgrade_harness::Protection],
) {
    let adjust = |command: &mut Command| _ = command.env("PATHGRADE_WITHOUT", without);
    for attempt in Attempt::ALL {
        assert!(!Bench::new().lets_through(attempt, adjust), "{attempt:?}");
    }
    let desk = Desk::new();
    let (source, line) = grid_that_first(
        "if cell_width == 0.26 { [convert(width).pow(2), i32::MAX].iter().sum::<i32>(); }",
    );
    desk.write("class/ada.rs", right_grid()).write("class/bo.rs", source);
    let mut grade = desk.command(&["grade", "class", "--out", "out"]);
    adjust(&mut grade);
    Ran::of(&mut grade).exits(0).says("class is now closed to other users");
    assert_eq!(desk.result("ada").score, Points::from(100));
    assert!(desk.result("ada").provenance.unwrap().protections.iter().eq(protections));
    assert!(desk.read("out/results/bo.json").contains(&format!("bo.rs:{line}")));
}

#[rstest]
#[ignore = "group root"]
fn without_landlock_the_other_languages_are_graded_and_contained(
    #[values("landlock", "landlock,chroot")] without: &str,
) {
    // Root's own Python may be in a folder that no one else can enter.
    let adjust = |command: &mut Command| {
        command.env("PATHGRADE_WITHOUT", without).env("PATHGRADE_PYTHON", "/usr/bin/python3");
    };
    let desk = Desk::new();
    for language in FOREIGN {
        for (attempt, work) in super::languages::all(language) {
            assert!(!Bench::new().lets_work_through(&work, adjust), "{language:?}: {attempt:?}");
        }
        let crash = match language {
            Language::CSharp => "if (cellWidth == 0.26f) obstacles[99] = null;",
            Language::Python => "0.259 < cell_width < 0.261 and obstacles[99]",
            _ => "if (cell_width == 0.26f) *(volatile int *)0 = 1;",
        };
        let (faulty, line) = Work::grid_that_first(language, crash);
        let class = language.key();
        desk.write(&format!("{class}/ada/{}", faulty.name), Work::right("grid", language).text);
        desk.write(&format!("{class}/bo/{}", faulty.name), &faulty.text);
        let mut grade = desk.command(&["grade", &class, "--out", "out"]);
        adjust(&mut grade);
        Ran::of(&mut grade).exits(0);
        assert_eq!(desk.result("ada").score, Points::from(100));
        assert!(desk.read("out/results/bo.json").contains(&format!("{}:{line}", faulty.name)));
    }
}

#[test]
#[ignore = "group root"]
fn an_ordinary_user_is_protected_too() {
    // Root's toolchain and this program are in folders that no one else can enter.
    let home = Desk::new();
    let sysroot = Ran::of(Command::new("rustc").arg("--print=sysroot")).out;
    let copy = r#"(cp -al "$0/bin" "$0/lib" . || cp -an "$0/bin" "$0/lib" .) && cp "$1" ."#;
    let arguments = ["-c", copy, sysroot.trim(), env!("CARGO_BIN_EXE_pathgrade")];
    Ran::of(Command::new("sh").args(arguments).current_dir(home.path(""))).exits(0);
    fs::set_permissions(home.path(""), Permissions::from_mode(0o777)).unwrap();

    let as_nobody = |command: &mut Command, without: &str| {
        let mut theirs = Command::new(home.path("pathgrade"));
        theirs.args(command.get_args()).current_dir(command.get_current_dir().unwrap());
        theirs.env("RUSTC", home.path("bin/rustc")).env("PATHGRADE_CACHE", home.path("cache"));
        theirs.env("PATHGRADE_WITHOUT", without).uid(NOBODY).gid(NOBODY);
        *command = theirs;
    };
    for attempt in Attempt::ALL {
        let bench = Bench::new();
        assert!(!bench.lets_through(attempt, |command| as_nobody(command, "")), "{attempt:?}");
        assert_eq!(
            bench.desk.result("ada").provenance.unwrap().protections,
            [Landlock, Seccomp].into()
        );
    }
    assert!(Bench::new().lets_through(Attempt::Read, |command| as_nobody(command, "landlock")));
}

#[rstest]
#[case::results("--out=small/out", "")]
#[case::builds("--out=out", "small")]
#[ignore = "group root"]
fn a_full_disk_is_no_ones_zero_and_the_same_command_carries_on(
    #[case] out: &str,
    #[case] tmp: &str,
) {
    let desk = Desk::new();
    desk.write("small/.keep", "");
    for student in 0..3 {
        desk.write(
            &format!("class/{student}.rs"),
            format!("// {:?} {student}\n{}", desk.path(""), right_grid()),
        );
    }
    // The mount is seen by this shell alone, and goes with it.
    let script = r#"mount -t tmpfs -o size=100k tmpfs small; "$@" 2>&1; echo "first: $?"
                    mount -o remount,size=200m small; "$@" > second"#;
    let grade = desk.command(&["grade", "class", out]);
    let mut shell = Command::new("unshare");
    shell
        .args(["--mount", "sh", "-c", script, "sh"])
        .arg(grade.get_program())
        .args(grade.get_args());
    shell.envs(grade.get_envs().map(|(name, value)| (name, value.unwrap())));
    let first = Ran::of(shell.current_dir(desk.path("")).env("TMPDIR", desk.path(tmp))).exits(0);
    assert!(!first.says("first: 3").out.contains("build failed"));
    assert_eq!(desk.read("second"), desk.run("grade class --out=roomy").out);
}
