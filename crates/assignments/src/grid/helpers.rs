//! The three optional helpers. A case is a list of calls, each a list of its arguments.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Size, Solution, yaml,
};
use pathgrade_reference::grid as reference;
use pathgrade_sdk::IVec2;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::lists::shorter;

const MAX_CALLS: usize = 1000;

type Pair = [i32; 2];

/// A function of the arguments `A` that answers yes or no.
pub(super) struct Helper<A> {
    id: &'static str,
    function: &'static str,
    rule: &'static str,
    /// Whether each minimum is at most its maximum.
    is_ordered: fn(A) -> bool,
    reference: fn(A) -> bool,
    /// Makes arguments of two boxes, each its minimum and maximum.
    arguments: fn([Pair; 4]) -> A,
}

pub(super) const POINT_IN_BOX: Helper<[Pair; 3]> = Helper {
    id: "grid.point_in_box",
    function: "point_in_box",
    rule: "A point is in a box when it is inside it or on its boundary.",
    arguments: |[min, max, point, _]| [min, max, point],
    is_ordered: |[min, max, _]| is_box(min, max),
    reference: |[min, max, point]| reference::point_in_box(vector(min), vector(max), vector(point)),
};

pub(super) const RANGES_OVERLAP: Helper<[i32; 4]> = Helper {
    id: "grid.ranges_overlap",
    function: "ranges_overlap",
    rule: "Two ranges overlap when they share a number. Both include their ends.",
    arguments: |corners| corners.map(|[x, _]| x),
    is_ordered: |[min1, max1, min2, max2]| min1 <= max1 && min2 <= max2,
    reference: |[min1, max1, min2, max2]| reference::ranges_overlap(min1, max1, min2, max2),
};

pub(super) const BOXES_OVERLAP: Helper<[Pair; 4]> = Helper {
    id: "grid.boxes_overlap",
    function: "boxes_overlap",
    rule: "Two boxes overlap when they share a point. Both include their boundaries.",
    arguments: |corners| corners,
    is_ordered: |[min1, max1, min2, max2]| is_box(min1, max1) && is_box(min2, max2),
    reference: |corners| {
        let [min1, max1, min2, max2] = corners.map(vector);
        reference::boxes_overlap(min1, max1, min2, max2)
    },
};

fn is_box(min: Pair, max: Pair) -> bool {
    min[0] <= max[0] && min[1] <= max[1]
}

fn vector([x, y]: Pair) -> IVec2 {
    IVec2::new(x, y)
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Input<A> {
    /// Each is a list of arguments, in the order of the signature.
    calls: Vec<A>,
}

impl<A: std::fmt::Debug> Helper<A> {
    fn call(&self, arguments: &A) -> String {
        let list = format!("{arguments:?}").replace('[', "(").replace(']', ")");
        format!("{}{list}", self.function)
    }
}

impl<A> Kind for Helper<A>
where
    A: Copy + std::fmt::Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static,
{
    type Input = Input<A>;
    type Facts = Vec<bool>;
    type Answer = Vec<bool>;

    fn id(&self) -> &'static str {
        self.id
    }

    fn normalise(&self, input: Input<A>, _: &Folder) -> Result<Input<A>, Flaw> {
        if !(1..=MAX_CALLS).contains(&input.calls.len()) {
            return Err(
                Flaw::new(format!("`calls` must list 1 to {MAX_CALLS} calls")).within("calls")
            );
        }
        match input.calls.iter().position(|&call| !(self.is_ordered)(call)) {
            Some(index) => {
                Err(Flaw::new("a minimum is above its maximum").within(index).within("calls"))
            }
            None => Ok(input),
        }
    }

    fn functions(&self, _: &Input<A>) -> Vec<&'static str> {
        vec![self.function]
    }

    fn facts(&self, input: &Input<A>) -> Vec<bool> {
        input.calls.iter().copied().map(self.reference).collect()
    }

    fn solution(&self, input: &Input<A>) -> Solution {
        let answers = self.facts(input);
        Solution {
            text: yaml::to_text(&answers),
            fields: serde_json::json!({ "answers": answers }),
        }
    }

    fn ask(&self, input: &Input<A>, library: &mut dyn Library) -> Result<Vec<bool>, CallFailure> {
        let ask = |call| {
            library.call(self.function, call).map_err(|failure| failure.during(self.call(call)))
        };
        input.calls.iter().map(ask).collect()
    }

    fn judge(&self, input: &Input<A>, facts: &Vec<bool>, answer: Vec<bool>) -> Result<(), Mistake> {
        if answer == *facts {
            return Ok(());
        }
        let mut calls = input.calls.iter().zip(facts).zip(answer);
        let message = match calls.find(|&((_, &expected), actual)| expected != actual) {
            Some(((call, expected), actual)) => {
                format!("`{}` is {actual}, and should be {expected}.", self.call(call))
            }
            None => "Not every call was answered.".to_owned(),
        };
        Err(Mistake::new(self.rule, message))
    }

    /// The message says it all.
    fn draw(&self, _: &Input<A>, _: &Vec<bool>, _: Option<Vec<bool>>) -> Vec<Figure> {
        Vec::new()
    }

    /// Numbers from so small a range often tie.
    fn generate(&self, random: &mut Random) -> Input<A> {
        let mut a_box = || {
            let min = [random.within(-3..=2), random.within(-3..=2)];
            (min, min.map(|low| low + random.within(0..=4)))
        };
        let call = |_| {
            let ((min1, max1), (min2, max2)) = (a_box(), a_box());
            (self.arguments)([min1, max1, min2, max2])
        };
        Input { calls: (0..8).map(call).collect() }
    }

    fn simpler<'a>(&'a self, input: &'a Input<A>) -> impl Iterator<Item = Input<A>> + 'a {
        shorter(&input.calls).map(|calls| Input { calls })
    }

    fn size(&self, input: &Input<A>) -> Size {
        Size::of(input.calls.len(), "call", 1)
    }

    fn junk(&self, input: &Input<A>) -> Vec<Vec<bool>> {
        vec![Vec::new(), vec![true; input.calls.len() + 1]]
    }
}
