//! A kind whose case is a scene, in which the enemy answers tick by tick.

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Mistake, Random, Size, Solution,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::action::Action;
use super::picture::Picture;
use super::rules::{Breach, Moment};
use super::run::Run;
use super::scene::Scene;
use super::timeline::Phase;
use super::world::World;
use super::{play, shrink};
use crate::shared::{miscounted, replaced};

/// What tells a script from a round. `F` is what the snapshot holds.
pub(super) struct SceneKind<F> {
    pub id: &'static str,
    pub check: fn(&Scene) -> Result<(), Flaw>,
    /// How many ticks the enemy is run for.
    pub length: fn(&Scene) -> usize,
    pub facts: fn(&Scene) -> F,
    pub solution: fn(&Scene, F) -> Solution,
    pub replay: fn(&Scene, &F, &Run) -> Result<(), Breach>,
    /// The run that a picture sets beside the submission's.
    pub expected: fn(&Scene, &F) -> Vec<Phase>,
    pub generators: &'static [fn(&mut Random) -> Scene],
}

impl<F> SceneKind<F> {
    fn with_picture<T>(
        &self,
        scene: &Scene,
        facts: &F,
        answer: Option<Run>,
        draw: impl FnOnce(&Picture<'_>) -> T,
    ) -> T {
        let breach = answer.as_ref().and_then(|answer| (self.replay)(scene, facts, answer).err());
        let moment = breach.map_or_else(|| Moment::end((self.length)(scene)), |it| *it.place);
        let expected = (self.expected)(scene, facts);
        draw(&Picture::new(scene, &expected, &answer.unwrap_or_default().actions, &moment))
    }
}

impl<F: Serialize + DeserializeOwned + Send + Sync + 'static> Kind for SceneKind<F> {
    type Input = Scene;
    type Facts = F;
    type Answer = Run;

    const FUNCTIONS: &[&str] = &["new_enemy", "tick"];

    fn id(&self) -> &'static str {
        self.id
    }

    fn normalise(&self, scene: Scene, _: &Folder) -> Result<Scene, Flaw> {
        (self.check)(&scene).map(|()| scene)
    }

    fn facts(&self, scene: &Scene) -> F {
        (self.facts)(scene)
    }

    fn solution(&self, scene: &Scene) -> Solution {
        (self.solution)(scene, self.facts(scene))
    }

    fn ask(&self, scene: &Scene, library: &mut dyn Library) -> Result<Run, CallFailure> {
        play::submission(scene, (self.length)(scene), library)
    }

    fn judge(&self, scene: &Scene, facts: &F, answer: Run) -> Result<(), Mistake> {
        let Err(breach) = (self.replay)(scene, facts, &answer) else { return Ok(()) };
        let expected = (self.expected)(scene, facts);
        let panels = Picture::new(scene, &expected, &answer.actions, &breach.place).panels();
        Err(breach.with_panels(panels))
    }

    fn draw(&self, scene: &Scene, facts: &F, answer: Option<Run>) -> Vec<Figure> {
        self.with_picture(scene, facts, answer, |picture| picture.figures())
    }

    fn live_view(
        &self,
        scene: &Scene,
        facts: &F,
        answer: Option<Run>,
        _: &ViewSettings,
    ) -> LiveView {
        self.with_picture(scene, facts, answer, |picture| picture.live_view((self.length)(scene)))
    }

    fn generators(&self) -> Vec<Generator<'_, Scene>> {
        self.generators.iter().map(|version| Box::new(version) as _).collect()
    }

    fn simpler<'a>(&'a self, scene: &'a Scene) -> impl Iterator<Item = Scene> + 'a {
        shrink::simpler(scene).into_iter()
    }

    fn size(&self, scene: &Scene) -> Size {
        let nodes = World::at_end(scene).network.points.len();
        Size::of(scene.steps.len(), "step", 8).and(Size::of(nodes, "node", 8))
    }

    /// Runs that are right but for one piece of nonsense.
    fn junk(&self, scene: &Scene) -> Vec<Run> {
        let right = play::reference(scene, (self.length)(scene));
        let moved =
            |(tick, at)| replaced(&right, tick, Action { position: [at; 3], ..right[tick] });
        let last = right.len() - 1;
        let mut answers = miscounted(&right, right[last]);
        answers.extend([(0, f32::MAX), (last / 2, f32::NEG_INFINITY), (last, f32::NAN)].map(moved));
        answers.into_iter().map(Run::from).collect()
    }
}
