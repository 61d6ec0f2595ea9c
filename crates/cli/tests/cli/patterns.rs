//! What the class's page says that students have in common.

use pathgrade_harness::{SubmissionResult, Verdict};
use pathgrade_report::class;

use crate::plain_text::table_of;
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
    let results: [SubmissionResult; 6] =
        ["ada", "bo", "cy", "di", "ed", "flo"].map(|student| desk.result(student));

    let table = table_of(results.clone());
    let groups = table.patterns.groups();
    let members: Vec<_> = groups.iter().map(|it| (it.verdict, it.students.join(" "))).collect();
    let expected = [
        (Verdict::Wrong, "ada bo"),
        (Verdict::Crashed, "di ed"),
        (Verdict::Wrong, "cy"),
        (Verdict::Crashed, "bo"),
    ];
    assert_eq!(members, expected.map(|(verdict, students)| (verdict, students.to_owned())));
    assert_eq!(groups[0].failure.figures.iter().map(|it| &it.title).collect::<Vec<_>>(), ["Yours"]);
    let rate = &table.patterns.pass_rates()["touching/square-on-cell-edges"];
    assert_eq!((rate.passed, rate.ran), (3, 5));
    assert_eq!(class::html(&table_of(results.into_iter().rev())), class::html(&table));
}
