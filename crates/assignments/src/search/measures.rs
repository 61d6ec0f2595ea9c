//! `search.measure`: one of the student's costs or heuristics, on pairs of positions.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Size, Solution, yaml,
};
use pathgrade_reference::search as reference;
use pathgrade_sdk::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::metric::{is_close, shown};
use crate::lists::shorter;
use crate::polygon::{self, Point};

const MAX_PAIRS: usize = 1000;

pub(super) struct Measures;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    /// The function to call.
    function: Measure,
    /// An `[[x, y], [x, y]]` for each call.
    between: Vec<[Point; 2]>,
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

    fn reference(self, pair: &[Point; 2]) -> f32 {
        let function = match self {
            Self::Cost => reference::cost,
            Self::CostNull => reference::cost_null,
            Self::HeuristicManhattan => reference::heuristic_manhattan,
            Self::HeuristicEuclidean => reference::heuristic_euclidean,
            Self::HeuristicNull => reference::heuristic_null,
        };
        let [from, to] = pair.map(|[x, y]| Vec2::new(x, y));
        function(from, to)
    }

    fn call(self, [[x1, y1], [x2, y2]]: &[Point; 2]) -> String {
        format!("{}(({x1}, {y1}), ({x2}, {y2}))", self.name())
    }
}

impl Kind for Measures {
    type Input = Input;
    type Facts = Vec<f32>;
    type Answer = Vec<f64>;

    fn id(&self) -> &'static str {
        "search.measure"
    }

    fn normalise(&self, input: Input, _: &Folder) -> Result<Input, Flaw> {
        if !(1..=MAX_PAIRS).contains(&input.between.len()) {
            let cause = format!("`between` must list 1 to {MAX_PAIRS} pairs of points");
            return Err(Flaw::new(cause).within("between"));
        }
        for (index, pair) in input.between.iter().enumerate() {
            let checked = pair.iter().copied().try_for_each(polygon::check_point);
            checked.map_err(|flaw| flaw.within(index).within("between"))?;
        }
        Ok(input)
    }

    fn functions(&self, input: &Input) -> Vec<&'static str> {
        vec![input.function.name()]
    }

    fn facts(&self, input: &Input) -> Vec<f32> {
        input.between.iter().map(|pair| input.function.reference(pair)).collect()
    }

    fn solution(&self, input: &Input) -> Solution {
        let values = self.facts(input);
        Solution { text: yaml::to_text(&values), fields: serde_json::json!({ "values": values }) }
    }

    fn ask(&self, input: &Input, library: &mut dyn Library) -> Result<Vec<f64>, CallFailure> {
        let Input { function, between } = input;
        let ask = |pair| {
            let value = library.call(function.name(), pair);
            value.map_err(|failure| failure.during(function.call(pair)))
        };
        between.iter().map(ask).collect()
    }

    fn judge(&self, input: &Input, facts: &Vec<f32>, answer: Vec<f64>) -> Result<(), Mistake> {
        let wrong = |message| Err(Mistake::new(input.function.rule(), message));
        if [answer.len(), facts.len()] != [input.between.len(); 2] {
            return wrong("There is not one value for each pair of points.".to_owned());
        }
        for ((pair, &expected), actual) in input.between.iter().zip(facts).zip(answer) {
            if !is_close(actual, expected.into()) {
                let (call, expected) = (input.function.call(pair), shown(expected.into()));
                return wrong(format!("`{call}` is {}, and should be {expected}.", shown(actual)));
            }
        }
        Ok(())
    }

    /// Two points need no picture.
    fn draw(&self, _: &Input, _: &Vec<f32>, _: Option<Vec<f64>>) -> Vec<Figure> {
        Vec::new()
    }

    /// Never a null function: one case of those is as good as any number.
    fn generate(&self, random: &mut Random) -> Input {
        let function =
            random.pick(&[Measure::Cost, Measure::HeuristicManhattan, Measure::HeuristicEuclidean]);
        let reach = random.pick(&[4, 40, 4000]);
        let mut point = || [(); 2].map(|()| random.within(-reach..=reach) as f32 / 4.0);
        Input { function, between: (0..6).map(|_| [point(), point()]).collect() }
    }

    fn simpler<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        let halve = |pair: &[Point; 2]| pair.map(|at| at.map(|it| (it / 2.0).trunc() + 0.0));
        let halved = input.between.iter().map(halve).collect();
        let lists = shorter(&input.between).chain([halved]);
        lists.map(|between| Input { function: input.function, between })
    }

    fn size(&self, input: &Input) -> Size {
        Size::of(input.between.len(), "call", 1)
    }

    fn junk(&self, input: &Input) -> Vec<Vec<f64>> {
        let count = input.between.len();
        vec![Vec::new(), vec![0.0; count + 1], vec![f64::NAN; count], vec![f64::INFINITY; count]]
    }
}
