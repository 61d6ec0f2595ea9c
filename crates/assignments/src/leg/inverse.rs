//! `leg.inverse`: the student's `inverse_kinematics`, on points.

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Role, Size, Solution,
};
use pathgrade_reference::leg as reference;
use pathgrade_sdk::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::kinematics::Angles;
use super::limb::Limb;
use super::numbers::{LARGEST, check_pairs, rounded, shown_angles, shown_point, widened};
use super::reach::Reach;
use super::sketch::Sketch;
use super::{INVERSE, generate, rules};
use crate::lists::shorter;

pub(super) struct Inverse;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Aims {
    /// The leg, where it is not the handout's.
    #[serde(default)]
    pub leg: Limb,
    /// An `[x, y]` for each call, in pixels with y down.
    pub targets: Vec<[f32; 2]>,
}

impl Kind for Inverse {
    type Input = Aims;
    type Facts = Vec<Reach>;
    type Answer = Vec<Option<Angles>>;

    fn id(&self) -> &'static str {
        "leg.inverse"
    }

    fn normalise(&self, aims: Aims, _: &Folder) -> Result<Aims, Flaw> {
        aims.leg.check()?;
        check_pairs("targets", &aims.targets, LARGEST).map(|()| aims)
    }

    fn functions(&self, _: &Aims) -> Vec<&'static str> {
        vec![INVERSE.name]
    }

    fn facts(&self, aims: &Aims) -> Vec<Reach> {
        aims.targets.iter().map(|&target| aims.leg.reach_of_given(target)).collect()
    }

    fn solution(&self, aims: &Aims) -> Solution {
        let (mut text, mut found, facts) = (String::new(), Vec::new(), self.facts(aims));
        for (&[x, y], &reach) in aims.targets.iter().zip(&facts) {
            let angles = reference::inverse_kinematics(aims.leg.to_sdk(), Vec2::new(x, y));
            let angles = angles.map(|angles| [angles.q1, angles.q2]);
            let answer = angles.map(widened).map_or("none".to_owned(), shown_angles);
            let note = if reach == Reach::Edge { " (on the edge: accepted both ways)" } else { "" };
            text += &format!("({x}, {y}): {answer}{note}\n");
            found.push(angles);
        }
        Solution { text, fields: json!({ "angles": found, "reach": facts }) }
    }

    fn ask(&self, aims: &Aims, library: &mut dyn Library) -> Result<Self::Answer, CallFailure> {
        let ask = |&[x, y]: &[f32; 2]| {
            let angles = library.call(INVERSE.name, (aims.leg.to_wire(), [x, y]));
            angles.map_err(|failure| failure.during(format!("{}(leg, ({x}, {y}))", INVERSE.name)))
        };
        aims.targets.iter().map(ask).collect()
    }

    fn judge(&self, aims: &Aims, facts: &Vec<Reach>, answer: Self::Answer) -> Result<(), Mistake> {
        if [facts.len(), answer.len()] != [aims.targets.len(); 2] {
            let message = "There is not one answer for each target.".to_owned();
            return Err(Mistake::new(rules::LANDS, message));
        }
        aims.first_mistake(facts, &answer).map_or(Ok(()), |(_, mistake)| Err(mistake))
    }

    fn draw(&self, aims: &Aims, facts: &Vec<Reach>, answer: Option<Self::Answer>) -> Vec<Figure> {
        let (leg, answer) = (&aims.leg, answer.unwrap_or_default());
        let call = aims.first_mistake(facts, &answer).map_or(0, |(call, _)| call);
        let target = widened(aims.targets[call]);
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

    fn generate(&self, random: &mut Random) -> Aims {
        let leg = generate::leg(random);
        Aims { leg, targets: (0..12).map(|_| generate::target(&leg, random)).collect() }
    }

    fn simpler<'a>(&'a self, aims: &'a Aims) -> impl Iterator<Item = Aims> + 'a {
        let Aims { leg, targets } = aims;
        let each = |change: &dyn Fn(f32, usize) -> f32| {
            targets.iter().map(|target| [0, 1].map(|axis| change(target[axis], axis))).collect()
        };
        let rounder = [100.0, 10.0, 1.0].map(|unit| each(&|at, _| rounded(at, unit)));
        let from_the_hip = each(&|at, axis| at - leg.hip[axis]);
        let centred = Aims { leg: Limb { hip: [0.0; 2], ..*leg }, targets: from_the_hip };
        let with_targets = |targets| Aims { leg: *leg, targets };
        (shorter(targets).map(with_targets).chain([centred]).chain(rounder.map(with_targets)))
            .chain(leg.simpler().map(|leg| Aims { leg, targets: targets.clone() }))
    }

    fn size(&self, aims: &Aims) -> Size {
        Size::of(aims.targets.len(), "call", 1)
    }

    fn junk(&self, aims: &Aims) -> Vec<Self::Answer> {
        let count = aims.targets.len();
        let angles = [[f64::NAN; 2], [f64::INFINITY, 0.0], [f64::MAX; 2], [0.0, -1.0]];
        let lengths = [Vec::new(), vec![None; count + 1]];
        angles.map(|angles| vec![Some(angles); count]).into_iter().chain(lengths).collect()
    }
}

impl Aims {
    /// With the index of its call.
    fn first_mistake(
        &self,
        facts: &[Reach],
        answer: &[Option<Angles>],
    ) -> Option<(usize, Mistake)> {
        let calls = self.targets.iter().zip(facts).zip(answer).enumerate();
        calls.into_iter().find_map(|(call, ((&target, &reach), &angles))| {
            let target = widened(target);
            let place = || shown_point(target);
            let refute = |given| {
                self.leg.refute(&format!("You give {given} for {}", place()), target, reach)
            };
            let mistake = match (reach, angles) {
                (Reach::Reachable, None) => refute("`None`"),
                (Reach::Unreachable, Some(_)) => refute("angles"),
                (_, angles) => self.leg.check_angles(angles?, target, place).err()?,
            };
            Some((call, mistake))
        })
    }
}
