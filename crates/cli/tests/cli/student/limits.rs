//! Limits stop runaways, and nothing else.

use pathgrade_harness::{Points, Status, Verdict};
use rstest::rstest;

use crate::support::{Desk, edit, failed, grid_that_first, right_grid};

#[test]
fn ten_lines_for_every_cell_cost_nothing() {
    let chatter = "for cell in 0..10 * (width / cell_width) as u32 * (height / cell_width) as u32 \
                   { println!(\"cell {cell} of a canvas at {origin:?}\"); }";
    let desk = Desk::new();
    desk.write("grid.rs", grid_that_first(chatter).0);
    assert_eq!(desk.check("grid.rs").score, Points::from(100));
    let output =
        desk.check("grid.rs --case touching/square-on-cell-edges").cases.remove(0).outcome.output;
    assert!(output.starts_with("cell 0 of") && output.contains(" bytes cut ...]"), "{output}");
}

#[test]
fn a_pass_near_a_limit_earns_a_warning() {
    let desk = Desk::with_course("limits: { wall_seconds: 2 }\n");
    let nap = "std::thread::sleep(std::time::Duration::from_millis(1800));";
    desk.write("grid.rs", grid_that_first(nap).0);
    desk.run("check --course course --case size/wide").exits(0).says("over half its time limit");
}

#[rstest]
#[case::time("build_seconds: 0.3", "0.3 s (build_seconds)")]
#[cfg_attr(target_os = "linux", case::memory("build_memory_mib: 16", "16 MiB (build_memory_mib)"))]
fn a_build_that_runs_away_names_its_limit(#[case] limit: &str, #[case] words: &str) {
    let desk = Desk::with_course(&format!("limits: {{ {limit} }}\n"));
    let endless = "const _: () = { let mut heap = [0_u8; 1 << 25]; loop { heap[9] ^= 1 } };";
    desk.write("grid.rs", grid_that_first(endless).0);
    let result = desk.check("grid.rs --course course");
    assert_eq!(result.status, Status::BuildFailed);
    assert!(result.message.as_ref().unwrap().contains(words), "{:?}", result.message);
}

#[test]
fn verdicts_are_the_same_alone_and_on_a_crowded_machine() {
    let desk =
        Desk::with_course("limits: { cpu_seconds: 0.4, wall_seconds: 0.4, budget_seconds: 1 }\n");
    let in_one_case = |code| grid_that_first(&format!("if cell_width == 0.26 {{ {code} }}")).0;
    // Each copy needs a fifth of its limit or so, and waits for a core for longer than all of it.
    let busy = in_one_case("for turn in 0..5_000_000 { std::hint::black_box(turn); }");
    let crowd = 6 * std::thread::available_parallelism().unwrap().get().min(4);
    for (name, source) in [
        ("busy", busy),
        ("hangs", in_one_case("loop {}")),
        ("wrong", edit(&right_grid(), "Up => (0, 1)", "Up => (0, 2)")),
    ] {
        desk.write(&format!("alone/{name}/grid.rs"), &source);
        for copy in 0..crowd / 3 {
            desk.write(&format!("crowd/{name}{}/grid.rs", "+".repeat(copy)), &source);
        }
    }
    let failures = |class: &str, jobs| {
        desk.run(&format!("grade {class} --course course --out out --rerun --jobs {jobs}"))
            .exits(0);
        ["busy", "hangs", "wrong"].map(|student| {
            let result = desk.result(student);
            failed(&result)
                .iter()
                .map(|case| (case.info.id.clone(), case.outcome.verdict))
                .collect::<Vec<_>>()
        })
    };
    let [busy, hangs, wrong] = failures("alone", 1);
    assert_eq!((busy.len(), hangs[0].1, wrong[0].1), (0, Verdict::Timeout, Verdict::Wrong));
    assert_eq!(failures("crowd", crowd), [busy, hangs, wrong]);
}
