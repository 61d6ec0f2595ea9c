//! A failure's figures mark what its message speaks of.

use std::collections::BTreeSet;

use pathgrade_harness::{Failure, Figure, Layer};
use rstest::rstest;

use crate::support::{Desk, edit, failed, repository_text};

/// The failures of a case and of its shrunk form, under a fault whose edits are on one line.
fn failures(assignment: &str, fault: &str, case: &str) -> Vec<Failure> {
    let faults = repository_text(&format!("reference/faults/{assignment}.yaml"));
    let base = faults.lines().find_map(|line| line.strip_prefix("base: ")).unwrap();
    let mut lines = faults.lines().skip_while(|line| !line.ends_with(&format!("name: {fault}")));
    let edits = lines.find_map(|line| line.trim().strip_prefix("edits: ")).unwrap();
    let edits: Vec<[String; 2]> = serde_json::from_str(edits).unwrap();
    let right = repository_text(&format!("reference/{base}"));
    let source = edits.iter().fold(right, |text, [from, to]| edit(&text, from, to));

    let result =
        Desk::new().write(&format!("{assignment}.rs"), source).check(&format!("--case {case}"));
    let outcome = failed(&result)[0].outcome.clone();
    vec![outcome.failure.unwrap(), outcome.shrunk.unwrap().failure]
}

fn is_in_view(figure: &Figure, layer: &Layer) -> bool {
    let path = layer.path.replace("h0", "");
    let numbers = path.split(['M', ' ', 'z']).filter_map(|number| number.parse::<i32>().ok());
    numbers.zip(figure.size().into_iter().cycle()).all(|(at, side)| (0..=side).contains(&at))
}

#[rstest]
#[case("enemy", "ghost-at-full-speed", "ghost/after-eight-seconds", &["too far"])]
#[case("enemy", "timers-count-ticks", "ghost/a-long-wander-in-short-ticks", &["wrongly GhostEntering", "should be Wander"])]
#[case("grid", "origin-left-out", "origin/centred", &["cell (0, 0)", "wrongly blocked", "obstacle"])]
#[case("grid", "corners-never-cut", "steps/only-up-left-free", &["UpLeft, wrongly refused"])]
#[case("navtree", "lengths-squared", "neighbours/a-pair", &["listed as 4 m, not 2 m"])]
#[case("navtree", "lengths-squared", "shortest/fewer-links-less-length", &["start", "goal"])]
#[case("navtree", "links-to-itself", "neighbours/a-pair", &["links to itself"])]
#[case("search", "closed-nodes-never-reopened", "rerouting/closed-node-reopens", &["left waiting"])]
fn a_figure_marks_the_mistake_with_symbols_that_differ(
    #[case] assignment: &str,
    #[case] fault: &str,
    #[case] case: &str,
    #[case] legends: &[&str],
) {
    for Failure { message, figures, .. } in failures(assignment, fault, case) {
        for &legend in legends {
            let is_marked = figures.iter().any(|figure| {
                figure.all_layers().any(|it| it.legend == legend && is_in_view(figure, it))
            });
            assert!(is_marked, "no `{legend}` in view for: {message}");
        }
        for figure in &figures {
            let mut symbols = BTreeSet::new();
            for layer in figure.all_layers().filter(|layer| !layer.legend.is_empty()) {
                let is_new = symbols.insert((layer.role as u8, layer.form as u8));
                assert!(is_new, "`{}` shares its symbol in `{}`", layer.legend, figure.title);
            }
        }
    }
}
