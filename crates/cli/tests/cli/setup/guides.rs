//! Follows the guides in `docs`, command by command.

use crate::lms::{HIDDEN, right, wrong_at, zip};
use crate::support::{Desk, Ran, repository_text};

/// Runs each `sh` block, and saves each other block whose first line is `# <its path>`.
fn follow(guide: &str, desk: &Desk) -> Vec<Ran> {
    let (mut folder, mut runs) = (String::from("."), Vec::new());
    for block in repository_text(guide).split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language != "sh" {
            if let Some(path) = body.lines().next().and_then(|line| line.strip_prefix("# ")) {
                desk.write(&format!("{folder}/{path}"), body);
            }
            continue;
        }
        for line in body.replace("\\\n", "").lines() {
            let words = shlex::split(line).unwrap();
            match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                ["cd", inside] => folder = format!("{folder}/{inside}"),
                ["pathgrade", arguments @ ..] => {
                    runs.push(Ran::of(desk.command(arguments).current_dir(desk.path(&folder))));
                }
                _ => panic!("{guide}: cannot run `{line}`"),
            }
        }
    }
    runs
}

#[test]
fn the_instructors_guide_ends_in_a_filled_gradebook() {
    let gradebook = |[a, b, c]: [&str; 3]| {
        format!(
            "Student,ID,Section,Grid (7)\nPoints Possible,,,100\n\
             Student One,101,A,{a}\nStudent Two,102,A,{b}\nStudent Three,103,A,{c}\n"
        )
    };
    let download = zip(&[
        ("onestudent_101_1_grid.rs", wrong_at(&[HIDDEN])),
        ("twostudent_LATE_102_2_grid.rs", right()),
        ("threestudent_LATE_103_3_grid.rs", right()),
    ]);
    let times = "id,submitted_at\n101,2027-01-30 9:00\n102,2027-02-03 9:00\n103,2027-02-01 9:00\n";
    let desk = Desk::new();
    desk.write("submissions.zip", download)
        .write("gradebook.csv", gradebook([""; 3]))
        .write("times.csv", times);
    for ran in follow("docs/instructors.md", &desk) {
        ran.exits(0);
    }
    assert_eq!(desk.read("upload.csv"), gradebook(["100", "100", "90"]));
    assert_eq!(desk.read("upload-2.csv"), gradebook(["100", "100", "92"]));
    assert_eq!(desk.files("feedback").len(), 3);
}

#[test]
fn the_guide_to_a_term_ends_in_its_table() {
    let desk = Desk::new();
    desk.run("course init my-course").exits(0);
    desk.edit("my-course/course.yaml", "# time_zone", "time_zone");
    let search = repository_text("reference/class/student-01/search.rs");
    desk.write("grid.zip", zip(&[("HW_one_attempt_2027-02-01-09-00-00_grid.rs", right())]))
        .write(
            "search.zip",
            zip(&[("HW_one_attempt_2027-03-01-09-00-00_search.rs", search.into())]),
        )
        .write("roster.csv", "id,username\n101,one\n");
    for ran in follow("docs/term.md", &desk) {
        ran.exits(0);
    }
    assert_eq!(desk.read("my-course/grid/manual.csv"), "id,name,style,comment\n101,,,\n");
    assert!(desk.read("term.csv").contains("\n101,,,100,,,,,,They have no mark in `grid`: held."));
}

#[test]
fn the_guide_to_an_assignment_of_ones_own_works_on_its_examples() {
    let desk = Desk::new();
    desk.copy("docs/examples", "examples");
    let runs = Vec::from_iter(
        follow("docs/own-assignments.md", &desk).into_iter().map(|it| it.exits(0).out),
    );
    assert!(
        runs.iter().any(|out| out.contains("route: 4 snapshots are current, 0 changed")),
        "{runs:?}"
    );
    assert!(runs.iter().any(|out| out.contains("shrinks to")), "{runs:?}");
}

#[test]
fn the_students_guide_works_in_a_handout() {
    let desk = Desk::new();
    desk.run("course init course").exits(0);
    desk.run("course handout --course course --assignment grid --out handout").exits(0);
    // The starter fails every check, and passes each once it is filled in.
    let codes = |runs: Vec<Ran>| runs.iter().map(|ran| ran.code).collect::<Vec<_>>();
    assert_eq!(codes(follow("docs/students.md", &desk)), [0, 1, 1, 1, 0, 1, 1]);
    desk.write("handout/my-grid/grid.rs", right());
    assert_eq!(codes(follow("docs/students.md", &desk))[1..], [0; 6]);
}
