//! What `verify --mutants` prints.

use pathgrade_harness::{Counterexample, Fate, Mutation, Slip};

use crate::text::{one_line, printable};
use crate::words::counted;

pub fn mutation_text(mutation: &Mutation) -> String {
    let Mutation { assignment, file, is_sample, mutants } = mutation;
    let entries = mutants.iter().filter_map(|(slip, fate)| Some(entry(file, slip, &advice(fate)?)));
    let found = mutants.iter().filter_map(|(_, fate)| match fate {
        Fate::Refuted(case) => Some(case),
        _ => None,
    });
    let files = Counterexample::case_files(found).into_iter().map(|(name, text)| {
        format!(
            "Add these cases to a topic's file, or save them as the new topic {name}:\n\n{text}"
        )
    });

    let count = |test: fn(&Fate) -> bool| mutants.iter().filter(|(_, fate)| test(fate)).count();
    let built = count(|fate| *fate != Fate::NotBuilt);
    let kept = count(|fate| !matches!(fate, Fate::NotBuilt | Fate::Caught | Fate::GraderError(_)));
    let mut summary = format!(
        "{assignment}: {} of {file} tried, {built} built, {kept} kept full marks, {} refuted by new cases\n",
        counted(mutants.len(), "mutant"),
        count(|fate| matches!(fate, Fate::Refuted(_))),
    );
    if *is_sample {
        summary += "There are more. --mutants=N tries up to N.\n";
    }
    entries.chain(files).chain([summary]).map(|part| format!("\n{}", printable(&part))).collect()
}

/// `None` if there is nothing to act on.
fn advice(fate: &Fate) -> Option<String> {
    let rest = match fate {
        Fate::NotBuilt | Fate::Caught => return None,
        Fate::GraderError(why) => return Some(format!("The grader failed on it: {why}")),
        Fate::CaughtWithoutPoints(id) => format!("It fails {id}, which has no points."),
        Fate::Refuted(case) => format!("It fails the new case {}: {}", case.name, case.problem),
        Fate::Survived { new_cases: 0 } => "If it is wrong, write a case that shows it.".to_owned(),
        Fate::Survived { new_cases } => {
            format!("It fails none of {}.", counted(*new_cases, "new case"))
        }
    };
    Some(format!("It keeps full marks. {rest}"))
}

fn entry(file: &str, Slip { line, column, code, from, to }: &Slip, advice: &str) -> String {
    let change = if to.is_empty() { "is left out".to_owned() } else { format!("becomes `{to}`") };
    let (code, advice) = (one_line(code.trim()), one_line(advice));
    format!("{file}:{line}:{column}: `{from}` {change}\n    {code}\n    {advice}\n")
}
