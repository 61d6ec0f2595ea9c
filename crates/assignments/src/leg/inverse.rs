//! `leg.inverse`: the student's `inverse_kinematics`, on points.

use pathgrade_harness::live::{Handle, LiveView, Tool, ViewSettings};
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Library, Mistake, Random, Role, Size, Solution,
};
use pathgrade_reference::leg as reference;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::given::GivenLeg;
use super::kinematics::Angles;
use super::live::{in_pixels, view_of};
use super::numbers::{LARGEST, check_pairs, shown_angles, shown_point, widened};
use super::reach::Reach;
use super::sketch::Sketch;
use super::{generate, generate_v2, rules};
use crate::shared::{Batch, shorter, to_multiple, vec2};

/// `None` for a target that is out of reach.
type Reply = Option<Angles>;

const NONSENSE: [Angles; 4] = [[f64::NAN; 2], [f64::INFINITY, 0.0], [f64::MAX; 2], [0.0, -1.0]];

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Targets {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: GivenLeg,
    /// An `[x, y]` for each call, in pixels with y down.
    #[schemars(extend("unit" = "px"))]
    pub targets: Vec<[f32; 2]>,
}

pub(super) fn kind() -> Batch<Targets, [f32; 2], Reach, Reply> {
    Batch {
        id: "leg.inverse",
        function: |_| "inverse_kinematics",
        calls: |input| &input.targets,
        check,
        fact: |input, target| input.leg.reach_of_given(target),
        solution,
        ask: Box::new(ask),
        judge: Box::new(judge),
        rule: |_| rules::LANDS,
        miscount: |_, _| "There is not one answer for each target.".to_owned(),
        draw,
        live: Some(live),
        generators: vec![generate, generate_v2],
        simpler: |input| Box::new(simpler(input)),
        size: |input| Size::of(input.targets.len(), "call", 1),
        nonsense: |_| NONSENSE.map(Some).into(),
    }
}

fn check(input: &Targets) -> Result<(), Flaw> {
    input.leg.check()?;
    check_pairs("targets", &input.targets, LARGEST)
}

fn solution(input: &Targets, facts: Vec<Reach>) -> Solution {
    let (mut text, mut found) = (String::new(), Vec::new());
    for (&[x, y], &reach) in input.targets.iter().zip(&facts) {
        let angles = reference::inverse_kinematics(input.leg.to_sdk(), vec2([x, y]));
        let angles = angles.map(|angles| [angles.q1, angles.q2]);
        let answer = angles.map(widened).map_or("none".to_owned(), shown_angles);
        let note = if reach == Reach::Edge { " (on the edge: accepted both ways)" } else { "" };
        text += &format!("({x}, {y}): {answer}{note}\n");
        found.push(angles);
    }
    Solution { text, fields: json!({ "angles": found, "reach": facts }) }
}

fn ask(input: &Targets, target: [f32; 2], library: &mut dyn Library) -> Result<Reply, CallFailure> {
    library.call_one_of_many("inverse_kinematics", (input.leg.to_wire(), target))
}

fn judge(input: &Targets, target: [f32; 2], &reach: &Reach, angles: Reply) -> Result<(), Mistake> {
    let (leg, target) = (input.leg, widened(target));
    let place = || shown_point(target);
    let refute = |given| leg.refute(&format!("You give {given} for {}", place()), target, reach);
    match (reach, angles) {
        (Reach::Reachable, None) => Err(refute("`None`")),
        (Reach::Unreachable, Some(_)) => Err(refute("angles")),
        (_, Some(angles)) => leg.check_angles(angles, target, place),
        (_, None) => Ok(()),
    }
}

fn draw(input: &Targets, facts: &[Reach], answer: &[Reply], wrong: Option<usize>) -> Vec<Figure> {
    let (leg, call) = (&input.leg, wrong.unwrap_or(0));
    let target = widened(input.targets[call]);
    let mut sketch = Sketch::round_leg("The leg and its target", leg, Some(target));
    sketch.reach(leg);
    if facts.get(call) != Some(&Reach::Unreachable) {
        sketch.pose(Role::Best, "expected", leg.joints(leg.angles_for(target)));
    }
    if let Some(&Some(angles)) = answer.get(call) {
        sketch.pose(Role::Theirs, "your angles", leg.joints(angles));
    }
    sketch.dot(Role::Wall, "target", target);
    vec![sketch.figure]
}

/// The foot is on the target that was last picked.
fn live(
    input: &Targets,
    facts: &[Reach],
    answer: &[Reply],
    wrong: Option<usize>,
    settings: &ViewSettings,
) -> LiveView {
    let selected = settings.selected_in("targets").filter(|&call| call < input.targets.len());
    let (leg, call) = (&input.leg, selected.or(wrong).unwrap_or(0));
    let (target, theirs) = (widened(input.targets[call]), answer.get(call).copied().flatten());
    let mut sketch = Sketch::round_leg("Drag a target, and the foot follows", leg, Some(target));
    sketch.reach(leg);
    if facts.get(call) != Some(&Reach::Unreachable) && (theirs.is_none() || wrong.is_some()) {
        sketch.pose(Role::Best, "expected", leg.joints(leg.angles_for(target)));
    }
    theirs.into_iter().for_each(|angles| sketch.whole_leg((Role::Theirs, "your leg"), leg, angles));
    input.targets.iter().for_each(|&at| sketch.dot(Role::Wall, "target", widened(at)));
    let mut view = view_of(vec![sketch.figure], theirs);
    view.editor.handles.push(Handle::point("targets/*", in_pixels()));
    view.editor.tools.push(Tool::add_point("add a target", "targets", in_pixels()));
    view
}

fn generate(random: &mut Random) -> Targets {
    let leg = generate::leg(random);
    Targets { leg, targets: (0..12).map(|_| generate::target(&leg, random)).collect() }
}

fn generate_v2(random: &mut Random) -> Targets {
    let leg = generate_v2::leg(random);
    Targets { leg, targets: generate_v2::targets(&leg, random) }
}

fn simpler(Targets { leg, targets }: &Targets) -> impl Iterator<Item = Targets> {
    let each = |change: &dyn Fn(f32, usize) -> f32| {
        targets.iter().map(|target| [0, 1].map(|axis| change(target[axis], axis))).collect()
    };
    let rounder = [100.0, 10.0, 1.0].map(|unit| each(&|at, _| to_multiple(at, unit)));
    let from_the_hip = each(&|at, axis| at - leg.hip[axis]);
    let centred = Targets { leg: GivenLeg { hip: [0.0; 2], ..*leg }, targets: from_the_hip };
    let with_targets = |targets| Targets { leg: *leg, targets };
    (shorter(targets).map(with_targets).chain([centred]).chain(rounder.map(with_targets)))
        .chain(leg.simpler().map(|leg| Targets { leg, targets: targets.clone() }))
}
