//! The three optional helpers. A case is a list of calls, each a list of its arguments.

use pathgrade_harness::{Call, Flaw, Mistake, Random, Size};
use pathgrade_reference::grid as reference;
use pathgrade_sdk::IVec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shared::{
    Batch, MOST_CALLS, Under, check_count, check_each, shorter, solution_of_value,
};

type Pair = [i32; 2];

/// A function of the arguments `A` that answers yes or no.
pub(super) struct Helper<A> {
    id: &'static str,
    function: fn(&Input<A>) -> &'static str,
    rule: fn(&Input<A>) -> &'static str,
    check: fn(&Input<A>) -> Result<(), Flaw>,
    reference: fn(&Input<A>, A) -> bool,
    generate: fn(&mut Random) -> Input<A>,
}

pub(super) const POINT_IN_BOX: Helper<[Pair; 3]> = Helper {
    id: "grid.point_in_box",
    function: |_| "point_in_box",
    rule: |_| "A point is in a box when it is inside it or on its boundary.",
    check: |input| input.check(|[min, max, _]| is_box(min, max)),
    reference: |_, points| {
        let [min, max, point] = points.map(vector);
        reference::point_in_box(min, max, point)
    },
    generate: |random| generate(random, |[min, max, point, _]| [min, max, point]),
};

pub(super) const RANGES_OVERLAP: Helper<[i32; 4]> = Helper {
    id: "grid.ranges_overlap",
    function: |_| "ranges_overlap",
    rule: |_| "Two ranges overlap when they share a number. Both include their ends.",
    check: |input| input.check(|[min1, max1, min2, max2]| min1 <= max1 && min2 <= max2),
    reference: |_, [min1, max1, min2, max2]| reference::ranges_overlap(min1, max1, min2, max2),
    generate: |random| generate(random, |corners| corners.map(|[x, _]| x)),
};

pub(super) const BOXES_OVERLAP: Helper<[Pair; 4]> = Helper {
    id: "grid.boxes_overlap",
    function: |_| "boxes_overlap",
    rule: |_| "Two boxes overlap when they share a point. Both include their boundaries.",
    check: |input| input.check(|[min1, max1, min2, max2]| is_box(min1, max1) && is_box(min2, max2)),
    reference: |_, corners| {
        let [min1, max1, min2, max2] = corners.map(vector);
        reference::boxes_overlap(min1, max1, min2, max2)
    },
    generate: |random| generate(random, |corners| corners),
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

impl<A: Copy + Serialize + 'static> Helper<A> {
    pub(super) fn kind(self) -> Batch<Input<A>, A, bool, bool> {
        let Self { id, function, rule, check, reference, generate } = self;
        let judge = move |input: &Input<A>, call: A, &expected: &bool, actual: bool| {
            if expected == actual {
                return Ok(());
            }
            let message = format!("is {actual}, and should be {expected}.");
            Err(Mistake::new(rule(input), message).in_call(Call::new(function(input), call)))
        };
        Batch {
            id,
            function,
            calls: |input| &input.calls,
            check,
            fact: reference,
            solution: |_, answers| solution_of_value("answers", answers),
            ask: Box::new(move |input, call, library| {
                library.call_one_of_many(function(input), call)
            }),
            judge: Box::new(judge),
            rule,
            miscount: |_, _| "Not every call was answered.".to_owned(),
            // The message says it all.
            draw: |_, _, _, _| Vec::new(),
            live: None,
            generators: vec![generate],
            simpler: |input| Box::new(shorter(&input.calls).map(|calls| Input { calls })),
            size: |input| Size::of(input.calls.len(), "call", 1),
            nonsense: |_| Vec::new(),
        }
    }
}

impl<A: Copy> Input<A> {
    /// `is_ordered` tells whether each minimum is at most its maximum.
    fn check(&self, is_ordered: fn(A) -> bool) -> Result<(), Flaw> {
        check_count("calls", &self.calls, MOST_CALLS, "calls")?;
        let check = |&call: &A| match is_ordered(call) {
            true => Ok(()),
            false => Err(Flaw::new("a minimum is above its maximum")),
        };
        check_each(&self.calls, check).under("calls")
    }
}

/// Makes `arguments` of two boxes, each its minimum and maximum. Numbers so small often tie.
fn generate<A>(random: &mut Random, arguments: fn([Pair; 4]) -> A) -> Input<A> {
    let mut a_box = || {
        let min = [random.within(-3..=2), random.within(-3..=2)];
        (min, min.map(|low| low + random.within(0..=4)))
    };
    let call = |_| {
        let ((min1, max1), (min2, max2)) = (a_box(), a_box());
        arguments([min1, max1, min2, max2])
    };
    Input { calls: (0..8).map(call).collect() }
}
