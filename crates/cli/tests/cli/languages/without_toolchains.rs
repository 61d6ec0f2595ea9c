//! What needs no compiler but Rust's.

use pathgrade_harness::{Points, Status};
use rstest::rstest;

use super::{FOREIGN, Work, assert_has};
use crate::languages::Language;
use crate::support::{Desk, Ran, right_grid};

#[rstest]
#[case(Language::C, "CC", "install GCC or Clang")]
#[case(Language::Cpp, "CXX", "install GCC or Clang")]
#[case(Language::CSharp, "DOTNET_ROOT", "needs the .NET SDK")]
#[case(Language::Python, "PATHGRADE_PYTHON", "Python must be 3.10 or later")]
fn a_missing_toolchain_is_one_message_and_no_ones_zero(
    #[case] language: Language,
    #[case] variable: &str,
    #[case] words: &str,
) {
    let (desk, work) = (Desk::new(), Work::right("grid", language));
    desk.write("class/ada.rs", right_grid());
    for student in ["bo", "cy"] {
        desk.write(&format!("class/{student}/{}", work.name), &work.text);
    }
    let ran = Ran::of(
        desk.command(&["grade", "class", "--out", "out"]).env(variable, desk.path("absent")),
    )
    .exits(3);
    assert_eq!(ran.err.matches(words).count(), 1, "{}", ran.err);
    assert_eq!(desk.result("ada").mark(), Some(Points::from(100)));
    assert_eq!((desk.result("bo").status, desk.result("bo").mark()), (Status::GraderError, None));
}

#[rstest]
fn a_handout_speaks_the_starters_language(#[values("grid", "search")] id: &str) {
    for language in FOREIGN {
        let (desk, file) = (Desk::new(), Work::right(id, language).name);
        desk.run(&format!("new {id} --lang {}", language.key())).exits(0).says(&file);
        let handout = desk.read(&format!("{id}/HANDOUT.md"));
        assert_has(&handout, &format!("Write your solution in `{file}`"));
        let in_rust = ["pub fn", "pathgrade_sdk", "panic"];
        let in_snake_case = ["create_grid", "is_traversable", "h_is_null", "cost_so_far"];
        let method = ["graph.neighbours"].iter().filter(|_| language != Language::Python);
        let foreign = in_rust
            .iter()
            .chain(method)
            .chain(in_snake_case.iter().filter(|_| language == Language::CSharp));
        assert_eq!(foreign.filter(|words| handout.contains(*words)).collect::<Vec<_>>(), [&""; 0]);
    }
}

#[test]
fn a_course_takes_only_its_own_languages_and_an_assignment_only_those_that_it_has() {
    let desk = Desk::with_course("");
    desk.write("course/course.yaml", "version: 1\ntitle: Games\nlanguages: [csharp, cpp]\n");
    desk.run("new grid --course course").exits(0).says("CreateGrid.cs");
    desk.run("new grid other --course course --lang c").exits(2).says("takes C# or C++, and not C");
    desk.write("grid.rs", right_grid());
    desk.run("check grid.rs --course course")
        .exits(2)
        .says("This is Rust, and the course takes C# or C++");
    desk.run("new navtree --lang c")
        .exits(2)
        .says("`navtree` is written in Rust, C# or Python, and not in C");
    desk.run("new grid --lang c-sharp").exits(2).says("csharp");
    desk.edit("course/course.yaml", "cpp", "java");
    desk.run("new grid other --course course").exits(2).says("course.yaml:3").says("java");
}

#[test]
fn work_in_two_languages_is_not_guessed_between() {
    let desk = Desk::new();
    desk.write("class/ada/grid.rs", right_grid())
        .write("class/ada/grid.c", Work::right("grid", Language::C).text);
    desk.run("grade class --out out").exits(0).says("grid.c, grid.rs");
    assert_eq!(desk.result("ada").status, Status::Ambiguous);
}

#[rstest]
#[case("python: { time_factor: 0 }", "a factor is from 0.1 to 1000")]
#[case("rust: { packages: [rand] }", "Rust can use no packages")]
#[case("python: { packages: ['a; b'] }", "`a; b` is not the plain name of a package")]
#[case("java: {}", "java")]
fn a_languages_faulty_settings_are_refused(#[case] settings: &str, #[case] cause: &str) {
    let desk = Desk::new();
    desk.write("course.yaml", format!("version: 1\ntitle: T\nper_language: {{ {settings} }}"));
    desk.run("course packages").exits(2).says("course.yaml:3").says(cause);
}

#[rstest]
#[case("rust", "", 2)]
#[case("python", "", 20)]
#[case("python", "python: { time_factor: 3 }", 6)]
fn a_handout_states_the_time_limit_of_its_language(
    #[case] language: &str,
    #[case] settings: &str,
    #[case] seconds: u32,
) {
    let desk = Desk::with_course("");
    let course = format!("version: 1\ntitle: T\nper_language: {{ {settings} }}");
    desk.write("course/course.yaml", course);
    desk.run(&format!("new grid --course course --lang {language}")).exits(0);
    assert_has(&desk.read("grid/HANDOUT.md"), &format!("may use {seconds} seconds"));
}
