//! `search.measure`: one of the student's costs or heuristics, on pairs of positions.

use pathgrade_harness::{Call, Flaw, Mistake, Random, Size};
use pathgrade_reference::search as reference;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::generate;
use super::metric::{is_close, shown};
use crate::polygon::{self, Point};
use crate::shared::{
    Batch, MOST_CALLS, Under, check_count, check_each, shorter, solution_of_value, vec2,
};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    /// The function to call.
    function: Measure,
    /// An `[[x, y], [x, y]]` for each call.
    pub between: Vec<[Point; 2]>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Measure {
    Cost,
    CostNull,
    HeuristicManhattan,
    HeuristicEuclidean,
    HeuristicNull,
}

impl Measure {
    fn name(self) -> &'static str {
        match self {
            Self::Cost => "cost",
            Self::CostNull => "cost_null",
            Self::HeuristicManhattan => "heuristic_manhattan",
            Self::HeuristicEuclidean => "heuristic_euclidean",
            Self::HeuristicNull => "heuristic_null",
        }
    }

    fn rule(self) -> &'static str {
        match self {
            Self::Cost | Self::HeuristicEuclidean => {
                "The Euclidean cost and heuristic are the length of the straight line."
            }
            Self::HeuristicManhattan => "The Manhattan heuristic is |dx| + |dy|.",
            Self::CostNull | Self::HeuristicNull => "The null cost and heuristic are always 0.",
        }
    }

    fn reference(self, pair: [Point; 2]) -> f32 {
        let function = match self {
            Self::Cost => reference::cost,
            Self::CostNull => reference::cost_null,
            Self::HeuristicManhattan => reference::heuristic_manhattan,
            Self::HeuristicEuclidean => reference::heuristic_euclidean,
            Self::HeuristicNull => reference::heuristic_null,
        };
        function(vec2(pair[0]), vec2(pair[1]))
    }
}

pub(super) fn kind() -> Batch<Input, [Point; 2], f32, f64> {
    Batch {
        id: "search.measure",
        function: |input| input.function.name(),
        calls: |input| &input.between,
        check,
        fact: |input, pair| input.function.reference(pair),
        solution: |_, values| solution_of_value("values", values),
        ask: Box::new(|input, pair, library| library.call_one_of_many(input.function.name(), pair)),
        judge: Box::new(judge),
        rule: |input| input.function.rule(),
        miscount: |_, _| "There is not one value for each pair of points.".to_owned(),
        // Two points need no picture.
        draw: |_, _, _, _| Vec::new(),
        live: None,
        generators: vec![generate_v1, generate_v2],
        simpler: |input| Box::new(simpler(input)),
        size: |input| Size::of(input.between.len(), "call", 1),
        nonsense: |_| vec![f64::NAN, f64::INFINITY],
    }
}

fn check(input: &Input) -> Result<(), Flaw> {
    check_count("between", &input.between, MOST_CALLS, "pairs of points")?;
    let check = |pair: &[Point; 2]| pair.iter().copied().try_for_each(polygon::check_point);
    check_each(&input.between, check).under("between")
}

fn judge(input: &Input, pair: [Point; 2], &expected: &f32, actual: f64) -> Result<(), Mistake> {
    if is_close(actual, expected.into()) {
        return Ok(());
    }
    let [actual, expected] = [actual, expected.into()].map(shown);
    let message = format!("is {actual}, and should be {expected}.");
    let call = Call::new(input.function.name(), pair);
    Err(Mistake::new(input.function.rule(), message).in_call(call))
}

fn generate_v1(random: &mut Random) -> Input {
    let function =
        random.pick(&[Measure::Cost, Measure::HeuristicManhattan, Measure::HeuristicEuclidean]);
    let reach = random.pick(&[4, 40, 4000]);
    let mut point = || [(); 2].map(|()| random.within(-reach..=reach) as f32 / 4.0);
    Input { function, between: (0..6).map(|_| [point(), point()]).collect() }
}

fn generate_v2(random: &mut Random) -> Input {
    let lengths = [Measure::Cost, Measure::HeuristicManhattan, Measure::HeuristicEuclidean];
    let nulls = [Measure::CostNull, Measure::HeuristicNull];
    let function = if random.one_in(6) { random.pick(&nulls) } else { random.pick(&lengths) };
    Input { function, between: generate::v2::pairs(random) }
}

fn simpler(input: &Input) -> impl Iterator<Item = Input> {
    let halve = |pair: &[Point; 2]| pair.map(|at| at.map(|it| (it / 2.0).trunc() + 0.0));
    let halved = input.between.iter().map(halve).collect();
    let lists = shorter(&input.between).chain([halved]);
    lists.map(|between| Input { function: input.function, between })
}
