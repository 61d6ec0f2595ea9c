//! `enemy.score`: the points for some pops.

mod generate;
mod pop;

use pathgrade_harness::{Call, Figure, Flaw, Mistake, Role, Size, Solution};
use pathgrade_reference::enemy::pop_score;
use serde_json::json;

use self::pop::{FLOORS, LEVEL};
pub(super) use self::pop::{Pop, Pops};
use crate::shared::{Batch, MOST_CALLS, Under, check_each, shorter, solution_of_lines, within};

const RULE: &str = "A pop scores 200 above y = 11.4, 300 above 0.4, 400 above -10.5, and else 500. \
                    A Fygar scores double if the player's height differs by under 0.75 m.";

pub(super) fn kind() -> Batch<Pops, Pop, i64, i64> {
    Batch {
        id: "enemy.score",
        function: |_| "pop_score",
        calls: |input| &input.pops,
        check,
        fact: |_, pop| pop_score(pop.species, pop.enemy.into(), pop.player.into()).into(),
        solution,
        ask: Box::new(|_, pop, library| library.call_one_of_many("pop_score", pop.arguments())),
        judge: Box::new(judge),
        rule: |_| RULE,
        miscount: |scores, pops| format!("There are {scores} scores for {pops} pops."),
        draw: |input, _, _, wrong| Vec::from_iter(wrong.map(|call| layers(&input.pops[call]))),
        live: None,
        generators: vec![generate::near_the_floors, generate::anywhere],
        simpler: |input| Box::new(shorter(&input.pops).map(|pops| Pops { pops })),
        size: |input| Size::of(input.pops.len(), "pop", 1),
        nonsense: |_| vec![i64::MIN],
    }
}

fn check(Pops { pops }: &Pops) -> Result<(), Flaw> {
    within("the number of `pops`", pops.len(), 1..=MOST_CALLS).under("pops")?;
    check_each(pops, Pop::check).under("pops")
}

fn solution(Pops { pops }: &Pops, scores: Vec<i64>) -> Solution {
    let lines = pops.iter().zip(&scores).map(|(pop, score)| format!("{}: {score}", pop.words()));
    solution_of_lines(lines, json!({ "scores": scores }))
}

fn judge(_: &Pops, pop: Pop, &right: &i64, given: i64) -> Result<(), Mistake> {
    if right == given {
        return Ok(());
    }
    let mistake = Mistake::new(RULE, format!("gave {given}, not {right}."));
    Err(mistake.in_call(Call::new("pop_score", pop.arguments())))
}

fn layers(pop: &Pop) -> Figure {
    let (y, other) = (pop.enemy[1], pop.player[1]);
    let (low, high) = (y.min(other).min(-14.0), y.max(other).max(14.0));
    let mut figure = Figure::new("The heights of the pop", [0.0, low], [40.0, high]);
    for floor in FLOORS {
        figure.line(Role::Wall, "a layer's floor", [[0.0, floor], [40.0, floor]]);
        figure.label([0.0, floor], format!("y = {floor}"));
    }
    figure.rectangle(Role::Guide, "level with the enemy", [16.0, y - LEVEL], [36.0, y + LEVEL]);
    figure.dot(Role::Theirs, "the enemy", [20.0, y]);
    figure.dot(Role::Wall, "the player", [32.0, other]);
    figure
}
