//! `enemy.round`: an enemy let loose in a dug world, and judged by what must hold.

mod generate;
mod goal;
mod judge;

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Size, Solution,
};
use serde_json::json;

pub(super) use self::goal::Goal;
use super::action::Action;
use super::picture::Picture;
use super::rules::Breach;
use super::scene::Scene;
use super::timeline::{self, Phase};
use super::validate::{self, Form};
use super::{junk, play, shrink};
use crate::navtree::triple;

pub(super) struct Round;

impl Kind for Round {
    type Input = Scene;
    type Facts = Goal;
    type Answer = Vec<Action>;

    fn id(&self) -> &'static str {
        "enemy.round"
    }

    fn normalise(&self, scene: Scene, _: &Folder) -> Result<Scene, Flaw> {
        validate::check(&scene, Form::Round).map(|()| scene)
    }

    fn functions(&self, _: &Scene) -> Vec<&'static str> {
        play::FUNCTIONS.to_vec()
    }

    fn facts(&self, scene: &Scene) -> Goal {
        Goal::of(scene)
    }

    fn solution(&self, scene: &Scene) -> Solution {
        let (text, states) = timeline::solved(scene, &play::reference(scene, length(scene)));
        let goal = Goal::of(scene);
        let words = match goal {
            Goal::Behave => "none".to_owned(),
            Goal::Approach { node, by, .. } => {
                format!("to pursue to {} by {} s", triple(node), scene.seconds(by))
            }
            Goal::Escape { by } => format!("to escape by {} s", scene.seconds(by)),
        };
        let fields = json!({ "states": states, "goal": goal });
        Solution { text: format!("{text}goal: {words}\n"), fields }
    }

    fn ask(&self, scene: &Scene, library: &mut dyn Library) -> Result<Vec<Action>, CallFailure> {
        play::submission(scene, length(scene), library)
    }

    fn judge(&self, scene: &Scene, goal: &Goal, answer: Vec<Action>) -> Result<(), Mistake> {
        let Err(breach) = replay(scene, goal, &answer) else { return Ok(()) };
        Err(Picture::new(scene, &reference(scene), &answer, Some(&breach)).mistake(&breach))
    }

    fn draw(&self, scene: &Scene, goal: &Goal, answer: Option<Vec<Action>>) -> Vec<Figure> {
        let breach = answer.as_ref().and_then(|answer| replay(scene, goal, answer).err());
        let answer = answer.unwrap_or_default();
        Picture::new(scene, &reference(scene), &answer, breach.as_ref()).figures()
    }

    fn generate(&self, random: &mut Random) -> Scene {
        generate::round(random)
    }

    fn simpler<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = Scene> + 'a {
        shrink::simpler(scene).into_iter()
    }

    fn size(&self, scene: &Scene) -> Size {
        shrink::size(scene)
    }

    fn junk(&self, scene: &Scene) -> Vec<Vec<Action>> {
        junk::answers(&play::reference(scene, length(scene)))
    }
}

/// In ticks. A round goes on after its steps until its goal is due.
pub(super) fn length(scene: &Scene) -> usize {
    scene.ticks().max(Goal::of(scene).due()).max(1)
}

fn replay(scene: &Scene, goal: &Goal, actions: &[Action]) -> Result<(), Breach> {
    super::rules::check_shape(length(scene), actions)?;
    judge::replay(scene, goal, actions)
}

fn reference(scene: &Scene) -> Vec<Phase> {
    timeline::phases(&play::reference(scene, length(scene)))
}
