//! `leg.forward`: the student's `forward_kinematics`, on pairs of angles.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Role, Size, Solution,
};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::JointAngles;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::limb::{Limb, radians};
use super::numbers::{
    Point, check_pairs, distance, pair, rounded, shown_angles, shown_point, stored, widened,
};
use super::sketch::Sketch;
use super::{FORWARD, generate, rules};
use crate::lists::shorter;

const MOST_DEGREES: f32 = 1080.0;

pub(super) struct Forward;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Poses {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: Limb,
    /// q1 and q2, for each call.
    pub degrees: Vec<[f32; 2]>,
}

/// The knee and the foot.
type Joints<T> = [[T; 2]; 2];

impl Kind for Forward {
    type Input = Poses;
    type Facts = Vec<Joints<f32>>;
    type Answer = Vec<Joints<f64>>;

    fn id(&self) -> &'static str {
        "leg.forward"
    }

    fn normalise(&self, poses: Poses, _: &Folder) -> Result<Poses, Flaw> {
        poses.leg.check()?;
        check_pairs("degrees", &poses.degrees, MOST_DEGREES).map(|()| poses)
    }

    fn functions(&self, _: &Poses) -> Vec<&'static str> {
        vec![FORWARD.name]
    }

    fn facts(&self, poses: &Poses) -> Self::Facts {
        let joints = poses.angles().map(|angles| poses.leg.joints(widened(angles)));
        joints.map(|[_, knee, foot]| [knee.map(stored), foot.map(stored)]).collect()
    }

    fn solution(&self, poses: &Poses) -> Solution {
        let (mut text, mut found) = (String::new(), Vec::new());
        for [q1, q2] in poses.angles() {
            let pose = reference::forward_kinematics(poses.leg.to_sdk(), JointAngles { q1, q2 });
            found.push(json!({ "knee": pair(pose.knee), "foot": pair(pose.foot) }));
            let [knee, foot] = [pose.knee, pose.foot].map(|at| shown_point(widened(pair(at))));
            text += &format!("{}: knee {knee}, foot {foot}\n", shown_angles(widened([q1, q2])));
        }
        Solution { text, fields: json!({ "poses": found }) }
    }

    fn ask(&self, poses: &Poses, library: &mut dyn Library) -> Result<Self::Answer, CallFailure> {
        let ask = |angles| {
            let call = || format!("{}, with {},", FORWARD.name, shown_angles(widened(angles)));
            let pose = library.call(FORWARD.name, (poses.leg.to_wire(), angles));
            pose.map_err(|failure| failure.during(call()))
        };
        poses.angles().map(ask).collect()
    }

    fn judge(
        &self,
        poses: &Poses,
        facts: &Self::Facts,
        answer: Self::Answer,
    ) -> Result<(), Mistake> {
        if [facts.len(), answer.len()] != [poses.degrees.len(); 2] {
            let message = "There is not one pose for each pair of angles.".to_owned();
            return Err(Mistake::new(rules::FOOT, message));
        }
        let Some((call, joint)) = poses.first_miss(facts, &answer) else { return Ok(()) };
        let (rule, name) = [(rules::KNEE, "knee"), (rules::FOOT, "foot")][joint];
        let angles = shown_angles(widened(radians(poses.degrees[call])));
        let [actual, expected] =
            [answer[call][joint], widened(facts[call][joint])].map(shown_point);
        let message =
            format!("With {angles}, your {name} is at {actual}, and should be at {expected}.");
        Err(Mistake::new(rule, message))
    }

    fn draw(
        &self,
        poses: &Poses,
        facts: &Self::Facts,
        answer: Option<Self::Answer>,
    ) -> Vec<Figure> {
        let (answer, hip) = (answer.unwrap_or_default(), widened(poses.leg.hip));
        let (call, _) = poses.first_miss(facts, &answer).unwrap_or_default();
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

    fn generate(&self, random: &mut Random) -> Poses {
        let leg = generate::leg(random);
        let mut angles = || [(); 2].map(|()| random.within(-400..=400) as f32);
        Poses { leg, degrees: (0..6).map(|_| angles()).collect() }
    }

    fn simpler<'a>(&'a self, poses: &'a Poses) -> impl Iterator<Item = Poses> + 'a {
        let Poses { leg, degrees } = poses;
        let rounder = [90.0, 45.0, 15.0]
            .map(|unit| degrees.iter().map(|pair| pair.map(|it| rounded(it, unit))).collect());
        let lists = shorter(degrees).chain(rounder).map(|degrees| Poses { leg: *leg, degrees });
        lists.chain(leg.simpler().map(|leg| Poses { leg, degrees: degrees.clone() }))
    }

    fn size(&self, poses: &Poses) -> Size {
        Size::of(poses.degrees.len(), "call", 1)
    }

    fn junk(&self, poses: &Poses) -> Vec<Self::Answer> {
        let (count, hip) = (poses.degrees.len(), widened(poses.leg.hip));
        let points: [Point; 4] = [hip, [f64::NAN; 2], [f64::INFINITY; 2], [f64::MIN, f64::MAX]];
        let lengths = [0, count + 1].map(|length| vec![[hip; 2]; length]);
        points.map(|point| vec![[point; 2]; count]).into_iter().chain(lengths).collect()
    }
}

impl Poses {
    /// In radians.
    fn angles(&self) -> impl Iterator<Item = [f32; 2]> {
        self.degrees.iter().copied().map(radians)
    }

    /// The call, and which of its two joints.
    fn first_miss(&self, facts: &[Joints<f32>], answer: &[Joints<f64>]) -> Option<(usize, usize)> {
        facts.iter().zip(answer).enumerate().find_map(|(call, (expected, actual))| {
            let is_near = |joint: usize| {
                distance(widened(expected[joint]), actual[joint]) <= self.leg.slack()
            };
            Some((call, (0..2).find(|&joint| !is_near(joint))?))
        })
    }
}
