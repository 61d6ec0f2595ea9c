//! `enemy.script`: senses that a script dictates, and the states and moves that they call for.

mod fairness;
mod generate;
mod judge;

use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Kind, Library, Mistake, Random, Size, Solution,
};
use serde_json::json;

use super::action::Action;
use super::picture::Picture;
use super::scene::Scene;
use super::timeline::{self, Phase};
use super::validate::{self, Form};
use super::{junk, play, shrink};

pub(super) struct Scripted;

impl Kind for Scripted {
    type Input = Scene;
    type Facts = Vec<Phase>;
    type Answer = Vec<Action>;

    fn id(&self) -> &'static str {
        "enemy.script"
    }

    fn normalise(&self, scene: Scene, _: &Folder) -> Result<Scene, Flaw> {
        validate::check(&scene, Form::Script)?;
        fairness::check(&scene).map(|()| scene)
    }

    fn functions(&self, _: &Scene) -> Vec<&'static str> {
        play::FUNCTIONS.to_vec()
    }

    fn facts(&self, scene: &Scene) -> Vec<Phase> {
        timeline::phases(&play::reference(scene, scene.ticks()))
    }

    fn solution(&self, scene: &Scene) -> Solution {
        let (text, states) = timeline::solved(scene, &play::reference(scene, scene.ticks()));
        Solution { text, fields: json!({ "states": states }) }
    }

    fn ask(&self, scene: &Scene, library: &mut dyn Library) -> Result<Vec<Action>, CallFailure> {
        play::submission(scene, scene.ticks(), library)
    }

    fn judge(&self, scene: &Scene, facts: &Vec<Phase>, answer: Vec<Action>) -> Result<(), Mistake> {
        let Err(breach) = judge::replay(scene, facts, &answer) else { return Ok(()) };
        Err(Picture::new(scene, facts, &answer, Some(&breach)).mistake(&breach))
    }

    fn draw(&self, scene: &Scene, facts: &Vec<Phase>, answer: Option<Vec<Action>>) -> Vec<Figure> {
        let breach = answer.as_ref().and_then(|answer| judge::replay(scene, facts, answer).err());
        Picture::new(scene, facts, &answer.unwrap_or_default(), breach.as_ref()).figures()
    }

    fn generate(&self, random: &mut Random) -> Scene {
        generate::script(random)
    }

    fn simpler<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = Scene> + 'a {
        shrink::simpler(scene).into_iter()
    }

    fn size(&self, scene: &Scene) -> Size {
        shrink::size(scene)
    }

    fn junk(&self, scene: &Scene) -> Vec<Vec<Action>> {
        junk::answers(&play::reference(scene, scene.ticks()))
    }
}
