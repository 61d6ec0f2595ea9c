//! Input past a limit is refused, with the file and the limit.

use rstest::rstest;

use crate::lms::{course, right, zip};
use crate::support::{Desk, Ran};

/// Within 512 MiB, on a system that can hold a process to that.
fn run_capped(desk: &Desk, line: &str) -> Ran {
    #[cfg(target_os = "linux")]
    return Ran::of(&mut desk.command_after("ulimit -v 524288", line));
    #[cfg(not(target_os = "linux"))]
    desk.run(line)
}

fn aliases_that_multiply() -> String {
    let level =
        |n: usize| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 10].join(", "));
    "a0: &a0 x\n".to_owned() + &(1..12).map(level).collect::<String>()
}

#[rstest]
#[case::aliases(aliases_that_multiply(), "expands to over 2000000 values")]
#[case::values(format!("[{}]", "0,".repeat(7_500_000)), "expands to over 2000000 values")]
#[case::mappings(format!("- &m [{}]\n{}", "{a: 0},".repeat(1000), "- *m\n".repeat(1000)), "over 2000000 values")]
#[cfg_attr(target_os = "linux", case::just_inside("- a: 0\n".repeat(999_999), "MiB of memory"))]
#[case::cases("cases:\n".to_owned() + &"- a: 0\n".repeat(990_000), "limit of 10000 a file")]
#[case::unmarked_utf_16("k\0i\0n\0d\0".into(), "UTF-16 without a byte order mark")]
#[case::own_alias("a: &a [*a]".into(), "an alias holds itself")]
#[case::blocks("- ".repeat(129) + "x", "nested over 128 deep")]
#[case::brackets("[".repeat(100_000), "over 500 brackets")]
#[case::bytes("#".repeat(17 << 20), "the limit of 16 MiB")]
#[case::a_word(format!("{{ kind: {}, cases: [] }}", "k".repeat(100_000)), "unknown kind `kkk")]
fn a_case_file(#[case] text: String, #[case] words: &str) {
    let desk = Desk::new();
    let ran = run_capped(desk.write("big.yaml", text), "solve big.yaml")
        .exits(2)
        .says("big.yaml")
        .says(words);
    assert!(ran.err.len() < 1000);
}

#[rstest]
#[case::titles("title\n".repeat(30) + "id,name\n1,A\n", "first 30 rows")]
#[case::padded_titles("title,\n".repeat(30) + "id,name\n1,A\n", "first 30 rows")]
#[case::other_separator("title\n".repeat(30) + "id;name\n1;A\n", "first 30 rows")]
#[case::title_like_a_heading("Name,CS 1\n".repeat(30) + "id,name\n1,A\n", "first 30 rows")]
#[case::rows("id\n".to_owned() + &"1\n".repeat(8 << 20), "limit of 100000 rows")]
#[case::cells("id\n".to_owned() + &"1,".repeat(8 << 20), "and 2000000 cells")]
#[case::separators(",".repeat(60 << 20), "limit of 16000000 separators")]
#[case::bytes("x".repeat(65 << 20), "limit of 64 MiB")]
fn a_roster(#[case] text: String, #[case] words: &str) {
    let desk = Desk::new();
    desk.write("class/ada/grid.rs", "").write("roster.csv", text);
    run_capped(&desk, "grade class --roster roster.csv").exits(2).says("roster.csv").says(words);
}

#[test]
fn a_students_files() {
    let (desk, deep) = (course(), |folders| "d/".repeat(folders) + "grid.rs");
    let includes: String = (0..201).map(|number| format!("#include \"{number}.h\"\n")).collect();
    desk.write(&format!("class/inside/{}", deep(12)), right())
        .write(&format!("class/inside/{}notes.txt", "d/".repeat(20)), "")
        .write(&format!("class/deep/{}", deep(13)), right())
        .write("class/zipped/work.zip", zip(&[(&deep(13), right())]))
        .write("class/large/mine.rs", [right(), vec![b' '; 4 << 20]].concat())
        .write("class/includes/grid.c", includes)
        .write("class/unmarked/grid.rs", "f\0n\0");
    desk.run("grade class --course course --assignment grid --out out").exits(0);
    assert_eq!(desk.result("inside").score, desk.result("inside").max_score);
    for (student, words) in [
        ("deep", "d/grid.rs is past the limit of 12 folders deep"),
        ("zipped", "d/grid.rs is past the limit of 12 folders deep"),
        ("large", "mine.rs, the source is larger than the limit of 4 MiB"),
        ("includes", "grid.c is over the limit of 200 included files"),
        ("unmarked", "grid.rs cannot be read: it is not text, or is UTF-16 without"),
    ] {
        let message = desk.result(student).message.unwrap();
        assert!(message.contains(words), "{message}");
    }
    desk.run("check class/deep --assignment grid").exits(2).says("12 folders deep");
}

#[test]
fn more_minutes_than_gradescope_offers() {
    let line = "course gradescope --assignment grid --git u --rev r --out a.zip --minutes";
    Desk::new().run(&format!("{line} 41")).exits(2).says("1..=40");
    Desk::new().run(&format!("{line} 40")).exits(0).says("40 minutes");
}
