//! What the machine has: `doctor`, an upgraded toolchain, and a shell.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use pathgrade_harness::Points;

use crate::support::{Desk, Ran, grid_that_first};

fn row<'a>(ran: &'a Ran, name: &str) -> &'a str {
    ran.out.lines().find(|line| line.starts_with(&format!("│ {name} "))).expect(&ran.out)
}

fn sysroot() -> String {
    Ran::of(Command::new("rustc").arg("--print=sysroot")).out.trim().to_owned()
}

#[test]
fn doctor_says_what_works_and_what_to_install() {
    let desk = Desk::new();
    let doctor = || {
        let mut doctor = desk.command(&["doctor"]);
        doctor.envs(
            ["CC", "CXX", "DOTNET_ROOT", "PATHGRADE_PYTHON"]
                .map(|name| (name, desk.path("absent"))),
        );
        doctor
    };
    let ran = Ran::of(&mut doctor()).exits(0).says("work here, in Rust.").says("apt install g++");
    assert!(row(&ran, "Rust").contains("rustc 1.") && row(&ran, "C#").contains("MISSING"));
    assert_eq!(ran.out.contains("`grade` can keep"), cfg!(target_os = "linux"));

    // A compiler that answers is not enough: without a linker, it builds nothing.
    let mut bare = doctor();
    bare.env("RUSTC", Path::new(&sysroot()).join("bin/rustc")).env("PATH", desk.path("absent"));
    bare.env("PATHGRADE_CACHE", desk.path("cache")).env("PATHGRADE_WITHOUT", "seccomp");
    let ran = Ran::of(&mut bare).exits(1).says("No submission can be built").says("--uncontained");
    assert!(
        ["Rust", "Linker"].iter().all(|name| row(&ran, name).contains("MISSING")),
        "{}",
        ran.out
    );
}

#[test]
fn an_upgraded_compiler_builds_afresh() {
    let (desk, real) = (Desk::new(), sysroot());
    let (root, rustc) = (desk.path("rust"), desk.path("rust/bin/rustc"));
    let install = |version: &str| {
        let script = format!(
            "#!/bin/sh\ncase $1 in\n--print=sysroot) echo '{}' ;;\n-vV) echo 'rustc {version}' ;;\n\
             *) exec '{real}/bin/rustc' --cfg {version} \"$@\" ;;\nesac\n",
            root.display()
        );
        desk.write("rust/bin/rustc", script);
        fs::set_permissions(&rustc, Permissions::from_mode(0o755)).unwrap();
    };
    install("old");
    // A confined compiler may read its own folders, and so through these the real one's.
    for (part, name) in [("lib", "lib"), ("bin", "libexec")] {
        symlink(Path::new(&real).join(part), root.join(name)).unwrap();
    }
    desk.write("class/ada.rs", grid_that_first("assert!(cfg!(new));").0);
    let grade = || {
        let mut grade = desk.command(&["grade", "class", "--out", "out"]);
        Ran::of(grade.env("RUSTC", &rustc).env("PATHGRADE_CACHE", desk.path("cache"))).exits(0);
        desk.result("ada").score
    };
    assert_eq!(grade(), Points::from(25));
    install("new");
    assert_eq!(grade(), Points::from(100));
}

#[test]
fn bash_completes_a_flag() {
    let desk = Desk::new();
    desk.write("script", desk.run("completions bash").exits(0).out);
    let line = ". ./script; COMP_WORDS=(pathgrade grade --ros); COMP_CWORD=2; \
                _pathgrade pathgrade --ros grade; echo $COMPREPLY";
    let ran = Ran::of(Command::new("bash").args(["-c", line]).current_dir(desk.path("")));
    assert_eq!(ran.out, "--roster\n");
}
