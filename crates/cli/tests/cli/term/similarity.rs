//! Submissions that are alike.

use super::records;
use crate::lms::{right, zip};
use crate::support::{Desk, Ran, repository_text};

const SIMILAR: &str =
    "similar in --assignment grid --roster roster.csv --past 2026.zip --out alike";

fn sample(number: u8) -> String {
    repository_text(&format!("reference/class/student-0{number}/grid.rs"))
}

/// `bo` has `ann`'s work under other names. `cy` and `di` are a team, and have a past student's.
fn class() -> Desk {
    let (desk, own) = (Desk::new(), String::from_utf8(right()).unwrap());
    let past = repository_text("docs/examples/route/reference.rs") + "pub fn create_grid() {}\n";
    desk.write("in/ann/grid (1).rs", &own)
        .write(
            "in/bo.zip",
            zip(&[(
                "work/grid.rs",
                own.replace("points", "corners").replace("cell_count", "how_many").into(),
            )]),
        )
        .write("in/cy/grid.rs", &past)
        .write("in/di/grid.rs", &past)
        .write("in/-ed*/grid.rs", sample(1))
        .write("in/fay/notes.txt", "Sorry")
        .write("roster.csv", "id,team\nann,\nbo,\ncy,Owls\ndi,Owls\n")
        .write(
            "2026.zip",
            zip(&[("old/grid.rs", past.into()), ("other/grid.rs", sample(4).into())]),
        );
    desk
}

#[test]
fn without_compare50_the_tidy_folder_is_still_written() {
    let desk = class();
    let similar = || Ran::of(desk.command(&Vec::from_iter(SIMILAR.split(' '))).env("PATH", ""));
    similar().exits(2).says("pipx install compare50").says("Not compared: fay");
    let files = Vec::from_iter(
        desk.files("alike").into_keys().map(|it| it.to_str().unwrap().replace('\\', "/")),
    );
    let sources = Vec::from_iter(files.iter().filter_map(|file| file.strip_prefix("sources/")));
    assert_eq!(sources, ["_-ed_/grid.rs", "ann/grid.rs", "bo/grid.rs", "cy/grid.rs"]);
    for file in
        ["past/2026-old/grid.rs", "starter/grid.rs", "public/the_sample_class_s_student-01/grid.rs"]
    {
        assert!(files.contains(&file.to_owned()), "{files:?}");
    }

    std::fs::remove_file(desk.path("in/bo.zip")).unwrap();
    similar().exits(2);
    assert!(!desk.path("alike/sources/bo").exists());
    desk.run("similar in --assignment grid --out in").exits(2).says("it holds other files");
}

#[test]
fn a_copy_of_the_sample_class_is_listed() {
    let desk = crate::lms::course();
    desk.write("in/ann/grid.rs", sample(1).replace("spans", "ranges"))
        .write("in/bo/grid.rs", right());
    desk.run("grade in --course course --assignment grid --out out").exits(0);
    let attention = desk.cells("out", &["attention"]);
    assert!(
        attention[0].contains("Looks like a copy of the sample class's student-01"),
        "{attention:?}"
    );
    assert_eq!(attention[1], "bo");
}

#[test]
#[ignore = "group toolchains"]
fn compare50_finds_each_copy_and_no_teammates() {
    let desk = class();
    desk.run(SIMILAR).exits(0);
    let pairs = records(&desk.read("alike/pairs.csv"));
    let copies = pairs.iter().filter(|pair| pair["percent_in_common"].parse::<u8>().unwrap() > 90);
    let mut copies = Vec::from_iter(copies.map(|pair| {
        assert!(desk.path(&format!("alike/{}", pair["page"])).is_file());
        let mut who = [&*pair["one"], &*pair["other"]];
        who.sort_unstable();
        who.join(" | ")
    }));
    copies.sort();
    assert_eq!(
        copies,
        ["'-ed* | the sample class's student-01", "ann | bo", "cy and di | old of 2026"]
    );
}
