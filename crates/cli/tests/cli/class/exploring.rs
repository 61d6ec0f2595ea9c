//! `grade --explore` finds those with full marks who are wrong, and changes no mark.

use pathgrade_harness::{Exploration, Points};

use crate::support::{Desk, edit, grid_that_first, right_grid};

const GRADE: &str = "grade class --course course --explore=0.2";
const FOUND: &str = "explored/grid-create.yaml";

/// Its one case with points has no obstacle, and its other function earns none.
fn weak_course() -> Desk {
    let desk = Desk::with_course("");
    let suite = "version: 1\nlimits: { cpu_seconds: 0.3, budget_seconds: 1 }\ntopics:
  - { name: steps, points: 0, generate: { kind: grid.traverse, visible: 1 } }
  - { name: empty, points: 10 }\n";
    let case = "kind: grid.create\ncases: [{ name: a, origin: [0, 0], size: [2, 2], cell: 1 }]";
    desk.write("course/grid/suite.yaml", suite).write("course/grid/empty.yaml", case);
    desk.run("snapshot --course course").exits(0);
    desk
}

fn with_obstacles(code: &str) -> String {
    grid_that_first(&format!("if !obstacles.is_empty() {{ {code} }}")).0
}

fn class() -> Desk {
    let desk = weak_course();
    let touching_blocks = edit(&right_grid(), " - IVec2::new(1, 1)", "");
    desk.write("class/ada.rs", edit(&right_grid(), "Up => (0, 1)", "Up => (0, 2)"))
        .write("class/bo.rs", &touching_blocks)
        .write("class/cy.rs", &touching_blocks)
        .write("class/dimitra.rs", with_obstacles("panic!(\"dimitra was here\")"))
        .write("class/ed.rs", grid_that_first("assert!(width < 0.0);").0);
    desk
}

fn exploration(desk: &Desk, student: &str) -> Option<Exploration> {
    desk.result(student).marking.unwrap().exploration
}

#[test]
fn those_who_are_wrong_are_listed_and_their_cases_can_join_the_suite() {
    let desk = class();
    let pages = || {
        desk.run("report out --format feedback --out pages").exits(0);
        desk.files("pages")
    };
    desk.run("grade class --course course --out out").exits(0);
    let before = pages();
    let summary = "Of 4 with full marks, 3 failed a new case.";
    desk.run(&format!("{GRADE} --out out")).exits(0).says(summary);
    assert!(pages() == before, "students see nothing of it");
    assert!(desk.read("out/index.html").contains(summary));
    let scores = desk.read("out/scores.csv");
    let listed = scores.lines().filter(|row| row.contains(FOUND));
    let listed: Vec<_> = listed.map(|row| row.split_once(",graded").unwrap().0).collect();
    assert_eq!(listed, ["bo,10,10", "cy,10,10", "dimitra,10,10"]);
    assert_eq!(exploration(&desk, "ada"), Some(Exploration { tried: 40, ..Default::default() }));
    assert_eq!(exploration(&desk, "ed"), None);
    assert_eq!(desk.result("bo").for_student().marking.unwrap().exploration, None);

    let found = desk.read(&format!("out/{FOUND}"));
    assert_eq!(found.matches("about:").count(), 2, "two of them share a case:\n{found}");
    assert!(!found.contains("dimitra"), "{found}");
    let suite = desk.read("course/grid/suite.yaml") + "  - { name: grid-create, points: 10 }";
    desk.write("course/grid/grid-create.yaml", found).write("course/grid/suite.yaml", suite);
    desk.run("snapshot --course course").exits(0);
    desk.run(&format!("{GRADE} --out out")).exits(0).says("Of 1 with full marks, 0 failed");
    assert_eq!(desk.result("ada").score, Points::from(20));
    assert!(desk.files("out/explored").is_empty());
}

#[test]
fn any_jobs_a_rerun_and_shards_give_the_same_findings() {
    let desk = class();
    let table = desk.run(&format!("{GRADE} --out out --jobs 1 --rerun")).exits(0).out;
    let cases = desk.files("out/explored");
    assert_eq!(cases.len(), 1);
    let again = desk.run(&format!("{GRADE} --out out")).says("5 of 5 needed no new run");
    assert_eq!((&again.out, &desk.files("out/explored")), (&table, &cases));

    for shard in 1..=2 {
        desk.run(&format!("{GRADE} --shard {shard}/2 --out {shard} --jobs 3 --rerun")).exits(0);
        desk.run(&format!("{GRADE} --shard {shard}/2 --out shared")).exits(0);
    }
    assert_eq!(desk.run("report 2 1").exits(0).out, table);
    desk.run("report 2 1 --format explored --out joined").exits(0);
    assert_eq!([desk.files("joined"), desk.files("shared/explored")], [cases.clone(), cases]);

    assert!(!desk.run("report out --names").exits(0).out.contains("new case"));
    desk.run("report out --format explored --out x --names").exits(2).says("cannot be made public");
    desk.run(&format!("{GRADE} --names")).exits(2).says("cannot be used with");
}

#[test]
fn a_time_out_counts_only_on_a_tiny_input() {
    let desk = weak_course();
    let hang = "loop { std::hint::spin_loop() }";
    desk.write("class/hangs.rs", with_obstacles(hang))
        .write("class/slow.rs", with_obstacles(&format!("if obstacles.len() > 2 {{ {hang} }}")));
    desk.run(&format!("{GRADE} --out out")).exits(0).says("1 was too slow to try them all");
    assert!(exploration(&desk, "hangs").unwrap().counterexamples[0].about.contains("without end"));
    assert_eq!(exploration(&desk, "slow").unwrap().counterexamples, []);
}
