//! `leg.forward`: the student's `forward_kinematics`, on pairs of angles.

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Library, Mistake, Random, Role, Size, Solution,
};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::JointAngles;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::given::{GivenLeg, radians};
use super::live::view_of;
use super::numbers::{Point, check_pairs, distance, shown_angles, shown_point, stored, widened};
use super::sketch::Sketch;
use super::{generate, generate_v2, rules};
use crate::shared::{Batch, pair, shorter, to_multiple};

const MOST_DEGREES: f32 = 1080.0;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Poses {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: GivenLeg,
    /// q1 and q2, for each call.
    #[schemars(extend("unit" = "°"))]
    pub degrees: Vec<[f32; 2]>,
}

/// q1 and q2.
type Degrees = [f32; 2];
/// The knee and the foot, as a snapshot holds them.
type Stored = [[f32; 2]; 2];
/// The same, as a submission gives them.
type Joints = [Point; 2];

pub(super) fn kind() -> Batch<Poses, Degrees, Stored, Joints> {
    Batch {
        id: "leg.forward",
        function: |_| "forward_kinematics",
        calls: |poses| &poses.degrees,
        check,
        fact: joints,
        solution: |poses, _| solution(poses),
        ask: Box::new(ask),
        judge: Box::new(judge),
        rule: |_| rules::FOOT,
        miscount: |_, _| "There is not one pose for each pair of angles.".to_owned(),
        draw,
        live: Some(live),
        generators: vec![generate, generate_v2],
        simpler: |poses| Box::new(simpler(poses)),
        size: |poses| Size::of(poses.degrees.len(), "call", 1),
        nonsense,
    }
}

fn check(poses: &Poses) -> Result<(), Flaw> {
    poses.leg.check()?;
    check_pairs("degrees", &poses.degrees, MOST_DEGREES)
}

fn joints(poses: &Poses, degrees: Degrees) -> Stored {
    let [_, knee, foot] = poses.leg.joints(widened(radians(degrees)));
    [knee.map(stored), foot.map(stored)]
}

fn solution(poses: &Poses) -> Solution {
    let (mut text, mut found) = (String::new(), Vec::new());
    for [q1, q2] in poses.degrees.iter().copied().map(radians) {
        let pose = reference::forward_kinematics(poses.leg.to_sdk(), JointAngles { q1, q2 });
        found.push(json!({ "knee": pair(pose.knee), "foot": pair(pose.foot) }));
        let [knee, foot] = [pose.knee, pose.foot].map(|at| shown_point(widened(pair(at))));
        text += &format!("{}: knee {knee}, foot {foot}\n", shown_angles(widened([q1, q2])));
    }
    Solution { text, fields: json!({ "poses": found }) }
}

fn ask(poses: &Poses, degrees: Degrees, library: &mut dyn Library) -> Result<Joints, CallFailure> {
    library.call_one_of_many("forward_kinematics", (poses.leg.to_wire(), radians(degrees)))
}

fn judge(poses: &Poses, degrees: Degrees, right: &Stored, actual: Joints) -> Result<(), Mistake> {
    let expected = right.map(widened);
    let is_near = |joint: usize| distance(expected[joint], actual[joint]) <= poses.leg.slack();
    let Some(joint) = (0..2).find(|&joint| !is_near(joint)) else { return Ok(()) };
    let (rule, name) = [(rules::KNEE, "knee"), (rules::FOOT, "foot")][joint];
    let angles = shown_angles(widened(radians(degrees)));
    let [actual, expected] = [actual[joint], expected[joint]].map(shown_point);
    let message =
        format!("With {angles}, your {name} is at {actual}, and should be at {expected}.");
    Err(Mistake::new(rule, message))
}

fn draw(poses: &Poses, facts: &[Stored], answer: &[Joints], wrong: Option<usize>) -> Vec<Figure> {
    let (hip, call) = (widened(poses.leg.hip), wrong.unwrap_or(0));
    let mut sketch = Sketch::round_leg("The leg", &poses.leg, None);
    sketch.line(Role::Guide, "q1 = 0", [hip, [hip[0] + poses.leg.radii()[1], hip[1]]]);
    if let Some(&[knee, foot]) = facts.get(call) {
        sketch.pose(Role::Best, "expected", [hip, widened(knee), widened(foot)]);
    }
    if let Some(&[knee, foot]) = answer.get(call) {
        sketch.pose(Role::Theirs, "yours", [hip, knee, foot]);
    }
    sketch.dot(Role::Solid, "hip", hip);
    vec![sketch.figure]
}

fn live(
    poses: &Poses,
    _: &[Stored],
    answer: &[Joints],
    wrong: Option<usize>,
    _: &ViewSettings,
) -> LiveView {
    let call = wrong.unwrap_or(0);
    let angles = widened(radians(poses.degrees[call]));
    let mut sketch = Sketch::round_leg("The leg", &poses.leg, None);
    sketch.whole_leg((Role::Best, "expected"), &poses.leg, angles);
    if let Some(&[knee, foot]) = answer.get(call) {
        sketch.pose(Role::Theirs, "yours", [widened(poses.leg.hip), knee, foot]);
    }
    view_of(vec![sketch.figure], Some(angles))
}

fn generate(random: &mut Random) -> Poses {
    let leg = generate::leg(random);
    let mut angles = || [(); 2].map(|()| random.within(-400..=400) as f32);
    Poses { leg, degrees: (0..6).map(|_| angles()).collect() }
}

fn generate_v2(random: &mut Random) -> Poses {
    let leg = generate_v2::leg(random);
    let mut angles = || [(); 2].map(|()| generate_v2::angle(random));
    Poses { leg, degrees: (0..16).map(|_| angles()).collect() }
}

fn simpler(Poses { leg, degrees }: &Poses) -> impl Iterator<Item = Poses> {
    let rounder = [90.0, 45.0, 15.0]
        .map(|unit| degrees.iter().map(|pair| pair.map(|it| to_multiple(it, unit))).collect());
    let lists = shorter(degrees).chain(rounder).map(|degrees| Poses { leg: *leg, degrees });
    lists.chain(leg.simpler().map(|leg| Poses { leg, degrees: degrees.clone() }))
}

fn nonsense(poses: &Poses) -> Vec<Joints> {
    let points = [widened(poses.leg.hip), [f64::NAN; 2], [f64::INFINITY; 2], [f64::MIN, f64::MAX]];
    points.map(|point| [point; 2]).into()
}
