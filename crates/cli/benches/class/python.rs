//! A class of right Python, against the same calls in a bare interpreter.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use crate::submissions::Mix;
use crate::{cores, floor, grade, pathgrade, size};

const CLASS: usize = 40;
const CALLS: &str = include_str!("python_calls.py");

pub(crate) fn compare(desk: &Path) {
    let right = pathgrade_reference::files()["solutions/grid/three_tests.py"];
    let new = pathgrade(desk).args(["new", "grid", "bare", "--lang=python"]).output();
    assert!(new.unwrap().status.success());
    let bare = desk.join("bare");
    fs::write(bare.join("python_calls.py"), CALLS).unwrap();

    // With its guards off, a submission can write down the calls that it is given.
    let recorder = format!(
        "{right}\nimport python_calls\npython_calls.record(globals(), {:?})\n",
        bare.join("calls")
    );
    fs::write(bare.join("grid.py"), recorder).unwrap();
    let mut check = pathgrade(desk);
    check.args(["check", "bare"]).env("PATHGRADE_WITHOUT", "landlock,seccomp,other_user,chroot");
    assert!(check.stdout(Stdio::null()).status().unwrap().success());
    fs::write(bare.join("grid.py"), right).unwrap();

    let program = python(Path::new("python3"), &bare, "import sys; print(sys.executable)");
    let python = |code| python(Path::new(&program), &bare, code);
    // With every core busy, as it is for the class.
    let own_seconds = || {
        let times = Mutex::new(Vec::new());
        floor::on_every_core(&vec![(); 3 * cores()], |(), _| {
            let seconds =
                python("import grid, python_calls; python_calls.replay(vars(grid), 'calls')");
            times.lock().unwrap().push(seconds.parse::<f64>().unwrap());
        });
        let times = times.into_inner().unwrap();
        times.iter().sum::<f64>() / times.len() as f64
    };

    let size = size(CLASS);
    fs::create_dir(desk.join("python")).unwrap();
    for student in 0..size {
        let source = right.replace("Sample solution", &student.to_string());
        fs::write(desk.join(format!("python/{student}.py")), source).unwrap();
    }
    // Before and after, in case the machine's speed drifts.
    let (before, graded, after) =
        (own_seconds(), grade(desk, "python", Mix::AllRight), own_seconds());
    let own = before.midpoint(after) * size as f64 / cores() as f64;
    let starts = floor::on_every_core(&vec![(); size], |(), _| _ = python("pass"));
    println!(
        "{size} right in Python: {:.1} s, {:.2} times the floor of {:.1} s, of which {starts:.1} s in starts",
        graded.seconds,
        graded.seconds / (own + starts),
        own + starts
    );
}

fn python(program: &Path, folder: &Path, code: &str) -> String {
    let output = Command::new(program).args(["-S", "-c", code]).current_dir(folder).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
