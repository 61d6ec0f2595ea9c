//! Follows the guides in `docs`, command by command.

use std::fs;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::lms::{right, zip};
use crate::support::{Desk, Ran, repository_text};

/// Someone who does what a guide says.
struct Reader<'a> {
    desk: &'a Desk,
    folder: String,
    runs: Vec<Ran>,
    /// What the last block of commands printed.
    printed: String,
}

impl Reader<'_> {
    fn run(&mut self, line: &str) {
        let words = shlex::split(line).unwrap();
        let path = |name: &str| self.desk.path(&format!("{}/{name}", self.folder));
        match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["cd", inside] => self.folder = format!("{}/{inside}", self.folder),
            ["mkdir", name] => fs::create_dir(path(name)).unwrap(),
            ["cp", from, to] => _ = fs::copy(path(from), path(to)).unwrap(),
            ["rm", names @ ..] => names.iter().for_each(|it| fs::remove_file(path(it)).unwrap()),
            ["pathgrade", arguments @ ..] => {
                let ran = Ran::of(self.desk.command(arguments).current_dir(path("")));
                self.printed += &format!("{}{}", ran.err, ran.out);
                self.runs.push(ran);
            }
            _ => panic!("cannot run `{line}`"),
        }
    }

    /// Runs an `sh` block. A `text` block quotes what that printed, with `...` for what it leaves out.
    /// Any other block is saved, if the text before it ends with its path, as in "as `a.yaml`:".
    fn read(&mut self, language: &str, block: &str, path: Option<&str>) {
        let plain = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        match (language, path) {
            ("sh", _) => {
                self.printed.clear();
                block.replace("\\\n", "").lines().for_each(|line| self.run(line));
            }
            ("text", _) => {
                let printed = plain(&self.printed.replace('\\', "/"));
                for quoted in block.lines().flat_map(|line| line.split("...")).map(plain) {
                    assert!(printed.contains(&quoted), "no `{quoted}` in:\n{}", self.printed);
                }
            }
            (_, Some(path)) => _ = self.desk.write(&format!("{}/{path}", self.folder), block),
            _ => {}
        }
    }
}

/// `on_text` gets each piece of prose, headings too, so that a test can do the reader's own work there.
fn follow(guide: &str, desk: &Desk, on_text: impl Fn(&str)) -> Vec<Ran> {
    let mut reader = Reader { desk, folder: ".".into(), runs: Vec::new(), printed: String::new() };
    let guide = repository_text(guide).replace('\r', "");
    let (mut events, mut path) = (Parser::new(&guide), None);
    while let Some(event) = events.next() {
        match event {
            Event::Code(name) => path = Some(name),
            Event::Text(text) if &*text != ":" => {
                path = None;
                on_text(&text);
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                let Some(Event::Text(block)) = events.next() else { panic!("an empty block") };
                reader.read(&language, &block, path.take().as_deref());
            }
            _ => {}
        }
    }
    reader.runs
}

fn codes(runs: &[Ran]) -> Vec<i32> {
    runs.iter().map(|ran| ran.code).collect()
}

#[test]
fn the_instructors_guide_ends_in_a_filled_gradebook() {
    let desk = Desk::new();
    let runs = follow("docs/instructors.md", &desk, |_| ());
    let said: String = runs.into_iter().map(|ran| ran.exits(0).err).collect();
    assert!(said.contains("students get the solution of `network`"), "{said}");
    // The third student's mark depends on the course's secret.
    let third_mark = |upload, second| -> f64 {
        let rows = desk.read(upload);
        let third = rows.lines().nth(4).unwrap().rsplit(',').next().unwrap();
        let wanted = format!(
            "Student,ID,Section,Network (7)\nPoints Possible,,,100\nStudent One,101,A,100\n\
             Student Two,102,A,{second}\nStudent Three,103,A,{third}\nStudent Four,104,A,\n"
        );
        assert_eq!(rows, wanted);
        third.parse().unwrap()
    };
    let of_the_void_case = third_mark("upload-2.csv", 100) - third_mark("upload.csv", 90);
    assert!((of_the_void_case - 12.0 / 14.0).abs() < 0.011);
    assert_eq!(desk.files("feedback").len(), 4);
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
    for ran in follow("docs/instructors/term.md", &desk, |_| ()) {
        ran.exits(0);
    }
    assert_eq!(desk.read("my-course/grid/manual.csv"), "id,name,style,comment\n101,,,\n");
    assert!(desk.read("term.csv").contains("\n101,,,100,,,,,,They have no mark in `grid`: held."));
}

#[test]
fn the_authors_guide_ends_in_a_handout_that_works() {
    let runs = follow("docs/authors.md", &Desk::new(), |_| ());
    let warns = |ran: &Ran| ran.err.contains("still about the sample");
    assert!(runs.iter().any(warns) && !runs.iter().rev().take(4).any(warns));
    // A tie is marked down until there is a checker, and at the end a starter is checked.
    let failures = Vec::from_iter(codes(&runs).into_iter().filter(|code| *code != 0));
    assert_eq!(failures, [1, 1]);
}

#[test]
fn the_students_guide_goes_from_a_starter_to_full_marks() {
    let desk = Desk::new();
    let faulty = Desk::new();
    faulty.write_faulty(
        "grid",
        ["reference", "faults/grid.yaml"],
        "touching-blocks-above-and-right",
    );
    let runs = follow("docs/students.md", &desk, |text| match text {
        "4. Read a failure" => _ = desk.write("my-grid/grid.rs", faulty.read("grid.rs")),
        "5. Try cases of your own" => _ = desk.write("my-grid/grid.rs", right()),
        _ => {}
    });
    assert_eq!(codes(&runs), [0, 0, 1, 1, 1, 1, 0, 0, 0]);

    let readme = repository_text("README.md");
    let failure = readme.split("```").nth(3).unwrap().trim_start_matches("text").trim();
    assert!(repository_text("docs/students.md").contains(failure), "the README's is another");
}

#[test]
fn an_nunit_test_becomes_a_case() {
    let desk = Desk::new();
    desk.write("grid.rs", right());
    assert_eq!(codes(&follow("docs/students/unity.md", &desk, |_| ())), [0]);
}
