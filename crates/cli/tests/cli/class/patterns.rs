//! What the class's page says that students have in common.

use pathgrade_harness::{SubmissionResult, Symptom};
use pathgrade_report::class;

use crate::class::plain_text::table_of;
use crate::support::{Desk, edit, grid_that_first, right_grid};

#[test]
fn students_are_grouped_by_their_faults_in_whatever_order_they_finish() {
    let touching = edit(&right_grid(), " - IVec2::new(1, 1)", "");
    let crashing = grid_that_first("assert!(obstacles.len() < 2);").0;
    let desk = Desk::new();
    desk.write("class/ada.rs", &touching)
        .write(
            "class/bo.rs",
            edit(&touching, "Some(grid) = grid", "Some(grid) = Some(grid.unwrap())"),
        )
        // The same rule as those two break, by another fault.
        .write("class/cy.rs", edit(&right_grid(), " || edges_meet()", ""))
        .write("class/di.rs", &crashing)
        .write("class/ed.rs", format!("// The same crash, on another line.\n{crashing}"))
        .write("class/flo.rs", "no Rust");
    desk.run("grade class --assignment grid --out out").exits(0);
    let run = pathgrade_class::read_runs(&[desk.path("out")]).unwrap();
    let results: [SubmissionResult; 6] =
        ["ada", "bo", "cy", "di", "ed", "flo"].map(|student| run.result(student).unwrap());

    let table = table_of(results.clone());
    let groups = table.patterns.groups();
    let name = |symptom: &Symptom| match symptom {
        Symptom::LikelyFault(name) => name.clone(),
        Symptom::Unexplained { verdict, .. } => format!("{verdict:?}"),
    };
    let members = Vec::from_iter(
        groups.iter().map(|it| format!("{}: {}", name(&it.symptom), it.students.join(" "))),
    );
    let expected = [
        "touching-blocks-above-and-right: ada bo",
        "crash-on-no-grid: bo",
        "no-edge-crossing-test: cy",
        "Crashed: di ed",
    ];
    assert_eq!(members, expected);
    assert_eq!(table.rows[1].problems.len(), 2);
    assert_eq!(groups[0].failure.figures.iter().map(|it| &it.title).collect::<Vec<_>>(), ["Yours"]);
    let rate = &table.patterns.pass_rates()["touching/square-on-cell-edges"];
    assert_eq!((rate.passed, rate.ran), (3, 5));
    assert!(rate.separation().is_some());
    assert_eq!(class::html(&table_of(results.into_iter().rev())), class::html(&table));
}

#[test]
fn unwritten_code_is_not_grouped_with_a_wrong_signature() {
    let desk = Desk::new();
    desk.write("class/ada.rs", grid_that_first("todo!();").0).write(
        "class/bo.rs",
        edit(&right_grid(), "pub fn create_grid(", "pub fn create_grid(_: u8, "),
    );
    desk.run("grade class --assignment grid --out out").exits(0);
    let table = table_of([desk.result("ada"), desk.result("bo")]);
    assert_eq!(Vec::from_iter(table.patterns.groups().iter().map(|it| it.students.len())), [1, 1]);
}

#[test]
fn a_case_that_only_the_best_fail_stands_out() {
    let desk = Desk::new();
    desk.write("class/ada.rs", grid_that_first("assert!(obstacles.len() < 256);").0)
        .write("class/bo.rs", right_grid())
        .write("class/cy.rs", grid_that_first("assert!(obstacles.len() > 255);").0);
    desk.run("grade class --assignment grid --out out").exits(0);
    let table = table_of(["ada", "bo", "cy"].map(|it| desk.result(it)));
    let [odd, usual] =
        ["placement/hundreds-of-obstacles", "size/wide"].map(|id| &table.patterns.pass_rates()[id]);
    assert_eq!((odd.failed_by_the_best, usual.failed_by_the_best), (1, 0));
    assert!(odd.separation() < Some(0) && usual.separation() > Some(50));
}
